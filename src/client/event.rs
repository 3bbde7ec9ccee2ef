//! What a connection tells its user.

use boardroom_games::Point;
use boardroom_room::wire::{OutlineNode, View};
use boardroom_room::{MemberId, Timestamp};

pub(crate) enum ClientEvent {
    /// The connection is up, and the first view since then follows.
    Connected,
    View(Box<Update>),
    Pointer(MemberId, Option<Point>),
    /// The command with this number is on disk, and the last view shows its effect. Or it was
    /// refused, with the server's sentence.
    Answered(u64, Result<(), String>),
    /// The connection went down for this reason. Commands are kept meanwhile.
    Lost(String),
    /// The last event: the room is gone, or could not be reached in the first place.
    Ended(String),
}

pub(crate) struct Update {
    pub view: View,
    /// The server's clock.
    pub now: Timestamp,
    /// The nodes of the tree that changed. It is empty unless the outline was asked for.
    pub outline: Vec<OutlineNode>,
    /// Whether this starts afresh, so that the outline is the whole tree.
    pub is_snapshot: bool,
}
