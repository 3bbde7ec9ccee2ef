//! The server under load, beside a relay that stores nothing. It needs Linux, and fails if a
//! target is missed.
//!
//!     cargo build --profile dist --bins --example load
//!     target/dist/examples/load target/dist/boardroom [PART]...
//!
//! The parts are `throughput`, `latency`, `memory`, `history`, `neighbours`, `growth` and `nodes`.
//! `BENCH_ONLY` picks the loads of `neighbours` whose names contain it. Two variables add servers
//! to the same run:
//!
//! - `BENCH_BASELINE`: another `boardroom` binary, such as the last release, run on SQLite.
//! - `BENCH_DATABASE`: the URL of a scratch PostgreSQL, for one node and for two.

mod clients;
mod growth;
mod loads;
mod measure;
mod neighbours;
mod nodes;
mod players;
mod records;
mod relay;
mod servers;
mod usage;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use servers::{Kind, Subject};

const PARTS: [&str; 7] = [
    "throughput",
    "latency",
    "memory",
    "history",
    "neighbours",
    "growth",
    "nodes",
];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (first, named_parts) = arguments
        .split_first()
        .context("name the boardroom binary")?;
    rlimit::increase_nofile_limit(20_000)?;
    // This program is also the relay, and starts itself as it would start Boardroom.
    if first == "serve" {
        return relay::run();
    }
    if first == neighbours::AS_LOAD {
        return neighbours::be_load(named_parts);
    }
    let mut parts: Vec<&str> = named_parts.iter().map(String::as_str).collect();
    if parts.is_empty() {
        parts = PARTS.to_vec();
    }
    run(&subjects(first.into())?, &parts)
}

/// The servers to measure. The first two are in the places `measure::RELAY` and `measure::SQLITE`.
fn subjects(binary: PathBuf) -> Result<Vec<Subject>> {
    let mut subjects = vec![
        Subject {
            name: "relay",
            binary: env::current_exe()?,
            kind: Kind::Relay,
        },
        Subject {
            name: "SQLite",
            binary: binary.clone(),
            kind: Kind::Sqlite,
        },
    ];
    if let Some(baseline) = env::var_os("BENCH_BASELINE") {
        subjects.push(Subject {
            name: servers::BASELINE,
            binary: baseline.into(),
            kind: Kind::Sqlite,
        });
    }
    if let Ok(url) = env::var("BENCH_DATABASE") {
        for (name, nodes) in [("PostgreSQL, one node", 1), ("PostgreSQL, two nodes", 2)] {
            let kind = Kind::Postgres {
                url: url.clone(),
                nodes,
            };
            subjects.push(Subject {
                name,
                binary: binary.clone(),
                kind,
            });
        }
    }
    Ok(subjects)
}

/// The players all run on one thread, to leave the servers as much of the processor as they can.
#[tokio::main(flavor = "current_thread")]
async fn run(subjects: &[Subject], parts: &[&str]) -> Result<()> {
    let mut missed = Vec::new();
    for &part in parts {
        let is_met = match part {
            "throughput" => measure::throughput(subjects).await?,
            "latency" => measure::latency(subjects).await?,
            "memory" => measure::memory(subjects).await?,
            "history" => measure::history(subjects).await?,
            "neighbours" => neighbours::measure(subjects).await?,
            "growth" => growth::measure(subjects)?,
            "nodes" => nodes::measure(subjects).await?,
            _ => bail!("the parts are {}", PARTS.join(", ")),
        };
        if !is_met {
            missed.push(part);
        }
    }
    ensure!(
        missed.is_empty(),
        "a target was missed: {}",
        missed.join(", ")
    );
    Ok(())
}
