//! What a player knows.

use super::geometry::{self, RowsError};
use super::{Game, Tile};
use crate::{Grid, Point, Size};

/// The open numbers and the total of mines, and nothing else: no layout to peek at and no flag to
/// trust.
///
/// It need not be possible. The solver says so when it is not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    numbers: Grid<Option<u8>>,
    mines: u32,
}

impl Position {
    pub(super) const fn new(numbers: Grid<Option<u8>>, mines: u32) -> Self {
        Self { numbers, mines }
    }

    /// Reads rows as [`Game::rows`] writes them: `0` to `8`, and `?` or `F` for a hidden cell.
    pub fn from_rows(rows: &[impl AsRef<str>], mines: u32) -> Result<Self, RowsError> {
        let number = |symbol: char| match symbol {
            '?' | 'F' => Some(None),
            '0'..='8' => Some(Some(symbol as u8 - b'0')),
            _ => None,
        };
        Ok(Self::new(geometry::from_rows(rows, number)?, mines))
    }

    /// The board as text, top row first: `0` to `8`, and `?` for a hidden cell.
    pub fn rows(&self) -> Vec<String> {
        geometry::to_rows(self.size(), |point| {
            self.number(point).map_or(Tile::Hidden, Tile::Open).symbol()
        })
    }

    /// The width and height.
    pub const fn size(&self) -> Size {
        self.numbers.size()
    }

    /// The total of mines.
    pub const fn mines(&self) -> u32 {
        self.mines
    }

    /// The number on a cell, or `None` if it is hidden or off the board.
    pub fn number(&self, point: Point) -> Option<u8> {
        self.numbers.get(point).flatten()
    }
}

impl Game {
    /// What the player knows. The mines that ended a lost game are still hidden in it.
    pub fn position(&self) -> Position {
        let mut numbers = Grid::new(self.setup().size(), None);
        for point in numbers.size().points() {
            if let Some(Tile::Open(number)) = self.tile(point) {
                numbers.set(point, Some(number));
            }
        }
        Position::new(numbers, self.setup().mines())
    }
}
