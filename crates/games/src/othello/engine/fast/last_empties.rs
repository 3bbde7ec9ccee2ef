//! The last three empty squares, which are tried directly, with no list of moves. Scores here are
//! in discs.

use super::bits::{Discs, count, lowest_bit};
use super::cpu::{Cpu, compiled_for};
use super::endgame::NO_SCORE;
use super::searcher::Searcher;

impl<C: Cpu> Searcher<'_, C> {
    /// `odd` is the quadrants with an odd number of empty squares, of which there must be one.
    pub(super) fn solve_three(&mut self, discs: Discs, alpha: i32, odd: u64) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            let empty = self.empty(discs);
            let first = lowest_bit(empty & odd);
            let second = lowest_bit(empty ^ first);
            let third = empty ^ first ^ second;
            let mut a = first.trailing_zeros() as u8;
            let mut b = second.trailing_zeros() as u8;
            let mut c = third.trailing_zeros() as u8;

            let mut best = NO_SCORE;
            for _ in 0..3 {
                let flips = self.cpu.flips(discs, a);
                if flips != 0 {
                    best = best.max(-self.solve_two(discs.after(a, flips), -alpha - 1, b, c));
                    if best > alpha {
                        return best;
                    }
                }
                (a, b, c) = (b, c, a);
            }
            if best != NO_SCORE {
                return best;
            }
            if self.moves(discs.passed()) == 0 {
                return self.evaluation.geometry.final_score(discs);
            }
            -self.solve_three(discs.passed(), -alpha - 1, odd)
        })
    }

    #[inline(always)]
    fn solve_two(&mut self, discs: Discs, alpha: i32, a: u8, b: u8) -> i32 {
        let best = self.best_of_two(discs, alpha, a, b);
        if best != NO_SCORE {
            return best;
        }
        let after_pass = self.best_of_two(discs.passed(), -alpha - 1, a, b);
        if after_pass != NO_SCORE {
            return -after_pass;
        }
        self.evaluation.geometry.final_score(discs)
    }

    /// It is [`NO_SCORE`] if the mover has no move.
    #[inline(always)]
    fn best_of_two(&mut self, discs: Discs, alpha: i32, a: u8, b: u8) -> i32 {
        self.nodes += 1;
        let mut best = NO_SCORE;
        for (square, last) in [(a, b), (b, a)] {
            let flips = self.cpu.flips(discs, square);
            if flips != 0 {
                best = best.max(-self.solve_one(discs.after(square, flips), -alpha - 1, last));
                if best > alpha {
                    break;
                }
            }
        }
        best
    }

    #[inline(always)]
    fn solve_one(&mut self, discs: Discs, alpha: i32, square: u8) -> i32 {
        self.nodes += 1;
        // Every other square has a disc, so the mover's count gives the other side's.
        let lead = 2 * count(discs.mover) + 1 - self.evaluation.geometry.area;
        let (own_flips, other_flips) = self.last_flips.count(discs.mover, square);
        if own_flips != 0 {
            return lead + 1 + 2 * own_flips;
        }
        let score_if_left_empty = lead + lead.signum();
        // A move of the other side's could only lower the score, so this is bound enough.
        if score_if_left_empty <= alpha || other_flips == 0 {
            return score_if_left_empty;
        }
        lead - 1 - 2 * other_flips
    }
}
