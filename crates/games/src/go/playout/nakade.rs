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
    let mut region = Shape::new();
    region.add(inside);
    let mut next = 0;
    while let Some(&vertex) = region.get(next) {
        if region.is_full() || board.pattern(vertex).has_neighbor(owner.opponent().into()) {
            return None;
        }
        next += 1;
        for neighbor in board.neighbors(vertex) {
            if board.cell(neighbor) == Cell::Empty {
                region.add(neighbor);
            }
        }
    }
    // One or two points are one eye whoever plays there.
    if region.len() < 3 {
        return None;
    }
    middle(board, &region)
}

/// The middle of a shape that makes only one eye if the opponent plays there: a nakade.
///
/// In such a shape every point is next to the middle, but for the far corner of a square.
fn middle(board: &Board, shape: &[Vertex]) -> Option<Vertex> {
    if shape.len() > LARGEST_NAKADE {
        return None;
    }
    let degree = |vertex: Vertex| {
        let neighbors = board.neighbors(vertex);
        neighbors
            .iter()
            .filter(|other| shape.contains(other))
            .count()
    };
    let middle = shape.iter().copied().max_by_key(|&vertex| degree(vertex))?;
    // With as many connections as points there is a cycle, which in so small a shape is a square.
    // The degrees count each connection twice.
    let degrees: usize = shape.iter().map(|&vertex| degree(vertex)).sum();
    let has_square = degrees >= 2 * shape.len();
    let covered = 1 + degree(middle) + usize::from(has_square);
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
    for neighbor in board.neighbors(vertex) {
        if board.cell(neighbor) == color.into() {
            if board.chain_size(neighbor) as usize >= LARGEST_NAKADE {
                return false;
            }
            for stone in board.stones(neighbor) {
                shape.add(stone);
            }
        }
    }
    if middle(board, &shape).is_none() {
        return false;
    }

    let mut liberties = SmallSet::<3>::new();
    let mut captors = SmallSet::<8>::new();
    liberties.add(vertex);
    for &stone in shape.iter() {
        for neighbor in board.neighbors(stone) {
            if board.cell(neighbor) == Cell::Empty {
                liberties.add(neighbor);
            } else if board.cell(neighbor) == color.opponent().into() {
                captors.add(board.head(neighbor));
            }
        }
    }
    for &captor in captors.iter() {
        board.add_liberties(captor, NO_VERTEX, &mut liberties);
        if liberties.is_full() {
            return false;
        }
    }
    true
}
