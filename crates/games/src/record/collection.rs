//! Reading a file: the choice of its format, and the games that come of it.

use super::encoding::{self, Decoded};
use super::limits::{Limit, MAX_BYTES};
use super::othello::{classroom, ggf, transcript, wthor};
use super::reading::Reading;
use super::servers::{gib, ngf};
use super::{ReadError, Record, Warning, problem, sgf};
use crate::phrase::{Phrase, phrase};

/// The games of one file, with what was doubtful in it.
#[derive(Clone, Debug)]
pub struct Collection {
    records: Vec<Record>,
    warnings: Vec<Warning>,
}

impl Collection {
    pub(super) fn new(mut records: Vec<Record>, warnings: Vec<Warning>) -> Self {
        for warning in &warnings {
            if let Some(game) = warning.game() {
                records[game].add_warning(warning.clone());
            }
        }
        Self { records, warnings }
    }

    /// The games in the order of the file. There is at least one.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Takes the games.
    pub fn into_records(self) -> Vec<Record> {
        self.records
    }

    /// Every warning: those about the file itself, such as a guessed encoding, and those of each
    /// game. [`Warning::game`] tells them apart.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// All the games as one SGF FF\[4\] file in UTF-8.
    pub fn to_sgf(&self) -> String {
        self.records.iter().map(Record::to_sgf).collect()
    }
}

/// Reads a file in any of [this module](super)'s formats, recognising the format and the encoding
/// from the content.
///
/// Fails if there is no record in the bytes, if a game's kind, size or a move cannot be understood,
/// if an Othello move is illegal, or past one of this module's limits. Any other fault is worked
/// around and reported in [`Collection::warnings`].
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    check_bytes(bytes)?;
    if wthor::is_wthor(bytes) {
        return wthor::read(bytes, None, None);
    }
    read_text(encoding::decode(bytes))
}

/// Reads a WTHOR file with the contents of its lists of players (`WTHOR.JOU`) and tournaments
/// (`WTHOR.TRN`). Without a list, the games lack those names.
pub fn read_wthor(
    bytes: &[u8],
    players: Option<&[u8]>,
    tournaments: Option<&[u8]>,
) -> Result<Collection, ReadError> {
    check_bytes(bytes)?;
    wthor::read(bytes, players, tournaments)
}

/// Reads a file whose encoding is known, by a name such as `GBK`, `Shift_JIS` or `windows-1251`.
/// Only a byte order mark overrides it. Fails as [`read`] does, and also if the name is unknown.
pub fn read_encoded(bytes: &[u8], encoding: &str) -> Result<Collection, ReadError> {
    check_bytes(bytes)?;
    if wthor::is_wthor(bytes) {
        return wthor::read(bytes, None, None);
    }
    read_text(encoding::decode_as(bytes, encoding)?)
}

fn check_bytes(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::of_file(Limit::Bytes.refusal()));
    }
    // An archive can hold a game uncompressed, and reading only that one would hide the rest.
    let signatures: [&[u8]; 4] = [b"PK\x03\x04", b"\x1F\x8B", b"7z\xBC\xAF", b"Rar!\x1A"];
    if signatures
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        let cause = phrase!(
            "file-archive",
            "the file is a compressed archive; unpack it first"
        );
        return Err(ReadError::of_file(cause));
    }
    Ok(())
}

fn read_text(decoded: Decoded<'_>) -> Result<Collection, ReadError> {
    let text = decoded.text;
    let mut reading = Reading::new(&text);
    for warning in decoded.warnings {
        reading.warn(None, || warning);
    }
    // Any format can quote another in a comment, so the one that starts first is the file's.
    let sgf_start = sgf::find_game(&text);
    let (before_sgf, from_sgf) = text.split_at(sgf_start.unwrap_or(text.len()));
    if let Some(save) = classroom::Save::find(&text) {
        save.read(&mut reading)?;
    } else if gib::is_in(before_sgf) {
        gib::read(&mut reading)?;
    } else if ngf::is_in(before_sgf) {
        ngf::read(&mut reading)?;
    } else if ggf::starts(from_sgf) {
        ggf::read(&mut reading)?;
    } else if sgf_start.is_some() {
        sgf::read(&mut reading)?;
    } else if transcript::is_in(&text) {
        transcript::read(&mut reading)?;
    }
    if reading.games_read() == 0 {
        return Err(ReadError::of_file(why_no_record(&text)));
    }
    Ok(reading.finish())
}

fn why_no_record(text: &str) -> Phrase {
    if text.trim().is_empty() {
        return problem::empty_file();
    }
    phrase!(
        "file-no-record",
        "no game record was found: the file is not SGF or GGF (a game starts with \"(;\"), Tygem \
         GIB, wBaduk NGF, WTHOR, or Othello moves (f5d6c3), a board string or a classroom save"
    )
}
