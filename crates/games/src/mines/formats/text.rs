//! What the text formats share: decoding, numbered lines and numbers.

use std::borrow::Cow;

use super::checked;
use crate::Size;
use crate::phrase::{Phrase, phrase};

/// Boards are ASCII, but editors add byte order marks, and names in a replay can be in any
/// encoding.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    text
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line<'a> {
    /// Counted from 1, blank lines included.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

impl Line<'_> {
    /// A problem with this line's number before it.
    pub(super) fn problem(self, cause: Phrase) -> Phrase {
        phrase!(
            "file-at-line",
            "line {line}: {cause}",
            line = self.number,
            cause = cause
        )
    }
}

/// The lines that are not blank, trimmed. LF, CRLF and CR all end a line.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    pub(super) const fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            number: 0,
        }
    }

    /// The next line, which is this row of a board.
    pub(super) fn row_of_any_length(&mut self, row: u8, size: Size) -> Result<Line<'a>, Phrase> {
        self.next().ok_or_else(|| {
            phrase!(
                "file-mines-missing-rows",
                "the file ends after {count} of the {height} rows",
                count = row,
                height = size.height(),
            )
        })
    }

    /// The next line, which is this row of a board and has a character for each cell.
    pub(super) fn row(&mut self, row: u8, size: Size) -> Result<Line<'a>, Phrase> {
        let line = self.row_of_any_length(row, size)?;
        let count = line.text.chars().count();
        if count != usize::from(size.width()) {
            return Err(line.problem(phrase!(
                "file-mines-row-length",
                "the row has {count} cells, not {width}",
                count = count,
                width = size.width(),
            )));
        }
        Ok(line)
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.rest.is_empty() {
            let (line, rest) = self
                .rest
                .split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
            self.rest = rest
                .strip_prefix("\r\n")
                .or(rest.get(1..))
                .unwrap_or_default();
            self.number += 1;
            // DOS ends a file with Ctrl-Z, and chat programs add invisible spaces.
            let line = line.trim_matches(|c: char| {
                c.is_whitespace() || matches!(c, '\x1A' | '\u{200B}' | '\u{FEFF}')
            });
            if !line.is_empty() {
                return Some(Line {
                    number: self.number,
                    text: line,
                });
            }
        }
        None
    }
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// What a number in a file stands for.
#[derive(Clone, Copy)]
pub(super) enum Field {
    Width,
    Height,
    MineCount,
    SquareSize,
    StartColumn,
    StartRow,
}

impl Field {
    /// The argument of a message, by which a translation chooses its words.
    const fn key(self) -> &'static str {
        match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::MineCount => "mines",
            Self::SquareSize => "square",
            Self::StartColumn => "column",
            Self::StartRow => "row",
        }
    }

    const fn english(self) -> &'static str {
        match self {
            Self::Width => "the width",
            Self::Height => "the height",
            Self::MineCount => "the mine count",
            Self::SquareSize => "the size of a square",
            Self::StartColumn => "the start's column",
            Self::StartRow => "the start's row",
        }
    }
}

pub(super) fn number(text: &str, field: Field) -> Result<u32, Phrase> {
    if let Ok(number) = text.parse() {
        return Ok(number);
    }
    let name = field.english();
    let start: String = text.chars().take(24).collect();
    let quoted = format!("{start:?}");
    if is_number(text) {
        Err(phrase!(
            "file-mines-number-too-large",
            "{name} is too large: {text}",
            field = field.key(),
            text = quoted
        ))
    } else {
        Err(phrase!(
            "file-mines-no-number",
            "{name} is not a whole number: {text}",
            field = field.key(),
            text = quoted
        ))
    }
}

pub(super) fn size(width: &str, height: &str) -> Result<Size, Phrase> {
    let width = number(width, Field::Width)?;
    let height = number(height, Field::Height)?;
    checked::size(width, height)
}
