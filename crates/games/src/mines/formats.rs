//! The files and links in which players exchange boards, positions and replays.

mod avf;
mod bitmap;
mod bytes;
mod checked;
mod choice;
mod evf;
mod game_id;
mod grid;
mod link;
mod mbf;
mod mine;
mod mvf;
mod rawvf;
mod recording;
mod rmv;
mod text;

pub(crate) use choice::{is_binary_replay, is_board_text, is_of_minesweeper};
pub use choice::{is_meant_as_board, looks_like_board, read, read_named};

use self::text::Lines;
use super::replay::Replay;
use super::{Layout, Position, Setup};
use crate::Point;
use crate::phrase::{Phrase, phrase};

/// What a file holds: a layout, a position, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    setup: Setup,
    layout: Option<Layout>,
    start: Option<Point>,
    position: Option<Position>,
    flags: Vec<Point>,
    replay: Option<Replay>,
    warnings: Vec<Phrase>,
    /// The warnings in English, because [`Reading::warnings`] lends them as strings.
    english_warnings: Vec<String>,
}

/// Why a file is not a board. It is displayed as the place, where there is one, and the cause; the
/// caller knows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(Phrase);

impl ReadError {
    /// The message as an id with arguments. Outside the stability promise.
    #[doc(hidden)]
    pub fn phrase(&self) -> Phrase {
        self.0.clone()
    }
}

impl Reading {
    /// The size and the number of mines.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The mines, if the file gives them all.
    pub const fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The mines, or an error to show if the file holds only a position.
    pub fn into_layout(self) -> Result<Layout, ReadError> {
        self.layout.ok_or_else(|| {
            ReadError(phrase!(
                "file-mines-no-layout",
                "it is a position that does not show where all its mines are"
            ))
        })
    }

    /// The safe cell that the game starts on, if the file names one.
    pub const fn start(&self) -> Option<Point> {
        self.start
    }

    /// What the player sees, if the file says.
    pub const fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// The cells that the [position](Self::position) marks as mines, rightly or wrongly.
    pub fn flags(&self) -> &[Point] {
        &self.flags
    }

    /// The game that was played on the [layout](Self::layout), if the file is a replay. Outside the
    /// stability promise.
    #[doc(hidden)]
    pub const fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// What is doubtful in the file, and how it was read.
    pub fn warnings(&self) -> &[String] {
        &self.english_warnings
    }

    /// The warnings as ids with arguments. Outside the stability promise.
    #[doc(hidden)]
    pub fn warning_phrases(&self) -> &[Phrase] {
        &self.warnings
    }

    /// A reading with nothing in it yet but the size and the number of mines.
    const fn new(setup: Setup) -> Self {
        Self {
            setup,
            layout: None,
            start: None,
            position: None,
            flags: Vec::new(),
            replay: None,
            warnings: Vec::new(),
            english_warnings: Vec::new(),
        }
    }

    fn of_layout(layout: Layout) -> Self {
        let mut reading = Self::new(layout.setup());
        reading.layout = Some(layout);
        reading
    }

    fn warn(&mut self, warning: Phrase) {
        self.english_warnings.push(warning.to_string());
        self.warnings.push(warning);
    }

    /// Warns if any line is left after the board.
    fn warn_of_rest(&mut self, mut lines: Lines) {
        if let Some(line) = lines.next() {
            self.warn(line.problem(phrase!(
                "file-mines-extra-lines",
                "everything after the first board is ignored"
            )));
        }
    }
}

/// Reads a format that has a whole board on one line.
fn read_first_line(
    mut lines: Lines,
    read: fn(&str) -> Result<Reading, Phrase>,
) -> Result<Reading, Phrase> {
    let line = lines.next().unwrap_or_default();
    let mut reading = read(line.text).map_err(|cause| line.problem(cause))?;
    reading.warn_of_rest(lines);
    Ok(reading)
}
