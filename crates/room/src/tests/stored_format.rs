//! Logs as format 1 wrote them, with every kind of event. They are never regenerated: each later
//! version must read them.

use serde_json::{Value, json};

use super::languages::in_ids;
use super::playthroughs::files_in;
use super::support::{HOST, Table, plain, sender};

fn open(log: &str) -> Table {
    Table::from_log(log.lines().map(String::from).collect())
}

#[test]
fn a_lesson_on_the_free_board_opens_whole() {
    let mut table = open(include_str!("../../tests/data/format-1/lesson.jsonl"));
    assert_eq!(
        table.hub.room().record().unwrap().to_sgf(),
        include_str!("../../tests/data/format-1/lesson.sgf")
    );
    let view = table.view("ann");
    assert_eq!(
        (
            view.about.title.as_str(),
            view.about.holder.unwrap().name.as_str()
        ),
        ("Club night", "Ann")
    );
    assert_eq!(
        (
            view.chat[0].text.as_str(),
            view.about.sequel.unwrap().id.as_str()
        ),
        ("Hello", "next")
    );
    assert_eq!(table.board(), ".../.../...");
    assert!(
        table.numbered("bob", 1, plain("clear")).is_err()
            && table.numbered("bob", 2, plain("clear")).is_ok()
    );
}

#[test]
fn a_match_of_othello_opens_whole() {
    let mut table = open(include_str!("../../tests/data/format-1/match.jsonl"));
    let room = table.hub.room();
    assert_eq!(
        room.earlier_games()[0].to_sgf() + &room.record().unwrap().to_sgf(),
        include_str!("../../tests/data/format-1/match.sgf")
    );
    assert_eq!(
        table.stones(HOST).contest.unwrap().request.unwrap(),
        "Black asks for a take-back."
    );
    table.act(
        "bob",
        json!({ "type": "claim_seat", "key": "k".repeat(32) }),
    );
    assert_eq!(
        table.stones(HOST).contest.unwrap().seats[0]
            .person
            .as_ref()
            .unwrap()
            .id,
        sender("bob").member
    );
}

/// Each file has a log, and between its entries the fields of a watcher's view as they were then
/// shown.
#[test]
fn every_stage_of_a_stored_game_is_shown_as_it_was() {
    for path in files_in("format-1/watched") {
        let mut log = Vec::new();
        for (index, line) in std::fs::read_to_string(&path).unwrap().lines().enumerate() {
            if let Some(entry) = line.strip_prefix("log ") {
                log.push(entry.to_owned());
                continue;
            }
            let (field, expected) = line.strip_prefix("view ").unwrap().split_once(' ').unwrap();
            let shown = &json!(Table::from_log(log.clone()).view("watcher"))[field];
            let is_kept = includes(shown, &serde_json::from_str(expected).unwrap());
            assert!(is_kept, "{}:{}: {shown}", path.display(), index + 1);
        }
    }
}

#[test]
fn an_old_games_outcome_is_read_from_its_result() {
    let outcome = |winner, reason| json!({ "winner": winner, "reason": reason });
    for (name, expected) in [
        (
            "go",
            vec![outcome("black", "score"), outcome("black", "time")],
        ),
        (
            "go-against-an-engine",
            vec![outcome("black", "resignation"), Value::Null],
        ),
        ("gomoku", vec![outcome("black", "row")]),
        ("othello", vec![outcome("white", "resignation")]),
        ("othello-opened", vec![outcome("black", "score")]),
    ] {
        let path = format!(
            "{}/tests/data/format-1/watched/{name}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        let mut log = Vec::new();
        let mut outcomes = Vec::new();
        for entry in std::fs::read_to_string(path)
            .unwrap()
            .lines()
            .filter_map(|line| line.strip_prefix("log "))
        {
            log.push(entry.to_owned());
            if entry.contains(r#""ended":"#) {
                let table = Table::from_log(log.clone());
                outcomes.push(json!(table.contest_for(HOST).outcome));
                // The sentence is the catalogue's again, so another language can have its own.
                assert!(
                    !in_ids(&table, HOST)["contest"]["status"]
                        .as_str()
                        .unwrap()
                        .contains(' '),
                    "{name}"
                );
            }
        }
        assert_eq!(outcomes, expected, "{name}");
    }
}

#[test]
fn an_old_sentence_that_the_catalogue_cannot_make_is_shown_as_it_is() {
    let mut log = Table::create(json!({ "game": "go" })).unwrap().log;
    log.push(
        json!({ "at": 0, "by": "0", "events": [{ "contest": { "ended": "Called off" } }] })
            .to_string(),
    );
    assert_eq!(
        in_ids(&Table::from_log(log), HOST)["contest"]["status"],
        "Called off"
    );
}

/// A view may have gained fields since.
fn includes(shown: &Value, expected: &Value) -> bool {
    match (shown, expected) {
        (Value::Object(shown), Value::Object(expected)) => {
            expected.iter().all(|(key, expected)| {
                shown
                    .get(key)
                    .is_some_and(|shown| includes(shown, expected))
            })
        }
        (Value::Array(shown), Value::Array(expected)) => {
            shown.len() == expected.len()
                && shown
                    .iter()
                    .zip(expected)
                    .all(|(shown, expected)| includes(shown, expected))
        }
        _ => shown == expected,
    }
}
