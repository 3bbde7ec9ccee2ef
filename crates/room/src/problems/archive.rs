//! Unpacking a zip, in memory.

use std::cmp::Ordering;
use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use crate::message;
use crate::message::Message;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    // The second is how an archive with nothing in it starts.
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// The order of files by their names, with 2 before 10.
pub fn by_name(one: &str, other: &str) -> Ordering {
    alphanumeric_sort::compare_str(one, other)
}

pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Message> {
        let archive = ZipArchive::new(Cursor::new(bytes));
        archive.map(Self).map_err(|_| message!("doubt-zip-damaged"))
    }

    /// Folders count too.
    pub(super) fn entries(&self) -> usize {
        self.0.len()
    }

    /// Each file's path and index, in order. What a system puts there for itself is not
    /// among them.
    pub(super) fn files(&self) -> Vec<(String, usize)> {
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
    pub(super) fn unpack(
        &mut self,
        index: usize,
        most: usize,
        bytes: &mut Vec<u8>,
    ) -> Result<(), Message> {
        let file = self.0.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
                message!("doubt-zip-password")
            }
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
                message!("doubt-zip-method")
            }
            _ => message!("doubt-zip-damaged"),
        })?;
        match file.take(most as u64 + 1).read_to_end(bytes) {
            Ok(_) => Ok(()),
            Err(_) => Err(message!("doubt-zip-damaged")),
        }
    }
}
