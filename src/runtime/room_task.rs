//! The task that owns a loaded room.
//!
//! It works in rounds. A round takes all the requests that have come, decides them in memory,
//! appends the new entries to the log, and only after the commit publishes anything.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use boardroom_room::wire::Down;
use boardroom_room::{Capacity, Code, ConnectionId, Hub, Refusal, Room, Timestamp, message};
use tokio::time::{Instant, sleep_until};

use super::cluster::Peers;
use super::jobs::Jobs;
use super::journal::Journal;
use super::outbox::Outbox;
use super::registry::Inbox;
use super::room_handle::Arrival;
use super::round::Round;
use crate::engines::Engines;
use crate::store::WriteResult;
use crate::sys::metrics::count_limit_reached;
use crate::sys::random;
use crate::sys::time::now;
use crate::sys::workers::Workers;

/// How long a room that nobody is in stays in memory.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);

/// How many times a round is decided before it gives way to the nodes that keep writing first.
const MAX_ATTEMPTS: usize = 20;

/// What all the rooms of a server share.
pub(super) struct Services {
    pub engines: Arc<Engines>,
    /// For slow work inside a round, such as dealing a no-guess board.
    pub searches: Workers,
    pub capacity: Capacity,
}

pub(super) struct RoomTask {
    /// First, so that it is dropped first: the room is unloaded before its sockets are closed, and
    /// a client that reconnects at once gets a new task.
    inbox: Inbox,
    journal: Journal,
    /// Present only where other nodes may have the room too.
    peers: Option<Peers>,
    services: Arc<Services>,
    outboxes: HashMap<ConnectionId, Outbox>,
    jobs: Jobs,
    /// When to see whether anyone still wants the room.
    idle_at: Instant,
}

impl RoomTask {
    pub(super) fn new(
        inbox: Inbox,
        journal: Journal,
        peers: Option<Peers>,
        services: Arc<Services>,
    ) -> Self {
        Self {
            inbox,
            journal,
            peers,
            services,
            outboxes: HashMap::new(),
            jobs: Jobs::default(),
            idle_at: Instant::now() + IDLE_TIMEOUT,
        }
    }

    /// Serves the room until it is idle, is deleted, or fails.
    ///
    /// After a failed write the room's memory may be ahead of the disk, so the task ends. Clients
    /// reconnect and resend, and a new task learns from the log what had applied.
    pub(super) async fn run(mut self) {
        // The round outlives `serve`, so that nobody in it is cut off before the reason is set.
        let mut round = Round::default();
        if let Err(reason) = self.serve(&mut round).await {
            self.inbox.set_exit_reason(reason);
        }
    }

    async fn serve(&mut self, round: &mut Round) -> Result<(), Refusal> {
        let mut hub = Hub::new(
            self.load_room().await?,
            self.journal.watch_id().to_owned(),
            random::number,
        );
        loop {
            // The first round is empty. It sees to timers and jobs that fell due while unloaded.
            self.play_round(&mut hub, round).await?;
            self.wait_for_work(hub.room(), round).await;
            if self.unload_if_idle(hub.room(), round) {
                return Ok(());
            }
        }
    }

    async fn load_room(&mut self) -> Result<Room, Refusal> {
        let room = self.journal.replay().await?;
        let engines = Arc::clone(self.services.engines.offered());
        Ok(room
            .with_engines(engines)
            .with_capacity(self.services.capacity))
    }

    /// Waits for requests, an engine's update or a timer, and puts what came into `round`.
    async fn wait_for_work(&mut self, room: &Room, round: &mut Round) {
        let deadline = self.next_deadline(room);
        tokio::select! {
            requests = self.inbox.receive() => {
                for request in requests {
                    round.add(request);
                }
            }
            update = self.jobs.next_update() => round.job_update = Some(Box::new(update)),
            () = sleep_until(deadline) => {}
        }
    }

    /// When the task must wake even if nothing comes.
    fn next_deadline(&self, room: &Room) -> Instant {
        let mut deadline = self.idle_at;
        if let Some(at) = self.next_timer(room) {
            let wait = Duration::from_millis(at.saturating_sub(now()));
            deadline = deadline.min(Instant::now() + wait);
        }
        if let Some(peers) = &self.peers {
            deadline = deadline.min(peers.next_heartbeat());
        }
        deadline
    }

