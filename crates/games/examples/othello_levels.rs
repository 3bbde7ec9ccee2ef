//! Plays each level of the Othello engine against the one below, and measures its estimates against
//! real games.
//!
//!     BOARDROOM_CORPUS=DIR cargo run --release -p boardroom-games --example othello_levels

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use boardroom_games::othello::{Board, Engine, Level, Rules, Start, corners};
use boardroom_games::record::{self, Record};
use boardroom_games::{Color, Point};

const GAMES: u64 = 40;
const MOVE_TIME: Duration = Duration::from_millis(100);

/// A WTHOR game states the score with perfect play from so many empty squares.
const THEORETICAL_EMPTIES: usize = 24;

fn main() -> ExitCode {
    let levels: Vec<Level> = Level::all().collect();
    let mut each_beats_the_last = true;
    let others = [Point::new(3, 0), Point::new(1, 5), Point::new(6, 2)];
    for (name, holes) in [
        ("No holes", &[][..]),
        ("Corner holes", &corners(8)),
        ("Holes at d1, b6, g3", &others),
    ] {
        let start = Board::new(8, holes, Start::STANDARD, Rules::default()).unwrap();
        print!("{name}:");
        for pair in levels.windows(2) {
            let weaker = pair[0];
            let stronger = pair[1];
            let points: f64 = (0..GAMES)
                .map(|game| play(&start, [stronger, weaker], game))
                .sum();
            print!(
                " {stronger} scores {:.0}% against {weaker};",
                100.0 * points / GAMES as f64
            );
            each_beats_the_last &= 2.0 * points > GAMES as f64;
        }
        println!();
    }
    if let Some(corpus) = env::var_os("BOARDROOM_CORPUS") {
        measure_error(&fs::read(Path::new(&corpus).join("othello/WTH_2021.wtb")).unwrap());
    }
    if each_beats_the_last {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// The first level's points. It has Black in every other game.
fn play(start: &Board, levels: [Level; 2], game: u64) -> f64 {
    let first_levels_color = if game.is_multiple_of(2) {
        Color::Black
    } else {
        Color::White
    };
    let mut engines = [Engine::default(), Engine::default()];
    let mut random = fastrand::Rng::with_seed(game).fork();
    let mut board = start.clone();
    let mut due = Color::Black;
    while let Some(color) = board.next_to_move(due) {
        let player = if color == first_levels_color { 0 } else { 1 };
        let deadline = Instant::now() + MOVE_TIME;
        let is_out_of_time = || Instant::now() >= deadline;
        let choice = engines[player].choose(
            &board,
            color,
            levels[player],
            random.u64(..),
            &is_out_of_time,
        );
        board
            .make_move(choice.unwrap().point().unwrap(), color)
            .unwrap();
        due = color.opponent();
    }
    match board.ending().unwrap().winner() {
        Some(winner) if winner == first_levels_color => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}

/// Compares the engine's estimates with the perfect scores in a WTHOR file.
fn measure_error(file: &[u8]) {
    let games = record::read(file).unwrap().into_records();
    for depth in [1, 4, 8] {
        let mut errors = Vec::new();
        // After a header of 16 bytes, a game has 68. Its eighth is Black's discs with perfect play.
        for (game, bytes) in games.iter().zip(file[16..].chunks(68)) {
            let exact = 2.0 * f64::from(bytes[7]) - 64.0;
            if let Some(estimate) = estimate_for_black(game, depth) {
                errors.push((estimate - exact).abs());
            }
        }
        let positions = errors.len();
        let mean = errors.iter().sum::<f64>() / positions as f64;
        print!("Depth {depth}: mean error {mean:.2} discs ");
        println!("in {positions} positions with {THEORETICAL_EMPTIES} empties");
    }
}

/// Black's lead as estimated where the game states its perfect score, if it lasted that long.
fn estimate_for_black(game: &Record, depth: u8) -> Option<f64> {
    let node = game.node_after(60 - THEORETICAL_EMPTIES)?;
    let color = game.othello_turn(node)?;
    let estimate = Engine::default()
        .search(&game.othello_board(node)?, color, depth, &|| false)?
        .discs();
    Some(if color == Color::Black {
        estimate
    } else {
        -estimate
    })
}
