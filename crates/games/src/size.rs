use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Point;

/// A board's width and height, each from 1 to 255. It is serialised as `[width, height]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u32, u32)", into = "(u32, u32)")]
pub struct Size {
    width: u8,
    height: u8,
}

/// A width or height that no board has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board cannot be {width}x{height}: each side is from 1 to 255")]
pub struct SizeError {
    width: u32,
    height: u32,
}

impl SizeError {
    /// The width and height that were asked for. It is for Boardroom's translations, and outside
    /// the stability promise.
    #[doc(hidden)]
    pub const fn sides(&self) -> (u32, u32) {
        (self.width, self.height)
    }
}

impl Size {
    /// The full Go board, 19x19.
    pub const GO: Self = Self {
        width: 19,
        height: 19,
    };

    /// Fails if a side is 0 or above 255.
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        match (u8::try_from(width), u8::try_from(height)) {
            (Ok(width @ 1..), Ok(height @ 1..)) => Ok(Self { width, height }),
            _ => Err(SizeError { width, height }),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    /// Every point, row by row from the top left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Point::new(column, row)))
    }

    /// The number of points. Outside the stability promise.
    #[doc(hidden)]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// A point's index in the order of [`points`](Self::points), or `None` off the board.
    pub(crate) fn index(self, point: Point) -> Option<usize> {
        if !self.contains(point) {
            return None;
        }
        Some(usize::from(point.row()) * usize::from(self.width) + usize::from(point.column()))
    }
}

impl TryFrom<(u32, u32)> for Size {
    type Error = SizeError;

    fn try_from((width, height): (u32, u32)) -> Result<Self, SizeError> {
        Self::new(width, height)
    }
}

impl From<Size> for (u32, u32) {
    fn from(size: Size) -> Self {
        (size.width.into(), size.height.into())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sides_run_from_1_to_255() {
        assert!(Size::new(1, 255).is_ok());
        for (width, height) in [(0, 9), (9, 0), (256, 9), (9, 265)] {
            assert_eq!(Size::new(width, height), Err(SizeError { width, height }));
        }
    }
}
