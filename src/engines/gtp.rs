//! Asking an outside Go engine for a move, over the Go Text Protocol.
//!
//! An engine is sent only fixed words, numbers and the names of points, never text that a user
//! wrote.

mod command;
mod engine;
mod error;
mod notation;
mod process;
mod question;
mod session;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use command::Command;
pub(crate) use error::EngineError;
pub(super) use notation::{color_letter, katago_rules, nearest_usual_komi, point_named};
pub(crate) use question::{Answer, Question};
pub(crate) use session::{Fit, Session};

use std::env;
use std::path::PathBuf;

/// GNU Go, if it is installed. Debian puts it in a folder that is seldom on a server's `PATH`.
pub(crate) fn find_gnugo() -> Option<Command> {
    let path = env::var_os("PATH").unwrap_or_default();
    Command::gnugo_in(env::split_paths(&path).chain([PathBuf::from("/usr/games")]))
}
