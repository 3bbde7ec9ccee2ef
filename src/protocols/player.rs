//! The Othello engine as both protocols use it.

use std::time::{Duration, Instant};

use boardroom_games::othello::{Board, Engine, Level, Stop, Value};
use boardroom_games::{Cell, Color};

use crate::sys::random;

pub(super) const NAME: &str = "Boardroom";

pub(crate) struct Player {
    pub engine: Engine,
    pub level: Level,
    /// The most time for a move, whatever the clock allows.
    pub move_time: Duration,
}

impl Player {
    /// `time` is what the clock allows for this move, if there is a clock.
    pub(super) fn choose(
        &mut self,
        board: &Board,
        color: Color,
        time: Option<Duration>,
        stop: Stop,
    ) -> Option<Value> {
        let deadline = self.deadline(time);
        let should_stop = || Instant::now() >= deadline || stop();
        self.engine
            .choose(board, color, self.level, random::number(), &should_stop)
    }

    /// When a move that starts now must be made, if the clock allows it `time`.
    pub(super) fn deadline(&self, time: Option<Duration>) -> Instant {
        let time = time.unwrap_or(Duration::MAX).min(self.move_time);
        Instant::now() + time
    }
}

/// One move's fair share of the time that is left for the whole game, with a little kept back.
pub(super) fn time_for_move(left: Duration, board: &Board) -> Duration {
    left / shares_of_time(board)
}

/// One for each of a side's moves that are left, and two to keep back.
pub(super) fn shares_of_time(board: &Board) -> u32 {
    let empty_squares = board
        .grid()
        .iter()
        .filter(|&(_, cell)| cell == Cell::Empty)
        .count();
    let own_moves_left = empty_squares as u32 / 2;
    own_moves_left + 2
}
