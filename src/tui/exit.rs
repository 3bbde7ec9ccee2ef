//! How one screen leads to the next.

use crate::client::Link;

/// Why a room, or a club's list, has left the screen.
pub(super) enum Exit {
    /// The user asked to leave.
    Left,
    /// The terminal has gone, or a signal asks the program to stop.
    Stopped,
    ToRoom(Link),
    /// The club has let everyone go.
    ToClub,
}
