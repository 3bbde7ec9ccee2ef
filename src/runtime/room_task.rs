//! The task that owns a loaded room. It works in rounds: decide, append, and only after the commit publish.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use boardroom_room::wire::Down;
use boardroom_room::{Code, ConnectionId, Hub, Refusal, Room, Timestamp};
use futures_util::future::OptionFuture;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::cluster::Company;
use super::journal::Journal;
use super::outbox::Outbox;
use super::room_handle::{Arrival, Request};
use super::rooms::Rooms;
use super::round::Round;
use crate::engines::Job;
use crate::store::{Outcome, RoomRow};
use crate::sys::metrics::count_limit;
use crate::sys::random;
use crate::sys::time::now;

/// The most requests in one round. When this many wait, senders wait too.
pub(crate) const ROUND: usize = 256;

/// How long a room that nobody is in stays in memory.
const IDLE: Duration = Duration::from_secs(60);

/// How often a round is played again after other nodes were first.
const ATTEMPTS: usize = 20;

pub(crate) struct Task {
    rooms: Arc<Rooms>,
    journal: Journal,
    requests: mpsc::Receiver<Request>,
    outboxes: HashMap<ConnectionId, Outbox>,
    job: Option<Job>,
    /// Only where other nodes may have the room too.
    company: Option<Company>,
    /// When to see whether anyone still wants the room.
    idle_at: Instant,
    is_loaded: bool,
}

impl Task {
    pub(crate) fn new(rooms: Arc<Rooms>, row: RoomRow, requests: mpsc::Receiver<Request>) -> Self {
        let company = rooms.nodes.clone().map(|nodes| Company::new(nodes, row.key));
        let (journal, idle_at) = (Journal::new(Arc::clone(&rooms), row), Instant::now() + IDLE);
        Self { rooms, journal, requests, outboxes: HashMap::new(), job: None, company, idle_at, is_loaded: true }
    }

    /// After a failed write the room's memory may be ahead of the disk, so the task ends. Clients reconnect and
    /// resend, and a new task learns from the log what had applied.
    pub(crate) async fn run(mut self, fate: Arc<OnceLock<Refusal>>) {
        // It outlives `serve`, so that nobody in it is cut off before the reason is known.
        let mut round = Round::default();
        if let Err(refusal) = self.serve(&mut round).await {
            let _ = fate.set(refusal);
        }
    }

    async fn serve(&mut self, round: &mut Round) -> Result<(), Refusal> {
        let mut hub = Hub::new(self.journal.replay().await?, self.journal.row.watch_id.clone(), random::number);
        while self.is_loaded {
            self.play(&mut hub, round).await?;
            self.gather(hub.room(), round).await;
        }
        Ok(())
    }

    /// Waits for a reason to play another round, or unloads the room.
    async fn gather(&mut self, room: &Room, round: &mut Round) {
        let alarm = self.alarm(room).map(|at| Instant::now() + Duration::from_millis(at.saturating_sub(now())));
        let beat = self.company.as_ref().map(|company| company.next_beat);
        let found = OptionFuture::from(self.job.as_mut().map(async |job| (job.id.clone(), job.finding().await)));
        let mut requests = Vec::new();
        tokio::select! {
            _ = self.requests.recv_many(&mut requests, ROUND) => requests.into_iter().for_each(|it| round.add(it)),
            Some(finding) = found => (round.finding, self.job) = (Some(finding), None),
            () = sleep_until(alarm.into_iter().chain(beat).fold(self.idle_at, Instant::min)) => {}
        }
        if round.wants_answers() || !round.departures.is_empty() || round.finding.is_some() {
            self.idle_at = Instant::now() + IDLE;
        } else if self.idle_at <= Instant::now() {
            // The last handle is the one in `rooms`.
            let is_unused = || self.requests.sender_strong_count() == 1 && self.requests.is_empty();
            let is_at_rest = alarm.is_none() && self.job.is_none();
            self.is_loaded = !(is_at_rest && self.rooms.unload_if(self.journal.row.key, is_unused));
            self.idle_at = Instant::now() + IDLE;
        }
    }

