//! `boardroom othello review`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use boardroom_games::Color;
use boardroom_games::othello::{ReviewedMove, square_name};
use boardroom_games::record::Record;
use clap::Args;
use serde_json::json;

use super::Threads;
use crate::cli::progress;
use crate::sys::files;
use crate::sys::terminal::{end_quietly, print, printable};

/// The graph has so many characters to each side, and one for every so many discs.
const GRAPH_REACH: usize = 16;
const DISCS_A_CHARACTER: f64 = 2.0;

/// Find where a game was lost: each move's loss in discs, a graph, and the worst mistakes with a better line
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
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: u8,
    /// Print one JSON object a move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Review {
    pub(super) fn run(self) -> Result<()> {
        let (source, mut engine) = (super::open(&self.file, self.game)?, self.threads.engine());
        let is_input = |output: &PathBuf| {
            output.canonicalize().is_ok_and(|it| self.file.canonicalize().is_ok_and(|file| file == it))
        };
        ensure!(!self.output.as_ref().is_some_and(is_input), "{}: choose another name for the output", source.name);
        let moves: usize = source.chosen.clone().map(|game| source.record(game).facts().moves()).sum();
        ensure!(moves > 0, "{}: it has no moves to review", source.name);
        let (bar, mut sgf, mut output) = (progress::bar(moves as u64, "moves"), String::new(), Ok(()));
        for game in source.chosen.clone() {
            let mut record = source.record(game).clone();
            let review =
                engine.review(&record, self.depth, &mut || bar.inc(1), &|| false).context("the review was stopped")?;
            let text = if self.json { objects(game, review.moves()) } else { report(&record, review.moves()) };
            output = output.and_then(|()| bar.suspend(|| print(&text)));
            review.annotate(&mut record);
            sgf += &record.to_sgf();
        }
        if let Some(path) = &self.output {
            files::write_atomically(path, sgf.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        end_quietly(output)
    }
}

fn objects(game: usize, moves: &[ReviewedMove]) -> String {
    let object = |(index, it): (usize, &ReviewedMove)| {
        let [played, best] = [it.played(), it.best()].map(|value| value.point().map(square_name));
        let object = json!({
            "game": game + 1, "number": index + 1, "color": it.color(), "move": played, "best": best, "loss": it.loss(),
            "for_black": it.for_black(), "exact": it.played().is_exact(), "better_line": line(it),
        });
        format!("{object}\n")
    };
    moves.iter().enumerate().map(object).collect()
}

fn line(reviewed: &ReviewedMove) -> Vec<String> {
    reviewed.better_line().iter().filter_map(|play| play.point()).map(square_name).collect()
}

fn report(record: &Record, moves: &[ReviewedMove]) -> String {
    let name = |color: Color| {
        printable(&record.facts().player(color).map_or(color.name().into(), |it| format!("{it} ({})", color.name())))
    };
    let mut text = format!("{} against {}\n\n", name(Color::Black), name(Color::White));
    text += &format!("Move          Value  Loss  {:>GRAPH_REACH$}|Black leads\n", "White leads");
    for (number, it) in (1..).zip(moves) {
        let bar = "#".repeat(((it.for_black().abs() / DISCS_A_CHARACTER).round() as usize).min(GRAPH_REACH));
        let (left, right) = if it.for_black() < 0.0 { (bar.as_str(), "") } else { ("", bar.as_str()) };
        let loss = if it.loss() < 0.5 { String::new() } else { it.loss().round().to_string() };
        let (square, value) = (it.played().point().map(square_name).unwrap_or_default(), it.played().to_string());
        let mark = if it.is_mistake() { '?' } else { ' ' };
        text += &format!(
            "{number:>3} {} {square:<3}{value:>6}{loss:>6}{mark} {left:>GRAPH_REACH$}|{right}\n",
            it.color().name()
        );
    }
    text += "\nA value is the mover's final lead in discs. One with ~ is an estimate.\n";
    for color in [Color::Black, Color::White] {
        let lost = moves.iter().filter(|it| it.color() == color).fold(0.0, |sum, it| sum + it.loss());
        text += &format!("{} gave away {lost:.0} discs.\n", name(color));
    }
    let mut mistakes = Vec::from_iter((1..).zip(moves).filter(|(_, it)| it.is_mistake()));
    mistakes.sort_by(|(_, a), (_, b)| b.loss().total_cmp(&a.loss()));
    for (number, it) in mistakes {
        text += &format!("Move {number}, {}: {it} Better: {}\n", it.color().name(), line(it).join(" "));
    }
    text + "\n"
}
