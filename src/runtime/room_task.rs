//! The task that owns a loaded room.
//!
//! It works in rounds. A round takes all the requests that have come, decides them in memory,
//! appends the new entries to the log, and only after the commit publishes anything.

use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::time::Duration;

use boardroom_room::{
    Capacity, Code, ConnectionId, Effort, Hub, Refusal, Room, Timestamp, Timing, message,
};
use futures_util::future::OptionFuture;
use tokio::time::{Instant, Sleep, sleep};

use super::club::{Following, Reporter};
use super::cluster::Peers;
use super::connections::Connections;
use super::jobs::Jobs;
use super::journal::Journal;
use super::neighbours::Neighbours;
use super::pacer::Pacer;
use super::registry::Inbox;
use super::room_handle::Request;
use super::round::Round;
use crate::engines::Engines;
use crate::store::WriteResult;
use crate::sys::random;
use crate::sys::time::now;

/// How long a room that nobody is in stays in memory.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);

/// How soon a room that nobody has come to is looked at again, if it could not yet be unloaded.
const IDLE_RECHECK: Duration = Duration::from_secs(1);

/// How many times a round is decided before it gives way to the nodes that keep writing first.
const MAX_ATTEMPTS: usize = 20;

/// In milliseconds. After a failed write, the room's timers and engines wait so long to try again.
const PAUSE_AFTER_FAILURE: Timestamp = 2000;

/// In milliseconds. A timer waits so long for a move that has reached another node in time.
const GRACE_FOR_OTHER_NODES: Timestamp = 200;

/// What all the rooms of a server share.
pub(super) struct Services {
    pub engines: Arc<Engines>,
    pub capacity: Capacity,
    /// How a club and its rooms find each other.
    pub rooms: Weak<dyn Neighbours>,
}

pub(super) struct RoomTask {
    /// First, so that it is dropped first: the room is unloaded before its sockets are closed, and
    /// a client that reconnects at once gets a new task.
    inbox: Inbox,
    journal: Journal,
    /// Present only where other nodes may have the room too.
    peers: Option<Box<Peers>>,
    pacer: Pacer,
    services: Arc<Services>,
    connections: Connections,
    jobs: Jobs,
    /// Present in a club.
    following: Option<Box<Following>>,
    /// Present in a club's game or race.
    reporter: Option<Box<Reporter>>,
    timer: Pin<Box<Sleep>>,
    /// When to see whether anyone still wants the room.
    idle_at: Instant,
    has_had_people: bool,
    /// Until then, only a command makes the room write.
    paused_until: Timestamp,
}

/// Why a round's entries are not on disk.
enum Failure {
    /// The room is as it is stored again, and can go on.
    OfRound(Refusal),
    OfRoom(Refusal),
}

impl From<Refusal> for Failure {
    fn from(reason: Refusal) -> Self {
        Self::OfRoom(reason)
    }
}

impl RoomTask {
    pub(super) fn new(
        inbox: Inbox,
        journal: Journal,
        peers: Option<Box<Peers>>,
        pacer: Pacer,
        services: Arc<Services>,
    ) -> Self {
        Self {
            inbox,
            journal,
            peers,
            pacer,
            services,
            connections: Connections::default(),
            jobs: Jobs::default(),
            following: None,
            reporter: None,
            timer: Box::pin(sleep(IDLE_TIMEOUT)),
            idle_at: Instant::now(),
            has_had_people: false,
            paused_until: 0,
        }
    }

    /// Serves the room until it is idle, is deleted, or its log cannot be read.
    pub(super) async fn run(mut self) {
        let room = match Box::pin(self.journal.load()).await {
            Ok(room) => room
                .with_engines(Arc::clone(self.services.engines.offered()))
                .with_database(self.services.engines.database().cloned())
                .with_capacity(self.services.capacity),
            Err(reason) => return self.inbox.set_exit_reason(reason),
        };
        let (rooms, row) = (&self.services.rooms, self.journal.row());
        self.following = Following::new(rooms.clone(), &row.id, &room).map(Box::new);
        self.reporter = Reporter::new(rooms.clone(), row, &room).map(Box::new);
        let effort = Effort::heavy_if(room.is_large());
        let watch_id = &self.journal.row().watch_id;
        let make_hub = || Box::new(Hub::new(room, watch_id, random::number));
        let mut hub = self.pacer.run(effort, make_hub).await;

        // The round outlives `serve`, so that nobody in it is cut off before the reason is set.
        let mut round = Round::default();
        if let Err(reason) = self.serve(&mut hub, &mut round).await {
            self.inbox.set_exit_reason(reason);
        }
        if hub.room().is_large() {
            // Even freeing it takes a while.
            let checkpoint = self.journal.take_checkpoint();
            tokio::task::spawn_blocking(move || drop((hub, checkpoint)));
        }
    }

