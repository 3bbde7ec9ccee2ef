//! How large a room's download may be, in each measure that limits the reading of a file. A room
//! stops growing near any of those limits, so that its download always opens again.
//!
//! Every figure errs on the high side. Removed branches count, since they can come back.

use boardroom_games::record::{self, GameKind, Properties};
use boardroom_games::{Cell, Grid, go};

use super::import::MOST_CHANGES;
use crate::log::{Amendment, Play, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::tree::{Node, Tree};

/// A node's punctuation and move, or the names of the set-up that stands for the move.
const BYTES_PER_NODE: usize = 20;
const BYTES_PER_POINT: usize = "[aa]".len();

/// The lids with the most that they can hold, the king and his mark, and a choice.
const BYTES_OF_EXTRAS: usize = 60;
const VALUES_OF_EXTRAS: usize = 5;

/// More than a game's first line. It also keeps the games of one file within their limit.
const BYTES_PER_GAME: usize = 1000;

/// More than all the kinds of property that a room can add to a node.
const IDENTIFIERS_ADDED: usize = 40;

/// Each limit, less what one command and the end of a game can add.
const FULL: FileSize = FileSize {
    bytes: record::MAX_BYTES - (1 << 20),
    values: record::MAX_VALUES - 100_000,
    changes: MOST_CHANGES - 10_000,
    writes: record::MAX_CHANGES - 10_000,
    examined: record::MAX_EXAMINED - 10_000_000,
};

#[derive(Clone, Copy, Default)]
pub(crate) struct FileSize {
    pub bytes: usize,
    values: usize,
    /// The cells that end up different, as a room counts them.
    changes: usize,
    /// The cells that are written at all, as a reader counts them.
    writes: usize,
    examined: usize,
}

impl FileSize {
    /// What the next game of a room starts with, since a download may hold them all.
    pub(crate) fn for_next_game(self) -> Self {
        Self {
            bytes: self.bytes + BYTES_PER_GAME,
            ..self
        }
    }

    /// For a node that has been added to the tree, and so knows its extras.
    pub(super) fn add_extras(&mut self, node: &Node) {
        if node.sets_extras || node.follows_set_extras || node.choice.is_some() {
            self.bytes += BYTES_OF_EXTRAS;
            self.values += VALUES_OF_EXTRAS;
        }
    }

    /// `before` is the position at the node's parent.
    pub(super) fn add_node(&mut self, node: &Node, kind: GameKind, before: &Grid<Cell>) {
        let changes = node.changes.len();
        self.bytes += BYTES_PER_NODE + BYTES_PER_POINT * changes;
        self.values += 1 + changes;
        self.changes += changes;
        // A suicide writes its point twice, and changes nothing there.
        self.writes += changes + 2;
        self.examined += changes;
        if !node.notes.is_empty() {
            self.add_notes(&node.notes);
            let set_up = node.notes.setup().count();
            self.writes += set_up;
            self.examined += set_up;
        }
        match (kind, node.play) {
            (GameKind::Go, Some(Play(color, Some(point)))) => {
                self.examined += go::stones_examined(before, point, color);
            }
            (GameKind::Othello, _) => self.examined += before.values().len(),
            _ => {}
        }
    }

    pub(super) fn add_notes(&mut self, notes: &Properties) {
        if notes.to_play().is_some() {
            self.bytes += BYTES_PER_NODE;
            self.values += 1;
        }
        for (id, values) in notes.entries() {
            self.bytes += id.len();
            for value in values {
                self.bytes += escaped_bytes(value) + "[]".len();
                self.values += 1;
            }
        }
    }

    /// `growth` is how many bytes the node's notes have gained, before escapes.
    pub(super) fn amend(&mut self, from: &Amendment, to: &Amendment, growth: usize) {
        self.bytes += BYTES_PER_NODE;
        self.values += 1;
        match (from, to) {
            (Amendment::Comment(old), Amendment::Comment(new))
            | (Amendment::Fact(_, old), Amendment::Fact(_, new)) => {
                self.bytes = (self.bytes + escaped_bytes(new)).saturating_sub(escaped_bytes(old));
            }
            // After a move it is written as a node of its own, with a marker.
            (_, Amendment::ToPlay(_)) => self.values += 1,
            (_, Amendment::Stone(..)) => {
                self.changes += 1;
                self.writes += 1;
                self.examined += 1;
            }
            // Changing one mark spells out any rectangle that it was part of.
            _ => {
                self.bytes += growth;
                self.values += growth / BYTES_PER_POINT;
            }
        }
    }

    pub(crate) fn check_has_space(self) -> Result<(), Refusal> {
        let is_full = self.bytes > FULL.bytes
            || self.values > FULL.values
            || self.changes > FULL.changes
            || self.writes > FULL.writes
            || self.examined > FULL.examined;
        if is_full {
            return Err(Code::TooLarge.because(message!("record-full")));
        }
        Ok(())
    }

    /// Refuses an event that would add to a record that is full.
    pub(crate) fn check(self, tree: &Tree, event: &StonesEvent) -> Result<(), Refusal> {
        match event {
            StonesEvent::Added(_) | StonesEvent::Imported { .. } => self.check_has_space(),
            StonesEvent::CommentEdited { added, .. } if added.is_empty() => Ok(()),
            StonesEvent::CommentEdited { .. } => self.check_has_space(),
            StonesEvent::Amended { to, .. } if *to == Amendment::Comment(String::new()) => Ok(()),
            &StonesEvent::Amended { node, .. } => {
                // A shared line also amends the nodes that it adds.
                if node < tree.next_id()
                    && tree[node].notes.entries().count() + IDENTIFIERS_ADDED
                        > record::MAX_IDENTIFIERS
                {
                    return Err(Code::TooLarge.because(message!("node-full")));
                }
                self.check_has_space()
            }
            _ => Ok(()),
        }
    }
}

fn escaped_bytes(text: &str) -> usize {
    let is_escaped = |byte: &&u8| matches!(byte, b'\\' | b']');
    text.len() + text.as_bytes().iter().filter(is_escaped).count()
}
