//! Opening a Minesweeper board for a command.

use std::path::Path;

use anyhow::{Context, Result};
use boardroom_games::mines::{self, Reading};

use super::input::Input;
use super::output;

pub(super) struct BoardFile {
    /// The file's name, safe to print.
    pub name: String,
    pub reading: Reading,
}

impl BoardFile {
    pub(super) fn open(path: &Path) -> Result<Self> {
        Self::parse(Input::read(path)?)
    }

    /// It also reports the file's warnings.
    pub(super) fn parse(input: Input) -> Result<Self> {
        let reading =
            mines::read_named(&input.name, &input.bytes).with_context(|| input.name.clone())?;
        for warning in reading.warnings() {
            output::warning(&format!("{}: {warning}", input.name));
        }
        Ok(Self {
            name: input.name,
            reading,
        })
    }
}
