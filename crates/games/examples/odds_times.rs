//! Times the odds of each sample position, for `scripts/bench-mines.py`. It prints a name and
//! milliseconds a line.

use std::hint::black_box;
use std::time::Instant;

use boardroom_games::mines::Position;
use serde_json::Value;

const RUNS: usize = 9;

fn main() {
    for line in include_str!("../tests/data/mines/probabilities.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(sample["rows"].clone()).unwrap();
        let mines = sample["mines"].as_u64().unwrap() as u32;
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let start = Instant::now();
            let _ = black_box(Position::from_rows(&rows, mines).unwrap().odds());
            times.push(start.elapsed());
        }
        times.sort();
        let median = times[RUNS / 2];
        println!(
            "{} {}",
            sample["name"].as_str().unwrap(),
            1000.0 * median.as_secs_f64()
        );
    }
}
