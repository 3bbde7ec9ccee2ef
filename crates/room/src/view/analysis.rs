//! What each person is shown of engines' opinions.

use super::Viewer;
use crate::analysis::{Analysis, engine_name};
use crate::base::NodeId;
use crate::message;
use crate::message::Message;
use crate::room::BoardTable;
use crate::wire::{Counsel, Judgement};

pub(super) fn counsel(table: &BoardTable, seen: NodeId, viewer: &Viewer) -> Counsel {
    let mut counsel = Counsel::default();
    if !table.allows_analysis() {
        return counsel;
    }
    let analysis = &table.analysis;
    if analysis.valuing.is_some()
        && let Some(values) = analysis.values.get(&seen)
    {
        counsel.values = values
            .iter()
            .map(|value| (value.point, value.to_string()))
            .collect();
    }
    if let Some(question) = &analysis.question
        && question.node == seen
    {
        match &question.answer {
            Some(answer) => {
                counsel.text = viewer.text(&answer.message);
                counsel.best = answer.point;
            }
            None => {
                counsel.text = viewer.text(&message!(
                    "suggestion-pending",
                    engine = engine_name(&question.engine_id)
                ))
            }
        }
    } else if analysis.reviewing.is_some() {
        counsel.text = viewer.text(&message!("review-pending"));
    } else if let Some(verdict) = review_of(analysis, seen) {
        counsel.text = viewer.text(verdict);
    }
    counsel.progress = viewer
        .live
        .review_progress
        .map(|progress| [progress.done, progress.total]);
    counsel
}

/// What the review says of this move, or else why there is no review.
fn review_of(analysis: &Analysis, node: NodeId) -> Option<&Message> {
    match analysis
        .review
        .iter()
        .find(|judgement| judgement.node == node)
    {
        Some(judgement) => Some(&judgement.description),
        None => analysis.review_failure.as_ref(),
    }
}

pub(super) fn review(analysis: &Analysis, viewer: &Viewer) -> Vec<Judgement> {
    let mut moves = Vec::new();
    for judgement in &analysis.review {
        moves.push(Judgement {
            node: judgement.node,
            number: judgement.number,
            color: judgement.color,
            for_black: judgement.for_black,
            loss: judgement.loss,
            is_mistake: judgement.is_mistake,
            text: viewer.text(&judgement.description),
        });
    }
    moves
}
