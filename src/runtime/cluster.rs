//! What nodes on one database tell each other of a room: how long its log is, and who is there.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use boardroom_room::{Hub, Presence};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::room_handle::Request;
use super::rooms::Rooms;
use crate::store::{Channel, Heard, Postgres};
use crate::sys::random;

/// How often a room reads its log and repeats who is there, in case a notice was lost.
const BEAT: Duration = Duration::from_secs(5);

/// A node that has said nothing for so long is gone, and its people with it.
const SILENCE: Duration = Duration::from_secs(12);

/// So many fit in one notice.
const PLAYERS_TOLD: usize = 150;

pub(crate) struct Nodes {
    own: u64,
    channel: Channel,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Notice {
    node: u64,
    room: i64,
    pub seq: u64,
    /// The sender has just come, and wants to hear who is there.
    is_new: bool,
    presence: Presence,
}

/// One room's part in this.
pub(crate) struct Company {
    nodes: Arc<Nodes>,
    room: i64,
    others: BTreeMap<u64, (Presence, Instant)>,
    /// What the others were last told.
    told: Option<Presence>,
    owes_notice: bool,
    pub next_beat: Instant,
}

impl Nodes {
    pub(crate) fn new(store: Postgres) -> Arc<Self> {
        Arc::new(Self { own: random::number(), channel: Channel::new(store) })
    }

    /// Hands each notice to its room, if that is loaded here.
    pub(crate) async fn listen(&self, rooms: &Rooms) -> ! {
        let hear = |heard: Heard<'_>| match heard {
            Heard::Notice(text) => {
                if let Some(notice) = serde_json::from_str(text).ok().filter(|it: &Notice| it.node != self.own) {
                    rooms.nudge(notice.room, Request::Notice(Some(Box::new(notice))));
                }
            }
            Heard::Gap => rooms.loaded_keys().into_iter().for_each(|key| rooms.nudge(key, Request::Notice(None))),
        };
        match self.channel.run(hear).await {}
    }
}

impl Company {
    pub(crate) fn new(nodes: Arc<Nodes>, room: i64) -> Self {
        Self { nodes, room, others: BTreeMap::new(), told: None, owes_notice: true, next_beat: Instant::now() + BEAT }
    }

    /// With no notice, some may have been missed.
    pub(crate) fn hear(&mut self, notice: Option<Box<Notice>>, hub: &mut Hub) {
        let Some(notice) = notice else { return self.told = None };
        self.owes_notice |= notice.is_new;
        self.others.insert(notice.node, (notice.presence, Instant::now()));
        self.show_others(hub);
    }

    /// Whether it is time for a beat.
    pub(crate) fn beat(&mut self, hub: &mut Hub) -> bool {
        if Instant::now() < self.next_beat {
            return false;
        }
        self.next_beat = Instant::now() + BEAT;
        self.owes_notice |= self.told != Some(Presence::default());
        self.others.retain(|_, (_, heard)| heard.elapsed() < SILENCE);
        self.show_others(hub);
        true
    }

    pub(crate) fn tell(&mut self, hub: &Hub, has_written: bool) {
        let mut presence = hub.presence();
        presence.players.truncate(PLAYERS_TOLD);
        if self.others.is_empty() {
            presence.players.iter_mut().for_each(|(_, pointer)| *pointer = None);
        }
        if !std::mem::take(&mut self.owes_notice) && !has_written && self.told.as_ref() == Some(&presence) {
            return;
        }
        // A later notice may replace this one unsent, so each asks until somebody has answered.
        let is_new = self.told.replace(presence.clone()).is_none() || self.others.is_empty();
        let notice = Notice { node: self.nodes.own, room: self.room, seq: hub.room().seq(), is_new, presence };
        self.nodes.channel.send(self.room, serde_json::to_string(&notice).expect("a notice has only string keys"));
    }

    fn show_others(&self, hub: &mut Hub) {
        let mut everyone = Presence::default();
        self.others.values().for_each(|(presence, _)| everyone.add(presence));
        hub.set_elsewhere(everyone);
    }
}
