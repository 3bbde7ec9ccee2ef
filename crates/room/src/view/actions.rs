//! What each person is offered. Clients hold no rules, so they draw a button for each action.
//!
//! An action's id is part of the API, and is never renamed.

mod contest;
mod mines;
mod study;

use smol_str::SmolStr;

use super::Viewer;
use super::cache::Scene;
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
}

/// `is_to_move` says whether the viewer could make the next move of the game.
pub(super) fn at_board(
    table: &BoardTable,
    viewer: &Viewer,
    scene: &Scene,
    is_to_move: bool,
) -> Vec<Action> {
    let mut offers = Offers::new(viewer);
    let is_over = table.running_contest().is_none();
    if let (Some(contest), Some(member)) = (&table.contest, viewer.player) {
        contest::add(
            &mut offers,
            contest,
            table.context(member, &viewer.room.roster),
            viewer,
        );
    }
    let Some(member) = viewer.editor else {
        return offers.actions;
    };
    if is_over {
        study::add_edits(&mut offers, &table.stones, member, scene);
    }
    if table.allows_analysis() {
        study::add_values_and_review(&mut offers, table, scene.position.node);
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
        mines::add(&mut offers, mines, member, viewer.room.roster.host);
    }
    offers.actions
}
