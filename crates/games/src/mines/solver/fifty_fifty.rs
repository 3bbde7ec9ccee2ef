//! The 50/50s that may lie ahead: mines that no number could ever tell from their neighbours.

use super::guess::Scenario;
use super::{Budget, Index, Knowledge, State};

/// With more unknown witnesses than this, it is too unlikely that they are all mines to be worth
/// counting.
const MAX_UNKNOWN_WITNESSES: usize = 2;

/// Two ways to lay mines that only the witnesses' numbers could tell apart. If the witnesses are
/// all mines or off the board, it is a 50/50.
struct Pattern<'a> {
    mines: &'a [Index],
    /// Where the mines could be instead.
    twins: &'a [Index],
    witnesses: &'a [Index],
}

impl Scenario {
    /// For each index, the share of the layouts in which it has a mine of a 50/50. That risk has to
    /// be run sooner or later, so it does not count against guessing the cell now.
    pub(super) fn unavoidable_risks(&self, budget: &mut Budget) -> Vec<f64> {
        let mut risks = vec![0.0_f64; self.knowledge.index_limit()];
        let down = self.knowledge.stride();
        for a in self.knowledge.cells_in(State::Unknown) {
            // The square with `a` at its top left:  a b
            //                                       c d
            let b = a + 1;
            let c = a + down;
            let d = c + 1;
            let side_by_side = Pattern {
                mines: &[a],
                twins: &[b],
                witnesses: &[a - down - 1, a - 1, c - 1, b - down + 1, b + 1, d + 1],
            };
            let stacked = Pattern {
                mines: &[a],
                twins: &[c],
                witnesses: &[
                    a - down - 1,
                    a - down,
                    b - down,
                    c + down - 1,
                    c + down,
                    d + down,
                ],
            };
            let diagonals = Pattern {
                mines: &[a, d],
                twins: &[b, c],
                witnesses: &[a - down - 1, b - down + 1, c + down - 1, d + down + 1],
            };
            for pattern in [side_by_side, stacked, diagonals] {
                let share = self.share_with(&pattern, budget);
                for cell in pattern.cells() {
                    risks[cell] = risks[cell].max(share);
                }
            }
        }
        risks
    }

    /// The share of the layouts that have the pattern's mines and witnesses, and not its twins.
    fn share_with(&self, pattern: &Pattern, budget: &mut Budget) -> f64 {
        if !self.is_worth_counting(pattern) {
            return 0.0;
        }
        let lay_pattern = |knowledge: &mut Knowledge| {
            for &cell in pattern.mines.iter().chain(pattern.witnesses) {
                knowledge.decide(cell, true);
            }
            for &cell in pattern.twins {
                knowledge.decide(cell, false);
            }
        };
        match self.supposing(lay_pattern, budget) {
            Ok(Some(after)) => after.count.layouts.divided_by(self.count.layouts),
            Ok(None) | Err(_) => 0.0,
        }
    }

    fn is_worth_counting(&self, pattern: &Pattern) -> bool {
        if pattern
            .cells()
            .any(|cell| self.knowledge.state(cell) != State::Unknown)
        {
            return false;
        }
        let mut unknown_witnesses = 0;
        for &witness in pattern.witnesses {
            match self.knowledge.state(witness) {
                State::Safe | State::Clue => return false,
                State::Unknown => unknown_witnesses += 1,
                State::Mine | State::Outside => {}
            }
        }
        unknown_witnesses <= MAX_UNKNOWN_WITNESSES
            && pattern
                .cells()
                .any(|cell| self.knowledge.touches_a_clue(cell))
    }
}

impl Pattern<'_> {
    /// The cells that are in doubt.
    fn cells(&self) -> impl Iterator<Item = Index> {
        self.mines.iter().chain(self.twins).copied()
    }
}
