//! `boardroom mines autoplay`.

use std::num::NonZeroU64;
use std::time::Instant;

use anyhow::Result;
use boardroom_games::Point;
use boardroom_games::mines::{self, FirstClick, Layout, Outcome};
use clap::Args;
use serde_json::json;

use super::Boards;
use crate::cli::progress;
use crate::sys::terminal::{end_quietly, print};

const CORNER: Point = Point::new(0, 0);

/// Let the solver play classic games: it starts in a corner, and only that cell is sure to be safe
#[derive(Args)]
#[command(after_help = "Example:\n  boardroom mines autoplay --games 10000 --seed 1")]
pub(in crate::cli) struct Autoplay {
    #[command(flatten)]
    boards: Boards,
    /// How many games
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Autoplay {
    pub(super) fn run(self) -> Result<()> {
        let (setup, random) = (self.boards.setup()?, &mut mines::seeded(self.boards.seed()));
        let (games, began) = (self.games.get(), Instant::now());
        let (mut wins, mut given_up) = (0, 0);
        for _ in progress::bar(games, "games").wrap_iter(0..games) {
            match Layout::deal(setup, CORNER, FirstClick::Safe, random).autoplay(CORNER) {
                Ok(outcome) => wins += u64::from(outcome == Outcome::Won),
                Err(_) => given_up += 1,
            }
        }
        let (interval, each) = (wilson_interval(wins, games), 1000.0 * began.elapsed().as_secs_f64() / games as f64);
        let text = if self.json {
            json!({ "games": games, "wins": wins, "given_up": given_up, "interval": interval, "ms_per_game": each })
                .to_string()
        } else {
            let [rate, low, high] = [wins as f64 / games as f64, interval[0], interval[1]].map(|share| 100.0 * share);
            let unfinished = if given_up > 0 { format!(" It gave up {given_up}.") } else { String::new() };
            format!(
                "Won {wins} of {games} games on {setup}: {rate:.2}%, with a 95% interval of {low:.2}% to {high:.2}%. \
                 A game took {each:.2} ms.{unfinished}"
            )
        };
        end_quietly(print(&(text + "\n")))
    }
}

/// For 95% confidence.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    let (wins, games, z) = (wins as f64, games as f64, 1.959_964_f64);
    let reach = z * (wins * (games - wins) / games + z * z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((wins + z * z / 2.0 + reach) / (games + z * z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_is_wilsons() {
    // Newcombe's example of 1998.
    assert_eq!(wilson_interval(81, 263).map(|end| (end * 1e4).round()), [2553.0, 3662.0]);
}
