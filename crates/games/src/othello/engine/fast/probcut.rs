//! Buro's ProbCut: a shallow search that is far outside the window stands in for a deep one.
//!
//! The shallow score predicts the deep one with an error that is about normal. So if it beats beta
//! by a few standard errors, the deep one very probably beats beta too, and likewise below alpha.

use super::DISC;
use super::cpu::Cpu;
use super::limits::{Limits, Window};
use super::midgame::Node;
use super::searcher::{Interruption, Searcher};

/// For each [`Limits::confidence`] that prunes, how many standard errors count as far.
const STANDARD_ERRORS: [f32; Limits::NO_PRUNING as usize] = [1.0, 1.7, 2.5];

/// The evaluation alone must be this much further out, since its errors are less normal.
const CAUTION_WITHOUT_SEARCH: f32 = 1.3;

/// Whoever has a move to choose nearly always gains by it, so one that leads by this much keeps a
/// lead for one more move.
const SAFE_LEAD_FOR_ONE_MOVE: i32 = 3 * DISC;

impl Node {
    /// Whether a node with one move left to search can do without that.
    #[inline(always)]
    pub(super) fn is_safely_ahead(&self) -> bool {
        let safe_score = self.window.beta + SAFE_LEAD_FOR_ONE_MOVE;
        self.limits.confidence == 0 && self.guess.is_some_and(|guess| guess > safe_score)
    }

    /// How far outside the window a search to this depth must be.
    #[inline(always)]
    fn margin(&self, depth: u8) -> i32 {
        let mut errors = STANDARD_ERRORS[usize::from(self.limits.confidence)];
        if depth == 0 {
            errors *= CAUTION_WITHOUT_SEARCH;
        }
        (errors * self.standard_error(depth) * DISC as f32) as i32
    }

    /// How far, in discs, a search to this depth typically is from the node's own. The figures were
    /// fitted to positions from self-play.
    #[inline(always)]
    fn standard_error(&self, depth: u8) -> f32 {
        if self.reaches_the_end() {
            return 7.3 - 0.38 * f32::from(depth.min(10));
        }
        let moves_unseen = f32::from((self.limits.depth - depth).min(12));
        let at_32_empties = (2.2 + 0.33 * moves_unseen - 0.22 * f32::from(depth)).max(2.0);
        at_32_empties * (1.64 - 0.02 * self.empties as f32).max(0.6)
    }
}

impl<C: Cpu> Searcher<'_, C> {
    /// The bound that the node will probably reach, if any.
    #[inline(always)]
    pub(super) fn probcut(&mut self, node: &Node) -> Result<Option<i32>, Interruption> {
        let Node {
            discs,
            window,
            limits,
            ..
        } = *node;
        // A wider window is on the principal variation, whose score is wanted exactly.
        if limits.confidence >= Limits::NO_PRUNING || !window.is_null() || node.is_root {
            return Ok(None);
        }
        let guess = match node.guess {
            Some(guess) => guess,
            None => self.evaluate(discs),
        };
        if guess >= window.beta + node.margin(0) {
            return Ok(Some(window.beta));
        }
        if guess <= window.alpha - node.margin(0) {
            return Ok(Some(window.alpha));
        }

        // A third of the depth towards the end, and otherwise half. Scores swing with who moves
        // last, so both depths are even or both odd.
        let divisor = if node.reaches_the_end() { 3 } else { 2 };
        let depth = limits.depth / (2 * divisor) * 2 + limits.depth % 2;
        if depth == 0 {
            return Ok(None);
        }
        let shallow = Limits::selective(depth);
        let high = window.beta + node.margin(depth);
        let low = window.alpha - node.margin(depth);
        let max_score = self.evaluation.geometry.area * DISC;

        // The guess says which of the two cuts is worth trying.
        if guess >= window.beta
            && high < max_score
            && self.search(discs, Window::null(high - 1), shallow)? >= high
        {
            return Ok(Some(window.beta));
        }
        if guess <= window.alpha
            && low > -max_score
            && self.search(discs, Window::null(low), shallow)? <= low
        {
            return Ok(Some(window.alpha));
        }
        Ok(None)
    }
}
