//! Disk space that a server sets aside, in a file beside its database. On a full disk it is given
//! up, so that the server can start and rooms can be deleted.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use fs4::FileExt;
use rusqlite::{Connection, Result};

/// Enough to copy a whole WAL into the database, and then to write more.
const BYTES: u64 = 8 << 20;

/// With less than this free, a disk counts as full.
const NEXT_TO_NOTHING: u64 = 256 << 10;

/// How many pages the WAL may reach before it is used again from its start. The first is SQLite's
/// default.
const USUAL_WAL_PAGES: u32 = 1000;
const FEW_WAL_PAGES: u32 = 32;

/// Sets space aside, but never more than half of what there is.
pub(super) fn renew(database: &Connection, path: &Path) -> Result<()> {
    let reserve = beside(path);
    let held = fs::metadata(&reserve).map_or(0, |metadata| metadata.len());
    let mut wanted = BYTES;
    if held < BYTES {
        let free = fs4::available_space(path).unwrap_or(0);
        wanted = BYTES.min((held + free) / 2);
    }
    if wanted > held {
        // Not every file system can allocate, and the server is of use without a reserve.
        let file = File::options().create(true).append(true).open(&reserve);
        let _ = file.and_then(|file| file.allocate(wanted));
    }
    let pages = if wanted < BYTES {
        FEW_WAL_PAGES
    } else {
        USUAL_WAL_PAGES
    };
    database.pragma_update(None, "wal_autocheckpoint", pages)
}

/// Gives the space up. From then on the WAL is kept short, so that it does not take it all.
pub(super) fn release(database: &Connection, path: &Path) -> Result<()> {
    let _ = fs::remove_file(beside(path));
    database.pragma_update(None, "wal_autocheckpoint", FEW_WAL_PAGES)
}

/// Opening a database makes files beside it.
pub(super) fn release_if_disk_is_full(path: &Path) {
    if fs4::available_space(path).is_ok_and(|free| free < NEXT_TO_NOTHING) {
        let _ = fs::remove_file(beside(path));
    }
}

fn beside(database: &Path) -> PathBuf {
    database.with_extension("reserve")
}
