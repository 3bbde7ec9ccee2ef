//! Whatever chooses moves for a room: outside programs, and the built-in searches.

mod built_in;
pub(crate) mod gtp;
mod idle_sessions;
pub(crate) mod katago;
mod othello_values;
mod outside;
mod pool;
mod running_job;

pub(crate) use pool::Engines;
pub(crate) use running_job::RunningJob;
