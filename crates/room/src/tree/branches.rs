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
    if tree.ancestry(tree.shared).any(|above| above == node) {
        events.push(StonesEvent::Shown(parent));
    }
    Ok(events)
}

/// Goes to the branch too, and first restores any that it hung from.
pub(crate) fn restore(site: &Site, node: NodeId) -> Result<Vec<StonesEvent>, Refusal> {
    if !is_restorable(site.tree, node) {
        return Err(Code::Conflict.because(message!("no-removed-branch")));
    }
    let mut events = Vec::new();
    for id in site.tree.path_to(node) {
        if is_restorable(site.tree, id) {
            events.push(StonesEvent::Restored(id));
        }
    }
    events.push(site.arrive(node));
    Ok(events)
}

/// Nothing that a branch hung from has gone for good, since a node that had one cannot be undone.
pub(super) fn is_restorable(tree: &Tree, node: NodeId) -> bool {
    tree.removed_branches.iter().any(|&(id, _)| id == node)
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
    tree.removed_branches.push((node, rank));
}

pub(crate) fn apply_restoration(tree: &mut Tree, node: NodeId) {
    if let Some(index) = tree.removed_branches.iter().position(|&(id, _)| id == node) {
        let (_, rank) = tree.removed_branches.remove(index);
        tree.place(node, Some(rank));
    }
}
