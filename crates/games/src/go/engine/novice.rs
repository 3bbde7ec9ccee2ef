//! The levels that do not look ahead. Like a beginner, they play near the last move, and overlook
//! things.

use fastrand::Rng;

use super::level::Habits;
use super::position::Root;
use super::search::{distance, line_number};
use crate::Cell;
use crate::go::playout::{NO_VERTEX, Vertex};

/// The most that is added at random to a move's appeal.
const NOISE: i32 = 30;

/// What the player notices on this turn.
struct Attention {
    ataris: bool,
    self_ataris: bool,
    shapes: bool,
}

/// One of the root's moves, none of which may be a pass.
pub(super) fn choose(root: &Root, habits: Habits, rng: &mut Rng) -> Vertex {
    let attention = Attention {
        ataris: rng.u32(..100) < habits.sees_atari,
        self_ataris: rng.u32(..100) < habits.sees_self_atari,
        shapes: rng.u32(..100) < habits.sees_shape,
    };
    let mut best = NO_VERTEX;
    let mut highest = i32::MIN;
    for &vertex in &root.moves {
        let appeal = habit(root, vertex) + tactics(root, vertex, &attention) + rng.i32(0..NOISE);
        if appeal > highest {
            highest = appeal;
            best = vertex;
        }
    }
    best
}

/// Near the last move, next to stones, off the edge, and not in a clump.
fn habit(root: &Root, vertex: Vertex) -> i32 {
    let board = &root.board;
    let point = board.point(vertex);
    let pattern = board.pattern(vertex);
    let mut appeal = 0;
    if board.last_move() != NO_VERTEX {
        let away = distance(board.point(board.last_move()), point).min(10) as i32;
        appeal -= 2 * away;
    }
    if pattern.has(root.color.into()) {
        appeal += 6;
    }
    let own_neighbors = i32::from(pattern.count_neighbors(root.color.into()));
    if !pattern.has(root.color.opponent().into()) {
        appeal -= 8 * own_neighbors;
    }
    if board.is_eye(vertex, root.color) {
        appeal -= 100;
    }
    let is_alone = !pattern.has(Cell::Black) && !pattern.has(Cell::White);
    match line_number(root.size(), point) {
        1 if is_alone => appeal - 30,
        1 => appeal - 12,
        2 if is_alone => appeal - 10,
        _ => appeal,
    }
}

fn tactics(root: &Root, vertex: Vertex, attention: &Attention) -> i32 {
    let board = &root.board;
    let is_safe = board.is_safe(vertex, root.color);
    let mut appeal = 0;
    if attention.ataris {
        for stone in board.neighbors(vertex) {
            let Some(color) = board.cell(stone).color() else {
                continue;
            };
            if board.in_atari(stone) && (color != root.color || is_safe) {
                appeal += 50 + 10 * board.chain_size(stone).min(10) as i32;
                appeal += if color == root.color { 0 } else { 30 };
            }
        }
    }
    if attention.self_ataris && !is_safe {
        appeal -= 60;
    }
    if attention.shapes && board.pattern(vertex).is_good_shape(root.color) {
        appeal += 18;
    }
    appeal
}
