//! Undo and redo of one member's edits, among other people's.
//!
//! An edit is undone cell by cell, and only where it still *stands*: no later edit has changed that
//! cell, or each that did was itself undone. So an undo never touches what someone else has done
//! since. Marks and set-up stones belong to a node, and are undone first by someone who is at that
//! node.
//!
//! Under a referee a move depends on all those before it, so only the last can be undone.
//!
//! An undo or a redo may name the command that it is for. It then reaches nothing from before that
//! command's entry, `since`. So if the command changed nothing, no older edit is taken in its place.

use std::collections::{HashMap, HashSet};

use boardroom_games::Point;

use super::extras::Shift;
use super::reversals::Reversal;
use super::{Act, Site, Tree, amendments, branches};
use crate::base::{MemberId, NodeId};
use crate::log::{Amendment, Cause, Change, Choice, Play, Step, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};

/// Asks the referee for the step that a move, a pass or a choice would now make, if it is legal.
type Judge<'a> = &'a dyn Fn(Act) -> Option<Step>;

/// What can be undone once other edits have followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Nothing.
    LastMove,
    /// An edit that still stands whole. In a game, half a move would make or lose a stone.
    WholeEdits,
    /// Whatever still stands of an edit.
    Cells,
}

#[derive(Clone, Default)]
pub(crate) struct UndoLists(HashMap<MemberId, UndoList>);

/// What one member could undo and redo.
#[derive(Clone, Default)]
pub(crate) struct UndoList {
    /// Edits made and not undone. Some may no longer stand, but finding out would take a walk on
    /// every move.
    edits: usize,
    /// Each with the entry that undid it.
    undone: Vec<(u64, Undone)>,
    /// The branches removed since their last edit, each with the entry that did it.
    removals: Vec<(u64, NodeId)>,
}

#[derive(Clone)]
enum Undone {
    Step(UndoneStep),
    /// The node went from `wanted` back to `left`.
    Amendment {
        node: NodeId,
        wanted: Amendment,
        left: Amendment,
    },
}

#[derive(Clone)]
struct UndoneStep {
    parent: Option<NodeId>,
    /// Absent if only part of the move was undone.
    play: Option<Play>,
    choice: Option<Choice>,
    changes: Vec<Change>,
    shift: Shift,
    /// The first node made after the undo.
    since: NodeId,
}

impl UndoLists {
    pub(crate) fn of(&self, member: MemberId) -> &UndoList {
        static EMPTY: UndoList = UndoList {
            edits: 0,
            undone: Vec::new(),
            removals: Vec::new(),
        };
        self.0.get(&member).unwrap_or(&EMPTY)
    }

    pub(crate) fn of_mut(&mut self, member: MemberId) -> &mut UndoList {
        self.0.entry(member).or_default()
    }

    /// A removal that has been reversed is no longer anyone's to undo.
    pub(crate) fn note_restoration(&mut self, tree: &Tree) {
        let is_back = |&mut (_, node): &mut (u64, NodeId)| !branches::is_restorable(tree, node);
        for list in self.0.values_mut() {
            while list.removals.pop_if(is_back).is_some() {}
        }
    }
}

impl UndoList {
    /// It comes before the step is added to the tree.
    pub(crate) fn note_step(&mut self, tree: &Tree, seq: u64, step: &Step) {
        match step.cause {
            Some(Cause::Contest) => {}
            Some(Cause::Undo(node)) => {
                let changes = step
                    .changes
                    .iter()
                    .map(|change| change.reversed())
                    .collect();
                let before = tree[step.parent].extras;
                let shift = Shift {
                    from: step.extras.unwrap_or(before),
                    to: before,
                };
                self.note_undo(tree, seq, node, changes, shift);
            }
            Some(Cause::Redo(_)) | None => {
                self.note_progress(step.cause);
                self.edits += 1;
            }
        }
    }

