//! `boardroom go`: counting and reviewing a game, and the built-in engine.

mod annotate;
mod engine;
mod review;
mod review_report;
mod score;
mod sheet;
mod terms;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(super) enum GoCommand {
    /// Count a game, and show its territory, dead stones and sum
    ///
    /// The dead stones are those that the file marks as inside the other side's territory. If it
    /// marks no territory, they are estimated, by KataGo if it is installed. The rules, komi and handicap are the file's.
    #[command(after_help = "Examples:\n  \
        boardroom go score game.sgf\n  \
        boardroom go score game.sgf --rules chinese --komi 7.5\n  \
        boardroom go score club.sgf --game 3 --estimate --json")]
    Score(score::Score),
    Review(review::Review),
    Engine(engine::Serve),
}

impl GoCommand {
    pub(super) fn run(self) -> Result<ExitCode> {
        match self {
            Self::Score(score) => score.run(),
            Self::Review(review) => review.run().map(|()| ExitCode::SUCCESS),
            Self::Engine(engine) => engine.run(),
        }
    }
}
