//! A board of up to 8x8 as bitboards. A smaller one lies in the middle, within a rim of holes.

use super::engine::fast::bits::{Discs, bit};
use crate::{Cell, Color, Grid, Point};

const SIDE: u8 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Bitboards {
    pub discs: Discs,
    pub holes: u64,
    /// How many squares wide the rim is.
    rim: u8,
}

impl Bitboards {
    /// Nothing, for a grid that is too large or is no Othello board.
    pub(crate) fn new(grid: &Grid<Cell>, mover: Color) -> Option<Self> {
        if !super::is_board_size(grid.size()) {
            return None;
        }
        let mut bitboards = Self {
            discs: Discs::default(),
            holes: u64::MAX,
            rim: SIDE.checked_sub(grid.size().width())? / 2,
        };
        for (point, cell) in grid.iter() {
            let square = bit(bitboards.square(point));
            if cell != Cell::Hole {
                bitboards.holes ^= square;
            }
            match cell.color() {
                Some(color) if color == mover => bitboards.discs.mover |= square,
                Some(_) => bitboards.discs.other |= square,
                None => {}
            }
        }
        Some(bitboards)
    }

    /// The discs on a board of 8x8 with no holes, and nothing on any other.
    pub(crate) fn of_plain_board(grid: &Grid<Cell>, mover: Color) -> Option<Discs> {
        let bitboards = Self::new(grid, mover)?;
        (bitboards.holes == 0).then_some(bitboards.discs)
    }

    const fn square(&self, point: Point) -> u8 {
        (point.row() + self.rim) * SIDE + point.column() + self.rim
    }

    /// The square must be no hole.
    pub(crate) const fn point(&self, square: u8) -> Point {
        Point::new(square % SIDE - self.rim, square / SIDE - self.rim)
    }
}
