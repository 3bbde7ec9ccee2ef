//! `boardroom mines`: the solver on the command line.

mod autoplay;
mod boards;
mod deal;
mod odds;
mod review;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(super) enum MinesCommand {
    Odds(odds::ShowOdds),
    Review(review::ReviewReplay),
    Deal(deal::Deal),
    Autoplay(autoplay::Autoplay),
}

impl MinesCommand {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Odds(odds) => odds.run(),
            Self::Review(review) => review.run(),
            Self::Deal(deal) => deal.run(),
            Self::Autoplay(autoplay) => autoplay.run(),
        }
    }
}
