//! Shell completions and man pages, made from the same definitions as `--help`.

use std::path::Path;

use anyhow::{Context, Result};
use clap::Command;
use clap_complete::Shell;

use crate::sys::terminal;

pub(super) fn print_completions(mut command: Command, shell: Shell) -> Result<()> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "boardroom", &mut script);
    terminal::end_quietly(terminal::print(&String::from_utf8(script)?))
}

pub(super) fn write_man_pages(command: Command, folder: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write to {}", folder.display());
    std::fs::create_dir_all(folder).with_context(cannot_write)?;
    clap_mangen::generate_to(command, folder).with_context(cannot_write)
}
