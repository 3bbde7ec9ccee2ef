//! `boardroom console go`: the language of the electronic Go board, and the board on its own.

use std::io;

use anyhow::Result;
use boardroom_games::{Cell, Grid, Point, Size};

use crate::sys::terminal;

/// A shared board can have 52 rows, so capitals follow the small letters.
const ROW_NAMES: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Debug, PartialEq)]
pub(super) enum Line {
    /// The point may be off the board.
    Set(Point, Cell),
    Quit,
    Other,
}

pub(crate) fn run() -> Result<()> {
    terminal::end_quietly(play())
}

fn play() -> io::Result<()> {
    let mut board = Grid::new(Size::GO, Cell::Empty);
    terminal::print(&draw(&board.rows()))?;
    for line in terminal::lines() {
        match parse(&line?) {
            Line::Set(point, cell) => drop(board.set(point, cell)),
            Line::Quit => break,
            Line::Other => {}
        }
        terminal::print(&draw(&board.rows()))?;
    }
    Ok(())
}

pub(super) fn parse(line: &str) -> Line {
    let words: Vec<&str> = line.split([' ', '\t']).filter(|word| !word.is_empty()).take(4).collect();
    let (cell, row, column) = match words[..] {
        ["quit"] => return Line::Quit,
        ["black", row, column] => (Cell::Black, row, column),
        ["white", row, column] => (Cell::White, row, column),
        ["clear", row, column] => (Cell::Empty, row, column),
        _ => return Line::Other,
    };
    point(row, column).map_or(Line::Other, |point| Line::Set(point, cell))
}

fn point(row: &str, column: &str) -> Option<Point> {
    let row = ROW_NAMES.find(row.parse::<char>().ok()?)?;
    // Only a number as the board prints it: no sign and no leading zero.
    let column = column.parse::<u8>().ok().filter(|number| number.to_string() == column)?;
    Some(Point::new(column.checked_sub(1)?, row.try_into().ok()?))
}

pub(super) fn draw(rows: &[String]) -> String {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let mut text = String::from(" ");
    text.extend((1..=width).map(|column| format!("{column:2}")));
    for (name, row) in ROW_NAMES.chars().zip(rows) {
        text.extend(['\n', name]);
        text.extend(row.chars().flat_map(|cell| [' ', cell]));
    }
    text + "\n"
}

/// The line that [`parse`] reads as this command.
pub(super) fn spell(point: Point, cell: Cell) -> String {
    let verb = match cell {
        Cell::Black => "black",
        Cell::White => "white",
        _ => "clear",
    };
    let row: String = ROW_NAMES.chars().skip(point.row().into()).take(1).collect();
    format!("{verb} {row} {}", usize::from(point.column()) + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_of_the_largest_board_has_a_line() {
        for point in Size::new(52, 52).unwrap().points() {
            for cell in [Cell::Black, Cell::White, Cell::Empty] {
                assert_eq!(parse(&spell(point, cell)), Line::Set(point, cell));
            }
        }
    }
}
