//! A club's finished game can be studied by its players, and stays as it was played.

use serde_json::{Value, json};
use smol_str::SmolStr;

use super::{Evening, small_go};
use crate::tests::support::{HOST, mark, plain};

fn finished_game() -> (Evening, SmolStr) {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.pair("Ann", "Ben", small_go());
    let room = evening.room_of("Ann");
    evening.play("Ann", [0, 0]);
    evening.play("Ben", [1, 0]);
    evening.attempt_in(&room, "Ben", plain("resign")).unwrap();
    (evening, room)
}

fn at(node: u32, mut command: Value) -> Value {
    command["at"] = json!(node);
    command
}

fn offers(evening: &Evening, room: &str, person: &str) -> Vec<SmolStr> {
    let actions = evening.view_in(room, person).actions;
    actions.iter().map(|action| action.id.clone()).collect()
}

#[test]
fn its_players_change_neither_its_moves_nor_its_result() {
    let (mut evening, room) = finished_game();
    let played = evening.rooms[&room].sgf();
    for command in [
        json!({ "type": "fact", "name": "result", "text": "W+R" }),
        json!({ "type": "fact", "name": "black", "text": "Ben" }),
        plain("undo"),
        plain("remove_branch"),
        at(1, plain("remove_branch")),
        at(0, json!({ "type": "to_play", "color": "white" })),
        at(0, json!({ "type": "mend", "stones": [[[4, 4], "white"]] })),
    ] {
        let answer = evening.attempt_in(&room, "Ben", command.clone());
        assert!(answer.is_err(), "{command}");
    }
    assert_eq!(evening.rooms[&room].sgf(), played);
    let offered = offers(&evening, &room, "Ben");
    assert!(
        !offered
            .iter()
            .any(|id| id == "undo" || id == "remove_branch")
    );
}

#[test]
fn its_players_add_and_remove_variations_which_stay_variations() {
    let (mut evening, room) = finished_game();
    let mut as_ben = |command| evening.attempt_in(&room, "Ben", command);
    as_ben(mark(4, 4, Some("square"))).unwrap();
    as_ben(plain("undo")).unwrap();
    as_ben(json!({ "type": "comment", "text": "Too soon" })).unwrap();
    as_ben(at(
        1,
        json!({ "type": "play", "point": [5, 5], "after": 1 }),
    ))
    .unwrap();
    let refusal = as_ben(at(3, plain("promote"))).unwrap_err().to_string();
    assert!(refusal.contains("stays as it was played"), "{refusal}");
    as_ben(at(3, plain("remove_branch"))).unwrap();
}

#[test]
fn an_organiser_can_mend_it() {
    let (mut evening, room) = finished_game();
    assert!(offers(&evening, &room, HOST).contains(&"remove_branch".into()));
    let fact = json!({ "type": "fact", "name": "black", "text": "Anna" });
    evening.attempt_in(&room, HOST, fact).unwrap();
    assert!(evening.rooms[&room].sgf().contains("PB[Anna]"));
}
