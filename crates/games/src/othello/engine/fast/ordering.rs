//! Which move to try first.

use super::bits::{Discs, count, squares};
use super::cpu::Cpu;
use super::limits::{Limits, Window};
use super::midgame::Node;
use super::move_list::MoveList;
use super::searcher::{Interruption, Searcher};
use super::{DISC, INFINITY};

/// A node whose guess is this far below alpha will have to try every move, so any order will do.
const HOPELESS: i32 = 14 * DISC;

/// What each reply takes from a move's priority, in a search that stops before the end.
const REPLY_COST: i32 = DISC / 4;

pub(super) type Moves = MoveList<Move, 64>;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) square: u8,
    /// The position that it leads to.
    pub(super) child: Discs,
    /// About what it scores, if that is known.
    pub(super) guess: Option<i32>,
}

impl Node {
    #[inline(always)]
    pub(super) fn is_hopeless(&self) -> bool {
        let least_hope = self.window.alpha - HOPELESS;
        self.guess.is_some_and(|guess| guess < least_hope)
    }
}

impl<C: Cpu> Searcher<'_, C> {
    #[inline(always)]
    pub(super) fn make_move(&self, discs: Discs, square: u8, guess: Option<i32>) -> Move {
        Move {
            square,
            child: discs.after(square, self.cpu.flips(discs, square)),
            guess,
        }
    }

    #[inline(always)]
    pub(super) fn order(
        &mut self,
        node: &Node,
        moves: u64,
        ordered: &mut Moves,
    ) -> Result<(), Interruption> {
        let beta = node.window.beta;
        if count(moves) <= 1 || node.is_hopeless() {
            for square in squares(moves) {
                ordered.push(0, self.make_move(node.discs, square, node.guess));
            }
            return Ok(());
        }
        if node.reaches_the_end() {
            self.order_by_proof_cost(node.discs, moves, beta, node.guess, ordered);
            return Ok(());
        }
        self.order_by_score(node, moves, ordered)
    }

    #[inline(always)]
    fn order_by_score(
        &mut self,
        node: &Node,
        moves: u64,
        ordered: &mut Moves,
    ) -> Result<(), Interruption> {
        let parent = self.evaluation.parent(node.discs);
        // The larger the tree below, the deeper a search for its order can afford to be.
        let depth = node.limits.depth.saturating_sub(4) / 3;
        for square in squares(moves) {
            let flips = self.cpu.flips(node.discs, square);
            let child = node.discs.after(square, flips);
            let score = if depth == 0 {
                self.nodes += 1;
                self.evaluation.score_move(&parent, square, flips)
            } else {
                // How bad a hopeless move is does not matter, so the window leaves that out.
                let window = Window::new(node.window.alpha - 10 * DISC, INFINITY);
                -self.search(child, window.negated(), Limits::selective(depth))?
            };
            let mobility = self
                .evaluation
                .geometry
                .weighted_mobility(self.moves(child));
            let candidate = Move {
                square,
                child,
                guess: Some(score),
            };
            ordered.push(score - REPLY_COST * mobility, candidate);
        }
        Ok(())
    }
}
