//! Opening the database: its tables, its migration and its durability settings.

use std::fmt::Display;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::store::format::{self, FIRST_VERSION, MIGRATIONS, Migration};
use crate::sys::folders;

/// "Brdm", in the file's header.
const APPLICATION_ID: i32 = 0x4272_646d;

/// The tables of format 1.
///
/// An index on `(room, seq)` would cost a commit one page for each room in it. Instead entries are
/// only appended, each names the place of the one before it, and the small rows of `heads` keep a
/// room's numbers unique.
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

/// With a WAL, only `FULL` syncs each commit, and on macOS only `fullfsync` reaches the disk
/// itself. `secure_delete` overwrites a deleted room.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
";

/// What a file proves to hold.
enum Contents {
    Nothing,
    Boardroom { version: i32 },
    OtherProgram,
}

/// Opens or makes a database, and runs those of `migrations` that it has not had.
pub(super) fn open_for_writing(path: &Path, migrations: &[Migration]) -> Result<Connection> {
    let folder = path.parent().unwrap_or(path);
    folders::create_private(folder).map_err(|error| unusable(path, error))?;
    let mut database = Connection::open(path).map_err(|error| unusable(path, error))?;
    // Before any setting is made, so that a file that is newer, or not ours, stays untouched.
    writable_version(&database, path, migrations)?;
    database
        .execute_batch(SETTINGS)
        .map_err(|error| unusable(path, error))?;

    // One transaction does it all, so a kill leaves the old format or the new one. It takes the
    // write lock at once, and the version is read again under that lock, so of two servers that
    // start together only one migrates.
    let transaction = database
        .transaction_with_behavior(TransactionBehavior::Immediate)
        .map_err(|error| unusable(path, error))?;
    let old_version = writable_version(&transaction, path, migrations)?;
    let new_version =
        migrate(&transaction, old_version, migrations).map_err(|error| unusable(path, error))?;
    if let Err(error) = transaction.commit() {
        // On a full disk, a database that needs no migration can still be read.
        let is_full = error.sqlite_error_code() == Some(ErrorCode::DiskFull);
        if !is_full || old_version != Some(new_version) {
            return Err(unusable(path, error));
        }
    }

    if let Some(old_version) = old_version
        && old_version != new_version
    {
        format::log_migration(old_version, new_version);
    }
    Ok(database)
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection> {
    let cannot_read = || format!("cannot read {}", path.display());
    // The system says why a file cannot be opened, and SQLite does not.
    std::fs::File::open(path).with_context(cannot_read)?;
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let Contents::Boardroom { version } = identify(&database).with_context(cannot_read)? else {
        bail!("{} is not a Boardroom database", path.display());
    };
    format::check_version(path.display(), version, MIGRATIONS)?;
    Ok(database)
}

pub(super) fn format_version(database: &Connection) -> rusqlite::Result<i32> {
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// The format version, or `None` for an empty file. It fails if we must not write to the file.
fn writable_version(
    database: &Connection,
    path: &Path,
    migrations: &[Migration],
) -> Result<Option<i32>> {
    match identify(database).map_err(|error| unusable(path, error))? {
        Contents::Nothing => Ok(None),
        Contents::Boardroom { version } => {
            format::check_version(path.display(), version, migrations)?;
            Ok(Some(version))
        }
        Contents::OtherProgram => {
            bail!(
                "{} belongs to another program. Name another folder with --data DIR",
                path.display()
            )
        }
    }
}

fn identify(database: &Connection) -> rusqlite::Result<Contents> {
    let query = "
        SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version
    ";
    let (application_id, version, tables): (i32, i32, i32) =
        database.query_row(query, [], |row| row.try_into())?;
    if application_id == APPLICATION_ID {
        Ok(Contents::Boardroom { version })
    } else if application_id == 0 && version == 0 && tables == 0 {
        Ok(Contents::Nothing)
    } else {
        Ok(Contents::OtherProgram)
    }
}

/// Makes the tables if there is no `version` yet, migrates them, and returns the new version.
fn migrate(
    transaction: &Connection,
    version: Option<i32>,
    migrations: &[Migration],
) -> rusqlite::Result<i32> {
    if version.is_none() {
        transaction.execute_batch(TABLES)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    let mut version = version.unwrap_or(FIRST_VERSION);
    for migration in format::pending(migrations, version) {
        transaction.execute_batch(migration.sqlite)?;
        version += 1;
    }
    // Written even if it is unchanged: that shows at once that the file is writable, and syncs
    // what a killed server left.
    transaction.pragma_update(None, "user_version", version)?;
    Ok(version)
}

fn unusable(path: &Path, error: impl Display) -> anyhow::Error {
    let folder = path.parent().unwrap_or(path).display();
    anyhow!(
        "cannot keep data in {folder}: {error}. \
         Name a folder that you can write to with --data DIR"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn sqlite(statements: &'static str) -> Migration {
        Migration {
            sqlite: statements,
            postgres: "",
        }
    }

    const ADD_CLUBS: Migration =
        sqlite("CREATE TABLE clubs (name TEXT); INSERT INTO clubs VALUES ('first')");
    const ADD_A_CLUB: Migration = sqlite("INSERT INTO clubs VALUES ('second')");
    const FAIL_HALF_WAY: Migration =
        sqlite("DROP TABLE pulses; INSERT INTO nowhere VALUES (1); DROP TABLE heads");

    fn text(database: &Connection, query: &str) -> String {
        database.query_row(query, [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn each_migration_runs_once_and_in_order_from_whichever_format() {
        let all = [ADD_CLUBS, ADD_A_CLUB];
        for already_run in 0..=all.len() {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("test.db");
            let older = open_for_writing(&path, &all[..already_run]).unwrap();
            assert_eq!(format_version(&older).unwrap(), 1 + already_run as i32);
            drop(older);

            let database = open_for_writing(&path, &all).unwrap();
            assert_eq!(format_version(&database).unwrap(), 3);
            assert_eq!(
                text(&database, "SELECT group_concat(name) FROM clubs"),
                "first,second"
            );
        }
    }

    #[test]
    fn a_migration_that_fails_half_way_undoes_itself_and_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.db");
        let tables = "SELECT group_concat(sql) FROM sqlite_schema";
        let before = text(&open_for_writing(&path, &[]).unwrap(), tables);

        let error = open_for_writing(&path, &[ADD_CLUBS, FAIL_HALF_WAY]).unwrap_err();
        assert!(
            error.to_string().contains("no such table: nowhere"),
            "{error}"
        );

        let database = open_for_reading(&path).unwrap();
        assert_eq!(format_version(&database).unwrap(), 1);
        assert_eq!(text(&database, tables), before);
    }
}
