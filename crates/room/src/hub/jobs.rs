//! The engine jobs of a room and of the people in it, and the news that comes from them.

use std::sync::Arc;

use super::thoughts::{PositionId, table_to_evaluate};
use super::{ConnectionId, Hub};
use crate::analysis::{self, EngineJob, JobKey, JobUpdate, Judgement, Partial, Purpose};
use crate::base::Timing;
use crate::message;
use crate::message::{Code, Refusal};
use crate::view::ReviewInProgress;

/// How many positions of one room an engine takes turns over. It is enough for a class in which each
/// tries their own. The others wait until one of these is done.
const MOST_POSITIONS_AT_ONCE: usize = 32;

impl Hub {
    /// The jobs that should be under way now: the room's, and one for each position that someone
    /// wants evaluated. Call it only after [`Hub::publish`].
    pub fn job_keys(&self) -> Vec<JobKey> {
        let mut keys = self.room.job_keys();
        let looked_at = self.looked_at.iter();
        let unfinished = looked_at.filter(|&&id| self.thoughts.job(id).is_some());
        keys.extend(
            unfinished
                .take(MOST_POSITIONS_AT_ONCE)
                .map(|&id| JobKey::outside_tree(Purpose::Live(id))),
        );
        keys
    }

    /// What an engine must know to do one of those jobs. Nothing, if it is no longer wanted.
    pub fn job(&self, key: &JobKey) -> Option<EngineJob> {
        match key.purpose {
            Purpose::Live(id) => self.thoughts.job(id),
            _ => self.room.job(key),
        }
    }

    /// Takes an update from an engine's job, unless the room has moved on since.
    pub fn report(&mut self, key: &JobKey, update: JobUpdate, timing: Timing) {
        self.wake(timing);
        if let Purpose::Live(id) = key.purpose {
            self.report_thought(id, update);
            return;
        }
        let entry = match update {
            JobUpdate::Final(result) => self.room.finish_job(key, result, timing),
            JobUpdate::Partial(_) if !self.room.job_keys().contains(key) => None,
            JobUpdate::Partial(partial) if key.is_move() => self
                .room
                .set_engine_starting(partial == Partial::Starting, timing),
            JobUpdate::Partial(partial) => {
                if key.purpose == Purpose::Review {
                    self.report_review(key, partial);
                }
                None
            }
        };
        if let Some(entry) = entry {
            self.keep(&entry);
        }
    }

    fn report_thought(&mut self, id: PositionId, update: JobUpdate) {
        self.thoughts.report(id, update);
        for connection in self.connections.values_mut() {
            connection.is_stale |= connection.position_evaluated() == Some(id);
        }
    }

    fn report_review(&mut self, key: &JobKey, partial: Partial) {
        let Some(table) = self.room.table.as_board() else {
            return;
        };
        self.review_revision += 1;
        let mut review = ReviewInProgress {
            revision: self.review_revision,
            is_engine_starting: partial == Partial::Starting,
            progress: None,
            moves: Vec::new(),
        };
        if let Partial::Review(progress, moves) = partial {
            review.progress = Some(progress);
            review.moves = Judgement::in_progress(&moves, key.node, &table.stones);
        }
        self.review = Some((key.clone(), Arc::new(review)));
        self.views_are_stale = true;
    }

    /// Turns the evaluation on or off for one connection, or leaves that to the room.
    pub(super) fn evaluate(&mut self, id: ConnectionId, wish: Option<bool>) {
        if wish == Some(true)
            && let Err(refusal) = self.check_may_evaluate()
        {
            self.complain(id, &refusal);
        } else if let Some(connection) = self.connections.get_mut(&id) {
            connection.wish_evaluation(wish);
        }
    }

    fn check_may_evaluate(&self) -> Result<(), Refusal> {
        let table = self.room.table.board()?;
        table.check_allows_analysis()?;
        analysis::check_is_evaluated(&table.stones, &self.room.engines)?;
        if !table.allows_own_evaluation() {
            return Err(Code::Forbidden.because(message!("analysis-is-for-everyone")));
        }
        Ok(())
    }

    /// Notes which positions are wanted, now that each connection knows what it looks at.
    pub(super) fn gather_positions(&mut self) {
        self.looked_at.clear();
        self.shared_position = None;
        if let Some(table) = table_to_evaluate(&self.room) {
            // Also with nobody connected, for those who read the room over HTTP.
            if table.analysis.valuing.is_some() {
                let shared = table.stones.tree.shared();
                self.shared_position = self.thoughts.look_up_node(&self.room, shared);
            }
            self.looked_at.extend(self.shared_position);
            for connection in self.connections.values() {
                if let Some(id) = connection.position_evaluated()
                    && !self.looked_at.contains(&id)
                {
                    self.looked_at.push(id);
                }
            }
        }
        self.thoughts.keep(&self.looked_at);
    }
}
