//! The same play, spread over more and more nodes.

use std::time::Duration;

use anyhow::Result;
use futures_util::future::try_join_all;
use tokio::time::{Instant, interval_at};

use crate::measure::ROOMS;
use crate::players::Pair;
use crate::servers::{Kind, Servers, Subject};
use crate::usage::postgres_seconds;

const MOVE_INTERVAL: Duration = Duration::from_millis(100);
const MOVES_IN_EACH_ROOM: u32 = 100;

/// The target: with twice the nodes, each takes less processor time, and hears fewer notices. One node
/// alone hears none.
pub(crate) async fn measure(subjects: &[Subject]) -> Result<bool> {
    let Some(Subject {
        binary,
        kind: Kind::Postgres { url, .. },
        ..
    }) = subjects.last()
    else {
        println!("Several nodes need BENCH_DATABASE");
        return Ok(true);
    };
    println!("{ROOMS} rooms with 1,000 moves a second in all, for each node");
    let mut is_met = true;
    for is_split in [false, true] {
        println!(
            "  A room's two players are on {}",
            if is_split { "two nodes" } else { "one node" }
        );
        let mut last: Option<[f64; 2]> = None;
        for nodes in [1, 2, 4] {
            let subject = Subject {
                name: "PostgreSQL",
                binary: binary.clone(),
                kind: Kind::Postgres {
                    url: url.clone(),
                    nodes,
                },
            };
            let [notices, share, in_postgres] = run(&subject, is_split).await?;
            let [notices, share] = [notices, share].map(|sum| sum / nodes as f64);
            println!(
                "    {nodes}: {notices:.0} notices a second, {:.1}% of a core; PostgreSQL {:.0}%",
                100.0 * share,
                100.0 * in_postgres
            );
            if let Some([last_notices, last_share]) = last {
                let has_begun_notices = is_split && nodes == 2;
                is_met &= has_begun_notices || (notices <= last_notices && share < last_share);
            }
            last = Some([notices, share]);
        }
    }
    Ok(is_met)
}

/// For each second: the notices that all nodes hear, their processor time, and PostgreSQL's.
async fn run(subject: &Subject, is_split: bool) -> Result<[f64; 3]> {
    let servers = Servers::start_with(subject, true)?;
    let mut pairs = Vec::new();
    for index in 0..ROOMS {
        let ports = [
            servers.port(index),
            servers.port(index + usize::from(is_split)),
        ];
        pairs.push(Pair::join(ports, servers.new_room()?).await?);
    }
    let totals = || -> Result<[f64; 3]> {
        let notices = servers.counted("boardroom_notices_total")?;
        Ok([notices, servers.processor_seconds()?, postgres_seconds()?])
    };
    let before = totals()?;
    let began = Instant::now();
    let play = async |(index, pair): (u32, &mut Pair)| -> Result<()> {
        let mut ticks = interval_at(began + MOVE_INTERVAL * index / ROOMS as u32, MOVE_INTERVAL);
        for _ in 0..MOVES_IN_EACH_ROOM {
            ticks.tick().await;
            pair.play().await?;
        }
        Ok(())
    };
    try_join_all((0..).zip(&mut pairs).map(play)).await?;
    let after = totals()?;
    let seconds = began.elapsed().as_secs_f64();
    Ok([0, 1, 2].map(|place| (after[place] - before[place]) / seconds))
}
