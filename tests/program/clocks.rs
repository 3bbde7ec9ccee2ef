//! Clocks in the real server.

use serde_json::json;

use crate::support::{Server, eventually};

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

#[test]
fn the_time_that_the_server_was_down_is_charged_to_nobody() {
    let mut server = Server::start();
    let room = started(&server, 600);
    server.kill();
    // Moves the game and its last sign of life a day into the past.
    server.data.execute_either(
        "UPDATE entries SET entry = json_set(entry, '$.at', entry ->> 'at' - 86400000)",
        "UPDATE entries SET entry =
            entry::jsonb || jsonb_build_object('at', (entry::jsonb -> 'at')::bigint - 86400000)",
    );
    server
        .data
        .execute("UPDATE pulses SET at = at - 86400000 + 100000");
    server.start_again();
    let contest = &server.view(&room)["contest"];
    let left = contest["seats"][1]["clock"]["spans"][0]["time"]
        .as_u64()
        .unwrap();
    assert!(
        contest["stage"] == "playing" && (400_000..=500_000).contains(&left),
        "{contest}"
    );
}
