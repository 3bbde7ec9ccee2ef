//! The values of Othello's moves, as an evaluation.

use boardroom_games::othello::{Value, Variation};
use boardroom_games::{Color, Point};

use super::Viewer;
use super::evaluation::{Thought, ThoughtStage};
use crate::analysis::{Values, in_tenths};
use crate::message;
use crate::message::Message;
use crate::wire::{self, Basis, EvaluationState};

pub(super) fn in_words(thought: &Thought, viewer: &Viewer) -> wire::Evaluation {
    let without_figures = |state, text: &Message| wire::Evaluation {
        state,
        text: viewer.text(text),
        ..wire::Evaluation::default()
    };
    let state = match &thought.stage {
        ThoughtStage::Starting | ThoughtStage::Thinking => EvaluationState::Thinking,
        ThoughtStage::Done => EvaluationState::Done,
        ThoughtStage::Failed(reason) => return without_figures(EvaluationState::Failed, reason),
    };
    let Some(values) = &thought.values else {
        return without_figures(state, &message!("values-thinking"));
    };
    let Some(best) = values.variations.first().map(|best| best.value) else {
        return without_figures(state, &message!("values-no-move"));
    };

    let mover = thought.to_move;
    let basis = basis(values);
    let candidate = |variation: &Variation| wire::Candidate {
        point: variation.value.point(),
        loss: in_tenths(best.discs() - variation.value.discs()),
        for_black: for_black(variation.value, mover),
        black_wins: None,
        visits: 0,
        line: up_to_a_pass(variation, mover),
    };
    wire::Evaluation {
        state,
        text: viewer.text(&standing(best, mover, basis)),
        for_black: Some(for_black(best, mover)),
        basis: Some(basis),
        depth: Some(best.depth()),
        candidates: values.variations.iter().map(candidate).collect(),
        ..wire::Evaluation::default()
    }
}

fn basis(values: &Values) -> Basis {
    if values.is_from_book {
        Basis::Book
    } else if values.is_settled() {
        Basis::Exact
    } else {
        Basis::Search
    }
}

fn for_black(value: Value, mover: Color) -> f64 {
    // Subtracting from zero never gives the -0 that negating does.
    match mover {
        Color::Black => in_tenths(value.discs()),
        Color::White => 0.0 - in_tenths(value.discs()),
    }
}

fn standing(best: Value, mover: Color, basis: Basis) -> Message {
    let discs = best.discs().abs().round();
    let leader = if best.discs() > 0.0 {
        mover
    } else {
        mover.opponent()
    };
    let lead = if discs == 0.0 {
        message!("values-even")
    } else {
        message!("values-lead", leader = leader, discs = discs)
    };
    match basis {
        Basis::Book => message!("values-by-book", lead = lead),
        Basis::Search => message!("values-by-search", lead = lead, depth = best.depth()),
        Basis::Exact if discs == 0.0 => message!("values-exact-draw"),
        Basis::Exact => message!("values-exact-win", leader = leader, discs = discs),
    }
}

/// On the wire the colours of a line alternate.
fn up_to_a_pass(variation: &Variation, mover: Color) -> Vec<Point> {
    let mut due = mover;
    let mut points = Vec::new();
    for play in &variation.line {
        if play.color() != due {
            break;
        }
        points.extend(play.point());
        due = due.opponent();
    }
    points
}
