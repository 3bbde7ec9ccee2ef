//! Reasoning from what a player sees. Nothing in here can name a layout or a game.

mod contradiction;
mod count;
mod endgame;
mod explain;
pub mod explanation;
mod fifty_fifty;
mod frontier;
mod graph;
mod guess;
mod hint;
mod knowledge;
mod lookahead;
mod odds;
mod proof;
mod sweep;
mod weight;
mod wording;

pub(super) use count::LayoutCount;
pub(super) use guess::best_guess;
pub use hint::Hint;
pub(super) use knowledge::{Index, Knowledge, State};
pub use odds::Odds;
pub(super) use odds::percent;

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The position contradicts itself.
    #[error("no layout of mines fits these numbers")]
    Impossible,
    /// The answer would take more than the work budget, which is under a second.
    #[error("the solver gave up: this position has too many possibilities")]
    GaveUp,
}

/// Work left, in steps of about a multiplication. It is not time, so that every machine gives the
/// same answers.
pub(super) struct Budget(usize);

impl Budget {
    pub(super) const fn new(steps: usize) -> Self {
        Self(steps)
    }

    /// For one question of a user's. It also bounds the memory, to about 150 MB.
    pub(super) const fn usual() -> Self {
        Self(80_000_000)
    }

    /// Fails if there are not so many steps left, and then none are.
    pub(super) fn spend(&mut self, steps: usize) -> Result<(), SolveError> {
        if steps > self.0 {
            self.0 = 0;
            return Err(SolveError::GaveUp);
        }
        self.0 -= steps;
        Ok(())
    }
}
