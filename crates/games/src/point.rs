use std::fmt;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. It is serialised as `[column, row]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Point(u8, u8);

impl Point {
    /// The point in this column and row. Whether a board has it is for [`Size`](crate::Size) to
    /// say.
    pub const fn new(column: u8, row: u8) -> Self {
        Self(column, row)
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.0
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        self.1
    }

    /// The point so many columns to the right and rows down, or `None` if no board could have it.
    pub(crate) fn offset(self, across: i8, down: i8) -> Option<Self> {
        let column = self.column().checked_add_signed(across)?;
        let row = self.row().checked_add_signed(down)?;
        Some(Self::new(column, row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.0, self.1)
    }
}
