//! The options that say which boards to make.

use anyhow::Result;
use boardroom_games::Size;
use boardroom_games::mines::Setup;
use clap::Args;

use crate::sys::random;

/// Which boards to make. By default they are expert's.
#[derive(Args)]
pub(super) struct Boards {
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

impl Boards {
    pub(super) fn setup(&self) -> Result<Setup> {
        Ok(Setup::new(Size::new(self.width, self.height)?, self.mines)?)
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random::number)
    }
}
