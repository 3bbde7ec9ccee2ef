//! Minesweeper on the command line: the console, boards in `record`, and `mines`.

mod boards;
mod console;
mod solver;

use serde_json::Value;

use crate::support::boardroom;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/games/tests/data/mines");

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

/// Runs in the folder of sample boards. Arguments are separated by spaces.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run_with(arguments.split_whitespace(), input)
}

fn run_with<'a>(arguments: impl IntoIterator<Item = &'a str>, input: impl AsRef<[u8]>) -> Outcome {
    let mut command = assert_cmd::Command::from(boardroom());
    let output = command.current_dir(format!("{DATA}/boards")).args(arguments).write_stdin(input.as_ref()).output();
    let output = output.unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), out, err }
}

impl Outcome {
    fn objects(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, message: &str) {
        assert_eq!(self.status, status);
        assert_eq!(self.out.as_str(), "");
        assert!(self.err.contains(message), "{}", self.err);
    }
}
