//! The Othello engine as both protocols use it.

use std::time::{Duration, Instant};

use boardroom_games::othello::{Board, Engine, Level, Stop, Value};
use boardroom_games::{Cell, Color};

use crate::sys::random;

pub(super) const NAME: &str = "Boardroom";

pub(crate) struct Player {
    pub engine: Engine,
    pub level: Level,
    pub move_time: Duration,
}

impl Player {
    /// `time` is what the clock allows for this move, if there is one.
    pub(super) fn choose(&mut self, board: &Board, color: Color, time: Option<Duration>, stop: Stop) -> Option<Value> {
        let deadline = self.deadline(time);
        self.engine.choose(board, color, self.level, random::number(), &|| Instant::now() >= deadline || stop())
    }

    pub(super) fn deadline(&self, time: Option<Duration>) -> Instant {
        Instant::now() + time.map_or(self.move_time, |time| time.min(self.move_time))
    }
}

/// A fair share of the time that is left for the whole game, with a little kept back.
pub(super) fn share_of(left: Duration, board: &Board) -> Duration {
    left / (board.grid().iter().filter(|&(_, cell)| cell == Cell::Empty).count() as u32 / 2 + 2)
}
