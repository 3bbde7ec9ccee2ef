//! A reviewed game of Go, written for people or for scripts.

use boardroom_games::record::Record;
use boardroom_games::{Color, Point, Size, go};
use boardroom_room::ReviewedMove;
use serde_json::json;

use crate::cli::review_text::{graph_row, heading, player};

/// A line for each move. `game` counts from 1.
pub(super) fn to_json(game: usize, size: Size, moves: &[ReviewedMove]) -> String {
    let mut text = String::new();
    for reviewed in moves {
        let object = json!({
            "game": game,
            "number": reviewed.number,
            "color": reviewed.play.color(),
            "move": name(size, reviewed.play.point()),
            "best": name(size, reviewed.best),
            "loss": reviewed.loss,
            "for_black": reviewed.for_black,
            "black_wins": reviewed.black_wins,
            "is_mistake": reviewed.is_mistake,
            "better_line": better_line(size, reviewed),
        });
        text += &format!("{object}\n");
    }
    text
}

pub(super) fn to_text(record: &Record, moves: &[ReviewedMove]) -> String {
    let mut text = heading(record, "Move              Score   Loss");
    for reviewed in moves {
        text += &move_row(record.size(), reviewed);
    }
    text += "\nThe score is KataGo's estimate of the final lead, in points.\n";
    for color in [Color::Black, Color::White] {
        text += &summary(record, moves, color);
    }
    text + "\n"
}

fn move_row(size: Size, reviewed: &ReviewedMove) -> String {
    let number = reviewed.number;
    let side = reviewed.play.color().name();
    let point = name(size, reviewed.play.point());
    let leader = if reviewed.for_black < 0.0 { 'W' } else { 'B' };
    let score = format!("{leader}+{:.1}", reviewed.for_black.abs());
    let loss = if reviewed.loss < 0.5 {
        String::new()
    } else {
        format!("{:.1}", reviewed.loss)
    };
    let mark = if reviewed.is_mistake { '?' } else { ' ' };
    let graph = graph_row(reviewed.for_black);
    format!("{number:>3} {side} {point:<4}{score:>9}{loss:>7}{mark} {graph}\n")
}

/// How a side played, and a line for each of its mistakes, the worst first.
fn summary(record: &Record, moves: &[ReviewedMove], color: Color) -> String {
    let mut own: Vec<&ReviewedMove> = moves
        .iter()
        .filter(|reviewed| reviewed.play.color() == color)
        .collect();
    if own.is_empty() {
        return String::new();
    }
    let mean = own.iter().map(|reviewed| reviewed.loss).sum::<f64>() / own.len() as f64;
    let mut text = format!(
        "\n{} lost {mean:.1} points a move.\n",
        player(record, color)
    );
    own.retain(|reviewed| reviewed.is_mistake);
    own.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let size = record.size();
    for mistake in own {
        let verdict = mistake.describe(|point| go::point_name(size, point));
        text += &format!("Move {}: {verdict}", mistake.number);
        if mistake.better_line.len() > 1 {
            text += &format!(" Better: {}", better_line(size, mistake).join(" "));
        }
        text += "\n";
    }
    text
}

fn better_line(size: Size, reviewed: &ReviewedMove) -> Vec<String> {
    let line = reviewed.better_line.iter();
    line.map(|play| name(size, play.point())).collect()
}

fn name(size: Size, point: Option<Point>) -> String {
    match point {
        Some(point) => go::point_name(size, point),
        None => "pass".to_owned(),
    }
}
