//! KataGo's evaluations of the positions that people look at. None of them is stored.

use std::sync::Arc;

use crate::analysis::{self, GoPosition, JobResult, JobUpdate, Partial};
use crate::base::NodeId;
use crate::message;
use crate::room::{BoardTable, Room};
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
    position: Arc<GoPosition>,
    thought: Thought,
}

/// The room's table, if KataGo may be asked about it now.
pub(super) fn table_for_katago(room: &Room) -> Option<&BoardTable> {
    let table = room.table.as_board()?;
    let may_ask = table.allows_analysis() && analysis::has_katago(&table.stones, &room.engines);
    (may_ask && !room.is_deleted()).then_some(table)
}

impl Thoughts {
    pub(super) fn look_up_node(&mut self, room: &Room, node: NodeId) -> Option<PositionId> {
        if self.seq != room.seq() {
            self.seq = room.seq();
            self.at_nodes.clear();
        }
        if let Some(&(_, id)) = self.at_nodes.iter().find(|(known, _)| *known == node) {
            return Some(id);
        }
        let id = self.look_up(GoPosition::at(&room.table.as_board()?.stones, node)?);
        self.at_nodes.push((node, id));
        Some(id)
    }

    pub(super) fn look_up(&mut self, position: GoPosition) -> PositionId {
        let place = self
            .known
            .iter()
            .position(|known| *known.position == position);
        let known = match place {
            Some(place) => self.known.remove(place),
            None => self.new_position(position),
        };
        let id = known.id;
        self.known.push(known);
        id
    }

    fn new_position(&mut self, position: GoPosition) -> Known {
        self.counter += 1;
        let stage = if position.is_possible() {
            ThoughtStage::Thinking
        } else {
            ThoughtStage::Failed(message!("katago-impossible-position"))
        };
        Known {
            id: self.counter,
            thought: Thought {
                revision: self.counter,
                to_move: position.to_move,
                stage,
                evaluation: None,
            },
            position: Arc::new(position),
        }
    }

    pub(super) fn thought(&self, id: PositionId) -> Option<&Thought> {
        Some(&self.find(id)?.thought)
    }

    /// The position, if KataGo has yet to finish with it.
    pub(super) fn unfinished(&self, id: PositionId) -> Option<&Arc<GoPosition>> {
        let known = self.find(id)?;
        match known.thought.stage {
            ThoughtStage::Starting | ThoughtStage::Thinking => Some(&known.position),
            ThoughtStage::Done | ThoughtStage::Failed(_) => None,
        }
    }

    pub(super) fn report(&mut self, id: PositionId, update: JobUpdate) {
        let Some(known) = self.known.iter_mut().find(|known| known.id == id) else {
            return;
        };
        let (stage, evaluation) = match update {
            JobUpdate::Partial(Partial::Starting) => (ThoughtStage::Starting, None),
            JobUpdate::Partial(Partial::Evaluation(new)) => (ThoughtStage::Thinking, Some(new)),
            JobUpdate::Partial(_) => (ThoughtStage::Thinking, None),
            JobUpdate::Final(JobResult::Evaluation(new)) => (ThoughtStage::Done, Some(new)),
            JobUpdate::Final(JobResult::Failure(reason) | JobResult::CannotPlay(reason)) => {
                (ThoughtStage::Failed(reason), None)
            }
            JobUpdate::Final(_) => {
                let reason = message!("engine-answer-makes-no-sense");
                (ThoughtStage::Failed(reason), None)
            }
        };
        let thought = &mut known.thought;
        self.counter += 1;
        thought.revision = self.counter;
        thought.stage = stage;
        // Someone who comes back to a position starts a new search, which must first catch up.
        let visits_so_far = thought.evaluation.as_ref().map_or(0, |old| old.visits);
        if let Some(new) = evaluation
            && new.visits >= visits_so_far
        {
            thought.evaluation = Some(new);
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
