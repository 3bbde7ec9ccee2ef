//! Guessing which move is cheapest to prove good enough, in a search to the end.
//!
//! Most nodes of such a search have several moves that reach beta, and any will do. What counts is
//! the size of the tree below. It grows with the replies, and shrinks as the move's margin over
//! beta grows, since stable discs then settle it sooner. Costs have no unit, and are only compared.

use arrayvec::ArrayVec;

use super::DISC;
use super::bits::{Discs, NO_SQUARE, bit, count, squares};
use super::cpu::{Cpu, compiled_for};
use super::limits::Limits;
use super::midgame::Node;
use super::ordering::{Move, Moves};
use super::searcher::Searcher;

/// With a margin of this much, nearly every move is good enough. Then those with more than
/// [`SPARE_REPLIES`] above the fewest are not worth evaluating.
const SAFE_MARGIN: i32 = 12 * DISC;
const SPARE_REPLIES: i32 = 2;

/// From so many empty squares, it pays to look ahead at each reply and its answer.
const LOOK_AHEAD_EMPTIES: i32 = 16;
/// With each so many more, it pays to look another reply and answer further.
const EMPTIES_PER_ROUND: i32 = 4;
/// A node whose guess is further below beta than this is unlikely to have a move that proves it.
const LEAST_MARGIN_TO_LOOK_AHEAD: i32 = -8 * DISC;
/// How many moves are compared by looking ahead.
const CANDIDATES: usize = 3;
/// The table's move has been good enough before, and part of its tree may be in the table too.
const TABLE_MOVE_DISCOUNT: f32 = 0.7;

/// In discs. A margin beyond these costs the same as at them.
const LEAST_MARGIN: i32 = -20;
const MARGINS: usize = 96;

/// For each margin from [`LEAST_MARGIN`]: the size of the tree, over the chance that the move is
/// good enough at all. The factors were fitted to the trees of real endings.
static COST_OF_MARGIN: [f32; MARGINS] = {
    let mut costs = [0.0; MARGINS];
    let mut size = 3.0;
    // They are about even at a margin of 0.
    let mut odds_against = 800.0;
    let mut index = 0;
    while index < MARGINS {
        costs[index] = size * (1.0 + odds_against);
        size *= 0.946;
        odds_against *= 0.716;
        index += 1;
    }
    costs
};

#[inline(always)]
fn cost_of_move(margin: i32, replies: i32) -> f32 {
    let index = (margin / DISC - LEAST_MARGIN).clamp(0, MARGINS as i32 - 1);
    // More replies now also mean more later, so the tree grows faster than they do.
    let width = (replies + 2) as f32;
    COST_OF_MARGIN[index as usize] * width * width.sqrt()
}

