//! Which move to try first.

use std::hint::select_unpredictable;

use super::bits::{count, squares};
use super::cpu::Cpu;
use super::limits::{Limits, Window};
use super::midgame::Node;
use super::searcher::{Interruption, Searcher};
use super::{DISC, INFINITY};

/// Moves with their priorities. Most nodes need only the first, so they are not sorted.
pub(super) struct MoveList<const CAPACITY: usize = 64> {
    /// The priority shifted up, with the square in the low byte, so that one number carries both.
    ranks: [i32; CAPACITY],
    flips: [u64; CAPACITY],
    len: usize,
}

impl<const CAPACITY: usize> MoveList<CAPACITY> {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        Self {
            ranks: [0; CAPACITY],
            flips: [0; CAPACITY],
            len: 0,
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, square: u8, flips: u64, priority: i32) {
        self.ranks[self.len] = priority << 8 | i32::from(square);
        self.flips[self.len] = flips;
        self.len += 1;
    }

    /// Removes the move with the highest priority, and returns its square and flips.
    #[inline(always)]
    pub(super) fn take_best(&mut self) -> Option<(u8, u64)> {
        self.len = self.len.checked_sub(1)?;
        let last = self.len;
        let mut best = last;
        let mut best_rank = self.ranks[last];
        for (index, &rank) in self.ranks[..last].iter().enumerate() {
            // A branch here would be mispredicted about half the time.
            let is_better = rank > best_rank;
            best = select_unpredictable(is_better, index, best);
            best_rank = select_unpredictable(is_better, rank, best_rank);
        }
        let flips = self.flips[best];
        self.ranks[best] = self.ranks[last];
        self.flips[best] = self.flips[last];
        Some((best_rank as u8, flips))
    }
}

impl<C: Cpu> Searcher<'_, C> {
    /// A move should be good, and leave few replies, because those are what a proof of it must go
    /// through.
    #[inline(always)]
    pub(super) fn order(
        &mut self,
        node: &Node,
        moves: u64,
        ordered: &mut MoveList,
    ) -> Result<(), Interruption> {
        let discs = node.discs;
        if count(moves) <= 1 {
            for square in squares(moves) {
                ordered.push(square, self.cpu.flips(discs, square), 0);
            }
            return Ok(());
        }
        let parent = self.evaluation.parent(discs);
        // The larger the tree below, the deeper a search for its order can afford to be.
        let depth = if node.reaches_the_end() {
            (node.empties - 14).max(0) / 3
        } else {
            (i32::from(node.limits.depth) - 4).max(0) / 3
        };
        let reply_cost = if node.reaches_the_end() {
            2 * DISC
        } else {
            DISC / 4
        };
        for square in squares(moves) {
            let flips = self.cpu.flips(discs, square);
            let child = discs.after(square, flips);
            let score = if depth == 0 {
                self.nodes += 1;
                self.evaluation.score_move(&parent, square, flips)
            } else {
                // How bad a hopeless move is does not matter, so the window leaves that out.
                let window = Window::new(node.window.alpha - 10 * DISC, INFINITY);
                -self.search(child, window.negated(), Limits::selective(depth as u8))?
            };
            let replies = self.moves(child);
            let mobility = self.evaluation.geometry.weighted_mobility(replies);
            ordered.push(square, flips, score - reply_cost * mobility);
        }
        Ok(())
    }
}
