//! What a person chooses before printing. Each choice is read alike from a query and from the
//! command line.

use std::str::FromStr;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct GameOptions {
    pub paper: Paper,
    pub per_figure: MovesPerFigure,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct SheetOptions {
    pub paper: Paper,
    pub per_page: PerPage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => Err("give a4 or letter"),
        }
    }
}

impl TryFrom<String> for Paper {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// How many problems go on a page: from 6 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "usize")]
pub struct PerPage(pub(super) usize);

impl Default for PerPage {
    fn default() -> Self {
        Self(6)
    }
}

impl TryFrom<usize> for PerPage {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        match count {
            6..=12 => Ok(Self(count)),
            _ => Err("give a number of problems from 6 to 12"),
        }
    }
}

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // What is no number gets the same advice as a wrong one.
        Self::try_from(text.parse::<usize>().unwrap_or(0))
    }
}

/// How many moves go in a figure: 50 or 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "usize")]
pub struct MovesPerFigure(pub(super) usize);

impl Default for MovesPerFigure {
    fn default() -> Self {
        Self(50)
    }
}

impl TryFrom<usize> for MovesPerFigure {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        match count {
            50 | 100 => Ok(Self(count)),
            _ => Err("give 50 or 100 moves"),
        }
    }
}

impl FromStr for MovesPerFigure {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::try_from(text.parse::<usize>().unwrap_or(0))
    }
}
