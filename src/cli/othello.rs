//! `boardroom othello`: the engine on the command line.

mod engine;
mod review;
mod solve;

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use boardroom_games::othello::Engine;
use boardroom_games::record::GameKind;
use clap::{Args, Subcommand};

use super::record::source::Source;

/// Beyond this, threads only get in each other's way.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

#[derive(Subcommand)]
pub(super) enum OthelloCommand {
    Solve(solve::Solve),
    Review(review::Review),
    Engine(engine::Serve),
}

#[derive(Args)]
struct Threads {
    /// How many threads search [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl OthelloCommand {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Review(review) => review.run(),
            Self::Engine(engine) => engine.run(),
        }
    }
}

impl Threads {
    fn engine(&self) -> Engine {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        Engine::new(threads.unwrap_or(NonZeroUsize::MIN).min(MOST_THREADS))
    }
}

fn open(path: &std::path::Path, game: Option<NonZeroUsize>) -> Result<Source> {
    let source = Source::open(path, game)?;
    for kind in source.chosen.clone().map(|game| source.record(game).kind()) {
        ensure!(kind == GameKind::Othello, "{}: it holds a game of {kind}, not of Othello", source.name);
    }
    source.report_warnings();
    Ok(source)
}
