//! Moves on a board that has a referee, in a game or in study.

use boardroom_games::record::Record;
use boardroom_games::{Cell, Color, Grid};

use super::{Stones, import};
use crate::base::{MemberId, NodeId};
use crate::log::{Cause, Choice, Play, Step, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::sgf::{self, Fact};
use crate::rules::{Phase, Referee, Turn, TurnStage, Variant};
use crate::tree::{Act, Line, Site, differences};

pub(super) fn act_in_study(
    stones: &Stones,
    site: &Site,
    act: Act,
    after: NodeId,
) -> Result<Vec<StonesEvent>, Refusal> {
    check_is_fresh(site.node, after)?;
    site.take(judge(stones, site, act)?)
}

/// A move, a pass or a choice at the shared position. It is always a new node and the main line, even where
/// an opened file had variations.
pub(crate) fn act_in_game(
    stones: &Stones,
    member: MemberId,
    act: Act,
) -> Result<Vec<StonesEvent>, Refusal> {
    let site = stones.site(member, None)?;
    let step = Step {
        cause: Some(Cause::Contest),
        ..judge(stones, &site, act)?
    };
    let node = stones.tree.last_of_new_nodes(1)?;
    let mut events = vec![StonesEvent::Added(step), StonesEvent::Shown(node)];
    if !stones.tree[site.node].children.is_empty() {
        events.push(StonesEvent::Promoted(node));
    }
    Ok(events)
}

/// The step that a move, a pass or a choice makes, if the referee allows it.
pub(super) fn judge(stones: &Stones, site: &Site, act: Act) -> Result<Step, Refusal> {
    let referee = referee(stones)?;
    let line = stones.line_to(site.node, &site.board);
    let turn = turn_in_study(&referee.phase(&line), &line).ok_or_else(no_move_left)?;
    let mut step = Step::new(site.node, None, Vec::new());
    match act {
        Act::Choose(choice) if turn.choices.contains(&choice) => step.choice = Some(choice),
        Act::Choose(_) => return Err(Code::Conflict.because(message!("illegal-choice"))),
        Act::Move(_) if !turn.choices.is_empty() => {
            return Err(Code::Conflict.because(message!("illegal-move-before-choice")));
        }
        Act::Move(Some(point)) => {
            site.cell(point)?;
            let after = referee
                .judge(&line, turn.stone, point)
                .map_err(|reason| Code::Conflict.because(reason))?;
            step.play = Some(Play(turn.stone, Some(point)));
            step.changes = differences(&site.board, &after);
        }
        Act::Move(None) if referee.may_pass(&line) => step.play = Some(Play(turn.stone, None)),
        Act::Move(None) => return Err(Code::Conflict.because(message!("illegal-pass-here"))),
    }
    if step.choice.is_some() || turn.color != turn.stone {
        step.side = Some(turn.color);
    }
    Ok(step)
}

/// The turn at the end of a line. In study, two passes stop nothing.
pub(crate) fn turn_in_study(phase: &Phase, line: &Line) -> Option<Turn> {
    match *phase {
        Phase::Turn(turn) => Some(turn),
        Phase::Counting => Some(Turn::new(line.due, TurnStage::Start)),
        Phase::Over(_) => None,
    }
}

/// The colour that would be played at a node, unless a referee says that the game is over there.
pub(crate) fn mover_at(stones: &Stones, node: NodeId, board: &Grid<Cell>) -> Option<Color> {
    let line = stones.line_to(node, board);
    match stones.referee() {
        Some(referee) => Some(turn_in_study(&referee.phase(&line), &line)?.stone),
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

/// The moves and choices that lead to the shared position, the latest first, each with the side
/// that made it. A side goes by the colour that it has now. They end at a set-up, or at moves
/// that were drawn at random.
pub(crate) fn acts_backwards(stones: &Stones) -> impl Iterator<Item = (NodeId, Color)> {
    let tree = &stones.tree;
    let mut is_swapped_since = false;
    tree.ancestry(tree.shared()).map_while(move |id| {
        if Fact::EndOfStart.is_among(&tree[id].notes) {
            return None;
        }
        let side = tree[id].actor()?;
        is_swapped_since ^= tree[id].choice == Some(Choice::Swap);
        Some((
            id,
            if is_swapped_since {
                side.opponent()
            } else {
                side
            },
        ))
    })
}

/// A side's last move or choice. One that a file has on its root is part of the start.
pub(crate) fn last_move_of(stones: &Stones, color: Color) -> Option<NodeId> {
    let (node, _) =
        acts_backwards(stones).find(|&(id, side)| id != NodeId::ROOT && side == color)?;
    Some(node)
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
pub(crate) fn rematch(stones: &Stones) -> Result<Record, Refusal> {
    let referee = referee(stones)?;
    let start = stones.tree.board_at(NodeId::ROOT);
    let first = mover_at(stones, NodeId::ROOT, &start).ok_or_else(no_move_left)?;
    let mut record = referee
        .start_record(&start, first)
        .ok_or_else(no_move_left)?;
    sgf::set_prisoners(&mut record, stones.tree[NodeId::ROOT].captured);
    Fact::Coordinates.put_in(&mut record, &Fact::Coordinates.read(&stones.tree));
    Ok(record)
}

/// The events that put a new game on an empty table. It goes on from the record's last move, if it
/// has any.
pub(crate) fn new_game(variant: Variant, record: &Record) -> Result<Vec<StonesEvent>, Refusal> {
    let mut events = import::events(variant, record, Vec::new())?;
    events.push(StonesEvent::Refereed);
    if record.last_node() != 0 {
        events.push(StonesEvent::Shown(NodeId::new(record.last_node())));
    }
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
