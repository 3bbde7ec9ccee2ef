//! Eye spaces that make only one eye, and the sacrifices that keep them so.

use super::board::{Board, NO_VERTEX, Vertex};
use super::small_set::SmallSet;
use crate::{Cell, Color};

/// A chain of this many stones can still be a shape that leaves one eye when it is captured.
const LARGEST_NAKADE: usize = 6;

/// It has room for one point too many, so that a shape that is too large shows as such.
type Shape = SmallSet<{ LARGEST_NAKADE + 1 }>;

/// The point that decides whether the empty region around `inside` is one eye or two, if it is
/// small and only `owner` surrounds it.
pub(super) fn vital_point(board: &Board, inside: Vertex, owner: Color) -> Option<Vertex> {
    if !may_be_in_eye(board, inside, owner) || !board.pattern(inside).has_neighbor(Cell::Empty) {
        return None;
    }
    let mut region = Shape::new();
    region.add(inside);
    let mut next = 0;
    while let Some(&vertex) = region.get(next) {
        if region.is_full() || !may_be_in_eye(board, vertex, owner) {
            return None;
        }
        next += 1;
        for neighbor in board.neighbors_with(vertex, Cell::Empty) {
            region.add(neighbor);
        }
    }
    // One or two points are one eye whoever plays there.
    if region.len() < 3 {
        return None;
    }
    middle(board, &region)
}

/// A quick test that most empty points fail: no intruder is next to it, and it is not in the open.
fn may_be_in_eye(board: &Board, vertex: Vertex, owner: Color) -> bool {
    let pattern = board.pattern(vertex);
    let room = pattern.count_neighbors(Cell::Empty) + pattern.count_diagonals(Cell::Empty);
    !pattern.has_neighbor(owner.opponent().into()) & (room < 5)
}

/// The middle of a shape that makes only one eye if the opponent plays there: a nakade.
///
/// In such a shape every point is next to the middle, but for the far corner of a square.
fn middle(board: &Board, shape: &[Vertex]) -> Option<Vertex> {
    if shape.len() > LARGEST_NAKADE {
        return None;
    }
    let mut middle = NO_VERTEX;
    let mut highest_degree = 0;
    let mut degrees = 0;
    for &vertex in shape {
        let mut degree = 0;
        for &other in shape {
            degree += usize::from(board.are_neighbors(vertex, other));
        }
        degrees += degree;
        if degree >= highest_degree {
            highest_degree = degree;
            middle = vertex;
        }
    }
    // With as many connections as points there is a cycle, which in so small a shape is a square.
    // The degrees count each connection twice.
    let has_square = degrees >= 2 * shape.len();
    let covered = 1 + highest_degree + usize::from(has_square);
    if covered >= shape.len() {
        Some(middle)
    } else {
        None
    }
}

/// Whether a move that puts its own chain in atari can do any good.
///
/// A lone stone can be a throw-in. More stones are worth giving up only to leave the captor one
/// eye. If the captor has any liberty beside the two that it shares with them, the move can wait
/// until that is filled. If it cannot be filled, this is a seki, which the move would lose.
pub(in crate::go) fn is_useful_sacrifice(board: &Board, vertex: Vertex, color: Color) -> bool {
    if !board.pattern(vertex).has_neighbor(color.into()) {
        return true;
    }
    let mut shape = Shape::new();
    shape.add(vertex);
    for neighbor in board.neighbors_with(vertex, color.into()) {
        if board.chain_size(neighbor) as usize >= LARGEST_NAKADE {
            return false;
        }
        for stone in board.stones(neighbor) {
            shape.add(stone);
        }
    }

    let mut shared = SmallSet::<3>::new();
    shared.add(vertex);
    for &stone in shape.iter() {
        for liberty in board.neighbors_with(stone, Cell::Empty) {
            shared.add(liberty);
        }
    }
    for &stone in shape.iter() {
        for captor in board.neighbors_with(stone, color.opponent().into()) {
            let has_only_shared = match board.two_liberties(captor) {
                Some(liberties) => liberties.iter().all(|liberty| shared.contains(liberty)),
                None => board
                    .last_liberty(captor)
                    .is_some_and(|last| shared.contains(&last)),
            };
            if !has_only_shared {
                return false;
            }
        }
    }
    middle(board, &shape).is_some()
}

/// Whether a move puts in atari a nakade inside the mover's own eye space.
///
/// Capturing it would leave one eye, where leaving it alone may be a seki.
pub(super) fn is_hasty_atari(board: &Board, vertex: Vertex, color: Color) -> bool {
    for intruder in board.neighbors_with(vertex, color.opponent().into()) {
        if !(3..=LARGEST_NAKADE).contains(&(board.chain_size(intruder) as usize)) {
            continue;
        }
        let Some(liberties) = board.two_liberties(intruder) else {
            continue;
        };
        let mut shape = Shape::new();
        for stone in board.stones(intruder) {
            shape.add(stone);
        }
        let is_inside = |&liberty: &Vertex| {
            let mut intruders = board.neighbors_with(liberty, color.opponent().into());
            !board.pattern(liberty).has_neighbor(Cell::Empty)
                && intruders.all(|stone| shape.contains(&stone))
        };
        // A wall with cutting points may have to capture before it is itself cut off.
        let is_solid = |&stone: &Vertex| {
            let mut walls = board.neighbors_with(stone, color.into());
            walls.all(|wall| {
                liberties
                    .iter()
                    .all(|&liberty| board.touches(liberty, wall))
            })
        };
        if liberties.iter().all(is_inside)
            && shape.iter().all(is_solid)
            && middle(board, &shape).is_some()
        {
            return true;
        }
    }
    false
}
