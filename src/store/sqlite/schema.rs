//! The database's tables, its format version and its durability settings.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::store::{FORMAT_VERSION, other_format};
use crate::sys::folders;

/// "Brdm", in the file's header.
const APPLICATION_ID: i32 = 0x4272_646d;

/// An index on `(room, seq)` would cost a commit one page for each room in it. Instead entries are only appended, each
/// names the place of the one before it, and the small rows of `heads` keep a room's numbers unique.
const TABLES: &str = "
    CREATE TABLE rooms (
        key INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        watch_id TEXT NOT NULL UNIQUE,
        used_at INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE entries (
        place INTEGER PRIMARY KEY,
        previous INTEGER,
        room INTEGER NOT NULL,
        seq INTEGER NOT NULL,
        entry TEXT NOT NULL
    ) STRICT;
    CREATE TABLE heads (room INTEGER PRIMARY KEY, seq INTEGER NOT NULL, place INTEGER) STRICT;
    CREATE TABLE pulses (room INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;
";

/// With a WAL, only `FULL` syncs each commit, and on macOS only `fullfsync` reaches the disk itself.
/// `secure_delete` overwrites a deleted room.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
";

pub(super) fn open_for_writing(path: &Path) -> Result<Connection> {
    let folder = path.parent().unwrap_or(path);
    let unusable = |error: &dyn std::fmt::Display| {
        anyhow!(
            "cannot keep data in {}: {error}. Name a folder that you can write to with --data DIR",
            folder.display()
        )
    };
    folders::create_private(folder).map_err(|error| unusable(&error))?;
    let mut database = Connection::open(path).map_err(|error| unusable(&error))?;

    // Checked before any setting is made, so that a file that is not ours stays untouched.
    match identify(&database).map_err(|error| unusable(&error))? {
        (0, 0, 0) | (APPLICATION_ID, FORMAT_VERSION, _) => {}
        (APPLICATION_ID, version, _) => return Err(other_format(path.display(), version)),
        _ => bail!("{} belongs to another program. Name another folder with --data DIR", path.display()),
    }
    prepare(&mut database).map_err(|error| unusable(&error))?;
    Ok(database)
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection> {
    std::fs::File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    match identify(&database).with_context(|| format!("cannot read {}", path.display()))? {
        (APPLICATION_ID, FORMAT_VERSION, _) => Ok(database),
        (APPLICATION_ID, version, _) => Err(other_format(path.display(), version)),
        _ => bail!("{} is not a Boardroom database", path.display()),
    }
}

/// The file's application id, its format version, and how many tables and indexes it has.
fn identify(database: &Connection) -> rusqlite::Result<(i32, i32, i32)> {
    database.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )
}

fn prepare(database: &mut Connection) -> rusqlite::Result<()> {
    database.execute_batch(SETTINGS)?;
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if identify(&transaction)?.0 != APPLICATION_ID {
        transaction.execute_batch(TABLES)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    // Written at every start: it shows at once that the file is writable, and syncs what a killed server left.
    transaction.pragma_update(None, "user_version", FORMAT_VERSION)?;
    transaction.commit()
}
