//! Trains the weights of the Othello engine from nothing, by self-play.
//!
//!     cargo run --release -p boardroom-games --example train_othello -- \
//!         crates/games/src/othello/engine/weights
//!
//! It is seeded and uses only arithmetic that IEEE 754 fixes, so every run writes the same bytes. A
//! number after the folder plays that percentage of the games, for a trial.

mod model;
mod output;
mod self_play;

/// The engine's own board, patterns and solver, which the library keeps private.
#[path = "../../src/othello/engine"]
#[allow(dead_code, reason = "the trainer needs only part of the search")]
mod engine {
    pub(crate) mod fast;
}

use std::collections::VecDeque;
use std::iter::repeat_n;
use std::process::ExitCode;

use fastrand::Rng;

use self::engine::fast;
use self::fast::bits::CORNERS;
use self::fast::cpu::{Cpu, with_best_cpu};
use self::fast::symmetry::Symmetry;
use self::fast::weights::Weights;
use self::model::{Model, Sample};
use self::output::Output;
use self::self_play::SelfPlay;

/// Each file with its holes and the games in a round. Holes leave fewer weights to learn.
const FILES: [(&str, u64, usize); 2] = [
    ("no-holes.bin", 0, 50_000),
    ("corner-holes.bin", CORNERS, 10_000),
];
/// The depths that games are played at, each with its number of rounds. Early rounds are cheap,
/// because their weights know little.
const SCHEDULE: [(u8, usize); 3] = [(1, 2), (2, 6), (4, 26)];
/// The older a round, the weaker the play that labelled it. So at most this many are learnt from.
const ROUNDS_KEPT: usize = 22;
/// After a round, so many samples are drawn for each new one.
const DRAWS_PER_NEW_SAMPLE: usize = 4;
/// At the end, so many are drawn for each that was kept.
const DRAWS_AT_THE_END: usize = 4;
/// The learning rate at the start of each lesson. It falls to nothing by the end.
const RATE: f32 = 2.5e-5;

fn main() -> ExitCode {
    let Some(output) = Output::from_arguments("train_othello") else {
        return ExitCode::from(2);
    };
    for (name, holes, games) in FILES {
        let weights = with_best_cpu!(fast, |cpu| train(cpu, name, holes, output.scaled(games)));
        if !output.write(name, &weights) {
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn train(cpu: impl Cpu, name: &str, holes: u64, games: usize) -> Vec<u8> {
    let mut rng = Rng::with_seed(holes);
    let mut model = Model::new(holes, &mut rng);
    let mut rounds = VecDeque::new();
    let mut depths = Vec::new();
    for (depth, count) in SCHEDULE {
        depths.extend(repeat_n(depth, count));
    }
    for (round, &depth) in (1..).zip(&depths) {
        let weights = Weights::new(&model.to_file());
        let mut self_play = SelfPlay::new(cpu, holes, &weights, depth);
        let samples: Vec<_> = (0..games).flat_map(|_| self_play.game(&mut rng)).collect();
        // The model has not seen these positions, so this is an honest error.
        let error = mean_error(cpu, &mut model, &samples);
        eprintln!(
            "{name}: round {round} of {}, {} positions, error {error:.2} discs",
            depths.len(),
            samples.len()
        );
        let draws = DRAWS_PER_NEW_SAMPLE * samples.len();
        rounds.push_back(samples);
        if rounds.len() > (round * 2 / 3 + 1).min(ROUNDS_KEPT) {
            rounds.pop_front();
        }
        lesson(cpu, &mut model, &rounds, draws, &mut rng);
    }
    let kept: usize = rounds.iter().map(Vec::len).sum();
    lesson(cpu, &mut model, &rounds, DRAWS_AT_THE_END * kept, &mut rng);
    model.to_file()
}

/// Has the model learn from so many samples, drawn at random.
fn lesson(
    cpu: impl Cpu,
    model: &mut Model,
    rounds: &VecDeque<Vec<Sample>>,
    draws: usize,
    rng: &mut Rng,
) {
    for draws_left in (1..=draws).rev() {
        let round = &rounds[random_below(rounds.len(), rng)];
        let mut sample = round[random_below(round.len(), rng)];
        // The network sees the four turns of the board alike, and must learn the mirror images.
        if rng.bool() {
            sample.discs = Symmetry::TRANSPOSITION.discs(sample.discs);
        }
        model.learn(cpu, sample, RATE * draws_left as f32 / draws as f32);
    }
}

/// The root of the mean squared error, in discs.
fn mean_error(cpu: impl Cpu, model: &mut Model, samples: &[Sample]) -> f64 {
    let mut squared_errors = 0.0;
    for &sample in samples {
        let error = model.learn(cpu, sample, 0.0);
        squared_errors += f64::from(error * error);
    }
    (squared_errors / samples.len() as f64).sqrt()
}

/// Unlike the generator's own ranges, it does not depend on the width of `usize`.
fn random_below(end: usize, rng: &mut Rng) -> usize {
    rng.u32(..end as u32) as usize
}
