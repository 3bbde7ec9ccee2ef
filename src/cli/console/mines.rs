//! The options of `boardroom console mines`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use boardroom_games::mines::{Difficulty, Layout, Setup};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::board_file::BoardFile;
use crate::cli::output;
use crate::console::mines::{self, Board};
use crate::sys::random;

/// Minesweeper: type reveal ROW COL, flag ROW COL, hint, odds or quit
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    boardroom console mines\n  \
    boardroom console mines --size 16 --difficulty hard --seed 7\n  \
    boardroom console mines --board expert.mbf")]
pub(in crate::cli) struct MinesConsole {
    /// The side of the square board, from 3 to 255
    #[arg(
        long,
        value_name = "R",
        default_value = "10",
        value_parser = Side::parse,
        allow_negative_numbers = true
    )]
    size: Side,
    /// Lays R/2, R or R + R/2 mines
    #[arg(long, value_name = "LEVEL", default_value = "easy", value_parser = difficulty())]
    difficulty: Difficulty,
    /// Makes the game repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deals a board that logic alone can clear
    #[arg(long)]
    no_guess: bool,
    /// Plays the layout in this file: MBF, .mine, RAWVF, a game id of Tatham's Mines or a ?b=&m=
    /// link
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = ["size", "difficulty", "seed", "no_guess"]
    )]
    board: Option<PathBuf>,
}

/// The value of `--size`. One that is too small or not square is corrected, and not refused.
#[derive(Clone)]
struct Side {
    side: u8,
    /// Why it is not what was asked for.
    correction: Option<String>,
}

impl Side {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let (rows, columns) = text.split_once(['x', 'X']).unwrap_or((text, text));
        let (Ok(rows), Ok(columns)) = (rows.parse::<i64>(), columns.parse::<i64>()) else {
            return Err("give a whole number, such as 10");
        };
        let smallest = i64::from(Setup::SMALLEST_SQUARE);
        let Ok(side) = u8::try_from(rows.max(smallest)) else {
            return Err("the largest board is 255x255");
        };
        let correction = if rows < smallest {
            Some(format!(
                "--size {text} is too small, so the board is {side}x{side}"
            ))
        } else if rows != columns {
            Some(format!(
                "--size {text} is not square, so the board is {side}x{side}"
            ))
        } else {
            None
        };
        Ok(Self { side, correction })
    }
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "normal", "hard"]).map(|name| match name.as_str() {
        "easy" => Difficulty::Easy,
        "normal" => Difficulty::Normal,
        _ => Difficulty::Hard,
    })
}

impl MinesConsole {
    pub(super) fn run(self) -> Result<()> {
        if let Some(path) = &self.board {
            return mines::run(Board::Given(given_layout(path)?));
        }
        if let Some(correction) = &self.size.correction {
            output::warning(correction);
        }
        let setup = Setup::square(self.size.side, self.difficulty);
        let seed = self.seed.unwrap_or_else(random::number);
        mines::run(Board::Dealt {
            setup,
            seed,
            no_guess: self.no_guess,
        })
    }
}

fn given_layout(path: &Path) -> Result<Layout> {
    let BoardFile { name, reading } = BoardFile::open(path)?;
    let start = reading.start();
    let layout = reading.into_layout().context(name)?;
    if let Some(start) = start {
        output::note(&format!(
            "this board starts with: reveal {} {}",
            start.row(),
            start.column()
        ));
    }
    Ok(layout)
}
