//! A club and its rooms at work. Each has a task of its own, and neither ever waits for the other.
//!
//! The club's task follows its rooms (`following.rs`): it makes those that are missing, tells each how
//! it should be, and hears how each stands. A room's task reports to whoever follows it
//! (`reporter.rs`). Whoever comes to a room is who the club says they are (`../admission.rs`).

mod following;
mod reporter;

pub(super) use following::Following;
pub(super) use reporter::Reporter;
