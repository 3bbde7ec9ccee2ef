//! Times the explorer's database at the size of all of WTHOR.
//!
//!     BOARDROOM_CORPUS=DIR cargo run --release -p boardroom-games --example othello_database [FILE]
//!
//! Each generated game has the first 10 to 30 moves of a real one, so that as many share an opening
//! as in the real base, and goes on at random. They are also written to `FILE`, to try a server with.

#[path = "../src/othello/engine"]
#[allow(unused, reason = "only moves and flips are needed")]
mod engine {
    pub(crate) mod fast;
}

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use boardroom_games::record::{self, Database};
use fastrand::Rng;

use self::engine::fast::bits::{Discs, squares};
use self::engine::fast::cpu::{Cpu, Portable};

const GAMES: u32 = 140_000;
const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const MOVES_AT: usize = 8;

const LOAD_TARGET: Duration = Duration::from_secs(5);
const ANSWER_TARGET: Duration = Duration::from_millis(20);

fn main() -> ExitCode {
    let Some(corpus) = env::var_os("BOARDROOM_CORPUS") else {
        eprintln!("error: set BOARDROOM_CORPUS");
        return ExitCode::from(2);
    };
    let real = fs::read(Path::new(&corpus).join("othello/WTH_2021.wtb")).unwrap();
    let file = generate(&real);
    if let Some(path) = env::args_os().nth(1) {
        fs::write(path, &file).unwrap();
    }

    let start = Instant::now();
    let mut database = Database::default();
    assert_eq!(database.add_games(&file), Ok(0));
    let load = start.elapsed();
    println!("{} games load in {load:.2?}", database.game_count());

    let mut answers = Vec::new();
    for game in &record::read(&real).unwrap().records()[..20] {
        for node in game.main_line() {
            let Some(mover) = game.othello_turn(node) else {
                continue;
            };
            let position = game.position(node);
            let start = Instant::now();
            let found = database.explore(&position, mover, 50);
            answers.push((start.elapsed(), found.total));
        }
    }
    answers.sort_unstable();
    let (median, _) = answers[answers.len() / 2];
    let (slowest, games) = answers[answers.len() - 1];
    print!(
        "{} positions: the median answer takes {median:.2?}, ",
        answers.len()
    );
    println!("and the slowest {slowest:.2?}, with {games} games");
    if load < LOAD_TARGET && slowest < ANSWER_TARGET {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn generate(real: &[u8]) -> Vec<u8> {
    let mut rng = Rng::with_seed(1);
    let (real_games, _) = real[HEADER_BYTES..].as_chunks::<GAME_BYTES>();
    let mut file = real[..HEADER_BYTES].to_vec();
    file[4..8].copy_from_slice(&GAMES.to_le_bytes());
    for _ in 0..GAMES {
        let mut game = real_games[rng.usize(..real_games.len())];
        let real_moves = rng.usize(10..=30);
        play_on(&mut game[MOVES_AT..], real_moves, &mut rng);
        file.extend(game);
    }
    file
}

/// Replaces the moves after the first so many with random ones.
fn play_on(codes: &mut [u8], real_moves: usize, rng: &mut Rng) {
    let mut discs = Discs::START;
    for (number, code) in codes.iter_mut().enumerate() {
        if Portable.flipping_squares(discs) == 0 {
            discs = discs.passed();
        }
        let moves: Vec<u8> = squares(Portable.flipping_squares(discs)).collect();
        if number >= real_moves || *code == 0 {
            *code = rng.choice(moves).map_or(0, |it| it / 8 * 10 + it % 8 + 11);
        }
        if *code != 0 {
            let square = (*code / 10 - 1) * 8 + *code % 10 - 1;
            discs = discs.after(square, Portable.flips(discs, square));
        }
    }
}
