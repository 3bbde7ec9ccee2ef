//! `boardroom mines review`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use boardroom_games::Point;
use boardroom_games::mines::replay::Replay;
use boardroom_games::mines::review::{Choice, Review};
use boardroom_games::mines::{Game, Hint, Layout, Outcome, Tile};
use boardroom_room::message::mines_review::{self, seconds};
use clap::Args;
use serde_json::{Map, Value, json};

use crate::cli::board_file::BoardFile;
use crate::cli::output::FactTable;
use crate::sys::terminal::{end_quietly, print};

const LEGEND: &str =
    "! clicked next   [1] a number of the proof   o safe   * a mine   ? covered   F flagged";

/// Go through a replay: each guess with its odds, what was safe instead, and where the time went
///
/// FILE is a replay in AVF, EVF, MVF, RMV or RAWVF. Rows and columns count from 0. To watch it, open
/// it in the page or with `boardroom play FILE`.
#[derive(Args)]
#[command(after_help = "Example:\n  boardroom mines review expert.avf")]
pub(in crate::cli) struct ReviewReplay {
    /// The replay; - is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl ReviewReplay {
    pub(super) fn run(self) -> Result<()> {
        let BoardFile { name, reading } = BoardFile::open(&self.file)?;
        let (Some(layout), Some(replay)) = (reading.layout(), reading.replay()) else {
            bail!("{name}: it holds a board or a position, and no game. Give a replay instead");
        };
        let review = Review::new(&replay.game_after(layout, 0), &replay.clicks);
        let text = if self.json {
            to_json(layout, replay, &review).to_string() + "\n"
        } else {
            to_text(layout, replay, &review)
        };
        end_quietly(print(&text))
    }
}

/// A simple way to a safe cell near this one, if any is safe.
fn proof_in(game: &Game, near: Point) -> Option<Hint> {
    let flags: Vec<Point> = game.flags().collect();
    let hint = game.position().hint_near(near, &flags).ok()?;
    (!hint.safe().is_empty()).then_some(hint)
}

fn to_json(layout: &Layout, replay: &Replay, review: &Review) -> Value {
    let in_seconds = |milliseconds: u64| milliseconds as f64 / 1000.0;
    let mut guesses = Vec::new();
    for guess in &review.guesses {
        let (safe_cells, lowest_percent) = match guess.choice {
            Choice::SafeCells(count) => (count, 0),
            Choice::Safer(_, percent) => (0, percent),
            Choice::NoBetter => (0, guess.percent),
        };
        let proof = proof_in(&replay.game_after(layout, guess.click), guess.cell);
        guesses.push(json!({
            "click": guess.click + 1,
            "seconds": in_seconds(replay.clicks[guess.click].time),
            "cell": guess.cell,
            "percent": guess.percent,
            "lost": guess.is_fatal,
            "safe_cells": safe_cells,
            "lowest_percent": lowest_percent,
            "proof": proof.map(|hint| {
                json!({ "text": hint.to_string(), "clues": hint.clues(), "safe": hint.safe() })
            }),
        }));
    }
    let mut pauses = Vec::new();
    for pause in &review.pauses {
        pauses.push(json!({ "click": pause.click + 1, "seconds": in_seconds(pause.time) }));
    }
    let mut shares = Map::new();
    for (id, _, share) in mines_review::shares(review) {
        let figures = json!({ "clicks": share.clicks, "seconds": in_seconds(share.time) });
        shares.insert(id.into(), figures);
    }
    json!({
        "seconds": in_seconds(replay.time),
        "clicks": replay.clicks.len(),
        "bbbv": layout.bbbv(),
        "guesses": guesses,
        "judged_clicks": review.judged_until.unwrap_or(replay.clicks.len()),
        "pauses": pauses,
        "shares": shares,
        "unused_flags": review.unused_flags,
    })
}

fn to_text(layout: &Layout, replay: &Replay, review: &Review) -> String {
    let ending = match replay.outcome {
        Some(Outcome::Won) => "Won",
        Some(Outcome::Lost) => "Lost",
        None => "Unfinished",
    };
    let mut facts = FactTable::default();
    facts.add_if_known(
        "Player",
        Some(&replay.player).filter(|name| !name.is_empty()),
    );
    let setup = layout.setup();
    facts.add(
        "Board",
        format!(
            "{}, mines {}, 3BV {}",
            setup.size(),
            setup.mines(),
            layout.bbbv()
        ),
    );
    facts.add(
        "Outcome",
        format!("{ending} after {}", seconds(replay.time)),
    );
    facts.add("Clicks", replay.clicks.len());
    let mut text = facts.into_text() + "\n";
    for sentence in mines_review::summary(review) {
        text += &format!("{sentence}\n");
    }
    text += &format!("\n{:12} {:>6} {:>10}\n", "", "Clicks", "Time");
    for (_, label, share) in mines_review::shares(review) {
        let time = seconds(share.time).to_string();
        text += &format!("{:12} {:>6} {time:>10}\n", label.to_string(), share.clicks);
    }
    let mut has_pictures = false;
    for (place, words) in mines_review::items(review) {
        let click = &replay.clicks[place];
        let cell = review
            .guess_at(place)
            .map_or(click.point, |guess| guess.cell);
        text += &format!(
            "\nClick {} at {}, {}\n  {words}\n",
            place + 1,
            seconds(click.time),
            cell_name(click.point)
        );
        let before = replay.game_after(layout, place);
        if let Some(hint) = proof_in(&before, cell) {
            text += &format!("  {hint}\n{}", picture(&before, &hint, cell));
            has_pictures = true;
        }
    }
    if has_pictures {
        text += &format!("\n{LEGEND}\n");
    }
    text
}

/// The part of the board that a hint speaks of, the cell that was opened, and those around them.
fn picture(game: &Game, hint: &Hint, opened: Point) -> String {
    let size = game.setup().size();
    let marked = [hint.clues(), hint.safe(), hint.mines(), &[opened]].concat();
    let lines = |line_of: fn(Point) -> u8, count: u8| {
        let lines = marked.iter().copied().map(line_of);
        let first = lines.clone().min().unwrap_or(0).saturating_sub(1);
        first..=lines.max().unwrap_or(0).saturating_add(1).min(count - 1)
    };
    let columns = lines(Point::column, size.width());
    let mut text = " ".repeat(6);
    for column in columns.clone() {
        text += &format!("{column:>3} ");
    }
    for row in lines(Point::row, size.height()) {
        text.truncate(text.trim_end().len());
        text += &format!("\n{row:>6}");
        for cell in columns.clone().map(|column| Point::new(column, row)) {
            text += &match game.tile(cell).map_or('?', Tile::symbol) {
                _ if cell == opened => "  ! ".to_owned(),
                _ if hint.safe().contains(&cell) => "  o ".to_owned(),
                _ if hint.mines().contains(&cell) => "  * ".to_owned(),
                symbol if hint.clues().contains(&cell) => format!(" [{symbol}]"),
                '0' => "  . ".to_owned(),
                symbol => format!("  {symbol} "),
            };
        }
    }
    format!("{}\n", text.trim_end())
}

fn cell_name(cell: Point) -> String {
    format!("row {}, column {}", cell.row(), cell.column())
}
