//! Reading a record from the disk, with the files beside it that it refers to.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use boardroom_games::record::{self, Collection, MAX_BYTES, ReadError};

pub(crate) fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_to_limit(File::open(path)?)
}

/// Stops one byte past the limit, which is enough for the reader to refuse it.
pub(crate) fn read_to_limit(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The games in the bytes of a file. Those of WTHOR get their names from the lists in the same folder.
pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<Collection, ReadError> {
    if !record::is_wthor(bytes) {
        return record::read(bytes);
    }
    record::read_wthor(bytes, wthor_list(path, "jou").as_deref(), wthor_list(path, "trn").as_deref())
}

/// The lists are called `WTHOR.JOU` or `WTH.JOU`, in either case.
fn wthor_list(games: &Path, extension: &str) -> Option<Vec<u8>> {
    let folder = games.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ["wthor", "wth"].into_iter().find_map(|stem| {
        let name = format!("{stem}.{extension}");
        let entry = fs::read_dir(folder).ok()?.flatten().find(|entry| entry.file_name().eq_ignore_ascii_case(&name))?;
        read_bytes(&Some(entry.path()).filter(|path| path.is_file())?).ok()
    })
}
