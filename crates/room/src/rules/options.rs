//! What a request for a room can say of its board and its rules.

use std::ops::RangeInclusive;

use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::Flip;
use boardroom_games::{Cell, Color, Grid, Point, Size};
use serde::Deserialize;

use crate::message;
use crate::message::{Code, Refusal};

/// SGF can name 52 lines, and every board must fit in a record.
const SIDES: RangeInclusive<u32> = 2..=52;

/// A game ignores the options of other games.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct GameOptions {
    pub width: Option<u32>,
    pub height: Option<u32>,
    /// A position to start a refereed game from, and who moves first in it.
    pub rows: Option<Vec<String>>,
    pub first: Option<Color>,
    pub rules: Option<Rules>,
    pub komi: Option<f64>,
    pub handicap: Option<u32>,
    /// Black chooses where the handicap stones go.
    pub free_handicap: Option<bool>,
    /// The stones that Black and White have captured before the position in `rows`.
    pub prisoners: Option<[u16; 2]>,
    pub goal: Option<Goal>,
    pub holes: Option<Vec<Point>>,
    /// 0 for the standard start, or an offset from 1 to 4.
    pub start: Option<u8>,
    pub flip: Option<Flip>,
    pub fewest_wins: Option<bool>,
}

impl GameOptions {
    /// The size that is asked for. One side alone means a square.
    pub(crate) fn size(&self, usual_side: u32) -> Result<Size, Refusal> {
        let width = self.width.or(self.height).unwrap_or(usual_side);
        board_size(width, self.height.unwrap_or(width))
    }

    /// The position that `rows` gives, or else an empty board.
    pub(super) fn position(&self, usual_side: u32) -> Result<Grid<Cell>, Refusal> {
        match &self.rows {
            Some(rows) => read_rows(rows),
            None => Ok(Grid::new(self.size(usual_side)?, Cell::Empty)),
        }
    }
}

pub(crate) fn board_size(width: u32, height: u32) -> Result<Size, Refusal> {
    match Size::new(width, height) {
        Ok(size) if SIDES.contains(&width) && SIDES.contains(&height) => Ok(size),
        _ => Err(Code::Invalid.because(message!(
            "board-side-out-of-range",
            width = width,
            height = height,
            least = *SIDES.start(),
            most = *SIDES.end(),
        ))),
    }
}

fn read_rows(rows: &[String]) -> Result<Grid<Cell>, Refusal> {
    const CELLS: [Cell; 4] = [Cell::Empty, Cell::Black, Cell::White, Cell::Hole];
    let malformed = || Code::Invalid.because(message!("rows-malformed"));

    let width = rows.first().map_or(0, String::len);
    let size = board_size(width as u32, rows.len() as u32)?;
    if rows.iter().any(|row| row.len() != width) {
        return Err(malformed());
    }
    let mut board = Grid::new(size, Cell::Empty);
    for (point, symbol) in size.points().zip(rows.concat().chars()) {
        let cell = CELLS
            .into_iter()
            .find(|cell| cell.symbol() == symbol)
            .ok_or_else(malformed)?;
        board.set(point, cell);
    }
    Ok(board)
}
