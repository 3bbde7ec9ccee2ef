//! What engines say of a game, outside their own play: a suggested move, the values of all moves, and a review.

use std::collections::HashMap;
use std::sync::Arc;

use boardroom_games::othello::Review;
use boardroom_games::record::GameKind;
use boardroom_games::{Cell, Point};
use smol_str::SmolStr;

use crate::context::Roster;
use crate::engine::{Finding, Purpose};
use crate::log::{CounselEvent, Event, Judgement};
use crate::stones::{NodeId, Stones};
use crate::wire::{self, Action, CounselCommand};
use crate::{Code, Damage, Refusal};

#[derive(Default)]
pub(crate) struct Counsel {
    /// The latest question for an engine, and its answer once that has come.
    question: Option<(String, NodeId)>,
    answer: Option<(String, Option<Point>)>,
    /// Where values were last asked for, while they are shown.
    valuing: Option<NodeId>,
    values: HashMap<NodeId, Vec<(Point, String)>>,
    /// The end of the line that is being reviewed.
    reviewing: Option<NodeId>,
    review: Arc<Vec<wire::Judgement>>,
    review_trouble: String,
}

impl Counsel {
    pub(crate) fn decide(
        &self,
        command: &CounselCommand,
        node: NodeId,
        stones: &Stones,
        roster: Roster,
    ) -> Result<CounselEvent, Refusal> {
        match command {
            CounselCommand::Suggest { engine } => {
                roster.check_engine(engine, stones).map(|()| CounselEvent::Consulted(engine.clone(), node))
            }
            _ if stones.kind() != GameKind::Othello => {
                Err(Code::Conflict.because("Values and reviews are for Othello."))
            }
            &CounselCommand::Values { on } => Ok(CounselEvent::ValuesAsked(on.then_some(node))),
            CounselCommand::Review => {
                let end =
                    stones.last_of_main_line().ok_or_else(|| Code::Conflict.because("There are no moves to review."));
                end.map(CounselEvent::ReviewAsked)
            }
        }
    }

    /// What is still to be answered, and about which node. The quick things come first.
    pub(crate) fn open_question(&self, stones: &Stones) -> Option<(Purpose, NodeId)> {
        let suggestion = self.question.clone().filter(|_| self.answer.is_none());
        let mut wanted = self.valuing.into_iter().flat_map(|asked| [asked, stones.shared()]);
        (suggestion.map(|(engine, node)| (Purpose::Suggest(engine), node)))
            .or_else(|| wanted.find(|node| !self.values.contains_key(node)).map(|node| (Purpose::Values, node)))
            .or_else(|| self.reviewing.map(|end| (Purpose::Review, end)))
    }

    pub(crate) fn take_finding(&self, finding: Finding, stones: &Stones) -> Vec<Event> {
        let Some((purpose, node)) = self.open_question(stones) else { return Vec::new() };
        let is_free = |point| stones.board_at(node).get(point) == Some(Cell::Empty);
        let said = |text| CounselEvent::Suggested(text, None);
        vec![Event::Counsel(match (purpose, finding) {
            (Purpose::Review, Finding::Review(review)) => return reviewed(&review, node, stones),
            (Purpose::Review, Finding::Failure(reason)) => CounselEvent::ReviewFailed(reason.to_string()),
            (Purpose::Values, Finding::Values(values)) => {
                CounselEvent::Valued(node, values.iter().filter_map(|it| Some((it.point()?, it.to_string()))).collect())
            }
            (Purpose::Values, _) => CounselEvent::Valued(node, Vec::new()),
            (Purpose::Suggest(engine), Finding::Move(point)) if point.is_none_or(is_free) => {
                CounselEvent::Suggested(format!("{engine} suggests {}.", stones.name_of(point)), point)
            }
            (Purpose::Suggest(engine), Finding::Resign) => said(format!("{engine} would resign.")),
            (_, Finding::Failure(reason)) => said(reason.to_string()),
            _ => said("The engine's answer makes no sense here.".into()),
        })]
    }

