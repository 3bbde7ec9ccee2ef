//! A flat, append-only tree of positions, and the one of them that everyone shares. It knows no
//! game.
//!
//! Nothing here recurses, so a line may be as deep as memory allows.

pub(crate) mod amendments;
pub(crate) mod branches;
mod excerpt;
mod line;
pub(crate) mod marks;
mod merge;
mod node;
mod site;
mod undo;

use std::borrow::Cow;
use std::iter::successors;
use std::ops::Index;

use boardroom_games::{Cell, Grid, Size};

use crate::base::{COLORS, NodeId};
use crate::log::CorruptLog;
use crate::message;
use crate::message::{Code, Refusal};
pub(crate) use line::{Line, implied_turn};
pub(crate) use node::{Node, differences, is_empty};
pub(crate) use site::Site;
pub use site::{At, Mine};
pub(crate) use undo::UndoLists;

/// Several times the largest joseki dictionaries. It also holds for edits, so that every download
/// opens again.
pub(crate) const MOST_NODES: usize = 500_000;

pub(crate) struct Tree {
    nodes: Vec<Node>,
    shared: NodeId,
    /// The position at `shared`. Every other is reached from it.
    board: Grid<Cell>,
    /// Each with its place among its siblings. The latest is last.
    removed_branches: Vec<(NodeId, usize)>,
    /// The nodes that changed, in order. A client's place in this list is all that it takes to
    /// update its outline.
    revisions: Vec<NodeId>,
}

impl Tree {
    pub(crate) fn new(size: Size, mut root: Node) -> Self {
        let mut board = Grid::new(size, Cell::Empty);
        root.put_on(&mut board);
        root.moves = u32::from(root.play.is_some());
        Self {
            nodes: vec![root],
            shared: NodeId::ROOT,
            board,
            removed_branches: Vec::new(),
            revisions: Vec::new(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn shared(&self) -> NodeId {
        self.shared
    }

    pub(crate) fn show(&mut self, node: NodeId) {
        travel(&self.nodes, &mut self.board, self.shared, node);
        self.shared = node;
    }

    pub(crate) fn board_at(&self, node: NodeId) -> Cow<'_, Grid<Cell>> {
        let mut board = Cow::Borrowed(&self.board);
        if node != self.shared {
            self.travel(board.to_mut(), self.shared, node);
        }
        board
    }

    /// Turns the position at one node into the position at another.
    pub(crate) fn travel(&self, board: &mut Grid<Cell>, from: NodeId, to: NodeId) {
        travel(&self.nodes, board, from, to);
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
        !self[id].is_removed
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&id| self[id].children.first().copied())
    }

    /// A node and its ancestors, up to the root.
    pub(crate) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent)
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
        node.is_in_variation = above.is_in_variation || !above.children.is_empty();
        for color in COLORS {
            node.captured[color] = above.captured[color] + node.stones_lifted(color.opponent());
        }
        let id = self.next_id();
        self.nodes.push(node);
        self.revise(parent).children.push(id);
        self.revisions.push(id);
    }

    /// Takes a node out of the tree with all below it. Nothing is forgotten, so it can come back.
    pub(crate) fn unlink(&mut self, id: NodeId) {
        self.place(id, None);
    }

    /// Makes the line through this node the main line.
    pub(crate) fn promote(&mut self, id: NodeId) {
        // From the deepest, so that the main line changes only once.
        let forks: Vec<NodeId> = self
            .ancestry(id)
            .filter(|&id| self.rank(id) > Some(0))
            .collect();
        for fork in forks {
            self.place(fork, Some(0));
        }
    }

    /// A node, to change it. Clients will be sent its outline again.
    pub(crate) fn revise(&mut self, id: NodeId) -> &mut Node {
        self.revisions.push(id);
        &mut self.nodes[id.index()]
    }

    /// It rises with every change of a node.
    pub(crate) fn revision(&self) -> usize {
        self.revisions.len()
    }

    /// The live nodes that changed since a revision, or all of them.
    pub(crate) fn changed_since(&self, revision: Option<usize>) -> Vec<NodeId> {
        let mut ids = match revision {
            Some(revision) => self.revisions[revision..].to_vec(),
            None => (0..self.nodes.len()).map(NodeId::new).collect(),
        };
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|&id| self.is_live(id));
        ids
    }

    /// A node's place among its siblings, if it is among them.
    fn rank(&self, id: NodeId) -> Option<usize> {
        self[self[id].parent?]
            .children
            .iter()
            .position(|&child| child == id)
    }

    /// Gives a node a place among its siblings, or with none takes it out.
    fn place(&mut self, id: NodeId, rank: Option<usize>) {
        let Some(parent) = self[id].parent else {
            return;
        };
        self.mark_main_line(parent, false);
        let siblings = &mut self.revise(parent).children;
        siblings.retain(|&child| child != id);
        if let Some(rank) = rank {
            siblings.insert(rank.min(siblings.len()), id);
        }
        self.mark_main_line(parent, true);

        let is_removed = rank.is_none();
        if self[id].is_removed != is_removed {
            let mut waiting = vec![id];
            while let Some(id) = waiting.pop() {
                self.revise(id).is_removed = is_removed;
                waiting.extend(&self[id].children);
            }
        }
    }

    /// Marks or unmarks the main line below a node that is on it.
    fn mark_main_line(&mut self, mut id: NodeId, is_main: bool) {
        if self[id].is_in_variation {
            return;
        }
        while let Some(&child) = self[id].children.first() {
            self.nodes[child.index()].is_in_variation = !is_main;
            id = child;
        }
    }
}

/// Goes up from one node to the common ancestor, and then down to the other.
fn travel(nodes: &[Node], board: &mut Grid<Cell>, mut from: NodeId, mut to: NodeId) {
    let mut descent = Vec::new();
    while from != to {
        // The higher id cannot be an ancestor of the other, and is not the root.
        if from > to {
            nodes[from.index()].take_off(board);
            from = nodes[from.index()].parent.unwrap_or(NodeId::ROOT);
        } else {
            descent.push(to);
            to = nodes[to.index()].parent.unwrap_or(NodeId::ROOT);
        }
    }
    for id in descent.into_iter().rev() {
        nodes[id.index()].put_on(board);
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}
