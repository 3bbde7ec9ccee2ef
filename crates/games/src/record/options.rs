//! What a person may say about a file, where its content is not enough.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::equipment::{PENTE, RENJU};
use super::{GameKind, Properties};

/// Outside the stability promise.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions<'a> {
    /// The file's name. It only chooses the words of an error.
    pub name: &'a str,
    /// Overrides the declared or guessed encoding.
    pub encoding: Option<&'a str>,
    /// Overrides the game that the file states or seems to be.
    pub game: Option<ReadAs>,
}

/// A game that a file can be read as. Outside the stability promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum ReadAs {
    Go,
    Gomoku,
    Renju,
    Pente,
    Othello,
}

impl ReadAs {
    pub(super) const fn kind(self) -> GameKind {
        match self {
            Self::Go => GameKind::Go,
            Self::Gomoku | Self::Renju => GameKind::Gomoku,
            Self::Pente => GameKind::Pente,
            Self::Othello => GameKind::Othello,
        }
    }

    /// SGF has one number for gomoku and its kin, and only the name of the rules tells them apart.
    pub(super) fn name_rules(self, root: &mut Properties) {
        let stated = root.text("RU").unwrap_or_default();
        let names_kin = [RENJU, PENTE]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(&stated));
        match self {
            Self::Renju => root.put_text("RU", RENJU),
            Self::Pente => root.put_text("RU", PENTE),
            _ if names_kin => root.put_text("RU", ""),
            _ => {}
        }
    }
}

impl fmt::Display for ReadAs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Renju => f.write_str("renju"),
            _ => self.kind().fmt(f),
        }
    }
}

impl FromStr for ReadAs {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        [
            Self::Go,
            Self::Gomoku,
            Self::Renju,
            Self::Pente,
            Self::Othello,
        ]
        .into_iter()
        .find(|game| game.to_string().eq_ignore_ascii_case(name))
        .ok_or("give go, gomoku, renju, pente or othello")
    }
}
