//! Running a command to its end.

#[path = "../program/support/process.rs"]
mod process;

use std::process::Command;

use serde_json::Value;

pub(crate) use process::{Running, boardroom};

/// How a command ended, and what it printed.
pub(crate) struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// `boardroom` with arguments that are separated by spaces.
pub(crate) fn command(arguments: &str) -> Command {
    let mut command = boardroom();
    command.args(arguments.split_whitespace());
    command
}

impl Outcome {
    /// Runs a command with this as its standard input.
    pub(crate) fn of(command: Command, input: impl AsRef<[u8]>) -> Self {
        let output = assert_cmd::Command::from(command)
            .write_stdin(input.as_ref())
            .output()
            .unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The standard output of a command that must have succeeded without a warning.
    #[track_caller]
    pub(crate) fn clean_output(self) -> String {
        assert_eq!(self.err, "");
        assert_eq!(self.status, 0);
        self.out
    }

    /// The JSON object on each line, from a command that must have succeeded.
    #[track_caller]
    pub(crate) fn objects(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    pub(crate) fn assert_fails(&self, status: i32, message: &str) {
        assert_eq!(self.status, status, "{}", self.err);
        assert_eq!(self.out, "");
        assert!(self.err.contains(message), "{}", self.err);
    }
}
