//! Trains the weights of the Othello engine from nothing, by self-play.
//!
//!     cargo run --release -p boardroom-games --example train_othello -- \
//!         crates/games/src/othello/engine/weights
//!
//! It is seeded and uses only arithmetic that IEEE 754 fixes, so every run writes the same bytes. A
//! number after the folder plays that percentage of the games, for a trial.

mod model;
mod self_play;

/// The engine's own board, patterns and solver, which the library keeps private.
#[path = "../../src/othello/engine"]
#[allow(dead_code, reason = "the trainer needs only part of the search")]
mod engine {
    pub(crate) mod fast;
}

use std::collections::VecDeque;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use fastrand::Rng;

use self::engine::fast;
use self::fast::bits::CORNERS;
use self::fast::cpu::{Cpu, with_best_cpu};
use self::fast::weights::Weights;
use self::model::Model;
use self::self_play::SelfPlay;

/// Each file with its holes and the games in a round. Holes leave fewer weights to learn.
const FILES: [(&str, u64, usize); 2] = [
    ("no-holes.bin", 0, 24_000),
    ("corner-holes.bin", CORNERS, 10_000),
];
/// The depth of each round's games. Early rounds are cheap, because their weights know little.
const DEPTHS: [u8; 24] = [
    1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4,
];
/// The learning rate after a round, and those of the passes that end the training.
const RATE: f32 = 0.002;
const LAST_RATES: [f32; 3] = [0.002, 0.0007, 0.0002];

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let Some((folder, percent)) = parse(&arguments) else {
        eprintln!("usage: train_othello FOLDER [PERCENT]");
        return ExitCode::from(2);
    };
    if !folder.is_dir() {
        eprintln!("error: {} is not a folder", folder.display());
        return ExitCode::FAILURE;
    }
    for (name, holes, games) in FILES {
        let weights = with_best_cpu!(fast, |cpu| train(cpu, name, holes, games * percent / 100));
        // Renaming a finished file leaves no half-written weights if the run is killed.
        let draft = folder.join(format!("{name}.new"));
        let path = folder.join(name);
        if let Err(error) = fs::write(&draft, weights).and_then(|()| fs::rename(&draft, &path)) {
            eprintln!("error: cannot write {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// The folder, and the percentage of the games to play.
fn parse(arguments: &[String]) -> Option<(&Path, usize)> {
    let folder = Path::new(arguments.first()?);
    let percent = match arguments.get(1) {
        Some(text) => text.parse().ok()?,
        None => 100,
    };
    if (1..=10_000).contains(&percent) {
        Some((folder, percent))
    } else {
        None
    }
}

fn train(cpu: impl Cpu, name: &str, holes: u64, games: usize) -> Vec<u8> {
    let mut rng = Rng::with_seed(holes);
    let mut model = Model::new(holes);
    let mut rounds = VecDeque::new();
    for (round, depth) in (1..).zip(DEPTHS) {
        let weights = Weights::new(holes, &model.to_file());
        let mut self_play = SelfPlay::new(cpu, holes, &weights, depth);
        let mut samples: Vec<_> = (0..games).flat_map(|_| self_play.game(&mut rng)).collect();
        shuffle(&mut samples, &mut rng);
        // The model has not seen these positions, so this is an honest error.
        let error = model.learn(cpu, &samples, RATE);
        eprintln!(
            "{name}: round {round} of {}, {} positions, error {error:.2} discs",
            DEPTHS.len(),
            samples.len()
        );
        rounds.push_back(samples);
        // The older a round, the weaker the play that labelled it.
        if rounds.len() > round * 2 / 3 + 1 {
            rounds.pop_front();
        }
        model.learn(cpu, &rounds[random_below(rounds.len(), &mut rng)], RATE);
    }
    let mut samples: Vec<_> = rounds.into_iter().flatten().collect();
    for rate in LAST_RATES {
        shuffle(&mut samples, &mut rng);
        let error = model.learn(cpu, &samples, rate);
        eprintln!(
            "{name}: all {} positions, error {error:.2} discs",
            samples.len()
        );
    }
    model.to_file()
}

/// Unlike the generator's own ranges, it does not depend on the width of `usize`.
fn random_below(end: usize, rng: &mut Rng) -> usize {
    rng.u32(..end as u32) as usize
}

fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for index in 1..items.len() {
        items.swap(index, random_below(index + 1, rng));
    }
}
