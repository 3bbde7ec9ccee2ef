//! How a board stands before the first move.

use super::square_name;
use crate::{Cell, Grid, Point, Size};

/// Where the first four discs stand: a 2x2 block with White at its top left and bottom right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Start {
    /// Columns and rows from the centre.
    shift: (i8, i8),
}

impl Start {
    /// In the centre. On 8x8 the block's top left square is d4.
    pub const STANDARD: Self = Self { shift: (0, 0) };

    /// One square diagonally off centre, for a number from 1 to 4. On 8x8 the block's top left
    /// square is c3, e3, c5 or e5.
    pub const fn offset(number: u8) -> Option<Self> {
        let shift = match number {
            1 => (-1, -1),
            2 => (1, -1),
            3 => (-1, 1),
            4 => (1, 1),
            _ => return None,
        };
        Some(Self { shift })
    }

    /// The board before the first move, whether or not anyone can make one.
    pub(crate) fn grid(self, side: u8, holes: &[Point]) -> Result<Grid<Cell>, SetupError> {
        let size = match Size::new(side.into(), side.into()) {
            Ok(size) if is_board_size(size) => size,
            _ => return Err(SetupError::BadSize(side, side)),
        };
        let (across, down) = self.shift;
        let left = (side / 2 - 1).saturating_add_signed(across);
        let top = (side / 2 - 1).saturating_add_signed(down);
        let mut grid = Grid::new(size, Cell::Empty);
        grid.set(Point::new(left, top), Cell::White);
        grid.set(Point::new(left + 1, top), Cell::Black);
        grid.set(Point::new(left, top + 1), Cell::Black);
        grid.set(Point::new(left + 1, top + 1), Cell::White);
        for &hole in holes {
            match grid.set(hole, Cell::Hole) {
                None => return Err(SetupError::HoleOffBoard(hole)),
                Some(Cell::Black | Cell::White) => return Err(SetupError::HoleUnderDisc(hole)),
                Some(Cell::Empty | Cell::Hole) => {}
            }
        }
        Ok(grid)
    }
}

/// The four corners of a board with this side, which are the usual holes.
pub const fn corners(size: u8) -> [Point; 4] {
    let last = size.saturating_sub(1);
    [
        Point::new(0, 0),
        Point::new(last, 0),
        Point::new(0, last),
        Point::new(last, last),
    ]
}

/// Why a board cannot be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No board has this width and height.
    #[error("an Othello board cannot be {0}x{1}: it is square, with an even side from 4 to 16")]
    BadSize(u8, u8),
    /// A hole is not on the board.
    #[error("the hole at {} is off the board", square_name(*.0))]
    HoleOffBoard(Point),
    /// A hole is where one of the first four discs stands.
    #[error("the hole at {} is under a starting disc", square_name(*.0))]
    HoleUnderDisc(Point),
    /// The game would be over before its first move.
    #[error("nobody can move from this start")]
    NobodyCanMove,
}

pub(crate) const fn is_board_size(size: Size) -> bool {
    size.width() == size.height()
        && matches!(size.width(), 4..=16)
        && size.width().is_multiple_of(2)
}
