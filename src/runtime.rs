//! Rooms at work: the registry of loaded rooms, each room's task, and its journal.

pub(crate) mod chores;
pub(crate) mod cluster;
pub(crate) mod failure;
mod journal;
pub(crate) mod outbox;
pub(crate) mod room_handle;
mod room_task;
pub(crate) mod rooms;
mod round;

pub(crate) use rooms::RoomAccess;
