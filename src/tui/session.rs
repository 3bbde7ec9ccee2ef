//! This client's copy of its room: the view, and the commands that are on their way.

mod edits;
mod forecast;
mod move_queue;
mod navigation;
mod rows;
mod scratch;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

use anyhow::{Result, bail};
use boardroom_games::Point;
use boardroom_room::wire::{
    MinesTable, ProblemsTable, RoomCommand, Seat, StonesCommand, StonesTable, TableView, Up, View,
};
use boardroom_room::{Catalogue, MemberId, Message, Timestamp, message};
use serde::Serialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::clock;
use super::outline::Outline;
use crate::client::{Client, ClientEvent, Link, Update, name, shared_address};
use crate::sys::terminal::printable;
use crate::sys::time;
use edits::History;
pub(super) use rows::Rows;
use scratch::Scratch;

/// The types of the commands that are always about the position on the screen, and so name its
/// node.
const ABOUT_THE_POSITION: [&str; 7] = [
    "count",
    "dead",
    "suggest",
    "values",
    "promote",
    "remove_branch",
    "comment",
];

/// How long leaving waits for the answers still owed.
const LAST_WAIT: Duration = Duration::from_secs(5);

/// How long a server on this computer gets to say where others reach it.
const ADDRESS_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Session {
    pub link: Link,
    /// The same room, by an address that other computers can use if there is one.
    pub link_for_others: Link,
    pub view: View,
    pub outline: Outline,
    /// Where each member is pointing.
    pub pointers: HashMap<MemberId, Point>,
    pub is_online: bool,
    /// Whether it has left the shared position, or looks at a step of a replay.
    pub is_alone: bool,
    /// It has left in order to try moves, so no step takes it back into the game unawares.
    is_trying: bool,
    client: Client,
    /// Whether it has asked to look elsewhere, and the view from there has yet to come.
    is_look_pending: bool,
    /// The commands that have no answer yet, by their numbers. They are JSON, because an action may
    /// hold a command that is newer than this program.
    pending: BTreeMap<u64, Value>,
    /// The moves that wait for the answer to an earlier one, in order.
    queued_moves: VecDeque<StonesCommand>,
    /// How many milliseconds the server's clock is ahead of ours.
    clock_skew: i64,
    /// When the connection went down, by the server's clock, while it is.
    lost_at: Option<Timestamp>,
    /// How many commands in a row have been refused.
    refusals: usize,
    /// The user saw the game end and has not begun to study it, so a move may be meant for it still.
    has_game_just_ended: bool,
    history: History,
    scratch: Scratch,
}

impl Session {
    /// `update` has the first view that `client` was sent, which is no club's.
    pub(super) async fn start(link: Link, client: Client, update: Box<Update>) -> Self {
        let mut session = Self {
            link_for_others: link.clone(),
            link,
            view: update.view.clone(),
            outline: Outline::default(),
            pointers: HashMap::new(),
            is_online: true,
            is_alone: false,
            is_trying: false,
            client,
            is_look_pending: false,
            pending: BTreeMap::new(),
            queued_moves: VecDeque::new(),
            clock_skew: 0,
            lost_at: None,
            refusals: 0,
            has_game_just_ended: false,
            history: History::default(),
            scratch: Scratch::default(),
        };
        session.apply(*update);
        session.bring_name();
        session.find_link_for_others().await;
        session
    }

    /// A tunnel's address can change, so this is asked again for each invitation.
    pub(super) async fn find_link_for_others(&mut self) {
        let host = &self.link.host;
        if host.is_loopback() && !host.is_local() {
            let shared = timeout(ADDRESS_WAIT, shared_address(host)).await;
            self.link_for_others.host = shared.ok().flatten().unwrap_or_else(|| host.clone());
        }
    }

    /// A name that was chosen in one room follows its owner into the next. A club has its own.
    fn bring_name(&mut self) {
        if self.view.about.in_club {
            return;
        }
        let you = &self.view.you;
        match (name::kept(), &you.name) {
            (Some(name), here) if you.id.is_some() && here.as_deref() != Some(&name) => {
                self.send(RoomCommand::Name { name });
            }
            (None, Some(here)) => name::keep(here),
            _ => {}
        }
    }

