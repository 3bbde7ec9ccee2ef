//! A flat, append-only tree of positions, and the one of them that everyone shares. It knows no
//! game.
//!
//! Nothing here recurses, so a line may be as deep as memory allows.

pub(crate) mod amendments;
mod arrows;
pub(crate) mod branches;
mod excerpt;
mod extras;
mod line;
mod links;
pub(crate) mod marks;
mod merge;
mod node;
mod positions;
mod reversals;
mod site;
mod undo;

use std::iter::successors;
use std::ops::Index;
use std::sync::Arc;

use boardroom_games::{Cell, Grid, Size};

use crate::base::{COLORS, Chunked, NodeId};
use crate::log::{Choice, CorruptLog};
use crate::message;
use crate::message::{Code, Refusal};
pub(crate) use line::{Line, implied_turn};
pub(crate) use node::{Node, differences, is_empty};
use reversals::Reversals;
pub(crate) use site::{Act, Site};
pub use site::{At, Mine};
pub(crate) use undo::{Reach, UndoLists};

/// Several times the largest joseki dictionaries. It also holds for edits, so that every download
/// opens again.
pub(crate) const MOST_NODES: usize = 500_000;

#[derive(Clone)]
pub(crate) struct Tree {
    nodes: Chunked<Node>,
    shared: NodeId,
    /// The position at `shared`.
    board: Grid<Cell>,
    /// Each with its place among its siblings. The latest is last.
    removed_branches: Vec<(NodeId, usize)>,
    /// The nodes whose place has changed since [`Tree::settle`].
    unsettled: Vec<NodeId>,
    reversals: Arc<Reversals>,
    /// The nodes that have changed since [`Tree::take_changed`], each once.
    changed: Vec<NodeId>,
    revision: usize,
}

impl Tree {
    pub(crate) fn new(size: Size, mut root: Node) -> Self {
        let mut board = Grid::new(size, Cell::Empty);
        root.put_on(&mut board);
        root.moves = u32::from(root.play.is_some());
        let mut nodes = Chunked::default();
        nodes.push(root);
        Self {
            nodes,
            shared: NodeId::ROOT,
            board,
            removed_branches: Vec::new(),
            unsettled: Vec::new(),
            reversals: Arc::default(),
            changed: Vec::new(),
            revision: 0,
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn shared(&self) -> NodeId {
        self.shared
    }

    /// The id that the next node will get.
    pub(crate) fn next_id(&self) -> NodeId {
        NodeId::new(self.nodes.len())
    }

    /// The id that the last of so many new nodes will get, if there is room for them.
    pub(crate) fn last_of_new_nodes(&self, count: usize) -> Result<NodeId, Refusal> {
        if self.nodes.len() + count > MOST_NODES {
            return Err(Code::TooLarge.because(message!("tree-full", most = MOST_NODES)));
        }
        Ok(NodeId::new(self.nodes.len() + count - 1))
    }

    /// Passes an id that is safe to index with.
    pub(crate) fn check(&self, id: NodeId) -> Result<NodeId, CorruptLog> {
        if id >= self.next_id() {
            return Err(CorruptLog::new(format!("there is no node {}", id.index())));
        }
        Ok(id)
    }

    pub(crate) fn is_live(&self, id: NodeId) -> bool {
        debug_assert!(self.unsettled.is_empty(), "the tree must be settled first");
        !self[id].is_removed
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&id| self[id].children.first().copied())
    }

    /// A node and its ancestors, up to the root.
    pub(crate) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent)
    }

    /// Whether `node` is `end`, or on the way to it.
    pub(crate) fn leads_to(&self, node: NodeId, end: NodeId) -> bool {
        // Ids fall on the way up, so the search ends once it is past the node.
        self.ancestry(end).find(|&above| above <= node) == Some(node)
    }

    /// The nodes from the root down to this one.
    pub(crate) fn path_to(&self, end: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestry(end).collect();
        path.reverse();
        path
    }

    pub(crate) fn add(&mut self, parent: NodeId, mut node: Node) {
        let above = &self[parent];
        node.parent = Some(parent);
        node.moves = above.moves + u32::from(node.play.is_some());
        node.depth = above.depth + 1;
        node.is_removed = above.is_removed;
        node.is_in_variation = above.is_in_variation || !above.children.is_empty();
        for color in COLORS {
            node.captured[color] = above.captured[color] + node.stones_lifted(color.opponent());
        }
        node.is_swapped = above.is_swapped != (node.choice == Some(Choice::Swap));
        node.inherit_extras(above);
        let id = self.next_id();
        self.nodes.push(node);
        self.revise(parent).children.push(id);
        self.revise(id);
        self.keep_board_above(id);
    }

    /// A node, to change it. Clients will be sent its outline again.
    pub(crate) fn revise(&mut self, id: NodeId) -> &mut Node {
        self.revision += 1;
        let node = &mut self.nodes[id.index()];
        if !node.is_changed {
            node.is_changed = true;
            self.changed.push(id);
        }
        node
    }

    /// It rises with every change of a node.
    pub(crate) fn revision(&self) -> usize {
        self.revision
    }

    /// The nodes that have changed since the last call, in order. Removed ones are among them.
    pub(crate) fn take_changed(&mut self) -> Vec<NodeId> {
        let mut changed = std::mem::take(&mut self.changed);
        changed.sort_unstable();
        for id in &changed {
            self.nodes[id.index()].is_changed = false;
        }
        changed
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}
