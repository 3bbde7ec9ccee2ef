//! Running a search on several threads, until it is time to move.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::thread;

use fastrand::Rng;

use super::position::Root;
use super::search::{Objective, Tree, Worker};
use crate::go::playout::Vertex;

/// Beyond this, threads only get in each other's way.
const MAX_THREADS: usize = 64;

/// A level's playouts are cut down on boards larger than this, so that its time stays the same.
const FULL_WORK_AREA: usize = 19 * 19;

/// A move is clear once it has this many playouts, and all others together have under a twentieth.
const CLEAR_VISITS: u32 = 20_000;

#[derive(Clone, Copy)]
pub(super) struct Limits<'a> {
    pub(super) playouts: u32,
    pub(super) threads: usize,
    pub(super) stop: &'a (dyn Fn() -> bool + Sync),
}

/// What a search came to.
pub(super) struct Found<O> {
    pub(super) best: Vertex,
    pub(super) playouts: u32,
    /// As the calling thread left it.
    pub(super) objective: O,
}

/// Searches the root's moves, of which there must be at least one.
pub(super) fn run<O: Objective + Clone + Send>(
    root: &Root,
    objective: O,
    limits: Limits,
    rng: &mut Rng,
) -> Found<O> {
    let area = root.size().area().max(FULL_WORK_AREA);
    let max_playouts = u64::from(limits.playouts) * FULL_WORK_AREA as u64 / area as u64;
    let tree = Tree::new(&root.board, root.color, root.moves.clone(), &objective, rng);
    let playouts = AtomicU32::new(0);
    let is_over = AtomicBool::new(!tree.has_choice());

    let work = |objective: O, rng: Rng| {
        let mut worker = Worker::new(&tree, objective, rng);
        while !is_over.load(Relaxed) && !(limits.stop)() {
            worker.play_game();
            let played = playouts.fetch_add(1, Relaxed) + 1;
            let is_clear = played.is_multiple_of(256) && is_move_clear(&tree, played);
            if is_clear || u64::from(played) >= max_playouts {
                is_over.store(true, Relaxed);
            }
        }
        worker.objective
    };
    let objective = thread::scope(|scope| {
        for _ in 1..limits.threads.min(MAX_THREADS) {
            let (objective, rng) = (objective.clone(), rng.fork());
            // If the system has no thread to spare, those that it gave do the work.
            let spawned = thread::Builder::new().spawn_scoped(scope, || work(objective, rng));
            if spawned.is_err() {
                break;
            }
        }
        work(objective, rng.fork())
    });
    Found {
        best: tree.best().0,
        playouts: playouts.load(Relaxed),
        objective,
    }
}

fn is_move_clear(tree: &Tree, playouts: u32) -> bool {
    let (_, visits) = tree.best();
    visits >= CLEAR_VISITS && playouts.saturating_sub(visits) < visits / 20
}
