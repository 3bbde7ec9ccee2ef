//! One room's view of the other nodes that have it loaded.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use boardroom_room::{Hub, Presence};
use tokio::time::Instant;

use super::node::Node;
use super::notice::{ClusterEvent, Notice};

/// How often a room reads its log and repeats who is there, in case a notice was lost.
const HEARTBEAT: Duration = Duration::from_secs(5);

/// A node that has said nothing for so long is gone, and its people with it.
const PEER_TIMEOUT: Duration = Duration::from_secs(12);

/// No more than this fit in one notice.
const MAX_PLAYERS_PER_NOTICE: usize = 150;

pub(crate) struct Peers {
    node: Arc<Node>,
    /// The room's key in the store.
    room: i64,
    /// By node id.
    peers: BTreeMap<u64, Peer>,
    /// What the peers were last told. It is `None` if they may not have heard.
    announced: Option<Presence>,
    /// A notice is due even if nothing has changed.
    owes_notice: bool,
    next_heartbeat: Instant,
}

struct Peer {
    presence: Presence,
    last_heard: Instant,
}

impl Peers {
    pub(crate) fn new(node: Arc<Node>, room: i64) -> Self {
        Self {
            node,
            room,
            peers: BTreeMap::new(),
            announced: None,
            owes_notice: true,
            next_heartbeat: Instant::now() + HEARTBEAT,
        }
    }

    pub(crate) fn next_heartbeat(&self) -> Instant {
        self.next_heartbeat
    }

    /// Returns whether the log may hold entries that the room has not seen.
    pub(crate) fn receive(&mut self, event: ClusterEvent, hub: &mut Hub) -> bool {
        let ClusterEvent::Notice(notice) = event else {
            // This node's own notices may have been lost too.
            self.announced = None;
            return true;
        };
        if notice.is_new {
            self.owes_notice = true;
        }
        let peer = Peer {
            presence: notice.presence,
            last_heard: Instant::now(),
        };
        self.peers.insert(notice.node, peer);
        self.show_presence(hub);
        notice.seq > hub.room().seq()
    }

    /// If a heartbeat is due, forgets the peers that have fallen silent and returns true.
    pub(crate) fn heartbeat_if_due(&mut self, hub: &mut Hub) -> bool {
        if Instant::now() < self.next_heartbeat {
            return false;
        }
        self.next_heartbeat = Instant::now() + HEARTBEAT;
        // That nobody is here need not be repeated: silence comes to mean the same.
        if self.announced != Some(Presence::default()) {
            self.owes_notice = true;
        }
        self.peers
            .retain(|_, peer| peer.last_heard.elapsed() < PEER_TIMEOUT);
        self.show_presence(hub);
        true
    }

    /// Sends a notice at the end of a round, if there is anything to tell.
    pub(crate) fn announce(&mut self, hub: &Hub, has_written: bool) {
        let mut presence = hub.presence();
        presence.players.truncate(MAX_PLAYERS_PER_NOTICE);
        if self.peers.is_empty() {
            // Pointers move all the time, and no other node is there to show them.
            for (_, pointer) in &mut presence.players {
                *pointer = None;
            }
        }
        let has_changed = self.announced.as_ref() != Some(&presence);
        if !self.owes_notice && !has_written && !has_changed {
            return;
        }
        // A later notice may replace this one unsent, so each asks until somebody has answered.
        let is_new = self.announced.is_none() || self.peers.is_empty();
        self.announced = Some(presence.clone());
        self.owes_notice = false;
        self.node.send(&Notice {
            node: self.node.id(),
            room: self.room,
            seq: hub.room().seq(),
            is_new,
            presence,
        });
    }

    fn show_presence(&self, hub: &mut Hub) {
        let mut everyone = Presence::default();
        for peer in self.peers.values() {
            everyone.add(&peer.presence);
        }
        hub.set_elsewhere(everyone);
    }
}
