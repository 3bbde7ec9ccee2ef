//! Boardroom's rooms and wire protocol.
//!
//! **Internal.** This crate serves the `boardroom` program and changes with it. What is stable is the protocol in
//! `docs/api.md` and the stored log, not these Rust items.
//!
//! A [`Room`] is a log of facts. A [`Hub`] adds the people who are connected to it now. Neither opens a file or a
//! socket, or reads a clock.

mod capacity;
mod chat;
mod clock;
mod contest;
mod context;
mod counsel;
mod engine;
mod hub;
mod ledger;
mod log;
mod member;
mod merge;
pub mod message;
mod mines;
mod presence;
mod referee;
mod room;
mod stones;
mod table;
mod text;
pub mod wire;

pub use capacity::Capacity;
pub use context::Luck;
pub use engine::{Engine, ErrandId, Finding, GoTask, OthelloTask, Skill, Task};
pub use hub::{ConnectionId, Hub};
pub use log::{Damage, Entry, Timestamp};
pub use member::{Access, ClientId, MemberId, Secret, Sender};
pub use message::{Argument, Catalogue, Code, Message, Refusal};
pub use presence::Presence;
pub use room::Room;
