//! This server's connection to the other nodes.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::sleep;

use super::notice::{ClusterEvent, Notice};
use crate::store::{Channel, ChannelEvent, Postgres};
use crate::sys::random;
use crate::sys::sync::lock;

/// How often the loaded rooms are compared with their logs, in case a notice was lost.
const CHECK_INTERVAL: Duration = Duration::from_secs(5);
const ROOMS_CHECKED_AT_ONCE: usize = 500;

pub(crate) struct Node {
    /// Chosen at random at each start.
    id: i64,
    store: Postgres,
    channel: Channel,
    /// By their keys.
    rooms: Mutex<HashMap<i64, Loaded>>,
}

#[derive(Default)]
struct Loaded {
    /// A room's new task may start before its old one has quite ended.
    tasks: usize,
    /// Absent until it has been read.
    seq: Option<i64>,
}

impl Node {
    pub(crate) fn new(store: Postgres) -> Self {
        let id = (random::number() >> 1) as i64;
        Self {
            id,
            channel: Channel::new(store.clone(), id),
            store,
            rooms: Mutex::default(),
        }
    }

    pub(super) fn id(&self) -> i64 {
        self.id
    }

    pub(super) fn join(&self, room: i64) {
        let mut rooms = lock(&self.rooms);
        rooms.entry(room).or_default().tasks += 1;
        self.channel.join(room);
    }

    /// Asks afresh which other nodes have a room.
    pub(super) fn look_around(&self, room: i64) {
        self.channel.join(room);
    }

    pub(super) fn leave(&self, room: i64, peers: impl Iterator<Item = i64>) {
        let mut rooms = lock(&self.rooms);
        let loaded = rooms.entry(room).or_default();
        loaded.tasks -= 1;
        if loaded.tasks > 0 {
            return;
        }
        rooms.remove(&room);
        self.channel.leave(room);
        let notice = Notice {
            node: self.id,
            room,
            has_left: true,
            ..Notice::default()
        };
        for peer in peers {
            self.send(peer, &notice);
        }
    }

    pub(super) fn note_seq(&self, room: i64, seq: u64) {
        if let Some(loaded) = lock(&self.rooms).get_mut(&room) {
            loaded.seq = Some(seq as i64);
        }
    }

    pub(super) fn send(&self, to: i64, notice: &Notice) {
        let text = serde_json::to_string(notice).expect("a notice has only string keys");
        self.channel.send(to, notice.room, text);
    }

    /// Sends this node's notices, and hands `deliver` what its rooms must hear, each with the room's
    /// key. It never finishes.
    pub(crate) async fn run(&self, deliver: impl Fn(i64, ClusterEvent)) {
        let on_event = |event: ChannelEvent<'_>| match event {
            ChannelEvent::Notice(text) => {
                metrics::counter!("boardroom_notices_total").increment(1);
                if let Ok(notice) = serde_json::from_str::<Notice>(text) {
                    deliver(notice.room, ClusterEvent::Notice(Box::new(notice)));
                }
            }
            ChannelEvent::Joined { room, others } => deliver(room, ClusterEvent::Joined(others)),
        };
        let keep_checking = async {
            loop {
                sleep(CHECK_INTERVAL).await;
                self.check_rooms(&deliver).await;
            }
        };
        tokio::join!(self.channel.run(on_event), keep_checking);
    }

    async fn check_rooms(&self, deliver: &impl Fn(i64, ClusterEvent)) {
        let keys: Vec<i64> = lock(&self.rooms).keys().copied().collect();
        for keys in keys.chunks(ROOMS_CHECKED_AT_ONCE) {
            let known: Vec<(i64, i64)> = keys
                .iter()
                .filter_map(|&room| Some((room, self.seq_of(room)?)))
                .collect();
            // A failing database is reported by whoever needs it.
            let Ok(differing) = self.store.rooms_that_differ(&known).await else {
                return;
            };
            for room in differing {
                // One that has moved on meanwhile is busy, and not behind.
                if self
                    .seq_of(room)
                    .is_some_and(|seq| known.contains(&(room, seq)))
                {
                    deliver(room, ClusterEvent::Behind);
                }
            }
        }
    }

    fn seq_of(&self, room: i64) -> Option<i64> {
        lock(&self.rooms).get(&room)?.seq
    }
}
