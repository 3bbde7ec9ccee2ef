//! The built-in opponent for Go and capture Go. Outside the stability promise.
//!
//! `docs/go-engine.md` describes the method.

mod ending;
mod handicap;
mod level;
mod novice;
mod objectives;
mod position;
mod reward;
mod search;
mod think;

use fastrand::Rng;

use super::playout::{NO_VERTEX, Vertex};
use crate::Point;
use level::Style;
use objectives::{Captures, Points};
use position::Root;
use think::Limits;

pub use handicap::place_handicap;
pub use level::{Level, UnknownLevel};
pub use position::{Game, Position};

/// What the engine does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// A legal move.
    Play(Point),
    /// Never in capture Go.
    Pass,
    /// In capture Go, only when no move is legal.
    Resign,
}

/// Decides a turn.
///
/// The strongest level thinks on `threads` threads until `stop` returns true, its move is clear, or
/// it has done its most work. The others do a fixed amount of work on one thread, so the same seed
/// gives the same move, unless `stop` cuts them short.
pub fn choose(
    position: &Position,
    level: Level,
    threads: usize,
    seed: u64,
    stop: &(dyn Fn() -> bool + Sync),
) -> Decision {
    choose_and_count(position, level, threads, seed, stop).0
}

/// As [`choose`], and also how many playouts the search made, for benchmarks.
pub fn choose_and_count(
    position: &Position,
    level: Level,
    threads: usize,
    seed: u64,
    stop: &(dyn Fn() -> bool + Sync),
) -> (Decision, u32) {
    // The number of moves is mixed in, so that one seed can serve a whole game.
    let mixed = Rng::with_seed(seed).u64(..) ^ position.moves.len() as u64;
    let mut rng = Rng::with_seed(mixed).fork();
    let mut root = Root::new(position);
    match position.game {
        Game::Go { .. } => ending::narrow_moves(&mut root, level),
        Game::Capture { .. } if root.moves.is_empty() => return (Decision::Resign, 0),
        Game::Capture { .. } => {}
    }
    if let [only] = root.moves[..] {
        return (decision(&root, only), 0);
    }
    let playouts = match level.style() {
        Style::Novice(habits) => {
            return (decision(&root, novice::choose(&root, habits, &mut rng)), 0);
        }
        Style::Search { playouts } => playouts,
    };
    let limits = Limits {
        playouts,
        threads: if level == Level::STRONGEST {
            threads
        } else {
            1
        },
        stop,
    };
    match position.game {
        Game::Go { komi, handicap, .. } => {
            let found = think::run(&root, Points::new(&root, komi, handicap), limits, &mut rng);
            if ending::should_resign(&root, &found, handicap) {
                return (Decision::Resign, found.playouts);
            }
            (decision(&root, found.best), found.playouts)
        }
        Game::Capture {
            black_needs,
            white_needs,
        } => {
            let objective = Captures::new(&root, black_needs, white_needs);
            let found = think::run(&root, objective, limits, &mut rng);
            (decision(&root, found.best), found.playouts)
        }
    }
}

fn decision(root: &Root, vertex: Vertex) -> Decision {
    if vertex == NO_VERTEX {
        Decision::Pass
    } else {
        Decision::Play(root.board.point(vertex))
    }
}
