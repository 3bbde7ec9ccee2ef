//! Finding the WTHOR files that the server's owner has added, and reading them into one database.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use boardroom_games::record::archive::{self, Archive};
use boardroom_games::record::{Database, MAX_BYTES};

use super::output;
use crate::sys::record_file;

/// In the data folder.
const USUAL_FOLDER: &str = "wthor";

/// A zip that someone has unpacked is a folder in the folder. This also ends a loop of links.
const DEEPEST_FOLDER: usize = 3;

const EXTENSIONS: [&str; 4] = ["wtb", "jou", "trn", "zip"];

#[derive(Default)]
struct Loader {
    database: Database,
}

/// The games at these paths, or with none those in the usual folder. There may be none there. A
/// file that cannot be used is left out, with a warning.
pub(super) fn load(paths: &[PathBuf], data_folder: Option<&Path>) -> Result<Option<Database>> {
    let mut loader = Loader::default();
    for path in paths {
        let name = output::safe_line(&path.to_string_lossy());
        fs::metadata(path).with_context(|| format!("cannot read {name}, given with --wthor"))?;
        loader.add_path(path, 0);
    }
    let usual_folder = match data_folder {
        Some(data_folder) if paths.is_empty() => usual_folder(data_folder),
        _ => None,
    };
    if let Some(folder) = &usual_folder {
        loader.add_path(folder, 0);
    }

    let database = loader.database;
    if database.game_count() == 0 {
        ensure!(
            paths.is_empty(),
            "--wthor names no file of games that can be read. Those have names like WTH_2021.wtb"
        );
        if let Some(folder) = usual_folder {
            let name = output::safe_line(&folder.to_string_lossy());
            output::warning(&format!(
                "{name} has no file of games that can be read. Those have names like WTH_2021.wtb"
            ));
        }
        return Ok(None);
    }
    if !database.has_players() {
        output::warning(
            "WTHOR's games will have no names. Put WTHOR.JOU and WTHOR.TRN beside them, in a folder",
        );
    }
    Ok(Some(database))
}

/// Its name may be in capitals, as the federation writes it.
fn usual_folder(data_folder: &Path) -> Option<PathBuf> {
    let mut entries = fs::read_dir(data_folder).ok()?.flatten();
    let found = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(USUAL_FOLDER))?;
    Some(found.path())
}

impl Loader {
    fn add_path(&mut self, path: &Path, depth: usize) {
        let name = path.to_string_lossy();
        let added = if path.is_dir() {
            self.add_folder(path, depth)
        } else {
            self.add_file(path)
        };
        warn_if_failed(&name, added);
    }

    fn add_folder(&mut self, folder: &Path, depth: usize) -> Result<()> {
        if depth >= DEEPEST_FOLDER {
            return Ok(());
        }
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            // Such as the ._ twin that macOS gives each file on a memory stick.
            if !entry.file_name().to_string_lossy().starts_with('.') {
                paths.push(entry.path());
            }
        }
        // A game's id follows from the order, so all the servers of a cluster need the same.
        paths.sort();
        for path in paths {
            self.add_path(&path, depth + 1);
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let name = path.to_string_lossy();
        if !EXTENSIONS.contains(&extension(&name).as_str()) {
            return Ok(());
        }
        let bytes = record_file::read_bytes(path)?;
        if !archive::is_zip(&bytes) {
            return self.add_bytes(&name, &bytes);
        }
        let mut zip = Archive::open(&bytes)?;
        for (inner, index) in zip.files() {
            if matches!(extension(&inner).as_str(), "wtb" | "jou" | "trn") {
                let name = format!("{name}/{inner}");
                warn_if_failed(&name, self.add_from_zip(&name, &mut zip, index));
            }
        }
        Ok(())
    }

    fn add_from_zip(&mut self, name: &str, zip: &mut Archive, index: usize) -> Result<()> {
        let mut bytes = Vec::new();
        zip.unpack(index, MAX_BYTES, &mut bytes)?;
        self.add_bytes(name, &bytes)
    }

    fn add_bytes(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        match extension(path).as_str() {
            "jou" => self.database.add_players(bytes)?,
            "trn" => self.database.add_tournaments(bytes)?,
            "zip" => bail!("it is no zip"),
            _ => self.add_games(path, bytes)?,
        }
        Ok(())
    }

    fn add_games(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let left_out = self.database.add_games(bytes)?;
        if left_out > 0 {
            let path = output::safe_line(path);
            output::warning(&format!(
                "{path}: games with an illegal move or score were left out: {left_out}"
            ));
        }
        Ok(())
    }
}

/// In lower case.
fn extension(path: &str) -> String {
    let extension = Path::new(path).extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}

fn warn_if_failed(path: &str, added: Result<()>) {
    if let Err(error) = added {
        output::warning(&output::safe_line(&format!(
            "{path} was left out: {error:#}"
        )));
    }
}
