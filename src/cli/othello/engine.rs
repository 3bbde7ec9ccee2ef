//! `boardroom othello engine`: its options.

use std::time::Duration;

use anyhow::Result;
use boardroom_games::othello::Level;
use clap::{Args, ValueEnum};

use super::threads::Threads;
use crate::protocols::{Player, gtp, nboard};
use crate::sys::terminal::end_quietly;

/// Be the engine of another program, on standard input and output
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    boardroom othello engine --protocol nboard\n  \
    printf 'genmove black\\nshowboard\\n' | boardroom othello engine --move-time 100")]
pub(in crate::cli) struct Serve {
    /// What the other program speaks
    #[arg(long, value_enum, default_value_t = Protocol::Gtp)]
    protocol: Protocol,
    /// The most milliseconds for a move. A clock can make it less
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    move_time: u32,
    /// From 1, which a beginner can beat, to 6
    #[arg(long, value_name = "N", default_value_t = Level::STRONGEST)]
    level: Level,
    /// Search every move, and take none from the opening book
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, ValueEnum)]
enum Protocol {
    Gtp,
    Nboard,
}

impl Serve {
    pub(super) fn run(self) -> Result<()> {
        let move_time = Duration::from_millis(self.move_time.into());
        let mut engine = self.threads.engine();
        engine.set_uses_book(!self.no_book);
        let player = Player {
            engine,
            level: self.level,
            move_time,
        };
        end_quietly(match self.protocol {
            Protocol::Gtp => gtp::othello::serve(player),
            Protocol::Nboard => nboard::serve(player),
        })
    }
}
