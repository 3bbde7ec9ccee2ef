//! Marking dead stones, at the end of a game or in study. The game's `Counter` does the sums.

use std::collections::BTreeSet;

use boardroom_games::{Cell, Color, Grid, Point};

use super::{Stones, export};
use crate::base::NodeId;
use crate::log::{Amendment, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::{Count, Counter};
use crate::tree::amendments;

/// A program's guess at an unfinished position.
#[derive(Clone)]
pub(super) struct Estimate {
    /// As the log has it.
    pub ownership: Vec<i8>,
    pub dead: Vec<Point>,
}

impl Estimate {
    /// Which stones are dead is for people to say. One that they have changed is certain.
    fn ownership_with(&self, board: &Grid<Cell>, dead: &[Point]) -> Grid<f32> {
        let mut ownership = Grid::new(board.size(), 0.0);
        for (point, &tenths) in board.size().points().zip(&self.ownership) {
            ownership.set(point, f32::from(tenths) / 10.0);
        }
        let guessed: BTreeSet<&Point> = self.dead.iter().collect();
        let said: BTreeSet<&Point> = dead.iter().collect();
        for &&stone in guessed.symmetric_difference(&said) {
            let is_black = board.get(stone) == Some(Cell::Black);
            let is_alive = !said.contains(&stone);
            ownership.set(stone, if is_black == is_alive { 1.0 } else { -1.0 });
        }
        ownership
    }
}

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
        Some(estimate) => counter.estimate(&line, dead, &estimate.ownership_with(&board, dead)),
        None => counter.count(&line, dead),
    })
}

/// Whether the count at a node is an estimate.
pub(crate) fn is_estimated(stones: &Stones, node: NodeId) -> bool {
    stones.estimates.contains_key(&node)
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
