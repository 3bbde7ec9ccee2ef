//! What each person is shown of an engine's thoughts about the position that they see.

use std::sync::{Arc, LazyLock};

use boardroom_games::Color;

use super::{ViewCache, Viewer, values};
use crate::analysis::{self, Evaluation, Values, in_tenths};
use crate::message;
use crate::message::Message;
use crate::room::BoardTable;
use crate::stones::counting;
use crate::wire::{self, EvaluationState};

/// More would hide the board.
const MOST_CANDIDATES: usize = 7;

/// A move with a smaller share of the best one's visits has hardly been looked at.
const LEAST_SHARE_OF_VISITS: f64 = 0.02;

/// How far an engine has got with one position.
#[derive(Clone)]
pub(crate) struct Thought {
    /// No other thought of this room has the same, and each piece of news raises it.
    pub revision: u64,
    pub to_move: Color,
    pub stage: ThoughtStage,
    /// In Go.
    pub evaluation: Option<Arc<Evaluation>>,
    /// In Othello.
    pub values: Option<Arc<Values>>,
}

impl Thought {
    /// Whether the engine is still at work on it.
    pub(crate) fn is_coming(&self) -> bool {
        matches!(self.stage, ThoughtStage::Starting | ThoughtStage::Thinking)
    }
}

#[derive(Clone)]
pub(crate) enum ThoughtStage {
    /// KataGo's program is starting.
    Starting,
    Thinking,
    Done,
    Failed(Message),
}

pub(super) fn view(
    table: &BoardTable,
    viewer: &Viewer,
    cache: &mut ViewCache,
) -> Arc<wire::Evaluation> {
    fn bare(state: EvaluationState) -> Arc<wire::Evaluation> {
        Arc::new(wire::Evaluation {
            state,
            ..wire::Evaluation::default()
        })
    }
    static UNAVAILABLE: LazyLock<Arc<wire::Evaluation>> = LazyLock::new(Arc::default);
    static MISSING: LazyLock<Arc<wire::Evaluation>> =
        LazyLock::new(|| bare(EvaluationState::Missing));
    static OFF: LazyLock<Arc<wire::Evaluation>> = LazyLock::new(|| bare(EvaluationState::Off));
    static WAITING: LazyLock<Arc<wire::Evaluation>> =
        LazyLock::new(|| bare(EvaluationState::Thinking));

    let is_othello = analysis::is_othello(&table.stones);
    if !table.allows_analysis() || !(is_othello || analysis::suits_katago(&table.stones)) {
        return Arc::clone(&UNAVAILABLE);
    }
    if !analysis::is_evaluated(&table.stones, &viewer.room.engines) {
        return Arc::clone(&MISSING);
    }
    if !viewer.audience.shows_evaluation {
        return Arc::clone(&OFF);
    }
    match viewer.audience.thought {
        Some(thought) if is_othello => cache
            .evaluations
            .get(thought.revision, || values::in_words(thought, viewer)),
        Some(thought) => cache
            .evaluations
            .get(thought.revision, || in_words(thought, viewer)),
        // It is on, and goes on once the engine has made its own move.
        None if is_othello && table.thinker().is_some() => Arc::clone(&WAITING),
        None => Arc::clone(&OFF),
    }
}

fn in_words(thought: &Thought, viewer: &Viewer) -> wire::Evaluation {
    let (state, text) = match &thought.stage {
        ThoughtStage::Starting => (EvaluationState::Thinking, message!("katago-starting")),
        ThoughtStage::Thinking => (EvaluationState::Thinking, message!("katago-thinking")),
        ThoughtStage::Done => (EvaluationState::Done, message!("katago-thinking")),
        ThoughtStage::Failed(reason) => (EvaluationState::Failed, reason.clone()),
    };
    let evaluation = match &thought.evaluation {
        Some(evaluation) if state != EvaluationState::Failed => evaluation,
        _ => {
            return wire::Evaluation {
                state,
                text: viewer.text(&text),
                ..wire::Evaluation::default()
            };
        }
    };
    let ownership = evaluation.ownership.as_ref().map(counting::in_tenths);
    wire::Evaluation {
        state,
        text: viewer.text(&standing(evaluation)),
        for_black: Some(in_tenths(evaluation.for_black)),
        black_wins: Some(in_thousandths(evaluation.black_wins)),
        visits: evaluation.visits,
        candidates: candidates(evaluation, thought.to_move),
        ownership: ownership.unwrap_or_default(),
        ..wire::Evaluation::default()
    }
}

fn standing(evaluation: &Evaluation) -> Message {
    let leader = if evaluation.for_black >= 0.0 {
        Color::Black
    } else {
        Color::White
    };
    message!(
        "evaluation-standing",
        leader = leader,
        points = in_tenths(evaluation.lead_of(leader)),
        percent = (evaluation.win_rate_of(leader) * 100.0).round()
    )
}

fn candidates(evaluation: &Evaluation, mover: Color) -> Vec<wire::Candidate> {
    let most_visits = evaluation.candidates.first().map_or(0, |best| best.visits);
    let least_visits = (f64::from(most_visits) * LEAST_SHARE_OF_VISITS).max(1.0);
    let mut shown = Vec::new();
    for candidate in evaluation.candidates.iter().take(MOST_CANDIDATES) {
        // The best is shown even before the search has looked at any move.
        if !shown.is_empty() && f64::from(candidate.visits) < least_visits {
            continue;
        }
        shown.push(wire::Candidate {
            point: candidate.point,
            loss: in_tenths(evaluation.loss_of(candidate, mover)),
            for_black: in_tenths(candidate.for_black),
            black_wins: Some(in_thousandths(candidate.black_wins)),
            visits: candidate.visits,
            line: candidate.line.clone(),
        });
    }
    shown
}

fn in_thousandths(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}
