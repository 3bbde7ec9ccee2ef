//! The threads and tables that search one board, and what they do at the root.

use std::thread;

use super::bits::{Discs, count};
use super::cpu::Cpu;
use super::endgame_table::EndgameTable;
use super::evaluation::Evaluation;
use super::geometry::Geometry;
use super::last_flips::LastFlips;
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
    last_flips: LastFlips,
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
            last_flips: LastFlips::new(holes),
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
        let node = Node {
            discs,
            window: Window::FULL,
            limits,
            empties,
            guess,
            is_root: true,
        };
        if node.reaches_the_end() {
            self.search_by_bounds(evaluation, node, stop)
        } else {
            self.search_by_aspiration(evaluation, node, stop)
        }
    }

    /// MTD(f): null windows from the guess on, until the two bounds meet. Each is then free to
    /// prove its bound by the cheapest moves, which need not be the best.
    fn search_by_bounds<C: Cpu>(
        &mut self,
        evaluation: Evaluation<'_, C>,
        mut node: Node,
        stop: Stop<'_>,
    ) -> Result<SearchResult, Option<u8>> {
        // On a board with an even number of squares, every final score is even.
        let step = if self.geometry.area % 2 == 0 {
            2 * DISC
        } else {
            DISC
        };
        let rounded_down = |score: i32| score.div_euclid(step) * step;
        let mut goal = rounded_down(node.guess.unwrap_or(0) + step / 2);
        let mut lower = SearchResult::without_move(-INFINITY);
        let mut upper = INFINITY;
        while lower.score < upper {
            node.window = Window::null(goal - 1);
            let Some(found) = self.search_window(evaluation, &node, stop) else {
                return Err(lower.best_move());
            };
            let score = rounded_down(found.score);
            if score >= goal {
                lower = SearchResult { score, ..found };
                goal = score + step;
            } else {
                upper = score;
                goal = score;
            }
        }
        Ok(lower)
    }

    /// A narrow window around the guess, and wider ones until the score is inside.
    fn search_by_aspiration<C: Cpu>(
        &mut self,
        evaluation: Evaluation<'_, C>,
        mut node: Node,
        stop: Stop<'_>,
    ) -> Result<SearchResult, Option<u8>> {
        let mut width = DISC;
        if let Some(guess) = node.guess.take() {
            node.window = Window::new(guess - width, guess + width);
        }
        let mut better_move = None;
        let mut has_failed_low = false;
        let mut has_failed_high = false;
        loop {
            let Some(found) = self.search_window(evaluation, &node, stop) else {
                return Err(better_move);
            };
            let score = found.score;
            width = (2 * width).min(INFINITY);
            if score <= node.window.alpha {
                has_failed_low = true;
                node.window = Window::new((score - width).max(-INFINITY), score + 1);
            } else if score >= node.window.beta {
                has_failed_high = true;
                better_move = found.best_move();
                node.window = Window::new(score - 1, (score + width).min(INFINITY));
            } else {
                return Ok(found);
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
            let mut searcher = Searcher::new(evaluation, &shared, &self.last_flips, endgame_table);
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
