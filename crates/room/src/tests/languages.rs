//! Sentences are made at the edge, from the reader's catalogue.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::playthroughs::{VIEWERS, files_in};
use super::support::{HOST, Table, sender};
use crate::Catalogue;
use crate::wire::Hello;

/// It has no messages, so each is shown as its id.
static IDS: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new("und", &[]));

pub(crate) fn in_ids(table: &Table, person: &str) -> Value {
    let sender = sender(person);
    json!(table.hub.view(Some(sender.member), sender.access, &IDS))
}

/// The texts with a capital or a space in a part of a view, apart from those that people typed or
/// that are data.
fn find_sentences(value: &Value, found: &mut Vec<String>) {
    const NOT_TRANSLATED: [&str; 10] = [
        "rows", "columns", "name", "chat", "notes", "command", "id", "sequel", "title", "facts",
    ];
    match value {
        Value::String(text) if text.contains(|c: char| c.is_uppercase() || c == ' ') => {
            found.push(text.clone())
        }
        Value::Array(values) => {
            for value in values {
                find_sentences(value, found);
            }
        }
        Value::Object(fields) => {
            for (name, value) in fields {
                if !NOT_TRANSLATED.contains(&name.as_str()) {
                    find_sentences(value, found);
                }
            }
        }
        _ => {}
    }
}

#[test]
fn no_view_of_a_scripted_game_has_a_sentence_that_is_not_the_catalogues() {
    for path in files_in("playthroughs") {
        let mut log = Vec::new();
        for entry in std::fs::read_to_string(&path)
            .unwrap()
            .lines()
            .filter_map(|line| line.strip_prefix("log "))
        {
            log.push(entry.to_owned());
            let table = Table::from_log(log.clone());
            let mut found = Vec::new();
            for viewer in VIEWERS {
                find_sentences(&in_ids(&table, viewer), &mut found);
            }
            assert_eq!(
                found,
                [""; 0],
                "{}, entry {}",
                path.display(),
                log.len() - 1
            );
        }
    }
}

#[test]
fn two_people_in_one_room_each_read_their_own_language() {
    let mut table =
        Table::create(json!({ "game": "othello", "engine": "Computer, level 2" })).unwrap();
    let hello = Hello {
        former_secrets: Vec::new(),
        protocol: 1,
        secret: String::new(),
        client: sender(HOST).client,
        people_changes: false,
        only_me: false,
        outline: false,
        at: None,
        scratch: None,
    };
    table
        .hub
        .connect(1, sender(HOST), &hello, Catalogue::english())
        .unwrap();
    table.hub.connect(2, sender(HOST), &hello, &IDS).unwrap();
    for (n, id) in [(1, 1), (2, 2)] {
        table.receive(
            id,
            json!({ "type": "do", "n": n, "command": { "type": "clear" } }),
        );
    }
    let mail = json!(table.publish());
    let read = |connection: usize| {
        let [snapshot, refused] = [0, 1].map(|index| &mail[connection][1][index]);
        let view = &snapshot["view"];
        let engine = &view["contest"]["seats"][1]["person"]["name"];
        json!([
            view["about"]["title"],
            view["record"]["facts"][0]["label"],
            engine,
            refused["message"]
        ])
    };
    let refusal = "A game is going on. The board opens for study when it is over.";
    assert_eq!(
        read(0),
        json!(["Othello", "Black", "Computer, level 2", refusal])
    );
    assert_eq!(
        read(1),
        json!([
            "game-othello",
            "fact-black",
            "engine-built-in",
            "game-going-on"
        ])
    );

    // What a script goes by is the same for both.
    let stronger = |connection: usize| {
        let actions = mail[connection][1][0]["view"]["actions"]
            .as_array()
            .unwrap();
        actions
            .iter()
            .find(|action| action["id"] == "stronger")
            .unwrap()["command"]["engine"]
            .clone()
    };
    assert_eq!([stronger(0), stronger(1)], ["Computer, level 3"; 2]);
}
