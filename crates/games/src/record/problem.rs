//! What a reader tells the user, and where in the file it applies.

use std::fmt;

/// Why a file cannot be read. It is displayed as the place, where there is one, and the cause; the caller knows
/// the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(super) Box<Problem>);

/// Something doubtful in a file, and how it was read. It is displayed like a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(super) Problem);

impl ReadError {
    pub(super) fn of_file(message: impl Into<String>) -> Self {
        Self(Box::new(Problem::of_file(message.into())))
    }
}

impl Warning {
    /// The index in its collection of the game that this is about, or `None` if it is about the whole file.
    pub const fn game(&self) -> Option<usize> {
        self.0.game
    }

    /// Whether the text may have been decoded wrongly, so that
    /// [`read_encoded`](super::read_encoded) with another encoding could do better.
    pub fn is_about_encoding(&self) -> bool {
        self.0.about_encoding
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    pub(super) game: Option<usize>,
    /// The only game of a file needs no number.
    pub(super) names_game: bool,
    pub(super) place: Option<Place>,
    pub(super) message: String,
    pub(super) about_encoding: bool,
}

impl Problem {
    pub(super) const fn of_file(message: String) -> Self {
        Self { game: None, names_game: false, place: None, message, about_encoding: false }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(game) = self.game.filter(|_| self.names_game) {
            write!(f, "game {}{}", game + 1, if self.place.is_some() { ", " } else { ": " })?;
        }
        if let Some(Place { line, column, .. }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

/// A byte offset in the decoded text, with its line and its column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    offset: usize,
    line: usize,
    column: usize,
}

impl Place {
    pub(super) const START: Self = Self { offset: 0, line: 1, column: 1 };

    /// Moves on to a later offset, so that many places cost one pass over the text.
    pub(super) fn advance(mut self, text: &str, offset: usize) -> Self {
        let bytes = text.as_bytes();
        for (index, &byte) in bytes.iter().enumerate().take(offset).skip(self.offset) {
            if byte == b'\n' || (byte == b'\r' && bytes.get(index + 1) != Some(&b'\n')) {
                (self.line, self.column) = (self.line + 1, 1);
            } else if text.is_char_boundary(index) {
                self.column += 1;
            }
        }
        Self { offset, ..self }
    }
}

/// A piece of the file as a message may show it: short, quoted and without control characters.
pub(super) fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = text.chars().take(SHOWN).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}
