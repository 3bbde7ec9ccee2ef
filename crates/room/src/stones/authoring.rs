//! Writing a problem on the study board: marking its lines, and mending its set-up stones.

use boardroom_games::{Cell, Grid, Point};

use super::Stones;
use crate::base::NodeId;
use crate::log::{Amendment, Cause, Play, Step, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::line_marks::{self, LineMark};
use crate::rules::sgf;
use crate::tree::{Node, Site, Tree, amendments, differences};

/// Each stone that is mended stores all the lines anew. A problem has a few dozen positions.
const MOST_MENDED: usize = 2000;

/// The mark is a word in the comment, which other programs for problems read too.
pub(super) fn mark_line(site: &Site, mark: Option<LineMark>) -> Result<Vec<StonesEvent>, Refusal> {
    let mut notes = site.tree[site.node].notes.clone();
    if site.tree[site.node].moves == 0 && mark.is_some() {
        return Err(Code::Conflict.because(message!("mark-needs-a-move")));
    }
    let comment = line_marks::with_keyword(&notes.comment().unwrap_or_default(), mark);
    notes.set_comment(&comment);
    if mark.is_none() && line_marks::in_words(&notes).is_some() {
        return Err(Code::Conflict.because(message!("mark-is-in-words")));
    }
    let mut events = amendments::comment(site, &comment, None)?;
    if line_marks::of(&site.tree[site.node].notes).map(|marked| marked.mark) != mark {
        events.extend(sgf::unjudge_move(site.tree, site.node));
    }
    Ok(events)
}

/// Whether a position is one that was set up, with lines that a new branch would leave behind.
pub(crate) fn is_mendable(stones: &Stones, id: NodeId) -> bool {
    let node = &stones.tree[id];
    stones.referee().is_none()
        && node.play.is_none()
        && !node.changes.is_empty()
        && node
            .children
            .iter()
            .any(|&child| stones.tree[child].play.is_some())
}

/// Changes set-up stones of a position, and keeps all that follows it.
pub(super) fn mend(
    stones: &Stones,
    site: &Site,
    wanted: &[(Point, Cell)],
) -> Result<Vec<StonesEvent>, Refusal> {
    let mut mended = site.board.clone().into_owned();
    for &(point, cell) in wanted {
        site.replaceable(point, cell)?;
        mended.set(point, cell);
    }
    let changes = differences(&site.board, &mended).into_iter();
    let amendments = changes.map(|change| (Amendment::Stone(change.point, change.after), None));
    amend_keeping_lines(stones, site, amendments.collect())
}

/// A node holds the cells that it changed, which would no longer fit. So the lines are played again
/// from the mended position, as new nodes, and the old ones leave the tree. A move is kept even if it
/// now lands on a stone, since that stone may be the next to be mended.
fn amend_keeping_lines(
    stones: &Stones,
    site: &Site,
    amendments: Vec<(Amendment, Option<Cause>)>,
) -> Result<Vec<StonesEvent>, Refusal> {
    let tree = site.tree;
    if stones.referee().is_some() || tree[site.node].play.is_some() {
        return Err(Code::Conflict.because(message!("only-set-up-is-mended")));
    }
    if amendments.is_empty() {
        return Ok(site.stay());
    }
    let mut events = vec![StonesEvent::Superseded(site.node)];
    let mut start = site.board.clone().into_owned();
    for (to, cause) in amendments {
        if let Amendment::Stone(point, cell) = to {
            start.set(point, cell);
        }
        events.push(StonesEvent::Amended {
            node: site.node,
            to,
            cause,
        });
    }
    events.extend(site.stay());

    let mut copies = 0;
    let mut removed = Vec::new();
    let mut shared = None;
    let mut waiting = Vec::new();
    push_branches(&mut waiting, tree, site.node, site.node, &start);
    while let Some((old, parent, before)) = waiting.pop() {
        copies += 1;
        if copies > MOST_MENDED {
            return Err(Code::TooLarge.because(message!("too-much-to-mend", most = MOST_MENDED)));
        }
        let copy = tree.last_of_new_nodes(copies)?;
        let node = &tree[old];
        let after = replayed(node, &before, stones.has_captures);
        events.push(StonesEvent::Added(Step {
            cause: Some(Cause::Contest),
            extras: node.sets_extras.then_some(node.extras),
            ..Step::new(parent, node.play, differences(&before, &after))
        }));
        let mut notes = node.whole_notes();
        notes.set_setup([]);
        if !notes.is_empty() {
            events.push(StonesEvent::Noted(copy, notes));
        }
        if node.is_restorable {
            removed.push(StonesEvent::Removed(copy));
        }
        if old == tree.shared() {
            shared = Some(StonesEvent::Shown(copy));
        }
        push_branches(&mut waiting, tree, old, copy, &after);
    }
    events.extend(removed.into_iter().chain(shared));
    Ok(events)
}

/// What an undo or a redo comes to. If it is of a mended stone, all that were mended with it go too.
pub(super) fn mend_if_needed(
    stones: &Stones,
    site: &Site,
    events: Vec<StonesEvent>,
) -> Result<Vec<StonesEvent>, Refusal> {
    let Some(&StonesEvent::Amended {
        to: Amendment::Stone(..),
        cause,
        ..
    }) = events.first()
    else {
        return Ok(events);
    };
    if site.tree[site.node].is_end() {
        return Ok(events);
    }
    let list = stones.undo_lists.of(site.member);
    amend_keeping_lines(stones, site, list.amended_together(site, cause))
}

/// Queues what hangs from `old` to be copied under `copy`, the main line to be taken first. Removed
/// branches are copied too, so that they can still come back.
fn push_branches(
    waiting: &mut Vec<(NodeId, NodeId, Grid<Cell>)>,
    tree: &Tree,
    old: NodeId,
    copy: NodeId,
    board: &Grid<Cell>,
) {
    // One past the limit is enough to be refused.
    let branches = tree.branches_from(old);
    let space = (MOST_MENDED + 1).saturating_sub(waiting.len());
    for &branch in branches.iter().take(space).rev() {
        waiting.push((branch, copy, board.clone()));
    }
}

/// The position after a node, when the one before it is `before`.
fn replayed(node: &Node, before: &Grid<Cell>, has_captures: bool) -> Grid<Cell> {
    let mut board = before.clone();
    match node.play {
        Some(Play(color, Some(point))) => {
            let has_captured = node
                .changes
                .iter()
                .any(|change| change.after == Cell::Empty);
            sgf::play(&mut board, point, color, has_captures || has_captured);
        }
        _ => node.put_on(&mut board),
    }
    board
}