    async fn serve(&mut self, hub: &mut Hub, round: &mut Round) -> Result<(), Refusal> {
        self.journal
            .keep_checkpoint(hub.room(), &mut self.pacer)
            .await;
        if let Some(following) = &mut self.following {
            Box::pin(following.begin(hub, &mut self.pacer)).await;
        }
        self.take_waiting_requests(round).await;
        // Whatever else it holds, the first round sees to what fell due while the room was unloaded.
        let mut is_first = true;
        loop {
            self.play_round(hub, round, is_first).await?;
            is_first = false;
            let has_postponed_inputs = round.last_arrival().is_some();
            if !has_postponed_inputs {
                if self.unload_if_idle(hub.room()) {
                    return Ok(());
                }
                self.wait_for_work(hub.room(), round).await;
            }
            self.take_waiting_requests(round).await;
        }
    }

    /// Waits for requests, an engine's update or a timer, and puts what came into `round`.
    async fn wait_for_work(&mut self, room: &Room, round: &mut Round) {
        let deadline = self.next_deadline(room);
        // Setting a timer costs more than waking for nothing now and then.
        if deadline < self.timer.deadline() || self.timer.is_elapsed() {
            self.timer.as_mut().reset(deadline);
        }
        let following = self.following.as_mut();
        let news_of_rooms = OptionFuture::from(following.map(|it| Box::pin(it.wait())));
        tokio::select! {
            requests = self.inbox.receive() => {
                for request in requests {
                    round.add(request);
                }
            }
            update = self.jobs.next_update() => round.job_update = Some(Box::new(update)),
            () = &mut self.timer => {}
            Some(()) = news_of_rooms => {}
        }
        keep_in_step().await;
        self.pacer.note_wait();
    }

    /// A flag must not fall while a move that came in time is still in the inbox.
    async fn take_waiting_requests(&mut self, round: &mut Round) {
        let taken_at = now();
        if round.last_arrival().is_none() && !self.inbox.is_empty() {
            for request in self.inbox.receive().await {
                round.add(request);
            }
        }
        round.complete_until = match round.last_arrival() {
            Some(arrived) if !self.inbox.is_empty() => arrived,
            _ => taken_at,
        };
    }

    /// When the task must wake even if nothing comes.
    fn next_deadline(&self, room: &Room) -> Instant {
        let mut deadline = self.idle_at;
        if let Some(at) = self.next_timer(room) {
            let wait = Duration::from_millis(at.saturating_sub(now()));
            deadline = deadline.min(Instant::now() + wait);
        }
        if let Some(heartbeat) = self.peers.as_ref().and_then(|peers| peers.next_heartbeat()) {
            deadline = deadline.min(heartbeat);
        }
        deadline
    }

    /// When the room may next have something to write with nobody's command.
    fn next_timer(&self, room: &Room) -> Option<Timestamp> {
        if self.paused_until > 0 {
            return Some(self.paused_until);
        }
        let alarm = room.alarm().map(|at| at + self.grace());
        [alarm, self.journal.clock.next_pulse()]
            .into_iter()
            .flatten()
            .min()
    }

    fn grace(&self) -> Timestamp {
        if self.peers.is_some() {
            GRACE_FOR_OTHER_NODES
        } else {
            0
        }
    }

