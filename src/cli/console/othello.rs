//! The options of `boardroom console othello`.

use anyhow::Result;
use boardroom_games::othello::{Flip, Level, Rules, parse_square};
use boardroom_games::{Color, Point};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::console::othello::{self, Computer, SIZE, Settings};

#[derive(Args)]
pub(in crate::cli) struct OthelloConsole {
    /// The unplayable squares, with commas between them, or `none`
    #[arg(long, value_name = "SQUARES", default_value = "a1,h1,a8,h8", value_parser = Holes::parse)]
    holes: Holes,
    /// Which discs a move flips: `standard`, `straight` (rows and columns only) or `cascade`
    /// (each flipped disc then flips as if it had just been played)
    #[arg(long, value_name = "RULE", default_value_t)]
    flip: Flip,
    /// The player with fewer discs wins
    #[arg(long)]
    fewest_wins: bool,
    /// Let the computer play this side, in loaded games too
    #[arg(long, value_name = "SIDE", value_parser = color())]
    computer: Option<Color>,
    /// How well it plays: from 1, which a beginner can beat, to 6
    #[arg(long, value_name = "N", default_value_t, requires = "computer")]
    level: Level,
}

#[derive(Clone)]
struct Holes(Vec<Point>);

impl Holes {
    fn parse(text: &str) -> Result<Self, &'static str> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self(Vec::new()));
        }
        let mut holes = Vec::new();
        for name in text.split(',') {
            match parse_square(name) {
                Some(point) if point.column() < SIZE && point.row() < SIZE => holes.push(point),
                _ => return Err("give squares from a1 to h8, such as d8,e8, or `none`"),
            }
        }
        Ok(Self(holes))
    }
}

fn color() -> impl TypedValueParser<Value = Color> {
    PossibleValuesParser::new(["black", "white"]).map(|name| {
        if name == "black" {
            Color::Black
        } else {
            Color::White
        }
    })
}

impl OthelloConsole {
    pub(super) fn run(self) -> Result<()> {
        othello::run(&Settings {
            holes: self.holes.0,
            rules: Rules::new(self.flip, self.fewest_wins),
            computer: self.computer.map(|color| Computer {
                color,
                level: self.level,
            }),
        })
    }
}
