//! Which format a file is in.

use std::borrow::Cow;

use super::recording::{self, Recording, Stop};
use super::text::{self, Lines};
use super::{ReadError, Reading, avf, evf, game_id, grid, link, mbf, mine, mvf, rawvf, rmv};
use crate::phrase::{Phrase, phrase};
use crate::record::{self, unreadable};

/// Enough to hold the first line of any board: the largest game id has 16,257 digits, of two bytes
/// each in UTF-16.
const HEAD_BYTES: usize = 40 << 10;

/// The extensions of the formats that are no binary replay.
const BOARD_EXTENSIONS: [&str; 5] = ["mbf", "abf", "mine", "rawvf", "sgt"];

struct ReplayFormat {
    /// In small letters it is also the extension.
    name: &'static str,
    starts: fn(&[u8]) -> bool,
    read: fn(&[u8], &mut Recording) -> Result<(), Stop>,
}

/// Those with a signature come first.
const REPLAY_FORMATS: [ReplayFormat; 4] = [
    ReplayFormat {
        name: "RMV",
        starts: rmv::starts,
        read: rmv::read,
    },
    ReplayFormat {
        name: "MVF",
        starts: mvf::starts,
        read: mvf::read,
    },
    ReplayFormat {
        name: "AVF",
        starts: avf::starts,
        read: avf::read,
    },
    ReplayFormat {
        name: "EVF",
        starts: evf::starts,
        read: evf::read,
    },
];

#[derive(Clone, Copy)]
enum TextFormat {
    Rawvf,
    Mine,
    GameId,
    Link,
    Grid,
}

/// Reads MBF, a position, a game id of Simon Tatham's Mines, a `?b=&m=` link, or a replay in AVF,
/// EVF, MVF, RMV or RAWVF. It tells them apart by their content.
///
/// ```
/// let reading = boardroom_games::mines::read(b"3x2:0,0,u24")?;
/// assert_eq!(reading.into_layout()?.rows(), ["..*", "..*"]);
/// # Ok::<(), boardroom_games::mines::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_named("", bytes)
}

/// As [`read`]. The file's name only chooses the words of an error. Outside the stability promise.
pub fn read_named(name: &str, bytes: &[u8]) -> Result<Reading, ReadError> {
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
    if let Some(format) = replay_format(bytes) {
        let mut recording = Recording::default();
        let end = (format.read)(bytes, &mut recording);
        return recording.finish(format.name, end).map_err(ReadError);
    }
    let text = text::decode(bytes);
    let lines = Lines::new(&text);
    let read = match text_format(&text) {
        Some(TextFormat::Rawvf) => rawvf::read(lines, bytes),
        Some(TextFormat::Mine) => mine::read(lines),
        Some(TextFormat::GameId) => game_id::read(lines),
        Some(TextFormat::Link) => link::read(lines),
        Some(TextFormat::Grid) => grid::read(lines),
        None => Err(why_no_board(name, bytes, &text, mbf_error)),
    };
    read.map_err(ReadError)
}

fn why_no_board(name: &str, bytes: &[u8], text: &str, mbf_error: Phrase) -> Phrase {
    if bytes.is_empty() {
        return record::problem::empty_file();
    }
    if let Some(cause) = unreadable::by_signature(bytes) {
        return cause;
    }
    if let Some(format) = replay_format_named(name) {
        return recording::damaged(format.name);
    }
    if is_binary(text) {
        return mbf_error;
    }
    if text.trim().is_empty() {
        return record::problem::empty_file();
    }
    phrase!(
        "file-mines-no-board",
        "this is not a Minesweeper board: expected MBF, a replay, a .mine file that starts like \
         30x16x99, a game id like 9x9:4,4,m14b5... or a link with ?b=...&m=..."
    )
}

/// Whether these bytes are for [`read`] and not for [`record::read`]. It is also true of a damaged
/// replay or board in a text format, so that its error is the right one. MBF has no signature, so
/// only a sound one is recognised.
pub fn looks_like_board(bytes: &[u8]) -> bool {
    if mbf::read(bytes).is_ok() || is_binary_replay(bytes) {
        return true;
    }
    if !is_board_text(&head(bytes)) {
        return false;
    }
    // The first line of some records is a name or a title, which could be anything.
    read(bytes).is_ok_and(|board| board.warnings.is_empty()) || record::read(bytes).is_err()
}

/// As [`looks_like_board`], and also true of a file that is too damaged to tell, if its name or its
/// first bytes suggest Minesweeper. Outside the stability promise.
pub fn is_meant_as_board(name: &str, bytes: &[u8]) -> bool {
    looks_like_board(bytes) || (is_of_minesweeper(name, bytes) && record::read(bytes).is_err())
}

/// For a file that is known to hold no record.
pub(crate) fn is_of_minesweeper(name: &str, bytes: &[u8]) -> bool {
    if unreadable::by_signature(bytes).is_some() {
        return false;
    }
    let head = head(bytes);
    BOARD_EXTENSIONS.contains(&unreadable::extension(name).as_str())
        || replay_format_named(name).is_some()
        || is_binary_replay(bytes)
        || is_board_text(&head)
        || (is_binary(&head) && mbf::starts(bytes))
}

pub(crate) fn is_binary_replay(bytes: &[u8]) -> bool {
    replay_format(bytes).is_some()
}

pub(crate) fn is_board_text(text: &str) -> bool {
    text_format(text).is_some()
}

fn head(bytes: &[u8]) -> Cow<'_, str> {
    text::decode(&bytes[..bytes.len().min(HEAD_BYTES)])
}

fn is_binary(text: &str) -> bool {
    text.contains(|c: char| c.is_control() && !c.is_whitespace())
}

fn replay_format(bytes: &[u8]) -> Option<ReplayFormat> {
    if record::is_wthor(bytes) {
        return None;
    }
    REPLAY_FORMATS
        .into_iter()
        .find(|format| (format.starts)(bytes))
}

fn replay_format_named(name: &str) -> Option<ReplayFormat> {
    let extension = unreadable::extension(name);
    REPLAY_FORMATS
        .into_iter()
        .find(|format| format.name.eq_ignore_ascii_case(&extension))
}

fn text_format(text: &str) -> Option<TextFormat> {
    let lines = Lines::new(text);
    let first = lines.clone().next()?.text;
    if rawvf::starts(lines.clone()) {
        Some(TextFormat::Rawvf)
    } else if mine::starts(first) {
        Some(TextFormat::Mine)
    } else if game_id::starts(first) {
        Some(TextFormat::GameId)
    } else if link::starts(first) {
        Some(TextFormat::Link)
    } else if grid::is_in(lines) {
        Some(TextFormat::Grid)
    } else {
        None
    }
}
