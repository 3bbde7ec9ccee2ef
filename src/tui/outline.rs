//! The shape of a room's tree, for stepping through it.

use std::collections::HashMap;

use boardroom_room::wire::{NodeId, OutlineNode};

#[derive(Default)]
pub(super) struct Outline {
    nodes: HashMap<NodeId, OutlineNode>,
    parents: HashMap<NodeId, NodeId>,
    /// The child that each node was last reached from, so that stepping forward retraces the way.
    last_visited: HashMap<NodeId, NodeId>,
}

impl Outline {
    pub(super) fn update(&mut self, nodes: Vec<OutlineNode>) {
        for node in nodes {
            for &child in &node.children {
                self.parents.insert(child, node.id);
            }
            self.nodes.insert(node.id, node);
        }
    }

    /// The children of a fork, each with the letter that stands for it. Any other node has none.
    pub(super) fn variations(&self, node: NodeId) -> Vec<(char, &OutlineNode)> {
        let Some(node) = self.nodes.get(&node) else {
            return Vec::new();
        };
        if node.children.len() < 2 {
            return Vec::new();
        }
        let children = node
            .children
            .iter()
            .filter_map(|child| self.nodes.get(child));
        ('a'..='z').zip(children).collect()
    }

    /// Steps forward, or back if `steps` is negative. It stops at the ends of the line.
    pub(super) fn step(&mut self, from: NodeId, steps: isize) -> NodeId {
        let mut here = from;
        for _ in 0..steps.unsigned_abs() {
            if steps < 0 {
                let Some(&parent) = self.parents.get(&here) else {
                    break;
                };
                self.last_visited.insert(parent, here);
                here = parent;
            } else {
                let Some(child) = self.next(here) else { break };
                here = child;
            }
        }
        here
    }

    /// The node of this move on the line through `from`, or else the end of that line.
    pub(super) fn find_move(&mut self, from: NodeId, number: usize) -> NodeId {
        // Stepping back to the root marks the line, so that the way forward follows it.
        let mut here = self.step(from, isize::MIN);
        let mut moves = 0;
        loop {
            if self.is_move(here) {
                moves += 1;
            }
            if moves >= number {
                return here;
            }
            let Some(child) = self.next(here) else {
                return here;
            };
            here = child;
        }
    }

    /// The start of the next or the previous variation, at the nearest fork above `from`.
    pub(super) fn other_variation(&self, from: NodeId, offset: isize) -> Option<NodeId> {
        let mut here = from;
        loop {
            let parent = *self.parents.get(&here)?;
            let siblings = &self.nodes.get(&parent)?.children;
            if siblings.len() > 1
                && let Some(index) = siblings.iter().position(|&sibling| sibling == here)
            {
                let other = (index as isize + offset).rem_euclid(siblings.len() as isize);
                return Some(siblings[other as usize]);
            }
            here = parent;
        }
    }

    fn is_move(&self, node: NodeId) -> bool {
        self.nodes
            .get(&node)
            .is_some_and(|node| node.color.is_some())
    }

    /// The child that was last visited, unless it has been removed, and otherwise the main line's.
    fn next(&self, node: NodeId) -> Option<NodeId> {
        let children = &self.nodes.get(&node)?.children;
        match self.last_visited.get(&node) {
            Some(child) if children.contains(child) => Some(*child),
            _ => children.first().copied(),
        }
    }
}
