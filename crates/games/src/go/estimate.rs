//! Guessing which stones are dead, by finishing the game many times.

mod board;
mod playout;
mod small_set;

use fastrand::Rng;

use super::components::{Components, sole_value};
use crate::{Cell, Color, Grid, Point};
use board::{Board, Vertex};

/// The work is counted in moves and not in time, so that every machine gives the same answer.
const MOVE_BUDGET: usize = 80_000;
const MAX_PLAYOUTS: usize = 1000;

/// The stones that are probably dead, row by row. The same board always gives the same answer.
///
/// It is a proposal for players to correct. The work is bounded, so a very large board gets a
/// rougher answer.
pub fn estimate_dead(board: &Grid<Cell>) -> Vec<Point> {
    let start = Board::new(board);
    let stones: Vec<(Point, Cell)> = board
        .iter()
        .filter(|(_, cell)| cell.color().is_some())
        .collect();
    // A playout that is caught in a long cycle ends here.
    let max_moves = 3 * board.size().area();
    // For each stone, the playouts that ended with the other side owning its point.
    let mut losses = Grid::new(board.size(), 0);
    let mut rng = Rng::with_seed(1);
    let mut playouts = 0;
    let mut moves = 0;
    while playouts < MAX_PLAYOUTS && moves < MOVE_BUDGET {
        // The sides take turns to start, so that neither gains by it.
        for first in [Color::Black, Color::White] {
            let mut end = start.clone();
            moves += playout::finish(&mut end, first, max_moves, &mut rng);
            playouts += 1;
            for &(stone, cell) in &stones {
                let is_lost =
                    owner(&end, end.vertex(stone)).is_some_and(|owner| cell != owner.into());
                if is_lost {
                    losses.set(stone, losses.get(stone).unwrap_or(0) + 1);
                }
            }
        }
    }

    // A chain is dead as a whole, if its stones were lost more often than not.
    let chains = Components::chains(board);
    let mut is_dead = Vec::new();
    for chain in chains.iter() {
        let chain_losses: usize = chain.iter().filter_map(|&stone| losses.get(stone)).sum();
        is_dead.push(2 * chain_losses > playouts * chain.len());
    }
    board
        .size()
        .points()
        .filter(|&point| chains.at(point).is_some_and(|chain| is_dead[chain]))
        .collect()
}

/// Whose a point is after a playout: the stone's, or else the one colour's that is next to it.
fn owner(board: &Board, vertex: Vertex) -> Option<Color> {
    if let Some(color) = board.cell(vertex).color() {
        return Some(color);
    }
    let neighbors = board.neighbors(vertex).into_iter();
    sole_value(neighbors.filter_map(|neighbor| board.cell(neighbor).color()))
}
