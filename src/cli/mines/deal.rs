//! `boardroom mines deal`.

use anyhow::Result;
use boardroom_games::Point;
use boardroom_games::mines::{self, FirstClick, Layout};
use clap::Args;
use serde_json::json;

use super::boards::Boards;
use crate::cli::progress;
use crate::sys::terminal::{end_quietly, print};

/// Make boards, with the cell to start from
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    boardroom mines deal --no-guess\n  \
    boardroom mines deal --width 16 --height 16 --mines 40 --count 100 --json")]
pub(in crate::cli) struct Deal {
    #[command(flatten)]
    boards: Boards,
    /// Only boards that logic alone can clear from the start
    #[arg(long)]
    no_guess: bool,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
}

impl Deal {
    pub(super) fn run(self) -> Result<()> {
        let setup = self.boards.setup()?;
        let mut random = mines::seeded(self.boards.seed());
        let start = Point::new(setup.size().width() / 2, setup.size().height() / 2);
        for index in progress::beside_output(self.count, "boards").wrap_iter(0..self.count) {
            let layout = if self.no_guess {
                Layout::deal_no_guess(setup, start, &mut random)?
            } else {
                Layout::deal(setup, start, FirstClick::Opening, &mut random)
            };
            let text = if self.json {
                json!({ "layout": layout.rows(), "start": start, "bbbv": layout.bbbv() })
                    .to_string()
            } else {
                let separator = if index == 0 { "" } else { "\n" };
                format!("{separator}{}", describe(&layout, start))
            };
            if let Err(error) = print(&(text + "\n")) {
                return end_quietly(Err(error));
            }
        }
        Ok(())
    }
}

fn describe(layout: &Layout, start: Point) -> String {
    let rows = layout.rows().join("\n");
    format!(
        "Start at row {}, column {}. 3BV {}.\n{rows}",
        start.row(),
        start.column(),
        layout.bbbv()
    )
}
