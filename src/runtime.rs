//! Rooms at work. Each room in use has one task, which owns its state and is sent requests.
//!
//! [`Rooms`] is the way in: it finds a room by its link and starts its task if there is none.

mod access;
mod admission;
pub(crate) mod chores;
mod clock_keeper;
mod club;
mod cluster;
mod connections;
mod glance_cache;
mod identity;
mod jobs;
mod journal;
mod neighbours;
mod new_ids;
pub(crate) mod operator;
mod outbox;
mod pacer;
mod refusals;
mod registry;
mod resting;
mod room_handle;
mod room_task;
mod rooms;
mod round;
mod uptime;

pub(crate) use access::RoomAccess;
pub(crate) use admission::Pass;
pub(crate) use identity::{Identity, MOST_FORMER_SECRETS};
pub(crate) use new_ids::NewIds;
pub(crate) use outbox::{Outbox, OutboxReceiver};
pub(crate) use refusals::{no_such_room, storage_failure};
pub(crate) use room_handle::{Arrival, Content, Input, Request, RoomHandle};
pub(crate) use rooms::Rooms;
pub(crate) use uptime::Uptime;
