//! A free handicap in a download. The room has its stones as Black's first moves, so that each can
//! be timed and taken back, but other programs expect them on the first position.

use boardroom_games::record::Properties;
use boardroom_games::{Cell, Color};

use super::Stones;
use crate::base::NodeId;
use crate::log::Play;
use crate::rules::{Settings, sgf};

/// The nodes of a free handicap, in order. There are none unless all its stones were placed in this
/// room, and nothing but the clock's notes would be lost with those nodes.
pub(super) fn nodes(stones: &Stones) -> Vec<NodeId> {
    let tree = &stones.tree;
    let Settings::Go(settings) = stones.settings else {
        return Vec::new();
    };
    let root = &tree[NodeId::ROOT];
    if settings.handicap < 2 || !root.changes.is_empty() || root.play.is_some() {
        return Vec::new();
    }
    let mut nodes = Vec::new();
    let mut last = NodeId::ROOT;
    for _ in 0..settings.handicap {
        let [only_child] = tree[last].children[..] else {
            return Vec::new();
        };
        let node = &tree[only_child];
        let is_stone = matches!(node.play, Some(Play(Color::Black, Some(_))));
        if !is_stone || node.author.is_none() || !sgf::is_only_time_left(&node.whole_notes()) {
            return Vec::new();
        }
        nodes.push(only_child);
        last = only_child;
    }
    nodes
}

/// Puts the stones of those nodes among the notes of the first position.
pub(super) fn set_up(stones: &Stones, nodes: &[NodeId], root: &mut Properties) {
    let points = nodes.iter().filter_map(|&node| stones.tree[node].play?.1);
    root.set_setup(points.map(|point| (point, Cell::Black)));
    root.set_to_play(Some(Color::White));
}
