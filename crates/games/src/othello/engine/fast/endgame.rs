//! Exact null-window search near the end, where speed counts for more than good order. Scores here
//! are in discs.

use super::bits::{Discs, bit, count, prefer, squares, with_neighbours};
use super::cpu::{Cpu, compiled_for};
use super::endgame_table::EndgameEntry;
use super::move_list::MoveList;
use super::searcher::Searcher;

/// The most empty squares that are searched here.
pub(super) const ENDGAME_EMPTIES: i32 = 11;
/// Up to so many empty squares, moves are ordered by parity alone.
const UNSORTED_EMPTIES: i32 = 5;
/// How much a good move often adds to the score that stable discs guarantee.
const GAIN_OF_A_SECURING_MOVE: i32 = 10;
const QUADRANTS: [u64; 4] = [
    0x0F0F_0F0F,
    0xF0F0_F0F0,
    0x0F0F_0F0F << 32,
    0xF0F0_F0F0 << 32,
];
/// Below any score.
pub(super) const NO_SCORE: i32 = -65;

/// A position to solve, and what its parent has found out about it.
#[derive(Clone, Copy)]
struct Ending {
    discs: Discs,
    /// The mover's.
    moves: u64,
    /// Some of both sides' stable discs, from which the others are found sooner.
    stable: u64,
    /// The window is from this to one more, so the other side's is `-alpha - 1`.
    alpha: i32,
    empties: i32,
}

impl Ending {
    #[inline(always)]
    const fn child(&self, discs: Discs, moves: u64) -> Self {
        Self {
            discs,
            moves,
            stable: self.stable,
            alpha: -self.alpha - 1,
            empties: self.empties - 1,
        }
    }
}

/// The quadrants with an odd number of empty squares. Whoever starts in one can hope to finish it.
#[inline(always)]
fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        // Multiplying by 0 or 1 takes no branch.
        odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
    }
    odd
}

#[inline(always)]
const fn quadrant_of(square: u8) -> u64 {
    // These bits of a square are 4 in the right half, and 32 in the lower.
    QUADRANTS[0] << (square & 36)
}

