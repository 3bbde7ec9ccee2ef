//! A file that is named on the command line, or standard input for `-`.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::output;
use crate::sys::record_file;

pub(super) struct Input {
    pub path: PathBuf,
    /// The file's name, safe to print.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let name = output::safe_line(&path.to_string_lossy());
        let bytes = if is_standard_input(path) {
            record_file::read_to_limit(io::stdin())
        } else {
            record_file::read_bytes(path)
        };
        let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
        Ok(Self {
            path: path.to_owned(),
            name,
            bytes,
        })
    }
}

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether two paths lead to one file that exists, so that writing one would destroy the other.
pub(super) fn is_same_file(one: &Path, other: &Path) -> bool {
    match (one.canonicalize(), other.canonicalize()) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}
