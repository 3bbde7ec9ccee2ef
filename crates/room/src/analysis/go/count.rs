//! KataGo's second opinion on a count, which replaces our own guess unless someone has acted on it.

use boardroom_games::go;

use super::{GoPosition, GoTerms};
use crate::analysis::{EngineJob, JobResult};
use crate::base::NodeId;
use crate::log::{AnalysisEvent, Event, into_events};
use crate::message;
use crate::stones::{Stones, counting};

pub(in crate::analysis) fn count_job(stones: &Stones, node: NodeId) -> EngineJob {
    match GoPosition::at(stones, node) {
        Some(position) => EngineJob::GoCount(position),
        None => EngineJob::Impossible(message!("game-is-not-counted")),
    }
}

/// If KataGo has failed, our own guess stands. `is_study` is as for [`counting::proposal`].
pub(in crate::analysis) fn count_events(
    result: JobResult,
    node: NodeId,
    stones: &Stones,
    is_study: bool,
) -> Vec<Event> {
    let mut events = Vec::new();
    if let JobResult::Ownership(ownership) = &result
        && let Some(terms) = GoTerms::of(stones)
    {
        let board = stones.tree.board_at(node);
        let dead = go::dead_by_ownership(&board, terms.rules, ownership);
        let is_estimated = is_study && go::is_unfinished(&board, &dead);
        events = into_events(counting::guess(
            node,
            dead,
            is_estimated.then_some(ownership),
        ));
    }
    events.push(AnalysisEvent::CountChecked.into());
    events
}
