//! Minesweeper's files over HTTP: as a layout, a position or a replay.

use serde_json::{Value, json};

use crate::support::Server;

const POSITION: &str = "3x2x1\nHHH\n1HH\n";
const WITH_ALL_MINES: &str = "3x2x1\nF10\n110\n";
const RAWVF: &str =
    "Width: 4\nHeight: 1\nBoard:\n0*00\nEvents:\n0 lr (56 8)\n1 lc (8 8)\n1 lr (8 8)\n";

/// The same game as EVF, version 3.
const EVF: &[u8] = b"\x03\0\0\x01\x04\0\x01\x10\0\0\0\0\0\0\0\0Ann\0\0\0\0\0\0\0\x40\
    \x03\0\0\0\0\x38\0\x08\x02\0\x03\xE8\0\x08\0\x08\x03\0\x03\xE8\0\x08\0\x08\0";

fn open(server: &Server, query: &str, file: impl AsRef<[u8]>) -> String {
    let answer = server.post("ann", &format!("/api/v1/records/open{query}"), file);
    assert_eq!(answer.status, 201, "{}", answer.json());
    answer.json()["id"].as_str().unwrap().to_owned()
}

fn kind_of(view: &Value) -> &'static str {
    if view["field"]["is_position"] == true {
        "position"
    } else if view["field"]["stage"] == "over" {
        "replay"
    } else {
        "layout"
    }
}

#[test]
fn a_file_opens_as_it_always_did_unless_it_is_asked_for_as_something_else() {
    let server = Server::start();
    for (file, usual, all) in [
        (POSITION.as_bytes(), "position", &["position"][..]),
        (WITH_ALL_MINES.as_bytes(), "layout", &["position", "layout"]),
        (RAWVF.as_bytes(), "layout", &["replay", "layout"]),
        (EVF, "replay", &["replay", "layout"]),
    ] {
        let listing = server.post("ann", "/api/v1/records/list", file).json();
        assert_eq!(listing["games"][0]["opens_as"], json!(all));
        assert_eq!(kind_of(&server.view(&open(&server, "", file))), usual);
        for kind in ["layout", "position", "replay", "go"] {
            let query = format!("?as={kind}");
            if all.contains(&kind) {
                assert_eq!(kind_of(&server.view(&open(&server, &query, file))), kind);
            } else {
                let answer = server.post("ann", &format!("/api/v1/records/open{query}"), file);
                assert_eq!(answer.error(), (400, "invalid".into()));
            }
        }
    }
}

#[test]
fn a_position_and_a_replay_outlast_a_kill() {
    let mut server = Server::start();
    let position = open(&server, "", POSITION);
    let flag = json!({ "type": "set_cell", "point": [0, 0], "symbol": "F" });
    assert_eq!(server.command("ann", &position, 1, flag).status, 200);
    let replay = open(&server, "", EVF);
    let before = server.view(&replay);
    assert_eq!(before["playback"]["times"], json!([0, 1000]));

    server.kill();
    server.start_again();
    assert_eq!(server.view(&replay), before);
    let file = server.get(&format!("/api/v1/rooms/{position}/record?format=mine"));
    assert_eq!(file.text, "3x2x1\nFHH\n1HH\n");
}
