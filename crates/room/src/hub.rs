mod connection;

use std::collections::{BTreeMap, BTreeSet};

use boardroom_games::Point;
use serde_json::Value;

use crate::context::{Gaze, Moment};
use crate::room::{Audience, Outcome};
use crate::wire::{At, Down, Hello, Order, People, Up, View};
use crate::{
    Access, Code, Damage, Entry, ErrandId, Finding, Luck, MemberId, Presence, Refusal, Room, Sender, Timestamp,
};
use connection::Connection;

/// Tells a hub's connections apart. Ids rise, so people are listed in order of arrival.
pub type ConnectionId = u64;

/// Boxed, because the map keeps space for eleven.
type Connections = BTreeMap<ConnectionId, Box<Connection>>;

/// A room and the people connected to it.
///
/// Its owner works in rounds: feed it what has arrived, store [`Hub::take_unsaved`], and only then deliver
/// [`Hub::publish`]. If storing fails, drop the hub or [`Hub::start_over`], since it knows things that the disk may not.
pub struct Hub {
    room: Room,
    watch_id: String,
    luck: Luck,
    connections: Connections,
    /// Who is here through other servers.
    elsewhere: Presence,
    unsaved: Vec<String>,
    views_are_stale: bool,
}

impl Hub {
    pub fn new(room: Room, watch_id: String, luck: Luck) -> Self {
        Self {
            room,
            watch_id,
            luck,
            connections: BTreeMap::new(),
            elsewhere: Presence::default(),
            unsaved: Vec::new(),
            views_are_stale: false,
        }
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Takes in entries that another server has stored.
    pub fn catch_up(&mut self, log: Vec<(i64, String)>) -> Result<(), Damage> {
        self.views_are_stale |= !log.is_empty();
        self.room.catch_up(log)
    }

    /// Forgets this round's entries and answers, so that it can be played again in the room as it is stored.
    pub fn start_over(&mut self, room: Room) {
        (self.room, self.views_are_stale) = (room, true);
        self.unsaved.clear();
        for connection in self.connections.values_mut() {
            connection.queued.retain(|message| matches!(message, Down::Pointer { .. }));
        }
    }

    /// Who is here through this server.
    pub fn presence(&self) -> Presence {
        presence(&self.connections)
    }

    pub fn set_elsewhere(&mut self, new: Presence) {
        let old = std::mem::replace(&mut self.elsewhere, new);
        let new = &self.elsewhere;
        self.views_are_stale |= old.watchers != new.watchers || !old.members().eq(new.members());
        let moved = new.players.iter().copied().filter(|&(member, point)| old.pointer_of(member) != point);
        let left =
            old.players.iter().filter(|&&(member, point)| point.is_some() && new.members().all(|it| it != member));
        for (member, point) in moved.chain(left.map(|&(member, _)| (member, None))) {
            self.connections.values_mut().for_each(|it| it.queued.push(Down::Pointer { member, point }));
        }
    }

    pub fn connect(&mut self, id: ConnectionId, sender: Sender, hello: &Hello) -> Result<(), Refusal> {
        let most = self.room.capacity().connections;
        if self.connections.len() >= most {
            return Err(Code::Unavailable.because(format!("This room has {most} connections, and takes no more.")));
        }
        let pointers = everyone(&self.connections, &self.elsewhere).players.into_iter();
        let pointers =
            pointers.filter(|(_, point)| point.is_some()).map(|(member, point)| Down::Pointer { member, point });
        self.connections.insert(id, Box::new(Connection::new(sender, hello, pointers.collect())));
        self.views_are_stale = true;
        Ok(())
    }

    pub fn disconnect(&mut self, id: ConnectionId) {
        self.point(id, None);
        self.views_are_stale |= self.connections.remove(&id).is_some();
    }

    pub fn receive(&mut self, id: ConnectionId, message: &Result<Up, Refusal>, now: Timestamp) {
        match message {
            Ok(Up::Do { n, command }) => self.answer(id, *n, command, now),
            &Ok(Up::Look { at, whose }) => self.look(id, Gaze { at, whose }),
            &Ok(Up::Point { point }) => self.point(id, point),
            Ok(Up::Hello(_)) => self.tell(id, Down::error(Code::Malformed.because("`hello` is sent only once."))),
            Err(refusal) => self.tell(id, Down::error(refusal.clone())),
        }
    }

    /// Whether receiving this may take long enough to hold up a thread.
    pub fn is_slow(&self, message: &Result<Up, Refusal>) -> bool {
        let Ok(Up::Do { command, .. }) = message else { return false };
        Order::from_json(command).is_ok_and(|order| self.room.is_slow(&order))
    }

    /// Takes a command from outside any connection. Its answer, the `seq`, must wait for the store as well.
    pub fn submit(&mut self, sender: &Sender, n: u64, order: &Order, now: Timestamp) -> Result<u64, Refusal> {
        self.wake(now);
        match self.at_moment(now, |room, moment| room.submit(sender, n, order, moment))? {
            Outcome::Repeated(seq) => Ok(seq),
            Outcome::Applied(entry) => {
                self.keep(Some(entry));
                Ok(self.room.seq())
            }
        }
    }

    /// Lets happen what the room's alarm is for, if its time has come.
    pub fn wake(&mut self, now: Timestamp) {
        let entry = self.at_moment(now, Room::wake);
        self.keep(entry);
    }

    /// The server was down from `last_up` until now, which no clock is to be charged for. It comes before any waking.
    pub fn excuse(&mut self, last_up: Timestamp, now: Timestamp) {
        let entry = self.room.excuse(last_up, now);
        self.keep(entry);
    }

    /// Takes the outcome of an errand, unless the room has moved on since.
    pub fn report(&mut self, errand: &ErrandId, finding: Finding, now: Timestamp) {
        self.wake(now);
        let entry = self.room.take_finding(errand, finding, now);
        self.keep(entry);
    }

    /// The shared position, for someone who is not connected.
    pub fn view(&self, member: Option<MemberId>, access: Access) -> View {
        self.room.view(Audience { member, access, gaze: Gaze::default() }, &self.watch_id, self.people())
    }

    /// The text of the entries made since the last call. The last of them is numbered [`Room::seq`].
    pub fn take_unsaved(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaved)
    }

