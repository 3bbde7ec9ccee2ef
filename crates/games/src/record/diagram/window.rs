//! The part of the board that is drawn, as it appears once it is turned.

use super::Orientation;
use crate::record::crop::Crop;
use crate::{Point, Size};

#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    size: Size,
    crop: Crop,
    orientation: Orientation,
}

/// For each side of the picture, whether the board goes on beyond it.
#[derive(Clone, Copy)]
pub(super) struct Cuts {
    pub(super) left: bool,
    pub(super) top: bool,
    pub(super) right: bool,
    pub(super) bottom: bool,
}

impl Window {
    /// The crop must be on the board.
    pub(super) const fn new(size: Size, crop: Crop, orientation: Orientation) -> Self {
        Self {
            size,
            crop,
            orientation,
        }
    }

    pub(super) fn points(self) -> impl Iterator<Item = Point> {
        self.size
            .points()
            .filter(move |&point| self.crop.contains(point))
    }

    /// Where one of its points appears, in lines from the left and from the top.
    pub(super) fn show(self, point: Point) -> (usize, usize) {
        let (x, y) = self.orientation.show(self.size, point);
        let corner = self.turned(self.crop).top_left;
        ((x - corner.column()).into(), (y - corner.row()).into())
    }

    /// The board's columns that are shown, in the order in which they appear.
    pub(super) fn columns(self) -> Vec<u8> {
        let Crop {
            top_left,
            bottom_right,
        } = self.crop;
        let mut columns: Vec<u8> = (top_left.column()..=bottom_right.column()).collect();
        columns.sort_by_key(|&column| self.show(Point::new(column, top_left.row())));
        columns
    }

    /// The board's rows that are shown, in the order in which they appear.
    pub(super) fn rows(self) -> Vec<u8> {
        let Crop {
            top_left,
            bottom_right,
        } = self.crop;
        let mut rows: Vec<u8> = (top_left.row()..=bottom_right.row()).collect();
        rows.sort_by_key(|&row| self.show(Point::new(top_left.column(), row)));
        rows
    }

    pub(super) fn contains(self, point: Point) -> bool {
        self.crop.contains(point)
    }

    pub(super) fn is_upright(self) -> bool {
        self.orientation == Orientation::default()
    }

    pub(super) const fn is_sideways(self) -> bool {
        self.orientation.is_sideways()
    }

    pub(super) fn cuts(self) -> Cuts {
        let part = self.turned(self.crop);
        let whole = self.turned(Crop::whole(self.size));
        Cuts {
            left: part.top_left.column() > 0,
            top: part.top_left.row() > 0,
            right: part.bottom_right.column() < whole.bottom_right.column(),
            bottom: part.bottom_right.row() < whole.bottom_right.row(),
        }
    }

    /// Where a rectangle lies in a picture of the whole board.
    fn turned(self, crop: Crop) -> Crop {
        let (x1, y1) = self.orientation.show(self.size, crop.top_left);
        let (x2, y2) = self.orientation.show(self.size, crop.bottom_right);
        Crop {
            top_left: Point::new(x1.min(x2), y1.min(y2)),
            bottom_right: Point::new(x1.max(x2), y1.max(y2)),
        }
    }
}
