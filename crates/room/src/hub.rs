//! A room together with all that is not stored: who is connected, where each is looking and
//! pointing, and how far its engine jobs have got.

mod club;
mod connection;
mod incoming;
mod jobs;
mod presence;
mod publish;
mod scratch_line;
mod thoughts;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use boardroom_games::Point;
use smol_str::SmolStr;

use crate::analysis::JobKey;
use crate::base::{Access, Effort, Env, MemberId, RandomFn, Sender, Timestamp, Timing};
use crate::club::Brief;
use crate::log::{CorruptLog, Entry};
use crate::message;
use crate::message::{Catalogue, Code, Refusal};
use crate::room::{Order, Room, Submitted, Table};
use crate::stones::scratch;
use crate::tree::At;
use crate::view::{Cursor, Reports, ReviewInProgress, Text};
use crate::wire::{Down, Hello, ScratchLine};
use connection::Connection;
pub use incoming::Incoming;
pub use presence::Presence;
use publish::Shared;
use thoughts::{PositionId, Thoughts};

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
    watch_id: SmolStr,
    random: RandomFn,
    connections: Connections,
    /// Who is here through other servers.
    elsewhere: Presence,
    /// The latest news of the review that is under way, and its job.
    review: Option<(JobKey, Arc<ReviewInProgress>)>,
    review_revision: u64,
    thoughts: Thoughts,
    /// The positions whose evaluation was wanted at the last `publish`.
    looked_at: Vec<PositionId>,
    /// The shared position among them, while the room has the evaluation turned on.
    shared_position: Option<PositionId>,
    /// In a club.
    reports: Option<Arc<Reports>>,
    /// In a club's room.
    brief: Option<Box<Brief>>,
    shared: Shared,
    unsaved: Vec<String>,
    /// How far the room had got at the last `publish`.
    published_seq: u64,
    views_are_stale: bool,
}

