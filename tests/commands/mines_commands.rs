//! Minesweeper on the command line: the console, boards in `record`, and `mines`.

mod boards;
mod console;
mod replays;
mod solver;

use crate::support::{Outcome, boardroom};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/games/tests/data/mines");

/// Runs in the folder of sample boards. Arguments are separated by spaces.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(arguments.split_whitespace(), input)
}

fn run_with<'a>(arguments: impl IntoIterator<Item = &'a str>, input: impl AsRef<[u8]>) -> Outcome {
    let mut command = boardroom();
    command
        .current_dir(format!("{DATA}/boards"))
        .args(arguments);
    Outcome::of(command, input)
}
