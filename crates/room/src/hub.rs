//! A room together with all that is not stored: who is connected, where each is looking and
//! pointing, and how far its engine jobs have got.

mod connection;
mod incoming;
mod presence;
mod scratch_line;

use std::collections::{BTreeMap, BTreeSet};

use boardroom_games::Point;

use crate::analysis::{JobKey, JobUpdate, Progress, Purpose};
use crate::base::{Access, Env, MemberId, RandomFn, Sender, Timestamp};
use crate::log::{CorruptLog, Entry};
use crate::message;
use crate::message::{Catalogue, Code, Refusal};
use crate::room::{Order, Room, Submitted};
use crate::stones::scratch;
use crate::tree::At;
use crate::view::{self, Audience, Cursor, Live, ViewCache};
use crate::wire::{Down, Glance, Hello, People, ScratchLine, View};
use connection::Connection;
pub use incoming::Incoming;
pub use presence::Presence;

/// Tells a hub's connections apart. Ids rise, so people are listed in order of arrival.
pub type ConnectionId = u64;

/// Boxed, because a node of the map keeps space for eleven, and most rooms have two.
type Connections = BTreeMap<ConnectionId, Box<Connection>>;

/// A room and the people connected to it.
///
/// Its owner works in rounds: feed it what has arrived, store [`Hub::take_unsaved`], and only then
/// deliver [`Hub::publish`]. If storing fails, drop the hub or [`Hub::start_over`], since it knows
/// things that the disk may not.
pub struct Hub {
    room: Room,
    watch_id: String,
    random: RandomFn,
    connections: Connections,
    /// Who is here through other servers.
    elsewhere: Presence,
    /// The latest partial update of each job that has sent one.
    partial_results: Vec<(JobKey, Progress)>,
    /// One for each language that is read here.
    caches: Vec<ViewCache>,
    unsaved: Vec<String>,
    views_are_stale: bool,
}

