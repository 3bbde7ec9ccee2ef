//! Which chains to call dead, once it is known how each is likely to fare.
//!
//! Two players who pass have a picture of the board, and it need not be the true one. So a weak chain
//! goes by where it stands: it is dead inside the other side's territory, and otherwise stays.

use super::sign;
use crate::go::components::{Components, neighbors_of_all, sole_value};
use crate::{Cell, Color, Grid, Point};

/// A chain that keeps at least so much of its points is safe, and can bound a territory.
const SAFE_FROM: f32 = 0.3;

/// Whether each of the `chains` is dead.
pub(super) fn dead_chains(
    board: &Grid<Cell>,
    chains: &Components,
    ownership: &Grid<f32>,
) -> Vec<bool> {
    let mut shares = Vec::new();
    for chain in chains.iter() {
        shares.push(kept(board, ownership, chain));
    }
    let is_safe: Vec<bool> = shares.iter().map(|&share| share >= SAFE_FROM).collect();
    let safe_color = |point: Point| match chains.at(point) {
        Some(chain) if is_safe[chain] => board.get(point)?.color(),
        _ => None,
    };
    let is_in_region = |point| {
        board.get(point) == Some(Cell::Empty)
            || chains.at(point).is_some_and(|chain| !is_safe[chain])
    };

    let mut is_dead = vec![false; chains.len()];
    for region in Components::matching(board.size(), is_in_region).iter() {
        let Some(owner) = owner_of(board, region, safe_color) else {
            continue;
        };
        // Early in a game, one side's stones may happen to be the only safe ones. That encloses nothing.
        let is_wide_open = 2 * region.len() > board.size().area();
        for &point in region {
            if board.get(point) == Some(owner.opponent().into())
                && let Some(chain) = chains.at(point)
            {
                is_dead[chain] = !is_wide_open || shares[chain] < -SAFE_FROM;
            }
        }
    }
    is_dead
}

/// The one colour whose safe stones bound a region of empty points and weak chains. A safe stone
/// that touches only the weak chains does not count, since it takes nothing from the territory.
fn owner_of(
    board: &Grid<Cell>,
    region: &[Point],
    safe_color: impl Fn(Point) -> Option<Color> + Copy,
) -> Option<Color> {
    let mut empty = region.to_vec();
    empty.retain(|&point| board.get(point) == Some(Cell::Empty));
    if neighbors_of_all(&empty).any(|point| safe_color(point).is_some()) {
        sole_value(neighbors_of_all(&empty).filter_map(safe_color))
    } else {
        sole_value(neighbors_of_all(region).filter_map(safe_color))
    }
}

/// How much of its points a chain keeps on average, from -1 to 1.
fn kept(board: &Grid<Cell>, ownership: &Grid<f32>, chain: &[Point]) -> f32 {
    let mut sum = 0.0;
    for &stone in chain {
        if let Some(color) = board.get(stone).and_then(Cell::color) {
            sum += sign(color) * ownership.get(stone).unwrap_or(0.0);
        }
    }
    sum / chain.len() as f32
}
