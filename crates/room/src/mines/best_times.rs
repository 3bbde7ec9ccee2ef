//! The wins that count as best times. They outlast their games, since a player who was offline, or
//! quick to start the next game, never saw the board that they won on.

use super::{Board, Mines};
use crate::base::{MemberId, Timestamp};
use crate::log::{Finish, MinesSettings};

/// Far more kinds of board than the people in one room play on.
const MOST_KEPT: usize = 200;

#[derive(Clone, Copy)]
pub(crate) struct Win {
    pub player: MemberId,
    pub settings: MinesSettings,
    /// In milliseconds.
    pub time: u64,
    pub bbbv: u32,
    pub at: Timestamp,
}

impl Mines {
    pub(super) fn is_fair(&self) -> bool {
        !self.is_race() && !self.settings.is_known && !self.help.was_given
    }

    /// The finished game as a best time, if one player opened every safe cell, with no help, on a
    /// layout that nobody knew. Flags alone can win a game, but leave work undone.
    pub(crate) fn fair_win(&self, board: &Board) -> Option<Win> {
        let (Some((Finish::Cleared, at)), &[(player, _)]) = (board.finish, &*board.players) else {
            return None;
        };
        if !self.is_fair() || board.game.safe_left() > 0 {
            return None;
        }
        Some(Win {
            player,
            settings: self.settings,
            time: self.time_at(at),
            bbbv: self.disclosed_layout().ok()?.bbbv(),
            at,
        })
    }

    /// Keeps the game that has just ended, if it is its player's best here on such a board.
    pub(super) fn note_best_time(&mut self) {
        let Some(win) = self.boards.first().and_then(|board| self.fair_win(board)) else {
            return;
        };
        let kind = |settings: MinesSettings| (settings.size, settings.mines, settings.no_guess);
        let is_alike = |best: &&mut Win| {
            best.player == win.player && kind(best.settings) == kind(win.settings)
        };
        match self.best_times.iter_mut().find(is_alike) {
            Some(best) if win.time < best.time => *best = win,
            Some(_) => {}
            None => self.best_times.push(win),
        }
        if self.best_times.len() > MOST_KEPT {
            self.best_times.remove(0);
        }
    }
}
