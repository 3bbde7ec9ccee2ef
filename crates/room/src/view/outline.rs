//! The shape of the tree, which is sent beside a view and not in it. It is updated from a list of
//! changed nodes, since comparing two outlines would cost more with every move.

use bytes::Bytes;

use super::text::{LARGE, Writer, to_json, write_json};
use crate::base::NodeId;
use crate::log::Play;
use crate::rules::{line_marks, sgf};
use crate::tree::Tree;
use crate::wire::OutlineNode;

const NODES_PER_PIECE: usize = 2048;

/// A room's outline as JSON. All who join share it, and a move makes only its last piece stale.
#[derive(Default)]
pub(crate) struct Outline {
    game_number: usize,
    /// While it is, nodes are sent without their moves.
    is_hidden: bool,
    /// One for each run of node ids. It is absent until someone needs it.
    pieces: Vec<Option<Bytes>>,
    /// The live nodes that have changed in this round.
    changed: Vec<NodeId>,
    changed_json: Option<Bytes>,
}

impl Outline {
    /// Starts a round, with the nodes that have changed since the last.
    pub(crate) fn update(&mut self, tree: &mut Tree, game_number: usize, is_hidden: bool) {
        if game_number != self.game_number {
            *self = Self::default();
            self.game_number = game_number;
        }
        self.changed = tree.take_changed();
        if self.is_hidden && !is_hidden {
            self.changed = (0..tree.next_id().index()).map(NodeId::new).collect();
        }
        self.is_hidden = is_hidden;
        for id in &self.changed {
            if let Some(piece) = self.pieces.get_mut(id.index() / NODES_PER_PIECE) {
                *piece = None;
            }
        }
        self.changed.retain(|&id| tree.is_live(id));
    }

    pub(crate) fn end_round(&mut self) {
        self.changed = Vec::new();
        self.changed_json = None;
    }

    pub(crate) fn write_changes(&mut self, out: &mut Writer, tree: &Tree) {
        if self.changed.is_empty() {
            return;
        }
        let json = self.changed_json.get_or_insert_with(|| {
            let nodes = self
                .changed
                .iter()
                .map(|&id| outline_node(tree, id, self.is_hidden));
            to_json(&nodes.collect::<Vec<_>>())
        });
        out.name("outline");
        out.shared(json);
    }

    pub(crate) fn write_whole(&mut self, out: &mut Writer, tree: &Tree) {
        let count = tree.next_id().index().div_ceil(NODES_PER_PIECE);
        self.pieces.resize(count, None);
        out.name("outline");
        out.punctuation("[");
        for (place, kept) in self.pieces.iter_mut().enumerate() {
            let json = kept
                .take()
                .unwrap_or_else(|| piece(tree, place, self.is_hidden));
            out.shared(&json);
            if json.len() >= LARGE {
                *kept = Some(json);
            }
        }
        out.punctuation("]");
    }
}

/// The live nodes of one run. Each has a comma before it, except the root, which is always first.
fn piece(tree: &Tree, place: usize, is_hidden: bool) -> Bytes {
    let start = place * NODES_PER_PIECE;
    let end = tree.next_id().index().min(start + NODES_PER_PIECE);
    let mut json = Vec::new();
    for id in (start..end).map(NodeId::new) {
        if !tree.is_live(id) {
            continue;
        }
        if id != NodeId::ROOT {
            json.push(b',');
        }
        write_json(&mut json, &outline_node(tree, id, is_hidden));
    }
    json.shrink_to_fit();
    json.into()
}

fn outline_node(tree: &Tree, id: NodeId, is_hidden: bool) -> OutlineNode {
    let node = &tree[id];
    let play = if is_hidden { None } else { node.play };
    // A flag that is false is left out, to keep a large outline small.
    let flag = |is_set: bool| if is_set { Some(true) } else { None };
    OutlineNode {
        id,
        children: node.children.clone(),
        color: play.map(|Play(color, _)| color),
        point: play.and_then(|Play(_, point)| point),
        rearranged: flag(node.play.is_none() && node.changes.len() > 1),
        commented: flag(sgf::has_comment(&node.notes)),
        line_mark: line_marks::after_move(node),
    }
}
