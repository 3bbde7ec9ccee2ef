//! Measures the Go engine.
//!
//!     cargo run --release -p boardroom-games --example go_matches -- gnugo SIDE GAMES [LEVEL]
//!     cargo run --release -p boardroom-games --example go_matches -- levels SIDE GAMES [LEVEL]
//!     cargo run --release -p boardroom-games --example go_matches -- capture SIDE GAMES [LEVEL]
//!     cargo run --release -p boardroom-games --example go_matches -- speed SIDE THREADS
//!
//! `gnugo` plays a level, by default the strongest, against GNU Go's level 10. The program is the
//! one that `GNUGO` names, or else `gnugo` on the `PATH` or in `/usr/games`. `levels` plays a level,
//! by default each in turn, against the one below, and `capture` does that in capture Go.

mod game;
mod gnu_go;
mod timer;

use std::env;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use boardroom_games::go::engine::{self, Level, Position};
use boardroom_games::{Cell, Color, Grid, Size};
use game::{CAPTURE_GO, GO};
use gnu_go::GnuGo;

const USAGE: &str =
    "usage: go_matches gnugo|levels|capture SIDE GAMES [LEVEL], or speed SIDE THREADS";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if run(&arguments).is_none() {
        eprintln!("{USAGE}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(arguments: &[String]) -> Option<()> {
    let side = arguments.get(1)?.parse().ok()?;
    let size = Size::new(side, side).ok()?;
    let count = arguments.get(2)?.parse().ok()?;
    let level = match arguments.get(3) {
        Some(text) => Some(text.parse().ok()?),
        None => None,
    };
    match arguments[0].as_str() {
        "gnugo" => against_gnu_go(size, count, level.unwrap_or(Level::STRONGEST)),
        "levels" => ladder(GO, size, count, level),
        "capture" => ladder(CAPTURE_GO, size, count, level),
        "speed" => speed(size, count as usize),
        _ => return None,
    }
    Some(())
}

/// The side that is measured has Black in every other game.
fn color_in(round: u64) -> Color {
    if round % 2 == 1 {
        Color::Black
    } else {
        Color::White
    }
}

/// GNU Go counts the games that are not resigned, so that our estimate cannot favour our engine.
fn against_gnu_go(size: Size, games: u64, level: Level) {
    let mut wins = 0;
    for round in 1..=games {
        let ours = color_in(round);
        let mut gnu_go = GnuGo::start(size, round);
        let played = game::play(GO, size, |position| {
            if position.to_move == ours {
                game::choose(position, level, round)
            } else {
                gnu_go.choose(position)
            }
        });
        let mut result = played.result();
        if played.resigned.is_none() {
            result = gnu_go.final_score(&played.moves);
        }
        wins += u32::from(result.starts_with(Cell::from(ours).symbol()));
        println!(
            "game {round} as {}: {result} after {} moves, by our count {}; {wins} won",
            ours.name(),
            played.moves.len(),
            played.result()
        );
    }
    println!("{size}, level {level} against GNU Go: {wins} of {games}");
}

fn ladder(rules: engine::Game, size: Size, games: u64, only: Option<Level>) {
    for (weaker, stronger) in Level::all().zip(Level::all().skip(1)) {
        if only.is_some_and(|level| level != stronger) {
            continue;
        }
        let mut wins = 0;
        let mut lengths = Vec::new();
        for round in 1..=games {
            let color = color_in(round);
            let played = game::play(rules, size, |position| {
                let is_stronger = position.to_move == color;
                game::choose(position, if is_stronger { stronger } else { weaker }, round)
            });
            wins += u32::from(played.result().starts_with(Cell::from(color).symbol()));
            lengths.push(played.moves.len());
        }
        let longest = lengths.iter().max().unwrap_or(&0);
        println!("{size}, {stronger} against {weaker}: {wins} of {games}, longest {longest} moves");
    }
}

/// The best of five searches of a second from the empty board, since others may share the processor.
fn speed(size: Size, threads: usize) {
    let position = Position {
        game: GO,
        start: &Grid::new(size, Cell::Empty),
        moves: &[],
        to_move: Color::Black,
    };
    let mut best: f64 = 0.0;
    for seed in 0..5 {
        let began = Instant::now();
        let stop = || began.elapsed() >= Duration::from_secs(1);
        let (_, playouts) =
            engine::choose_and_count(&position, Level::STRONGEST, threads, seed, &stop);
        best = best.max(f64::from(playouts) / began.elapsed().as_secs_f64());
    }
    println!("{size}, {threads} threads: {best:.0} playouts a second");
}
