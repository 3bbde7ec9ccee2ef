//! What `record show` says of a game.

use std::path::Path;

use anyhow::Result;
use boardroom_games::Color;
use boardroom_games::record::{Diagram, DiagramOptions, Framing, GameKind, Record};
use serde::Serialize;

use super::othello_summary::OthelloSummary;
use crate::cli::games_file::{FoundMove, GamesFile};
use crate::cli::output::{self, FactTable};

/// One game, with the fields of `--json`. Scripts rely on their names.
#[derive(Serialize)]
struct Summary {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    number: usize,
    game: GameKind,
    width: u8,
    height: u8,
    moves: usize,
    #[serde(rename = "move")]
    shown: usize,
    rows: Vec<String>,
    black: Option<String>,
    white: Option<String>,
    black_rank: Option<String>,
    white_rank: Option<String>,
    komi: Option<f64>,
    handicap: Option<u32>,
    result: Option<String>,
    date: Option<String>,
    event: Option<String>,
    rules: Option<String>,
    nodes: usize,
    comment: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    annotations: Vec<String>,
    #[serde(flatten)]
    othello: Option<OthelloSummary>,
}

/// `game` is an index in the file, and `shown` the move whose position is printed.
pub(super) fn to_json(
    file: &GamesFile,
    game: usize,
    shown: &FoundMove,
    path: &Path,
) -> Result<String> {
    let record = file.record(game);
    let facts = record.facts();
    output::json_line(&Summary {
        file: path.to_string_lossy().into_owned(),
        path: file.path_in_zip(game).map(str::to_owned),
        number: game + 1,
        game: record.kind(),
        width: record.size().width(),
        height: record.size().height(),
        moves: facts.moves(),
        shown: shown.number,
        rows: record.position(shown.node).rows(),
        black: facts.player(Color::Black),
        white: facts.player(Color::White),
        black_rank: facts.rank(Color::Black),
        white_rank: facts.rank(Color::White),
        komi: facts.komi(),
        handicap: facts.handicap(),
        result: facts.result(),
        date: facts.date(),
        event: facts.event(),
        rules: facts.rules(),
        nodes: record.node_count(),
        comment: record.properties(shown.node).comment(),
        annotations: annotations(record, shown.node),
        othello: OthelloSummary::at(record, shown.node),
    })
}

/// `game` is an index in the file, and `shown` the move whose position is printed.
pub(super) fn to_text(file: &GamesFile, game: usize, shown: &FoundMove) -> String {
    let record = file.record(game);
    let facts = record.facts();
    let mut table = FactTable::default();
    table.add("File", file.place(game));
    table.add(
        "Game",
        format!(
            "{}, {}x{}",
            record.kind(),
            record.size().width(),
            record.size().height()
        ),
    );
    table.add_if_known("Event", facts.event());
    table.add_if_known("Date", facts.date());
    table.add_if_known("Rules", facts.rules());
    table.add_if_known("Handicap", facts.handicap().filter(|&stones| stones > 0));
    table.add_if_known("Komi", facts.komi());
    table.add("Moves", facts.moves());
    table.add_if_known("Result", facts.result());
    if let Some(othello) = OthelloSummary::at(record, shown.node) {
        othello.add_facts(&mut table);
    }

    let options = DiagramOptions::default().framing(Framing::Whole);
    let diagram = Diagram::new(record, options.line_to(shown.node));
    let mut text = format!("{}\n{}", table.into_text(), diagram.to_text());
    let annotations = annotations(record, shown.node);
    if !annotations.is_empty() {
        text += &format!("\n{}\n", annotations.join(", "));
    }
    if let Some(comment) = record.properties(shown.node).comment() {
        text.push('\n');
        for line in comment.trim_end().lines() {
            text += &output::safe_line(line);
            text.push('\n');
        }
    }
    text
}

fn annotations(record: &Record, node: usize) -> Vec<String> {
    let annotations = record.properties(node).annotations();
    annotations.iter().map(ToString::to_string).collect()
}
