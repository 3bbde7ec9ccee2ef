//! Where the user's own files go.

use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use directories::ProjectDirs;

pub(crate) fn data() -> Result<PathBuf> {
    let folders = project().context("cannot find your data folder. Name one with --data DIR")?;
    Ok(folders.data_dir().to_owned())
}

pub(crate) fn config() -> Option<PathBuf> {
    Some(project()?.config_dir().to_owned())
}

/// Makes a folder that only its owner can enter, because links and secrets are kept in it.
pub(crate) fn create_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn project() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "boardroom")
}
