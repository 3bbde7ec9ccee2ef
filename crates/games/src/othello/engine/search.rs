//! Iterative deepening, with the fast search or the plain one as the board allows.

use super::fast::cpu::with_best_cpu;
use super::fast::limits::Limits;
use super::fast::weights::Weights;
use super::fast::workers::Workers;
use super::root::{Effort, Root};
use super::{Engine, Stop, Value, fast, plain};
use crate::Point;
use crate::othello::Bitboards;

/// The first iteration runs with this, so that a search that is stopped at once has an answer.
const NEVER_STOP: Stop = &|| false;

/// An iteration was stopped before its end.
pub(super) struct Stopped {
    /// A move that had just proved better than the guess, if any.
    better_move: Option<Point>,
}

impl Engine {
    /// The best move of the last iteration that was not stopped.
    pub(super) fn best_move(&mut self, root: &Root, effort: Effort, stop: Stop) -> Option<Value> {
        let iterations = root.iterations(effort);
        self.prepare_workers(root, *iterations.last()?);
        let mut best: Option<Value> = None;
        for limits in iterations {
            let stop = if best.is_some() { stop } else { NEVER_STOP };
            let guess = best.map(|value| value.score);
            match self.search_position(root, limits, guess, stop) {
                Ok(value) => best = Some(value),
                Err(Stopped { better_move }) => {
                    let last = best?;
                    return Some(Value {
                        point: better_move.or(last.point),
                        ..last
                    });
                }
            }
        }
        best
    }

    /// The value of every move, best first, from the last iteration that got through them all.
    pub(super) fn all_moves(&mut self, root: &Root, effort: Effort, stop: Stop) -> Vec<Value> {
        let iterations = root.iterations(effort);
        if let Some(&last) = iterations.last() {
            self.prepare_workers(root, last);
        }
        let moves = root.board.valid_moves(root.color);
        let mut values: Vec<Value> = Vec::new();
        'deepening: for limits in iterations {
            let stop = if values.is_empty() { NEVER_STOP } else { stop };
            let mut deeper = Vec::new();
            for (index, &point) in moves.iter().enumerate() {
                let guess = values.get(index).map(|value| value.score);
                let Some(value) = self.search_move(root, point, limits, guess, stop) else {
                    break 'deepening;
                };
                deeper.push(value);
            }
            values = deeper;
        }
        values.sort_by_key(|value| -value.score);
        values
    }

    /// The value of one move, unless it is illegal or the search is stopped.
    pub(super) fn search_move(
        &mut self,
        root: &Root,
        point: Point,
        limits: Limits,
        guess: Option<i32>,
        stop: Stop,
    ) -> Option<Value> {
        let after = root.after(point)?;
        let opponents_guess = guess.map(|guess| -guess);
        let reply = self
            .search_position(&after, limits.shallower(), opponents_guess, stop)
            .ok()?;
        Some(Value {
            point: Some(point),
            score: -reply.score,
            depth: reply.depth + 1,
            is_exact: reply.is_exact,
        })
    }

    /// Keeps the workers and their table if they suit this position, and else makes new ones.
    pub(super) fn prepare_workers(&mut self, root: &Root, deepest: Limits) {
        let Some(Bitboards { holes, .. }) = root.bitboards else {
            return;
        };
        // Clearing a large table would take longer than a shallow search.
        let megabytes = match deepest.depth {
            ..=8 => 1,
            9..=23 => 8,
            _ => 64,
        };
        let table_bytes = megabytes << 20;
        if let Some(workers) = &self.workers
            && (workers.geometry.playable != !holes || workers.table_bytes() < table_bytes)
        {
            self.workers = None;
        }
        let workers = self
            .workers
            .get_or_insert_with(|| Workers::new(holes, self.threads.get(), table_bytes));
        workers.begin_position();
    }

    /// One iteration. `guess` is the score to look near first.
    pub(super) fn search_position(
        &mut self,
        root: &Root,
        limits: Limits,
        guess: Option<i32>,
        stop: Stop,
    ) -> Result<Value, Stopped> {
        let depth = limits.depth.min(root.empties);
        let limits = Limits { depth, ..limits };
        let is_exact = limits == Limits::full(root.empties) || root.board.ending().is_some();

        if let Some(bitboards) = root.bitboards
            && let Some(workers) = &mut self.workers
        {
            let Bitboards { discs, holes, .. } = bitboards;
            let point_of = |square| bitboards.point(square);
            let outcome = with_best_cpu!(fast, |cpu| {
                let evaluation = workers.evaluation(cpu, Weights::trained_for(holes));
                workers.search(evaluation, discs, limits, guess, stop)
            });
            self.nodes += std::mem::take(&mut workers.nodes);
            return match outcome {
                Ok(best) => Ok(Value {
                    point: best.best_move().map(point_of),
                    score: best.score,
                    depth,
                    is_exact,
                }),
                Err(better_square) => Err(Stopped {
                    better_move: better_square.map(point_of),
                }),
            };
        }
        match plain::search(&root.board, root.color, depth, &mut self.nodes, stop) {
            Some(best) => Ok(Value {
                point: best.point,
                score: best.score,
                depth,
                is_exact,
            }),
            None => Err(Stopped { better_move: None }),
        }
    }
}
