//! Builds the opening books of the Othello engine, with the engine itself.
//!
//!     cargo run --release -p boardroom-games --example build_othello_book -- \
//!         crates/games/src/othello/engine/books
//!
//! It is seeded and no search has a time limit, so every run with the same engine writes the same
//! bytes. A number after the folder makes books of that percentage of the size, for a trial.

mod builder;
#[path = "../train_othello/output.rs"]
mod output;

/// The engine's own board and search, which the library keeps private.
#[path = "../../src/othello/engine"]
#[allow(dead_code, reason = "the books need only part of the engine")]
mod engine {
    pub(crate) mod fast;
}

use std::process::ExitCode;
use std::thread;

use self::builder::Builder;
use self::engine::fast;
use self::fast::bits::CORNERS;
use self::fast::cpu::with_best_cpu;
use self::output::Output;

/// Each file with its holes and its number of positions. Together they stay under 1 MB.
const FILES: [(&str, u64, usize); 2] = [
    ("no-holes.bin", 0, 36_000),
    ("corner-holes.bin", CORNERS, 18_000),
];

fn main() -> ExitCode {
    let Some(output) = Output::from_arguments("build_othello_book") else {
        return ExitCode::from(2);
    };
    let build = |(name, holes, positions)| {
        let positions = output.scaled(positions);
        let book = with_best_cpu!(fast, |cpu| Builder::new(cpu, holes).build(name, positions));
        output.write(name, &book)
    };
    // The books do not depend on each other, so each has a thread.
    let is_written = thread::scope(|scope| {
        let threads = FILES.map(|file| scope.spawn(move || build(file)));
        threads.map(|thread| thread.join().expect("building does not panic"))
    });
    if is_written.contains(&false) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}
