//! Where this client is looking: stepping through a game, alone or with everyone.

use boardroom_room::MemberId;
use boardroom_room::wire::{At, NodeId, ScratchLine, StonesCommand, StonesTable, Up};
use serde_json::json;

use super::Session;
use super::edits::History;

impl Session {
    /// In study, steps take everyone along. In play they do not: a glance back must not rewind the
    /// other player's board.
    pub(in crate::tui) fn is_studying(&self) -> bool {
        let Some(table) = self.stones() else {
            return false;
        };
        self.view.you.may_edit && table.record.imported && self.running_game().is_none()
    }

    /// Whether the user has rejoined the others, and the view is still from where they were.
    pub(in crate::tui) fn is_behind(&self) -> bool {
        let is_elsewhere = |table: &StonesTable| {
            table.scratch.id.is_some() || table.position.node != table.position.shared
        };
        !self.is_alone && self.stones().is_some_and(is_elsewhere)
    }

    /// Returns to what everyone else sees.
    pub(in crate::tui) fn rejoin(&mut self) {
        self.is_trying = false;
        self.look(None, None);
    }

    /// Leaves the others, to try moves from the position on the screen.
    pub(in crate::tui) fn start_trying(&mut self) {
        if let Some(table) = self.stones() {
            self.look_alone_at(table.position.node);
            self.is_trying = true;
        }
    }

    pub(super) fn look_alone_at(&mut self, node: NodeId) {
        self.look(Some(node), None);
    }

    pub(super) fn move_everyone_to(&mut self, node: NodeId) {
        self.has_game_just_ended = false;
        // What an undo takes back depends on the position, and need not be the latest edit.
        self.history = History::default();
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
        let steps = self.step_along_line(steps);
        if steps == 0 {
            return;
        }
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

    /// Goes to the next or the previous click that Minesweeper's review speaks of.
    pub(in crate::tui) fn step_through_recap(&mut self, is_forward: bool) {
        let Some(table) = self.mines() else { return };
        let Some(replay) = &table.field.replay else {
            return;
        };
        let mut steps = table.recap.items.iter().map(|item| item.step);
        let step = if !is_forward {
            steps.rfind(|&step| step < replay.step)
        } else if replay.step == replay.steps {
            steps.next()
        } else {
            steps.find(|&step| step > replay.step)
        };
        // Past the first and the last comes the finished board, with the whole review.
        if step.is_some() || replay.step < replay.steps {
            self.look(step.map(NodeId::new), replay.whose);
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

    pub(in crate::tui) fn go_to(&mut self, node: NodeId) {
        let Some(table) = self.stones() else { return };
        if node == table.position.node && !self.is_on_scratch_line() {
            return;
        }
        if self.is_studying() && !self.is_alone {
            self.move_everyone_to(node);
        } else if !self.is_studying() && node == table.position.shared && !self.is_trying {
            // In play, stepping up to the latest move is the way back into the game.
            self.rejoin();
        } else {
            self.look_alone_at(node);
        }
    }

    /// Looks at a node alone, or with `None` at the shared position. `whose` names a racer's board.
    fn look(&mut self, at: Option<NodeId>, whose: Option<MemberId>) {
        let scratch = self.leave_scratch_line(at.is_some());
        self.send_look(at, whose, scratch);
    }

    pub(super) fn send_look(
        &mut self,
        at: Option<NodeId>,
        whose: Option<MemberId>,
        scratch: Option<ScratchLine>,
    ) {
        // The server sends nothing if the view stays the same, so then there is nothing to wait
        // for.
        self.is_look_pending = at.is_some() || self.is_alone || self.mines().is_some();
        self.is_alone = at.is_some();
        self.client.tell(Up::Look {
            at: at.map(At::Node),
            whose,
            scratch,
        });
    }
}
