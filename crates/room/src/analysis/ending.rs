//! Solving an Othello ending exactly, for a set of problems.

use std::time::Duration;

use boardroom_games::othello::{self, Board, Rules, Stop};
use boardroom_games::{Cell, Color};

use super::JobResult;
use crate::log::Play;
use crate::message;

/// The most empty squares of an ending that is taken, and of one that is solved in a blink. The
/// solver is thousands of times as fast on the usual board as on any other.
const USUAL_BOARD: Empties = Empties {
    most: 26,
    quick: 16,
};
const OTHER_BOARDS: Empties = Empties { most: 12, quick: 7 };

const LONGEST_SEARCH: Duration = Duration::from_secs(300);

struct Empties {
    most: usize,
    quick: usize,
}

pub struct EndingJob {
    pub(crate) board: Board,
    /// Who is next, before any pass.
    pub(crate) due: Color,
}

/// How a game ends if both sides play perfectly.
#[derive(Clone, Debug, PartialEq)]
pub struct PerfectPlay {
    pub(crate) line: Vec<Play>,
    pub(crate) for_black: i32,
}

pub(crate) fn empty_squares(board: &Board) -> usize {
    let grid = board.grid();
    let cells = grid.values().iter();
    cells.filter(|&&cell| cell == Cell::Empty).count()
}

pub(crate) fn most_empty_squares(board: &Board) -> usize {
    limits(board).most
}

fn limits(board: &Board) -> Empties {
    if board.grid().size().width() == 8 && board.rules() == Rules::default() {
        USUAL_BOARD
    } else {
        OTHER_BOARDS
    }
}

impl EndingJob {
    pub fn is_quick(&self) -> bool {
        empty_squares(&self.board) <= limits(&self.board).quick
    }

    /// When `stop` should say so at the latest.
    pub fn time(&self) -> Duration {
        LONGEST_SEARCH
    }

    pub fn run(&self, stop: Stop) -> JobResult {
        match self.solve(&mut othello::Engine::default(), stop) {
            Some(play) => JobResult::Ending(play),
            None => JobResult::Failure(message!("engine-out-of-time")),
        }
    }

    /// Nothing, if it was stopped.
    pub(crate) fn solve(&self, engine: &mut othello::Engine, stop: Stop) -> Option<PerfectPlay> {
        let mut board = self.board.clone();
        let mut due = self.due;
        let mut line = Vec::new();
        // The engine keeps what it has learnt, so the later moves cost little.
        while let Some(color) = board.next_to_move(due) {
            let point = engine.solve(&board, color, stop)?.point()?;
            board.make_move(point, color).ok()?;
            line.push(Play(color, Some(point)));
            due = color.opponent();
        }
        let for_black = engine.solve(&board, Color::Black, stop)?.discs() as i32;
        Some(PerfectPlay { line, for_black })
    }
}
