//! The points on one line of a list of moves, among whatever else people write there.

use crate::Point;
use crate::record::lines::{Line, is_blank};

/// A link has one for its scheme, and one for each of its folders and parameters.
const MOST_LABELS: usize = 8;

/// More than any board has.
const MOST_POINTS: usize = 1024;

const PUNCTUATION: &str = ".,;:-–/|()[]*\"'!?+，、；：。（）黑黒白흑백";

/// What PlayOK writes for a turn without a stone: a choice of colour, or waiting for it.
const TURNS: [&str; 3] = ["black", "white", "--"];

/// What else a list may say between its moves. The colours of the stones alternate all the same.
const REMARKS: [&str; 13] = [
    "b", "w", "swap", "wins", "win", "won", "draw", "resign", "resigns", "resigned", "to", "move",
    "play",
];

/// A point as it is written.
#[derive(Clone, Copy)]
pub(super) struct Name<'a> {
    pub(super) at: usize,
    pub(super) text: &'a str,
    /// How many turns its line has before it.
    pub(super) turn: usize,
    /// Both from 1.
    column: u8,
    row: u8,
}

impl<'a> Name<'a> {
    fn at_start_of(text: &'a str, at: usize, turn: usize) -> Option<Self> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
        let text = &text[..=digits];
        Some(Self {
            at,
            text,
            turn,
            column: letter.to_ascii_lowercase() - b'a' + 1,
            row: text[1..].parse().ok()?,
        })
    }

    pub(super) fn is(&self, name: &str) -> bool {
        self.text.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_beyond(&self, side: u8) -> bool {
        self.column.max(self.row) > side
    }

    pub(super) fn on_board(&self, side: u8) -> Option<Point> {
        Some(Point::new(self.column - 1, side.checked_sub(self.row)?))
    }
}

/// The points of a line, up to the first word that is not understood.
#[derive(Default)]
pub(super) struct Words<'a> {
    pub(super) names: Vec<Name<'a>>,
    /// The points, and the turns without one.
    pub(super) turns: usize,
    /// That word's offset.
    pub(super) stray: Option<usize>,
}

impl<'a> Words<'a> {
    /// A label such as `Game 1:` may start the line, or a tag, or a link up to its moves.
    pub(super) fn of(line: Line<'a>) -> Self {
        let whole = Self::from(line, 0);
        let is_label =
            |name: &Name<'_>| line.raw[name.at - line.at + name.text.len()..].starts_with(':');
        if whole.names.first().is_some_and(|name| !is_label(name)) {
            return whole;
        }
        let label_ends = line.raw.match_indices([':', '=', '>', '#', '+', '/']);
        for (end, mark) in label_ends.take(MOST_LABELS) {
            let after_label = Self::from(line, end + 1);
            // One point in a link may be chance.
            let least = if mark == ":" { 1 } else { 2 };
            if after_label.names.len() >= least {
                return after_label;
            }
        }
        whole
    }

    fn from(line: Line<'a>, mut offset: usize) -> Self {
        let mut words = Self::default();
        while let Some(first) = line.raw[offset..].chars().next() {
            let at = line.at + offset;
            let rest = &line.raw[offset..];
            let word = if rest.starts_with("--") {
                "--"
            } else {
                &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()]
            };
            let is_among = |known: &[&str]| known.iter().any(|own| own.eq_ignore_ascii_case(word));
            if words.names.len() < MOST_POINTS
                && let Some(name) = Name::at_start_of(rest, at, words.turns)
            {
                words.names.push(name);
                words.turns += 1;
                offset += name.text.len();
            } else if is_among(&TURNS) {
                words.turns += 1;
                offset += word.len();
            } else if is_among(&REMARKS) {
                offset += word.len();
            } else if first.is_ascii_digit() || is_blank(first) || PUNCTUATION.contains(first) {
                offset += first.len_utf8();
            } else {
                // The rest of a link, or a closing tag, is no slip.
                let is_after_moves = !words.names.is_empty() && "<#&".contains(first);
                words.stray = (!is_after_moves).then_some(at);
                break;
            }
        }
        words
    }
}
