//! `boardroom othello starts`.

use std::collections::HashSet;
use std::num::NonZeroU32;

use anyhow::{Context, Result, bail};
use boardroom_games::othello::{Board, Engine, Rules, Start, square_name};
use boardroom_games::record::Move;
use boardroom_games::{Color, Point};
use clap::Args;

use crate::cli::progress;
use crate::cli::values::square;
use crate::sys::random;
use crate::sys::terminal::{end_quietly, print};

/// After so many repeats in a row, the board has hardly any more.
const MOST_REPEATS: u32 = 200;

/// It is large, so that the lists of seeds 1 and 2 are not one list with a line more.
const SEED_STEP: u64 = 1 << 32;

/// Print balanced starts: eight random moves that leave the game even
///
/// Each is a line, as in XOT's lists, and no two lead to the same position.
#[derive(Args)]
#[command(after_help = "Example:\n  boardroom othello starts --count 20 --holes a1,h1,a8,h8")]
pub(in crate::cli) struct Starts {
    /// How many
    #[arg(long, value_name = "N", default_value = "10")]
    count: NonZeroU32,
    /// The board's side
    #[arg(long, value_name = "N", default_value_t = 8)]
    size: u8,
    /// The unplayable squares, such as a1,h1,a8,h8
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', value_parser = square)]
    holes: Vec<Point>,
    /// Makes the list repeatable, with this version of Boardroom
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Starts {
    pub(super) fn run(self) -> Result<()> {
        let board = Board::new(self.size, &self.holes, Start::STANDARD, Rules::default())?;
        let first = board.next_to_move(Color::Black).unwrap_or(Color::Black);
        let mut engine = Engine::default();
        let mut seed = self.seed.unwrap_or_else(random::number);
        let mut reached = HashSet::new();
        let mut repeats = 0;
        let count = self.count.get() as usize;
        let bar = progress::beside_output(count as u64, "starts");
        while reached.len() < count {
            let moves = engine
                .balanced_start(&board, first, seed)
                .context("this board has too little room for a balanced start")?;
            seed = seed.wrapping_add(SEED_STEP);
            if !reached.insert(rows_after(&board, &moves)?) {
                repeats += 1;
                if repeats == MOST_REPEATS {
                    bail!("this board has only about {} such starts", reached.len());
                }
                continue;
            }
            repeats = 0;
            bar.inc(1);
            let squares = moves.into_iter().filter_map(Move::point).map(square_name);
            if let Err(error) = print(&(squares.collect::<String>() + "\n")) {
                return end_quietly(Err(error));
            }
        }
        Ok(())
    }
}

fn rows_after(start: &Board, moves: &[Move]) -> Result<Vec<String>> {
    let mut board = start.clone();
    for play in moves {
        if let Some(point) = play.point() {
            board.make_move(point, play.color())?;
        }
    }
    Ok(board.grid().rows())
}
