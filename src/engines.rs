//! Whatever chooses moves for a room: outside programs, and the built-in searches.

pub(crate) mod gtp;
mod pool;

pub(crate) use pool::{Engines, Job};
