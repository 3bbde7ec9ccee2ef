//! A position as people type it: only its rows, with or without something between the cells.

use super::text::Lines;
use super::{Reading, checked};
use crate::mines::{Position, Setup};
use crate::phrase::{Phrase, phrase};
use crate::{Grid, Point, Size};

const COVERED: &str = "?Hhx#-_■□";
const FLAGS: &str = "Ff*Mm!⚑";

/// A dot is a blank where something else stands for a covered cell, and nothing for a blank.
const DOT: char = '.';

const SEPARATORS: [char; 4] = [' ', '\t', ',', '|'];

/// One more than any board has.
const MOST_ROWS: usize = 256;

/// The boards that programs offer, with their mines. The first is the older beginner's.
const LEVELS: [(u8, u8, u32); 5] = [
    (8, 8, 10),
    (9, 9, 10),
    (16, 16, 40),
    (30, 16, 99),
    (16, 30, 99),
];

/// On any other, one cell in so many is taken to be a mine, as on the intermediate board.
const CELLS_PER_MINE: usize = 6;

fn cells(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|symbol| !SEPARATORS.contains(symbol))
}

/// Whether the text is nothing but rows of cells, with both numbers and covered ones among them.
pub(super) fn is_in(lines: Lines) -> bool {
    let mut rows = 0;
    let mut has_number = false;
    let mut has_covered = false;
    for line in lines.take(MOST_ROWS) {
        rows += 1;
        for symbol in cells(line.text) {
            match symbol {
                '0' => {}
                '1'..='8' => has_number = true,
                _ if symbol == DOT || COVERED.contains(symbol) => has_covered = true,
                _ if FLAGS.contains(symbol) => {}
                _ => return false,
            }
        }
    }
    rows >= 2 && has_number && has_covered
}

pub(super) fn read(lines: Lines) -> Result<Reading, Phrase> {
    let rows = lines.clone().take(MOST_ROWS);
    let width = rows.clone().next().map_or(0, |row| cells(row.text).count());
    let size = checked::size(width as u32, rows.count() as u32)?;
    let (numbers, flags) = read_rows(&mut lines.clone(), size)?;
    let setup = likely_setup(size, flags.len())?;
    let mut reading = Reading::new(setup);
    reading.warn(phrase!(
        "file-mines-total-assumed",
        "the position does not say how many mines there are in all, so {mines} is assumed; a first \
         line such as {size}x{mines} gives the total",
        mines = setup.mines(),
        size = size.to_string(),
    ));
    reading.position = Some(Position::new(numbers, setup.mines()));
    reading.flags = flags;
    Ok(reading)
}

/// The numbers and the flags.
pub(super) fn read_rows(
    lines: &mut Lines,
    size: Size,
) -> Result<(Grid<Option<u8>>, Vec<Point>), Phrase> {
    let has = |symbols: &str| {
        let mut rows = lines.clone().take(size.height().into());
        rows.any(|row| row.text.contains(|c| symbols.contains(c)))
    };
    let is_dot_blank = has(COVERED) && !has("0");

    let mut numbers = Grid::new(size, None);
    let mut flags = Vec::new();
    for row in 0..size.height() {
        let line = lines.row_of_any_length(row, size)?;
        let count = cells(line.text).count();
        if count != usize::from(size.width()) {
            return Err(line.problem(phrase!(
                "file-mines-grid-row-length",
                "this row of the Minesweeper position has {count} cells, not {width}; write 0 for \
                 a blank cell and ? for a covered one",
                count = count,
                width = size.width(),
            )));
        }
        for (column, symbol) in (0..size.width()).zip(cells(line.text)) {
            let point = Point::new(column, row);
            if let Some(number) = symbol.to_digit(9) {
                numbers.set(point, Some(number as u8));
            } else if symbol == DOT && is_dot_blank {
                numbers.set(point, Some(0));
            } else if FLAGS.contains(symbol) {
                flags.push(point);
            }
        }
    }
    Ok((numbers, flags))
}

fn likely_setup(size: Size, flags: usize) -> Result<Setup, Phrase> {
    let is_this =
        |&&(width, height, _): &&(u8, u8, u32)| (width, height) == (size.width(), size.height());
    let mines = match LEVELS.iter().find(is_this) {
        Some(&(_, _, mines)) => mines,
        None => size.area().div_ceil(CELLS_PER_MINE).max(flags) as u32,
    };
    checked::setup(size, mines)
}
