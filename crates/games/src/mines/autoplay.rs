//! The solver at play.

use super::solver::{Budget, Knowledge, LayoutCount, SolveError, best_guess};
use super::{Layout, Outcome};
use crate::Point;

impl Layout {
    /// Lets the solver play this layout from a first click. It learns only the numbers of the cells
    /// that it opens.
    pub fn autoplay(&self, first: Point) -> Result<Outcome, SolveError> {
        let size = self.setup().size();
        let mut knowledge = Knowledge::new(size, self.setup().mines());
        if size.contains(first) {
            if self.is_mine(first) {
                return Ok(Outcome::Lost);
            }
            knowledge.open(knowledge.index(first), self.number(first));
        }
        // Each kind of reasoning costs more than the one before, so it is tried only when stuck.
        loop {
            while let Some(cell) = knowledge.safe.pop() {
                let point = knowledge.point(cell);
                if self.is_mine(point) {
                    return Ok(Outcome::Lost);
                }
                knowledge.open(cell, self.number(point));
            }
            knowledge.deduce()?;
            if knowledge.safe.is_empty() {
                let count = LayoutCount::of(&mut knowledge, &mut Budget::usual())?;
                count.add_certainties_to(&mut knowledge);
            }
            if knowledge.safe.is_empty() {
                let Some(guess) = best_guess(&mut knowledge)? else {
                    return Ok(Outcome::Won);
                };
                // It is opened next, as if it were safe.
                knowledge.safe.push(guess);
            }
        }
    }
}
