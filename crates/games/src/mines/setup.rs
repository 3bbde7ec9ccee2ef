//! How large a game is.

use std::fmt;

use crate::Size;

/// A board's size and its number of mines. There is always at least one mine and one safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    width: u8,
    height: u8,
    mines: u32,
}

/// How many mines a square board gets for its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Half as many as the side.
    #[default]
    Easy,
    /// As many as the side.
    Normal,
    /// Half as many again as the side.
    Hard,
}

/// Why a board cannot have this many mines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There would be nothing to find.
    #[error("a board needs at least one mine")]
    NoMines,
    /// There would be nothing to open.
    #[error(
        "{mines} is too many mines for a {size} board: at most {} leave a safe cell",
        size.area() - 1
    )]
    TooManyMines {
        /// The board.
        size: Size,
        /// The number asked for.
        mines: u32,
    },
}

impl Setup {
    /// 9x9 with 10 mines.
    pub const BEGINNER: Self = Self {
        width: 9,
        height: 9,
        mines: 10,
    };
    /// 16x16 with 40 mines.
    pub const INTERMEDIATE: Self = Self {
        width: 16,
        height: 16,
        mines: 40,
    };
    /// 30x16 with 99 mines.
    pub const EXPERT: Self = Self {
        width: 30,
        height: 16,
        mines: 99,
    };
    /// The least side of a [`square`](Self::square) board.
    pub const SMALLEST_SQUARE: u8 = 3;

    /// Fails if there would be no mine or no safe cell.
    pub fn new(size: Size, mines: u32) -> Result<Self, SetupError> {
        if mines == 0 {
            return Err(SetupError::NoMines);
        }
        if mines as usize >= size.area() {
            return Err(SetupError::TooManyMines { size, mines });
        }
        Ok(Self {
            width: size.width(),
            height: size.height(),
            mines,
        })
    }

    /// A square board. A side below [`SMALLEST_SQUARE`](Self::SMALLEST_SQUARE) is raised to it.
    pub fn square(side: u8, difficulty: Difficulty) -> Self {
        let side = side.max(Self::SMALLEST_SQUARE);
        let whole = u32::from(side);
        let half = whole / 2;
        let mines = match difficulty {
            Difficulty::Easy => half,
            Difficulty::Normal => whole,
            Difficulty::Hard => whole + half,
        };
        Self {
            width: side,
            height: side,
            mines,
        }
    }

    /// The width and height.
    pub fn size(self) -> Size {
        Size::new(self.width.into(), self.height.into()).expect("no constructor makes a side of 0")
    }

    /// The number of mines.
    pub const fn mines(self) -> u32 {
        self.mines
    }

    /// The number of cells without a mine.
    pub const fn safe_cells(self) -> u32 {
        self.width as u32 * self.height as u32 - self.mines
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = if self.mines == 1 { "mine" } else { "mines" };
        write!(f, "{} with {} {noun}", self.size(), self.mines)
    }
}
