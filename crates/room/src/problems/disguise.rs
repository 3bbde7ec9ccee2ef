//! Turning a problem and swapping its colours.

use boardroom_games::{Cell, Color, Point, Size};

use super::{Problems, Pupil};
use crate::log::{Disguise, Vary};

const SYMMETRIES: u32 = 8;

/// It shares no factor with eight, so eight visits show eight different boards.
const STEP: u32 = 3;

impl Problems {
    /// How a pupil is to see a problem at their next visit to it.
    pub(super) fn disguise_for(&self, pupil: &Pupil, problem: usize) -> Disguise {
        let visits = pupil.visits_to(problem);
        let offset = match self.options.vary {
            Vary::Never => return Disguise::default(),
            Vary::Repeats => 0,
            Vary::Always => {
                let bytes = pupil.member.to_bytes();
                u32::from(bytes[problem % bytes.len()]) + problem as u32
            }
        };
        let ties = self.slots[problem].ties;
        let symmetry = (offset + STEP * visits) % SYMMETRIES;
        Disguise {
            symmetry: if ties.to_place { 0 } else { symmetry as u8 },
            swaps_colors: !ties.to_colors && (offset / SYMMETRIES + visits) % 2 == 1,
        }
    }
}

impl Disguise {
    fn has(self, bit: u8) -> bool {
        self.symmetry >> bit & 1 == 1
    }

    /// The size of a board as it is shown.
    pub(super) fn size(self, size: Size) -> Size {
        if !self.has(2) {
            return size;
        }
        Size::new(size.height().into(), size.width().into()).unwrap_or(size)
    }

    /// Where a point of a board of this size is shown. It must be on the board.
    pub(super) fn show(self, size: Size, point: Point) -> Point {
        self.transposed(self.mirrored(size, point))
    }

    /// The way back from [`Disguise::show`].
    pub(super) fn original(self, size: Size, shown: Point) -> Point {
        self.mirrored(size, self.transposed(shown))
    }

    pub(crate) fn color(self, color: Color) -> Color {
        if self.swaps_colors {
            color.opponent()
        } else {
            color
        }
    }

    pub(super) fn cell(self, cell: Cell) -> Cell {
        cell.color().map_or(cell, |color| self.color(color).into())
    }

    fn mirrored(self, size: Size, point: Point) -> Point {
        let along = |bit, line: u8, length: u8| {
            if self.has(bit) {
                length - 1 - line
            } else {
                line
            }
        };
        Point::new(
            along(0, point.column(), size.width()),
            along(1, point.row(), size.height()),
        )
    }

    fn transposed(self, point: Point) -> Point {
        if self.has(2) {
            Point::new(point.row(), point.column())
        } else {
            point
        }
    }
}
