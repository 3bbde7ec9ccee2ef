//! Whatever chooses moves for a room: outside programs, and the built-in searches.

mod built_in;
pub(crate) mod gtp;
mod outside;
mod pool;

pub(crate) use pool::{Engines, Job};
