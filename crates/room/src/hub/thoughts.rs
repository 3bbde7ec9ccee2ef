//! The evaluations of the positions that people look at: KataGo's, or the Othello engine's. None of
//! them is stored.

use std::sync::Arc;

use crate::analysis::{
    self, EngineJob, Evaluation, GoPosition, JobResult, JobUpdate, OthelloPosition, Partial, Values,
};
use crate::base::NodeId;
use crate::message;
use crate::room::{BoardTable, Room};
use crate::stones::Stones;
use crate::view::{Thought, ThoughtStage};

/// How many positions that nobody looks at are remembered, so that stepping back costs nothing.
const MOST_REMEMBERED: usize = 64;

/// Tells a hub's positions apart.
pub(super) type PositionId = u64;

#[derive(Default)]
pub(super) struct Thoughts {
    /// The one that was last looked at comes last.
    known: Vec<Known>,
    /// The positions of the room's nodes that were looked up at `seq`. Nearly everyone is at one.
    at_nodes: Vec<(NodeId, PositionId)>,
    seq: u64,
    /// The last number that was given to a position or to a revision.
    counter: u64,
}

struct Known {
    id: PositionId,
    position: LivePosition,
    thought: Thought,
}

#[derive(PartialEq)]
enum LivePosition {
    Go(Arc<GoPosition>),
    Othello(Arc<OthelloPosition>),
}

impl LivePosition {
    fn at(stones: &Stones, node: NodeId) -> Option<Self> {
        match OthelloPosition::at(stones, node) {
            Some(position) => Some(Self::Othello(Arc::new(position))),
            None => Some(Self::Go(Arc::new(GoPosition::at(stones, node)?))),
        }
    }

    /// What is known of it before any search.
    fn first_thought(&self, revision: u64) -> Thought {
        let mut values = None;
        let mut stage = ThoughtStage::Thinking;
        let to_move = match self {
            Self::Go(position) => {
                if !position.is_possible() {
                    stage = ThoughtStage::Failed(message!("katago-impossible-position"));
                }
                position.to_move
            }
            Self::Othello(position) => {
                if let Some(by_book) = position.book_values() {
                    values = Some(Arc::new(by_book));
                    stage = ThoughtStage::Done;
                }
                position.to_move
            }
        };
        Thought {
            revision,
            to_move,
            stage,
            evaluation: None,
            values,
        }
    }
}

/// The room's table, if an engine may evaluate its positions now.
pub(super) fn table_to_evaluate(room: &Room) -> Option<&BoardTable> {
    let table = room.table.as_board()?;
    let may_ask = table.allows_analysis() && analysis::is_evaluated(&table.stones, &room.engines);
    (may_ask && !room.is_deleted()).then_some(table)
}

impl Thoughts {
    pub(super) fn look_up_node(&mut self, room: &Room, node: NodeId) -> Option<PositionId> {
        let table = room.table.as_board()?;
        // Values of the engine's own moves would be out of date before anyone had read them.
        let is_engines_turn = node == table.stones.tree.shared() && table.thinker().is_some();
        if is_engines_turn && analysis::is_othello(&table.stones) {
            return None;
        }
        if self.seq != room.seq() {
            self.seq = room.seq();
            self.at_nodes.clear();
        }
        if let Some(&(_, id)) = self.at_nodes.iter().find(|(known, _)| *known == node) {
            return Some(id);
        }
        let id = self.look_up(&table.stones, node)?;
        self.at_nodes.push((node, id));
        Some(id)
    }

    pub(super) fn look_up(&mut self, stones: &Stones, node: NodeId) -> Option<PositionId> {
        let position = LivePosition::at(stones, node)?;
        let place = self
            .known
            .iter()
            .position(|known| known.position == position);
        let known = match place {
            Some(place) => self.known.remove(place),
            None => {
                self.counter += 1;
                Known {
                    id: self.counter,
                    thought: position.first_thought(self.counter),
                    position,
                }
            }
        };
        let id = known.id;
        self.known.push(known);
        Some(id)
    }

    pub(super) fn thought(&self, id: PositionId) -> Option<&Thought> {
        Some(&self.find(id)?.thought)
    }

    /// The job for a position, if its engine has yet to finish with it.
    pub(super) fn job(&self, id: PositionId) -> Option<EngineJob> {
        let known = self.find(id)?;
        if !known.thought.is_coming() {
            return None;
        }
        Some(match &known.position {
            LivePosition::Go(position) => EngineJob::GoLive(Arc::clone(position)),
            LivePosition::Othello(position) => EngineJob::OthelloLive(Arc::clone(position)),
        })
    }

    pub(super) fn report(&mut self, id: PositionId, update: JobUpdate) {
        let Some(known) = self.known.iter_mut().find(|known| known.id == id) else {
            return;
        };
        let thought = &mut known.thought;
        self.counter += 1;
        thought.revision = self.counter;
        thought.stage = match &update {
            JobUpdate::Partial(Partial::Starting) => ThoughtStage::Starting,
            JobUpdate::Partial(_) => ThoughtStage::Thinking,
            JobUpdate::Final(JobResult::Evaluation(_) | JobResult::Values(_)) => ThoughtStage::Done,
            JobUpdate::Final(JobResult::Failure(reason) | JobResult::CannotPlay(reason)) => {
                ThoughtStage::Failed(reason.clone())
            }
            JobUpdate::Final(_) => ThoughtStage::Failed(message!("engine-answer-makes-no-sense")),
        };
        // Someone who comes back to a position starts a new search, which must first catch up.
        match update {
            JobUpdate::Partial(Partial::Evaluation(new))
            | JobUpdate::Final(JobResult::Evaluation(new)) => {
                let is_behind = |old: &Arc<Evaluation>| old.visits > new.visits;
                if !thought.evaluation.as_ref().is_some_and(is_behind) {
                    thought.evaluation = Some(new);
                }
            }
            JobUpdate::Partial(Partial::Values(new)) | JobUpdate::Final(JobResult::Values(new)) => {
                let is_behind = |old: &Arc<Values>| old.is_deeper_than(&new);
                if !thought.values.as_ref().is_some_and(is_behind) {
                    thought.values = Some(new);
                }
            }
            _ => {}
        }
    }

    /// Forgets the oldest of the positions that nobody looks at. Those that failed are forgotten at
    /// once, so that they are tried again when someone next looks.
    pub(super) fn keep(&mut self, looked_at: &[PositionId]) {
        let count = self.known.len();
        let mut excess = count.saturating_sub(looked_at.len() + MOST_REMEMBERED);
        self.known.retain(|known| {
            if looked_at.contains(&known.id) {
                return true;
            }
            if excess > 0 {
                excess -= 1;
                return false;
            }
            !matches!(known.thought.stage, ThoughtStage::Failed(_))
        });
        if self.known.len() < count {
            self.at_nodes.clear();
        }
    }

    fn find(&self, id: PositionId) -> Option<&Known> {
        self.known.iter().rfind(|known| known.id == id)
    }
}