impl Hub {
    pub fn new(mut room: Room, watch_id: &str, random: RandomFn) -> Self {
        forget_changes(&mut room);
        Self {
            published_seq: room.seq(),
            room,
            watch_id: watch_id.into(),
            random,
            connections: BTreeMap::new(),
            elsewhere: Presence::default(),
            review: None,
            review_revision: 0,
            thoughts: Thoughts::default(),
            looked_at: Vec::new(),
            shared_position: None,
            reports: None,
            brief: None,
            shared: Shared::default(),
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

    /// The number of the latest entry that anyone has been shown.
    pub fn published_seq(&self) -> u64 {
        self.published_seq
    }

    /// Forgets this round's entries and answers, so that it can be played again. `room` must be as
    /// it stood at [`Hub::published_seq`].
    pub fn start_over(&mut self, mut room: Room) {
        forget_changes(&mut room);
        self.room = room
            .with_engines(self.room.engines.clone())
            .with_database(self.room.database.clone())
            .with_capacity(self.room.capacity);
        self.note_room_changed();
        self.unsaved.clear();
        for connection in self.connections.values_mut() {
            connection.answers.clear();
        }
    }

    /// Who is here through this server.
    pub fn presence(&self) -> Presence {
        presence(&self.connections)
    }

    pub fn set_elsewhere(&mut self, elsewhere: Presence) {
        if !self.elsewhere.gives_same_views(&elsewhere) {
            self.note_people_changed();
        }
        for (member, point) in self.elsewhere.pointers_changed_in(&elsewhere) {
            let message = pointer(member, point);
            for connection in self.connections.values_mut() {
                connection.pointers.push(message.clone());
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
        let most = self.room.capacity().connections;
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
                connection.pointers.push(pointer(member, point));
            }
        }
        self.connections.insert(id, Box::new(connection));
        self.note_people_changed();
        Ok(())
    }

    pub fn disconnect(&mut self, id: ConnectionId) {
        self.point(id, None);
        self.connections.remove(&id);
        self.note_people_changed();
    }

    pub fn receive(
        &mut self,
        id: ConnectionId,
        message: &Result<Incoming, Refusal>,
        timing: Timing,
    ) {
        match message {
            Ok(Incoming::Do { n, order }) => self.answer(id, *n, order, timing),
            &Ok(Incoming::Look {
                at,
                whose,
                ref scratch,
            }) => {
                self.look(id, Cursor { at, whose }, scratch.clone());
            }
            &Ok(Incoming::Point { point }) => self.point(id, point),
            &Ok(Incoming::Evaluate { on }) => self.evaluate(id, on),
            &Ok(Incoming::Explore { games }) => {
                if let Some(connection) = self.connections.get_mut(&id) {
                    connection.explorer_games = games;
                    connection.is_stale = true;
                }
            }
            Ok(Incoming::Hello(_)) => {
                self.complain(id, &Code::Malformed.because(message!("hello-sent-twice")))
            }
            Err(refusal) => self.complain(id, refusal),
        }
    }

    /// How long receiving this may take.
    pub fn effort_of(&self, message: &Result<Incoming, Refusal>) -> Effort {
        match message {
            Ok(Incoming::Do {
                order: Ok(order), ..
            }) => self.room.effort_of(order),
            Ok(Incoming::Look { scratch, .. }) => self.effort_to_look(scratch.as_ref()),
            _ => Effort::Slight,
        }
    }

    /// How long connecting a client that says this may take.
    pub fn effort_to_greet(&self, hello: &Hello) -> Effort {
        self.effort_to_look(hello.scratch.as_ref())
    }

    fn effort_to_look(&self, line: Option<&ScratchLine>) -> Effort {
        Effort::heavy_if(
            line.is_some_and(|line| self.room.is_large() || scratch::is_slow(&line.commands)),
        )
    }

    /// Takes a command from outside any connection. Its answer, the `seq`, must wait for the store
    /// as well.
    pub fn submit(
        &mut self,
        sender: &Sender,
        n: u64,
        order: &Order,
        timing: Timing,
    ) -> Result<u64, Refusal> {
        // A flag that is down must fall before a late move is looked at.
        self.wake(timing);
        let submit = |room: &mut Room, env: Env| room.submit(sender, n, order, timing.arrived, env);
        match self.with_env(timing.now, submit)? {
            Submitted::Repeated(seq) => Ok(seq),
            Submitted::Applied(entry) => {
                self.keep(&entry);
                Ok(self.room.seq())
            }
        }
    }

    /// Lets happen what the room's alarm is for, if it was due by the time `arrived`. Every command
    /// that arrived before then must have been submitted.
    pub fn wake(&mut self, timing: Timing) {
        if let Some(entry) = self.with_env(timing.now, |room, env| room.wake(timing.arrived, env)) {
            self.keep(&entry);
        }
    }

    /// The server was down from `last_up` until now, which no clock is to be charged for. It comes
    /// before any waking. If the system's clock was set back meanwhile, `last_up` is the later.
    pub fn credit_downtime(&mut self, last_up: Timestamp, now: Timestamp) {
        // A flag that fell while the server was up stays down.
        let arrived = last_up;
        self.wake(Timing { arrived, now });
        if let Some(entry) = self.room.credit_downtime(last_up, now) {
            self.keep(&entry);
        }
    }

    pub fn unsaved_bytes(&self) -> usize {
        self.unsaved.iter().map(String::len).sum()
    }

    /// The text of the entries made since the last call. The last of them is numbered
    /// [`Room::seq`].
    pub fn take_unsaved(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaved)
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
        self.review
            .take_if(|(key, _)| !self.room.job_keys().contains(key));
    }

    fn note_people_changed(&mut self) {
        self.shared.people_made_with = None;
    }

    fn answer(&mut self, id: ConnectionId, n: u64, order: &Result<Order, Refusal>, timing: Timing) {
        let Some(connection) = self.connections.get(&id) else {
            return;
        };
        let sender = connection.sender.clone();
        let answer = match order {
            Ok(order) => self.submit(&sender, n, order, timing),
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
        let Some(connection) = self.connections.get_mut(&id) else {
            return;
        };
        connection.look(&self.room, cursor, scratch);
        // Others are warned before they end a replay that someone is going through.
        if self.room.is_minesweeper() {
            self.note_people_changed();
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
        let message = pointer(connection.sender.member, point);
        for (&other_id, other) in &mut self.connections {
            if other_id != id {
                other.pointers.push(message.clone());
            }
        }
    }

    /// Tells everyone of trouble that belongs to no command.
    pub fn complain_to_all(&mut self, refusal: &Refusal) {
        for connection in self.connections.values_mut() {
            connection.complain(refusal);
        }
    }

    fn complain(&mut self, id: ConnectionId, refusal: &Refusal) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.complain(refusal);
        }
    }
}

fn pointer(member: MemberId, point: Option<Point>) -> Text {
    Down::Pointer { member, point }.to_json().into()
}

/// Whoever is connected has been sent the outline of this room as it stands, or will be sent it
/// whole.
fn forget_changes(room: &mut Room) {
    if let Table::Board(table) = &mut room.table {
        table.stones.tree.take_changed();
    }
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
