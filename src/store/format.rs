//! The versions of the stored format, and the migrations from each to the next.
//!
//! A version covers the tables and the kinds of entry in them. A new database is made in format 1
//! and then migrated like any other, so there is only one way to arrive at each format.

use std::fmt::Display;

use anyhow::{Result, ensure};

/// The SQL that takes each kind of database from one format to the next.
pub(super) struct Migration {
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

/// The first of these leads from format 1 to format 2. Add one at the end whenever an older release
/// could no longer read what is written, and never change one that has been released.
///
/// A migration must not rewrite entries. It must also leave the queries for rooms and logs working
/// on every older format, because `backup` and `restore` read those without migrating them.
pub(super) const MIGRATIONS: &[Migration] = &[
    // Format 2 has new kinds of event, and one pulse for all rooms. Format 1's pulses fit it as they
    // are, at an uptime of 0. Its deadlines are unknown, so each room is due at once.
    Migration {
        sqlite: "
            ALTER TABLE pulses ADD due INTEGER NOT NULL DEFAULT 0;
            CREATE INDEX pulses_by_due ON pulses (due);
            CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
            INSERT INTO uptime VALUES (0);
            CREATE TABLE loose_chains (
                room INTEGER PRIMARY KEY,
                place INTEGER,
                erase_at INTEGER NOT NULL
            ) STRICT;
        ",
        postgres: "
            CREATE TABLE boardroom.parcels (
                id text PRIMARY KEY,
                content bytea NOT NULL,
                until bigint NOT NULL
            );
            ALTER TABLE boardroom.pulses ADD due bigint NOT NULL DEFAULT 0;
            CREATE INDEX pulses_by_due ON boardroom.pulses (due);
            CREATE TABLE boardroom.uptime (milliseconds bigint NOT NULL, at timestamptz NOT NULL);
            INSERT INTO boardroom.uptime VALUES (0, 'epoch');
            CREATE UNLOGGED TABLE boardroom.listeners (
                room bigint,
                node bigint,
                backend integer NOT NULL,
                PRIMARY KEY (room, node)
            );
        ",
    },
];

pub(super) const FIRST_VERSION: i32 = 1;

/// The format that this program writes.
pub(crate) const FORMAT_VERSION: i32 = FIRST_VERSION + MIGRATIONS.len() as i32;

/// Refuses a format that `migrations` neither start from nor lead to. `place` names the database.
pub(super) fn check_version(
    place: impl Display,
    version: i32,
    migrations: &[Migration],
) -> Result<()> {
    let newest = FIRST_VERSION + migrations.len() as i32;
    ensure!(
        (FIRST_VERSION..=newest).contains(&version),
        "{place} is in format {version}, and this Boardroom reads format {newest}. \
         Install a newer Boardroom"
    );
    Ok(())
}

/// The migrations that a database in format `version` has not had yet.
pub(super) fn pending(migrations: &[Migration], version: i32) -> &[Migration] {
    let done = (version - FIRST_VERSION) as usize;
    migrations.get(done..).unwrap_or_default()
}

/// The migrations that make a database in format `version`.
pub(super) fn leading_to(version: i32) -> &'static [Migration] {
    let count = MIGRATIONS.len() - pending(MIGRATIONS, version).len();
    &MIGRATIONS[..count]
}

pub(super) fn log_migration(from: i32, to: i32) {
    tracing::info!(from, to, "migrated the database to a newer format");
}
