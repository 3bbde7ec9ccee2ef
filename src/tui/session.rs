//! This client's knowledge of its room: the view, the commands on their way, and where it is looking.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use anyhow::{Result, bail};
use boardroom_games::Point;
use boardroom_room::wire::{At, ContestStage, MinesTable, NodeId, StonesTable, TableView, Up, View};
use boardroom_room::{MemberId, Timestamp};
use serde_json::{Value, json};

use super::outline::Outline;
use crate::client::{Client, Link, News, Update};
use crate::sys::terminal::printable;
use crate::sys::time::now;

/// The commands that are about the position on the screen, and those of them that can lead to another.
const OF_THE_POSITION: [&str; 7] = ["count", "dead", "suggest", "values", "promote", "remove_branch", "comment"];
const EDITS: [&str; 8] = ["play", "set", "drag", "pass", "clear", "undo", "redo", "restore_branch"];

pub(crate) struct Session {
    pub link: Link,
    pub view: View,
    client: Client,
    pub(super) outline: Outline,
    pub(super) pointers: HashMap<MemberId, Point>,
    pub(super) is_online: bool,
    /// It looks at another position than the shared one, or at a step of a replay.
    pub(super) is_alone: bool,
    /// A look is on its way.
    is_turning: bool,
    pending: BTreeMap<u64, Value>,
    /// How far the server's clock is ahead of ours.
    skew: i64,
}

impl Session {
    /// Returns once the room is in sight.
    pub(crate) async fn open(link: Link) -> Result<Self> {
        let mut client = Client::start(&link, true);
        let update = loop {
            match client.news().await {
                News::View(update) => break update,
                News::Ended(reason) => bail!(printable(&reason)),
                _ => {}
            }
        };
        let (outline, pointers, pending) = Default::default();
        let (view, is_online, is_alone, is_turning) = (update.view.clone(), true, false, false);
        let mut session =
            Self { link, view, client, outline, pointers, is_online, is_alone, is_turning, pending, skew: 0 };
        session.take(*update);
        Ok(session)
    }

    /// Waits for the next news. Returns anything in it that the user must be told.
    pub(super) async fn hear(&mut self) -> Result<Option<String>> {
        match self.client.news().await {
            News::Connected => self.is_online = true,
            News::View(update) => self.take(*update),
            News::Pointer(member, Some(point)) => drop(self.pointers.insert(member, point)),
            News::Pointer(member, None) => drop(self.pointers.remove(&member)),
            News::Answered(n, answer) => {
                self.pending.remove(&n);
                return Ok(answer.err().map(|refusal| refusal.message));
            }
            News::Lost(_) => (self.is_online, self.pointers) = (false, HashMap::new()),
            News::Ended(reason) => bail!(printable(&reason)),
        }
        Ok(None)
    }

    fn take(&mut self, Update { view, now: theirs, outline, is_snapshot }: Update) {
        let (game, skew) = (self.game_number(), theirs as i64 - now() as i64);
        // Delay on the way only ever makes the server seem behind, so the highest reading is the best.
        (self.view, self.skew) = (view, if is_snapshot { skew } else { skew.max(self.skew) });
        if is_snapshot {
            self.outline = Outline::default();
        }
        self.outline.update(outline);
        self.is_turning = false;
        if self.is_alone && game != self.game_number() {
            self.look(None, None);
        }
    }

    pub(super) fn stones(&self) -> Option<&StonesTable> {
        if let TableView::Stones(table) = &self.view.table { Some(table) } else { None }
    }

    pub(super) fn mines(&self) -> Option<&MinesTable> {
        if let TableView::Mines(table) = &self.view.table { Some(table) } else { None }
    }

    fn game_number(&self) -> Option<usize> {
        self.mines().map(|table| table.field.number).or_else(|| Some(self.stones()?.contest.as_ref()?.number))
    }

