//! Marking dead stones, at the end of a game or in study. The game's `Counter` does the sums.

use boardroom_games::{Cell, Color, Grid, Point};

use super::{Stones, export};
use crate::base::NodeId;
use crate::log::{Amendment, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::{Count, Counter};
use crate::tree::amendments;

pub(super) fn set_counted(
    stones: &Stones,
    node: NodeId,
    is_on: bool,
) -> Result<Vec<StonesEvent>, Refusal> {
    counter(stones)?;
    match (is_on, stones.dead_at(node)) {
        (true, None) => proposal(stones, node, true),
        (false, Some(_)) => Ok(vec![StonesEvent::Counted(node, None)]),
        _ => Ok(Vec::new()),
    }
}

/// Starts a count, with the dead stones that the record marks or else a guess at them. In study, an
/// unfinished position gets an estimate. A game is counted as it stands, since that is its result.
pub(crate) fn proposal(
    stones: &Stones,
    node: NodeId,
    is_study: bool,
) -> Result<Vec<StonesEvent>, Refusal> {
    let counter = counter(stones)?;
    let record = export::line(stones, Some(node)).ok();
    if let Some(dead) = record.and_then(|record| counter.marked_dead(&record)) {
        return Ok(vec![StonesEvent::Counted(node, Some(dead))]);
    }
    let board = stones.tree.board_at(node);
    let dead = counter.guess_dead(&board);
    let mut ownership = None;
    if is_study && counter.is_unfinished(&board, &dead) {
        ownership = Some(counter.guess_ownership(&board));
    }
    Ok(guess(node, dead, ownership.as_ref()).into())
}

/// The events of a program's guess. `ownership` is for an unfinished position.
pub(crate) fn guess(
    node: NodeId,
    dead: Vec<Point>,
    ownership: Option<&Grid<f32>>,
) -> [StonesEvent; 2] {
    [
        StonesEvent::Counted(node, Some(dead)),
        StonesEvent::Guessed(node, ownership.map(in_tenths)),
    ]
}

/// Ownership as the log and the wire have it.
pub(crate) fn in_tenths(ownership: &Grid<f32>) -> Vec<i8> {
    let owners = ownership.values().iter();
    owners.map(|owner| (owner * 10.0).round() as i8).collect()
}

/// Makes the whole group on a point dead or alive.
pub(crate) fn set_dead(
    stones: &Stones,
    node: NodeId,
    point: Point,
    is_dead: bool,
) -> Result<Vec<StonesEvent>, Refusal> {
    let Some(before) = stones.dead_at(node) else {
        return Err(Code::Conflict.because(message!("position-not-counted")));
    };
    let board = stones.tree.board_at(node);
    if board.get(point).and_then(Cell::color).is_none() {
        return Err(Code::Conflict.because(message!("no-stone-there")));
    }
    // A grid keeps the list row by row, so that two lists of the same stones are equal.
    let mut marked = Grid::new(board.size(), false);
    for &stone in before {
        marked.set(stone, true);
    }
    for stone in counter(stones)?.group(&board, point) {
        marked.set(stone, is_dead);
    }
    let dead: Vec<Point> = marked
        .iter()
        .filter(|&(_, is_dead)| is_dead)
        .map(|(stone, _)| stone)
        .collect();
    if dead == before {
        return Ok(Vec::new());
    }
    Ok(vec![StonesEvent::Counted(node, Some(dead))])
}

/// Play goes on from the shared position.
pub(crate) fn resume(stones: &Stones, asker: Color) -> Result<Vec<StonesEvent>, Refusal> {
    let node = stones.tree.shared();
    let board = stones.tree.board_at(node);
    let first = counter(stones)?.first_on_resuming(&stones.line_to(node, &board), asker);
    let mut events = vec![StonesEvent::Counted(node, None)];
    events.extend(amendments::amend(
        &stones.tree,
        node,
        Amendment::ToPlay(Some(first)),
    ));
    Ok(events)
}

/// The score at a node, if it is being counted.
pub(crate) fn count(stones: &Stones, node: NodeId) -> Option<Count> {
    let dead = stones.dead_at(node)?;
    let board = stones.tree.board_at(node);
    let line = stones.line_to(node, &board);
    let counter = counter(stones).ok()?;
    Some(match stones.estimates.get(&node) {
        Some(tenths) => counter.estimate(&line, dead, &ownership(tenths, &board, dead)),
        None => counter.count(&line, dead),
    })
}

/// Whether the count at a node is an estimate.
pub(crate) fn is_estimated(stones: &Stones, node: NodeId) -> bool {
    stones.estimates.contains_key(&node)
}

/// Which stones are dead is for people to say. One that they have turned against the guess is certain.
fn ownership(tenths: &[i8], board: &Grid<Cell>, dead: &[Point]) -> Grid<f32> {
    let mut is_dead = Grid::new(board.size(), false);
    for &stone in dead {
        is_dead.set(stone, true);
    }
    let mut ownership = Grid::new(board.size(), 0.0);
    for ((point, cell), &tenths) in board.iter().zip(tenths) {
        let guess = f32::from(tenths) / 10.0;
        let said = match (cell.color(), is_dead.get(point) == Some(true)) {
            (Some(Color::Black), false) | (Some(Color::White), true) => 1.0,
            (Some(Color::White), false) | (Some(Color::Black), true) => -1.0,
            (None, _) => guess,
        };
        let is_overruled = said * guess < -0.5;
        ownership.set(point, if is_overruled { said } else { guess });
    }
    ownership
}

/// Whether so much of a board is undecided that a plain count says little of who is ahead.
pub(crate) fn is_unfinished(stones: &Stones, board: &Grid<Cell>, dead: &[Point]) -> bool {
    counter(stones).is_ok_and(|counter| counter.is_unfinished(board, dead))
}

fn counter(stones: &Stones) -> Result<&dyn Counter, Refusal> {
    match stones.settings.referee().counter() {
        Some(counter) if !stones.is_other_game() => Ok(counter),
        _ => Err(Code::Conflict.because(message!("game-is-not-counted"))),
    }
}

pub(crate) fn is_counted(stones: &Stones) -> bool {
    stones.settings.referee().counter().is_some() && !stones.is_other_game()
}
