//! The last four empty squares, which are tried directly, with no list of moves. Scores here are in
//! discs.

use super::bits::{Discs, count, lowest_bit, prefer};
use super::cpu::{Cpu, compiled_for};
use super::endgame::{NO_SCORE, odd_quadrants};
use super::searcher::Searcher;

/// The body of a null-window node. For each `square => rest`, it tries a move on the square and has
/// the method `$next` solve the rest. It is a macro so that the tries are unrolled, and the squares
/// stay in registers.
///
/// If the mover has no move, the loop runs a second time for the other side. A recursive call would
/// be plainer, but could not be inlined.
macro_rules! try_each {
    ($self:ident.$next:ident($discs:ident, $alpha:ident): $($square:ident => $rest:expr),*) => {{
        let mut discs = $discs;
        let mut alpha = $alpha;
        // It is -1 after a pass, to turn the other side's score into the mover's.
        let mut sign = 1;
        loop {
            $self.nodes += 1;
            let mut best = NO_SCORE;
            $(
                let flips = $self.cpu.flips(discs, $square);
                if flips != 0 {
                    best = best.max(-$self.$next(discs.after($square, flips), -alpha - 1, $rest));
                    if best > alpha {
                        break sign * best;
                    }
                }
            )*
            if best != NO_SCORE {
                break sign * best;
            }
            if sign < 0 {
                break $self.evaluation.geometry.final_score($discs);
            }
            discs = discs.passed();
            alpha = -alpha - 1;
            sign = -1;
        }
    }};
}

impl<C: Cpu> Searcher<'_, C> {
    pub(super) fn solve_four(&mut self, discs: Discs, alpha: i32) -> i32 {
        compiled_for!(self.cpu, {
            if let Some(most) = self.stability_cut(discs, alpha) {
                self.nodes += 1;
                return most;
            }
            let mut empty = self.empty(discs);
            let odd = odd_quadrants(empty);
            // The squares of odd quadrants come first.
            let mut take_square = || {
                let choice = prefer(empty, odd);
                empty ^= lowest_bit(choice);
                choice.trailing_zeros() as u8
            };
            let a = take_square();
            let b = take_square();
            let c = take_square();
            let d = take_square();
            try_each!(self.solve_three(discs, alpha):
                a => [b, c, d], b => [a, c, d], c => [d, a, b], d => [c, a, b])
        })
    }

    #[inline(always)]
    fn solve_three(&mut self, discs: Discs, alpha: i32, empties: [u8; 3]) -> i32 {
        let [a, b, c] = empties;
        try_each!(self.solve_two(discs, alpha): a => [b, c], b => [a, c], c => [a, b])
    }

    #[inline(always)]
    fn solve_two(&mut self, discs: Discs, alpha: i32, empties: [u8; 2]) -> i32 {
        let [a, b] = empties;
        try_each!(self.solve_one(discs, alpha): a => b, b => a)
    }

    #[inline(always)]
    fn solve_one(&mut self, discs: Discs, alpha: i32, square: u8) -> i32 {
        self.nodes += 1;
        // Every other square has a disc, so the mover's count gives the other side's.
        let lead = 2 * count(discs.mover) + 1 - self.evaluation.geometry.area;
        let flips = self.cpu.flips(discs, square);
        if flips != 0 {
            return lead + 1 + 2 * count(flips);
        }
        let score_if_left_empty = lead + lead.signum();
        // A move of the other side's could only lower the score, so this is bound enough.
        if score_if_left_empty <= alpha {
            return score_if_left_empty;
        }
        let flips = self.cpu.flips(discs.passed(), square);
        if flips == 0 {
            score_if_left_empty
        } else {
            lead - 1 - 2 * count(flips)
        }
    }
}