impl<C: Cpu> Searcher<'_, C> {
    /// A lower bound on the score that is above `alpha`, or an upper bound that is not.
    #[inline(always)]
    pub(super) fn solve_endgame(&mut self, discs: Discs, alpha: i32, empties: i32) -> i32 {
        self.solve(Ending {
            discs,
            moves: self.moves(discs),
            stable: 0,
            alpha,
            empties,
        })
    }

    #[inline(always)]
    fn solve(&mut self, node: Ending) -> i32 {
        if node.empties > UNSORTED_EMPTIES {
            self.solve_sorted(node)
        } else {
            self.solve_unsorted(node)
        }
    }

    /// An upper bound that is at most `alpha`, if the other side's stable discs give one. It adds
    /// those that it finds to `stable`.
    #[inline(always)]
    pub(super) fn stability_cut(&self, discs: Discs, alpha: i32, stable: &mut u64) -> Option<i32> {
        let geometry = &self.evaluation.geometry;
        let empty = geometry.empty(discs);
        // Discs beside an empty square are rarely stable, and leaving them out saves most of the
        // hopeless tries.
        if geometry.area - 2 * count(discs.other & !with_neighbours(empty)) > alpha + 2 {
            return None;
        }
        let known = *stable & discs.other;
        let found = self.cpu.stable(geometry, discs.other, empty, known);
        *stable |= found;
        let most = geometry.area - 2 * count(found);
        if most <= alpha { Some(most) } else { None }
    }

    /// A node with enough below it to pay for the table and for ordering its moves.
    fn solve_sorted(&mut self, mut node: Ending) -> i32 {
        compiled_for!(self.cpu, {
            let Ending { discs, alpha, .. } = node;
            self.nodes += 1;
            if let Some(most) = self.stability_cut(discs, alpha, &mut node.stable) {
                return most;
            }
            if node.moves == 0 {
                return self.solve_pass(&node);
            }
            let mut known = *self.endgame_table.entry(discs);
            if known.discs != discs {
                known = EndgameEntry::unknown(discs);
            } else if i32::from(known.lower) > alpha {
                return known.lower.into();
            } else if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }

            let odd = odd_quadrants(self.empty(discs));
            let mut ordered = MoveList::<_, { ENDGAME_EMPTIES as usize }>::new();
            let may_secure = self.is_nearly_secure(&node);
            for square in squares(node.moves) {
                let child = discs.after(square, self.cpu.flips(discs, square));
                // What is stable after one move need not be after another.
                let mut stable = node.stable;
                if may_secure && let Some(most) = self.stability_cut(child, -alpha - 1, &mut stable)
                {
                    self.nodes += 1;
                    return -most;
                }
                self.cpu.prefetch(self.endgame_table.entry(child));
                let replies = self.moves(child);
                let priority =
                    1024 * i32::from(square == known.square) + self.merit(square, replies, odd);
                ordered.push(priority, (square, child, replies));
            }
            let mut best = NO_SCORE;
            while let Some((square, child, replies)) = ordered.take_best() {
                best = best.max(-self.solve(node.child(child, replies)));
                if best > alpha {
                    *self.endgame_table.entry(discs) = EndgameEntry {
                        lower: best as i8,
                        square,
                        ..known
                    };
                    return best;
                }
            }
            *self.endgame_table.entry(discs) = EndgameEntry {
                upper: best as i8,
                ..known
            };
            best
        })
    }

    /// Whether one move may well give the mover enough stable discs to settle the node.
    #[inline(always)]
    fn is_nearly_secure(&self, node: &Ending) -> bool {
        let least_score = 2 * count(node.stable & node.discs.mover) - self.evaluation.geometry.area;
        least_score + GAIN_OF_A_SECURING_MOVE > node.alpha
    }

    /// Mostly, the move with the fewest replies is best to try first. The weights were fitted to
    /// the trees of real endings.
    #[inline(always)]
    fn merit(&self, square: u8, replies: u64, odd: u64) -> i32 {
        let geometry = &self.evaluation.geometry;
        let is_in = |set: u64| i32::from(set & bit(square) != 0);
        let for_square = 4 * is_in(odd) + 5 * is_in(geometry.anchors);
        let for_replies =
            7 * geometry.weighted_mobility(replies) + 3 * count(replies & geometry.edges);
        for_square - for_replies
    }

    /// A node that tries odd quadrants first, and within those the anchors.
    fn solve_unsorted(&mut self, mut node: Ending) -> i32 {
        compiled_for!(self.cpu, {
            let Ending { discs, alpha, .. } = node;
            self.nodes += 1;
            if let Some(most) = self.stability_cut(discs, alpha, &mut node.stable) {
                return most;
            }
            if node.moves == 0 {
                return self.solve_pass(&node);
            }
            let odd = odd_quadrants(self.empty(discs));
            let anchors = self.evaluation.geometry.anchors;
            let mut best = NO_SCORE;
            let mut untried = node.moves;
            while untried != 0 {
                let square = prefer(prefer(untried, odd), anchors).trailing_zeros() as u8;
                untried ^= bit(square);
                let child = discs.after(square, self.cpu.flips(discs, square));
                let reply = if node.empties == 4 {
                    self.solve_three(child, -alpha - 1, odd ^ quadrant_of(square))
                } else {
                    self.solve_unsorted(node.child(child, self.moves(child)))
                };
                best = best.max(-reply);
                if best > alpha {
                    break;
                }
            }
            best
        })
    }

    #[inline(always)]
    fn solve_pass(&mut self, node: &Ending) -> i32 {
        let passed = node.discs.passed();
        let moves = self.moves(passed);
        if moves == 0 {
            return self.evaluation.geometry.final_score(node.discs);
        }
        -self.solve(Ending {
            empties: node.empties,
            ..node.child(passed, moves)
        })
    }
}
