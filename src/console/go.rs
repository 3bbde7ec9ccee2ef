//! `boardroom console go`: the electronic Go board, on its own or at a shared board.

pub(crate) mod alone;
pub(crate) mod joined;
mod notation;
