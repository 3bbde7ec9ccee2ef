//! Clocks in the real server.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::support::{Data, Server, eventually};

const DAY: i64 = 86_400_000;

/// A game in which White's clock has just started.
pub(crate) fn started(server: &Server, seconds: u32) -> String {
    let clock = json!({ "system": "absolute", "main": seconds });
    let room = server.create(json!({ "game": "gomoku", "seat": "both", "clock": clock }));
    assert_eq!(
        server
            .command(
                "host",
                &room,
                1,
                json!({ "type": "play", "point": [0, 0], "after": 0 })
            )
            .status,
        200
    );
    room
}

#[test]
fn a_flag_falls_though_nobody_has_come_since_a_restart() {
    let mut server = Server::start();
    // Real time must pass here. Two seconds leave enough to kill the server before the flag falls.
    started(&server, 2);
    server.kill();
    server.start_again();
    eventually(|| {
        server
            .data
            .query("SELECT count(*) FROM entries WHERE entry LIKE '%decided%black%time%'")
            == "1"
    });
}

/// Moves all that is stored by so many milliseconds, as if the system's clock had gone the other way.
fn move_in_time(data: &Data, by: i64) {
    data.execute_either(
        &format!("UPDATE entries SET entry = json_set(entry, '$.at', entry ->> 'at' + {by})"),
        &format!(
            "UPDATE entries SET entry =
                entry::jsonb || jsonb_build_object('at', (entry::jsonb -> 'at')::bigint + {by})"
        ),
    );
    data.execute(&format!("UPDATE pulses SET at = at + {by}"));
}

/// What White's running clock shows, in milliseconds.
fn time_left(server: &Server, room: &str) -> i64 {
    let answer = server.get(&format!("/api/v1/rooms/{room}")).json();
    let clock = &answer["view"]["contest"]["seats"][1]["clock"];
    let number = |value: &serde_json::Value| value.as_i64().unwrap_or_else(|| panic!("{answer}"));
    number(&clock["spans"][0]["time"]) - (number(&answer["now"]) - number(&clock["since"]))
}

