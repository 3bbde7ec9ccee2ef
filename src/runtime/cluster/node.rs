//! This server's connection to the other nodes.

use super::notice::{ClusterEvent, Notice};
use crate::store::{Channel, ChannelEvent, Postgres};
use crate::sys::random;

pub(crate) struct Node {
    /// Chosen at random at each start.
    id: u64,
    channel: Channel,
}

impl Node {
    pub(crate) fn new(store: Postgres) -> Self {
        Self {
            id: random::number(),
            channel: Channel::new(store),
        }
    }

    pub(super) fn id(&self) -> u64 {
        self.id
    }

    pub(super) fn send(&self, notice: &Notice) {
        let text = serde_json::to_string(notice).expect("a notice has only string keys");
        self.channel.send(notice.room, text);
    }

    /// Sends this node's notices and hands the others' to `deliver`, until the future is dropped.
    pub(crate) async fn run(&self, deliver: impl Fn(ClusterEvent)) {
        let on_event = |event: ChannelEvent<'_>| match event {
            ChannelEvent::Notice(text) => {
                if let Ok(notice) = serde_json::from_str::<Notice>(text)
                    && notice.node != self.id
                {
                    deliver(ClusterEvent::Notice(Box::new(notice)));
                }
            }
            ChannelEvent::Gap => deliver(ClusterEvent::Gap),
        };
        self.channel.run(on_event).await;
    }
}
