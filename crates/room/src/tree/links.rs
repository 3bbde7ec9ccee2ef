//! A node's place among its siblings, and what follows from it for all the nodes below.

use super::Tree;
use crate::base::NodeId;

impl Tree {
    /// Takes a node out of the tree with all below it. Nothing is forgotten, so it can come back.
    pub(crate) fn unlink(&mut self, id: NodeId) {
        self.place(id, None);
    }

    /// Makes the line through this node the main line.
    pub(crate) fn promote(&mut self, id: NodeId) {
        let forks: Vec<NodeId> = self
            .ancestry(id)
            .filter(|&id| self.rank(id) > Some(0))
            .collect();
        for fork in forks {
            self.place(fork, Some(0));
        }
    }

    /// Brings `is_removed` and `is_in_variation` up to date, below the nodes that have been moved.
    ///
    /// It is a step of its own so that a log in which a large branch comes and goes many times is
    /// loaded with one walk of that branch.
    pub(crate) fn settle(&mut self) {
        let mut waiting = std::mem::take(&mut self.unsettled);
        // A parent's id is the lower, so it is taken from the end before its children are.
        waiting.sort_unstable_by(|one, other| other.cmp(one));
        waiting.dedup();
        while let Some(id) = waiting.pop() {
            let node = &self[id];
            let parent = &self[node.parent.unwrap_or(NodeId::ROOT)];
            let is_removed = parent.is_removed || node.is_unlinked;
            let is_in_variation = parent.is_in_variation || parent.children.first() != Some(&id);
            if is_removed == node.is_removed && is_in_variation == node.is_in_variation {
                continue;
            }
            waiting.extend(&node.children);
            if is_removed != node.is_removed {
                self.revise(id).is_removed = is_removed;
            }
            self.nodes[id.index()].is_in_variation = is_in_variation;
        }
    }

    /// A node's place among its siblings, if it is among them.
    pub(super) fn rank(&self, id: NodeId) -> Option<usize> {
        self[self[id].parent?]
            .children
            .iter()
            .position(|&child| child == id)
    }

    /// Gives a node a place among its siblings, or with none takes it out.
    pub(super) fn place(&mut self, id: NodeId, rank: Option<usize>) {
        let Some(parent) = self[id].parent else {
            return;
        };
        let siblings = &mut self.revise(parent).children;
        let old_first = siblings.first().copied();
        siblings.retain(|&child| child != id);
        if let Some(rank) = rank {
            siblings.insert(rank.min(siblings.len()), id);
        }
        let new_first = siblings.first().copied();
        self.nodes[id.index()].is_unlinked = rank.is_none();
        self.unsettled.push(id);
        self.unsettled.extend(old_first);
        self.unsettled.extend(new_first);
    }
}
