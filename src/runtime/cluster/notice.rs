//! The one message that nodes exchange.

use boardroom_room::Presence;
use serde::{Deserialize, Serialize};

/// Sent as JSON. Nodes of different versions may hear each other, so its field names are fixed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Notice {
    /// The sender's id.
    pub node: u64,
    /// The room's key in the store.
    pub room: i64,
    /// The number of the latest entry that the sender knows.
    pub seq: u64,
    /// The sender has just come, and wants to hear who is there.
    pub is_new: bool,
    /// Who is in the room on the sender's node.
    pub presence: Presence,
}

/// What a room hears of the other nodes.
pub(crate) enum ClusterEvent {
    Notice(Box<Notice>),
    /// This node has just connected or reconnected, so it may have missed notices.
    Gap,
}
