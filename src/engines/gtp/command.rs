//! How an engine is started.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use boardroom_games::Size;
use boardroom_games::go::Rules;

use super::error::EngineError;
use crate::sys::process::{self, split_command};
use crate::sys::terminal::is_obeyed;

const MAX_NAME_CHARS: usize = 40;
/// GTP names a column by one letter, and leaves out I.
const LARGEST_GTP_BOARD: u8 = 25;
const LARGEST_GNUGO_BOARD: u8 = 19;

/// An engine's name for players, and its command line, which only the operator may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Command {
    name: String,
    program: PathBuf,
    arguments: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CommandError {
    #[error("give a name and a command, such as \"Pachi=pachi -t 5\"")]
    NoName,
    #[error("the name before = must be at most {MAX_NAME_CHARS} printable characters")]
    BadName,
    #[error("the command after = is empty")]
    NoProgram,
    #[error("the command after = has a quote that is not closed")]
    BadQuoting,
}

/// `NAME=COMMAND`. The command is split into words as a shell would, but nothing in it is expanded,
/// and the backslashes of a Windows path stay.
impl FromStr for Command {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, CommandError> {
        let (name, line) = text.split_once('=').ok_or(CommandError::NoName)?;
        let name = name.trim();
        // In "gnugo --mode=gtp" the name was forgotten.
        if name.is_empty() || name.contains(" --") {
            return Err(CommandError::NoName);
        }
        if name.chars().count() > MAX_NAME_CHARS || name.contains(is_obeyed) {
            return Err(CommandError::BadName);
        }
        let mut words = split_command(line)
            .ok_or(CommandError::BadQuoting)?
            .into_iter();
        let program = words.next().unwrap_or_default();
        if program.is_empty() {
            return Err(CommandError::NoProgram);
        }
        Ok(Self {
            name: name.to_owned(),
            program: program.into(),
            arguments: words.collect(),
        })
    }
}

impl Command {
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn largest_side(&self) -> u8 {
        if self.is_gnugo() {
            LARGEST_GNUGO_BOARD
        } else {
            LARGEST_GTP_BOARD
        }
    }

    /// Others may know KataGo's command for a rectangle.
    pub(crate) fn needs_square(&self) -> bool {
        self.is_gnugo()
    }

    /// Refuses a board that is known not to work. The engine may still refuse others when it is
    /// asked.
    pub(crate) fn can_play(&self, size: Size) -> Result<(), EngineError> {
        let largest = self.largest_side();
        if size.width() != size.height() && self.needs_square() {
            Err(EngineError::NotSquare)
        } else if size.width().max(size.height()) > largest {
            Err(EngineError::TooLarge(largest))
        } else {
            Ok(())
        }
    }

    /// The first GNU Go in these folders.
    pub(super) fn gnugo_in(folders: impl Iterator<Item = PathBuf>) -> Option<Self> {
        Some(Self {
            name: "GNU Go".to_owned(),
            program: process::find_in(folders, "gnugo")?,
            arguments: Vec::new(),
        })
    }

    pub(super) fn program(&self) -> &Path {
        &self.program
    }

    /// The operator's arguments. GNU Go also gets the rules, which it takes in no other way.
    pub(super) fn arguments(&self, rules: Rules) -> Vec<String> {
        let mut arguments = self.arguments.clone();
        if self.is_gnugo() {
            let rule_flags = match rules {
                Rules::Chinese => [
                    "--chinese-rules",
                    "--positional-superko",
                    "--forbid-suicide",
                ],
                Rules::Aga => [
                    "--chinese-rules",
                    "--situational-superko",
                    "--forbid-suicide",
                ],
                Rules::NewZealand => [
                    "--chinese-rules",
                    "--situational-superko",
                    "--allow-suicide",
                ],
                _ => ["--japanese-rules", "--simple-ko", "--forbid-suicide"],
            };
            arguments.extend(["--mode", "gtp"].map(str::to_owned));
            arguments.extend(rule_flags.map(str::to_owned));
        }
        arguments
    }

    fn is_gnugo(&self) -> bool {
        let name = self.program.file_name().unwrap_or_default();
        name.eq_ignore_ascii_case("gnugo") || name.eq_ignore_ascii_case("gnugo.exe")
    }
}
