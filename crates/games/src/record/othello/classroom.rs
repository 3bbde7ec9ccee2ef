//! The save file of classroom programs: two names, the name of the player to move, and the 64
//! squares.

use super::board_string;
use super::referee::Sequence;
use crate::othello::Rules;
use crate::phrase::phrase;
use crate::record::ReadError;
use crate::record::lines::{Line, lines};
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::{Cell, Color};

const SIDE: usize = 8;

pub(in crate::record) struct Save<'a> {
    black: &'a str,
    white: &'a str,
    /// The line that names the player to move.
    mover: Line<'a>,
    cells: Vec<Cell>,
    /// Whether a row was short, as when an editor has trimmed its spaces.
    is_padded: bool,
}

impl<'a> Save<'a> {
    /// The save that this whole text is, if it is one.
    pub(in crate::record) fn find(text: &'a str) -> Option<Self> {
        let mut lines = lines(text);
        let black = lines.next()?.text;
        let white = lines.next()?.text;
        let mover = lines.next()?;
        let first = lines.next()?;
        // The squares are on one line, or on a line for each row.
        let width = if first.raw.trim_end().len() > SIDE {
            SIDE * SIDE
        } else {
            SIDE
        };
        let row_count = SIDE * SIDE / width;
        let mut rows = vec![first];
        rows.extend(lines.by_ref().take(row_count - 1));
        if [black, white, mover.text].into_iter().all(is_board_row)
            || lines.any(|line| !line.text.is_empty())
        {
            return None;
        }
        let mut cells = Vec::new();
        for row in &rows {
            let symbols = row.raw.trim_end();
            if symbols.len() > width {
                return None;
            }
            for symbol in format!("{symbols:width$}").chars() {
                cells.push(cell(symbol)?);
            }
        }
        let has_disc = cells.iter().any(|cell| cell.color().is_some());
        let is_padded = rows.len() < row_count || rows.iter().any(|row| row.raw.len() < width);
        // A board string under three lines of other text has no spaces to lose, and names nobody.
        let names_mover = !mover.text.is_empty() && (mover.text == black || mover.text == white);
        if !has_disc || (is_padded && !names_mover) {
            return None;
        }
        Some(Self {
            black,
            white,
            mover,
            cells,
            is_padded,
        })
    }

    pub(in crate::record) fn read(self, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        reading.begin_game(0)?;
        let first = self.side_to_move(reading)?;
        if self.is_padded {
            reading.warn(None, || {
                phrase!(
                    "file-classroom-short-rows",
                    "the board is short of squares; those missing at the ends of rows are empty"
                )
            });
        }
        let Some(start) = board_string::grid(SIDE as u8, self.cells) else {
            return Ok(());
        };
        let mut game = Sequence::new(None, &start, first, Rules::default(), reading)?;
        game.record.set_players(self.black, self.white);
        reading.end_game(game.record)
    }

    fn side_to_move(&self, reading: &mut Reading<'_>) -> Result<Color, ReadError> {
        let mover = self.mover;
        if mover.text == self.black {
            if self.black == self.white {
                reading.warn(mover.at, || {
                    phrase!(
                        "file-classroom-same-names",
                        "both players have this name, so Black is taken to be next"
                    )
                });
            }
            return Ok(Color::Black);
        }
        if mover.text == self.white {
            return Ok(Color::White);
        }
        let cause = phrase!(
            "file-classroom-unknown-mover",
            "the player to move, {name}, is not named on line 1 or 2",
            name = quote(mover.text),
        );
        Err(reading.error(mover.at, cause))
    }
}

/// Whether a line could be a row of a board string, whose smallest board is 4x4.
fn is_board_row(line: &str) -> bool {
    line.len() >= 4 && board_string::leading_symbols(line).len() == line.len()
}

/// Unlike in a board string, `*` is a hole.
fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        'B' => Some(Cell::Black),
        'W' => Some(Cell::White),
        '*' | '#' => Some(Cell::Hole),
        ' ' | '.' | '-' => Some(Cell::Empty),
        _ => None,
    }
}
