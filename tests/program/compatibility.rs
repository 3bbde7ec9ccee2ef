//! A database as format 1 wrote it, and what a client of protocol 1 was told about it. Neither is
//! ever regenerated.
//!
//! The transcript leaves out times, new ids and sentences for people. An answer may have gained
//! fields and actions.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;
use time::UtcDateTime;

use crate::support::{Data, Server};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1");
const TRANSCRIPT_DATE: &str = "2026-12-25";

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Step {
    Request {
        method: String,
        path: String,
        secret: String,
        body: String,
        status: u16,
        answer: Value,
    },
    Open {
        socket: String,
        room: String,
    },
    Up {
        socket: String,
        up: Value,
    },
    Down {
        socket: String,
        down: Value,
    },
}

/// Whether `actual` says all that `expected` does.
fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, expected)| {
                let Some(actual) = actual.get(key) else {
                    return false;
                };
                if key == "actions" {
                    includes_actions(actual, expected)
                } else {
                    includes(actual, expected)
                }
            })
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual
                    .iter()
                    .zip(expected)
                    .all(|(one, other)| includes(one, other))
        }
        (Value::Number(actual), Value::Number(expected)) => actual.as_f64() == expected.as_f64(),
        _ => actual == expected,
    }
}

/// Unlike other lists, the list of actions may have grown, and may be in another order.
fn includes_actions(actual: &Value, expected: &Value) -> bool {
    let (Some(offered), Some(wanted)) = (actual.as_array(), expected.as_array()) else {
        return includes(actual, expected);
    };
    wanted
        .iter()
        .all(|action| offered.iter().any(|offer| includes(offer, action)))
}

/// A game ends on a socket during the replay, and its record is dated that day, not the day on
/// which the transcript was made. The dates of stored games come over HTTP, and stay as they are.
fn with_date_of(message: &Value, expected: Value) -> Value {
    let Some(now) = message["now"].as_i64() else {
        return expected;
    };
    let today = UtcDateTime::from_unix_timestamp(now / 1000).unwrap().date();
    let text = expected.to_string();
    serde_json::from_str(&text.replace(TRANSCRIPT_DATE, &today.to_string())).unwrap()
}

fn replay_transcript(data: Data) {
    let server = Server::start_on(data, &[]);
    let mut sockets = HashMap::new();
    let transcript = std::fs::read_to_string(format!("{FOLDER}/transcript.jsonl")).unwrap();
    for (index, line) in transcript.lines().enumerate() {
        let check = |actual: Value, expected| {
            assert!(includes(&actual, &expected), "line {}: {actual}", index + 1)
        };
        match serde_json::from_str(line).unwrap() {
            Step::Request {
                method,
                path,
                secret,
                body,
                status,
                answer,
            } => {
                let headers = [("Authorization", &*format!("Bearer {secret}"))];
                let reply = server.request(&method, &path, &headers, body.as_bytes());
                assert_eq!(reply.status, status, "line {}: {}", index + 1, reply.text);
                check(
                    serde_json::from_str(&reply.text).unwrap_or(Value::String(reply.text)),
                    answer,
                );
            }
            Step::Open { socket, room } => {
                sockets.insert(socket, server.open_socket(&room));
            }
            Step::Up { socket, up } => sockets.get_mut(&socket).unwrap().send(up),
            Step::Down { socket, down } => {
                let socket = sockets.get_mut(&socket).unwrap();
                let actual = socket.until(down["type"].as_str().unwrap());
                let expected = with_date_of(&actual, down);
                check(actual, expected);
            }
        }
    }
}

#[test]
fn the_stored_rooms_open_whole_and_an_old_client_gets_its_answers() {
    let data = Data::new();
    if let Some(postgres) = &data.postgres {
        postgres.run_script(&std::fs::read(format!("{FOLDER}/postgres.sql")).unwrap());
    } else {
        std::fs::copy(
            format!("{FOLDER}/boardroom.db"),
            data.folder().join("boardroom.db"),
        )
        .unwrap();
    }
    replay_transcript(data);
}

#[test]
fn the_same_holds_after_a_restore() {
    let data = Data::new();
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.db");
    std::fs::copy(format!("{FOLDER}/boardroom.db"), &old).unwrap();
    assert!(
        data.command(&["restore", old.to_str().unwrap()])
            .output()
            .unwrap()
            .status
            .success()
    );
    replay_transcript(data);
}