    fn is_naming(&self) -> bool {
        self.pending.values().any(|sent| sent["type"] == "name")
    }

    /// Whether others, or a record, would know this user only by a name that they were given.
    pub(super) fn lacks_name(&self) -> bool {
        let you = &self.view.you;
        let has_opponent = self.own_sides() == 1;
        let is_known_to_others = has_opponent || !self.link.host.is_local();
        you.id.is_some() && you.name.is_none() && !self.is_naming() && is_known_to_others
    }

    /// The two sides' seats, if the room has a game between them.
    pub(super) fn seats(&self) -> &[Seat] {
        match self.stones().and_then(|table| table.contest.as_ref()) {
            Some(contest) => &contest.seats,
            None => &[],
        }
    }

    /// Whether the user plays this side, alone or in a team.
    pub(super) fn is_own_side(&self, seat: &Seat) -> bool {
        let mut people = seat.people().into_iter();
        people.any(|person| Some(person.id) == self.view.you.id)
    }

    fn own_sides(&self) -> usize {
        self.seats()
            .iter()
            .filter(|seat| self.is_own_side(seat))
            .count()
    }

    pub(super) fn is_seated(&self) -> bool {
        self.own_sides() > 0
    }

    /// Takes in the client's next event. If that is a refusal, returns what to tell the user.
    pub(super) async fn receive(&mut self) -> Result<Option<Message>> {
        match self.client.next_event().await {
            ClientEvent::Connected => {
                self.is_online = true;
                self.lost_at = None;
            }
            ClientEvent::View(update) => {
                let was_seated = self.is_seated();
                let game = self.game_number();
                let had_line = self.has_scratch_line();
                self.apply(*update);
                if had_line && self.game_number() != game {
                    return Ok(Some(message!("terminal-scratch-of-old-game")));
                }
                if was_seated && !self.is_seated() && self.pending.is_empty() {
                    return Ok(Some(if self.view.about.in_club {
                        message!("terminal-club-seat-lost")
                    } else {
                        message!("terminal-seat-lost")
                    }));
                }
                return Ok(self.check_scratch().map(Message::verbatim));
            }
            ClientEvent::Pointer(member, Some(point)) => {
                self.pointers.insert(member, point);
            }
            ClientEvent::Pointer(member, None) => {
                self.pointers.remove(&member);
            }
            ClientEvent::Answered(number, answer) => {
                if let Some(answered) = self.pending.remove(&number) {
                    self.send_queued_move(&answered, answer.is_ok());
                }
                self.note_answer_for_scratch(number, answer.is_ok());
                if let Err(reason) = answer {
                    self.refusals += 1;
                    let count = self.refusals;
                    return Ok(Some(message!(
                        "terminal-refused",
                        count = count,
                        reason = reason
                    )));
                }
            }
            ClientEvent::Lost(_) => {
                self.is_online = false;
                self.lost_at = Some(self.now());
                self.pointers.clear();
            }
            ClientEvent::Ended(reason) => bail!(printable(&reason)),
        }
        Ok(None)
    }

    /// Waits for the server to save the last commands, before leaving.
    pub(super) async fn wait_for_answers(&mut self, catalogue: &Catalogue) -> Result<()> {
        let all_answered = async {
            while !self.pending.is_empty() {
                self.receive().await?;
            }
            Ok(())
        };
        let Ok(outcome) = timeout(LAST_WAIT, all_answered).await else {
            bail!(catalogue.text(&message!(
                "terminal-changes-unconfirmed",
                count = self.unanswered()
            )));
        };
        outcome
    }

    fn apply(&mut self, update: Update) {
        let previous_game = self.game_number();
        let was_playing = self.running_game().is_some();
        let skew = update.now as i64 - time::now() as i64;
        if update.is_snapshot {
            self.clock_skew = skew;
            self.outline = Outline::default();
        } else {
            // Delay on the way only ever makes the server seem behind, so the highest is the best.
            self.clock_skew = self.clock_skew.max(skew);
        }
        if update.view.you.name != self.view.you.name
            && let Some(name) = &update.view.you.name
            // A seat's link brings a name too, which must not displace one that the user chose.
            && (self.is_naming() || name::kept().is_none())
        {
            name::keep(name);
        }
        self.view = update.view;
        self.outline.update(update.outline);
        self.is_look_pending = false;
        // The position that it was looking at has gone with the old game.
        if self.game_number() != previous_game {
            self.forget_scratch_of_old_game();
            self.has_game_just_ended = false;
            if self.is_alone {
                self.rejoin();
            }
        }
        self.has_game_just_ended |= was_playing && self.running_game().is_none();
    }

