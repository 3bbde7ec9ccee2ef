//! One position of a tree, kept as the cells that differ from its parent's.

use std::sync::Arc;

use boardroom_games::record::Properties;
use boardroom_games::{Cell, Color, Grid};

use super::arrows::Arrows;
use crate::base::{MemberId, NodeId, Sides};
use crate::log::{Cause, Change, Choice, Extras, Play, Step};

#[derive(Clone, Default)]
pub(crate) struct Node {
    pub parent: Option<NodeId>,
    /// The first continues the main line.
    pub children: Vec<NodeId>,
    pub play: Option<Play>,
    pub choice: Option<Choice>,
    /// The side whose turn it was, unless that is the colour of the move.
    pub side: Option<Color>,
    pub changes: Box<[Change]>,
    /// Comments, marks, game information, and whatever else a file said here.
    pub notes: Properties,
    /// If present, these are its arrows, and not those among its notes.
    pub edited_arrows: Option<Arc<Arrows>>,
    /// The position here, at a few nodes of a long line.
    pub board: Option<Arc<Grid<Cell>>>,
    /// Absent for the root and for what came from a file.
    pub author: Option<MemberId>,
    pub cause: Option<Cause>,
    /// The entry that made it.
    pub seq: u64,
    /// How many moves lead here, this one included.
    pub moves: u32,
    /// How many stones each side has captured up to here.
    pub captured: Sides<u32>,
    pub extras: Extras,
    /// Its extras were set by hand, and do not follow from its parent's.
    pub sets_extras: bool,
    /// So were those of a node above it.
    pub follows_set_extras: bool,
    /// The sides have exchanged colours on the way here.
    pub is_swapped: bool,
    /// How many nodes are above it.
    pub depth: u32,
    /// A branch was removed here and may be restored, so this position must stay as it is.
    pub had_branch: bool,
    /// Its stones have been mended, so they can be undone though other positions follow.
    pub is_mended: bool,
    /// It is not among its parent's children.
    pub is_unlinked: bool,
    /// It was unlinked as a branch, and can come back.
    pub is_restorable: bool,
    /// It is unlinked, or a node above it is.
    pub is_removed: bool,
    /// Kept here, so that a view need not walk to the root.
    pub is_in_variation: bool,
    /// It is in the tree's list of changed nodes.
    pub is_changed: bool,
}

impl Node {
    pub(crate) fn made_by(author: MemberId, seq: u64, step: &Step) -> Self {
        let changes = step.changes.as_slice().into();
        Self {
            play: step.play,
            choice: step.choice,
            side: step.side,
            extras: step.extras.unwrap_or_default(),
            sets_extras: step.extras.is_some(),
            changes,
            author: Some(author),
            cause: step.cause,
            seq,
            ..Self::default()
        }
    }

    /// Who moved, if the node is a move.
    pub(crate) fn mover(&self) -> Option<Color> {
        self.play.map(|Play(color, _)| color)
    }

    /// The side that moved or chose here, by the colour that it had then.
    pub(crate) fn actor(&self) -> Option<Color> {
        self.side.or(self.mover())
    }

    /// Turns the parent's position into this node's.
    pub(crate) fn put_on(&self, board: &mut Grid<Cell>) {
        for change in &self.changes {
            board.set(change.point, change.after);
        }
    }

    /// Turns this node's position into the parent's.
    pub(super) fn take_off(&self, board: &mut Grid<Cell>) {
        for change in &self.changes {
            board.set(change.point, change.before);
        }
    }

    /// Whether no position depends on this one.
    pub(crate) fn is_end(&self) -> bool {
        self.children.is_empty() && !self.had_branch
    }

    /// Only a move captures. Stones that are taken off by hand count only in the lids.
    pub(super) fn stones_lifted(&self, color: Color) -> u32 {
        if self.play.is_none() {
            return 0;
        }
        let lifted = self
            .changes
            .iter()
            .filter(|change| change.before == color.into() && change.after == Cell::Empty);
        lifted.count() as u32
    }
}

/// The changes that turn one position into another.
pub(crate) fn differences(before: &Grid<Cell>, after: &Grid<Cell>) -> Vec<Change> {
    let mut changes = Vec::new();
    for ((point, before), (_, after)) in before.iter().zip(after.iter()) {
        if before != after {
            changes.push(Change {
                point,
                before,
                after,
            });
        }
    }
    changes
}

pub(crate) fn is_empty(board: &Grid<Cell>) -> bool {
    board.values().iter().all(|&cell| cell == Cell::Empty)
}