impl Hub {
    pub fn new(room: Room, watch_id: String, random: RandomFn) -> Self {
        Self {
            room,
            watch_id,
            random,
            connections: BTreeMap::new(),
            elsewhere: Presence::default(),
            partial_results: Vec::new(),
            caches: Vec::new(),
            unsaved: Vec::new(),
            views_are_stale: false,
        }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Takes in entries that another server has stored.
    pub fn catch_up(&mut self, log: Vec<(i64, String)>) -> Result<(), CorruptLog> {
        if log.is_empty() {
            return Ok(());
        }
        self.room.catch_up(log)?;
        self.note_room_changed();
        Ok(())
    }

    /// Forgets this round's entries and answers, so that it can be played again in the room as it
    /// is stored.
    pub fn start_over(&mut self, room: Room) {
        self.room = room;
        self.note_room_changed();
        self.caches.clear();
        self.unsaved.clear();
        for connection in self.connections.values_mut() {
            connection
                .queued
                .retain(|message| matches!(message, Down::Pointer { .. }));
        }
    }

    /// Who is here through this server.
    pub fn presence(&self) -> Presence {
        presence(&self.connections)
    }

    pub fn set_elsewhere(&mut self, elsewhere: Presence) {
        self.views_are_stale |= !self.elsewhere.gives_same_views(&elsewhere);
        for (member, point) in self.elsewhere.pointers_changed_in(&elsewhere) {
            for connection in self.connections.values_mut() {
                connection.queued.push(Down::Pointer { member, point });
            }
        }
        self.elsewhere = elsewhere;
    }

    /// Every sentence that this connection is sent comes from `catalogue`.
    pub fn connect(
        &mut self,
        id: ConnectionId,
        sender: Sender,
        hello: &Hello,
        catalogue: &'static Catalogue,
    ) -> Result<(), Refusal> {
        let most = self.room.capacity.connections;
        if self.connections.len() >= most {
            return Err(Code::Unavailable.because(message!("too-many-connections", most = most)));
        }
        let mut connection = Connection::new(sender, hello, catalogue);
        if hello.scratch.is_some() {
            let cursor = Cursor {
                at: hello.at,
                whose: None,
            };
            connection.look(&self.room, cursor, hello.scratch.clone());
        }
        for (member, point) in everyone(&self.connections, &self.elsewhere).players {
            if point.is_some() {
                connection.queued.push(Down::Pointer { member, point });
            }
        }
        self.connections.insert(id, Box::new(connection));
        self.views_are_stale = true;
        Ok(())
    }

    pub fn disconnect(&mut self, id: ConnectionId) {
        self.point(id, None);
        self.views_are_stale |= self.connections.remove(&id).is_some();
    }

    pub fn receive(
        &mut self,
        id: ConnectionId,
        message: &Result<Incoming, Refusal>,
        now: Timestamp,
    ) {
        match message {
            Ok(Incoming::Do { n, order }) => self.answer(id, *n, order, now),
            &Ok(Incoming::Look {
                at,
                whose,
                ref scratch,
            }) => {
                self.look(id, Cursor { at, whose }, scratch.clone());
            }
            &Ok(Incoming::Point { point }) => self.point(id, point),
            Ok(Incoming::Hello(_)) => {
                self.complain(id, &Code::Malformed.because(message!("hello-sent-twice")))
            }
            Err(refusal) => self.complain(id, refusal),
        }
    }

    /// Whether receiving this may take long enough to hold up a thread.
    pub fn is_slow(&self, message: &Result<Incoming, Refusal>) -> bool {
        match message {
            Ok(Incoming::Do {
                order: Ok(order), ..
            }) => self.room.is_slow(order),
            Ok(Incoming::Look {
                scratch: Some(line),
                ..
            }) => scratch::is_slow(&line.commands),
            _ => false,
        }
    }

    /// Whether connecting a client that says this may take long enough to hold up a thread.
    pub fn is_slow_to_greet(hello: &Hello) -> bool {
        hello
            .scratch
            .as_ref()
            .is_some_and(|line| scratch::is_slow(&line.commands))
    }

    /// Takes a command from outside any connection. Its answer, the `seq`, must wait for the store
    /// as well.
    pub fn submit(
        &mut self,
        sender: &Sender,
        n: u64,
        order: &Order,
        now: Timestamp,
    ) -> Result<u64, Refusal> {
        // A flag that is down must fall before a late move is looked at.
        self.wake(now);
        match self.with_env(now, |room, env| room.submit(sender, n, order, env))? {
            Submitted::Repeated(seq) => Ok(seq),
            Submitted::Applied(entry) => {
                self.keep(&entry);
                Ok(self.room.seq())
            }
        }
    }

    /// Lets happen what the room's alarm is for, if its time has come.
    pub fn wake(&mut self, now: Timestamp) {
        if let Some(entry) = self.with_env(now, Room::wake) {
            self.keep(&entry);
        }
    }

    /// The server was down from `last_up` until now, which no clock is to be charged for. It comes
    /// before any waking.
    pub fn credit_downtime(&mut self, last_up: Timestamp, now: Timestamp) {
        if let Some(entry) = self.room.credit_downtime(last_up, now) {
            self.keep(&entry);
        }
    }

    /// Takes an update from an engine's job, unless the room has moved on since.
    pub fn report(&mut self, key: &JobKey, update: JobUpdate, now: Timestamp) {
        self.wake(now);
        match update {
            JobUpdate::Partial(progress) => {
                if self.room.job_keys().contains(key) {
                    self.partial_results.retain(|(known, _)| known != key);
                    self.partial_results.push((key.clone(), progress));
                    self.views_are_stale = true;
                }
            }
            JobUpdate::Final(result) => {
                if let Some(entry) = self.room.finish_job(key, result, now) {
                    self.keep(&entry);
                }
            }
        }
    }

    /// The shared position, for someone who is not connected.
    pub fn view(
        &self,
        member: Option<MemberId>,
        access: Access,
        catalogue: &'static Catalogue,
    ) -> View {
        let audience = Audience {
            member,
            access,
            cursor: Cursor::default(),
            scratch: None,
        };
        let live = Live {
            watch_id: &self.watch_id,
            people: self.people(),
            review_progress: self.review_progress(),
            is_replayed: self.is_replayed(),
        };
        view::view(&self.room, &live, audience, &mut ViewCache::new(catalogue))
    }

    /// How the room stands for someone, in short. `now` is when the clocks are read.
    pub fn glance(
        &self,
        member: Option<MemberId>,
        access: Access,
        now: Timestamp,
        catalogue: &'static Catalogue,
    ) -> Glance {
        let view = self.view(member, access, catalogue);
        view::glance(view, self.room.changed_at, now, catalogue)
    }

    /// The text of the entries made since the last call. The last of them is numbered
    /// [`Room::seq`].
    pub fn take_unsaved(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaved)
    }

    /// What each connection is to be sent. A view comes before the acknowledgements that it
    /// includes, so a client can stop drawing a command of its own as soon as it is answered.
    pub fn publish(&mut self, now: Timestamp) -> Vec<(ConnectionId, Vec<Down>)> {
        debug_assert!(
            self.unsaved.is_empty(),
            "nothing is published before it is stored"
        );
        if self.views_are_stale {
            self.update_views(now);
            self.views_are_stale = false;
        }
        let mut mail = Vec::new();
        for (&id, connection) in &mut self.connections {
            if !connection.queued.is_empty() {
                mail.push((id, std::mem::take(&mut connection.queued)));
            }
        }
        mail
    }

