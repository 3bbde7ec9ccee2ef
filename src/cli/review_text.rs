//! What the printed reviews of Go and of Othello have in common.

use boardroom_games::Color;
use boardroom_games::record::Record;

use crate::sys::terminal::printable;

/// How many characters the graph has to each side of its axis.
const GRAPH_WIDTH: usize = 16;

/// How many points or discs one character of the graph stands for.
const LEAD_A_CHARACTER: f64 = 2.0;

/// Who played, and the heads of the columns.
pub(super) fn heading(record: &Record, columns: &str) -> String {
    let black = player(record, Color::Black);
    let white = player(record, Color::White);
    format!(
        "{black} against {white}\n\n{columns}  {:>GRAPH_WIDTH$}|Black leads\n",
        "White leads"
    )
}

pub(super) fn player(record: &Record, color: Color) -> String {
    match record.facts().player(color) {
        Some(name) => format!("{} ({})", printable(&name), color.name()),
        None => color.name().to_owned(),
    }
}

/// A bar to the left of the axis when White leads, and to the right when Black does.
pub(super) fn graph_row(for_black: f64) -> String {
    let length = (for_black.abs() / LEAD_A_CHARACTER).round() as usize;
    let bar = "#".repeat(length.min(GRAPH_WIDTH));
    if for_black < 0.0 {
        format!("{bar:>GRAPH_WIDTH$}|")
    } else {
        format!("{:GRAPH_WIDTH$}|{bar}", "")
    }
}