    pub(crate) fn note_amendment(
        &mut self,
        seq: u64,
        node: NodeId,
        from: Amendment,
        to: &Amendment,
        cause: Option<Cause>,
    ) {
        if !amendments::is_undoable(to) {
            return;
        }
        if let Some(Cause::Undo(_)) = cause {
            let undone = Undone::Amendment {
                node,
                wanted: from,
                left: to.clone(),
            };
            self.undone.push((seq, undone));
        } else {
            self.note_progress(cause);
        }
    }

    pub(crate) fn note_removal(&mut self, seq: u64, node: NodeId) {
        self.removals.push((seq, node));
    }

    pub(crate) fn note_retraction(&mut self, tree: &Tree, seq: u64, node: NodeId) {
        self.note_undo(
            tree,
            seq,
            node,
            tree[node].changes.to_vec(),
            shift_of(tree, node),
        );
    }

    /// A fresh edit ends all redoing, and a redo uses up its own entry and those that it skipped.
    fn note_progress(&mut self, cause: Option<Cause>) {
        self.removals.clear();
        match cause {
            Some(Cause::Redo(index)) => self.undone.truncate(index),
            _ => self.undone.clear(),
        }
    }

    fn note_undo(
        &mut self,
        tree: &Tree,
        seq: u64,
        node: NodeId,
        changes: Vec<Change>,
        shift: Shift,
    ) {
        let is_whole = changes.len() == tree[node].changes.len();
        let play = if is_whole { tree[node].play } else { None };
        let undone = Undone::Step(UndoneStep {
            parent: tree[node].parent,
            play,
            choice: tree[node].choice,
            changes,
            shift,
            since: tree.next_id(),
        });
        self.undone.push((seq, undone));
        self.edits = self.edits.saturating_sub(1);
    }

    pub(crate) fn may_undo(
        &self,
        tree: &Tree,
        member: MemberId,
        node: NodeId,
        is_refereed: bool,
    ) -> bool {
        (self.edits > 0 && !is_refereed)
            || self.latest_removal(tree).is_some()
            || reversal(tree, member, node).is_some()
            || parent_if_retractable(tree, member, node).is_some()
    }

    /// Whether an undo would take this node out of the tree.
    pub(crate) fn would_retract(&self, tree: &Tree, member: MemberId, node: NodeId) -> bool {
        self.latest_removal(tree).is_none()
            && reversal(tree, member, node).is_none()
            && parent_if_retractable(tree, member, node).is_some()
    }

    pub(crate) fn may_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn undo(
        &self,
        site: &Site,
        reach: Reach,
        since: u64,
    ) -> Result<Vec<StonesEvent>, Refusal> {
        let tree = site.tree;
        if let Some((seq, branch)) = self.latest_removal(tree) {
            check_is_named(seq, since)?;
            return branches::restore(site, branch);
        }
        if let Some(reversal) = reversal(tree, site.member, site.node) {
            check_is_named(reversal.seq, since)?;
            return Ok(site.amend_here(reversal.to.clone(), Some(Cause::Undo(site.node))));
        }
        if let Some(parent) = parent_if_retractable(tree, site.member, site.node) {
            check_is_named(tree[site.node].seq, since)?;
            let mut events = vec![StonesEvent::Retracted(site.node), site.arrive(parent)];
            // The others cannot stay on a node that has left the tree.
            if site.is_alone && tree.shared() == site.node {
                events.push(StonesEvent::Shown(parent));
            }
            return Ok(events);
        }
        if reach == Reach::LastMove {
            return Err(nothing_to_undo());
        }
        undo_by_a_new_step(site, reach, since)
    }

