//! Where the mines are, and the measures that follow from it.

use std::fmt;

use super::geometry::{self, RowsError, neighbours};
use super::{Setup, SetupError};
use crate::{Grid, Point, Size};

/// Where the mines are. Its `Debug` form leaves them out, so that no log line gives a game away.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    setup: Setup,
    mined: Grid<bool>,
    numbers: Grid<u8>,
    /// A unit is what one click of the 3BV clears: the blanks of an opening, or one number that
    /// borders no opening. Mines, and the numbers that an opening uncovers, are in no unit.
    unit_of: Grid<Option<u16>>,
    /// How many cells each unit has. The openings come first.
    unit_sizes: Vec<u16>,
    openings: u32,
}

/// Why some mines are not a layout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// A mine is not on the board.
    #[error("the mine at {0} is off the {1} board")]
    OffBoard(Point, Size),
    /// Two mines are on one cell.
    #[error("the mine at {0} is given twice")]
    Repeated(Point),
    /// There is no mine or no safe cell.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The text is not a board.
    #[error(transparent)]
    Rows(#[from] RowsError),
}

impl Layout {
    /// Fails if a mine is off the board or repeated, or if there is no mine or no safe cell.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Point>) -> Result<Self, LayoutError> {
        let mut mined = Grid::new(size, false);
        let mut numbers = Grid::new(size, 0);
        let mut count = 0;
        for mine in mines {
            match mined.set(mine, true) {
                None => return Err(LayoutError::OffBoard(mine, size)),
                Some(true) => return Err(LayoutError::Repeated(mine)),
                Some(false) => count += 1,
            }
            for next in neighbours(size, mine) {
                numbers.set(next, numbers.get(next).unwrap_or(0) + 1);
            }
        }
        let setup = Setup::new(size, count)?;
        let mut layout = Self {
            setup,
            mined,
            numbers,
            unit_of: Grid::new(size, None),
            unit_sizes: Vec::new(),
            openings: 0,
        };
        layout.find_units();
        Ok(layout)
    }

    /// Reads what [`rows`](Self::rows) writes.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, LayoutError> {
        let mined = geometry::from_rows(rows, |symbol| match symbol {
            '*' => Some(true),
            '.' => Some(false),
            _ => None,
        })?;
        let mines = mined
            .size()
            .points()
            .filter(|&point| mined.get(point) == Some(true));
        Self::new(mined.size(), mines)
    }

    /// The board as text, top row first: `*` for a mine and `.` for a safe cell.
    pub fn rows(&self) -> Vec<String> {
        geometry::to_rows(self.mined.size(), |point| {
            if self.is_mine(point) { '*' } else { '.' }
        })
    }

    /// The size and the number of mines.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// Whether a mine is on this cell. None is off the board.
    pub fn is_mine(&self, point: Point) -> bool {
        self.mined.get(point) == Some(true)
    }

    /// The mines, row by row from the top left.
    pub fn mines(&self) -> impl Iterator<Item = Point> {
        self.mined
            .iter()
            .filter(|&(_, is_mine)| is_mine)
            .map(|(point, _)| point)
    }

    /// How many mines are next to this cell, or 0 off the board.
    pub fn number(&self, point: Point) -> u8 {
        self.numbers.get(point).unwrap_or(0)
    }

    /// The 3BV: the fewest left clicks that clear the board.
    pub fn bbbv(&self) -> u32 {
        self.unit_sizes.len() as u32
    }

    /// The number of areas of blank cells, each of which opens with one click.
    pub const fn openings(&self) -> u32 {
        self.openings
    }

    /// A good cell to open for everyone in a race: a blank of the largest opening, or else a safe
    /// cell with the lowest number.
    pub fn start(&self) -> Option<Point> {
        let size = self.mined.size();
        let largest_opening = (0..self.openings as usize).max_by_key(|&unit| self.unit_sizes[unit]);
        if let Some(opening) = largest_opening {
            return size
                .points()
                .find(|&point| self.unit_of(point) == Some(opening));
        }
        let safe_cells = size.points().filter(|&point| !self.is_mine(point));
        safe_cells.min_by_key(|&point| self.number(point))
    }

    pub(super) fn is_blank(&self, point: Point) -> bool {
        self.numbers.get(point) == Some(0) && !self.is_mine(point)
    }

    pub(super) fn unit_of(&self, point: Point) -> Option<usize> {
        self.unit_of.get(point).flatten().map(usize::from)
    }

    pub(super) fn unit_sizes(&self) -> &[u16] {
        &self.unit_sizes
    }

    fn find_units(&mut self) {
        let size = self.mined.size();
        let mut in_opening = Grid::new(size, false);
        for point in size.points() {
            if self.is_blank(point) && self.unit_of(point).is_none() {
                self.add_opening(point, &mut in_opening);
            }
        }
        for (point, in_opening) in in_opening.iter() {
            if !in_opening && !self.is_mine(point) {
                self.unit_of.set(point, Some(self.unit_sizes.len() as u16));
                self.unit_sizes.push(1);
            }
        }
    }

    /// Makes a unit of the blanks connected to `first`, and marks them and the numbers around them.
    fn add_opening(&mut self, first: Point, in_opening: &mut Grid<bool>) {
        let unit = Some(self.unit_sizes.len() as u16);
        let mut blanks = 0;
        let mut pending = vec![first];
        in_opening.set(first, true);
        while let Some(blank) = pending.pop() {
            self.unit_of.set(blank, unit);
            blanks += 1;
            for next in neighbours(in_opening.size(), blank) {
                let was_marked = in_opening.set(next, true) == Some(true);
                if !was_marked && self.is_blank(next) {
                    pending.push(next);
                }
            }
        }
        self.unit_sizes.push(blanks);
        self.openings += 1;
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("setup", &self.setup)
            .finish_non_exhaustive()
    }
}
