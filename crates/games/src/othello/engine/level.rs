use std::fmt;
use std::str::FromStr;

use super::fast::DISC;
use super::root::Effort;

/// How well the computer plays, from 1, which a beginner can beat, to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A number that is no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is from 1 to {}", Level::STRONGEST)]
#[non_exhaustive]
pub struct LevelError;

/// How one level plays.
struct Strength {
    /// How many moves it looks ahead.
    depth: u8,
    /// From how many empty squares it searches to the end.
    exact_from: u8,
    /// By up to how many discs it misjudges a move.
    noise_discs: i32,
}

const STRENGTHS: [Strength; 6] = [
    Strength {
        depth: 1,
        exact_from: 0,
        noise_discs: 100,
    },
    Strength {
        depth: 1,
        exact_from: 0,
        noise_discs: 24,
    },
    Strength {
        depth: 2,
        exact_from: 6,
        noise_discs: 7,
    },
    Strength {
        depth: 4,
        exact_from: 12,
        noise_discs: 0,
    },
    Strength {
        depth: 8,
        exact_from: 16,
        noise_discs: 0,
    },
    Strength {
        depth: u8::MAX,
        exact_from: u8::MAX,
        noise_discs: 0,
    },
];

const LOWEST_LEVEL_WITH_BOOK: u8 = 5;

impl Level {
    /// Full strength.
    pub const STRONGEST: Self = Self(STRENGTHS.len() as u8);

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::STRONGEST.0).map(Self)
    }

    pub(super) fn effort(self) -> Effort {
        let strength = self.strength();
        Effort {
            depth: strength.depth,
            exact_from: strength.exact_from,
        }
    }

    pub(super) const fn knows_book(self) -> bool {
        self.0 >= LOWEST_LEVEL_WITH_BOOK
    }

    /// The most that is added at random to a move's score.
    pub(super) fn noise(self) -> i32 {
        self.strength().noise_discs * DISC
    }

    fn strength(self) -> &'static Strength {
        &STRENGTHS[usize::from(self.0) - 1]
    }
}

/// A fair game for someone who knows the corners.
impl Default for Level {
    fn default() -> Self {
        Self(2)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::all()
            .find(|level| text.parse() == Ok(level.0))
            .ok_or(LevelError)
    }
}