    pub(crate) fn apply(&mut self, event: &CounselEvent, stones: &Stones) -> Result<(), Damage> {
        let known = |node| stones.tree().check(node);
        match event.clone() {
            CounselEvent::Consulted(engine, node) => {
                (self.question, self.answer) = (Some((engine, known(node)?)), None)
            }
            CounselEvent::Suggested(text, best) => self.answer = Some((text, best)),
            CounselEvent::ValuesAsked(node) => self.valuing = node.map(known).transpose()?,
            CounselEvent::Valued(node, values) => drop(self.values.insert(node, values)),
            CounselEvent::ReviewAsked(end) => {
                (self.reviewing, self.review_trouble) = (Some(known(end)?), String::new())
            }
            CounselEvent::ReviewFailed(reason) => (self.reviewing, self.review_trouble) = (None, reason),
            CounselEvent::Reviewed(moves) => {
                (self.reviewing, self.review) = (None, Arc::new(moves.into_iter().map(for_view).collect()))
            }
        }
        Ok(())
    }

    /// The position at this node has changed, so what was said of it no longer holds.
    pub(crate) fn forget(&mut self, node: NodeId) {
        self.values.remove(&node);
        self.question.take_if(|(_, asked)| *asked == node);
    }

    pub(crate) fn view(&self, seen: NodeId) -> wire::Counsel {
        let values = self.valuing.and(self.values.get(&seen)).cloned().unwrap_or_default();
        let (text, best) = match (&self.question, &self.answer) {
            (Some((_, node)), Some(answer)) if *node == seen => answer.clone(),
            (Some((engine, node)), None) if *node == seen => (format!("{engine} is thinking…"), None),
            _ if self.reviewing.is_some() => ("Reviewing the game…".into(), None),
            _ => {
                let judged = self.review.iter().find(|judged| judged.node == seen);
                (judged.map_or(&self.review_trouble, |judged| &judged.text).clone(), None)
            }
        };
        wire::Counsel { text, best, values }
    }

    pub(crate) fn review(&self) -> Arc<Vec<wire::Judgement>> {
        Arc::clone(&self.review)
    }

    /// `may_ask` is false while the viewer waits for an opponent's move.
    pub(crate) fn actions(
        &self,
        seen: NodeId,
        stones: &Stones,
        roster: Roster,
        may_ask: bool,
        is_over: bool,
    ) -> Vec<Action> {
        if stones.kind() != GameKind::Othello {
            let ask = |name: &str| {
                Action::new(SmolStr::from_iter(["Ask ", name]), CounselCommand::Suggest { engine: name.into() })
            };
            return roster.engines_for(stones).filter(|_| may_ask).map(|engine| ask(&engine.name)).collect();
        }
        let are_shown = self
            .valuing
            .is_some_and(|asked| [asked, stones.shared()].contains(&seen) || self.values.contains_key(&seen));
        let values = Action::new(
            if are_shown { "Hide values" } else { "Show values" },
            CounselCommand::Values { on: !are_shown },
        );
        let end = stones.last_of_main_line().filter(|_| is_over && self.reviewing.is_none());
        let is_unreviewed = end.is_some_and(|end| self.review.last().is_none_or(|last| last.node != end));
        is_unreviewed
            .then(|| Action::new("Review the game", CounselCommand::Review))
            .into_iter()
            .chain([values])
            .collect()
    }
}

/// The judgements, and for each mistake a comment and the better line.
fn reviewed(review: &Review, end: NodeId, stones: &Stones) -> Vec<Event> {
    let (nodes, mut judgements, mut lines) = (stones.path_to(end), Vec::new(), Vec::new());
    for (number, it) in (1..).zip(review.moves()) {
        let (Some(&node), text) = (nodes.get(it.node()), it.to_string()) else { continue };
        if it.is_mistake() {
            lines.push((node, text.clone(), it.better_line()));
        }
        let (color, for_black, loss, is_mistake) = (it.color(), it.for_black(), it.loss(), it.is_mistake());
        judgements.push(Judgement { node, number, color, for_black, loss, is_mistake, text });
    }
    stones
        .add_better_lines(&lines)
        .into_iter()
        .map(Event::Stones)
        .chain([Event::Counsel(CounselEvent::Reviewed(judgements))])
        .collect()
}

fn for_view(Judgement { node, number, color, for_black, loss, is_mistake, text }: Judgement) -> wire::Judgement {
    wire::Judgement { node, number, color, for_black, loss, is_mistake, text }
}
