//! `boardroom mines`: the solver on the command line.

mod autoplay;
mod deal;
mod odds;

use anyhow::Result;
use boardroom_games::Size;
use boardroom_games::mines::Setup;
use clap::{Args, Subcommand};

use crate::sys::random;

#[derive(Subcommand)]
pub(super) enum MinesCommand {
    Odds(odds::ShowOdds),
    Deal(deal::Deal),
    Autoplay(autoplay::Autoplay),
}

/// Which boards to make. By default they are expert's.
#[derive(Args)]
struct Boards {
    /// Columns, up to 255
    #[arg(long, value_name = "N", default_value_t = 30)]
    width: u32,
    /// Rows, up to 255
    #[arg(long, value_name = "N", default_value_t = 16)]
    height: u32,
    /// Mines on each board
    #[arg(long, value_name = "N", default_value_t = 99)]
    mines: u32,
    /// Makes the boards repeatable, with this version of Boardroom
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl MinesCommand {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Odds(odds) => odds.run(),
            Self::Deal(deal) => deal.run(),
            Self::Autoplay(autoplay) => autoplay.run(),
        }
    }
}

impl Boards {
    fn setup(&self) -> Result<Setup> {
        Ok(Setup::new(Size::new(self.width, self.height)?, self.mines)?)
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random::number)
    }
}
