//! Othello endings. A move is right if it keeps the best score that the position had.
//!
//! The solver is asked about a position only once. Its answer is a whole line of perfect play, which
//! is stored, so a pupil who follows a known line gets each reply at once.

use std::collections::HashMap;

use boardroom_games::Color;

use super::reply::Reply;
use super::{Problem, Problems, Slot};
use crate::analysis::{EndingJob, JobKey, JobResult, PerfectPlay, Purpose};
use crate::log::{Play, ProblemsEvent, Verdict};

/// How many positions of one set are solved at a time.
const JOBS_AT_ONCE: usize = 4;

/// What is known of one ending, by the moves that lead to each position.
#[derive(Clone, Default)]
pub(crate) struct Solutions(HashMap<Vec<Play>, Solution>);

#[derive(Clone, Copy)]
struct Solution {
    /// For the side that is to solve the problem.
    lead: i32,
    /// Absent at the end of the game.
    best: Option<Play>,
}

impl Solutions {
    pub(super) fn add(&mut self, after: &[Play], line: &[Play], lead: i32) {
        let mut moves = after.to_vec();
        for best in line.iter().copied().map(Some).chain([None]) {
            self.0
                .entry(moves.clone())
                .or_insert(Solution { lead, best });
            moves.extend(best);
        }
    }

    /// By how many discs the problem's side ends ahead, with perfect play after these moves.
    pub(crate) fn lead_after(&self, moves: &[Play]) -> Option<i32> {
        Some(self.0.get(moves)?.lead)
    }

    pub(super) fn best_after(&self, moves: &[Play]) -> Option<Play> {
        self.0.get(moves)?.best
    }

    /// Empty until the problem has been solved.
    pub(super) fn perfect_line(&self) -> Vec<Play> {
        let mut line = Vec::new();
        while let Some(best) = self.best_after(&line) {
            line.push(best);
        }
        line
    }
}

impl Slot {
    /// Nothing, until the solver has been through the position.
    pub(super) fn reply_in_ending(&self, played: &[Play], first_move_only: bool) -> Option<Reply> {
        let solutions = &self.solutions;
        let is_right = solutions.lead_after(played)? == solutions.lead_after(&[])?;
        let mut line = played.to_vec();
        while let Some(best) = solutions.best_after(&line)
            && best.0 != self.problem.to_play
        {
            line.push(best);
        }
        let verdict = if !is_right {
            Some(Verdict::Wrong)
        } else if first_move_only || solutions.best_after(&line).is_none() {
            Some(Verdict::Right)
        } else {
            None
        };
        let moves = line.split_off(played.len());
        Some(Reply { moves, verdict })
    }
}

impl Problem {
    pub(super) fn ending_job(&self, after: &[Play]) -> Option<EndingJob> {
        Some(EndingJob {
            board: self.othello_board(&self.board_after(after))?,
            due: after.last().map_or(self.to_play, |play| play.0.opponent()),
        })
    }

    pub(super) fn lead_in(&self, play: &PerfectPlay) -> i32 {
        match self.to_play {
            Color::Black => play.for_black,
            Color::White => -play.for_black,
        }
    }
}

impl Problems {
    /// What pupils wait for comes first, then what they look at, and then one more of the set.
    pub(crate) fn job_keys(&self) -> Vec<JobKey> {
        let mut wanted = Vec::new();
        for &member in &self.waiting {
            if let Some(attempt) = &self.pupil(member).current {
                wanted.push((attempt.problem, Vec::new()));
                wanted.push((attempt.problem, attempt.moves.clone()));
            }
        }
        if let Some(&first) = self.unsolved.first() {
            let attempts = self
                .pupils
                .iter()
                .filter_map(|pupil| pupil.current.as_ref());
            let open = attempts.map(|attempt| attempt.problem).chain([first]);
            wanted.extend(open.map(|problem| (problem, Vec::new())));
        }
        let mut keys = Vec::new();
        for (problem, moves) in wanted {
            let slot = &self.slots[problem];
            let is_unknown = slot.problem.is_ending
                && !slot.is_too_hard
                && slot.solutions.lead_after(&moves).is_none();
            let key = JobKey::outside_tree(Purpose::Ending(problem, moves));
            if is_unknown && keys.len() < JOBS_AT_ONCE && !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }

    pub(crate) fn job(&self, key: &JobKey) -> Option<EndingJob> {
        let Purpose::Ending(problem, after) = &key.purpose else {
            return None;
        };
        self.slots.get(*problem)?.problem.ending_job(after)
    }

    pub(crate) fn event_for(&self, key: &JobKey, result: JobResult) -> Option<ProblemsEvent> {
        let Purpose::Ending(problem, ref after) = key.purpose else {
            return None;
        };
        let JobResult::Ending(play) = result else {
            return Some(ProblemsEvent::Unsolved(problem));
        };
        Some(ProblemsEvent::Solved {
            problem,
            after: after.clone(),
            lead: self.slots.get(problem)?.problem.lead_in(&play),
            line: play.line,
        })
    }
}
