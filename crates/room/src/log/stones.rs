//! What is stored of a tree of positions. Like the rest of the log, it is a file format.

use boardroom_games::record::{GameKind, Properties};
use boardroom_games::{Cell, Color, Point};
use serde::{Deserialize, Serialize};

use crate::base::{NodeId, Sides};
use crate::message::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum StonesEvent {
    /// A record became the tree. A node's id is its place in `nodes`.
    Imported {
        kind: GameKind,
        /// The name of the variant. Format 1 has none, and means the first of that `kind`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        variant: Option<String>,
        nodes: Vec<ImportedNode>,
        warnings: Vec<Message>,
    },
    /// The record that was imported is a preset's start, and came from no file.
    Preset,
    /// A node joined the tree, under the next free id.
    Added(Step),
    /// The author undid a node that nothing had followed, so it left the tree.
    Retracted(NodeId),
    /// The players agreed to drop this move and those after it.
    TakenBack(NodeId),
    /// The position that everyone shares moved to this node.
    Shown(NodeId),
    /// The author, working alone, arrived at this node.
    Reached(NodeId),
    /// Something on a node changed. As an undo, it takes back the author's latest amendment there.
    Amended {
        node: NodeId,
        to: Amendment,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cause: Option<Cause>,
    },
    /// In a node's comment, `removed` bytes of UTF-8 from the offset `at` gave way to `added`.
    CommentEdited {
        node: NodeId,
        at: usize,
        removed: usize,
        added: String,
    },
    /// The node left the tree with all below it, until it is restored.
    Removed(NodeId),
    Restored(NodeId),
    /// All below this node left the tree for good, removed branches too, so that its stones could be
    /// mended. The same entry adds them again.
    Superseded(NodeId),
    /// The line through this node became the main line.
    Promoted(NodeId),
    /// From now on moves do, or do not, lift the stones that they capture.
    Captures(bool),
    /// The imported game is played by its rules. Some variants always are, without this.
    Refereed,
    /// This position is counted with these stones dead, or no longer counted.
    Counted(NodeId, Option<Vec<Point>>),
    /// The dead stones that this position has just been counted with are a program's guess. If it
    /// is unfinished, so is who will own each point, row by row: from 10 for Black to -10 for White.
    Guessed(NodeId, Option<Vec<i8>>),
    /// These SGF properties, such as the time left or the territory, were written on a node.
    Noted(NodeId, Properties),
}

/// A node's parent (the root's is itself), its move, the cells that it changed, and the rest of
/// what its file said.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ImportedNode(
    pub NodeId,
    pub Option<Play>,
    pub Box<[Change]>,
    pub Properties,
);

/// What one part of a node now is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Amendment {
    /// A set-up stone.
    Stone(Point, Cell),
    Mark(Point, Option<Marking>),
    Arrow(Point, Point, bool),
    Comment(String),
    ToPlay(Option<Color>),
    /// Game information, by its SGF identifier.
    Fact(String, String),
    /// The draw for colours, written like game information. Unlike that, it can be undone.
    Nigiri(String, String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Marking {
    Triangle,
    Square,
    Circle,
    Cross,
    Label(String),
}

/// What leads from a position to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub parent: NodeId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
    pub changes: Vec<Change>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The extras after it, if it changed them by hand. What a move captures goes without saying.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extras: Option<Extras>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub choice: Option<Choice>,
    /// The side whose turn it was, unless that is the colour of the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub side: Option<Color>,
}

/// What a position has beside its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Extras {
    /// How many stones lie in each side's lid. Black's holds white ones.
    pub lids: Sides<u32>,
    /// The one stone that is marked wherever it goes, in a game that has a king.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub king: Option<Point>,
}

/// What a side may do in an opening, in place of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Choice {
    /// Each side keeps its colour.
    Stay,
    /// The sides exchange colours.
    Swap,
    /// The side places two more stones, and leaves the choice to the other.
    TwoMore,
}

/// A move: its colour, and its point unless it is a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Play(pub Color, pub Option<Point>);

/// One cell, before and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Point, Cell, Cell)", into = "(Point, Cell, Cell)")]
pub(crate) struct Change {
    pub point: Point,
    pub before: Cell,
    pub after: Cell,
}

/// Why a step was taken, when it is not a fresh edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// It takes back what was done at this node.
    Undo(NodeId),
    /// It repeats the undone edit at this place in the author's list, and drops those after it.
    Redo(usize),
    /// It belongs to a contest, a review or a mending, and is nobody's to undo alone.
    Contest,
}

impl Step {
    /// A fresh edit that changes nothing but cells.
    pub(crate) fn new(parent: NodeId, play: Option<Play>, changes: Vec<Change>) -> Self {
        Self {
            parent,
            play,
            changes,
            cause: None,
            extras: None,
            choice: None,
            side: None,
        }
    }
}

impl Change {
    pub(crate) fn reversed(self) -> Self {
        Self {
            point: self.point,
            before: self.after,
            after: self.before,
        }
    }
}

impl From<(Point, Cell, Cell)> for Change {
    fn from((point, before, after): (Point, Cell, Cell)) -> Self {
        Self {
            point,
            before,
            after,
        }
    }
}

impl From<Change> for (Point, Cell, Cell) {
    fn from(change: Change) -> Self {
        (change.point, change.before, change.after)
    }
}
