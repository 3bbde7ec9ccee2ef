//! One side's clock, as GTP's `time_settings` and `time_left` give it.

use std::time::Duration;

use boardroom_games::othello::Board;

use crate::protocols::player;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub left: Duration,
    /// How many moves that time is for, or 0 for the rest of the game.
    pub moves: u32,
}

impl Clock {
    /// `None` if the settings mean no limit.
    pub(super) fn from_settings(main: Duration, period: Duration, stones: u32) -> Option<Self> {
        // GTP writes "no limit" as a period for no stones.
        if !period.is_zero() && stones == 0 {
            return None;
        }
        if !main.is_zero() {
            return Some(Self {
                left: main,
                moves: 0,
            });
        }
        if period.is_zero() {
            return None;
        }
        Some(Self {
            left: period,
            moves: stones,
        })
    }

    pub(super) fn time_for_move(self, board: &Board) -> Duration {
        if self.moves == 0 {
            return player::time_for_move(self.left, board);
        }
        // A quarter is kept back, so that a slow answer does not overrun the period.
        self.left / self.moves / 4 * 3
    }

    /// Main time runs down even if the controller sends no `time_left`. A period comes anew.
    pub(super) fn spend(&mut self, time: Duration) {
        if self.moves == 0 {
            self.left = self.left.saturating_sub(time);
        }
    }
}
