//! Clubs, with their rooms beside them as the server keeps them.

mod doubles;
mod games;
mod lists;
mod members;
mod pairing;
mod records;
mod sheets;
mod standings;
mod stored;
mod tournaments;
mod wall;

use std::collections::BTreeMap;

use serde_json::{Value, json};
use smol_str::SmolStr;

use super::support::{HOST, Table, plain, sender};
use crate::wire::club::Board;
use crate::wire::{ClubTable, Order, TableView, View};
use crate::{Catalogue, MemberId, Refusal, Room, Sender, Timing};

/// A person's device is called by their name.
pub(super) struct Evening {
    pub club: Table,
    /// By their ids for watching.
    rooms: BTreeMap<SmolStr, Table>,
    numbers: u64,
}

fn small_go() -> Value {
    json!({ "game": "go", "width": 9 })
}

impl Table {
    pub(super) fn of_club(title: &str) -> Self {
        let first = Room::found_club(sender(HOST).member, Some(title), 0).unwrap();
        Self::from_log(vec![first.to_json()])
    }
}

impl Evening {
    /// Each of `people` joins. A rank may follow a name, as in `Ann 5k`.
    fn with(people: &[&str]) -> Self {
        let mut evening = Self {
            club: Table::of_club("Tuesdays"),
            rooms: BTreeMap::new(),
            numbers: 0,
        };
        for person in people {
            let (name, rank) = person.split_once(' ').unwrap_or((person, ""));
            evening.act(name, json!({ "type": "join", "name": name, "rank": rank }));
        }
        evening
    }

    /// So many people with no device, from `P1` on.
    fn of_size(size: usize) -> Self {
        let names: Vec<String> = (1..=size).map(|number| format!("P{number}")).collect();
        let mut evening = Self::with(&[]);
        evening.paste(&names.join("\n"));
        evening
    }

    #[track_caller]
    fn act(&mut self, person: &str, command: Value) {
        self.club.act(person, command);
        self.settle();
    }

    #[track_caller]
    fn host(&mut self, command: Value) {
        self.act(HOST, command);
    }

    #[track_caller]
    fn paste(&mut self, text: &str) {
        self.host(json!({ "type": "paste_members", "text": text }));
    }

    /// Makes the rooms that are missing, and passes briefs and reports on.
    fn settle(&mut self) {
        let timing = Timing::at(self.club.now);
        for watch_id in self.club.hub.room().own_rooms() {
            let club = self.club.hub.room();
            let room = self.rooms.entry(watch_id.clone()).or_insert_with(|| {
                let first = club.first_entry_of(&watch_id, 0).unwrap();
                Table::from_log(vec![first.to_json()])
            });
            room.hub
                .hear_brief(Box::new(club.brief_for(&watch_id).unwrap()));
            room.hub.take_club_news(timing);
            room.save();
            if let Some(report) = room.hub.room().report() {
                self.club.hub.hear_report(watch_id, report);
            }
        }
        self.club.hub.take_club_news(timing);
        self.club.save();
    }

    fn wait(&mut self, seconds: u64) {
        self.club.wait(1000 * seconds);
        for room in self.rooms.values_mut() {
            room.now = self.club.now;
            room.wait(0);
        }
        self.settle();
    }

    fn seen_by(&self, person: &str) -> ClubTable {
        let TableView::Club(table) = self.club.view(person).table else {
            panic!("the room is no club")
        };
        *table
    }

    fn id(&self, name: &str) -> MemberId {
        let members = self.seen_by(HOST).members;
        members.iter().find(|it| it.name == name).unwrap().id
    }

    fn name(&self, id: MemberId) -> String {
        let table = self.seen_by(HOST);
        let mut all = table.members.iter().chain(table.former_members.iter());
        all.find(|it| it.id == id).unwrap().name.clone()
    }

    /// Each member's name, and rank if any.
    fn roll(&self) -> Vec<String> {
        let members = self.seen_by(HOST).members;
        let line = |member: &crate::wire::club::Member| match member.rank {
            Some(rank) => format!("{} {rank}", member.name),
            None => member.name.clone(),
        };
        members.iter().map(line).collect()
    }

    fn pair(&mut self, black: &str, white: &str, room: Value) {
        let (black, white) = (self.id(black), self.id(white));
        self.host(json!({ "type": "pair", "black": black, "white": white, "room": room }));
    }

