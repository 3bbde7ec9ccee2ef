//! Telling a game that is over from one that was only stopped.

use std::collections::VecDeque;

use crate::go::capture::neighbors;
use crate::go::components::{Components, neighbors_of_all};
use crate::go::territory;
use crate::{Cell, Color, Grid, Point};

/// Players leave neutral points unfilled, but those lie within this many steps of both colours.
const NEUTRAL_REACH: u32 = 2;

/// A finished game may have this many points that are further away, as in a seki.
const OPEN_POINTS_ALLOWED: usize = 3;

/// A region of up to this many points is territory, however few stones are around it.
const SMALL_REGION: usize = 16;

/// Whether a board still has wide open areas or unclosed borders once the `dead` stones are off it,
/// so that a plain count would mislead. Outside the stability promise.
#[doc(hidden)]
pub fn is_unfinished(board: &Grid<Cell>, dead: &[Point]) -> bool {
    count_open_points(&without(board, dead)) > OPEN_POINTS_ALLOWED
}

/// The board with these stones lifted.
pub(in crate::go) fn without(board: &Grid<Cell>, dead: &[Point]) -> Grid<Cell> {
    let mut living = board.clone();
    for &point in dead {
        if living.get(point).and_then(Cell::color).is_some() {
            living.set(point, Cell::Empty);
        }
    }
    living
}

/// How many empty points are neither territory nor neutral points between two walls.
pub(in crate::go) fn count_open_points(living: &Grid<Cell>) -> usize {
    let owners = territory::surrounded(living);
    let from_black = steps_from(living, Color::Black);
    let from_white = steps_from(living, Color::White);
    let is_far =
        |point: Point| from_black.get(point).max(from_white.get(point)) > Some(NEUTRAL_REACH);

    let is_empty = |point| living.get(point) == Some(Cell::Empty);
    let mut open = 0;
    for region in Components::matching(living.size(), is_empty).iter() {
        if owners.get(region[0]) == Some(None) {
            open += region.iter().filter(|&&point| is_far(point)).count();
        } else if !is_walled(living, region) {
            open += region.len();
        }
    }
    open
}

/// Whether the stones around a region of one colour are a wall, and not a few in an empty board.
/// A wall of `n` stones encloses at most about `n * n` points, even with the edges' help.
fn is_walled(living: &Grid<Cell>, region: &[Point]) -> bool {
    let is_stone = |point| living.get(point).and_then(Cell::color).is_some();
    // Stones that stand alone, like those of a handicap, are no wall.
    let is_joined = |point| neighbors(point).into_iter().any(is_stone);
    let mut wall: Vec<Point> = neighbors_of_all(region)
        .filter(|&point| is_stone(point) && is_joined(point))
        .collect();
    wall.sort();
    wall.dedup();
    region.len() <= SMALL_REGION.max(wall.len().pow(2))
}

/// How many steps over empty points lead to each from a stone of this colour.
fn steps_from(living: &Grid<Cell>, color: Color) -> Grid<u32> {
    let mut steps = Grid::new(living.size(), u32::MAX);
    let mut pending = VecDeque::new();
    for (point, cell) in living.iter() {
        if cell == color.into() {
            pending.push_back((point, 0));
        }
    }
    while let Some((point, distance)) = pending.pop_front() {
        for neighbor in neighbors(point) {
            if living.get(neighbor) == Some(Cell::Empty) && steps.get(neighbor) == Some(u32::MAX) {
                steps.set(neighbor, distance + 1);
                pending.push_back((neighbor, distance + 1));
            }
        }
    }
    steps
}
