//! Running the real binary.

use std::process::{Child, Command};

pub(crate) fn boardroom() -> Command {
    Command::new(env!("CARGO_BIN_EXE_boardroom"))
}

/// A child that does not outlive its test.
pub(crate) struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
