//! The part of a board that a problem or a diagram shows.
//!
//! This module is outside the stability promise.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::Record;
use super::sgf::points;
use crate::{Point, Size};

/// The empty lines that are left around the stones.
const MARGIN: u8 = 1;
/// A cut that would hide only this many lines is not made, since a near edge is part of the fight.
const NEAR_EDGE: u8 = 3;
/// The fewest lines that are shown each way, if the board has them.
const LEAST_LINES: u8 = 7;

/// A rectangle of points, with both corners in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Crop {
    /// The first column and row.
    pub top_left: Point,
    /// The last column and row.
    pub bottom_right: Point,
}

impl Crop {
    /// All of a board.
    pub const fn whole(size: Size) -> Self {
        Self {
            top_left: Point::new(0, 0),
            bottom_right: Point::new(size.width() - 1, size.height() - 1),
        }
    }

    /// The points with a margin, and any edge of the board that is near them. Points off the board
    /// are ignored, and with none left it is the whole board.
    pub fn around(size: Size, points: impl IntoIterator<Item = Point>) -> Self {
        let on_board = points.into_iter().filter(|&point| size.contains(point));
        let Some(Self {
            top_left,
            bottom_right,
        }) = Self::bounding(on_board)
        else {
            return Self::whole(size);
        };
        let (left, right) = widen(top_left.column(), bottom_right.column(), size.width());
        let (top, bottom) = widen(top_left.row(), bottom_right.row(), size.height());
        Self {
            top_left: Point::new(left, top),
            bottom_right: Point::new(right, bottom),
        }
    }

    /// The smallest rectangle that holds the points, if there are any.
    pub fn bounding(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut points = points.into_iter();
        let mut low = points.next()?;
        let mut high = low;
        for point in points {
            let (column, row) = (point.column(), point.row());
            low = Point::new(low.column().min(column), low.row().min(row));
            high = Point::new(high.column().max(column), high.row().max(row));
        }
        Some(Self {
            top_left: low,
            bottom_right: high,
        })
    }

    /// Whether the point is in the rectangle.
    pub fn contains(self, point: Point) -> bool {
        (self.top_left.column()..=self.bottom_right.column()).contains(&point.column())
            && (self.top_left.row()..=self.bottom_right.row()).contains(&point.row())
    }

    /// The part of it that is on a board, if any is.
    pub fn within(self, size: Size) -> Option<Self> {
        let bottom_right = Point::new(
            self.bottom_right.column().min(size.width() - 1),
            self.bottom_right.row().min(size.height() - 1),
        );
        let part = Self {
            top_left: self.top_left,
            bottom_right,
        };
        part.contains(part.top_left).then_some(part)
    }
}

/// What SGF's `VW` shows at a node, as the rectangle around its points. The property holds for all
/// that follows it, until another replaces it or an empty one brings the whole board back.
pub fn viewed(record: &Record, node: usize) -> Option<Crop> {
    let stated = successors(Some(node), |&node| record.parent(node))
        .map(|node| record.properties(node))
        .find(|properties| properties.has("VW"))?;
    let rectangles = stated.values("VW").filter_map(points::parse_rectangle);
    Crop::bounding(rectangles.flat_map(|(a, b)| [a, b]))?.within(record.size())
}

/// The first and last line to show along a side of this length, so that these two are in sight.
fn widen(first: u8, last: u8, length: u8) -> (u8, u8) {
    let edge = length - 1;
    let mut first = first.saturating_sub(MARGIN);
    let mut last = last.saturating_add(MARGIN).min(edge);
    // An edge that is near the stones is taken in first, so that it counts towards the least size.
    if first <= NEAR_EDGE {
        first = 0;
    }
    if edge - last <= NEAR_EDGE {
        last = edge;
    }
    while last - first + 1 < LEAST_LINES.min(length) {
        first = first.saturating_sub(1);
        last = last.saturating_add(1).min(edge);
    }
    // A cut line runs on for half a step, which beside the edge would look like a mistake.
    if first == 1 {
        first = 0;
    }
    if edge - last == 1 {
        last = edge;
    }
    (first, last)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read;

    fn crop(left: u8, top: u8, right: u8, bottom: u8) -> Crop {
        Crop {
            top_left: Point::new(left, top),
            bottom_right: Point::new(right, bottom),
        }
    }

    fn around(size: Size, points: &[(u8, u8)]) -> Crop {
        Crop::around(size, points.iter().map(|&(x, y)| Point::new(x, y)))
    }

    #[test]
    fn a_crop_has_a_margin_and_the_near_edges_and_is_never_tiny() {
        assert_eq!(around(Size::GO, &[(2, 16), (8, 11)]), crop(0, 10, 9, 18));
        assert_eq!(around(Size::GO, &[(0, 0)]), crop(0, 0, 6, 6));
        assert_eq!(around(Size::GO, &[(9, 9)]), crop(6, 6, 12, 12));
        assert_eq!(around(Size::GO, &[(30, 2)]), Crop::whole(Size::GO));
        for (width, height) in [(1, 1), (8, 8), (3, 2)] {
            let size = Size::new(width, height).unwrap();
            assert_eq!(around(size, &[(0, 0)]), Crop::whole(size));
        }
        let largest = Size::new(255, 255).unwrap();
        assert_eq!(around(largest, &[(0, 0), (254, 254)]), Crop::whole(largest));
    }

    #[test]
    fn a_view_holds_until_it_is_replaced_or_cleared() {
        let sgf = b"(;SZ[9];VW[aa:cd][eb];B[aa];VW[gg:zz];VW[];B[bb];VW[zz])";
        let record = &read(sgf).unwrap().into_records()[0];
        let views: Vec<_> = record.main_line().map(|n| viewed(record, n)).collect();
        let first = Some(crop(0, 0, 4, 3));
        let second = Some(crop(6, 6, 8, 8));
        assert_eq!(views, [None, first, first, second, None, None, None]);
    }
}
