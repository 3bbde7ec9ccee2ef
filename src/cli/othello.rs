//! `boardroom othello`: the engine on the command line.

mod engine;
mod review;
mod review_report;
mod solve;
mod starts;
mod threads;

use anyhow::Result;
use clap::Subcommand;

pub(super) use threads::Threads;

#[derive(Subcommand)]
pub(super) enum OthelloCommand {
    Solve(solve::Solve),
    Review(review::Review),
    Starts(starts::Starts),
    Engine(engine::Serve),
}

impl OthelloCommand {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Review(review) => review.run(),
            Self::Starts(starts) => starts.run(),
            Self::Engine(engine) => engine.run(),
        }
    }
}
