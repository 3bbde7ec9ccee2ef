//! What nodes on one database tell each other of a room: how long its log is, and who is there.
//!
//! Notices are only hints, and any may be lost. The log alone says what has happened in a room.

mod node;
mod notice;
mod peers;

pub(super) use node::Node;
pub(crate) use notice::ClusterEvent;
pub(super) use peers::Peers;
