//! A problem's board as one person sees it: turned, and cut down. A view's rows and the points of
//! its commands are those of this frame, so clients need know nothing of it.

use boardroom_games::record::crop::Crop;
use boardroom_games::{Cell, Grid, Point, Size};

use super::Problem;
use crate::log::{Disguise, Play};

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub disguise: Disguise,
    /// The part that is in sight, of the board as it is turned.
    pub crop: Crop,
    size: Size,
}

impl Frame {
    /// It grows if one of these moves is outside the problem's own crop.
    pub(crate) fn new(problem: &Problem, disguise: Disguise, moves: &[Play]) -> Self {
        let size = problem.size;
        let mut crop = problem.crop;
        let points = moves.iter().filter_map(|&Play(_, point)| point);
        let outside: Vec<Point> = points.filter(|&point| !crop.contains(point)).collect();
        if !outside.is_empty() {
            crop = Crop::around(
                size,
                outside
                    .into_iter()
                    .chain([crop.top_left, crop.bottom_right]),
            );
        }
        let corners = [crop.top_left, crop.bottom_right].map(|corner| disguise.show(size, corner));
        Self {
            disguise,
            crop: Crop::bounding(corners).unwrap_or(crop),
            size,
        }
    }

    /// The size of the whole board, as it is turned.
    pub(crate) fn whole_size(self) -> Size {
        self.disguise.size(self.size)
    }

    /// Where a point of the problem is in the frame, if it is in sight.
    pub(crate) fn show(self, point: Point) -> Option<Point> {
        if !self.size.contains(point) {
            return None;
        }
        let turned = self.disguise.show(self.size, point);
        let corner = self.crop.top_left;
        self.crop.contains(turned).then(|| {
            Point::new(
                turned.column() - corner.column(),
                turned.row() - corner.row(),
            )
        })
    }

    /// The way back from [`Frame::show`].
    pub(crate) fn original(self, shown: Point) -> Option<Point> {
        let corner = self.crop.top_left;
        let turned = Point::new(
            shown.column().checked_add(corner.column())?,
            shown.row().checked_add(corner.row())?,
        );
        self.crop
            .contains(turned)
            .then(|| self.disguise.original(self.size, turned))
    }

    pub(crate) fn rows(self, board: &Grid<Cell>) -> Vec<String> {
        let Crop {
            top_left,
            bottom_right,
        } = self.crop;
        let mut rows = Vec::new();
        for row in top_left.row()..=bottom_right.row() {
            let mut symbols = String::new();
            for column in top_left.column()..=bottom_right.column() {
                let point = self.disguise.original(self.size, Point::new(column, row));
                let cell = board.get(point).unwrap_or(Cell::Empty);
                symbols.push(self.disguise.cell(cell).symbol());
            }
            rows.push(symbols);
        }
        rows
    }
}
