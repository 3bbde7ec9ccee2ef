//! The levels, and what sets them apart.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays, from 1, which a child can beat, to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A text that is not the number of a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are 1 to {}", Level::STRONGEST)]
pub struct UnknownLevel;

/// How one level plays.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Novice(Habits),
    /// A tree search of at most so many playouts.
    Search {
        playouts: u32,
    },
}

/// The habits of a level that does not look ahead. How often is in percent of its moves.
#[derive(Clone, Copy)]
pub(super) struct Habits {
    /// How often it sees a capture, or that its own stones are in atari.
    pub(super) sees_atari: u32,
    /// How often it sees that a move would put its own stones in atari.
    pub(super) sees_self_atari: u32,
    /// How often it thinks of hanes, cuts and connections.
    pub(super) sees_shape: u32,
}

const STYLES: [Style; 6] = [
    Style::Novice(Habits {
        sees_atari: 35,
        sees_self_atari: 50,
        sees_shape: 15,
    }),
    Style::Novice(Habits {
        sees_atari: 85,
        sees_self_atari: 90,
        sees_shape: 60,
    }),
    Style::Search { playouts: 120 },
    Style::Search { playouts: 600 },
    Style::Search { playouts: 3000 },
    Style::Search {
        playouts: 2_000_000,
    },
];

impl Level {
    /// Full strength.
    pub const STRONGEST: Self = Self(STYLES.len() as u8);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::STRONGEST.0).map(Self)
    }

    pub(super) fn style(self) -> Style {
        STYLES[usize::from(self.0) - 1]
    }
}

/// A first opponent for someone who has just learnt the rules.
impl Default for Level {
    fn default() -> Self {
        Self(1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let found = Self::all().find(|level| text.parse() == Ok(level.0));
        found.ok_or(UnknownLevel)
    }
}
