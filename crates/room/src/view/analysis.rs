//! What each person is shown of engines' opinions.

use super::Viewer;
use crate::analysis::{Analysis, engine_name};
use crate::base::NodeId;
use crate::log::{Cause, Play};
use crate::message;
use crate::message::Message;
use crate::room::BoardTable;
use crate::wire::{BetterMove, Counsel, Judgement};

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
    counsel.better = better_move(table, seen);
    counsel.progress = viewer
        .live
        .review_progress
        .map(|progress| [progress.done, progress.total]);
    counsel
}

/// A review puts the better line beside each mistake.
fn better_move(table: &BoardTable, node: NodeId) -> Option<BetterMove> {
    let mut review = table.analysis.review.iter();
    let mistake = review.find(|judgement| judgement.node == node && judgement.is_mistake)?;
    let tree = &table.stones.tree;
    for &sibling in &tree[tree[node].parent?].children {
        let Some(Play(_, Some(point))) = tree[sibling].play else {
            continue;
        };
        let is_better = match mistake.best {
            Some(best) => point == best,
            None => sibling != node && tree[sibling].cause == Some(Cause::Contest),
        };
        if is_better {
            return Some(BetterMove {
                point,
                node: Some(sibling),
            });
        }
    }
    Some(BetterMove {
        point: mistake.best?,
        node: None,
    })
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