#[test]
fn neither_an_outage_nor_a_clock_that_is_set_back_during_one_changes_anyones_time() {
    for shift in [-DAY, DAY] {
        let mut server = Server::start();
        let room = started(&server, 600);
        server.kill();
        move_in_time(&server.data, shift);
        // The server had been up for another 100 seconds.
        server
            .data
            .execute("UPDATE uptime SET milliseconds = milliseconds + 100000");
        server.start_again();
        let rooms = json!({ "rooms": [room] }).to_string();
        let glances = server.post("host", "/api/v1/glances", rooms).json();
        let in_list = glances["rooms"][0]["glance"]["time_left"].as_i64().unwrap();
        for left in [in_list, time_left(&server, &room)] {
            assert!((440_000..=505_000).contains(&left), "{shift}: {left}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs faketime"]
fn stepping_the_system_clock_under_a_running_server_gives_and_takes_no_time() {
    let data = Data::new();
    let setting = data.folder().join("faketime");
    std::fs::write(&setting, "+0").unwrap();
    // The wrapper would stay between this test and the server, so it is only asked for its library.
    let mut ask = std::process::Command::new("faketime");
    let library = ask
        .args(["-m", "now", "printenv", "LD_PRELOAD"])
        .output()
        .unwrap()
        .stdout;
    let mut command = data.command(&["serve"]);
    command.env("LD_PRELOAD", String::from_utf8(library).unwrap().trim());
    command.env("FAKETIME_TIMESTAMP_FILE", &setting);
    command.envs([
        ("FAKETIME_NO_CACHE", "1"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
    ]);
    let server = Server::start_as(data, command);
    let room = started(&server, 600);
    let server_time = || {
        server.get(&format!("/api/v1/rooms/{room}")).json()["now"]
            .as_i64()
            .unwrap()
    };
    let began = server_time();

    for step in ["-1d", "+1d", "-2d"] {
        let draft = setting.with_extension("new");
        std::fs::write(&draft, step).unwrap();
        std::fs::rename(draft, &setting).unwrap();
        let left = time_left(&server, &room);
        assert!((540_000..=600_000).contains(&left), "{step}: {left}");
        eventually(|| time_left(&server, &room) < left - 100);
    }
    assert!(server_time() > began + DAY, "the server saw no step");
}

#[test]
fn idle_clocks_cost_one_write_every_few_seconds_and_no_memory() {
    let mut server = Server::start_counting(Data::new());
    for _ in 0..30 {
        started(&server, 86_400);
    }
    server.kill();
    server.data.execute_either(
        "CREATE TABLE writes (name TEXT);
         CREATE TRIGGER one AFTER INSERT ON entries BEGIN INSERT INTO writes VALUES ('entry'); END;
         CREATE TRIGGER two AFTER INSERT ON pulses BEGIN INSERT INTO writes VALUES ('clock'); END;
         CREATE TRIGGER three AFTER UPDATE ON uptime BEGIN INSERT INTO writes VALUES ('uptime'); END",
        "CREATE TABLE writes (name text);
         CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN INSERT INTO writes VALUES (TG_TABLE_NAME); RETURN NULL; END';
         CREATE TRIGGER one AFTER INSERT ON entries FOR EACH ROW EXECUTE FUNCTION note();
         CREATE TRIGGER two AFTER INSERT OR UPDATE ON pulses FOR EACH ROW EXECUTE FUNCTION note();
         CREATE TRIGGER three AFTER UPDATE ON uptime FOR EACH ROW EXECUTE FUNCTION note()",
    );
    let began = Instant::now();
    server.start_again();
    let count = || {
        server
            .data
            .query("SELECT count(*) FROM writes")
            .parse::<u64>()
            .unwrap()
    };
    eventually(|| count() >= 2);
    assert!(count() <= 1 + began.elapsed().as_secs() / 3);
    assert_eq!(
        server.data.query("SELECT DISTINCT name FROM writes"),
        "uptime"
    );
    assert_eq!(server.metric("boardroom_rooms_loaded"), 0);
}

#[test]
fn a_running_clock_does_not_save_an_abandoned_room_from_removal() {
    let mut server = Server::start_with(&["--remove-idle-after", "1"]);
    started(&server, 86_400);
    server.kill();
    server
        .data
        .execute(&format!("UPDATE rooms SET used_at = used_at - {}", 2 * DAY));
    // As after a migration, which has every such room loaded once.
    server.data.execute("UPDATE pulses SET due = 0");
    server.start_again();
    eventually(|| server.data.query("SELECT count(*) FROM pulses") == "0");
    assert_eq!(server.data.query("SELECT count(*) FROM rooms"), "0");
}

#[test]
fn a_room_with_no_known_deadline_is_loaded_to_find_it_and_is_not_counted_as_used() {
    let mut server = Server::start_counting(Data::new());
    started(&server, 600);
    server.kill();
    server
        .data
        .execute("UPDATE pulses SET due = 0; UPDATE rooms SET used_at = 5");
    server.start_again();
    eventually(|| {
        server
            .data
            .query("SELECT count(*) FROM pulses WHERE due > 500000")
            == "1"
    });
    eventually(|| server.metric("boardroom_rooms_loaded") == 0);
    assert_eq!(server.data.query("SELECT used_at FROM rooms"), "5");
}

#[test]
fn a_move_that_waits_for_its_room_is_timed_by_its_arrival() {
    let server = Server::start();
    let clock = json!({ "system": "byoyomi", "main": 0, "period": 2, "periods": 1 });
    let room = server.create(json!({ "game": "gomoku", "seat": "both", "clock": clock }));
    let mut socket = server.join("host", &room);
    let play = |n: u64| json!({ "type": "play", "point": [n, 0], "after": n - 1 });
    server.data.holding_up_writes(|| {
        // The first starts White's clock, and keeps the room waiting for the disk.
        socket.command(1, play(1));
        sleep(Duration::from_millis(200));
        socket.command(2, play(2));
        // Real time must pass here: more than the period, and less than counts as an outage.
        sleep(Duration::from_millis(2300));
    });
    assert_eq!(socket.find(|message| message["n"] == 2)["type"], "ack");
}

#[test]
fn passes_and_usual_deals_go_ahead_of_other_rooms_searches() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let click = json!({ "type": "reveal", "point": [0, 0] });
    let hopeless =
        json!({ "game": "mines", "width": 2, "height": 60, "mines": 59, "no_guess": true });
    let mut searchers: Vec<_> = (0..30)
        .map(|_| server.join("host", &server.create(hopeless.clone())))
        .collect();
    let game = server.create(json!({ "game": "go", "width": 9, "seat": "both" }));
    let usual = server.create(json!({ "game": "mines", "difficulty": "expert", "no_guess": true }));
    for socket in &mut searchers {
        socket.command(1, click.clone());
        socket.round_trip();
    }

    for node in 0..2 {
        let pass = json!({ "type": "play", "point": null, "after": node });
        assert_eq!(server.command("host", &game, node + 1, pass).status, 200);
    }
    assert_eq!(server.command("host", &usual, 1, click).status, 200);
    // Turns are taken in order, so the last room would have had one before those commands did.
    assert!(
        searchers[29]
            .round_trip()
            .iter()
            .all(|message| message["type"] != "refused")
    );
}
