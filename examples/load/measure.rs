//! What ordinary play costs. Each part prints its figures, and returns whether its target is met.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use tokio::task::JoinSet;
use tokio::time::{interval, sleep};

use crate::players::{Pair, Player};
use crate::servers::{Kind, Servers, Subject};
use crate::usage::postgres_seconds;

/// Places in the list of subjects.
const RELAY: usize = 0;
pub(crate) const SQLITE: usize = 1;

/// How many rooms are played in at once.
pub(crate) const ROOMS: usize = 100;

/// A shared computer's speed changes from one second to the next, so the turns are many and short.
const TURNS: u32 = 30;
const TURN_TIME: Duration = Duration::from_millis(500);

/// One subject with its rooms, and the processor time that it has taken in its turns.
struct Contender<'a> {
    servers: Servers<'a>,
    pairs: Vec<Pair>,
    server_seconds: f64,
    postgres_seconds: f64,
    time_played: Duration,
}

impl<'a> Contender<'a> {
    async fn start(subject: &'a Subject) -> Result<Self> {
        let servers = Servers::start(subject)?;
        Ok(Self {
            pairs: fill_rooms(&servers).await?,
            servers,
            server_seconds: 0.0,
            postgres_seconds: 0.0,
            time_played: Duration::ZERO,
        })
    }

    async fn take_turn(&mut self) -> Result<()> {
        let server_before = self.servers.processor_seconds()?;
        let postgres_before = postgres_seconds()?;
        let began = Instant::now();
        let end = began + TURN_TIME;
        try_join_all(self.pairs.iter_mut().map(|pair| play_until(pair, end))).await?;
        self.time_played += began.elapsed();
        self.server_seconds += self.servers.processor_seconds()? - server_before;
        self.postgres_seconds += postgres_seconds()? - postgres_before;
        Ok(())
    }

    fn moves(&self) -> f64 {
        self.pairs.iter().map(Pair::moves).sum::<u64>() as f64
    }

    fn microseconds_a_move(&self) -> f64 {
        1e6 * self.server_seconds / self.moves()
    }

    fn moves_a_second(&self) -> f64 {
        self.moves() / self.time_played.as_secs_f64()
    }
}

/// The targets: a move costs at most three times what it costs the relay, and one node on PostgreSQL
/// makes a third as many as SQLite.
pub(crate) async fn throughput(subjects: &[Subject]) -> Result<bool> {
    println!("{ROOMS} rooms, one move in flight in each; {TURNS} turns of {TURN_TIME:?} for each");
    let mut contenders = Vec::new();
    for subject in subjects {
        contenders.push(Contender::start(subject).await?);
    }
    // They take turns, so that other load on the computer falls on them alike.
    for _ in 0..TURNS {
        for contender in &mut contenders {
            contender.take_turn().await?;
        }
    }
    let mut is_met = true;
    for (subject, contender) in subjects.iter().zip(&contenders) {
        println!(
            "  {}: {:.1} µs a move, {:.0} in PostgreSQL; {:.0} a second",
            subject.name,
            contender.microseconds_a_move(),
            1e6 * contender.postgres_seconds / contender.moves(),
            contender.moves_a_second()
        );
        if matches!(subject.kind, Kind::Postgres { nodes: 1, .. }) {
            is_met &= 3.0 * contender.moves_a_second() >= contenders[SQLITE].moves_a_second();
        }
    }
    let ratio = contenders[SQLITE].microseconds_a_move() / contenders[RELAY].microseconds_a_move();
    println!("  A move on SQLite costs {ratio:.2} times the relay's");
    Ok(is_met && ratio <= 3.0)
}

async fn play_until(pair: &mut Pair, end: Instant) -> Result<()> {
    while Instant::now() < end {
        pair.play().await?;
    }
    Ok(())
}

