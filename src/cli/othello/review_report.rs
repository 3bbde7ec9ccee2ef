//! A reviewed game, written for people or for scripts.

use boardroom_games::Color;
use boardroom_games::othello::{ReviewedMove, square_name};
use boardroom_games::record::Record;
use serde_json::json;

use crate::cli::review_text::{graph_row, heading, player};

/// A line for each move. `game` counts from 1.
pub(super) fn to_json(game: usize, moves: &[ReviewedMove]) -> String {
    let mut text = String::new();
    for (number, reviewed) in (1..).zip(moves) {
        let object = json!({
            "game": game,
            "number": number,
            "color": reviewed.color(),
            "move": reviewed.played().point().map(square_name),
            "best": reviewed.best().point().map(square_name),
            "loss": reviewed.loss(),
            "for_black": reviewed.for_black(),
            "exact": reviewed.played().is_exact(),
            "better_line": better_line(reviewed),
        });
        text += &format!("{object}\n");
    }
    text
}

pub(super) fn to_text(record: &Record, moves: &[ReviewedMove]) -> String {
    let mut text = heading(record, "Move          Value  Loss");
    for (number, reviewed) in (1..).zip(moves) {
        text += &move_row(number, reviewed);
    }
    text += "\nA value is the mover's final lead in discs. One with ~ is an estimate.\n";
    for color in [Color::Black, Color::White] {
        text += &format!(
            "{} gave away {:.0} discs.\n",
            player(record, color),
            total_loss(moves, color)
        );
    }
    text + &mistakes(moves) + "\n"
}

fn move_row(number: usize, reviewed: &ReviewedMove) -> String {
    let side = reviewed.color().name();
    let square = reviewed
        .played()
        .point()
        .map(square_name)
        .unwrap_or_default();
    let value = reviewed.played().to_string();
    let loss = if reviewed.loss() < 0.5 {
        String::new()
    } else {
        reviewed.loss().round().to_string()
    };
    let mark = if reviewed.is_mistake() { '?' } else { ' ' };
    let graph = graph_row(reviewed.for_black());
    format!("{number:>3} {side} {square:<3}{value:>6}{loss:>6}{mark} {graph}\n")
}

fn total_loss(moves: &[ReviewedMove], color: Color) -> f64 {
    // Not `sum`, which gives -0 for a side that made no move.
    let mut total = 0.0;
    for reviewed in moves {
        if reviewed.color() == color {
            total += reviewed.loss();
        }
    }
    total
}

/// A line for each mistake, the worst first.
fn mistakes(moves: &[ReviewedMove]) -> String {
    let mut mistakes: Vec<(usize, &ReviewedMove)> = (1..)
        .zip(moves)
        .filter(|(_, reviewed)| reviewed.is_mistake())
        .collect();
    mistakes.sort_by(|(_, a), (_, b)| b.loss().total_cmp(&a.loss()));
    let mut text = String::new();
    for (number, mistake) in mistakes {
        let better = better_line(mistake).join(" ");
        text += &format!(
            "Move {number}, {}: {mistake} Better: {better}\n",
            mistake.color().name()
        );
    }
    text
}

/// The names of its squares, without the passes.
fn better_line(reviewed: &ReviewedMove) -> Vec<String> {
    reviewed
        .better_line()
        .iter()
        .filter_map(|play| play.point())
        .map(square_name)
        .collect()
}
