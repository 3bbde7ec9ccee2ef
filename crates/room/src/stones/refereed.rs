//! Moves on a board that has a referee, in a game or in study.

use boardroom_games::{Cell, Color, Grid, Point};

use super::{Stones, import};
use crate::base::{MemberId, NodeId};
use crate::log::{Cause, Play, Step, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::{Phase, Referee, Turn, TurnStage, sgf};
use crate::tree::{Line, Site, differences};

pub(super) fn play_in_study(
    stones: &Stones,
    site: &Site,
    point: Option<Point>,
    after: NodeId,
) -> Result<Vec<StonesEvent>, Refusal> {
    check_is_fresh(site.node, after)?;
    site.take(judge(stones, site, point)?)
}

/// A move or a pass at the shared position. It is always a new node and the main line, even where
/// an opened file had variations.
pub(crate) fn play_in_game(
    stones: &Stones,
    member: MemberId,
    point: Option<Point>,
) -> Result<Vec<StonesEvent>, Refusal> {
    let site = stones.site(member, None)?;
    let step = Step {
        cause: Some(Cause::Contest),
        ..judge(stones, &site, point)?
    };
    let node = stones.tree.last_of_new_nodes(1)?;
    let mut events = vec![StonesEvent::Added(step), StonesEvent::Shown(node)];
    if !stones.tree[site.node].children.is_empty() {
        events.push(StonesEvent::Promoted(node));
    }
    Ok(events)
}

/// The step that a move or a pass makes, if the referee allows it.
pub(super) fn judge(stones: &Stones, site: &Site, point: Option<Point>) -> Result<Step, Refusal> {
    let referee = referee(stones)?;
    let line = stones.line_to(site.node, &site.board);
    let color = mover_in_study(&referee.phase(&line), &line).ok_or_else(no_move_left)?;
    let changes = match point {
        Some(point) => {
            site.cell(point)?;
            let after = referee
                .judge(&line, color, point)
                .map_err(|reason| Code::Conflict.because(reason))?;
            differences(&site.board, &after)
        }
        None if referee.may_pass(&line) => Vec::new(),
        None => return Err(Code::Conflict.because(message!("illegal-pass-here"))),
    };
    Ok(Step {
        parent: site.node,
        play: Some(Play(color, point)),
        changes,
        cause: None,
    })
}

/// Who would move at the end of a line. In study, two passes stop nothing.
pub(crate) fn mover_in_study(phase: &Phase, line: &Line) -> Option<Color> {
    match phase {
        Phase::Turn(turn) => Some(turn.color),
        Phase::Counting => Some(line.due),
        Phase::Over(_) => None,
    }
}

/// Who would move at a node, unless a referee says that the game is over there.
pub(crate) fn mover_at(stones: &Stones, node: NodeId, board: &Grid<Cell>) -> Option<Color> {
    let line = stones.line_to(node, board);
    match stones.referee() {
        Some(referee) => mover_in_study(&referee.phase(&line), &line),
        None => Some(line.due),
    }
}

/// A move names the node that it answers, so that a late one is not played in another position.
pub(crate) fn check_is_fresh(node: NodeId, answered: NodeId) -> Result<(), Refusal> {
    if node != answered {
        return Err(Code::Conflict.because(message!("position-changed")));
    }
    Ok(())
}

/// The last move of a side on the way to the shared position. Moves before a set-up do not count.
pub(crate) fn last_move_of(stones: &Stones, color: Color) -> Option<NodeId> {
    let tree = &stones.tree;
    let mut moves = tree
        .ancestry(tree.shared())
        .take_while(|&id| id != NodeId::ROOT && tree[id].play.is_some());
    moves.find(|&id| tree[id].mover() == Some(color))
}

/// Goes back to the start of the last turn in which a side moved.
pub(crate) fn take_back(stones: &Stones, color: Color) -> Result<Vec<StonesEvent>, Refusal> {
    let tree = &stones.tree;
    let referee = referee(stones)?;
    let mut first_move = last_move_of(stones, color).ok_or_else(nothing_to_take_back)?;
    let mut before = tree[first_move].parent.unwrap_or(NodeId::ROOT);
    while let Some(earlier) = tree[before].parent {
        let board = tree.board_at(before);
        let phase = referee.phase(&stones.line_to(before, &board));
        if !matches!(
            phase,
            Phase::Turn(Turn {
                stage: TurnStage::UnderWay,
                ..
            })
        ) {
            break;
        }
        first_move = before;
        before = earlier;
    }
    // A move from a file may carry comments and variations, so it can be restored after the game.
    let is_from_file = tree[first_move].author.is_none();
    let unlinked = if is_from_file {
        StonesEvent::Removed(first_move)
    } else {
        StonesEvent::TakenBack(first_move)
    };
    Ok(vec![unlinked, StonesEvent::Shown(before)])
}

/// A new game from this one's first position, under its settings.
pub(crate) fn rematch(stones: &Stones) -> Result<Vec<StonesEvent>, Refusal> {
    let referee = referee(stones)?;
    let start = stones.tree.board_at(NodeId::ROOT);
    let first = mover_at(stones, NodeId::ROOT, &start).ok_or_else(no_move_left)?;
    let mut record = referee
        .start_record(&start, first)
        .ok_or_else(no_move_left)?;
    sgf::set_prisoners(&mut record, stones.tree[NodeId::ROOT].captured);
    let mut events = import::events(stones.variant, &record, Vec::new())?;
    events.push(StonesEvent::Refereed);
    Ok(events)
}

fn referee(stones: &Stones) -> Result<&dyn Referee, Refusal> {
    stones
        .referee()
        .ok_or_else(|| Code::Conflict.because(message!("has-no-referee")))
}

fn no_move_left() -> Refusal {
    Code::Conflict.because(message!("no-move-left"))
}

fn nothing_to_take_back() -> Refusal {
    Code::Conflict.because(message!("nothing-to-take-back"))
}
