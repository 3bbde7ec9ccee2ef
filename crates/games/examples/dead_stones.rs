//! Measures the dead-stone estimate against real games.
//!
//!     BOARDROOM_CORPUS=DIR cargo run --release -p boardroom-games --example dead_stones

#[path = "../tests/go/positions.rs"]
mod positions;

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use boardroom_games::{Cell, Grid, Point, Size, go};
use serde_json::Value;

/// The quickest of these runs counts, since other programs may share the processor.
const RUNS: usize = 3;

struct Position {
    name: String,
    board: Grid<Cell>,
    dead: Vec<Point>,
    /// Stones for which either answer is right.
    unsettled: Vec<Point>,
}

fn main() -> ExitCode {
    let Some(corpus) = env::var_os("BOARDROOM_CORPUS") else {
        eprintln!("error: set BOARDROOM_CORPUS to the folder with go/records and go/autoscore");
        return ExitCode::FAILURE;
    };
    let games = positions::scored_games(Path::new(&corpus))
        .into_iter()
        .map(|game| Position {
            name: game.columns[0].clone(),
            board: game.record.position(game.record.last_node()),
            dead: game.dead,
            unsettled: Vec::new(),
        });
    for miss in measure("go/records", &games.collect::<Vec<_>>()) {
        println!("  {miss}");
    }

    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(&corpus).join("go/autoscore")).unwrap() {
        let path = entry.unwrap().path();
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            files.push(path);
        }
    }
    files.sort();
    let positions: Vec<_> = files.iter().map(|path| autoscore_position(path)).collect();
    // These are held out. Their misses are not listed, so that nobody tunes on them.
    measure("go/autoscore", &positions);
    ExitCode::SUCCESS
}

/// Such a file has rows of stones (`b`, `W`) and rows of owners (`B`, `W`, or `*` for either).
fn autoscore_position(path: &Path) -> Position {
    let file: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let stones: Vec<String> = serde_json::from_value(file["board"].clone()).unwrap();
    let owners: Vec<String> = serde_json::from_value(file["correct_ownership"].clone()).unwrap();
    let size = Size::new(stones[0].len() as u32, stones.len() as u32).unwrap();
    let symbol = |rows: &[String], point: Point| {
        rows[usize::from(point.row())].as_bytes()[usize::from(point.column())]
    };

    let name = path.file_name().unwrap().display().to_string();
    let mut position = Position {
        name,
        board: Grid::new(size, Cell::Empty),
        dead: Vec::new(),
        unsettled: Vec::new(),
    };
    for point in size.points() {
        let (cell, opponent) = match symbol(&stones, point) {
            b'b' => (Cell::Black, b'W'),
            b'W' => (Cell::White, b'B'),
            _ => continue,
        };
        position.board.set(point, cell);
        let owner = symbol(&owners, point);
        if owner == opponent {
            position.dead.push(point);
        } else if owner == b'*' {
            position.unsettled.push(point);
        }
    }
    position
}

/// Prints the totals, and returns the wrong stones of each position that has any.
fn measure(title: &str, positions: &[Position]) -> Vec<String> {
    let mut misses = Vec::new();
    let mut exact = 0;
    let mut wrong_stones = 0;
    let mut times = Vec::new();
    for Position {
        name,
        board,
        dead,
        unsettled,
    } in positions
    {
        let (estimate, time) = timed(board);
        let is_wrong = |point: &Point| {
            estimate.contains(point) != dead.contains(point) && !unsettled.contains(point)
        };
        let wrong: Vec<_> = board
            .size()
            .points()
            .filter(is_wrong)
            .map(|at| go::point_name(board.size(), at))
            .collect();
        if wrong.is_empty() {
            exact += 1;
        } else {
            misses.push(format!("{name}: {}", wrong.join(" ")));
        }
        wrong_stones += wrong.len();
        times.push(time);
    }
    times.sort();
    let count = times.len();
    let median = times[count / 2];
    let slowest = times[count - 1];
    print!("{title}: {exact} of {count} exact, {wrong_stones} stones wrong, ");
    println!("median {median:.0?}, slowest {slowest:.0?}");
    misses
}

/// The estimate, which must be the same on every run, and the time of the quickest run.
fn timed(board: &Grid<Cell>) -> (Vec<Point>, Duration) {
    let mut estimates = Vec::new();
    let mut quickest = Duration::MAX;
    for _ in 0..RUNS {
        let start = Instant::now();
        let dead = go::estimate_dead(board);
        quickest = quickest.min(start.elapsed());
        estimates.push(dead);
    }
    assert!(estimates.iter().all(|dead| *dead == estimates[0]));
    (estimates.swap_remove(0), quickest)
}