    fn alarm(&self, room: &Room) -> Option<Timestamp> {
        room.alarm().into_iter().chain(self.journal.next_pulse()).min()
    }

    async fn play(&mut self, hub: &mut Hub, round: &mut Round) -> Result<(), Refusal> {
        self.journal.note_use().await;
        self.hear_other_nodes(hub, round).await?;
        for Arrival { id, sender, hello, outbox } in round.arrivals.drain(..) {
            match hub.connect(id, sender, &hello) {
                Ok(()) => drop(self.outboxes.insert(id, outbox)),
                Err(refusal) => outbox.dismiss(count_limit("room_connections", refusal)),
            }
        }
        let has_written = self.decide_and_save(hub, round).await?;
        for id in round.departures.drain(..) {
            hub.disconnect(id);
            self.outboxes.remove(&id);
        }
        let is_slow = hub.room().is_slow_to_show();
        let publish = || {
            publish(hub, &mut self.outboxes);
            std::mem::take(round).answer(hub);
        };
        self.rooms.searches.run_if(is_slow, publish).await;
        if let Some(company) = &mut self.company {
            company.tell(hub, has_written);
        }
        if self.job.as_ref().map(|job| &job.id) != hub.room().errand_id().as_ref() {
            self.job = hub.room().errand().map(|errand| self.rooms.engines.start(errand));
        }
        if hub.room().is_deleted() { Err(Room::deletion()) } else { Ok(()) }
    }

    /// Notices are only hints, so the log is read before anything is decided or answered.
    async fn hear_other_nodes(&mut self, hub: &mut Hub, round: &mut Round) -> Result<(), Refusal> {
        let is_due = self.alarm(hub.room()).is_some_and(|alarm| alarm <= now());
        let Some(company) = &mut self.company else { return Ok(()) };
        let mut must_read = company.beat(hub) || is_due || round.wants_answers() || round.finding.is_some();
        for notice in round.notices.drain(..) {
            must_read |= notice.as_ref().is_none_or(|notice| notice.seq > hub.room().seq());
            company.hear(notice, hub);
        }
        if must_read { self.journal.catch_up(hub).await } else { Ok(()) }
    }

    /// Whether the log has grown.
    async fn decide_and_save(&mut self, hub: &mut Hub, round: &mut Round) -> Result<bool, Refusal> {
        for _ in 0..ATTEMPTS {
            let seq = hub.room().seq();
            self.journal.excuse_any_outage(hub);
            round.decide(hub, &self.rooms.searches).await;
            if self.journal.save(hub).await? == Outcome::Done {
                return Ok(hub.room().seq() > seq);
            }
            hub.start_over(self.journal.replay().await?);
            // A long log takes a while to replay, and the winner has gone on meanwhile.
            self.journal.catch_up(hub).await?;
        }
        Err(Code::Unavailable.because("This room is too busy just now."))
    }
}

fn publish(hub: &mut Hub, outboxes: &mut HashMap<ConnectionId, Outbox>) {
    // After a move most people are sent the same patch, which is then written out once.
    let mut previous: Option<(Down, Utf8Bytes)> = None;
    let mut write_out = |message: Down| match &previous {
        Some((earlier, text)) if *earlier == message => text.clone(),
        _ if matches!(message, Down::Patch { .. }) => {
            let text = message.to_json().into();
            previous.insert((message, text)).1.clone()
        }
        _ => message.to_json().into(),
    };
    for (id, messages) in hub.publish(now()) {
        let texts = messages.into_iter().map(&mut write_out).collect();
        // A client too slow to keep up loses its outbox. Its socket then closes, and it starts afresh.
        if outboxes.get(&id).is_some_and(|outbox| !outbox.send(texts)) {
            outboxes.remove(&id);
        }
    }
}

impl Drop for Task {
    /// Here, so that even a panic leaves the room free to be loaded again.
    fn drop(&mut self) {
        self.rooms.unload_if(self.journal.row.key, || self.is_loaded);
    }
}
