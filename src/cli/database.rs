//! The options that name a store, and the commands that copy one.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::store::{self, Copied, Postgres, Sqlite, Store};
use crate::sys::folders;
use crate::sys::terminal::{end_quietly, print};

#[derive(clap::Args)]
pub(super) struct Database {
    /// The folder for the SQLite database [default: your data folder]
    #[arg(long, env = "BOARDROOM_DATA", value_name = "DIR")]
    data: Option<PathBuf>,

    /// Use PostgreSQL instead, as in postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, env = "BOARDROOM_DATABASE", value_name = "URL", hide_env_values = true)]
    database: Option<String>,
}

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
    boardroom restore club/boardroom.db --database postgres://localhost/club    Move from SQLite to PostgreSQL")]
pub(super) struct Restore {
    /// A backup, or a server's boardroom.db. It is only read
    file: PathBuf,
    #[command(flatten)]
    into: Database,
}

impl Database {
    pub(super) async fn open(&self) -> Result<Store> {
        Ok(match &self.database {
            Some(url) => Store::Postgres(Postgres::open(url, true).await?),
            None => Store::Sqlite(Sqlite::open(&self.file()?)?),
        })
    }

    async fn open_to_read(&self) -> Result<Store> {
        Ok(match &self.database {
            Some(url) => Store::Postgres(Postgres::open(url, false).await?),
            None => Store::Sqlite(Sqlite::open_to_read(&self.file()?)?),
        })
    }

    fn file(&self) -> Result<PathBuf> {
        Ok(Sqlite::file_in(&self.data.clone().map_or_else(folders::data, Ok)?))
    }
}

impl Backup {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        let (source, name) = (self.from.open_to_read().await?, self.file.display());
        ensure!(
            !self.file.exists() || Sqlite::is_sealed(&self.file),
            "{name} is there, and is not a backup. Name another file"
        );
        let folder = self.file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Only its owner can read it, which is right for a file that holds every room's link.
        let draft = tempfile::Builder::new().prefix(".boardroom-").tempfile_in(folder);
        let draft = draft.with_context(|| format!("cannot write {name}"))?.into_temp_path();
        let target = Store::Sqlite(Sqlite::open(&draft)?);
        let copied = store::copy(&source, &target).await;
        target.close().await;
        let copied = copied.with_context(|| format!("cannot write {name}"))?;
        if !copied.unreadable.is_empty() && self.file.exists() {
            bail!("{}. The earlier {name} is kept; name a new file to save the others", unreadable(&copied));
        }
        Sqlite::seal(&draft)?;
        draft.persist(&self.file).with_context(|| format!("cannot write {name}"))?;
        let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
        report(&copied, &source.place(), &name.to_string())
    }
}

impl Restore {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        let (source, target) = (Store::Sqlite(Sqlite::open_to_read(&self.file)?), self.into.open().await?);
        let (copied, place) = (store::copy(&source, &target).await, target.place());
        target.close().await;
        report(&copied.with_context(|| format!("cannot write to {place}"))?, &source.place(), &place)
    }
}

fn report(copied: &Copied, source: &str, target: &str) -> Result<()> {
    let mut text = format!("Copied {} from {source} to {target}.\n", rooms(copied.rooms));
    if copied.present > 0 {
        text += &format!("Already there: {}.\n", rooms(copied.present));
    }
    if copied.different > 0 {
        text += &format!("There with other moves, and left as found: {}.\n", rooms(copied.different));
    }
    end_quietly(print(&text))?;
    ensure!(copied.unreadable.is_empty(), unreadable(copied));
    Ok(())
}

fn unreadable(copied: &Copied) -> String {
    let first = copied.unreadable.first().map(|(key, error)| format!(" (number {key}: {error:#})"));
    format!("{} could not be read{}", rooms(copied.unreadable.len()), first.unwrap_or_default())
}

fn rooms(count: usize) -> String {
    format!("{count} room{}", if count == 1 { "" } else { "s" })
}
