//! Where this client is looking: stepping through a game, alone or with everyone.

use boardroom_room::MemberId;
use boardroom_room::wire::{At, ContestStage, NodeId, StonesCommand, Up};
use serde_json::json;

use super::Session;

impl Session {
    /// In study, steps take everyone along. In play they do not: a glance back must not rewind the
    /// other player's board.
    pub(in crate::tui) fn is_studying(&self) -> bool {
        let Some(table) = self.stones() else {
            return false;
        };
        let is_in_play = table
            .contest
            .as_ref()
            .is_some_and(|contest| contest.stage != ContestStage::Over);
        self.view.you.may_edit && table.record.imported && !is_in_play
    }

    /// Returns to what everyone else sees.
    pub(in crate::tui) fn rejoin(&mut self) {
        self.look(None, None);
    }

    pub(in crate::tui) fn look_alone_at(&mut self, node: NodeId) {
        self.look(Some(node), None);
    }

    /// Moves the shared position.
    pub(in crate::tui) fn show_to_everyone(&mut self, node: NodeId) {
        let mut command = json!(StonesCommand::Show);
        command["at"] = json!(node);
        self.send(command);
    }

    /// Goes to the move with this number on the line that is on the screen.
    pub(in crate::tui) fn go_to_move(&mut self, number: usize) {
        if let Some(table) = self.stones() {
            let node = self.outline.find_move(table.position.node, number);
            self.go_to(node);
        }
    }

    /// Steps forward, or back if `steps` is negative, through a tree or a Minesweeper replay.
    pub(in crate::tui) fn step(&mut self, steps: isize) {
        if let Some(table) = self.stones() {
            let node = self.outline.step(table.position.node, steps);
            self.go_to(node);
        } else if let Some(table) = self.mines()
            && let Some(replay) = &table.field.replay
        {
            let step = replay.step.saturating_add_signed(steps).min(replay.steps);
            if step == replay.step {
                return;
            }
            // The last step is the finished board, which is what everyone sees.
            let at = if step < replay.steps {
                Some(NodeId::new(step))
            } else {
                None
            };
            self.look(at, replay.whose);
        }
    }

    /// Goes to the next or the previous variation, or racer's board.
    pub(in crate::tui) fn switch(&mut self, offset: isize) {
        if let Some(table) = self.stones() {
            if let Some(node) = self.outline.other_variation(table.position.node, offset) {
                self.go_to(node);
            }
        } else if let Some(table) = self.mines()
            && let Some(replay) = &table.field.replay
        {
            let racers = &table.field.players;
            let Some(shown) = racers
                .iter()
                .position(|racer| Some(racer.person.id) == replay.whose)
            else {
                return;
            };
            let next = (shown as isize + offset).rem_euclid(racers.len() as isize) as usize;
            self.look(None, Some(racers[next].person.id));
        }
    }

    fn go_to(&mut self, node: NodeId) {
        let Some(table) = self.stones() else { return };
        if node == table.position.node {
            return;
        }
        if self.is_studying() && !self.is_alone {
            self.show_to_everyone(node);
        } else if !self.is_studying() && node == table.position.shared {
            // In play, stepping up to the latest move is the way back into the game.
            self.rejoin();
        } else {
            self.look_alone_at(node);
        }
    }

    /// Looks at a node alone, or with `None` at the shared position. `whose` names a racer's board.
    fn look(&mut self, at: Option<NodeId>, whose: Option<MemberId>) {
        // The server sends nothing if the view stays the same, so then there is nothing to wait
        // for.
        self.is_look_pending = match self.stones() {
            Some(table) => at.unwrap_or(table.position.shared) != table.position.node,
            None => true,
        };
        self.is_alone = at.is_some();
        self.client.tell(Up::Look {
            at: at.map(At::Node),
            whose,
        });
    }
}