    /// Repeats the latest undone edit that still fits here. `judge` is absent on the free board.
    pub(crate) fn redo(
        &self,
        site: &Site,
        judge: Option<Judge>,
        since: u64,
    ) -> Result<Vec<StonesEvent>, Refusal> {
        if self.undone.is_empty() {
            return Err(Code::Conflict.because(message!("nothing-to-redo")));
        }
        let tree = site.tree;
        // Both lists run from the latest, so one walk up the line serves every candidate.
        let mut later_edits = standing_edits(tree, site.node).peekable();
        let mut changed_by_others = HashSet::new();
        for (index, (seq, undone)) in self.undone.iter().enumerate().rev() {
            if *seq < since {
                break;
            }
            let cause = Some(Cause::Redo(index));
            let undone = match undone {
                Undone::Step(step) => step,
                Undone::Amendment { node, wanted, left } => {
                    let is_here = *node == site.node && may_amend(tree, *node, wanted);
                    if is_here && amendments::current(tree, *node, wanted) == *left {
                        return Ok(site.amend_here(wanted.clone(), cause));
                    }
                    continue;
                }
            };
            if let Some(judge) = judge {
                // A refereed move means nothing in another position.
                if undone.parent != Some(site.node) {
                    continue;
                }
                // Even there, the stones or the turn may have been changed since.
                if let Some(act) = undone.act() {
                    match judge(act) {
                        Some(step) if step.play == undone.play => {
                            return site.take(Step { cause, ..step });
                        }
                        _ => continue,
                    }
                }
            }
            while let Some((node, standing)) =
                later_edits.next_if(|(node, _)| *node >= undone.since)
            {
                if tree[node].author != Some(site.member) {
                    changed_by_others.extend(standing.iter().map(|change| change.point));
                }
            }
            if let Some(step) = undone.repeated_at(site, &changed_by_others) {
                return site.take(Step { cause, ..step });
            }
        }
        Err(Code::Conflict.because(message!("cannot-redo-here")))
    }

    /// The amendment that an undo or a redo with this cause makes, and then those for the rest of the
    /// same command.
    pub(crate) fn amended_together(
        &self,
        site: &Site,
        cause: Option<Cause>,
    ) -> Vec<(Amendment, Option<Cause>)> {
        let Some(Cause::Redo(latest)) = cause else {
            let reversals = site.tree.reversals.of_latest_entry(site.node, site.member);
            return reversals
                .map(|reversal| (reversal.to.clone(), cause))
                .collect();
        };
        let mut together = Vec::new();
        for index in (0..=latest).rev() {
            let (seq, Undone::Amendment { wanted, left, .. }) = &self.undone[index] else {
                break;
            };
            if *seq != self.undone[latest].0 {
                break;
            }
            if amendments::current(site.tree, site.node, wanted) == *left {
                together.push((wanted.clone(), Some(Cause::Redo(index))));
            }
        }
        together
    }

    fn latest_removal(&self, tree: &Tree) -> Option<(u64, NodeId)> {
        self.removals
            .iter()
            .copied()
            .rfind(|&(_, node)| branches::is_restorable(tree, node))
    }
}

impl UndoneStep {
    fn act(&self) -> Option<Act> {
        match self.play {
            Some(Play(_, point)) => Some(Act::Move(point)),
            None => self.choice.map(Act::Choose),
        }
    }

    /// As much of the step as can be done again without touching what others have done since.
    fn repeated_at(&self, site: &Site, changed_by_others: &HashSet<Point>) -> Option<Step> {
        let (changes, left_out): (Vec<_>, Vec<_>) = self.changes.iter().partition(|change| {
            !changed_by_others.contains(&change.point)
                && site.board.get(change.point) == Some(change.before)
        });
        // A move that left no stone, as a suicide does, would not do the same in another position.
        let leaves_its_stone = match self.play {
            Some(Play(_, Some(point))) => {
                changes.iter().any(|change: &Change| change.point == point)
            }
            _ => true,
        };
        let play = if left_out.is_empty() && leaves_its_stone {
            self.play
        } else {
            None
        };
        let mut step = Step::new(site.node, play, changes);
        if play.is_none() {
            step.extras =
                self.shift
                    .repeated(site.tree[site.node].extras, &step.changes, &left_out);
            let only_empties_lids = left_out.is_empty() && step.extras.is_some();
            if step.changes.is_empty() && !only_empties_lids {
                return None;
            }
        }
        Some(step)
    }
}

