//! Neighbours and rows of text, for every kind of Minesweeper board.

use crate::{Grid, Point, Size};

const STEPS: [(i8, i8); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];

/// The up to eight cells around a point, in reading order.
pub(super) fn neighbours(size: Size, point: Point) -> impl Iterator<Item = Point> {
    // No board has a column or row 255, so a step off the left or the top wraps to a point off the
    // board.
    let step = move |(across, down)| {
        Point::new(
            point.column().wrapping_add_signed(across),
            point.row().wrapping_add_signed(down),
        )
    };
    STEPS
        .into_iter()
        .map(step)
        .filter(move |&next| size.contains(next))
}

/// Whether two points are the same or neighbours.
pub(super) fn touches(a: Point, b: Point) -> bool {
    a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1
}

/// One string a row, top row first.
pub(super) fn to_rows(size: Size, symbol: impl Fn(Point) -> char) -> Vec<String> {
    let row_text = |row| {
        (0..size.width())
            .map(|column| symbol(Point::new(column, row)))
            .collect()
    };
    (0..size.height()).map(row_text).collect()
}

/// Why rows of text are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RowsError {
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] crate::SizeError),
    /// A row is not as long as the first.
    #[error("row {row} has {length} cells, but row 0 has {width}")]
    Ragged {
        /// The row, from 0.
        row: u8,
        /// Its length.
        length: usize,
        /// The length of the first.
        width: u8,
    },
    /// A character stands for nothing.
    #[error("the cell at {0} cannot be {1:?}")]
    Symbol(Point, char),
}

/// Reads one string a row, top row first. `parse` gives `None` for a symbol that means nothing.
pub(super) fn from_rows<T: Copy + Default>(
    rows: &[impl AsRef<str>],
    parse: impl Fn(char) -> Option<T>,
) -> Result<Grid<T>, RowsError> {
    let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
    let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
    let size = Size::new(side(width), side(rows.len()))?;
    let mut grid = Grid::new(size, T::default());
    for (row, text) in (0..size.height()).zip(rows) {
        let length = text.as_ref().chars().count();
        if length != width {
            return Err(RowsError::Ragged {
                row,
                length,
                width: size.width(),
            });
        }
        for (column, symbol) in (0..size.width()).zip(text.as_ref().chars()) {
            let point = Point::new(column, row);
            let value = parse(symbol).ok_or(RowsError::Symbol(point, symbol))?;
            grid.set(point, value);
        }
    }
    Ok(grid)
}

/// In steps from a cell to one that touches it.
pub(super) fn distance(one: Point, other: Point) -> usize {
    let across = one.column().abs_diff(other.column());
    across.max(one.row().abs_diff(other.row())).into()
}
