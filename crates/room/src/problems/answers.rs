//! A problem's right lines.

use boardroom_games::{Point, othello};

use super::{Problem, Slot};
use crate::log::{Play, Worth};

impl Slot {
    /// Up to `most` right lines. Each right first move gets one before any gets a second.
    pub(crate) fn answer_lines(&self, most: usize) -> Vec<Vec<Play>> {
        let problem = &self.problem;
        if problem.is_ending {
            let line = self.solutions.perfect_line();
            return if line.is_empty() {
                Vec::new()
            } else {
                vec![line]
            };
        }
        let mut ends = problem.main_answers();
        for node in 0..problem.nodes.len() {
            if ends.len() < most
                && problem.nodes[node].worth == Some(Worth::Solves)
                && !ends.contains(&node)
            {
                ends.push(node);
            }
        }
        let mut lines = Vec::new();
        for mut end in ends.into_iter().take(most) {
            // What follows an answer explains it.
            while let Some(next) = problem.children(end).next() {
                end = next;
            }
            lines.push(problem.moves_to(end));
        }
        lines
    }
}

impl Problem {
    /// The right first moves, with `None` for a pass. An ending is solved for this, which may take
    /// minutes.
    pub fn first_moves(&self, engine: &mut othello::Engine) -> Vec<Option<Point>> {
        if self.is_ending {
            return self.best_first_moves(engine);
        }
        let right = self
            .children(0)
            .filter(|&child| self.leads_to_answer(child));
        let mut points: Vec<Option<Point>> = right
            .filter_map(|child| Some(self.nodes[child].play?.1))
            .collect();
        points.sort();
        points
    }

    fn best_first_moves(&self, engine: &mut othello::Engine) -> Vec<Option<Point>> {
        let Some(board) = self.othello_board(&self.start()) else {
            return Vec::new();
        };
        let values = engine.values(&board, self.to_play, u8::MAX, &|| false);
        let best = values
            .iter()
            .take_while(|value| value.discs() == values[0].discs());
        let mut points: Vec<Option<Point>> = best.map(|value| value.point()).collect();
        points.sort();
        points
    }

    /// The node that solves it after each right first move, by the author's first choices.
    pub(super) fn main_answers(&self) -> Vec<usize> {
        let right_after = |node| {
            self.children(node)
                .filter(|&child| self.leads_to_answer(child))
        };
        let mut ends = Vec::new();
        for mut node in right_after(0) {
            while let Some(next) = right_after(node).next() {
                node = next;
            }
            ends.push(node);
        }
        ends
    }
}
