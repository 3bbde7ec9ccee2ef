//! `boardroom backup` and `boardroom restore`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::database::Database;
use crate::store::{self, Copied, Sqlite, Store};
use crate::sys::signals;
use crate::sys::terminal::{end_quietly, print};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  boardroom backup rooms.db")]
pub(super) struct Backup {
    /// The file to write. An earlier backup there is replaced once the new one is whole
    file: PathBuf,
    #[command(flatten)]
    from: Database,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    boardroom restore rooms.db\n  \
    boardroom restore club/boardroom.db --database postgres://localhost/club    \
    Move from SQLite to PostgreSQL")]
pub(super) struct Restore {
    /// A backup, or a server's boardroom.db. It is only read
    file: PathBuf,
    #[command(flatten)]
    into: Database,
}

impl Backup {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        let source = self.from.open_to_read().await?;
        let copied = write_backup(&source, &self.file).await?;
        report(&copied, &source.place(), &self.file.display().to_string())
    }
}

/// The backup is written as a draft beside `file`, and takes its place only once it is whole.
async fn write_backup(source: &Store, file: &Path) -> Result<Copied> {
    let name = file.display();
    let cannot_write = || format!("cannot write {name}");
    if file.exists() && !Sqlite::is_sealed(file) {
        bail!("{name} is there, and is not a backup. Name another file");
    }
    let folder = match file.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    // From here on a signal does not end the program, which would leave the draft behind.
    let stop = signals::stop()?;
    // Only its owner can read a temporary file, which is right for one that holds every room's
    // link.
    let draft = tempfile::Builder::new()
        .prefix(".boardroom-")
        .tempfile_in(folder)
        .with_context(cannot_write)?;
    let draft = draft.into_temp_path();

    let version = source.format_version().await?;
    let target = Store::Sqlite(Sqlite::open_in_format(&draft, version)?);
    let copied = tokio::select! {
        copied = store::copy(source, &target) => Some(copied),
        () = stop => None,
    };
    target.close().await;
    if !matches!(copied, Some(Ok(_))) {
        // On a full disk, closing cannot empty the WAL.
        Sqlite::remove_wal(&draft);
    }
    let Some(copied) = copied else {
        bail!("the backup was stopped, and {name} is as it was");
    };
    let copied = copied.with_context(cannot_write)?;
    // The earlier backup may hold the only good copy of the rooms that could not be read.
    if file.exists()
        && let Some(unreadable) = describe_unreadable(&copied)
    {
        bail!("{unreadable}. The earlier {name} is kept; name a new file to save the others");
    }

    Sqlite::seal(&draft)?;
    draft.persist(file).with_context(cannot_write)?;
    // This makes the rename durable. Not every system can sync a folder, and the file is whole
    // anyway.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(copied)
}

impl Restore {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        let source = Store::Sqlite(Sqlite::open_to_read(&self.file)?);
        let target = self.into.open().await?;
        let copied = store::copy(&source, &target).await;
        let place = target.place();
        target.close().await;
        let copied = copied.with_context(|| format!("cannot write to {place}"))?;
        report(&copied, &source.place(), &place)
    }
}

/// Prints what was copied, and then fails if any room could not be read.
fn report(copied: &Copied, source: &str, target: &str) -> Result<()> {
    let mut text = format!(
        "Copied {} from {source} to {target}.\n",
        rooms(copied.rooms)
    );
    if copied.present > 0 {
        text += &format!("Already there: {}.\n", rooms(copied.present));
    }
    if copied.different > 0 {
        text += &format!(
            "There with other moves, and left as found: {}.\n",
            rooms(copied.different)
        );
    }
    end_quietly(print(&text))?;
    if let Some(unreadable) = describe_unreadable(copied) {
        bail!(unreadable);
    }
    Ok(())
}

/// `None` if every room could be read.
fn describe_unreadable(copied: &Copied) -> Option<String> {
    let (key, error) = copied.unreadable.first()?;
    Some(format!(
        "{} could not be read (number {key}: {error:#})",
        rooms(copied.unreadable.len())
    ))
}

fn rooms(count: usize) -> String {
    if count == 1 {
        "1 room".to_owned()
    } else {
        format!("{count} rooms")
    }
}
