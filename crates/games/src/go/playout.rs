//! Finishing a game with quick, half-random moves. The engine and the estimate both rest on it.

mod board;
mod nakade;
mod pattern;
mod policy;
mod small_set;

use fastrand::Rng;

use crate::Color;

pub(super) use board::{Board, NO_VERTEX, Vertex};
pub(super) use nakade::is_useful_sacrifice;
pub(super) use policy::{Policy, Purpose, add_captures_around};
pub(super) use small_set::SmallSet;

/// Plays until both sides pass, and adds the moves to `moves`, passes included.
pub(super) fn finish(
    board: &mut Board,
    mut color: Color,
    purpose: Purpose,
    rng: &mut Rng,
    moves: &mut Vec<Vertex>,
) {
    // An estimate holds some moves back until the opponent passes, so each side must see a pass.
    let passes_to_end = if purpose == Purpose::Estimate { 3 } else { 2 };
    let mut passes = 0;
    for _ in 0..move_limit(board) {
        let vertex = Policy::new(board, color, purpose, rng).choose();
        board.play(vertex, color);
        moves.push(vertex);
        passes = if vertex == NO_VERTEX { passes + 1 } else { 0 };
        if passes == passes_to_end {
            return;
        }
        color = color.opponent();
    }
}

/// A playout that is caught in a long cycle ends after this many moves.
pub(super) fn move_limit(board: &Board) -> usize {
    2 * board.vertex_count()
}
