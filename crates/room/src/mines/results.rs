//! The games that count towards a player's results. Like best times, they outlast their boards.

use super::{Mines, Stage};
use crate::base::MemberId;
use crate::log::{Finish, MinesSettings};

/// A browser takes each over as it comes, so these are only for one that has been away.
const MOST_KEPT: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct GameResult {
    pub player: MemberId,
    /// The game's number in its room.
    pub number: usize,
    pub settings: MinesSettings,
    pub is_won: bool,
    /// In milliseconds, for a win that could be a best time.
    pub time: Option<u64>,
}

impl Mines {
    /// Keeps the game that has just ended, or is being left for the next, if one player played it
    /// with no help on a layout that nobody knew. Leaving a game is losing it.
    pub(super) fn note_result(&mut self) {
        let Some(board) = self.boards.first() else {
            return;
        };
        let &[(player, _)] = &*board.players else {
            return;
        };
        if !self.is_fair() || !matches!(self.stage, Stage::Playing | Stage::Over) {
            return;
        }
        let result = GameResult {
            player,
            number: self.number,
            settings: self.settings,
            is_won: matches!(board.finish, Some((Finish::Cleared, _))),
            time: self.fair_win(board).map(|win| win.time),
        };
        if self.results.len() == MOST_KEPT {
            self.results.remove(0);
        }
        self.results.push(result);
    }
}
