//! The secret that makes this user the same member each time they join.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;

use boardroom_room::Secret;
use tempfile::NamedTempFile;

use crate::sys::{folders, random};

/// Where it cannot be kept, a fresh one serves for this run: being a stranger is better than
/// staying outside.
pub(super) fn get() -> &'static str {
    static SECRET: LazyLock<String> = LazyLock::new(load_or_create);
    &SECRET
}

fn load_or_create() -> String {
    let fresh = random::token() + &random::token();
    let Some(folder) = folders::config() else {
        return fresh;
    };
    let path = folder.join("secret");
    if let Some(kept) = read(&path) {
        return kept;
    }
    // The write fails if another process got there first, and then its secret is the one to use.
    let _ = write_new(&folder, &path, &fresh);
    read(&path).unwrap_or(fresh)
}

fn read(path: &Path) -> Option<String> {
    let text = fs::read_to_string(path).ok()?;
    let secret = text.trim();
    if Secret::new(secret).is_err() {
        return None;
    }
    Some(secret.to_owned())
}

fn write_new(folder: &Path, path: &Path, secret: &str) -> io::Result<()> {
    folders::create_private(folder)?;
    // A temporary file is readable by its owner alone.
    let mut file = NamedTempFile::new_in(folder)?;
    writeln!(file, "{secret}")?;
    file.persist_noclobber(path)?;
    Ok(())
}
