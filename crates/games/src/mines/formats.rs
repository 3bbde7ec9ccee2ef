//! The files and links in which players exchange boards.

mod bitmap;
mod checked;
mod game_id;
mod link;
mod mbf;
mod mine;
mod rawvf;
mod text;

use self::text::Lines;
use super::{Layout, Position, Setup};
use crate::phrase::{Phrase, phrase};
use crate::{Point, record};

/// Enough to hold the first line of any board: the largest game id has 16,257 digits, of two bytes
/// each in UTF-16.
const HEAD_BYTES: usize = 40 << 10;

/// What a file holds: a layout, a position, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    setup: Setup,
    layout: Option<Layout>,
    start: Option<Point>,
    position: Option<Position>,
    flags: Vec<Point>,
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

/// Reads MBF, a `.mine` position, a game id of Simon Tatham's Mines, a `?b=&m=` link or the board
/// of a RAWVF replay. It tells them apart by their content.
///
/// ```
/// let reading = boardroom_games::mines::read(b"3x2:0,0,u24")?;
/// assert_eq!(reading.into_layout()?.rows(), ["..*", "..*"]);
/// # Ok::<(), boardroom_games::mines::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    if bytes.len() > record::MAX_BYTES {
        return Err(ReadError(phrase!(
            "file-mines-too-large",
            "the file has more than {most} MiB, which is the limit",
            most = record::MAX_BYTES >> 20,
        )));
    }
    let mbf_error = match mbf::read(bytes) {
        Ok(reading) => return Ok(reading),
        Err(error) => error,
    };
    let text = text::decode(bytes);
    if let Some(read) = text_reader(&text) {
        return read(Lines::new(&text)).map_err(ReadError);
    }
    let is_binary = text.contains(|c: char| c.is_control() && !c.is_whitespace());
    if is_binary {
        return Err(ReadError(mbf_error));
    }
    if text.trim().is_empty() {
        return Err(ReadError(record::problem::empty_file()));
    }
    Err(ReadError(phrase!(
        "file-mines-no-board",
        "this is not a Minesweeper board: expected MBF, RAWVF, a .mine file that starts like \
         30x16x99, a game id like 9x9:4,4,m14b5... or a link with ?b=...&m=..."
    )))
}

/// Whether these bytes are for [`read`] and not for [`record::read`]. It is also true of a damaged
/// board in a text format, so that its error is the right one. MBF has no signature, so only a
/// sound one is recognised.
pub fn looks_like_board(bytes: &[u8]) -> bool {
    if mbf::read(bytes).is_ok() {
        return true;
    }
    let head = text::decode(&bytes[..bytes.len().min(HEAD_BYTES)]);
    if text_reader(&head).is_none() {
        return false;
    }
    // The first line of some records is a name or a title, which could be anything.
    read(bytes).is_ok_and(|board| board.warnings.is_empty()) || record::read(bytes).is_err()
}

type Reader = fn(Lines) -> Result<Reading, Phrase>;

/// The reader of the format that a text's first line shows.
fn text_reader(text: &str) -> Option<Reader> {
    let first = Lines::new(text).next()?.text;
    if rawvf::starts(first) {
        Some(rawvf::read)
    } else if mine::starts(first) {
        Some(mine::read)
    } else if game_id::starts(first) {
        Some(game_id::read)
    } else if link::starts(first) {
        Some(link::read)
    } else {
        None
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
