//! Unpacking a zip, in memory. This module is outside the stability promise.

use std::cmp::Ordering;
use std::io::{Cursor, Read};

use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::ReadError;
use crate::phrase::phrase;

/// Whether the bytes start like a zip.
pub fn is_zip(bytes: &[u8]) -> bool {
    // The second is how an archive with nothing in it starts.
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The order of files by their names, with 2 before 10.
pub fn by_name(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(one, other)
}

/// A zip whose list of files has been read.
pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    /// Fails if the list is damaged.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let archive = ZipArchive::new(Cursor::new(bytes));
        archive.map(Self).map_err(|_| damaged())
    }

    /// How many files and folders it has.
    pub fn entries(&self) -> usize {
        self.0.len()
    }

    /// Each file's path and index, in order. What a system puts there for itself is not
    /// among them.
    pub fn files(&self) -> Vec<(String, usize)> {
        let mut files = Vec::new();
        for (index, path) in self.0.file_names().enumerate() {
            let path = path.unwrap_or_default().replace('\\', "/");
            let is_hidden = |part: &str| {
                part == "__MACOSX" || (part.starts_with('.') && !matches!(part, "." | ".."))
            };
            if !path.ends_with('/') && !path.split('/').any(is_hidden) {
                files.push((path, index));
            }
        }
        files.sort_by(|(one, _), (other, _)| by_name(one, other));
        files
    }

    /// Stops one byte past `most`, whatever size the archive claims.
    pub fn unpack(
        &mut self,
        index: usize,
        most: usize,
        bytes: &mut Vec<u8>,
    ) -> Result<(), ReadError> {
        let file = self.0.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => locked(),
            ZipError::UnsupportedArchive(_) => unknown_method(),
            _ => damaged(),
        })?;
        if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&file.compression()) {
            return Err(unknown_method());
        }
        match file.take(most as u64 + 1).read_to_end(bytes) {
            Ok(_) => Ok(()),
            Err(_) => Err(damaged()),
        }
    }
}

fn damaged() -> ReadError {
    ReadError::of_file(phrase!(
        "file-zip-damaged",
        "the zip is damaged or cut short"
    ))
}

fn locked() -> ReadError {
    ReadError::of_file(phrase!(
        "file-zip-password",
        "the zip is locked with a password; unpack it, and open its files"
    ))
}

fn unknown_method() -> ReadError {
    ReadError::of_file(phrase!(
        "file-zip-method",
        "the zip is packed in a way that is not read here; unpack it, and open its files"
    ))
}
