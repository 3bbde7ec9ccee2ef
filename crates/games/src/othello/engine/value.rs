//! What a search says of a move.

use std::fmt;

use super::fast::DISC;
use crate::Point;

/// A move, and how the game should end after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    pub(super) point: Option<Point>,
    /// In eighths of a disc.
    pub(super) score: i32,
    pub(super) depth: u8,
    pub(super) is_exact: bool,
}

impl Value {
    /// The move. It is `None` if the side has none.
    pub const fn point(self) -> Option<Point> {
        self.point
    }

    /// By how many discs the mover should win, with the empty squares going to the winner. Where
    /// the fewest discs win, more is still better.
    pub fn discs(self) -> f64 {
        f64::from(self.score) / f64::from(DISC)
    }

    /// Whether that is the result of perfect play, and not an estimate.
    pub const fn is_exact(self) -> bool {
        self.is_exact
    }

    /// How many moves ahead the search looked.
    pub const fn depth(self) -> u8 {
        self.depth
    }
}

/// `+4` if it is exact, and `~+4` if it is an estimate.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let discs = self.discs().round() as i32;
        let about = if self.is_exact { "" } else { "~" };
        let sign = if discs > 0 { "+" } else { "" };
        write!(f, "{about}{sign}{discs}")
    }
}
