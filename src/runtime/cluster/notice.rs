//! The one message that nodes exchange.

use boardroom_room::Presence;
use serde::{Deserialize, Serialize};

/// Sent as JSON. Nodes of different versions may hear each other, so its field names are fixed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notice {
    /// The sender's id.
    pub node: i64,
    /// The room's key in the store.
    pub room: i64,
    /// The number of the latest entry that the sender knows.
    pub seq: u64,
    /// The sender has not heard from the receiver, and wants to know who is there.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_new: bool,
    /// The sender keeps losing races, and asks the receiver to hold back for a moment.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub wants_turn: bool,
    /// The sender has unloaded the room, and needs to hear no more of it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_left: bool,
    /// Who is in the room on the sender's node.
    pub presence: Presence,
}

/// What a room hears of the other nodes.
pub(crate) enum ClusterEvent {
    Notice(Box<Notice>),
    /// These other nodes have the room. Notices may have been missed before now.
    Joined(Vec<i64>),
    /// The log has changed, and no notice has said so.
    Behind,
}
