//! The option that says how many threads the engine has.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use boardroom_games::othello::Engine;
use clap::Args;

/// Beyond this, threads only get in each other's way.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

#[derive(Args)]
pub(in crate::cli) struct Threads {
    /// How many threads search [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub(in crate::cli) fn engine(&self) -> Engine {
        let threads = match self.threads {
            Some(threads) => threads,
            None => available_parallelism().unwrap_or(NonZeroUsize::MIN),
        };
        Engine::new(threads.min(MAX_THREADS))
    }
}
