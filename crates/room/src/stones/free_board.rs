//! Placing, moving and removing stones by hand.

use boardroom_games::{Cell, Color, Point};

use crate::base::NodeId;
use crate::log::{Amendment, Change, Play, Step, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::sgf;
use crate::tree::{Site, differences};

/// A stone on an empty point is a move. Replacing or lifting one is set-up.
pub(super) fn set(
    site: &Site,
    point: Point,
    cell: Cell,
    has_captures: bool,
) -> Result<Vec<StonesEvent>, Refusal> {
    let before = site.replaceable(point, cell)?;
    let mut changes = vec![Change {
        point,
        before,
        after: cell,
    }];
    let (Cell::Empty, Some(color)) = (before, cell.color()) else {
        return edit(site, None, changes);
    };
    if has_captures {
        let mut after = site.board.clone().into_owned();
        sgf::play(&mut after, point, color, has_captures);
        changes = differences(&site.board, &after);
    }
    edit(site, Some(Play(color, Some(point))), changes)
}

/// A problem's twenty stones should be one position, not twenty steps, so the node is amended where
/// that can surprise nobody.
pub(super) fn set_up(site: &Site, point: Point, cell: Cell) -> Result<Vec<StonesEvent>, Refusal> {
    let before = site.replaceable(point, cell)?;
    let here = &site.tree[site.node];
    let is_own =
        site.node == NodeId::ROOT || (here.author == Some(site.member) && here.cause.is_none());
    if is_own && here.play.is_none() && here.is_end() && before != cell {
        return Ok(site.amend_here(Amendment::Stone(point, cell), None));
    }
    edit(
        site,
        None,
        vec![Change {
            point,
            before,
            after: cell,
        }],
    )
}

pub(super) fn drag(site: &Site, from: Point, to: Point) -> Result<Vec<StonesEvent>, Refusal> {
    let stone = site.cell(from)?;
    let covered = site.cell(to)?;
    if stone == Cell::Empty {
        return Err(Code::Conflict.because(message!("no-stone-to-move")));
    }
    if from == to {
        return Ok(site.stay());
    }
    let lifted = Change {
        point: from,
        before: stone,
        after: Cell::Empty,
    };
    let placed = Change {
        point: to,
        before: covered,
        after: stone,
    };
    edit(site, None, vec![lifted, placed])
}

pub(super) fn pass(site: &Site, color: Color) -> Result<Vec<StonesEvent>, Refusal> {
    edit(site, Some(Play(color, None)), Vec::new())
}

pub(super) fn clear(site: &Site) -> Result<Vec<StonesEvent>, Refusal> {
    let changes = site.board.iter().map(|(point, before)| Change {
        point,
        before,
        after: Cell::Empty,
    });
    edit(site, None, changes.collect())
}

/// An edit that is no move and changes nothing adds no node.
fn edit(
    site: &Site,
    play: Option<Play>,
    mut changes: Vec<Change>,
) -> Result<Vec<StonesEvent>, Refusal> {
    changes.retain(|change| change.before != change.after);
    if changes.is_empty() && play.is_none() {
        return Ok(site.stay());
    }
    site.take(Step {
        parent: site.node,
        play,
        changes,
        cause: None,
    })
}
