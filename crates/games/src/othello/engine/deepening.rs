//! The values of all moves, an iteration at a time, for someone who watches them settle.

use super::fast::limits::Limits;
use super::root::{Effort, Root};
use super::{Engine, Stop, Value};
use crate::Color;
use crate::othello::Board;
use crate::record::Move;

/// A move's value, and how play should go.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    /// The move, and what it scores.
    pub value: Value,
    /// From that move on. It leaves out passes.
    pub line: Vec<Move>,
}

impl Variation {
    pub(super) const LONGEST_LINE: usize = 10;
}

/// A search of every move that goes on for as long as it is asked to.
pub struct Deepening {
    engine: Engine,
    root: Root,
    /// Those that are still to be done, the next last.
    iterations: Vec<Limits>,
    variations: Vec<Variation>,
}

impl Deepening {
    /// For the moves of `color`. Nothing is searched yet.
    pub fn new(engine: Engine, board: &Board, color: Color) -> Self {
        let root = Root::new(board, color);
        let mut iterations = root.iterations(Effort::UNBOUNDED);
        iterations.reverse();
        Self {
            engine,
            root,
            iterations,
            variations: Vec::new(),
        }
    }

    /// Best first, from the last iteration that was completed.
    pub fn variations(&self) -> &[Variation] {
        &self.variations
    }

    /// Does the next iteration. Says whether it did, which it does not if it is stopped or
    /// the values are exact. The first is never stopped, so that there are always values to show.
    pub fn deepen(&mut self, stop: Stop) -> bool {
        let Some(&limits) = self.iterations.last() else {
            return false;
        };
        let stop: Stop = if self.variations.is_empty() {
            &|| false
        } else {
            stop
        };
        let Some(variations) = self.search(limits, stop) else {
            return false;
        };
        self.variations = variations;
        self.iterations.pop();
        true
    }

    fn search(&mut self, limits: Limits, stop: Stop) -> Option<Vec<Variation>> {
        let Self { engine, root, .. } = self;
        engine.prepare_workers(root, limits);
        let mut variations = Vec::new();
        for point in root.board.valid_moves(root.color) {
            let mut earlier = self.variations.iter().map(|variation| variation.value);
            let guess = earlier.find(|value| value.point == Some(point));
            let guess = guess.map(|value| value.score);
            let value = engine.search_move(root, point, limits, guess, stop)?;
            // At once, while the table still has this move's tree.
            let line = engine.line_after(root, value, limits, stop)?;
            variations.push(Variation { value, line });
        }
        variations.sort_by_key(|variation| -variation.value.score);
        Some(variations)
    }
}

impl Engine {
    /// A move that was just searched with these limits, and the best play after it. Each position
    /// on the way is searched again, which the table makes quick.
    fn line_after(
        &mut self,
        root: &Root,
        first: Value,
        mut limits: Limits,
        stop: Stop,
    ) -> Option<Vec<Move>> {
        let mut line = vec![Move::new(root.color, first.point)];
        let mut position = root.after(first.point?)?;
        while line.len() < Variation::LONGEST_LINE && limits.depth > 1 {
            let Some(mover) = position.board.next_to_move(position.color) else {
                break;
            };
            if mover != position.color {
                position = Root::new(&position.board, mover);
            }
            limits = limits.shallower();
            let guess = if mover == root.color {
                first.score
            } else {
                -first.score
            };
            let best = self.search_position(&position, limits, Some(guess), stop);
            let point = best.ok()?.point?;
            line.push(Move::new(mover, Some(point)));
            position = position.after(point)?;
        }
        Some(line)
    }
}
