//! The WTHOR files that a server's owner adds, and values that deepen.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Data, Server};

/// A file of so many games, each f5 and this reply.
fn games(year: u16, count: u8, reply: u8) -> Vec<u8> {
    let mut file = vec![20, 24, 1, 1, count, 0, 0, 0, 0, 0];
    file.extend(year.to_le_bytes());
    file.extend([8, 0, 24, 0]);
    for _ in 0..count {
        file.extend([0, 0, 0, 0, 1, 0, 40, 0, 56, reply]);
        file.extend([0; 58]);
    }
    file
}

fn players() -> Vec<u8> {
    let mut file = vec![20, 24, 1, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0];
    file.extend(format!("{:\0<20}{:\0<20}", "Ann", "Ben").bytes());
    file
}

fn explore(server: &Server) -> Value {
    let room = server.create(json!({ "game": "othello", "seat": "both" }));
    let mut socket = server.join("host", &room);
    socket.send(json!({ "type": "explore", "games": 1 }));
    socket.find(|message| message["explorer"]["state"] == "open")["explorer"].clone()
}

#[test]
fn files_in_the_data_folder_are_explored_and_those_that_cannot_be_used_are_named() {
    let data = Data::new();
    let folder = data.folder().join("wthor");
    fs::create_dir_all(folder.join("unpacked")).unwrap();
    for (name, bytes) in [
        ("WTH_2020.WTB", games(2020, 3, 64)),
        ("WTH_2020 (1).wtb", games(2020, 3, 64)),
        ("unpacked/WTH_2021.wtb", games(2021, 2, 66)),
        ("WTH_2022.wtb", games(2022, 2, 64)[..100].to_vec()),
        ("WTH_2023.wtb", games(2023, 1, 11)),
        ("._WTH_2021.wtb", vec![0; 9]),
        ("WTHOR.JOU", players()),
        ("notes.txt", b"Mine".to_vec()),
    ] {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let mut command = data.command(&["serve"]);
    command.env("BOARDROOM_DATA", data.folder());
    let server = Server::start_as(data, command);
    let log = server.log();
    for warning in [
        "WTH_2022.wtb was left out: the WTHOR header counts 2 games",
        "WTH_2023.wtb: games with an illegal move or score were left out: 1",
    ] {
        assert!(log.contains(warning), "{log}");
    }
    assert_eq!(log.matches("left out").count(), 2, "{log}");

    let explorer = explore(&server);
    assert_eq!(explorer["total"], 5);
    let game = &explorer["games"][0];
    assert_eq!(json!([game["year"], game["black"]]), json!([2021, "Ann"]));
    let wish = json!({ "id": game["id"], "moves": 2 }).to_string();
    let opened = server.post("host", "/api/v1/explorer/open", wish).json();
    let view = server.view(opened["id"].as_str().unwrap());
    assert_eq!(view["about"]["title"], "Ann vs Ben");
    assert_eq!(view["position"]["opening"], "Diagonal");
    let missing = server.post("host", "/api/v1/explorer/open", r#"{"id":999}"#);
    assert_eq!(missing.status, 404);
}

#[test]
fn the_usual_folder_is_found_in_capitals_and_named_if_it_has_no_games() {
    let data = Data::new();
    let folder = data.folder().join("WTHOR");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("WTHOR.JOU"), players()).unwrap();
    let mut command = data.command(&["serve"]);
    command.env("BOARDROOM_DATA", data.folder());
    let log = Server::start_as(data, command).log();
    assert!(log.contains("WTHOR has no file of games"), "{log}");
}

#[test]
fn a_named_place_with_no_games_stops_the_start_with_its_reason() {
    let data = Data::new();
    let nowhere = data.folder().join("nowhere");
    for (path, reason) in [
        (nowhere.as_path(), "given with --wthor"),
        (data.folder(), "--wthor names no file of games"),
    ] {
        let mut command = data.command(&["serve", "--listen", "0"]);
        let output = command.arg("--wthor").arg(path).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && error.contains(reason),
            "{error}"
        );
    }
}

#[test]
fn values_get_deeper_while_someone_watches_and_another_room_has_its_own_meanwhile() {
    let server = Server::start();
    let watch = || {
        let room = server.open_record("f5f6e6f4g7h8g6h7h6f7");
        let mut socket = server.join("host", &room);
        socket.command(1, json!({ "type": "study" }));
        socket.command(2, json!({ "type": "values", "on": true }));
        socket
    };
    let depth = |message: &Value| message["evaluation"]["depth"].as_u64();
    let mut first = watch();
    let quick = depth(&first.find(|message| depth(message).is_some()));
    let deeper = first.find(|message| depth(message) > quick);
    assert_eq!(deeper["evaluation"]["state"], "thinking");
    assert!(deeper["evaluation"]["candidates"][0]["line"][2].is_array());
    watch().find(|message| depth(message).is_some());
}
