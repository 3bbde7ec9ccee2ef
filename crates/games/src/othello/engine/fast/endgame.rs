//! Exact null-window search near the end, where speed counts for more than good order. Scores here
//! are in discs.

use super::bits::{Discs, NO_SQUARE, bit, count, prefer, squares, with_neighbours};
use super::cpu::{Cpu, compiled_for};
use super::ordering::MoveList;
use super::searcher::Searcher;

/// The most empty squares that are searched here.
pub(super) const ENDGAME_EMPTIES: i32 = 11;
/// Up to so many empty squares, moves are ordered by parity alone.
const UNSORTED_EMPTIES: i32 = 6;
/// The table has 2 to the power of this many entries.
const TABLE_BITS: u32 = 12;
const QUADRANTS: [u64; 4] = [
    0x0F0F_0F0F,
    0xF0F0_F0F0,
    0x0F0F_0F0F << 32,
    0xF0F0_F0F0 << 32,
];
/// Below any score.
pub(super) const NO_SCORE: i32 = -65;

/// A thread's own table, small enough to stay in its cache.
pub(super) struct EndgameTable(Vec<EndgameEntry>);

/// Bounds on a position's score. It holds the whole position, so it is never taken for another.
#[derive(Clone, Copy, Default)]
struct EndgameEntry {
    discs: Discs,
    lower: i8,
    upper: i8,
    /// The move that reached `lower`.
    square: u8,
}

impl EndgameEntry {
    #[inline(always)]
    const fn unknown(discs: Discs) -> Self {
        Self {
            discs,
            lower: NO_SCORE as i8,
            upper: -NO_SCORE as i8,
            square: NO_SQUARE,
        }
    }
}

impl EndgameTable {
    pub(super) fn new() -> Self {
        Self(vec![EndgameEntry::default(); 1 << TABLE_BITS])
    }

    /// The one place for this position, which may hold another. The hash's best bits are its
    /// highest.
    #[inline(always)]
    fn entry(&mut self, discs: Discs) -> &mut EndgameEntry {
        let hash = discs.mover.wrapping_mul(0x9E37_79B9_7F4A_7C15)
            ^ discs.other.wrapping_mul(0xD6E8_FEB8_6659_FD93);
        &mut self.0[(hash >> (64 - TABLE_BITS)) as usize]
    }
}

/// The quadrants with an odd number of empty squares. Whoever starts in one can hope to finish it.
#[inline(always)]
pub(super) fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        // Multiplying by 0 or 1 takes no branch.
        odd |= quadrant * u64::from((empty & quadrant).count_ones() % 2);
    }
    odd
}

impl<C: Cpu> Searcher<'_, C> {
    /// A lower bound on the score that is above `alpha`, or an upper bound that is not. The window
    /// is from `alpha` to `alpha + 1`, so the other side's alpha is `-alpha - 1`.
    #[inline(always)]
    pub(super) fn solve_endgame(&mut self, discs: Discs, alpha: i32, empties: i32) -> i32 {
        if empties > UNSORTED_EMPTIES {
            self.solve_sorted(discs, alpha, empties)
        } else if empties == 4 {
            self.solve_four(discs, alpha)
        } else {
            self.solve_unsorted(discs, alpha, empties)
        }
    }

    /// An upper bound that is at most `alpha`, if the other side's stable discs give one.
    #[inline(always)]
    pub(super) fn stability_cut(&self, discs: Discs, alpha: i32) -> Option<i32> {
        let geometry = &self.evaluation.geometry;
        let empty = geometry.empty(discs);
        // Discs beside an empty square are rarely stable, and leaving them out saves most of the
        // hopeless tries.
        if geometry.area - 2 * count(discs.other & !with_neighbours(empty)) > alpha + 4 {
            return None;
        }
        let most = geometry.area - 2 * count(geometry.stable(discs.other, empty));
        if most <= alpha { Some(most) } else { None }
    }

    /// A node with enough below it to pay for the table and for ordering its moves.
    fn solve_sorted(&mut self, discs: Discs, alpha: i32, empties: i32) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            let mut known = *self.endgame_table.entry(discs);
            if known.discs != discs {
                known = EndgameEntry::unknown(discs);
            } else if i32::from(known.lower) > alpha {
                return known.lower.into();
            } else if i32::from(known.upper) <= alpha {
                return known.upper.into();
            }
            if let Some(most) = self.stability_cut(discs, alpha) {
                return most;
            }
            let moves = self.moves(discs);
            if moves == 0 {
                return self.solve_pass(discs, alpha, empties);
            }
            let geometry = &self.evaluation.geometry;
            let empty = self.empty(discs);
            let odd = odd_quadrants(empty);
            let mut ordered = MoveList::<{ ENDGAME_EMPTIES as usize }>::new();
            for square in squares(moves) {
                let flips = self.cpu.flips(discs, square);
                let child = discs.after(square, flips);
                // The table's move comes first, and then mostly the one with the fewest replies.
                let is_in = |set: u64| i32::from(set & bit(square) != 0);
                let merit = 1024 * i32::from(square == known.square)
                    + 8 * is_in(geometry.anchors)
                    + 6 * is_in(odd);
                let mobility = geometry.weighted_mobility(self.moves(child));
                let potential_mobility = count(with_neighbours(child.other) & empty);
                ordered.push(
                    square,
                    flips,
                    merit - 16 * mobility - 2 * potential_mobility,
                );
            }
            let mut best = NO_SCORE;
            while let Some((square, flips)) = ordered.take_best() {
                best = best.max(-self.solve_endgame(
                    discs.after(square, flips),
                    -alpha - 1,
                    empties - 1,
                ));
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

    /// A node that tries odd quadrants first, and within those the anchors.
    fn solve_unsorted(&mut self, discs: Discs, alpha: i32, empties: i32) -> i32 {
        compiled_for!(self.cpu, {
            self.nodes += 1;
            if let Some(most) = self.stability_cut(discs, alpha) {
                return most;
            }
            let moves = self.moves(discs);
            if moves == 0 {
                return self.solve_pass(discs, alpha, empties);
            }
            let odd = odd_quadrants(self.empty(discs));
            let anchors = self.evaluation.geometry.anchors;
            let mut best = NO_SCORE;
            let mut untried = moves;
            while untried != 0 {
                let square = prefer(prefer(untried, odd), anchors).trailing_zeros() as u8;
                untried ^= bit(square);
                let child = discs.after(square, self.cpu.flips(discs, square));
                best = best.max(-self.solve_endgame(child, -alpha - 1, empties - 1));
                if best > alpha {
                    break;
                }
            }
            best
        })
    }

    #[inline(always)]
    fn solve_pass(&mut self, discs: Discs, alpha: i32, empties: i32) -> i32 {
        if self.moves(discs.passed()) == 0 {
            return self.evaluation.geometry.final_score(discs);
        }
        -self.solve_endgame(discs.passed(), -alpha - 1, empties)
    }
}
