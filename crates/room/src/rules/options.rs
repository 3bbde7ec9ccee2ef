//! What a request for a room can say of its board and its rules.

use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::Flip;
use boardroom_games::record::equipment::Coordinates;
use boardroom_games::{Cell, Color, Grid, Point, Size};
use serde::Deserialize;

use crate::base::{Alternation, Sides};
use crate::message;
use crate::message::{Code, Refusal};

/// SGF can name 52 lines, and every board must fit in a record.
const LONGEST_SIDE: u32 = 52;

/// Only the free board can be a single row.
const SHORTEST_REFEREED_SIDE: u32 = 2;

/// A game ignores the options of other games.
#[derive(Clone, Debug, Deserialize)]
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
    /// All stones of a game of Go look alike until it is over.
    pub one_color: Option<bool>,
    /// How many stones must be captured to win capture Go.
    pub captures_to_win: Option<u32>,
    /// Capture Go starts with two stones of each colour, crossed in the middle.
    pub crosscut: Option<bool>,
    pub goal: Option<Goal>,
    /// Gomoku or renju opens by the Swap2 rule.
    pub swap2: Option<bool>,
    /// Pente opens by the tournament rule.
    pub tournament: Option<bool>,
    /// How the points are named, in any game but Othello.
    pub coordinates: Option<Coordinates>,
    /// The name of a game to lay the free board out for.
    pub preset: Option<String>,
    /// The free board's stones sit in the squares.
    pub squares: Option<bool>,
    pub alternate: Option<Alternation>,
    pub holes: Option<Vec<Point>>,
    /// 0 for the standard start, or an offset from 1 to 4.
    pub start: Option<u8>,
    pub flip: Option<Flip>,
    pub fewest_wins: Option<bool>,
    /// Othello starts after eight random moves that leave it even.
    pub balanced_start: Option<bool>,
    /// Othello starts after the moves of one of these lines, drawn at random.
    pub start_list: Option<String>,
}

impl GameOptions {
    /// Whether making the game takes a search, or the reading of a list.
    pub fn draws_start(&self) -> bool {
        self.balanced_start == Some(true) || self.start_list.is_some()
    }

    /// The width and height that are asked for, if any are. One side alone means a square.
    pub(crate) fn sides(&self) -> Option<[u32; 2]> {
        let width = self.width.or(self.height)?;
        Some([width, self.height.unwrap_or(width)])
    }

    /// The position that `rows` gives for a refereed game, or else an empty board.
    pub(super) fn position(&self, usual_side: u32) -> Result<Grid<Cell>, Refusal> {
        let [width, height] = match &self.rows {
            Some(rows) => sides_of(rows),
            None => self.sides().unwrap_or([usual_side; 2]),
        };
        let size = size_from(SHORTEST_REFEREED_SIDE, width, height)?;
        match &self.rows {
            Some(rows) => read_rows(rows),
            None => Ok(Grid::new(size, Cell::Empty)),
        }
    }

    pub(super) fn first(&self) -> Color {
        self.first.unwrap_or(Color::Black)
    }

    /// The prisoners, in a game that is won by capturing `goal` stones.
    pub(super) fn prisoners_below(&self, goal: u32) -> Result<Sides<u32>, Refusal> {
        let prisoners = self.prisoners.unwrap_or_default().map(u32::from);
        if prisoners.iter().any(|&stones| stones >= goal) {
            return Err(Code::Invalid.because(message!("prisoners-win-already")));
        }
        Ok(prisoners.into())
    }

    /// Whether the option for an opening rule is on. Such a rule is about a game's first moves.
    pub(super) fn opens_by(&self, option: Option<bool>) -> Result<bool, Refusal> {
        let is_on = option == Some(true);
        if is_on && (self.rows.is_some() || self.first() != Color::Black) {
            return Err(Code::Invalid.because(message!("opening-rule-with-position")));
        }
        Ok(is_on)
    }
}

pub(crate) fn board_size(width: u32, height: u32) -> Result<Size, Refusal> {
    size_from(1, width, height)
}

fn size_from(shortest_side: u32, width: u32, height: u32) -> Result<Size, Refusal> {
    let sides = shortest_side..=LONGEST_SIDE;
    match Size::new(width, height) {
        Ok(size) if sides.contains(&width) && sides.contains(&height) => Ok(size),
        _ => Err(Code::Invalid.because(message!(
            "board-side-out-of-range",
            width = width,
            height = height,
            least = shortest_side,
            most = LONGEST_SIDE,
        ))),
    }
}

fn sides_of(rows: &[String]) -> [u32; 2] {
    let width = rows.first().map_or(0, String::len);
    [width as u32, rows.len() as u32]
}

pub(crate) fn read_rows(rows: &[String]) -> Result<Grid<Cell>, Refusal> {
    const CELLS: [Cell; 4] = [Cell::Empty, Cell::Black, Cell::White, Cell::Hole];
    let malformed = || Code::Invalid.because(message!("rows-malformed"));

    let [width, height] = sides_of(rows);
    let size = board_size(width, height)?;
    if rows.iter().any(|row| row.len() != width as usize) {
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
