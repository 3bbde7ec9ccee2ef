//! The sockets of one room, and how its messages get to them.

use std::collections::HashMap;

use boardroom_room::{Access, ConnectionId, Hub, Refusal};

use super::access::Censor;
use super::outbox::Outbox;
use super::room_handle::Arrival;
use crate::store::RoomRow;
use crate::sys::metrics::count_limit_reached;
use crate::sys::time::now;

#[derive(Default)]
pub(super) struct Connections(HashMap<ConnectionId, (Outbox, Access)>);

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

    /// Puts each connection's new messages in its outbox.
    pub(super) fn publish(&mut self, hub: &mut Hub, room: &RoomRow) {
        let mut censor = Censor::new(room);
        for (id, mut texts) in hub.publish(now()) {
            let Some((outbox, access)) = self.0.get(&id) else {
                continue;
            };
            if *access == Access::Watch {
                texts.iter_mut().for_each(|text| censor.apply(text));
            }
            if !outbox.send(texts) {
                // The client is too slow to keep up. Its socket now closes, and it starts afresh.
                count_limit_reached("unread_messages");
                self.0.remove(&id);
            }
        }
    }
}
