//! What each person is offered. Clients hold no rules, so they draw a button for each action.
//!
//! An action's id is part of the API, and is never renamed.

mod arbiter;
mod club;
mod contest;
mod mines;
mod problems;
mod seats;
mod study;

use std::sync::Arc;

use boardroom_games::Color;
use smol_str::SmolStr;

use super::board::Seen;
use super::{ViewCache, Viewer};
use crate::base::NodeId;
use crate::club::{Caller, Club};
use crate::message::Message;
use crate::mines::Mines;
use crate::problems::{Attempt, Problems, Pupil};
use crate::room::{BoardTable, Command};
use crate::wire::Action;
pub(super) use study::Study;

/// An action, before it is put into words.
#[derive(PartialEq)]
pub(super) struct Offer {
    id: SmolStr,
    label: Message,
    command: Command,
    is_suggested: bool,
    /// Boxed, since few have one.
    consequence: Option<Box<Message>>,
}

/// The actions of one view, in the order that they are shown.
struct Offers(Vec<Offer>);

impl Offers {
    fn new() -> Self {
        Self(Vec::new())
    }

    fn add(
        &mut self,
        id: impl Into<SmolStr>,
        label: Message,
        command: impl Into<Command>,
    ) -> &mut Self {
        self.0.push(Offer {
            id: id.into(),
            label,
            command: command.into(),
            is_suggested: false,
            consequence: None,
        });
        self
    }

    /// The action that was just added is probably what the viewer wants to do next.
    fn suggested(&mut self) {
        if let Some(offer) = self.0.last_mut() {
            offer.is_suggested = true;
        }
    }

    /// The action that was just added has a consequence, which the viewer is to confirm first.
    fn confirmed(&mut self, consequence: Message) {
        if let Some(offer) = self.0.last_mut() {
            offer.consequence = Some(Box::new(consequence));
        }
    }

    /// The same for the actions with these ids, if they are on offer.
    fn confirm_any(&mut self, ids: &[&str], consequence: &Message) {
        for offer in &mut self.0 {
            if ids.contains(&offer.id.as_str()) {
                offer.consequence = Some(Box::new(consequence.clone()));
            }
        }
    }

    /// For a list that is one person's alone.
    fn in_words(&self, viewer: &Viewer) -> Vec<Action> {
        self.0.iter().map(|offer| in_words(offer, viewer)).collect()
    }

    /// These, and then those of `study`. Most people are offered what others are, and what they were
    /// a move ago. So a list is put into words only if it is new.
    fn into_actions(
        self,
        study: Study,
        viewer: &Viewer,
        cache: &mut ViewCache,
    ) -> Arc<Vec<Action>> {
        let mut key = (self.0, study);
        if let Some(actions) = cache.actions.find(&key) {
            return actions;
        }
        let mut of_study = Self::new();
        key.1.add_to(&mut of_study, &viewer.room.engines);
        let offers = key.0.iter().chain(&of_study.0);
        let actions = offers.map(|offer| in_words(offer, viewer)).collect();
        key.0.shrink_to_fit();
        cache.actions.get(key, || actions)
    }
}

/// An id such as `sit_black`.
fn with_color(verb: &str, color: Color) -> String {
    match color {
        Color::Black => format!("{verb}_black"),
        Color::White => format!("{verb}_white"),
    }
}

fn in_words(offer: &Offer, viewer: &Viewer) -> Action {
    let label = viewer.catalogue.text(&offer.label);
    let mut action = Action::new(offer.id.clone(), label, offer.command.clone());
    action.suggested = offer.is_suggested;
    action.confirm = offer
        .consequence
        .as_deref()
        .map(|message| viewer.text(message));
    action
}

/// `node` is the room's node that the viewer is at, or that their scratch line starts from.
/// `is_to_move` says whether they could make the next move of the game.
pub(super) fn at_board(
    table: &BoardTable,
    viewer: &Viewer,
    seen: &Seen,
    node: NodeId,
    is_to_move: bool,
    cache: &mut ViewCache,
) -> Arc<Vec<Action>> {
    let mut offers = Offers::new();
    if let Some(member) = viewer.player {
        contest::add(&mut offers, table, member, viewer);
    }
    let mut study = Study::default();
    if viewer.audience.scratch.is_some() {
        // All else that is about the position would reach the others.
        if table.allows_scratch_to(viewer.audience.member) {
            study.allow_scratch_edits(seen, node, table.allows_analysis());
        }
    } else if let Some(member) = viewer.editor {
        let is_over = table.running_contest().is_none();
        if is_over {
            study.allow_edits(&table.stones, member, &seen.scene);
            if let Some(played) = table.fixed_line(table.context(member, &viewer.room.roster)) {
                study.keep_played_line(played, &table.stones, member, node);
            }
        }
        if table.allows_analysis() {
            study.allow_values_and_review(table, &viewer.room.engines);
            // Nobody needs a suggestion while they wait for the opponent's move.
            if is_over || is_to_move {
                study.allow_suggestions(&table.stones, &viewer.room.engines);
            }
        }
    }
    offers.into_actions(study, viewer, cache)
}

pub(super) fn at_minefield(
    mines: &Mines,
    viewer: &Viewer,
    cache: &mut ViewCache,
) -> Arc<Vec<Action>> {
    let mut offers = Offers::new();
    if let Some(member) = viewer.editor {
        mines::add(&mut offers, mines, member, viewer);
    }
    offers.into_actions(Study::default(), viewer, cache)
}

/// For a pupil at their own attempt. The commands name that attempt, so no two lists are alike.
pub(super) fn in_attempt(
    set: &Problems,
    pupil: &Pupil,
    attempt: &Attempt,
    viewer: &Viewer,
) -> Vec<Action> {
    let mut offers = Offers::new();
    problems::add(
        &mut offers,
        set,
        pupil,
        attempt,
        pupil.member == viewer.room.roster.host,
    );
    offers.in_words(viewer)
}

pub(super) fn in_club(club: &Club, caller: Caller, viewer: &Viewer) -> Vec<Action> {
    let mut offers = Offers::new();
    club::add(&mut offers, club, caller);
    offers.in_words(viewer)
}