    /// The server's clock, which a view's times are by.
    pub(super) fn now(&self) -> Timestamp {
        now().saturating_add_signed(self.skew)
    }

    /// When a running clock or timer next changes its seconds.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        let now = self.now();
        let wait = match &self.view.table {
            TableView::Mines(table) => {
                let since = table.field.since.filter(|_| table.field.time.is_none())?;
                (since as i64 - now as i64).rem_euclid(1000) as u64
            }
            TableView::Stones(table) => {
                let mut clocks = table.contest.as_ref()?.seats.iter().filter_map(|seat| seat.clock.as_ref());
                clocks.find(|clock| clock.since.is_some())?.reading(now).0 % 1000
            }
        };
        Some(Duration::from_millis(if wait == 0 { 1000 } else { wait }))
    }

    pub(super) fn unanswered(&self) -> usize {
        self.pending.len()
    }

    pub(super) fn pending(&self) -> impl Iterator<Item = &Value> {
        self.pending.values()
    }

    /// Whether the view is about to change by this client's doing.
    pub(super) fn is_unsettled(&self) -> bool {
        self.is_online && (self.is_turning || !self.pending.is_empty())
    }

    pub(super) fn send(&mut self, mut command: Value) {
        let kind = command["type"].as_str().unwrap_or_default();
        let has_place = OF_THE_POSITION.contains(&kind) || (self.is_alone && EDITS.contains(&kind));
        if let Some(table) = self.stones().filter(|_| has_place) {
            command["at"] = json!(table.position.node);
        }
        self.pending.insert(self.client.send(command.clone()), command);
    }

    pub(super) fn point(&self, point: Point) {
        if self.is_online {
            self.client.tell(Up::Point { point: Some(point) });
        }
    }

    pub(super) fn look(&mut self, at: Option<NodeId>, whose: Option<MemberId>) {
        let here = self.stones().map(|table| (table.position.node, table.position.shared));
        self.is_turning = here.is_none_or(|(node, shared)| at.unwrap_or(shared) != node);
        self.is_alone = at.is_some();
        self.client.tell(Up::Look { at: at.map(At::Node), whose });
    }

    /// In study, steps take everyone along. In play they do not: a glance back must not rewind the other's board.
    pub(super) fn is_studying(&self) -> bool {
        let is_over = |table: &StonesTable| table.contest.as_ref().is_none_or(|it| it.stage == ContestStage::Over);
        self.view.you.may_edit && self.stones().is_some_and(|table| table.record.imported && is_over(table))
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        let Some(position) = self.stones().map(|table| &table.position).filter(|it| it.node != node) else { return };
        match self.is_studying() {
            true if !self.is_alone => self.send(json!({ "type": "show", "at": node })),
            is_studying => self.look(Some(node).filter(|_| is_studying || node != position.shared), None),
        }
    }

    pub(super) fn step(&mut self, steps: isize) {
        if let Some(here) = self.stones().map(|table| table.position.node) {
            let there = self.outline.step(here, steps);
            self.go_to(there);
        } else if let Some(replay) = self.mines().and_then(|table| table.field.replay.clone()) {
            let step = replay.step.saturating_add_signed(steps).min(replay.steps);
            if step != replay.step {
                self.look((step < replay.steps).then(|| NodeId::new(step)), replay.whose);
            }
        }
    }

    /// To another variation, or another racer's board.
    pub(super) fn switch(&mut self, offset: isize) {
        if let Some(there) = self.stones().and_then(|table| self.outline.beside(table.position.node, offset)) {
            self.go_to(there);
        } else if let Some(field) = self.mines().map(|table| &table.field) {
            let whose = field.replay.as_ref().and_then(|replay| replay.whose);
            let Some(place) = field.players.iter().position(|it| Some(it.person.id) == whose) else { return };
            let next = &field.players[(place as isize + offset).rem_euclid(field.players.len() as isize) as usize];
            self.look(None, Some(next.person.id));
        }
    }
}
