//! Guessing the final score of a position without looking ahead.

use super::DISC;
use super::bits::{Discs, count, with_neighbours};
use super::cpu::{Cpu, compiled_for};
use super::features::Features;
use super::geometry::Geometry;
use super::patterns::Indices;
use super::weights::Weights;

#[derive(Clone, Copy)]
pub(crate) struct Evaluation<'a, C> {
    pub(crate) cpu: C,
    pub(crate) geometry: Geometry,
    /// `None` for holes that nothing was trained for.
    pub(crate) weights: Option<&'a Weights>,
}

/// What the positions after each move from one position have in common.
pub(crate) struct Parent<'a> {
    discs: Discs,
    /// The indices as they would be after a pass, from which those after a move are a few sums.
    patterns: Option<(&'a Weights, Indices)>,
}

impl<'a, C: Cpu> Evaluation<'a, C> {
    /// The mover's legal moves.
    #[inline(always)]
    pub(crate) fn moves(&self, discs: Discs) -> u64 {
        self.cpu.flipping_squares(discs) & self.geometry.playable
    }

    /// The score for the mover.
    #[inline(always)]
    pub(crate) fn score(&self, discs: Discs) -> i32 {
        let moves = self.moves(discs);
        match self.weights {
            Some(weights) => self.score_with(
                discs,
                moves,
                Some((weights, &weights.indexer.indices(self.cpu, discs))),
            ),
            None => self.score_with(discs, moves, None),
        }
    }

    #[inline(always)]
    pub(crate) fn parent(&self, discs: Discs) -> Parent<'a> {
        let Some(weights) = self.weights else {
            return Parent {
                discs,
                patterns: None,
            };
        };
        Parent {
            discs,
            patterns: Some((weights, weights.indexer.indices(self.cpu, discs.passed()))),
        }
    }

    /// The score after a move, for the side that made it.
    #[inline(always)]
    pub(crate) fn score_move(&self, parent: &Parent<'_>, square: u8, flips: u64) -> i32 {
        let replies = self.moves(parent.discs.after(square, flips));
        self.score_move_with_replies(parent, square, flips, replies)
    }

    /// [`score_move`](Self::score_move), for a caller that has found the replies already.
    #[inline(always)]
    pub(crate) fn score_move_with_replies(
        &self,
        parent: &Parent<'_>,
        square: u8,
        flips: u64,
        replies: u64,
    ) -> i32 {
        let child = parent.discs.after(square, flips);
        let Some((weights, passed)) = &parent.patterns else {
            return -self.score_with(child, replies, None);
        };
        let indices = weights.indexer.after(self.cpu, passed, square, flips);
        -self.score_with(child, replies, Some((weights, &indices)))
    }

    #[inline(always)]
    fn score_with(&self, discs: Discs, moves: u64, patterns: Option<(&Weights, &Indices)>) -> i32 {
        let moves = [moves, self.moves(discs.passed())];
        if moves == [0, 0] {
            return self.geometry.final_score(discs) * DISC;
        }
        let guess = match patterns {
            Some((weights, indices)) => {
                weights.score(&Features::new(indices, moves, self.geometry.empty(discs)))
            }
            None => self.by_mobility_and_stability(discs, moves),
        };
        // No guess may look as good as a certain wipe-out.
        let limit = self.geometry.area * DISC - 1;
        guess.min(limit).max(-limit)
    }

    /// A guess by rules of thumb, for holes that no weights were trained for.
    fn by_mobility_and_stability(&self, discs: Discs, moves: [u64; 2]) -> i32 {
        compiled_for!(self.cpu, {
            let empty = self.geometry.empty(discs);
            self.side_worth(discs.mover, moves[0], empty)
                - self.side_worth(discs.other, moves[1], empty)
        })
    }

    /// Moves, anchors and stable discs are good. Discs beside empty squares give the other side
    /// moves, and those beside a free anchor may give that away.
    #[inline(always)]
    fn side_worth(&self, side: u64, moves: u64, empty: u64) -> i32 {
        let anchors = self.geometry.anchors;
        let stable = self.cpu.stable(&self.geometry, side, empty, 0);
        let frontier = side & with_neighbours(empty);
        let beside_free_anchor = side & !stable & with_neighbours(anchors & empty);
        let mobility = 10 * count(moves) + 12 * count(moves & anchors);
        let stability = 8 * count(stable) + 32 * count(side & anchors);
        let risks = 4 * count(frontier) + 16 * count(beside_free_anchor);
        mobility + stability - risks
    }
}
