//! Boardroom as another program's engine, on standard input and output.

pub(crate) mod gtp;
pub(crate) mod nboard;
mod player;

pub(crate) use player::Player;
