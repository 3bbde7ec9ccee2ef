//! What a diagram says in words, under its board.

use super::Diagram;
use super::figure::{Note, Stone};
use crate::Cell;
use crate::phrase::{Phrase, phrase};

impl Diagram {
    /// The notes and the remarks, for a page that sets them in its own type and language. Outside
    /// the stability promise.
    #[doc(hidden)]
    pub fn notes(&self) -> Vec<Phrase> {
        let notes = self.figure.notes.iter().map(|note| self.note(note));
        notes.chain(self.remarks()).collect()
    }

    fn note(&self, note: &Note) -> Phrase {
        let moves: Vec<_> = note.moves.iter().filter_map(|stone| stone.text()).collect();
        let moves = moves.join(", ");
        let Some(point) = note.point else {
            return phrase!("file-diagram-pass", "{moves} pass", moves = moves);
        };
        let name = self.figure.stone(point).and_then(Stone::text);
        let place = name.unwrap_or_else(|| self.point_name(point));
        phrase!(
            "file-diagram-at",
            "{moves} at {place}",
            moves = moves,
            place = place
        )
    }

    /// The sentences under the notes: what the picture cannot show, and what lies in the lids.
    pub(super) fn remarks(&self) -> Vec<Phrase> {
        let figure = &self.figure;
        let mut remarks = Vec::new();
        if !figure.lifted.is_empty() {
            let mut moves = Vec::new();
            for &(number, point) in &figure.lifted {
                moves.push(format!("{number} ({})", self.point_name(point)));
            }
            remarks.push(phrase!(
                "file-diagram-lifted",
                "Played and taken off again: {moves}",
                moves = moves.join(", ")
            ));
        }
        if figure.unlisted > 0 {
            remarks.push(phrase!(
                "file-diagram-unlisted",
                "Further moves not listed: {count}",
                count = figure.unlisted
            ));
        }
        remarks.extend(self.corrections());
        if let Some([white, black]) = self.lids
            && (white > 0 || black > 0)
        {
            remarks.push(phrase!(
                "file-diagram-lids",
                "In the lids: {black} black, {white} white",
                black = black,
                white = white
            ));
        }
        remarks
    }

    fn corrections(&self) -> Vec<Phrase> {
        let corrections = &self.figure.corrections;
        let list_of = |wanted: Cell| {
            let mut names = Vec::new();
            for &(point, cell) in &corrections.points {
                if cell == wanted {
                    names.push(self.point_name(point));
                }
            }
            (!names.is_empty()).then(|| names.join(", "))
        };
        let mut remarks = Vec::new();
        if corrections.nothing_is_captured {
            remarks.push(phrase!(
                "file-diagram-no-captures",
                "Surrounded stones stay on the board"
            ));
        }
        if let Some(points) = list_of(Cell::Empty) {
            remarks.push(phrase!(
                "file-diagram-ends-empty",
                "Empty at the end: {points}",
                points = points
            ));
        }
        if let Some(points) = list_of(Cell::Black) {
            remarks.push(phrase!(
                "file-diagram-ends-black",
                "Black at the end: {points}",
                points = points
            ));
        }
        if let Some(points) = list_of(Cell::White) {
            remarks.push(phrase!(
                "file-diagram-ends-white",
                "White at the end: {points}",
                points = points
            ));
        }
        remarks
    }

    /// What follows a note's moves in a picture: some words, and the stone that they point to if it
    /// has a name.
    pub(super) fn target(&self, note: &Note) -> (String, Option<Stone>) {
        let Some(point) = note.point else {
            return ("pass".to_owned(), None);
        };
        match self.figure.stone(point) {
            Some(stone) if stone.name.is_some() => ("at".to_owned(), Some(stone)),
            _ => (format!("at {}", self.point_name(point)), None),
        }
    }

    /// The line under the board that says which moves are shown.
    pub(super) fn range(&self, dash: char) -> String {
        let range = match (self.first, self.last) {
            (None, 0) if self.is_rearranged => "Position".to_owned(),
            (None, 0) => "Starting position".to_owned(),
            (None, last) => format!("After move {last}"),
            (Some(first), last) if first == last => format!("Move {last}"),
            (Some(first), last) => format!("Moves {first}{dash}{last}"),
        };
        if self.is_renumbered {
            return range + ", numbered from 1";
        }
        range
    }
}