    /// What each connection is to be sent. A view comes before the acknowledgements that it includes, so a client
    /// can stop drawing a command of its own as soon as it is answered.
    pub fn publish(&mut self, now: Timestamp) -> Vec<(ConnectionId, Vec<Down>)> {
        debug_assert!(self.unsaved.is_empty(), "nothing is published before it is stored");
        let people = std::mem::take(&mut self.views_are_stale).then(|| self.people());
        let mut mail = Vec::new();
        for (&id, connection) in &mut self.connections {
            let update = people.clone().and_then(|people| connection.update(&self.room, &self.watch_id, people, now));
            let mut messages = std::mem::take(&mut connection.queued);
            messages.splice(..0, update);
            if !messages.is_empty() {
                mail.push((id, messages));
            }
        }
        mail
    }

    fn at_moment<T>(&mut self, now: Timestamp, work: impl FnOnce(&mut Room, Moment) -> T) -> T {
        let present = || everyone(&self.connections, &self.elsewhere).members().collect();
        work(&mut self.room, Moment { now, luck: self.luck, present: &present })
    }

    fn keep(&mut self, entry: Option<Entry>) {
        self.views_are_stale |= entry.is_some();
        self.unsaved.extend(entry.map(|entry| self.room.write_down(&entry)));
    }

    fn answer(&mut self, id: ConnectionId, n: u64, command: &Value, now: Timestamp) {
        let Some(sender) = self.connections.get(&id).map(|connection| connection.sender.clone()) else { return };
        let answer = Order::from_json(command).and_then(|order| {
            let seq = self.submit(&sender, n, &order, now)?;
            if order.is_aside() {
                self.look(id, Gaze { at: Some(At::MINE), whose: None });
            }
            Ok(seq)
        });
        let refused =
            |refusal| Down::Refused { n, refusal: crate::wire::Refusal::new(&refusal, crate::Catalogue::english()) };
        self.tell(id, answer.map_or_else(refused, |seq| Down::Ack { n, seq }));
    }

    fn look(&mut self, id: ConnectionId, gaze: Gaze) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.gaze = self.room.table().pin(connection.sender.member, gaze);
            self.views_are_stale = true;
        }
    }

    fn point(&mut self, id: ConnectionId, point: Option<Point>) {
        let point = point.filter(|&point| self.room.table().relays_pointer(point));
        let Some(connection) = self.connections.get_mut(&id) else { return };
        if connection.sender.access == Access::Watch || connection.pointer == point {
            return;
        }
        connection.pointer = point;
        let news = Down::Pointer { member: connection.sender.member, point };
        for (_, other) in self.connections.iter_mut().filter(|(other, _)| **other != id) {
            other.queued.push(news.clone());
        }
    }

    fn tell(&mut self, id: ConnectionId, message: Down) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.queued.push(message);
        }
    }

    fn people(&self) -> People {
        let everyone = everyone(&self.connections, &self.elsewhere);
        People {
            players: everyone.members().map(|member| self.room.person(member)).collect(),
            watchers: everyone.watchers,
        }
    }
}

fn presence(connections: &Connections) -> Presence {
    let (mut presence, mut watchers) = (Presence::default(), BTreeSet::new());
    for Connection { sender, pointer, .. } in connections.values().map(Box::as_ref) {
        match sender.access {
            Access::Play => presence.add_player(sender.member, *pointer),
            Access::Watch => presence.watchers += usize::from(watchers.insert(sender.member)),
        }
    }
    presence
}

fn everyone(connections: &Connections, elsewhere: &Presence) -> Presence {
    let mut everyone = presence(connections);
    everyone.add(elsewhere);
    everyone
}
