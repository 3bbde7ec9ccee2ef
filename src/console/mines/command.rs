//! Reading a line as a command.

use boardroom_games::{Point, Size};

pub(super) enum Command {
    Reveal(Point),
    Flag(Point),
    Hint,
    Odds,
    Quit,
}

impl Command {
    /// The error is one line that says what was wrong.
    pub(super) fn parse(line: &str, size: Size) -> Result<Self, String> {
        // A file of commands may start with a byte order mark.
        let words: Vec<&str> = line
            .trim_start_matches('\u{FEFF}')
            .split_whitespace()
            .collect();
        match words[..] {
            ["reveal" | "r", row, column] => Ok(Self::Reveal(parse_cell(row, column, size)?)),
            ["flag" | "f", row, column] => Ok(Self::Flag(parse_cell(row, column, size)?)),
            ["hint"] => Ok(Self::Hint),
            ["odds"] => Ok(Self::Odds),
            ["quit" | "q"] => Ok(Self::Quit),
            [verb @ ("reveal" | "r" | "flag" | "f"), ..] => {
                Err(format!("Give a row and a column, as in: {verb} 0 0"))
            }
            [verb @ ("hint" | "odds" | "quit" | "q"), ..] => {
                Err(format!("Type {verb} with nothing after it."))
            }
            _ => Err(
                "Unknown command. Type reveal ROW COL, flag ROW COL, hint, odds or quit."
                    .to_owned(),
            ),
        }
    }
}

fn parse_cell(row: &str, column: &str, size: Size) -> Result<Point, String> {
    let row = parse_index(row, "row", size.height())?;
    let column = parse_index(column, "column", size.width())?;
    Ok(Point::new(column, row))
}

fn parse_index(text: &str, axis: &str, count: u8) -> Result<u8, String> {
    match text.parse() {
        Ok(index) if index < count => Ok(index),
        _ => Err(format!(
            "The {axis} must be a number from 0 to {}.",
            count - 1
        )),
    }
}
