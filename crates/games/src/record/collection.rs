//! Reading a file, and the games that come of it.

use super::limits::{Limit, MAX_BYTES};
use super::othello::wthor;
use super::reading::Spent;
use super::{ReadError, ReadOptions, Record, Warning, archive, format, zipped};

/// The games of one file, with what was doubtful in it.
#[derive(Clone, Debug)]
pub struct Collection {
    records: Vec<Record>,
    warnings: Vec<Warning>,
    /// For a zip, each file that has games, after the index of its first.
    paths: Vec<(usize, String)>,
}

impl Collection {
    pub(super) fn new(mut records: Vec<Record>, warnings: Vec<Warning>) -> Self {
        for warning in &warnings {
            if let Some(game) = warning.game() {
                records[game].add_warning(warning.clone());
            }
        }
        Self::of_zip(records, warnings, Vec::new())
    }

    /// The games have their own warnings already.
    pub(super) const fn of_zip(
        records: Vec<Record>,
        warnings: Vec<Warning>,
        paths: Vec<(usize, String)>,
    ) -> Self {
        Self {
            records,
            warnings,
            paths,
        }
    }

    /// Which file of a zip the game with this index is from. Outside the stability promise.
    #[doc(hidden)]
    pub fn path_in_zip(&self, game: usize) -> Option<&str> {
        let begun = self.paths.partition_point(|&(first, _)| first <= game);
        Some(&self.paths[..begun].last()?.1)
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
    read_with(bytes, ReadOptions::default())
}

/// Reads a WTHOR file with the contents of its lists of players (`WTHOR.JOU`) and tournaments
/// (`WTHOR.TRN`). Without a list, the games lack those names.
pub fn read_wthor(
    bytes: &[u8],
    players: Option<&[u8]>,
    tournaments: Option<&[u8]>,
) -> Result<Collection, ReadError> {
    check_bytes(bytes)?;
    wthor::read(bytes, players, tournaments, &mut Spent::default())
}

/// Reads a file whose encoding is known, by a name such as `GBK`, `Shift_JIS` or `windows-1251`.
/// Only a byte order mark overrides it. Fails as [`read`] does, and also if the name is unknown.
pub fn read_encoded(bytes: &[u8], encoding: &str) -> Result<Collection, ReadError> {
    let options = ReadOptions {
        encoding: Some(encoding),
        ..ReadOptions::default()
    };
    read_with(bytes, options)
}

/// As [`read`], with what a person has said of the file. Outside the stability promise.
pub fn read_with(bytes: &[u8], options: ReadOptions<'_>) -> Result<Collection, ReadError> {
    check_bytes(bytes)?;
    if archive::is_zip(bytes) {
        return zipped::read(bytes, options);
    }
    format::read(bytes, options, &mut Spent::default())
}

fn check_bytes(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::of_file(Limit::Bytes.refusal()));
    }
    Ok(())
}