    /// Returns whether the room was unloaded. A running clock does not keep it, since the store has
    /// its deadline.
    fn unload_if_idle(&mut self, room: &Room) -> bool {
        if Instant::now() < self.idle_at {
            return false;
        }
        let recheck = if self.has_had_people {
            IDLE_TIMEOUT
        } else {
            IDLE_RECHECK
        };
        self.idle_at = Instant::now() + recheck;
        let has_countdown = room.alarm().is_some() && room.deadline().is_none();
        let is_needed =
            has_countdown || self.journal.clock.next_pulse().is_some() || !self.jobs.is_empty();
        !is_needed && self.inbox.unload_if_unused()
    }

    async fn play_round(
        &mut self,
        hub: &mut Hub,
        round: &mut Round,
        is_first: bool,
    ) -> Result<(), Refusal> {
        if round.has_activity() {
            self.idle_at = Instant::now() + IDLE_TIMEOUT;
            self.has_had_people = true;
        }
        if round.has_activity() || !self.connections.is_empty() {
            self.journal.record_use(round.complete_until).await;
        }
        self.journal.clock.is_overdue = round.is_overdue;
        let is_timer_due = self
            .next_timer(hub.room())
            .is_some_and(|at| at <= round.complete_until);
        if self.paused_until <= round.complete_until {
            self.paused_until = 0;
        }
        let has_club_news = self.hear_of_club(hub, round);
        let has_own_work = is_first
            || has_club_news
            || is_timer_due
            || round.is_overdue
            || round.job_update.is_some()
            || round.has_readers();
        let may_write = round.has_commands() || (has_own_work && self.paused_until == 0);

        self.catch_up_if_needed(hub, round, is_first).await?;
        for arrival in round.arrivals.drain(..) {
            let effort = hub.effort_to_greet(&arrival.hello);
            let connect = || self.connections.connect(hub, arrival);
            self.pacer.run(effort, connect).await;
        }

        let mut has_written = false;
        let mut cut_off = None;
        if may_write {
            match self.decide_and_save(hub, round).await {
                Ok(has_grown) => has_written = has_grown,
                Err(Failure::OfRound(reason)) => cut_off = Some(self.fail(hub, round, reason)),
                Err(Failure::OfRoom(reason)) => return Err(reason),
            }
        } else {
            // What is left changes nothing that is stored. An engine's job will be started again.
            round.job_update = None;
            round.decide(hub, &mut self.pacer).await;
        }

        if let Some(following) = &mut self.following {
            Box::pin(following.match_to(hub, &mut self.pacer)).await;
        }
        // Before the answers, so that whoever has resigned finds the result in the club.
        if let Some(reporter) = &mut self.reporter {
            reporter.report(hub.room());
        }
        self.publish(hub, round, cut_off).await;
        if let Some(peers) = &mut self.peers {
            peers.announce(hub, has_written);
        }
        if hub.room().is_deleted() {
            return Err(Room::deletion());
        }
        if self.paused_until == 0 {
            self.jobs
                .match_to(hub, &self.services.engines, &mut self.pacer)
                .await;
        }
        self.journal
            .keep_checkpoint(hub.room(), &mut self.pacer)
            .await;
        Ok(())
    }

    /// Takes in what has passed between a club and its rooms. Returns whether any of it may have to
    /// be stored.
    fn hear_of_club(&mut self, hub: &mut Hub, round: &mut Round) -> bool {
        let mut has_news = false;
        for request in round.club_requests.drain(..) {
            match (request, &mut self.following, &mut self.reporter) {
                (Request::Brief(brief), ..) => {
                    hub.hear_brief(brief);
                    has_news = true;
                }
                (Request::Follow(follower), _, Some(reporter)) => reporter.add_follower(follower),
                (Request::Guard(guard), Some(following), _) => {
                    following.add_guard(*guard, hub.room())
                }
                (Request::Wanted(watch_id), Some(following), _) => following.want(watch_id),
                _ => {}
            }
        }
        if let Some(following) = &mut self.following {
            has_news |= following.pass_on_reports(hub);
        }
        has_news
    }

