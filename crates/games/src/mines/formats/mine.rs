//! JSMinesweeper's `.mine`: `WIDTHxHEIGHTxMINES`, then what the player sees, a line a row.

use super::text::{self, Field, Line, Lines};
use super::{Reading, checked, grid};
use crate::mines::{Layout, Position, Setup, Tile, geometry};
use crate::phrase::{Phrase, phrase};
use crate::record::problem::at_column;
use crate::{Grid, Point};

/// The width, the height and the number of mines.
fn header(line: &str) -> Option<[&str; 3]> {
    let parts: Vec<_> = line.splitn(4, ['x', 'X', '×']).map(str::trim).collect();
    <[&str; 3]>::try_from(parts)
        .ok()
        .filter(|parts| parts.iter().all(|part| text::is_number(part)))
}

pub(super) fn starts(line: &str) -> bool {
    header(line).is_some()
}

fn setup(line: &str) -> Result<Setup, Phrase> {
    let [width, height, mines] = header(line).unwrap_or_default();
    let size = text::size(width, height)?;
    let mines = text::number(mines, Field::MineCount)?;
    checked::setup(size, mines)
}

pub(super) fn read(mut lines: Lines) -> Result<Reading, Phrase> {
    let first = lines.next().unwrap_or_default();
    let setup = setup(first.text).map_err(|cause| first.problem(cause))?;
    let mut reading = Reading::new(setup);
    let position = if is_typed(lines.clone(), setup) {
        let (numbers, flags) = grid::read_rows(&mut lines, setup.size())?;
        reading.flags = flags;
        Position::new(numbers, setup.mines())
    } else {
        read_position(&mut lines, &mut reading)?
    };
    if let Some(layout) = implied_layout(&position, &reading.flags) {
        match first_wrong_number(&position, &layout) {
            None => reading.layout = Some(layout),
            Some(point) => reading.warn(phrase!(
                "file-mines-wrong-number",
                "the number at {cell} does not fit the mines shown, so they are not a layout",
                cell = point.to_string(),
            )),
        }
    }
    reading.position = Some(position);
    reading.warn_of_rest(lines);
    Ok(reading)
}

/// Whether someone has put this first line above rows of their own. There `?` is a covered cell,
/// where JSMinesweeper has it for a mine.
fn is_typed(lines: Lines, setup: Setup) -> bool {
    if !grid::is_in(lines.clone()) {
        return false;
    }
    let rows = lines.take(setup.size().height().into());
    let count = |symbols: &str| -> usize {
        let in_row = |row: Line| row.text.matches(|c| symbols.contains(c)).count();
        rows.clone().map(in_row).sum()
    };
    let shows_all_mines = count("FfMm?") == setup.mines() as usize;
    count(" \t,|") > 0 || (count("Hh") == 0 && !shows_all_mines)
}

/// Reads the rows, and adds their flags to the reading.
fn read_position(lines: &mut Lines, reading: &mut Reading) -> Result<Position, Phrase> {
    let size = reading.setup.size();
    let mut numbers = Grid::new(size, None);
    for row in 0..size.height() {
        let line = lines.row(row, size)?;
        for (column, symbol) in (0..size.width()).zip(line.text.chars()) {
            let point = Point::new(column, row);
            match symbol.to_ascii_uppercase() {
                '0'..='8' => {
                    numbers.set(point, Some(symbol as u8 - b'0'));
                }
                'F' | 'M' | 'O' | '?' => reading.flags.push(point),
                'H' | 'I' => {}
                // One warning stands for all the unknown characters.
                _ if reading.warnings.is_empty() => {
                    let cause = phrase!(
                        "file-mines-unknown-cell",
                        "{text} is read as a hidden cell, like any other unknown character",
                        text = format!("{symbol:?}"),
                    );
                    reading.warn(at_column(line.number, usize::from(column) + 1, cause));
                }
                _ => {}
            }
        }
    }
    Ok(Position::new(numbers, reading.setup.mines()))
}

/// The layout, if the flags or all the hidden cells are as many as the mines.
fn implied_layout(position: &Position, flags: &[Point]) -> Option<Layout> {
    let size = position.size();
    let hidden: Vec<_> = size
        .points()
        .filter(|&point| position.number(point).is_none())
        .collect();
    let mines = [flags, &hidden]
        .into_iter()
        .find(|cells| cells.len() == position.mines() as usize)?;
    Layout::new(size, mines.iter().copied()).ok()
}

fn first_wrong_number(position: &Position, layout: &Layout) -> Option<Point> {
    position.size().points().find(|&point| {
        position
            .number(point)
            .is_some_and(|number| number != layout.number(point))
    })
}

impl Layout {
    /// The layout as a `.mine` file: the cleared board, with a flag on every mine.
    pub fn to_mine(&self) -> String {
        let tile = |point| {
            if self.is_mine(point) {
                Tile::Flagged
            } else {
                Tile::Open(self.number(point))
            }
        };
        let rows = geometry::to_rows(self.setup().size(), |point| tile(point).symbol());
        format!(
            "{}x{}\n{}\n",
            self.setup().size(),
            self.setup().mines(),
            rows.join("\n")
        )
    }
}

impl Position {
    /// The position as a `.mine` file, with these flags. Outside the stability promise.
    #[doc(hidden)]
    pub fn to_mine(&self, flags: &[Point]) -> String {
        let mut symbols = Grid::new(self.size(), 'H');
        for &flag in flags {
            symbols.set(flag, 'F');
        }
        let rows = geometry::to_rows(self.size(), |point| match self.number(point) {
            Some(number) => Tile::Open(number).symbol(),
            None => symbols.get(point).unwrap_or('H'),
        });
        format!("{}x{}\n{}\n", self.size(), self.mines(), rows.join("\n"))
    }
}
