//! What a reader tells the user, and where in the file it applies.

use std::fmt;

use crate::phrase::{Phrase, phrase};

/// How the id starts of a problem that saying which game it is would solve.
const WHICH_GAME: &str = "file-which-game-";

/// Why a file cannot be read. It is displayed as the place, where there is one, and the cause; the
/// caller knows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.phrase())]
pub struct ReadError(pub(super) Box<Problem>);

/// Something doubtful in a file, and how it was read. It is displayed like a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(super) Problem);

impl ReadError {
    /// The message as an id with arguments. Outside the stability promise.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        self.0.phrase()
    }

    /// Whether the file was refused for its size or its cost. Outside the stability promise.
    #[doc(hidden)]
    pub fn is_past_limit(&self) -> bool {
        self.0.cause.id.starts_with("file-too-many")
    }

    /// Whether the file may be read once someone says which game it is of. Outside the stability
    /// promise.
    #[doc(hidden)]
    pub fn asks_which_game(&self) -> bool {
        self.0.kind().starts_with(WHICH_GAME)
    }

    pub(super) fn of_file(cause: Phrase) -> Self {
        Self(Box::new(Problem::of_file(cause)))
    }
}

impl Warning {
    /// The index in its collection of the game that this is about, or `None` if it is about the
    /// whole file.
    pub const fn game(&self) -> Option<usize> {
        self.0.game
    }

    /// Whether the text may have been decoded wrongly, so that
    /// [`read_encoded`](super::read_encoded) with another encoding could do better.
    pub fn is_about_encoding(&self) -> bool {
        self.0.kind().starts_with("file-encoding-")
    }

    /// Whether the file may be of another game than it says. Outside the stability promise.
    #[doc(hidden)]
    pub fn asks_which_game(&self) -> bool {
        self.0.kind().starts_with(WHICH_GAME)
    }

    /// The message as an id with arguments. Outside the stability promise.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        self.0.phrase()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.phrase().fmt(f)
    }
}

/// What an error and a warning both consist of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Problem {
    pub(super) game: Option<usize>,
    /// Whether the message gives the game's number. The only game of a file needs none.
    pub(super) names_game: bool,
    pub(super) place: Option<Place>,
    pub(super) cause: Phrase,
    /// The id of the cause, from before the name of a zip's file was put in front of it.
    inner_id: Option<&'static str>,
}

impl Problem {
    pub(super) const fn of_file(cause: Phrase) -> Self {
        Self {
            game: None,
            names_game: false,
            place: None,
            cause,
            inner_id: None,
        }
    }

    /// The same problem, as one of the zip that holds its file.
    pub(super) fn in_file(self, path: &str) -> Self {
        let cause = phrase!(
            "file-in-zip",
            "in {path}: {cause}",
            path = format!("{path:?}"),
            cause = self.phrase()
        );
        Self {
            inner_id: Some(self.kind()),
            ..Self::of_file(cause)
        }
    }

    fn kind(&self) -> &'static str {
        self.inner_id.unwrap_or(self.cause.id)
    }

    /// The cause, after the game's number and the place where those are known.
    fn phrase(&self) -> Phrase {
        let cause = self.cause.clone();
        let game = if self.names_game { self.game } else { None };
        match (game, self.place) {
            (None, None) => cause,
            (None, Some(place)) => at_column(place.line, place.column, cause),
            (Some(game), None) => phrase!(
                "file-in-game",
                "game {game}: {cause}",
                game = game + 1,
                cause = cause
            ),
            (Some(game), Some(place)) => phrase!(
                "file-in-game-at-column",
                "game {game}, line {line}, column {column}: {cause}",
                game = game + 1,
                line = place.line,
                column = place.column,
                cause = cause,
            ),
        }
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
    pub(super) const START: Self = Self {
        offset: 0,
        line: 1,
        column: 1,
    };

    /// Moves on to a later offset, so that many places cost one pass over the text.
    pub(super) fn advance(mut self, text: &str, offset: usize) -> Self {
        let bytes = text.as_bytes();
        for index in self.offset..offset.min(bytes.len()) {
            let is_lone_cr = bytes[index] == b'\r' && bytes.get(index + 1) != Some(&b'\n');
            if bytes[index] == b'\n' || is_lone_cr {
                self.line += 1;
                self.column = 1;
            } else if text.is_char_boundary(index) {
                self.column += 1;
            }
        }
        Self { offset, ..self }
    }
}

/// A problem with its line and column, both from 1.
pub(crate) fn at_column(line: usize, column: usize, cause: Phrase) -> Phrase {
    phrase!(
        "file-at-column",
        "line {line}, column {column}: {cause}",
        line = line,
        column = column,
        cause = cause
    )
}

/// A problem with the number of its move, from 1.
pub(super) fn at_move(number: usize, cause: Phrase) -> Phrase {
    phrase!(
        "file-at-move",
        "move {number}: {cause}",
        number = number,
        cause = cause
    )
}

pub(crate) fn empty_file() -> Phrase {
    phrase!("file-empty", "the file is empty")
}

pub(super) fn cut_short() -> Phrase {
    phrase!(
        "file-cut-short",
        "the file ends in the middle of the game, which is read as far as it is whole"
    )
}

/// An error of the rules that no file is known to cause, and that therefore stays in English.
pub(crate) fn unexpected(error: impl fmt::Display) -> Phrase {
    phrase!("file-unexpected", "{error}", error = error.to_string())
}

/// A piece of the file as a message may show it: short, quoted and without control characters.
pub(super) fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let shown: String = text.chars().take(SHOWN).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{ellipsis}")
}
