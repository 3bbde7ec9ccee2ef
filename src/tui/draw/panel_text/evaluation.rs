//! What the panel says of KataGo's evaluation.

use boardroom_games::Point;
use boardroom_room::message;
use boardroom_room::wire::{Evaluation, Layout};

use super::writer::Writer;
use crate::tui::draw::text::{HIGHLIGHT, PLAIN};

/// The score, each candidate under the number that it has on the board, and the line of the one at
/// the cursor.
pub(super) fn write(panel: &mut Writer, evaluation: &Evaluation, layout: &Layout, cursor: Point) {
    panel.add_state(&evaluation.text, HIGHLIGHT);
    if evaluation.candidates.is_empty() {
        return;
    }
    let mut candidates = Vec::new();
    for (number, candidate) in (1..).zip(&evaluation.candidates) {
        let name = match candidate.point {
            Some(point) => layout.name_of(point),
            None => panel.text(message!("terminal-candidate-pass")),
        };
        // The no-break spaces keep each candidate on one line.
        candidates.push(format!("{number})\u{A0}{name}\u{A0}{}", candidate.loss));
    }
    let list = message!("terminal-candidates", candidates = candidates.join(", "));
    panel.add_note(&panel.text(list), PLAIN);

    let mut all = evaluation.candidates.iter();
    if let Some(candidate) = all.find(|candidate| candidate.point == Some(cursor))
        && candidate.line.len() > 1
    {
        let replies = candidate.line[1..]
            .iter()
            .map(|&point| layout.name_of(point));
        let line = message!(
            "terminal-candidate-line",
            point = layout.name_of(cursor),
            line = replies.collect::<Vec<_>>().join(" ")
        );
        panel.add_note(&panel.text(line), PLAIN);
    }
}
