//! What is acknowledged is on disk, and nothing applies twice.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Data, Load, Server, Socket, eventually, say, set};

/// Says numbered things, so that the chat shows exactly what applied, and in what order.
struct Talker {
    name: &'static str,
    socket: Socket,
    sent: u64,
    acknowledged: BTreeMap<u64, u64>,
}

impl Talker {
    fn transmit(&mut self, n: u64) {
        self.socket.command(
            n,
            json!({ "type": "say", "text": format!("{} {n}", self.name) }),
        );
    }

    fn hear_an_answer(&mut self) {
        let ack = self.socket.until("ack");
        self.acknowledged
            .insert(ack["n"].as_u64().unwrap(), ack["seq"].as_u64().unwrap());
    }

    fn is_waiting(&self) -> bool {
        (self.acknowledged.len() as u64) < self.sent
    }

    fn reconnect(&mut self, server: &Server, room: &str) {
        self.socket = server.join(self.name, room);
        let first_unanswered = self.acknowledged.len() as u64 + 1;
        for n in first_unanswered..=self.sent {
            self.transmit(n);
        }
    }

    fn check_acknowledged_are_in(&self, chat: &Value) {
        for (n, &seq) in &self.acknowledged {
            assert_eq!(chat[seq as usize - 1]["text"], format!("{} {n}", self.name));
        }
    }
}

#[test]
fn clients_that_drop_and_a_server_that_is_killed_lose_and_double_nothing() {
    let mut server = Server::start();
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let room = server.new_room(9, 9);
        let mut talkers = ["ann", "bob", "cy"].map(|name| Talker {
            name,
            socket: server.join(name, &room),
            sent: 0,
            acknowledged: BTreeMap::new(),
        });
        for step in 1..=400 {
            let talker = &mut talkers[random.usize(..3)];
            match random.u8(..20) {
                0 => talker.reconnect(&server, &room),
                1..8 if talker.is_waiting() => talker.hear_an_answer(),
                _ => {
                    talker.sent += 1;
                    talker.transmit(talker.sent);
                }
            }
            if step % 80 == 0 {
                server.kill();
                server.start_again();
                // The chat is read before anything is sent again.
                let chat = &server.view(&room)["chat"];
                for talker in &mut talkers {
                    talker.check_acknowledged_are_in(chat);
                    talker.reconnect(&server, &room);
                }
            }
        }
        for talker in &mut talkers {
            while talker.is_waiting() {
                talker.hear_an_answer();
            }
        }
        let chat = &server.view(&room)["chat"];
        assert_eq!(
            chat.as_array().unwrap().len() as u64,
            talkers.iter().map(|talker| talker.sent).sum::<u64>()
        );
        for talker in &talkers {
            talker.check_acknowledged_are_in(chat);
            assert!(talker.acknowledged.values().is_sorted(), "seed {seed}");
        }
    }
}

#[test]
fn kills_under_load_lose_and_double_nothing() {
    let rounds = std::env::var("BOARDROOM_KILLS").map_or(5, |rounds| rounds.parse().unwrap());
    let mut server = Server::start_with(&["--no-rate-limit"]);
    let mut random = fastrand::Rng::with_seed(1);
    let load = Load::start(&server, &[server.port]);
    for _ in 0..rounds {
        load.let_run();
        // This waits for nothing: it makes the kill fall at a random point of a round.
        std::thread::sleep(Duration::from_micros(random.u64(..20_000)));
        server.kill();
        server.start_again();
    }
    load.check(&server.data);
}

/// While `work` runs, a write begins and never commits. `work` is given a way to tell whether the
/// server is stuck in one.
fn with_stuck_writes(data: &Data, work: impl FnOnce(&dyn Fn() -> bool)) {
    if let Some(postgres) = &data.postgres {
        data.holding_up_writes(|| work(&|| postgres.blocked_sessions() == 1));
        return;
    }
    // SQLite does not show who waits for a lock, only whether it is held. So the server takes
    // the lock, and a trigger that never ends keeps it there.
    data.execute(
        "CREATE TRIGGER endless AFTER INSERT ON entries BEGIN
            SELECT count(*) FROM (
                WITH RECURSIVE again AS (SELECT 1 UNION ALL SELECT 1 FROM again) SELECT * FROM again
            );
        END",
    );
    let database = data.open_sqlite();
    database.busy_timeout(Duration::ZERO).unwrap();
    work(&|| database.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_err());
    data.execute("DROP TRIGGER endless");
}

