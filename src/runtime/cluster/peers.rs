//! One room's view of the other nodes that have it loaded.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use boardroom_room::{Hub, Presence};
use tokio::time::{Instant, sleep};

use super::node::Node;
use super::notice::{ClusterEvent, Notice};

/// How often a room tells its peers that it is still there.
const HEARTBEAT: Duration = Duration::from_secs(5);

/// A node that has said nothing for so long is gone, and its people with it.
const PEER_TIMEOUT: Duration = Duration::from_secs(12);

/// How long a room holds back for a peer that keeps losing races. It is several commits long.
const GIVING_WAY: Duration = Duration::from_millis(20);

/// No more than this fit in one notice.
const MAX_PLAYERS_PER_NOTICE: usize = 150;

pub(crate) struct Peers {
    node: Arc<Node>,
    /// The room's key in the store.
    room: i64,
    /// By node id.
    peers: BTreeMap<i64, Peer>,
    /// What the peers were last told.
    announced: Presence,
    /// A notice is due even if nothing has changed.
    owes_notice: bool,
    owes_turn: bool,
    next_heartbeat: Instant,
}

struct Peer {
    /// Absent until it has been heard from.
    presence: Option<Presence>,
    last_heard: Instant,
}

impl Peers {
    pub(crate) fn new(node: Arc<Node>, room: i64) -> Self {
        node.join(room);
        Self {
            node,
            room,
            peers: BTreeMap::new(),
            announced: Presence::default(),
            owes_notice: false,
            owes_turn: false,
            next_heartbeat: Instant::now(),
        }
    }

    /// A room that is on this node alone has none.
    pub(crate) fn next_heartbeat(&self) -> Option<Instant> {
        (!self.peers.is_empty()).then_some(self.next_heartbeat)
    }

    /// Returns whether the log may hold entries that the room has not seen.
    pub(crate) fn receive(&mut self, event: ClusterEvent, hub: &mut Hub) -> bool {
        match event {
            ClusterEvent::Notice(notice) => {
                let may_be_behind = notice.seq > hub.room().seq() || notice.has_left;
                self.hear(*notice);
                self.show_presence(hub);
                return may_be_behind;
            }
            ClusterEvent::Joined(others) => {
                self.owes_notice = true;
                for node in others {
                    self.peers.entry(node).or_insert(Peer {
                        presence: None,
                        last_heard: Instant::now(),
                    });
                }
            }
            // Whoever wrote may not know of this node.
            ClusterEvent::Behind => self.node.look_around(self.room),
        }
        true
    }

    /// If a heartbeat is due, forgets the peers that have fallen silent.
    pub(crate) fn heartbeat_if_due(&mut self, hub: &mut Hub) {
        if self.peers.is_empty() || Instant::now() < self.next_heartbeat {
            return;
        }
        self.owes_notice = true;
        self.peers
            .retain(|_, peer| peer.last_heard.elapsed() < PEER_TIMEOUT);
        self.show_presence(hub);
    }

    /// Sends notices at the end of a round, if there is anything to tell.
    pub(crate) fn announce(&mut self, hub: &Hub, has_written: bool) {
        self.node.note_seq(self.room, hub.room().seq());
        if self.peers.is_empty() {
            return;
        }
        let mut presence = hub.presence();
        presence.players.truncate(MAX_PLAYERS_PER_NOTICE);
        if !self.owes_notice && !has_written && presence == self.announced {
            return;
        }
        // Notices of moves do not put the heartbeat off, since it also forgets the silent.
        if self.next_heartbeat <= Instant::now() {
            self.next_heartbeat = Instant::now() + HEARTBEAT;
        }
        self.announced = presence;
        self.owes_notice = false;
        self.tell_all(hub.room().seq(), false);
    }

    /// A node that writes without a pause would otherwise win every race.
    pub(crate) fn ask_for_turn(&self, hub: &Hub) {
        self.tell_all(hub.published_seq(), true);
    }

    /// Waits a moment if a peer has asked for a turn, and returns whether it did.
    pub(crate) async fn give_way(&mut self) -> bool {
        if !std::mem::take(&mut self.owes_turn) {
            return false;
        }
        sleep(GIVING_WAY).await;
        true
    }

    fn hear(&mut self, notice: Notice) {
        if notice.has_left {
            self.peers.remove(&notice.node);
            return;
        }
        let peer = Peer {
            presence: Some(notice.presence),
            last_heard: Instant::now(),
        };
        let is_known = self.peers.insert(notice.node, peer).is_some();
        self.owes_notice |= notice.is_new || !is_known;
        self.owes_turn |= notice.wants_turn;
    }

    fn tell_all(&self, seq: u64, wants_turn: bool) {
        let mut notice = Notice {
            node: self.node.id(),
            room: self.room,
            seq,
            wants_turn,
            presence: self.announced.clone(),
            ..Notice::default()
        };
        for (&node, peer) in &self.peers {
            // A later notice may replace this one unsent, so each asks until it has been answered.
            notice.is_new = peer.presence.is_none();
            self.node.send(node, &notice);
        }
    }

    fn show_presence(&self, hub: &mut Hub) {
        let mut everyone = Presence::default();
        for presence in self
            .peers
            .values()
            .filter_map(|peer| peer.presence.as_ref())
        {
            everyone.add(presence);
        }
        hub.set_elsewhere(everyone);
    }
}

impl Drop for Peers {
    fn drop(&mut self) {
        self.node.leave(self.room, self.peers.keys().copied());
    }
}
