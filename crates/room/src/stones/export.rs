//! The tree as a game record.

use std::slice;

use boardroom_games::record::{GameKind, Mark, Move, Properties, Record};
use boardroom_games::{Cell, Grid};

use super::nigiri::Nigiri;
use super::{Stones, free_handicap};
use crate::base::NodeId;
use crate::log::Play;
use crate::message::Refusal;
use crate::rules::sgf::{self, Fact};
use crate::tree::{At, Node};

/// The whole tree.
pub(crate) fn record(stones: &Stones) -> Record {
    let kind = stones.variant.kind();
    let handicap = free_handicap::nodes(stones);
    let children = |id| match handicap.last() {
        Some(&last) if id == NodeId::ROOT => stones.tree[last].children.as_slice(),
        _ => stones.tree[id].children.as_slice(),
    };
    let mut record = write(stones, kind, children);
    if !handicap.is_empty() {
        free_handicap::set_up(stones, &handicap, record.properties_mut(0));
    }
    // A plain board opens again as any record of Go does. One that is laid out for another game, or
    // whose stones are taken off by hand, must go on as it was.
    let has_used_lids = || {
        let mut nodes = (0..stones.tree.next_id().index()).map(NodeId::new);
        nodes.any(|node| stones.tree[node].sets_extras && stones.tree.is_live(node))
    };
    if sgf::has_captures(kind)
        && !stones.has_captures
        && (!stones.equipment.is_plain() || has_used_lids())
    {
        Fact::NoCaptures.put_in(&mut record, sgf::YES);
    }
    record
}

/// The shared position with all its stones alike, and nothing of the way to it.
pub(crate) fn in_one_color(stones: &Stones) -> Record {
    let board = one_color(&stones.tree.board_at(stones.tree.shared()));
    let coordinates = stones.coordinates().name();
    let mut record = Record::new(GameKind::Go, board.size()).expect("every board fits in a record");
    Fact::Coordinates.put_in(&mut record, coordinates);
    // On the root, they would be called the starting position.
    let mut position = Properties::default();
    position.set_setup(board.iter().filter(|&(_, cell)| cell != Cell::Empty));
    record.add_node(0, None, position).expect("it has a root");
    record
}

/// Players of one-colour Go share the white stones.
pub(crate) fn one_color(board: &Grid<Cell>) -> Grid<Cell> {
    let mut alike = board.clone();
    for (point, cell) in board.iter() {
        if cell == Cell::Black {
            alike.set(point, Cell::White);
        }
    }
    alike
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
    Ok(write(stones, stones.variant.kind(), next))
}

fn write<'a>(stones: &Stones, kind: GameKind, children: impl Fn(NodeId) -> &'a [NodeId]) -> Record {
    let tree = &stones.tree;
    let mut record = Record::new(kind, tree.size()).expect("every board fits in a record");
    let mut board = Grid::new(tree.size(), Cell::Empty);
    let (play, properties) = written(stones, &tree[NodeId::ROOT], kind, &board);
    record.set_play(0, play).expect("the root is on this board");
    *record.properties_mut(0) = properties;
    tree[NodeId::ROOT].put_on(&mut board);

    // Depth first, with one board that follows the walk. Each entry of the stack is a node, and the
    // index in the record of the one that it is written after.
    let mut board_is_at = NodeId::ROOT;
    let mut stack: Vec<_> = children(NodeId::ROOT)
        .iter()
        .rev()
        .map(|&child| (child, 0))
        .collect();
    while let Some((id, parent_index)) = stack.pop() {
        let parent = tree[id].parent.unwrap_or(NodeId::ROOT);
        tree.travel(&mut board, board_is_at, parent);
        board_is_at = parent;
        let (play, properties) = written(stones, &tree[id], kind, &board);
        let index = record
            .add_node(parent_index, play, properties)
            .expect("the node is on this board");
        stack.extend(children(id).iter().rev().map(|&child| (child, index)));
    }
    record
}

fn written(
    stones: &Stones,
    node: &Node,
    kind: GameKind,
    before: &Grid<Cell>,
) -> (Option<Move>, Properties) {
    let mut properties = node.whole_notes();
    add_implied_notes(stones, node, &mut properties);
    let play = move_or_set_up(stones, node, kind, before, &mut properties);
    if let Some(choice) = node.choice {
        sgf::set_choice(&mut properties, choice);
    }
    // Once the lids hold more or less than the captures, each change of them is written out.
    let is_changed = |parent: NodeId| stones.tree[parent].extras != node.extras;
    if node.sets_extras || (node.follows_set_extras && node.parent.is_some_and(is_changed)) {
        sgf::set_extras(&mut properties, node.extras);
    }
    (play, properties)
}

/// What other programs, and diagrams, can show only as a mark or a name.
fn add_implied_notes(stones: &Stones, node: &Node, properties: &mut Properties) {
    if let Some(king) = node.extras.king
        && properties.marks().all(|(point, _)| point != king)
    {
        properties.set_mark(king, Some(Mark::Triangle));
    }
    if node.parent.is_none()
        && let Some(nigiri) = Nigiri::of_tree(&stones.tree)
    {
        let player = Fact::Player(nigiri.color());
        if player.read(&stones.tree).is_empty() {
            player.put_among(properties, &nigiri.guesser);
        }
    }
}

/// A program that reads a move may lift what it captures. Where this room did otherwise, the stone
/// is written as set-up, so that the file shows the same position everywhere.
fn move_or_set_up(
    stones: &Stones,
    node: &Node,
    kind: GameKind,
    before: &Grid<Cell>,
    properties: &mut Properties,
) -> Option<Move> {
    let is_faithful = |play| stones.referee().is_some() || replays_alike(play, node, kind, before);
    if sgf::has_set_up(properties) || node.play.is_some_and(is_faithful) {
        return node.play.map(|Play(color, point)| Move::new(color, point));
    }
    if !node.changes.is_empty() {
        properties.set_setup(
            node.changes
                .iter()
                .map(|change| (change.point, change.after)),
        );
    }
    let mover = node.mover()?;
    // Set-up can stand only for a move that left a stone. As a pass, a suicide keeps its number.
    if node
        .changes
        .iter()
        .all(|change| change.after == Cell::Empty)
    {
        return Some(Move::new(mover, None));
    }
    sgf::mark_as_move(properties);
    None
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