#[test]
fn a_command_cut_off_before_or_after_its_commit_applies_once() {
    let mut server = Server::start();
    let room = server.new_room(2, 2);
    let mut socket = server.join("ann", &room);
    let data = server.data.clone();
    with_stuck_writes(&data, |is_stuck| {
        socket.command(1, say("before"));
        eventually(is_stuck);
        // Whatever the server sent before it began to write arrives before the ping's answer.
        let mut heard = socket.round_trip();
        server.kill();
        while let Some(message) = socket.next() {
            heard.push(message);
        }
        assert!(
            heard.iter().all(|message| message["type"] == "heartbeat"),
            "{heard:?}"
        );
    });
    server.start_again();
    let mut socket = server.join("ann", &room);
    socket.command(1, say("before"));
    assert_eq!(socket.until("ack")["seq"], 1);

    socket.command(2, say("after"));
    eventually(|| data.query("SELECT max(seq) FROM entries") == "2");
    server.kill();
    server.start_again();
    let mut socket = server.join("ann", &room);
    socket.command(2, say("after"));
    assert_eq!(socket.until("ack")["seq"], 2);
    assert_eq!(server.view(&room)["chat"].as_array().unwrap().len(), 2);
}

/// Checks a server whose writes are failing. `mend` lets them succeed again.
pub(crate) fn check_nothing_is_acknowledged(server: &Server, room: &str, mend: impl FnOnce()) {
    let mut ann = server.join("ann", room);
    let mut bob = server.join("bob", room);
    ann.command(1, set(0, 0, "black"));
    for socket in [&mut ann, &mut bob] {
        let error = socket.find(|message| message["type"] == "ack" || message["type"] == "error");
        assert_eq!(error["code"], "unavailable");
        assert_eq!(error["fatal"], false);
        assert_eq!(socket.seq, 0);
    }
    assert_eq!(
        server.command("ann", room, 1, set(0, 0, "black")).error(),
        (503, "unavailable".into())
    );
    assert_eq!(server.view(room)["rows"], json!(["..", ".."]));
    mend();
    assert_eq!(
        server.command("ann", room, 1, set(0, 0, "black")).json(),
        json!({ "seq": 1 })
    );
}

#[test]
fn a_failed_write_is_neither_acknowledged_nor_shown_nor_quoted_and_can_be_sent_again() {
    let server = Server::start();
    let room = server.new_room(2, 2);
    server.data.execute_either(
        "CREATE TRIGGER trap BEFORE INSERT ON entries
         BEGIN SELECT abs(-9223372036854775807 - 1); END",
        "ALTER TABLE entries ADD CONSTRAINT trap CHECK (seq = 0)",
    );
    let mend = || {
        server.data.execute_either(
            "DROP TRIGGER trap",
            "ALTER TABLE entries DROP CONSTRAINT trap",
        )
    };
    check_nothing_is_acknowledged(&server, &room, mend);
    assert!(server.log().contains("the database failed") && !server.log().contains("events"));
}

#[test]
fn a_server_does_not_overwrite_what_a_restore_adds_beside_it() {
    let mut ahead = Server::start_on(Data::sqlite(), &[]);
    let room = ahead.new_room(2, 2);
    let file = ahead.data.folder().join("boardroom.db");
    let server = Server::start();
    let restore = || {
        let mut command = server.data.command(&["restore", file.to_str().unwrap()]);
        assert!(command.output().unwrap().status.success());
    };
    restore();
    server.view(&room);
    ahead.command("ann", &room, 1, set(0, 0, "black"));
    ahead.kill();
    restore();
    assert_eq!(
        server.command("bob", &room, 1, set(1, 0, "white")).json(),
        json!({ "seq": 2 })
    );
    assert_eq!(server.view(&room)["rows"], json!(["BW", ".."]));
}

#[test]
fn an_unreadable_or_missing_entry_closes_its_room_alone() {
    for damage in [
        "UPDATE entries SET entry = '{' WHERE seq = 1",
        "DELETE FROM entries WHERE seq = 1",
    ] {
        let mut server = Server::start();
        let damaged = server.new_room(2, 2);
        let sound = server.new_room(2, 2);
        server.command("ann", &damaged, 1, set(0, 0, "black"));
        server.command("ann", &damaged, 2, set(1, 0, "black"));
        server.kill();
        server.data.execute(damage);
        server.start_again();
        assert_eq!(
            server
                .command("ann", &damaged, 3, set(1, 1, "white"))
                .error(),
            (500, "damaged".into())
        );
        assert_eq!(
            server.command("ann", &sound, 1, set(1, 1, "white")).status,
            200
        );
    }
}

#[test]
fn a_backlog_too_long_for_one_commit_applies_whole_and_in_order_though_its_sender_leaves() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let room = server.new_room(2, 2);
    let mut ann = server.join("ann", &room);
    let line = |n: u64| format!("{n} {}", "🙂".repeat(1900));
    server.data.holding_up_writes(|| {
        for n in 1..=200 {
            ann.command(n, say(&line(n)));
        }
        ann.round_trip();
        drop(ann);
    });
    eventually(|| server.data.query("SELECT max(seq) FROM entries") == "200");
    let chat = &server.view(&room)["chat"];
    assert!((1..=200).all(|n| chat[n as usize - 1]["text"] == line(n)));
    if server.data.postgres.is_some() {
        let commits = server
            .data
            .query("SELECT count(DISTINCT xmin::text) FROM entries");
        assert!(commits.parse::<usize>().unwrap() > 5, "{commits}");
    }
}
