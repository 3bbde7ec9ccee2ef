use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Which discs a move turns over. It is displayed, parsed and serialised as `standard`, `straight`
/// or `cascade`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Flip {
    /// Every line that the new disc closes, in all eight directions.
    #[default]
    Standard,
    /// Rows and columns only.
    Straight,
    /// As standard, and then each flipped disc flips as if it had just been played.
    ///
    /// Discs take their turn in the order in which they were flipped, each on the board as it then
    /// is. One disc's lines are flipped clockwise from north, each from its nearest disc outwards.
    Cascade,
}

/// A name that no [`Flip`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the flip rule must be standard, straight or cascade")]
#[non_exhaustive]
pub struct ParseFlipError;

/// One step along a line: the columns to the right, and the rows down.
pub(super) type Direction = (i8, i8);

impl Flip {
    /// The directions in which discs flip, clockwise from north.
    pub(super) const fn directions(self) -> &'static [Direction] {
        match self {
            Self::Straight => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
            Self::Standard | Self::Cascade => &[
                (0, -1),
                (1, -1),
                (1, 0),
                (1, 1),
                (0, 1),
                (-1, 1),
                (-1, 0),
                (-1, -1),
            ],
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Straight => "straight",
            Self::Cascade => "cascade",
        }
    }
}

impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Flip {
    type Err = ParseFlipError;

    fn from_str(text: &str) -> Result<Self, ParseFlipError> {
        let all = [Self::Standard, Self::Straight, Self::Cascade];
        all.into_iter()
            .find(|flip| flip.name().eq_ignore_ascii_case(text))
            .ok_or(ParseFlipError)
    }
}

/// How discs flip and who wins. The default is ordinary Othello.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    flip: Flip,
    fewest_wins: bool,
}

impl Rules {
    /// Rules with this way to flip and this goal.
    pub const fn new(flip: Flip, fewest_wins: bool) -> Self {
        Self { flip, fewest_wins }
    }

    /// Which discs a move turns over.
    pub const fn flip(self) -> Flip {
        self.flip
    }

    /// Whether the side with fewer discs at the end wins.
    pub const fn fewest_wins(self) -> bool {
        self.fewest_wins
    }
}
