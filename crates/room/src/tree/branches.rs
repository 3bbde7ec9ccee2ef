//! Removing a branch, and bringing it back.

use super::{Site, Tree};
use crate::base::NodeId;
use crate::log::StonesEvent;
use crate::message;
use crate::message::{Code, Refusal};

pub(crate) fn remove(tree: &Tree, node: NodeId) -> Result<Vec<StonesEvent>, Refusal> {
    let Some(parent) = tree[node].parent else {
        return Err(Code::Conflict.because(message!("root-cannot-be-removed")));
    };
    let mut events = vec![StonesEvent::Removed(node)];
    if tree.leads_to(node, tree.shared) {
        events.push(StonesEvent::Shown(parent));
    }
    Ok(events)
}

/// Goes to the branch too, and first restores any that it hung from.
pub(crate) fn restore(site: &Site, node: NodeId) -> Result<Vec<StonesEvent>, Refusal> {
    if !is_restorable(site.tree, node) {
        return Err(Code::Conflict.because(message!("no-removed-branch")));
    }
    let tree = site.tree;
    let mut events = Vec::new();
    for id in tree.ancestry(node).take_while(|&id| !tree.is_live(id)) {
        if is_restorable(tree, id) {
            events.push(StonesEvent::Restored(id));
        }
    }
    events.reverse();
    events.push(site.arrive(node));
    Ok(events)
}

/// Nothing that a branch hung from has gone for good, since a node that had one cannot be undone.
pub(super) fn is_restorable(tree: &Tree, node: NodeId) -> bool {
    node < tree.next_id() && tree[node].is_restorable
}

pub(crate) fn last_removed(tree: &Tree) -> Option<NodeId> {
    tree.removed_branches.last().map(|&(node, _)| node)
}

pub(crate) fn apply_removal(tree: &mut Tree, node: NodeId) {
    let (Some(parent), Some(rank)) = (tree[node].parent, tree.rank(node)) else {
        return;
    };
    tree.revise(parent).had_branch = true;
    tree.unlink(node);
    tree.revise(node).is_restorable = true;
    tree.removed_branches.push((node, rank));
}

pub(crate) fn apply_restoration(tree: &mut Tree, node: NodeId) {
    if let Some(index) = tree
        .removed_branches
        .iter()
        .rposition(|&(id, _)| id == node)
    {
        let (_, rank) = tree.removed_branches.remove(index);
        tree.place(node, Some(rank));
        tree.revise(node).is_restorable = false;
    }
}

impl Tree {
    /// A node's children, and then the branches that were removed there and can come back.
    pub(crate) fn branches_from(&self, node: NodeId) -> Vec<NodeId> {
        let mut branches = self[node].children.clone();
        if self[node].had_branch {
            let removed = self.removed_branches.iter().map(|&(branch, _)| branch);
            branches.extend(removed.filter(|&branch| self[branch].parent == Some(node)));
        }
        branches
    }
}

/// Takes all below a node out of the tree for good.
pub(crate) fn apply_supersession(tree: &mut Tree, node: NodeId) {
    // The board at the shared position is about to be changed only if that is this node.
    if tree.ancestry(tree.shared).find(|&above| above <= node) == Some(node) {
        tree.show(node);
    }
    let mut below = tree.branches_from(node);
    while let Some(id) = below.pop() {
        below.extend(tree.branches_from(id));
        tree.revise(id).is_restorable = false;
    }
    let mut removed = std::mem::take(&mut tree.removed_branches);
    removed.retain(|&(branch, _)| tree[branch].is_restorable);
    tree.removed_branches = removed;
    for child in tree[node].children.clone() {
        tree.unlink(child);
    }
    let mended = tree.revise(node);
    mended.had_branch = false;
    mended.is_mended = true;
}
