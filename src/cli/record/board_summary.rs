//! What `record show` says of a Minesweeper board.

use std::path::Path;

use anyhow::Result;
use boardroom_games::Point;
use boardroom_games::mines::replay::Replay;
use boardroom_games::mines::{Layout, Outcome, Reading};
use serde::Serialize;

use crate::cli::board_file::BoardFile;
use crate::cli::output::{self, FactTable};

/// The fields of `--json`. Scripts rely on their names, and on those that every record has.
#[derive(Serialize)]
struct Summary {
    file: String,
    number: usize,
    game: &'static str,
    width: u8,
    height: u8,
    moves: usize,
    rows: Vec<String>,
    // These four are always null.
    black: (),
    white: (),
    komi: (),
    result: (),
    mines: u32,
    bbbv: Option<u32>,
    openings: Option<u32>,
    layout: Option<Vec<String>>,
    start: Option<Point>,
    #[serde(flatten)]
    replay: Option<ReplaySummary>,
}

#[derive(Serialize)]
struct ReplaySummary {
    seconds: f64,
    player: Option<String>,
    clicks: usize,
    outcome: &'static str,
}

impl ReplaySummary {
    fn of(replay: &Replay) -> Self {
        Self {
            seconds: replay.time as f64 / 1000.0,
            player: Some(replay.player.clone()).filter(|name| !name.is_empty()),
            clicks: replay.clicks.len(),
            outcome: match replay.outcome {
                Some(Outcome::Won) => "won",
                Some(Outcome::Lost) => "lost",
                None => "unfinished",
            },
        }
    }
}

pub(super) fn to_json(reading: &Reading, path: &Path) -> Result<String> {
    let setup = reading.setup();
    let layout = reading.layout();
    output::json_line(&Summary {
        file: path.to_string_lossy().into_owned(),
        number: 1,
        game: "mines",
        width: setup.size().width(),
        height: setup.size().height(),
        moves: 0,
        rows: visible_rows(reading),
        black: (),
        white: (),
        komi: (),
        result: (),
        mines: setup.mines(),
        bbbv: layout.map(Layout::bbbv),
        openings: layout.map(Layout::openings),
        layout: layout.map(Layout::rows),
        start: reading.start(),
        replay: reading.replay().map(ReplaySummary::of),
    })
}

pub(super) fn to_text(file: &BoardFile) -> String {
    let reading = &file.reading;
    let mut facts = FactTable::default();
    facts.add("File", &file.name);
    facts.add("Game", format!("Minesweeper, {}", reading.setup().size()));
    facts.add("Mines", reading.setup().mines());
    if let Some(layout) = reading.layout() {
        facts.add("3BV", layout.bbbv());
        facts.add("Openings", layout.openings());
    }
    if let Some(start) = reading.start() {
        facts.add(
            "Start",
            format!("row {}, column {}", start.row(), start.column()),
        );
    }
    if let Some(replay) = reading.replay().map(ReplaySummary::of) {
        facts.add_if_known("Player", replay.player);
        facts.add("Outcome", replay.outcome);
        facts.add("Seconds", replay.seconds);
        facts.add("Clicks", replay.clicks);
    }
    let rows = match reading.layout() {
        Some(layout) => layout.rows(),
        None => visible_rows(reading),
    };
    let mut text = facts.into_text() + "\n";
    for row in rows {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        text += &cells.join(" ");
        text.push('\n');
    }
    text
}

/// What a player would see. Every cell is hidden in a file that holds only a layout.
fn visible_rows(reading: &Reading) -> Vec<String> {
    let size = reading.setup().size();
    let mut rows = match reading.position() {
        Some(position) => position.rows(),
        None => vec!["?".repeat(size.width().into()); size.height().into()],
    };
    for flag in reading.flags() {
        let column = usize::from(flag.column());
        rows[usize::from(flag.row())].replace_range(column..=column, "F");
    }
    rows
}