impl<C: Cpu> Searcher<'_, C> {
    /// Lists the moves by the cost of proving that they reach `beta`, and returns the least.
    /// `guess` is the position's own.
    #[inline(always)]
    pub(super) fn order_by_proof_cost(
        &mut self,
        discs: Discs,
        moves: u64,
        beta: i32,
        guess: Option<i32>,
        ordered: &mut Moves,
    ) -> f32 {
        let mut children = ArrayVec::<_, 64>::new();
        let mut fewest_replies = i32::MAX;
        for square in squares(moves) {
            let flips = self.cpu.flips(discs, square);
            let replies = self.moves(discs.after(square, flips));
            fewest_replies = fewest_replies.min(count(replies));
            children.push((square, flips, replies));
        }

        let is_safe = guess.is_some_and(|guess| guess > beta + SAFE_MARGIN);
        let parent = self.evaluation.parent(discs);
        let mut least_cost = f32::MAX;
        for &(square, flips, replies) in &children {
            let score = if is_safe && count(replies) > fewest_replies + SPARE_REPLIES {
                beta
            } else {
                self.nodes += 1;
                self.evaluation
                    .score_move_with_replies(&parent, square, flips, replies)
            };
            let cost = cost_of_move(score - beta, count(replies));
            least_cost = least_cost.min(cost);
            let candidate = Move {
                square,
                child: discs.after(square, flips),
                guess: Some(score),
            };
            // The bits of positive floats are in the same order as their values.
            ordered.push(-(cost.to_bits() >> 9).cast_signed(), candidate);
        }
        least_cost
    }

    /// The move to try first at a node that reaches the end. Unless the tree below is large enough
    /// to pay for looking ahead, it is the table's move, if there is one.
    #[inline(always)]
    pub(super) fn first_move_of_proof(&mut self, node: &Node, moves: u64, table_move: u8) -> u8 {
        // Each step of pruning shrinks the tree about as much as filling a square does.
        let pruning = Limits::NO_PRUNING - node.limits.confidence;
        let spare_empties = node.empties - i32::from(pruning) - LOOK_AHEAD_EMPTIES;
        if spare_empties < 0 || count(moves) == 1 {
            return table_move;
        }
        let beta = node.window.beta;
        let guess = match node.guess {
            Some(guess) => guess,
            None => self.evaluate(node.discs),
        };
        if table_move == NO_SQUARE && guess < beta + LEAST_MARGIN_TO_LOOK_AHEAD {
            return NO_SQUARE;
        }

        let rounds = 1 + spare_empties / EMPTIES_PER_ROUND;
        let mut cheapest = table_move;
        let mut least_cost = f32::MAX;
        let mut others = moves;
        if table_move != NO_SQUARE && moves & bit(table_move) != 0 {
            others &= !bit(table_move);
            let known = self.make_move(node.discs, table_move, Some(guess));
            least_cost = TABLE_MOVE_DISCOUNT * self.cost_of_replies(known, beta, rounds, f32::MAX);
        }
        let mut ordered = Moves::new();
        self.order_by_proof_cost(node.discs, others, beta, Some(guess), &mut ordered);
        for _ in 0..CANDIDATES {
            let Some(candidate) = ordered.take_best() else {
                break;
            };
            let cost = self.cost_of_replies(candidate, beta, rounds, least_cost);
            if cost < least_cost {
                cheapest = candidate.square;
                least_cost = cost;
            }
        }
        cheapest
    }

    /// What it costs to answer every reply to a move, looking so many `rounds` of a reply and an
    /// answer ahead. It gives up once that is more than `limit`.
    fn cost_of_replies(&mut self, made: Move, beta: i32, rounds: i32, limit: f32) -> f32 {
        compiled_for!(self.cpu, {
            let replies = self.moves(made.child);
            if replies == 0 {
                return self.cost_of_answer(made.child.passed(), beta, made.guess, rounds);
            }
            let mut total = 0.0;
            for reply in squares(replies) {
                let discs = self.make_move(made.child, reply, None).child;
                total += self.cost_of_answer(discs, beta, made.guess, rounds);
                if total >= limit {
                    break;
                }
            }
            total
        })
    }

    /// The cost of the move that looks cheapest. It ends the first of the `rounds`.
    fn cost_of_answer(&mut self, discs: Discs, beta: i32, guess: Option<i32>, rounds: i32) -> f32 {
        compiled_for!(self.cpu, {
            let moves = self.moves(discs);
            let mut ordered = Moves::new();
            let least_cost = self.order_by_proof_cost(discs, moves, beta, guess, &mut ordered);
            let answer = match ordered.take_best() {
                Some(_) if rounds == 1 => return least_cost,
                Some(answer) => answer,
                None => Move {
                    square: NO_SQUARE,
                    child: discs.passed(),
                    guess,
                },
            };
            if rounds == 1 {
                let replies = count(self.moves(answer.child));
                return cost_of_move(self.evaluate(discs) - beta, replies);
            }
            self.cost_of_replies(answer, beta, rounds - 1, f32::MAX)
        })
    }
}
