//! Boardroom's rooms and wire protocol.
//!
//! **Internal.** This crate serves the `boardroom` program and changes with it. What is stable is
//! the protocol in `docs/api.md` and the stored log, not these Rust items.
//!
//! A [`Room`] is a log of facts. A [`Hub`] adds the people who are connected to it now. Neither
//! opens a file or a socket, or reads a clock.
//!
//! The modules are layers, and each imports only from those before it: `base`, `message`, `print`,
//! `log`, `tree`, `rules`, `stones`, `contest`, `analysis`, `mines`, `problems`, `request`, `club`,
//! `room`, `wire`, `view`, `hub`.

mod analysis;
mod base;
mod club;
mod contest;
mod hub;
mod log;
pub mod message;
mod mines;
pub mod print;
pub mod problems;
mod request;
mod room;
mod rules;
mod stones;
#[cfg(test)]
mod tests;
mod tree;
mod view;
pub mod wire;

pub use analysis::{
    Candidate, EndingJob, Engine, EngineJob, Evaluation, GoGame, GoJob, GoPosition, GoReviewJob,
    GoSearchJob, GoTerms, GomokuJob, JobKey, JobResult, JobUpdate, KATAGO_LEVELS,
    LARGEST_KATAGO_BOARD, OthelloJob, OthelloPosition, Partial, PerfectPlay, Progress,
    ReviewedMove, Skill, Values, katago_takes,
};
pub use base::{
    Access, Capacity, ClientId, Effort, MemberId, RandomFn, Rank, Secret, Sender, ShortSecret,
    Timestamp, Timing,
};
pub use club::{Archive, Brief, Contents, Report, Sheet};
pub use hub::{ConnectionId, Hub, Incoming, Presence};
pub use log::{CorruptLog, Entry, MoveValue};
pub use message::{Argument, Catalogue, Code, Message, Refusal};
pub use room::{Positions, Room};
pub use rules::Variant;
pub use view::{Text, presets};
