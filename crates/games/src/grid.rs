use crate::{Cell, Point, Size};

/// A value for each point of a board. It knows no rule: a `Grid<Cell>` is the free Go board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A board with `value` on every point.
    pub fn new(size: Size, value: T) -> Self {
        Self {
            size,
            values: vec![value; size.area()],
        }
    }

    /// The width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The value on a point, or `None` off the board.
    pub fn get(&self, point: Point) -> Option<T> {
        let index = self.size.index(point)?;
        Some(self.values[index])
    }

    /// Puts a value on a point and returns what was there. Off the board it does nothing and
    /// returns `None`.
    pub fn set(&mut self, point: Point, value: T) -> Option<T> {
        let index = self.size.index(point)?;
        Some(std::mem::replace(&mut self.values[index], value))
    }

    /// Every point with its value, row by row from the top left.
    pub fn iter(&self) -> impl Iterator<Item = (Point, T)> {
        self.size.points().zip(self.values.iter().copied())
    }

    /// Every value, row by row from the top left.
    pub fn values(&self) -> &[T] {
        &self.values
    }
}

impl Grid<Cell> {
    /// The board as text, top row first, one [`Cell::symbol`] a point.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.values.chunks(self.size.width().into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_past_the_right_edge_does_not_wrap_to_the_next_row() {
        let mut board = Grid::new(Size::new(3, 2).unwrap(), Cell::Empty);
        assert_eq!(board.set(Point::new(3, 0), Cell::Black), None);
        assert_eq!(board.set(Point::new(0, 1), Cell::White), Some(Cell::Empty));
        assert_eq!(board.get(Point::new(3, 0)), None);
        assert_eq!(board.rows(), ["...", "W.."]);
    }
}
