//! Guessing who owns each point and which stones are dead, by finishing the game many times.

mod bent_four;
mod enclosure;
mod unfinished;

use fastrand::Rng;

use super::Rules;
use super::components::Components;
use super::playout::{self, Board, Purpose};
use crate::{Cell, Color, Grid, Point};

pub use unfinished::is_unfinished;
pub(super) use unfinished::{count_open_points, without};

/// How much work an estimate may take. It is counted in moves and not in time, so that every
/// machine gives the same answer.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub(super) moves: usize,
    pub(super) playouts: usize,
}

const FULL_BUDGET: Budget = Budget {
    moves: 250_000,
    playouts: 1500,
};

/// The stones that are probably dead, row by row. The same board always gives the same answer.
///
/// It is a proposal for players to correct. The work is bounded, so a very large board gets a
/// rougher answer. Bent four in the corner is dead, as under Japanese rules.
pub fn estimate_dead(board: &Grid<Cell>) -> Vec<Point> {
    estimate_dead_under(board, Rules::Japanese)
}

/// As [`estimate_dead`], under these rules. Outside the stability promise.
///
/// Only Japanese rules declare bent four in the corner dead. Under the others it is played out.
#[doc(hidden)]
pub fn estimate_dead_under(board: &Grid<Cell>, rules: Rules) -> Vec<Point> {
    dead_by_ownership(board, rules, &estimate_ownership(board, rules))
}

/// Who is likely to own each point, from 1 for Black to -1 for White. The same board always gives
/// the same answer. Outside the stability promise.
#[doc(hidden)]
pub fn estimate_ownership(board: &Grid<Cell>, rules: Rules) -> Grid<f32> {
    ownership_within(board, rules, FULL_BUDGET)
}

/// The weak chains that stand in the other side's territory, row by row. `ownership` runs from 1 for
/// Black to -1 for White, and points that it lacks count as 0. Outside the stability promise.
#[doc(hidden)]
pub fn dead_by_ownership(board: &Grid<Cell>, rules: Rules, ownership: &Grid<f32>) -> Vec<Point> {
    let chains = Components::chains(board);
    let mut is_dead = enclosure::dead_chains(board, &chains, ownership);
    if rules == Rules::Japanese {
        for corner in bent_four::find(board) {
            corner.overrule_seki(&chains, &mut is_dead);
        }
    }
    board
        .size()
        .points()
        .filter(|&point| chains.at(point).is_some_and(|chain| is_dead[chain]))
        .collect()
}

/// The ownership of a point that is certainly this side's.
pub(super) const fn sign(color: Color) -> f32 {
    match color {
        Color::Black => 1.0,
        Color::White => -1.0,
    }
}

pub(super) fn ownership_within(board: &Grid<Cell>, rules: Rules, budget: Budget) -> Grid<f32> {
    let mut board = board.clone();
    if rules == Rules::Japanese {
        for corner in bent_four::find(&board) {
            corner.reduce_to_one_eye(&mut board);
        }
    }
    let start = Board::new(&board);
    let mut end = start.clone();
    let mut sums = vec![0.0; start.vertex_count()];
    let mut rng = Rng::with_seed(1);
    let mut playouts = 0;
    let mut moves = Vec::new();
    while playouts < budget.playouts && moves.len() < budget.moves {
        // The sides take turns to start, so that neither gains by it.
        for first in [Color::Black, Color::White] {
            end.copy_from(&start);
            playout::finish(&mut end, first, Purpose::Estimate, &mut rng, &mut moves);
            playouts += 1;
            for (vertex, sum) in sums.iter_mut().enumerate() {
                *sum += end.owner(vertex).map_or(0.0, sign);
            }
        }
    }
    let mut ownership = Grid::new(board.size(), 0.0);
    for point in board.size().points() {
        ownership.set(point, sums[start.vertex(point)] / playouts as f32);
    }
    ownership
}