    pub(super) fn stones(&self) -> Option<&StonesTable> {
        match &self.view.table {
            TableView::Stones(table) => Some(table),
            _ => None,
        }
    }

    pub(super) fn mines(&self) -> Option<&MinesTable> {
        match &self.view.table {
            TableView::Mines(table) => Some(table),
            _ => None,
        }
    }

    pub(super) fn problems(&self) -> Option<&ProblemsTable> {
        match &self.view.table {
            TableView::Problems(table) => Some(table),
            _ => None,
        }
    }

    pub(super) fn is_free_board(&self) -> bool {
        self.view.about.game == "board"
    }

    /// Whether all stones look alike, and only the present position can be seen.
    pub(super) fn is_one_color(&self) -> bool {
        self.stones()
            .is_some_and(|table| table.position.one_color == Some(true))
    }

    pub(super) fn is_my_turn(&self) -> bool {
        let contest = self.stones().and_then(|table| table.contest.as_ref());
        contest.is_some_and(|contest| contest.your_turn)
    }

    fn game_number(&self) -> Option<usize> {
        match &self.view.table {
            TableView::Mines(table) => Some(table.field.number),
            TableView::Stones(table) => table.contest.as_ref().map(|contest| contest.number),
            TableView::Problems(_) | TableView::Club(_) => None,
        }
    }

    /// The server's clock, which a view's times are by. Offline it stands, since a server that is
    /// down charges nobody.
    pub(super) fn now(&self) -> Timestamp {
        self.lost_at
            .unwrap_or_else(|| time::now().saturating_add_signed(self.clock_skew))
    }

    /// How long until a running clock or timer shows another time.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        if !self.is_online {
            return None;
        }
        let now = self.now();
        let milliseconds = match &self.view.table {
            TableView::Problems(_) | TableView::Club(_) => return None,
            TableView::Mines(table) => {
                let is_stopped = table.field.time.is_some();
                if is_stopped {
                    return None;
                }
                (table.field.since? as i64 - now as i64).rem_euclid(1000) as u64
            }
            TableView::Stones(table) => {
                let mut clocks = table
                    .contest
                    .as_ref()?
                    .seats
                    .iter()
                    .filter_map(|seat| seat.clock.as_ref());
                let running = clocks.find(|clock| clock.since.is_some())?;
                let (left, _note) = running.reading(now);
                clock::until_text_changes(left)
            }
        };
        Some(Duration::from_millis(if milliseconds == 0 {
            1000
        } else {
            milliseconds
        }))
    }

    /// How many commands have no answer yet.
    pub(super) fn unanswered(&self) -> usize {
        self.pending.len() + self.queued_moves.len()
    }

    /// Whether the view is about to change by this client's doing.
    pub(super) fn expects_new_view(&self) -> bool {
        self.is_online && (self.is_look_pending || !self.pending.is_empty())
    }

    /// Sends a command to the room, wherever the user is looking. Returns its number.
    pub(super) fn send(&mut self, command: impl Serialize) -> u64 {
        self.refusals = 0;
        let mut command = json!(command);
        if let Some(table) = self.stones()
            && ABOUT_THE_POSITION
                .iter()
                .any(|&name| command["type"] == name)
        {
            command["at"] = json!(table.position.node);
        }
        let number = self.client.send(command.clone());
        self.pending.insert(number, command);
        number
    }

    /// Opens the explorer with a list of so many games, or closes it.
    pub(super) fn explore(&self, games: Option<u32>) {
        self.client.tell(Up::Explore { games });
    }

    /// Shows the others where the cursor is.
    pub(super) fn point_at(&self, point: Point) {
        if self.is_online {
            self.client.tell(Up::Point { point: Some(point) });
        }
    }
}
