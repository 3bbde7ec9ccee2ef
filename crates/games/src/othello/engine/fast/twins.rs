//! The test that each set of vector instructions must pass.

use super::bits::{CORNERS, Discs, count, squares};
use super::cpu::{Cpu, Portable, compiled_for};
use super::geometry::Geometry;
use super::limits::Limits;
use super::weights::Weights;
use super::workers::Workers;

pub(super) fn assert_agrees_with_portable(cpu: impl Cpu) {
    compiled_for!(cpu, assert_finds_the_same_discs(cpu));
    for holes in [0, CORNERS] {
        assert_eq!(
            searches_of_a_game(cpu, holes),
            searches_of_a_game(Portable, holes)
        );
    }
}

#[inline(always)]
fn assert_finds_the_same_discs(cpu: impl Cpu) {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..20_000 {
        // The more random sets are ORed together, the fuller the result.
        let mut random_set = |density| {
            let mut set = 0;
            for _ in 0..density {
                set |= random.u64(..);
            }
            set
        };
        let taken = random_set(1 + round % 4);
        let other = random_set(1 + round % 3);
        let empty = !taken & random_set(2 + round % 5);
        let discs = Discs {
            mover: taken & !other,
            other: taken & other,
        };
        assert_eq!(
            cpu.flipping_squares(discs),
            Portable.flipping_squares(discs),
            "{discs:x?}"
        );
        for square in squares(!taken) {
            assert_eq!(
                cpu.flips(discs, square),
                Portable.flips(discs, square),
                "{square} in {discs:x?}"
            );
        }
        let geometry = Geometry::new(!(taken | empty));
        let stable = Portable.stable(&geometry, discs.other, empty, 0);
        for known in [0, stable & random_set(1)] {
            assert_eq!(
                cpu.stable(&geometry, discs.other, empty, known),
                stable,
                "{discs:x?} with {empty:x} empty"
            );
        }
    }
}

/// The score, the move and the count of nodes so far, at each turn of the engine's game against
/// itself.
fn searches_of_a_game(cpu: impl Cpu, holes: u64) -> Vec<(i32, u8, u64)> {
    let mut workers = Workers::new(holes, 1, 1 << 16);
    let evaluation = workers.evaluation(cpu, Weights::trained_for(holes));
    let mut searches = Vec::new();
    let mut discs = Discs::START;
    while evaluation.moves(discs) | evaluation.moves(discs.passed()) != 0 {
        let limits = match count(evaluation.geometry.empty(discs)) {
            ..=16 => Limits::full(16),
            _ => Limits::selective(6),
        };
        let found = workers.search(evaluation, discs, limits, None, &|| false);
        let found = found.expect("nothing stops the search");
        searches.push((found.score, found.square, workers.nodes));
        discs = match found.best_move() {
            Some(square) => discs.after(square, cpu.flips(discs, square)),
            None => discs.passed(),
        };
    }
    searches
}
