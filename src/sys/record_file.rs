//! Reading a record from the disk, with the files beside it that it refers to.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use boardroom_games::record::{self, Collection, MAX_BYTES, ReadError};

use super::files::folder_of;

pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_to_limit(File::open(path)?)
}

/// Stops one byte past the limit, which is enough for the reader to refuse it.
pub(crate) fn read_to_limit(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The games in the bytes of a file. Those of WTHOR get their names from the lists in the same
/// folder.
pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<Collection, ReadError> {
    if !record::is_wthor(bytes) {
        return record::read(bytes);
    }
    let players = wthor_list(path, "jou");
    let tournaments = wthor_list(path, "trn");
    record::read_wthor(bytes, players.as_deref(), tournaments.as_deref())
}

/// A list of names beside a WTHOR file. It is called `WTHOR.JOU` or `WTH.JOU`, for example, in
/// capitals or not.
fn wthor_list(games: &Path, extension: &str) -> Option<Vec<u8>> {
    for stem in ["wthor", "wth"] {
        let name = format!("{stem}.{extension}");
        let mut entries = fs::read_dir(folder_of(games)).ok()?.flatten();
        if let Some(entry) = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(&name))
            && entry.path().is_file()
            && let Ok(bytes) = read_bytes(&entry.path())
        {
            return Some(bytes);
        }
    }
    None
}
