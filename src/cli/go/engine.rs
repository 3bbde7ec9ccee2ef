//! `boardroom go engine`: its options.

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::Result;
use boardroom_games::go::Rules;
use boardroom_games::go::engine::Level;
use clap::Args;

use crate::protocols::gtp::go::{self, Settings};
use crate::sys::terminal::end_quietly;

/// Be the engine of another program, speaking GTP on standard input and output
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    boardroom go engine --level 3\n  \
    printf 'boardsize 9\\ngenmove black\\nshowboard\\n' | boardroom go engine --move-time 100")]
pub(in crate::cli) struct Serve {
    /// From 1, which a child can beat, to 6
    #[arg(long, value_name = "N", default_value_t = Level::STRONGEST)]
    level: Level,
    /// The most milliseconds for a move. A clock can make it less
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    move_time: u32,
    /// How many threads the strongest level has [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Play and count by these rules: japanese, chinese, aga or new-zealand
    #[arg(long, value_name = "NAME", default_value = "chinese")]
    rules: Rules,
}

impl Serve {
    pub(super) fn run(self) -> Result<ExitCode> {
        let threads = match self.threads {
            Some(threads) => threads,
            None => available_parallelism().unwrap_or(NonZeroUsize::MIN),
        };
        end_quietly(go::serve(Settings {
            level: self.level,
            move_time: Duration::from_millis(self.move_time.into()),
            threads: threads.get(),
            rules: self.rules,
        }))?;
        Ok(ExitCode::SUCCESS)
    }
}