    /// Notices may be lost, so the log is read before anyone is shown the room. A command needs no
    /// such reading, since its append fails if the room was behind.
    async fn catch_up_if_needed(
        &mut self,
        hub: &mut Hub,
        round: &mut Round,
        is_first: bool,
    ) -> Result<(), Refusal> {
        // The operator adds keys to the log behind the task's back, and a refusal writes nothing
        // that would bring them to light.
        let mut may_be_behind = round.claims_host();
        if let Some(peers) = &mut self.peers {
            peers.heartbeat_if_due(hub);
            for event in round.cluster_events.drain(..) {
                may_be_behind |= peers.receive(event, hub);
            }
            if round.has_commands() {
                may_be_behind |= peers.give_way().await;
            }
            may_be_behind |= round.has_readers() || round.is_overdue || is_first;
        }
        if may_be_behind {
            self.journal.catch_up(hub, &mut self.pacer).await?;
        }
        Ok(())
    }

    /// Returns whether the log has grown.
    async fn decide_and_save(&mut self, hub: &mut Hub, round: &mut Round) -> Result<bool, Failure> {
        for attempt in 0..MAX_ATTEMPTS {
            let seq_before = hub.room().seq();
            let timing = |arrived| Timing {
                arrived,
                now: now(),
            };
            self.journal
                .clock
                .credit_downtime(hub, timing(round.began()));
            hub.take_club_news(timing(round.began().saturating_sub(self.grace())));
            round.decide(hub, &mut self.pacer).await;
            hub.wake(timing(round.complete_until.saturating_sub(self.grace())));

            let saved = self.journal.save(hub).await;
            self.pacer.note_wait();
            match saved {
                Ok(Some(WriteResult::Done)) => return Ok(hub.room().seq() > seq_before),
                // Nothing was written, so nothing has shown that the refusals were for the room as
                // it is.
                Ok(None) if self.peers.is_some() && round.has_commands() => {
                    if !self.journal.catch_up(hub, &mut self.pacer).await? {
                        return Ok(false);
                    }
                }
                Ok(None) => return Ok(false),
                Ok(Some(WriteResult::Conflict)) => {}
                Err(reason) => {
                    self.start_over(hub).await?;
                    return Err(Failure::OfRound(reason));
                }
            }
            if attempt > 0
                && let Some(peers) = &mut self.peers
            {
                peers.ask_for_turn(hub);
            }
            // Someone else wrote first, so the room in memory holds what never happened.
            self.start_over(hub).await?;
        }
        let reason = Code::Unavailable.because(message!("server-room-too-busy"));
        Err(Failure::OfRound(reason))
    }

    /// Boxed, so that no room keeps space for what is rare.
    async fn start_over(&mut self, hub: &mut Hub) -> Result<(), Refusal> {
        Box::pin(self.journal.start_over(hub, &mut self.pacer)).await
    }

    /// The room stays open to read. Those whose commands were not stored are to be cut off, so that
    /// they connect again and resend them in order.
    fn fail(
        &mut self,
        hub: &mut Hub,
        round: &mut Round,
        reason: Refusal,
    ) -> (Vec<ConnectionId>, Refusal) {
        self.paused_until = now() + PAUSE_AFTER_FAILURE;
        if round.has_commands() {
            self.journal.clock.note_stall(round.began());
            hub.complain_to_all(&reason);
        }
        (round.fail(&reason), reason)
    }

    async fn publish(
        &mut self,
        hub: &mut Hub,
        round: &mut Round,
        cut_off: Option<(Vec<ConnectionId>, Refusal)>,
    ) {
        let next_round = round.take_postponed();
        for id in round.departures.drain(..) {
            self.connections.disconnect(hub, id, None);
        }
        let effort = hub.effort_to_publish();
        let publish = || self.connections.publish(hub, self.journal.row());
        let mail = self.pacer.run(effort, publish).await;
        keep_in_step().await;
        self.connections.deliver(mail);
        if let Some((senders, reason)) = cut_off {
            for id in senders {
                self.connections.disconnect(hub, id, Some(&reason));
            }
        }
        for query in std::mem::replace(round, next_round).answer() {
            self.pacer.run(hub.effort_to_publish(), || query(hub)).await;
        }
    }
}

/// Lets the other tasks that are ready run first. On a busy server, many rooms then decide one after
/// another, and later publish one after another, with no system call between them. The code stays in
/// the processor's caches, which saves a tenth of a move's cost.
async fn keep_in_step() {
    tokio::task::yield_now().await;
}
