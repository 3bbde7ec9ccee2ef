//! The tree as a game record.

use std::slice;

use boardroom_games::record::{GameKind, Move, Properties, Record};
use boardroom_games::{Cell, Grid};

use super::Stones;
use crate::base::NodeId;
use crate::log::Play;
use crate::message::Refusal;
use crate::rules::sgf;
use crate::tree::{At, Node};

/// The whole tree.
pub(crate) fn record(stones: &Stones) -> Record {
    write(stones, stones.variant.kind(), |id| {
        &stones.tree[id].children
    })
}

/// The line of play to a node, by default the shared one.
pub(crate) fn line(stones: &Stones, end: Option<NodeId>) -> Result<Record, Refusal> {
    let path = stones
        .tree
        .path_to(stones.live_node(None, end.map(At::Node))?);
    // Ids rise along a path, so a binary search finds the node after this one.
    let next = |id| match path.get(path.partition_point(|&earlier| earlier <= id)) {
        Some(child) => slice::from_ref(child),
        None => &[],
    };
    let record = write(stones, stones.variant.kind(), next);
    // If the board lifted nothing, some moves became set-up. Without captures each keeps its
    // number.
    if sgf::has_captures(record.kind()) {
        let without_captures = write(stones, sgf::KIND_WITHOUT_CAPTURES, next);
        if without_captures.facts().moves() > record.facts().moves() {
            return Ok(without_captures);
        }
    }
    Ok(record)
}

fn write<'a>(stones: &Stones, kind: GameKind, children: impl Fn(NodeId) -> &'a [NodeId]) -> Record {
    let tree = &stones.tree;
    let mut record = Record::new(kind, tree.size()).expect("every board fits in a record");
    let mut board = Grid::new(tree.size(), Cell::Empty);
    let (play, properties) = written(stones, &tree[NodeId::ROOT], kind, &board);
    record.set_play(0, play).expect("the root is on this board");
    *record.properties_mut(0) = properties;
    tree[NodeId::ROOT].put_on(&mut board);

    // Depth first, with one board that follows the walk. Each entry of the stack is a node, its
    // parent, and the parent's index in the record.
    let mut board_is_at = NodeId::ROOT;
    let mut stack: Vec<_> = children(NodeId::ROOT)
        .iter()
        .rev()
        .map(|&child| (child, NodeId::ROOT, 0))
        .collect();
    while let Some((id, parent, parent_index)) = stack.pop() {
        tree.travel(&mut board, board_is_at, parent);
        board_is_at = parent;
        let (play, properties) = written(stones, &tree[id], kind, &board);
        let index = record
            .add_node(parent_index, play, properties)
            .expect("the node is on this board");
        stack.extend(children(id).iter().rev().map(|&child| (child, id, index)));
    }
    record
}

/// A program that reads a move may lift what it captures. Where this room did otherwise, the stone
/// is written as set-up, so that the file shows the same position everywhere.
fn written(
    stones: &Stones,
    node: &Node,
    kind: GameKind,
    before: &Grid<Cell>,
) -> (Option<Move>, Properties) {
    let mut properties = node.whole_notes();
    let is_faithful = |play| stones.referee().is_some() || replays_alike(play, node, kind, before);
    if sgf::has_set_up(&properties) || node.play.is_some_and(is_faithful) {
        return (
            node.play.map(|Play(color, point)| Move::new(color, point)),
            properties,
        );
    }
    if !node.changes.is_empty() {
        properties.set_setup(
            node.changes
                .iter()
                .map(|change| (change.point, change.after)),
        );
    }
    if node.play.is_some() {
        sgf::mark_as_move(&mut properties);
    }
    (None, properties)
}

fn replays_alike(
    Play(color, point): Play,
    node: &Node,
    kind: GameKind,
    before: &Grid<Cell>,
) -> bool {
    let mut theirs = before.clone();
    if let Some(point) = point {
        sgf::play(&mut theirs, point, color, sgf::has_captures(kind));
    }
    let mut ours = before.clone();
    node.put_on(&mut ours);
    theirs == ours
}
