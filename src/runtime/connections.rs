//! The sockets of one room, and how its messages get to them.

use std::collections::BTreeMap;

use boardroom_room::{Access, ConnectionId, Hub, Refusal, Text};

use super::access::Censor;
use super::outbox::Outbox;
use super::room_handle::Arrival;
use crate::store::RoomRow;
use crate::sys::metrics::count_limit_reached;
use crate::sys::time::now;

type Mail = Vec<(ConnectionId, Vec<Text>)>;

#[derive(Default)]
pub(super) struct Connections(BTreeMap<ConnectionId, (Outbox, Access)>);

impl Connections {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn connect(&mut self, hub: &mut Hub, arrival: Arrival) {
        let access = arrival.sender.access;
        match hub.connect(
            arrival.id,
            arrival.sender,
            &arrival.hello,
            arrival.catalogue,
        ) {
            Ok(()) => {
                self.0.insert(arrival.id, (arrival.outbox, access));
            }
            Err(refusal) => {
                count_limit_reached("room_connections");
                arrival.outbox.close_with(refusal);
            }
        }
    }

    /// Nothing more that it has sent is looked at. Its socket closes once it has sent what waits.
    pub(super) fn disconnect(&mut self, hub: &mut Hub, id: ConnectionId, reason: Option<&Refusal>) {
        hub.disconnect(id);
        if let (Some((outbox, _)), Some(reason)) = (self.0.remove(&id), reason) {
            outbox.close_with(reason.clone());
        }
    }

    /// Makes each connection's new messages.
    pub(super) fn publish(&self, hub: &mut Hub, room: &RoomRow) -> Mail {
        let mut censor = Censor::new(room);
        let mut mail = hub.publish(now());
        for (id, texts) in &mut mail {
            if let Some((_, Access::Watch)) = self.0.get(id) {
                texts.iter_mut().for_each(|text| censor.apply(text));
            }
        }
        mail
    }

    pub(super) fn deliver(&mut self, mail: Mail) {
        for (id, texts) in mail {
            let Some((outbox, _)) = self.0.get(&id) else {
                continue;
            };
            if !outbox.send(texts) {
                // The client is too slow to keep up. Its socket now closes, and it starts afresh.
                count_limit_reached("unread_messages");
                self.0.remove(&id);
            }
        }
    }
}
