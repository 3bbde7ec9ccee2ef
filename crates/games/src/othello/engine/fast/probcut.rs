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

/// Below this depth there is no shallower search that is worth asking.
const MIN_DEPTH: u8 = 3;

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
        if limits.confidence >= Limits::NO_PRUNING || limits.depth < MIN_DEPTH || !window.is_null()
        {
            return Ok(None);
        }
        // A third of the depth towards the end, and otherwise half. Scores swing with who moves
        // last, so both depths are even or both odd.
        let divisor = if node.reaches_the_end() { 3 } else { 2 };
        let depth = limits.depth / (2 * divisor) * 2 + limits.depth % 2;
        let shallow = Limits::selective(depth);

        let errors = STANDARD_ERRORS[usize::from(limits.confidence)];
        let margin = (errors * standard_error(node, depth) * DISC as f32) as i32;
        let high = window.beta + margin;
        let low = window.alpha - margin;
        let max_score = self.evaluation.geometry.area * DISC;

        // The evaluation alone says which of the two cuts is worth trying.
        let guess = self.search(discs, window, Limits::selective(0))?;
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

/// How far, in discs, a search to this depth typically is from the node's own.
#[inline(always)]
fn standard_error(node: &Node, depth: u8) -> f32 {
    if node.reaches_the_end() {
        6.5 - 0.3 * f32::from(depth.min(10))
    } else {
        (6.0 - 0.07 * node.empties as f32 - 0.1 * f32::from(depth)).max(1.5)
    }
}