    fn update_views(&mut self, now: Timestamp) {
        let live = Live {
            watch_id: &self.watch_id,
            people: self.people(),
            review_progress: self.review_progress(),
            is_replayed: self.is_replayed(),
        };
        for connection in self.connections.values_mut() {
            let cache = cache_for(&mut self.caches, connection.catalogue);
            if let Some(update) = connection.update(&self.room, &live, cache, now) {
                connection.queued.insert(0, update);
            }
        }
        for cache in &mut self.caches {
            cache.shrink();
        }
    }

    fn is_replayed(&self) -> bool {
        self.room.is_minesweeper() && everyone(&self.connections, &self.elsewhere).is_looking_back
    }

    fn with_env<T>(&mut self, now: Timestamp, work: impl FnOnce(&mut Room, Env) -> T) -> T {
        let present = || {
            everyone(&self.connections, &self.elsewhere)
                .members()
                .collect()
        };
        work(
            &mut self.room,
            Env {
                now,
                random: self.random,
                present: &present,
            },
        )
    }

    fn keep(&mut self, entry: &Entry) {
        self.unsaved.push(self.room.serialize(entry));
        self.note_room_changed();
    }

    fn note_room_changed(&mut self) {
        self.views_are_stale = true;
        if !self.partial_results.is_empty() {
            let wanted = self.room.job_keys();
            self.partial_results.retain(|(key, _)| wanted.contains(key));
        }
    }

    fn answer(&mut self, id: ConnectionId, n: u64, order: &Result<Order, Refusal>, now: Timestamp) {
        let Some(connection) = self.connections.get(&id) else {
            return;
        };
        let sender = connection.sender.clone();
        let answer = match order {
            Ok(order) => self.submit(&sender, n, order, now),
            Err(refusal) => Err(refusal.clone()),
        };
        if answer.is_ok() && order.as_ref().is_ok_and(Order::is_aside) {
            self.look(
                id,
                Cursor {
                    at: Some(At::MINE),
                    whose: None,
                },
                None,
            );
        }
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.answer(n, answer);
        }
    }

    fn look(&mut self, id: ConnectionId, cursor: Cursor, scratch: Option<ScratchLine>) {
        // A pointer would give away where someone is trying moves.
        if scratch.is_some() {
            self.point(id, None);
        }
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.look(&self.room, cursor, scratch);
            self.views_are_stale = true;
        }
    }

    fn point(&mut self, id: ConnectionId, point: Option<Point>) {
        let point = point.filter(|&point| self.room.table.relays_pointer(point));
        let Some(connection) = self.connections.get_mut(&id) else {
            return;
        };
        let is_private = connection.sender.access == Access::Watch || connection.is_on_scratch();
        if is_private || connection.pointer == point {
            return;
        }
        connection.pointer = point;
        let member = connection.sender.member;
        for (&other_id, other) in &mut self.connections {
            if other_id != id {
                other.queued.push(Down::Pointer { member, point });
            }
        }
    }

    fn complain(&mut self, id: ConnectionId, refusal: &Refusal) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.complain(refusal);
        }
    }

    fn people(&self) -> People {
        let everyone = everyone(&self.connections, &self.elsewhere);
        People {
            players: everyone
                .members()
                .map(|member| view::connected_person(&self.room, member))
                .collect(),
            watchers: everyone.watchers,
        }
    }

    fn review_progress(&self) -> Option<Progress> {
        let (_, progress) = self
            .partial_results
            .iter()
            .find(|(key, _)| key.purpose == Purpose::Review)?;
        Some(*progress)
    }
}

fn cache_for<'a>(
    caches: &'a mut Vec<ViewCache>,
    catalogue: &'static Catalogue,
) -> &'a mut ViewCache {
    let known = caches
        .iter()
        .position(|cache| cache.catalogue.language() == catalogue.language());
    let place = known.unwrap_or(caches.len());
    if known.is_none() {
        // Most rooms read one language, and a first `push` alone would make space for four.
        caches.reserve_exact(1);
        caches.push(ViewCache::new(catalogue));
    }
    &mut caches[place]
}

fn presence(connections: &Connections) -> Presence {
    let mut presence = Presence::default();
    // Someone who watches in two tabs is one watcher.
    let mut watchers = BTreeSet::new();
    for connection in connections.values() {
        let member = connection.sender.member;
        if connection.sender.access == Access::Play {
            presence.add_player(member, connection.pointer);
            presence.is_looking_back |= connection.is_looking_back();
        } else {
            watchers.insert(member);
        }
    }
    presence.watchers = watchers.len();
    presence
}

fn everyone(connections: &Connections, elsewhere: &Presence) -> Presence {
    let mut everyone = presence(connections);
    everyone.add(elsewhere);
    everyone
}
