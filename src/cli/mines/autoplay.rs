//! `boardroom mines autoplay`.

use std::num::NonZeroU64;
use std::time::Instant;

use anyhow::Result;
use boardroom_games::Point;
use boardroom_games::mines::{self, FirstClick, Layout, Outcome, Setup};
use clap::Args;
use serde_json::json;

use super::boards::Boards;
use crate::cli::progress;
use crate::sys::terminal::{end_quietly, print};

const CORNER: Point = Point::new(0, 0);

/// Let the solver play classic games: it starts in a corner, and only that cell is sure to be
/// safe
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

struct Results {
    games: u64,
    wins: u64,
    /// Games in which the solver met a position that was too hard for it.
    given_up: u64,
    milliseconds_a_game: f64,
}

impl Autoplay {
    pub(super) fn run(self) -> Result<()> {
        let setup = self.boards.setup()?;
        let results = play(setup, self.games.get(), self.boards.seed());
        let text = if self.json {
            results.to_json()
        } else {
            results.to_text(setup)
        };
        end_quietly(print(&(text + "\n")))
    }
}

fn play(setup: Setup, games: u64, seed: u64) -> Results {
    let mut random = mines::seeded(seed);
    let began = Instant::now();
    let mut wins = 0;
    let mut given_up = 0;
    for _ in progress::bar(games, "games").wrap_iter(0..games) {
        match Layout::deal(setup, CORNER, FirstClick::Safe, &mut random).autoplay(CORNER) {
            Ok(Outcome::Won) => wins += 1,
            Ok(Outcome::Lost) => {}
            Err(_) => given_up += 1,
        }
    }
    let milliseconds_a_game = 1000.0 * began.elapsed().as_secs_f64() / games as f64;
    Results {
        games,
        wins,
        given_up,
        milliseconds_a_game,
    }
}

impl Results {
    fn to_json(&self) -> String {
        let object = json!({
            "games": self.games,
            "wins": self.wins,
            "given_up": self.given_up,
            "interval": wilson_interval(self.wins, self.games),
            "ms_per_game": self.milliseconds_a_game,
        });
        object.to_string()
    }

    fn to_text(&self, setup: Setup) -> String {
        let Self {
            games,
            wins,
            given_up,
            milliseconds_a_game,
        } = *self;
        let rate = 100.0 * (wins as f64 / games as f64);
        let [low, high] = wilson_interval(wins, games).map(|share| 100.0 * share);
        let mut text = format!(
            "Won {wins} of {games} games on {setup}: {rate:.2}%, with a 95% interval of \
             {low:.2}% to {high:.2}%. A game took {milliseconds_a_game:.2} ms."
        );
        if given_up > 0 {
            text += &format!(" It gave up {given_up}.");
        }
        text
    }
}

/// Wilson's score interval for the chance of a win, at 95% confidence.
fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    // 95% of a normal distribution is within so many standard deviations of its mean.
    const Z: f64 = 1.959_964;
    let wins = wins as f64;
    let games = games as f64;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let low = (centre - spread) / (games + Z * Z);
    let high = (centre + spread) / (games + Z * Z);
    [low.clamp(0.0, 1.0), high.clamp(0.0, 1.0)]
}

#[test]
fn the_interval_is_wilsons() {
    // Newcombe's example of 1998.
    assert_eq!(
        wilson_interval(81, 263).map(|end| (end * 1e4).round()),
        [2553.0, 3662.0]
    );
}