    /// A Swiss of Go in three rounds, but for what `changes` says.
    fn start(&mut self, changes: Value) {
        let mut command = json!({
            "type": "start_tournament",
            "system": "swiss",
            "rounds": 3,
            "room": small_go(),
        });
        for (field, value) in changes.as_object().unwrap() {
            command[field] = value.clone();
        }
        self.host(command);
    }

    fn next_round(&mut self) {
        self.host(plain("pair_round"));
    }

    /// Pairs a round, and then changes it to these pairs of Black and White.
    fn round_of(&mut self, pairs: &[(&str, &str)]) {
        self.next_round();
        for &(black, white) in pairs {
            let (black, white) = (self.id(black), self.id(white));
            self.host(json!({ "type": "change_pairing", "black": black, "white": white }));
        }
    }

    fn open_boards(&self) -> Vec<Board> {
        let boards = self.seen_by(HOST).boards;
        boards.iter().filter(|it| !it.over).cloned().collect()
    }

    /// Their latest.
    fn board_of(&self, name: &str) -> Board {
        let id = self.id(name);
        let boards = self.seen_by(HOST).boards;
        let is_theirs = |board: &&Board| board.black == id || board.white == id;
        boards.iter().rfind(is_theirs).unwrap().clone()
    }

    fn set_winner(&mut self, name: &str) {
        let board = self.board_of(name);
        let is_black = board.black == self.id(name);
        let winner = if is_black { "black" } else { "white" };
        self.host(json!({ "type": "set_result", "board": board.id, "winner": winner }));
    }

    fn set_forfeit(&mut self, loser: &str) {
        let board = self.board_of(loser);
        let is_black = board.black == self.id(loser);
        let winner = if is_black { "white" } else { "black" };
        self.host(
            json!({ "type": "set_result", "board": board.id, "winner": winner, "forfeit": true }),
        );
    }

    fn status_of(&self, person: &str) -> String {
        self.seen_by(person).me.status.clone()
    }

    fn attend(&mut self, name: &str, attendance: &str) {
        let member = self.id(name);
        self.host(json!({ "type": "attend", "member": member, "attendance": attendance }));
    }

    /// Each row's place, name and figures.
    fn standings(&self) -> Vec<String> {
        let table = self.seen_by(HOST);
        let columns = &table.club.tournament.as_ref().unwrap().columns;
        let mut rows = Vec::new();
        for standing in table.standings.iter() {
            let mut row = format!("{} {}", standing.place, self.name(standing.member));
            for (field, _) in columns {
                row += &format!(" {}", json!(standing)[field.as_str()].as_f64().unwrap());
            }
            rows.push(row);
        }
        rows
    }

    /// Who a person is in a room, as the club says. Anyone else watches.
    fn sender_in(&self, watch_id: &str, person: &str) -> Sender {
        let device = sender(person);
        match self.club.hub.room().member_in(watch_id, device.member) {
            Some(member) => Sender { member, ..device },
            None => sender("watcher"),
        }
    }

    fn attempt_in(&mut self, watch_id: &str, person: &str, command: Value) -> Result<u64, Refusal> {
        let sender = self.sender_in(watch_id, person);
        self.numbers += 1;
        let room = self.rooms.get_mut(watch_id).unwrap();
        let order = Order::from_json(&command)?;
        let timing = Timing::at(self.club.now);
        let answer = room.hub.submit(&sender, self.numbers, &order, timing);
        self.settle();
        answer
    }

    fn view_in(&self, watch_id: &str, person: &str) -> View {
        let Sender { member, access, .. } = self.sender_in(watch_id, person);
        let hub = &self.rooms[watch_id].hub;
        hub.view(Some(member), access, Catalogue::english())
    }

    fn room_of(&self, name: &str) -> SmolStr {
        self.board_of(name).watch_id.unwrap()
    }

    /// On the person's own board.
    #[track_caller]
    fn play(&mut self, name: &str, point: [u8; 2]) {
        let room = self.room_of(name);
        let after = self.rooms[&room].stones("watcher").position.node;
        let command = json!({ "type": "play", "point": point, "after": after });
        self.attempt_in(&room, name, command).unwrap();
    }
}
