//! How the electronic Go board reads a command and prints a position.

use boardroom_games::{Cell, Point};

/// A shared board can have 52 rows, so capitals follow the small letters.
const ROW_NAMES: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[derive(Debug, PartialEq)]
pub(super) enum Command {
    /// The point may be off the board.
    Set(Point, Cell),
    Quit,
    Unknown,
}

pub(super) fn parse(line: &str) -> Command {
    // No command has a fourth word, so the rest of a long line need not be split.
    let words: Vec<&str> = line
        .split([' ', '\t'])
        .filter(|word| !word.is_empty())
        .take(4)
        .collect();
    match words[..] {
        ["quit"] => Command::Quit,
        ["black", row, column] => parse_set(row, column, Cell::Black),
        ["white", row, column] => parse_set(row, column, Cell::White),
        ["clear", row, column] => parse_set(row, column, Cell::Empty),
        _ => Command::Unknown,
    }
}

fn parse_set(row: &str, column: &str, cell: Cell) -> Command {
    match parse_point(row, column) {
        Some(point) => Command::Set(point, cell),
        None => Command::Unknown,
    }
}

fn parse_point(row: &str, column: &str) -> Option<Point> {
    let letter: char = row.parse().ok()?;
    let row_index = ROW_NAMES.find(letter)?;
    let number: u8 = column.parse().ok()?;
    // Only a number as the board prints it: from 1, with no sign and no leading zero.
    if number == 0 || number.to_string() != column {
        return None;
    }
    Some(Point::new(number - 1, row_index as u8))
}

/// The line that [`parse`] reads as this command.
pub(super) fn format_set(point: Point, cell: Cell) -> String {
    let verb = match cell {
        Cell::Black => "black",
        Cell::White => "white",
        _ => "clear",
    };
    let row = ROW_NAMES.chars().nth(point.row().into()).unwrap_or('?');
    format!("{verb} {row} {}", usize::from(point.column()) + 1)
}

pub(super) fn draw(rows: &[String]) -> String {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let mut text = String::from(" ");
    for column in 1..=width {
        text += &format!("{column:2}");
    }
    text.push('\n');
    for (name, row) in ROW_NAMES.chars().zip(rows) {
        text.push(name);
        for symbol in row.chars() {
            text.push(' ');
            text.push(symbol);
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use boardroom_games::Size;

    use super::*;

    #[test]
    fn every_point_of_the_largest_board_has_a_line() {
        for point in Size::new(52, 52).unwrap().points() {
            for cell in [Cell::Black, Cell::White, Cell::Empty] {
                assert_eq!(parse(&format_set(point, cell)), Command::Set(point, cell));
            }
        }
    }
}
