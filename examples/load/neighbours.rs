//! A quiet room's moves, timed while other rooms do their worst.

use std::env;
use std::fs::File;
use std::io::{Seek, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use tokio::time::{MissedTickBehavior, interval};

use crate::clients::Api;
use crate::loads::{LOADS, Load};
use crate::players::Pair;
use crate::servers::{BASELINE, Kind, Servers, Subject};
use crate::usage;

/// The first argument with which this program is started again, to be a load.
pub(crate) const AS_LOAD: &str = "as-load";

const MOVE_INTERVAL: Duration = Duration::from_millis(10);

const LONGEST_LOAD: Duration = Duration::from_secs(60);

struct Outcome {
    p99: Duration,
    slowest: Duration,
    stalls: Stalls,
    megabytes: f64,
    words: String,
}

/// The longest delays that are the computer's own, which no server can make up for.
#[derive(Default)]
struct Stalls {
    /// A bare write and sync beside the database.
    sync: Duration,
    /// The host of a virtual computer keeping one core from running.
    steal: Duration,
}

/// The targets: under each load, 99 moves in 100 reach the other player within 50 ms, and the server
/// stays under 500 MB.
pub(crate) async fn measure(subjects: &[Subject]) -> Result<bool> {
    println!("A quiet room with 100 moves a second, beside each load");
    let only = env::var("BENCH_ONLY").unwrap_or_default();
    let mut is_met = true;
    for (number, load) in LOADS.iter().enumerate() {
        if !load.name.contains(&only) {
            continue;
        }
        println!("  {}", load.name);
        for subject in subjects {
            if matches!(
                subject.kind,
                Kind::Relay | Kind::Postgres { nodes: 2.., .. }
            ) {
                continue;
            }
            let is_within = match beside(subject, number, load).await {
                Ok(Outcome {
                    p99,
                    slowest,
                    stalls: Stalls { sync, steal },
                    megabytes,
                    words,
                }) => {
                    println!(
                        "    {}: p99 {p99:.1?}, slowest {slowest:.1?} (bare sync {sync:.1?}, \
                         steal {steal:.0?}); {megabytes:.0} MB; {words}",
                        subject.name
                    );
                    p99 < Duration::from_millis(50) && megabytes < 500.0
                }
                Err(error) => {
                    println!("    {}: failed: {error:#}", subject.name);
                    false
                }
            };
            is_met &= is_within || subject.name == BASELINE;
        }
    }
    Ok(is_met)
}

async fn beside(subject: &Subject, number: usize, load: &Load) -> Result<Outcome> {
    let mut servers = Servers::start(subject)?;
    let rooms = (load.prepare)(Api(servers.port(0)))?;
    servers.restart()?;
    let mut pair = Pair::join(servers.ports(), servers.new_room()?).await?;
    // The load's hundreds of threads stand for other computers, so they give way to the server.
    let mut clients = Command::new("nice")
        .args(["-n", "19"])
        .arg(env::current_exe()?)
        .args([AS_LOAD, &number.to_string(), &servers.port(0).to_string()])
        .args(rooms)
        .stdout(Stdio::piped())
        .spawn()?;

    let (end_load, load_ends) = mpsc::channel();
    let beside_the_data = tempfile::tempfile_in(servers.folder())?;
    let stalls = thread::spawn(move || watch_stalls_until(beside_the_data, &load_ends));
    let mut ticks = interval(MOVE_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut delays = Vec::new();
    let began = Instant::now();
    while clients.try_wait()?.is_none() {
        ticks.tick().await;
        if began.elapsed() > LONGEST_LOAD {
            clients.kill()?;
        }
        let mut delay = pair.play().await.inspect_err(|_| {
            let _ = clients.kill();
        })?;
        delays.push(delay);
        // A stall also counts against the moves that fell due during it.
        while delay > MOVE_INTERVAL {
            delay -= MOVE_INTERVAL;
            delays.push(delay);
        }
    }
    end_load.send(())?;
    let output = clients.wait_with_output()?;
    if !output.status.success() {
        bail!("the load's clients failed");
    }
    delays.sort();
    Ok(Outcome {
        slowest: *delays.last().context("no move was made")?,
        stalls: stalls.join().expect("it does not panic")?,
        p99: delays[delays.len() * 99 / 100],
        megabytes: servers.peak_megabytes()?,
        words: String::from_utf8(output.stdout)?,
    })
}

fn watch_stalls_until(mut file: File, end: &mpsc::Receiver<()>) -> Result<Stalls> {
    let mut longest = Stalls::default();
    let mut stolen_before = usage::stolen_seconds()?;
    while end.recv_timeout(MOVE_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        let began = Instant::now();
        file.rewind()?;
        file.write_all(b"A move")?;
        file.sync_data()?;
        longest.sync = longest.sync.max(began.elapsed());

        let stolen = usage::stolen_seconds()?;
        for (now, before) in stolen.iter().zip(&stolen_before) {
            longest.steal = longest.steal.max(Duration::from_secs_f64(now - before));
        }
        stolen_before = stolen;
    }
    Ok(longest)
}

/// The arguments are the load's number, the server's port and the rooms that were prepared.
pub(crate) fn be_load(arguments: &[String]) -> Result<()> {
    let [number, port, rooms @ ..] = arguments else {
        bail!("a load needs its number and a port");
    };
    let load = &LOADS[number.parse::<usize>()?];
    print!("{}", (load.run)(Api(port.parse()?), rooms)?);
    Ok(())
}
