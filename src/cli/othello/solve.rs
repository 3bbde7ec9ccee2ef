//! `boardroom othello solve`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use boardroom_games::othello::square_name;
use boardroom_games::{Cell, Color};
use clap::Args;
use serde_json::json;

use super::Threads;
use crate::cli::progress;
use crate::cli::record::printable;
use crate::sys::terminal::{end_quietly, print};

/// Past this, a position takes from minutes to for ever.
const MANY_EMPTIES: usize = 30;

/// Find the exact score and a best move at the end of each game or position in a file
///
/// The score is for the side to move, with the empty squares going to the winner.
#[derive(Args)]
#[command(after_help = "Example:\n  boardroom othello solve positions.obf --threads 2")]
pub(in crate::cli) struct Solve {
    /// Board strings, OBF or any other record of Othello; - is standard input
    file: PathBuf,
    /// Print one JSON object a position
    #[arg(long)]
    json: bool,
    /// Take only this position or game, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    pub(super) fn run(self) -> Result<()> {
        let (source, mut engine) = (super::open(&self.file, self.game)?, self.threads.engine());
        for index in progress::beside_output(source.chosen.len() as u64, "positions").wrap_iter(source.chosen.clone()) {
            let (record, number) = (source.record(index), index + 1);
            let board = record.othello_board(record.last_node()).context("the record has no board of Othello")?;
            let color = record.othello_due(record.last_node());
            let empties = board.grid().iter().filter(|&(_, cell)| cell == Cell::Empty).count();
            if empties > MANY_EMPTIES {
                let warning =
                    format!("position {number} has {empties} empty squares, and may never be solved. Ctrl-C stops");
                printable::report("warning", &warning);
            }
            let (began, before) = (Instant::now(), engine.nodes());
            let best = engine.solve(&board, color, &|| false).context("the search was stopped")?;
            let (seconds, nodes, score) = (began.elapsed().as_secs_f64(), engine.nodes() - before, best.discs() as i32);
            let name = best.point().map(square_name).or(board.has_valid_move(color.opponent()).then(|| "pass".into()));
            let line = if self.json {
                let object = json!({
                    "number": number, "color": color, "empties": empties, "score": score, "move": name,
                    "point": best.point(), "nodes": nodes, "seconds": seconds,
                });
                object.to_string()
            } else {
                let (side, name) = (Color::name(color), name.as_deref().unwrap_or("no move"));
                format!("{number:>3}. {side} {name:<4} {score:>+3}   {empties} empties, {nodes} nodes, {seconds:.3} s")
            };
            if let closed @ Err(_) = print(&(line + "\n")) {
                return end_quietly(closed);
            }
        }
        Ok(())
    }
}
