//! The shape of the tree, which is sent beside a view and not in it. It is updated from a list of
//! changed nodes, since comparing two outlines would cost more with every move.

use crate::base::NodeId;
use crate::log::Play;
use crate::room::Room;
use crate::tree::Tree;
use crate::wire::OutlineNode;

/// It rises whenever the outline may have changed.
pub(crate) fn revision(room: &Room) -> usize {
    room.table
        .as_board()
        .map_or(0, |table| table.stones.tree.revision())
}

/// The nodes that changed since a revision, or all of them.
pub(crate) fn since(room: &Room, revision: Option<usize>) -> Vec<OutlineNode> {
    let Some(table) = room.table.as_board() else {
        return Vec::new();
    };
    let tree = &table.stones.tree;
    tree.changed_since(revision)
        .into_iter()
        .map(|id| outline_node(tree, id))
        .collect()
}

fn outline_node(tree: &Tree, id: NodeId) -> OutlineNode {
    let node = &tree[id];
    // A flag that is false is left out, to keep a large outline small.
    let flag = |is_set: bool| if is_set { Some(true) } else { None };
    OutlineNode {
        id,
        children: node.children.clone(),
        color: node.mover(),
        point: node.play.and_then(|Play(_, point)| point),
        rearranged: flag(node.play.is_none() && node.changes.len() > 1),
        commented: flag(node.notes.comment().is_some()),
    }
}
