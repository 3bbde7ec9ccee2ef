//! Finding the slip in a position that someone has typed.

use super::{Budget, Knowledge, LayoutCount, SolveError};
use crate::Point;
use crate::mines::Position;
use crate::mines::geometry::distance;

/// More would not tell anyone where to look.
const MOST_NUMBERS: usize = 12;

impl Position {
    /// A few numbers that cannot all be right, whatever the total of mines, row by row. It is empty
    /// if none are found. Outside the stability promise.
    #[doc(hidden)]
    pub fn contradiction(&self) -> Vec<Point> {
        let bare = Knowledge::without_numbers(self);
        let mut budget = Budget::usual();
        let mut clash = |cells: &[Point]| {
            if budget.spend(bare.index_limit()).is_err() {
                return false;
            }
            let mut knowledge = bare.clone();
            for &cell in cells {
                knowledge.open(knowledge.index(cell), self.number(cell).unwrap_or_default());
            }
            LayoutCount::check_numbers(&mut knowledge, &mut budget) == Err(SolveError::Impossible)
        };

        let mut cells: Vec<Point> = self
            .size()
            .points()
            .filter(|&cell| self.number(cell).is_some())
            .collect();
        if !clash(&cells) {
            return Vec::new();
        }
        // Each round finds the first cell that clashes with those before it and those found so far.
        let mut found: Vec<Point> = Vec::new();
        while !clash(&found) && !cells.is_empty() {
            let counts: Vec<usize> = (1..cells.len()).collect();
            let last = counts.partition_point(|&count| !clash(&[&found, &cells[..count]].concat()));
            let cell = cells[last];
            found.push(cell);
            cells.truncate(last);
            cells.sort_by_key(|&other| distance(cell, other));
            if found.len() > MOST_NUMBERS {
                return Vec::new();
            }
        }
        found.sort_by_key(|cell| (cell.row(), cell.column()));
        found
    }
}
