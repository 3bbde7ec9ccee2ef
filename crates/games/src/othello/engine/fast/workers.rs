//! The threads and tables that search one board, and what they do at the root.

use std::thread;

use super::bits::{Discs, NO_SQUARE, count};
use super::cpu::Cpu;
use super::endgame::EndgameTable;
use super::evaluation::Evaluation;
use super::geometry::Geometry;
use super::limits::{Limits, Window};
use super::midgame::{Node, SearchResult};
use super::searcher::Searcher;
use super::sharing::Shared;
use super::table::Table;
use super::weights::Weights;
use super::{DISC, INFINITY};

pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) struct Workers {
    pub(crate) geometry: Geometry,
    /// The positions searched or evaluated so far.
    pub(crate) nodes: u64,
    table: Table,
    /// One for each thread.
    endgame_tables: Vec<EndgameTable>,
}

impl Workers {
    pub(crate) fn new(holes: u64, threads: usize, table_bytes: usize) -> Self {
        let endgame_tables = (0..threads).map(|_| EndgameTable::new()).collect();
        Self {
            geometry: Geometry::new(holes),
            nodes: 0,
            table: Table::new(table_bytes),
            endgame_tables,
        }
    }

    pub(crate) fn table_bytes(&self) -> usize {
        self.table.bytes()
    }

    /// Call it before the first iteration on each new position.
    pub(crate) fn begin_position(&mut self) {
        self.table.grow_older();
    }

    /// The score and the best move. If it is stopped, the error is the move that has just proved
    /// better than the guess, if any.
    ///
    /// It uses aspiration windows: a narrow one around `guess`, and wider ones until the score is
    /// inside.
    pub(crate) fn search<C: Cpu>(
        &mut self,
        evaluation: Evaluation<'_, C>,
        discs: Discs,
        limits: Limits,
        guess: Option<i32>,
        stop: Stop<'_>,
    ) -> Result<SearchResult, Option<u8>> {
        let empties = count(self.geometry.empty(discs));
        let limits = Limits {
            depth: limits.depth.min(empties as u8),
            ..limits
        };
        if limits.depth == 0 {
            self.nodes += 1;
            return Ok(SearchResult::without_move(evaluation.score(discs)));
        }
        let mut node = Node {
            discs,
            window: Window::FULL,
            limits,
            empties,
        };
        let mut width = DISC;
        if let Some(guess) = guess {
            let guess = if node.reaches_the_end() {
                self.nearest_final_score(guess)
            } else {
                guess
            };
            node.window = Window::new(guess - width, guess + width);
        }

        let mut better_move = None;
        let mut has_failed_low = false;
        let mut has_failed_high = false;
        loop {
            let Some(SearchResult { score, square }) = self.search_window(evaluation, &node, stop)
            else {
                return Err(better_move);
            };
            width = (2 * width).min(INFINITY);
            if score <= node.window.alpha {
                has_failed_low = true;
                node.window = Window::new((score - width).max(-INFINITY), score + 1);
            } else if score >= node.window.beta {
                has_failed_high = true;
                better_move = if square == NO_SQUARE {
                    None
                } else {
                    Some(square)
                };
                node.window = Window::new(score - 1, (score + width).min(INFINITY));
            } else {
                return Ok(SearchResult { score, square });
            }
            // Pruning and deeper table entries let two windows contradict each other for ever.
            if has_failed_low && has_failed_high {
                node.window = Window::FULL;
            }
        }
    }

    pub(crate) fn evaluation<'a, C: Cpu>(
        &self,
        cpu: C,
        weights: Option<&'a Weights>,
    ) -> Evaluation<'a, C> {
        Evaluation {
            cpu,
            geometry: self.geometry,
            weights,
        }
    }

    /// Final scores are two discs apart, but for a draw on a board with an odd number of squares.
    const fn nearest_final_score(&self, guess: i32) -> i32 {
        let lowest = -self.geometry.area * DISC;
        lowest + (guess - lowest + DISC) / (2 * DISC) * (2 * DISC)
    }

    /// Has every thread search the root, until the first has a result or the search is stopped.
    fn search_window<C: Cpu>(
        &mut self,
        evaluation: Evaluation<'_, C>,
        node: &Node,
        stop: Stop<'_>,
    ) -> Option<SearchResult> {
        let (own_table, helper_tables) = self.endgame_tables.split_first_mut()?;
        // Starting a thread takes as long as a small search.
        let min_depth_for_helpers = if node.reaches_the_end() { 15 } else { 8 };
        let helper_tables = if node.limits.depth >= min_depth_for_helpers {
            helper_tables
        } else {
            &mut []
        };
        let shared = Shared::new(&self.table, stop, !helper_tables.is_empty());
        let work = |endgame_table: &mut EndgameTable| {
            let mut searcher = Searcher::new(evaluation, &shared, endgame_table);
            let result = searcher.search_node(node).ok();
            shared.end();
            (result, searcher.nodes)
        };
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for table in helper_tables {
                // A thread that the system refuses is not missed: each alone would finish the
                // search.
                if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, || work(table)) {
                    helpers.push(helper);
                }
            }
            let (mut result, nodes) = work(own_table);
            self.nodes += nodes;
            for helper in helpers {
                if let Ok((helpers_result, nodes)) = helper.join() {
                    result = result.or(helpers_result);
                    self.nodes += nodes;
                }
            }
            result
        })
    }
}
