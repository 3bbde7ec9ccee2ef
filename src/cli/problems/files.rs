//! The files of a set, as they are named on the command line.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use boardroom_games::record::archive::by_name;
use boardroom_room::problems::{Reading, is_problem_file};
use clap::Args;

use crate::cli::input::Input;
use crate::cli::output;

#[derive(Args)]
pub(super) struct Files {
    /// SGF or OBF files, zips of them, or folders; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

/// The problems of the files that could be read.
pub(super) struct Read {
    pub reading: Reading,
    pub is_complete: bool,
}

impl Files {
    /// In the order given, with each folder's files in its place.
    pub(super) fn paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for path in &self.files {
            if path.is_dir() {
                let mut inside = Vec::new();
                add_files_in(path, &mut inside)?;
                sort(&mut inside);
                paths.extend(inside);
            } else {
                paths.push(path.clone());
            }
        }
        Ok(paths)
    }

    /// The name of the one file or folder, if there is only one.
    pub(super) fn title(&self) -> Option<String> {
        let [path] = self.files.as_slice() else {
            return None;
        };
        Some(
            path.canonicalize()
                .ok()?
                .file_stem()?
                .to_string_lossy()
                .into_owned(),
        )
    }
}

/// The order that a server gives a set, in which 2 comes before 10.
pub(super) fn sort(paths: &mut [PathBuf]) {
    paths.sort_by(|one, other| by_name(&one.to_string_lossy(), &other.to_string_lossy()));
}

/// A bad file is reported, and the others are still read.
pub(super) fn read(paths: &[PathBuf]) -> Result<Read> {
    let mut reading = Reading::default();
    let mut is_complete = true;
    for path in paths {
        match Input::read(path) {
            Ok(input) => reading.add_file(&path.to_string_lossy(), &input.bytes)?,
            Err(error) => {
                output::error(&format!("{error:#}"));
                is_complete = false;
            }
        }
    }
    for failure in &reading.failures {
        output::error(&failure.to_string());
        is_complete = false;
    }
    for warning in &reading.warnings {
        output::warning(&warning.to_string());
    }
    if reading.found.is_empty() && is_complete {
        output::error("no problem was found");
        is_complete = false;
    }
    Ok(Read {
        reading,
        is_complete,
    })
}

/// A link to a folder is not followed, since it may lead in a circle.
fn add_files_in(folder: &Path, paths: &mut Vec<PathBuf>) -> Result<()> {
    let cannot_read = || format!("cannot read {}", folder.display());
    for entry in fs::read_dir(folder).with_context(cannot_read)? {
        let entry = entry.with_context(cannot_read)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.file_type().with_context(cannot_read)?.is_dir() {
            add_files_in(&entry.path(), paths)?;
        } else if is_problem_file(&name) {
            paths.push(entry.path());
        }
    }
    Ok(())
}