    /// The earlier of the room's own timer and the journal's next pulse.
    fn next_timer(&self, room: &Room) -> Option<Timestamp> {
        [room.alarm(), self.journal.next_pulse()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Returns whether the room was unloaded.
    fn unload_if_idle(&mut self, room: &Room, round: &Round) -> bool {
        if round.has_activity() {
            self.idle_at = Instant::now() + IDLE_TIMEOUT;
            return false;
        }
        if Instant::now() < self.idle_at {
            return false;
        }
        self.idle_at = Instant::now() + IDLE_TIMEOUT;
        let is_at_rest = self.next_timer(room).is_none() && self.jobs.is_empty();
        is_at_rest && self.inbox.unload_if_unused()
    }

    async fn play_round(&mut self, hub: &mut Hub, round: &mut Round) -> Result<(), Refusal> {
        self.journal.record_use().await;
        self.catch_up_with_peers(hub, round).await?;
        // The operator adds keys to the log behind the task's back, and a refusal writes nothing
        // that would bring them to light.
        if round.claims_host() {
            self.journal.catch_up(hub).await?;
        }
        for arrival in round.arrivals.drain(..) {
            let is_slow = Hub::is_slow_to_greet(&arrival.hello);
            let connect = || connect(hub, &mut self.outboxes, arrival);
            self.services.searches.run_in_place(is_slow, connect).await;
        }

        let has_written = self.decide_and_save(hub, round).await?;

        for id in round.departures.drain(..) {
            hub.disconnect(id);
            self.outboxes.remove(&id);
        }
        let is_slow = hub.room().is_slow_to_show();
        let publish_and_answer = || {
            publish(hub, &mut self.outboxes);
            std::mem::take(round).answer(hub);
        };
        self.services
            .searches
            .run_in_place(is_slow, publish_and_answer)
            .await;
        if let Some(peers) = &mut self.peers {
            peers.announce(hub, has_written);
        }
        self.jobs.match_to(hub.room(), &self.services.engines);
        if hub.room().is_deleted() {
            return Err(Room::deletion());
        }
        Ok(())
    }

    /// Notices may be lost, so the log is read before anything is decided or answered.
    async fn catch_up_with_peers(
        &mut self,
        hub: &mut Hub,
        round: &mut Round,
    ) -> Result<(), Refusal> {
        let is_timer_due = self.next_timer(hub.room()).is_some_and(|at| at <= now());
        let Some(peers) = &mut self.peers else {
            return Ok(());
        };
        let is_heartbeat = peers.heartbeat_if_due(hub);
        let mut may_be_behind = false;
        for event in round.cluster_events.drain(..) {
            may_be_behind |= peers.receive(event, hub);
        }
        if may_be_behind || is_heartbeat || is_timer_due || round.needs_current_state() {
            self.journal.catch_up(hub).await?;
        }
        Ok(())
    }

    /// Returns whether the log has grown.
    async fn decide_and_save(&mut self, hub: &mut Hub, round: &mut Round) -> Result<bool, Refusal> {
        for _ in 0..MAX_ATTEMPTS {
            let seq_before = hub.room().seq();
            self.journal.credit_downtime(hub);
            round.decide(hub, &self.services.searches).await;
            if self.journal.save(hub).await? == WriteResult::Done {
                return Ok(hub.room().seq() > seq_before);
            }
            // Another node wrote first, so the room in memory holds entries that never happened.
            hub.start_over(self.load_room().await?);
            // A long log takes a while to replay, and the other node has gone on meanwhile.
            self.journal.catch_up(hub).await?;
        }
        Err(Code::Unavailable.because(message!("server-room-too-busy")))
    }
}

fn connect(hub: &mut Hub, outboxes: &mut HashMap<ConnectionId, Outbox>, arrival: Arrival) {
    match hub.connect(
        arrival.id,
        arrival.sender,
        &arrival.hello,
        arrival.catalogue,
    ) {
        Ok(()) => {
            outboxes.insert(arrival.id, arrival.outbox);
        }
        Err(refusal) => {
            count_limit_reached("room_connections");
            arrival.outbox.close_with(refusal);
        }
    }
}

/// Puts each connection's new messages in its outbox.
fn publish(hub: &mut Hub, outboxes: &mut HashMap<ConnectionId, Outbox>) {
    let mut encoder = Encoder::default();
    for (id, messages) in hub.publish(now()) {
        let Some(outbox) = outboxes.get(&id) else {
            continue;
        };
        let texts = messages
            .into_iter()
            .map(|message| encoder.encode(message))
            .collect();
        if !outbox.send(texts) {
            // The client is too slow to keep up. Its socket now closes, and it starts afresh.
            outboxes.remove(&id);
        }
    }
}

/// Turns messages into JSON. After a move most people are sent the same patch, which is then
/// serialised once.
#[derive(Default)]
struct Encoder {
    last_patch: Option<(Down, Utf8Bytes)>,
}

impl Encoder {
    fn encode(&mut self, message: Down) -> Utf8Bytes {
        if let Some((patch, text)) = &self.last_patch
            && *patch == message
        {
            return text.clone();
        }
        let text = Utf8Bytes::from(message.to_json());
        if matches!(message, Down::Patch { .. }) {
            self.last_patch = Some((message, text.clone()));
        }
        text
    }
}