/// Undoes a member's latest edit that other edits have followed, by a step that reverses it.
fn undo_by_a_new_step(site: &Site, reach: Reach, since: u64) -> Result<Vec<StonesEvent>, Refusal> {
    let tree = site.tree;
    let (node, standing) = standing_edits(tree, site.node)
        .find(|(node, standing)| tree[*node].author == Some(site.member) && !standing.is_empty())
        .ok_or_else(nothing_to_undo)?;
    check_is_named(tree[node].seq, since)?;
    // A step that takes the stone off again would only clutter a record that is being studied.
    if !tree[site.node].children.is_empty() {
        return Err(Code::Conflict.because(message!("undo-only-at-end")));
    }
    if node == site.node && !tree[node].notes.is_empty() {
        return Err(Code::Conflict.because(message!("undo-would-drop-notes")));
    }
    let undone_points: HashSet<Point> = standing.iter().map(|change| change.point).collect();
    let mut left_out = Vec::new();
    for change in &tree[node].changes {
        if !undone_points.contains(&change.point) {
            left_out.push(change.reversed());
        }
    }
    let changes: Vec<_> = standing.into_iter().map(Change::reversed).collect();
    let shift = shift_of(tree, node).reversed();
    let now = tree[site.node].extras;
    if reach == Reach::WholeEdits && !(left_out.is_empty() && shift.fits(now)) {
        return Err(Code::Conflict.because(message!("undo-would-be-partial")));
    }
    site.take(Step {
        cause: Some(Cause::Undo(node)),
        extras: shift.repeated(now, &changes, &left_out),
        ..Step::new(site.node, None, changes)
    })
}

fn shift_of(tree: &Tree, node: NodeId) -> Shift {
    Shift {
        from: tree[tree[node].parent.unwrap_or(node)].extras,
        to: tree[node].extras,
    }
}

/// `seq` is the entry of the edit that an undo would take back.
fn check_is_named(seq: u64, since: u64) -> Result<(), Refusal> {
    if seq < since {
        return Err(Code::Conflict.because(message!("named-edit-is-gone")));
    }
    Ok(())
}

fn nothing_to_undo() -> Refusal {
    Code::Conflict.because(message!("nothing-to-undo"))
}

/// A member may take their own node out if nothing followed it, so that a slip of the hand need not
/// stay in the game's record.
fn parent_if_retractable(tree: &Tree, member: MemberId, id: NodeId) -> Option<NodeId> {
    let node = &tree[id];
    let is_own_edit =
        node.author == Some(member) && matches!(node.cause, None | Some(Cause::Redo(_)));
    if is_own_edit && node.is_end() && node.notes.is_empty() {
        node.parent
    } else {
        None
    }
}

/// What would put back a member's latest amendment of a node.
fn reversal(tree: &Tree, member: MemberId, node: NodeId) -> Option<&Reversal> {
    let reversal = tree.reversals.latest(node, member)?;
    if may_amend(tree, node, &reversal.to) {
        Some(reversal)
    } else {
        None
    }
}

/// A node's stones are fixed once another position depends on it, unless they are being mended.
fn may_amend(tree: &Tree, node: NodeId, amendment: &Amendment) -> bool {
    !matches!(amendment, Amendment::Stone(..)) || tree[node].is_end() || tree[node].is_mended
}

/// The edits that lead to a node, latest first, each with those of its changes that still stand.
fn standing_edits(tree: &Tree, node: NodeId) -> impl Iterator<Item = (NodeId, Vec<Change>)> {
    // An undo comes after its edit, so it is met first on the way up.
    let mut undone_cells = HashSet::new();
    let mut changed_later = HashSet::new();
    tree.ancestry(node).filter_map(move |id| {
        if let Some(Cause::Undo(edit)) = tree[id].cause {
            undone_cells.extend(tree[id].changes.iter().map(|change| (edit, change.point)));
            return None;
        }
        let mut standing = Vec::new();
        for &change in &tree[id].changes {
            if !undone_cells.contains(&(id, change.point)) && changed_later.insert(change.point) {
                standing.push(change);
            }
        }
        Some((id, standing))
    })
}
