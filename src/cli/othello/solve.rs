//! `boardroom othello solve`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use boardroom_games::othello::{Engine, square_name};
use boardroom_games::record::Record;
use boardroom_games::{Cell, Color, Point};
use clap::Args;
use serde_json::json;

use super::threads::Threads;
use crate::cli::games_file::GamesFile;
use crate::cli::{output, progress};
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

struct Solution {
    /// Which position of the file it is, from 1.
    number: usize,
    color: Color,
    empties: usize,
    score: i32,
    point: Option<Point>,
    /// The best square or `pass`. A game that is over has neither.
    move_name: Option<String>,
    nodes: u64,
    seconds: f64,
}

impl Solve {
    pub(super) fn run(self) -> Result<()> {
        let file = GamesFile::open_othello(&self.file, self.game)?;
        let mut engine = self.threads.engine();
        let bar = progress::beside_output(file.chosen.len() as u64, "positions");
        for game in bar.wrap_iter(file.chosen.clone()) {
            let solution = solve(&mut engine, file.record(game), game + 1)?;
            let line = if self.json {
                solution.to_json()
            } else {
                solution.to_text()
            };
            if let Err(error) = print(&(line + "\n")) {
                return end_quietly(Err(error));
            }
        }
        Ok(())
    }
}

/// Solves the position at the end of a record.
fn solve(engine: &mut Engine, record: &Record, number: usize) -> Result<Solution> {
    let board = record
        .othello_board(record.last_node())
        .context("the record has no board of Othello")?;
    let color = record.othello_due(record.last_node());
    let empties = board
        .grid()
        .iter()
        .filter(|&(_, cell)| cell == Cell::Empty)
        .count();
    if empties > MANY_EMPTIES {
        output::warning(&format!(
            "position {number} has {empties} empty squares, and may never be solved. Ctrl-C stops"
        ));
    }
    let began = Instant::now();
    let nodes_before = engine.nodes();
    let best = engine
        .solve(&board, color, &|| false)
        .context("the search was stopped")?;
    let seconds = began.elapsed().as_secs_f64();
    let move_name = match best.point() {
        Some(point) => Some(square_name(point)),
        None if board.has_valid_move(color.opponent()) => Some("pass".to_owned()),
        None => None,
    };
    Ok(Solution {
        number,
        color,
        empties,
        score: best.discs() as i32,
        point: best.point(),
        move_name,
        nodes: engine.nodes() - nodes_before,
        seconds,
    })
}

impl Solution {
    fn to_json(&self) -> String {
        let object = json!({
            "number": self.number,
            "color": self.color,
            "empties": self.empties,
            "score": self.score,
            "move": self.move_name,
            "point": self.point,
            "nodes": self.nodes,
            "seconds": self.seconds,
        });
        object.to_string()
    }

    fn to_text(&self) -> String {
        let Self {
            number,
            empties,
            score,
            nodes,
            seconds,
            ..
        } = self;
        let side = self.color.name();
        let name = self.move_name.as_deref().unwrap_or("no move");
        format!(
            "{number:>3}. {side} {name:<4} {score:>+3}   \
             {empties} empties, {nodes} nodes, {seconds:.3} s"
        )
    }
}
