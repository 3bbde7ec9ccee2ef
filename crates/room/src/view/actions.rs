//! What each person is offered. Clients hold no rules, so they draw a button for each action.
//!
//! An action's id is part of the API, and is never renamed.

mod contest;
mod mines;
mod study;

use smol_str::SmolStr;

use super::Viewer;
use super::board::Seen;
use crate::base::NodeId;
use crate::message::{Catalogue, Message};
use crate::mines::Mines;
use crate::room::{BoardTable, Command};
use crate::wire::Action;

/// The actions of one view, in the order that they are shown.
struct Offers {
    catalogue: &'static Catalogue,
    actions: Vec<Action>,
}

impl Offers {
    fn new(viewer: &Viewer) -> Self {
        Self {
            catalogue: viewer.catalogue,
            actions: Vec::new(),
        }
    }

    fn add(
        &mut self,
        id: impl Into<SmolStr>,
        label: Message,
        command: impl Into<Command>,
    ) -> &mut Self {
        self.actions.push(Action::new(
            id.into(),
            self.catalogue.text(&label),
            command.into(),
        ));
        self
    }

    /// The action that was just added is probably what the viewer wants to do next.
    fn suggested(&mut self) {
        if let Some(action) = self.actions.last_mut() {
            action.suggested = true;
        }
    }

    /// The action that was just added has a consequence, which the viewer is to confirm first.
    fn confirmed(&mut self, consequence: Message) {
        if let Some(action) = self.actions.last_mut() {
            action.confirm = Some(self.catalogue.text(&consequence).into());
        }
    }

    /// The same for the actions with these ids, if they are on offer.
    fn confirm_any(&mut self, ids: &[&str], consequence: &Message) {
        for action in &mut self.actions {
            if ids.contains(&action.id.as_str()) {
                action.confirm = Some(self.catalogue.text(consequence).into());
            }
        }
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
) -> Vec<Action> {
    let mut offers = Offers::new(viewer);
    let is_over = table.running_contest().is_none();
    if let Some(member) = viewer.player {
        contest::add(&mut offers, table, member, viewer);
    }
    // All else that is about the position would reach the others.
    if viewer.audience.scratch.is_some() {
        if table.allows_scratch_to(viewer.audience.member) {
            study::add_for_scratch(&mut offers, seen, node);
        }
        return offers.actions;
    }
    let Some(member) = viewer.editor else {
        return offers.actions;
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
    offers.actions
}

pub(super) fn at_minefield(mines: &Mines, viewer: &Viewer) -> Vec<Action> {
    let mut offers = Offers::new(viewer);
    if let Some(member) = viewer.editor {
        mines::add(&mut offers, mines, member, viewer);
    }
    offers.actions
}