/// The target: 99 moves in 100 reach the other player within 5 ms.
pub(crate) async fn latency(subjects: &[Subject]) -> Result<bool> {
    const MOVES: usize = 2000;
    /// Tokio's timers count whole milliseconds, so a tick can be this late with nothing wrong.
    const TIMER_SLACK: Duration = Duration::from_millis(2);

    println!("100 moves a second for 20 s, from sending one to the other player having it");
    let mut p99s = Vec::new();
    for subject in subjects {
        let servers = Servers::start(subject)?;
        let mut pairs = fill_rooms(&servers).await?;
        let mut ticks = interval(Duration::from_millis(10));
        let mut delays = Vec::new();
        for turn in 0..MOVES {
            // A move is timed from when it was due, so a stall also counts against those behind it.
            let due = ticks.tick().await;
            let lateness = due.elapsed().saturating_sub(TIMER_SLACK);
            delays.push(lateness + pairs[turn % ROOMS].play().await?);
        }
        delays.sort();
        let median = delays[MOVES / 2 - 1];
        let p99 = delays[MOVES * 99 / 100 - 1];
        println!("  {}: median {median:.2?}, p99 {p99:.2?}", subject.name);
        p99s.push(p99);
    }
    Ok(p99s[SQLITE] < Duration::from_millis(5))
}

/// The target: an open room takes under 40 KB.
pub(crate) async fn memory(subjects: &[Subject]) -> Result<bool> {
    const OPEN_ROOMS: usize = 5000;

    println!("5,000 rooms with two connections and ten moves each");
    let mut sizes = Vec::new();
    for subject in subjects {
        let servers = Servers::start(subject)?;
        let when_empty = servers.resident_kilobytes()?;
        let mut idle_pairs = JoinSet::new();
        for _ in 0..OPEN_ROOMS / ROOMS {
            let mut pairs = fill_rooms(&servers).await?;
            for _ in 0..10 {
                try_join_all(pairs.iter_mut().map(Pair::play)).await?;
            }
            for pair in pairs {
                idle_pairs.spawn(pair.stay_idle());
            }
        }
        // Long enough for every connection to have had a heartbeat.
        sleep(Duration::from_secs(10)).await;
        ensure!(
            idle_pairs.try_join_next().is_none(),
            "a connection was lost"
        );
        let size = (servers.resident_kilobytes()? - when_empty) / OPEN_ROOMS as f64;
        println!("  {}: {size:.1} KB a room", subject.name);
        sizes.push(size);
    }
    Ok(sizes[SQLITE] < 40.0)
}

/// The target: a long history makes a move less than half as dear again, and the room still opens
/// within a second.
pub(crate) async fn history(subjects: &[Subject]) -> Result<bool> {
    println!("One room of 100,000 moves");
    let mut is_met = false;
    for (place, subject) in subjects.iter().enumerate() {
        // The relay has no history, and a second node would only repeat the first one's work.
        if matches!(subject.kind, Kind::Relay | Kind::Postgres { nodes: 2, .. }) {
            continue;
        }
        let mut servers = Servers::start(subject)?;
        let mut pair = Pair::join(servers.ports(), servers.new_room()?).await?;
        let first = cost_of_moves(&servers, &mut pair, 10_000).await?;
        cost_of_moves(&servers, &mut pair, 80_000).await?;
        let last = cost_of_moves(&servers, &mut pair, 10_000).await?;

        servers.restart()?;
        let began = Instant::now();
        Player::join_as_page(servers.ports()[0], &pair.room, "late").await?;
        let joined = began.elapsed();
        println!(
            "  {}: {first:.0} µs a move at first, {last:.0} at last; \
             joined after a restart in {joined:.0?}",
            subject.name
        );
        if place == SQLITE {
            is_met = last < 1.5 * first && joined < Duration::from_secs(1);
        }
    }
    Ok(is_met)
}

/// Plays moves, and returns the server's microseconds of processor time for each.
async fn cost_of_moves(servers: &Servers<'_>, pair: &mut Pair, moves: u32) -> Result<f64> {
    let before = servers.processor_seconds()?;
    for _ in 0..moves {
        pair.play().await?;
    }
    Ok(1e6 * (servers.processor_seconds()? - before) / f64::from(moves))
}

/// Makes `ROOMS` new rooms, with a pair of players in each.
async fn fill_rooms(servers: &Servers<'_>) -> Result<Vec<Pair>> {
    let mut joining = Vec::new();
    for _ in 0..ROOMS {
        joining.push(Pair::join(servers.ports(), servers.new_room()?));
    }
    try_join_all(joining).await
}
