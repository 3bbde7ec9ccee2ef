//! The first moves of a game of Othello, where they are drawn at random and not played.

use boardroom_games::othello::{Board, Engine, LEAST_EMPTIES_FOR_BALANCED_START};
use boardroom_games::record::{self, Move, Properties, Record};
use boardroom_games::{Cell, Color, Point};

use super::GameOptions;
use super::sgf::{Fact, YES};
use crate::log::Starts;
use crate::message;
use crate::message::{Code, Message, Refusal};

/// Of a player's list so many starts are kept, for a room's first game and its rematches.
const MOST_KEPT: usize = 100;

impl Starts {
    /// What the options ask for, if anything. `record` is the new game, and `seed` decides which
    /// starts are drawn.
    pub(crate) fn new(
        options: &GameOptions,
        record: &Record,
        seed: u64,
    ) -> Result<Option<Self>, Refusal> {
        let Some((board, first)) = first_position(record) else {
            return Ok(None);
        };
        let is_balanced = options.balanced_start == Some(true);
        let starts = match &options.start_list {
            None if !is_balanced => return Ok(None),
            None => {
                check_is_large_enough(&board)?;
                Self::Balanced { seed }
            }
            Some(_) if is_balanced => {
                return Err(Code::Invalid.because(message!("othello-two-kinds-of-start")));
            }
            Some(text) => Self::Listed(draw_from_list(text, &board, first, seed)?),
        };
        Ok(Some(starts))
    }

    /// Adds the start of a room's game, counted from 0, to a record that has only its root.
    pub(crate) fn play_in(&self, record: &mut Record, game: usize) -> Result<(), Refusal> {
        let none_found = || Code::Invalid.because(message!("othello-no-balanced-start"));
        let (board, first) = first_position(record).ok_or_else(none_found)?;
        let moves = match self {
            Self::Balanced { seed } => {
                Engine::default().balanced_start(&board, first, seed.wrapping_add(game as u64))
            }
            Self::Listed(starts) => {
                let start = starts.iter().cycle().nth(game);
                start.and_then(|points| as_moves(points, board, first))
            }
        };
        let mut node = 0;
        for play in moves.ok_or_else(none_found)? {
            let added = record.add_node(node, Some(play), Properties::default());
            node = added.map_err(|error| Code::Invalid.because(&error))?;
        }
        Fact::EndOfStart.put_among(record.properties_mut(node), YES);
        Ok(())
    }
}

/// Nothing, in any game but Othello.
fn first_position(record: &Record) -> Option<(Board, Color)> {
    Some((record.othello_board(0)?, record.othello_turn(0)?))
}

fn check_is_large_enough(board: &Board) -> Result<(), Refusal> {
    let grid = board.grid();
    let empties = grid.values().iter().filter(|&&cell| cell == Cell::Empty);
    if empties.count() < LEAST_EMPTIES_FOR_BALANCED_START {
        return Err(Code::Invalid.because(message!(
            "othello-too-small-for-balanced-start",
            least = LEAST_EMPTIES_FOR_BALANCED_START
        )));
    }
    Ok(())
}

fn draw_from_list(
    text: &str,
    board: &Board,
    first: Color,
    seed: u64,
) -> Result<Vec<Vec<Point>>, Refusal> {
    let mut starts = record::read_starts(text, board, first).map_err(|error| {
        let cause = Message::from(&error);
        Code::Invalid.because(message!("othello-start-list-unusable", cause = cause))
    })?;
    fastrand::Rng::with_seed(seed).shuffle(&mut starts);
    starts.truncate(MOST_KEPT);
    let points = |moves: Vec<Move>| moves.into_iter().filter_map(Move::point).collect();
    Ok(starts.into_iter().map(points).collect())
}

/// Nothing, if one is illegal, as it may be once someone has edited the first position.
fn as_moves(points: &[Point], mut board: Board, first: Color) -> Option<Vec<Move>> {
    let mut due = first;
    let mut moves = Vec::new();
    for &point in points {
        let mover = board.next_to_move(due)?;
        board.make_move(point, mover).ok()?;
        moves.push(Move::new(mover, Some(point)));
        due = mover.opponent();
    }
    Some(moves)
}
