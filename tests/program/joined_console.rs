//! `boardroom console go --join`, at a server's board.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStderr, ChildStdout, Command, Stdio};

use serde_json::json;

use crate::support::{Running, Server, boardroom, set};

const INPUT: &str = include_str!("../data/consoles/go.in");
const OUTPUT: &str = include_str!("../data/consoles/go.out");

fn join(server: &Server, room: &str) -> Command {
    let mut command = boardroom();
    command.args([
        "console",
        "go",
        "--join",
        &server.url(&format!("/r/{room}")),
    ]);
    command
        .env("HOME", server.data.folder())
        .env("XDG_CONFIG_HOME", server.data.folder());
    command
}

/// A console at a board of two rows.
struct Seat {
    process: Running,
    output: Lines<BufReader<ChildStdout>>,
    errors: Lines<BufReader<ChildStderr>>,
}

impl Seat {
    fn new(server: &Server, room: &str) -> Self {
        let mut child = join(server, room)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap()).lines();
        let errors = BufReader::new(child.stderr.take().unwrap()).lines();
        Self {
            process: Running(child),
            output,
            errors,
        }
    }

    fn enter(&mut self, line: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn board(&mut self) -> String {
        self.output
            .by_ref()
            .take(3)
            .map(Result::unwrap)
            .collect::<Vec<_>>()
            .join("/")
    }

    fn error(&mut self) -> String {
        self.errors.next().unwrap().unwrap()
    }
}

#[test]
fn the_transcript_is_the_same_at_a_shared_board() {
    let server = Server::start();
    let room = server.new_room(19, 19);
    assert_cmd::Command::from(join(&server, &room))
        .write_stdin(INPUT)
        .assert()
        .success()
        .stdout(OUTPUT)
        .stderr("");
    assert_eq!(server.view(&room)["rows"][8], "...WW..WW..........");
}

#[test]
fn it_prints_other_peoples_changes_and_not_their_chat() {
    let server = Server::start();
    let room = server.new_room(3, 2);
    let mut seat = Seat::new(&server, &room);
    assert_eq!(seat.board(), "  1 2 3/a . . ./b . . .");
    server.command("ann", &room, 1, json!({ "type": "say", "text": "hello" }));
    server.command("ann", &room, 2, set(2, 1, "white"));
    assert_eq!(seat.board(), "  1 2 3/a . . ./b . . W");
}

#[test]
fn commands_typed_while_the_server_is_down_arrive_before_it_quits() {
    let mut server = Server::start();
    let room = server.new_room(3, 2);
    let mut seat = Seat::new(&server, &room);
    seat.board();
    server.kill();
    assert_eq!(
        seat.error(),
        "The connection was lost. Reconnecting; your commands are kept."
    );
    seat.enter("black a 2");
    assert_eq!(seat.board(), "  1 2 3/a . B ./b . . .");
    seat.enter("quit");
    assert_eq!(
        seat.error(),
        "Waiting for the server to save your last commands."
    );
    server.start_again();
    assert!(seat.process.0.wait().unwrap().success());
    assert_eq!(server.view(&room)["rows"], json!([".B.", "..."]));
}

#[test]
fn a_watcher_is_told_why_nothing_changed_and_that_the_room_is_gone() {
    let server = Server::start();
    let room = server.new_room(3, 2);
    let mut seat = Seat::new(&server, &server.watch_id(&room));
    let empty = seat.board();
    seat.enter("black a 1");
    assert_eq!(seat.error(), "This link is for watching only.");
    assert_eq!(seat.board(), empty);
    server.command("host", &room, 1, json!({ "type": "delete" }));
    assert_eq!(seat.error(), "error: The host deleted this room.");
    assert_eq!(seat.process.0.wait().unwrap().code(), Some(1));
}

#[test]
fn a_wrong_link_and_a_server_that_is_down_each_get_one_line() {
    let mut server = Server::start();
    let complaint = |server: &Server| {
        let output = join(server, "nowhere").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(output.stdout, b"");
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(
        complaint(&server),
        "error: There is no room at this link. It may have been deleted.\n"
    );
    server.kill();
    assert!(
        complaint(&server).starts_with(&format!("error: cannot reach 127.0.0.1:{}: ", server.port))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_user_is_the_same_member_each_time_and_nobody_else_can_read_their_secret() {
    use std::os::unix::fs::PermissionsExt;

    let server = Server::start();
    let room = server.new_room(3, 2);
    let member = || {
        let mut seat = Seat::new(&server, &room);
        seat.board();
        server.view(&room)["people"]["players"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()["id"]
            .clone()
    };
    assert_eq!(member(), member());
    let secret = server
        .data
        .folder()
        .join("boardroom/secret")
        .metadata()
        .unwrap();
    assert_eq!(secret.permissions().mode() & 0o777, 0o600);
}
