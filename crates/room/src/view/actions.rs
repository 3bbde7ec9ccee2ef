//! What each person is offered. Clients hold no rules, so they draw a button for each action.
//!
//! An action's id is part of the API, and is never renamed.

mod contest;
mod mines;
mod study;

use std::sync::Arc;

use smol_str::SmolStr;

use super::board::Seen;
use super::cache::Offer;
use super::{ViewCache, Viewer};
use crate::base::NodeId;
use crate::message::Message;
use crate::mines::Mines;
use crate::room::{BoardTable, Command};
use crate::wire::Action;

/// The actions of one view, in the order that they are shown.
struct Offers(Vec<Offer>);

impl Offers {
    fn new() -> Self {
        Self(Vec::with_capacity(8))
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

    /// Most people are offered what others are, and what they were a move ago. So a list is put into
    /// words only if it is new.
    fn into_actions(mut self, cache: &mut ViewCache) -> Arc<Vec<Action>> {
        if let Some(actions) = cache.actions.find(&self.0) {
            return actions;
        }
        let text = |message| cache.catalogue.text(message);
        let mut actions = Vec::with_capacity(self.0.len());
        for offer in &self.0 {
            let mut action =
                Action::new(offer.id.clone(), text(&offer.label), offer.command.clone());
            action.suggested = offer.is_suggested;
            action.confirm = offer
                .consequence
                .as_deref()
                .map(|message| text(message).into());
            actions.push(action);
        }
        self.0.shrink_to_fit();
        cache.actions.get(self.0, || actions)
    }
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
    let is_over = table.running_contest().is_none();
    if let Some(member) = viewer.player {
        contest::add(&mut offers, table, member, viewer);
    }
    // All else that is about the position would reach the others.
    if viewer.audience.scratch.is_some() {
        if table.allows_scratch_to(viewer.audience.member) {
            study::add_for_scratch(&mut offers, seen, node);
        }
        return offers.into_actions(cache);
    }
    let Some(member) = viewer.editor else {
        return offers.into_actions(cache);
    };
    if is_over {
        study::add_edits(&mut offers, &table.stones, member, &seen.scene);
    }
    if table.allows_analysis() {
        study::add_values_and_review(&mut offers, table, node);
        // Nobody needs a suggestion while they wait for the opponent's move.
        if is_over || is_to_move {
            study::add_suggestions(&mut offers, &table.stones, &viewer.room.engines);
        }
    }
    offers.into_actions(cache)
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
    offers.into_actions(cache)
}
