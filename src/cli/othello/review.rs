//! `boardroom othello review`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;

use super::review_report;
use super::threads::Threads;
use crate::cli::games_file::GamesFile;
use crate::cli::input::is_same_file;
use crate::cli::progress;
use crate::sys::files;
use crate::sys::terminal::{end_quietly, print};

/// Find where a game was lost: each move's loss in discs, a graph, and the worst mistakes with a
/// better line
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    boardroom othello review game.sgf\n  \
    boardroom othello review WTH_2021.wtb --game 7 --output reviewed.sgf")]
pub(in crate::cli) struct Review {
    /// Any record of Othello; - is standard input
    file: PathBuf,
    /// Write the game as SGF, with a comment on each move and the better lines as variations
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// How many moves to look ahead. From N + 8 empty squares on, the search is exact
    #[arg(
        long,
        value_name = "N",
        default_value_t = 12,
        value_parser = clap::value_parser!(u8).range(1..=60)
    )]
    depth: u8,
    /// Print one JSON object a move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Review {
    pub(super) fn run(self) -> Result<()> {
        let file = GamesFile::open_othello(&self.file, self.game)?;
        if self
            .output
            .as_ref()
            .is_some_and(|output| is_same_file(output, &self.file))
        {
            bail!("{}: choose another name for the output", file.name);
        }
        let moves: usize = file
            .chosen
            .clone()
            .map(|game| file.record(game).facts().moves())
            .sum();
        if moves == 0 {
            bail!("{}: it has no moves to review", file.name);
        }

        let mut engine = self.threads.engine();
        let bar = progress::bar(moves as u64, "moves");
        let mut sgf = String::new();
        // If printing fails, the review still goes on, for the sake of the file to be written.
        let mut printed = Ok(());
        for game in file.chosen.clone() {
            let mut record = file.record(game).clone();
            let review = engine
                .review(&record, self.depth, &mut || bar.inc(1), &|| false)
                .context("the review was stopped")?;
            let text = if self.json {
                review_report::to_json(game + 1, review.moves())
            } else {
                review_report::to_text(&record, review.moves())
            };
            if printed.is_ok() {
                printed = bar.suspend(|| print(&text));
            }
            review.annotate(&mut record);
            sgf += &record.to_sgf();
        }
        if let Some(path) = &self.output {
            files::write_atomically(path, sgf.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        end_quietly(printed)
    }
}
