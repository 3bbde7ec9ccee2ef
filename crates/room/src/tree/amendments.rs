//! Changing a node that is already in the tree: its comment, marks and set-up stones.

use boardroom_games::{Cell, Point};

use super::marks::{self, Shape};
use super::merge::merge;
use super::node::Reversal;
use super::{Site, Tree};
use crate::base::{MemberId, NodeId};
use crate::log::{Amendment, Cause, Change, CorruptLog, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal, input};

/// `was` is the comment that the sender edited, which someone else may have changed since.
pub(crate) fn comment(
    site: &Site,
    text: &str,
    was: Option<&str>,
) -> Result<Vec<StonesEvent>, Refusal> {
    let current = site.tree[site.node].notes.comment().unwrap_or_default();
    let comment = match was {
        Some(was) => merge(was, text, &current),
        None => text.to_owned(),
    };
    // A file may have brought a longer one, which must stay open to correction.
    let longest = input::LONGEST_COMMENT.max(current.chars().count());
    input::check_length(message!("field-comment"), &comment, longest)?;
    Ok(amend(site.tree, site.node, Amendment::Comment(comment)))
}

pub(crate) fn mark(
    site: &Site,
    point: Point,
    shape: Option<Shape>,
    label: Option<&str>,
) -> Result<Vec<StonesEvent>, Refusal> {
    site.cell(point)?;
    let marking = match shape {
        Some(shape) => Some(marks::from_command(shape, label)?),
        None => None,
    };
    Ok(amend(site.tree, site.node, Amendment::Mark(point, marking)))
}

pub(crate) fn arrow(
    site: &Site,
    from: Point,
    to: Point,
    is_present: bool,
) -> Result<Vec<StonesEvent>, Refusal> {
    site.cell(from)?;
    site.cell(to)?;
    if from == to {
        return Err(Code::Invalid.because(message!("arrow-needs-two-points")));
    }
    Ok(amend(
        site.tree,
        site.node,
        Amendment::Arrow(from, to, is_present),
    ))
}

/// The event that makes part of a node so, or none if it is so already.
pub(crate) fn amend(tree: &Tree, node: NodeId, to: Amendment) -> Vec<StonesEvent> {
    if current(tree, node, &to) == to {
        return Vec::new();
    }
    vec![StonesEvent::Amended {
        node,
        to,
        cause: None,
    }]
}

/// How the part of a node that an amendment is about stands now.
pub(super) fn current(tree: &Tree, node: NodeId, amendment: &Amendment) -> Amendment {
    let notes = &tree[node].notes;
    match *amendment {
        Amendment::Stone(point, _) => {
            Amendment::Stone(point, tree.board_at(node).get(point).unwrap_or(Cell::Empty))
        }
        Amendment::Mark(point, _) => {
            let mark = notes.marks().find(|(marked, _)| *marked == point);
            Amendment::Mark(point, mark.and_then(|(_, mark)| marks::from_record(mark)))
        }
        Amendment::Arrow(from, to, _) => {
            Amendment::Arrow(from, to, notes.arrows().any(|arrow| arrow == (from, to)))
        }
        Amendment::Comment(_) => Amendment::Comment(notes.comment().unwrap_or_default()),
        Amendment::ToPlay(_) => Amendment::ToPlay(notes.to_play()),
        Amendment::Fact(ref id, _) => {
            Amendment::Fact(id.clone(), notes.text(id).unwrap_or_default())
        }
    }
}

/// Changes the node, and returns how that part of it stood before.
pub(crate) fn apply(
    tree: &mut Tree,
    member: MemberId,
    seq: u64,
    node: NodeId,
    to: &Amendment,
    cause: Option<Cause>,
) -> Result<Amendment, CorruptLog> {
    let from = current(tree, node, to);
    let notes = &mut tree.revise(node).notes;
    match *to {
        Amendment::Stone(point, cell) => set_stone(tree, node, point, cell)?,
        Amendment::Mark(point, ref marking) => {
            notes.set_mark(point, marking.clone().map(marks::for_record))
        }
        Amendment::Arrow(tail, head, is_present) => notes.set_arrow(tail, head, is_present),
        Amendment::Comment(ref comment) => notes.set_comment(comment),
        Amendment::ToPlay(color) => notes.set_to_play(color),
        Amendment::Fact(ref id, ref text) => notes.set_text(id, text).map_err(CorruptLog::new)?,
    }
    if is_undoable(to) {
        let reversals = &mut tree.revise(node).reversals;
        // Other people's undo must not reach what this member has now set.
        reversals.retain(|reversal| reversal.author == member || !is_same_part(&reversal.to, to));
        let own_latest = reversals
            .iter()
            .rposition(|reversal| reversal.author == member);
        if let (Some(Cause::Undo(_)), Some(undone)) = (cause, own_latest) {
            reversals.remove(undone);
        } else {
            reversals.push(Reversal {
                author: member,
                seq,
                to: from.clone(),
            });
        }
    }
    Ok(from)
}

/// Only for a node that no other depends on, since the changes of those would no longer fit.
fn set_stone(tree: &mut Tree, id: NodeId, point: Point, after: Cell) -> Result<(), CorruptLog> {
    let Some(standing) = tree.board_at(id).get(point) else {
        return Err(CorruptLog::new(format!("{point} is off the board")));
    };
    if id == tree.shared {
        tree.board.set(point, after);
    }
    let node = tree.revise(id);
    let mut changes = node.changes.to_vec();
    // `before` is what the parent has, even if this node has changed the point once already.
    let before = match changes.iter().position(|change| change.point == point) {
        Some(earlier) => changes.remove(earlier).before,
        None => standing,
    };
    if before != after {
        changes.push(Change {
            point,
            before,
            after,
        });
    }
    node.changes = changes.into();
    // A file's own set-up is out of date now. The download will be written from the changes.
    node.notes.set_setup([]);
    Ok(())
}

/// Text has its own undo, in the field where it is typed.
pub(super) fn is_undoable(amendment: &Amendment) -> bool {
    matches!(
        amendment,
        Amendment::Stone(..) | Amendment::Mark(..) | Amendment::Arrow(..)
    )
}

fn is_same_part(a: &Amendment, b: &Amendment) -> bool {
    match (a, b) {
        (Amendment::Stone(a, _), Amendment::Stone(b, _))
        | (Amendment::Mark(a, _), Amendment::Mark(b, _)) => a == b,
        (Amendment::Arrow(a_tail, a_head, _), Amendment::Arrow(b_tail, b_head, _)) => {
            a_tail == b_tail && a_head == b_head
        }
        _ => false,
    }
}
