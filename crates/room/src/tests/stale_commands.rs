//! Commands that arrive after the room has changed, as they do from someone who was offline.

use serde_json::{Value, json};

use super::go::game;
use super::support::{HOST, Table, at, mark, plain, set};

fn seeing(was: Value, mut command: Value) -> Value {
    command["was"] = was;
    command
}

fn undo_of(n: u64) -> Value {
    json!({ "type": "undo", "of": n })
}

#[test]
fn an_undo_that_names_its_edit_takes_back_no_older_one() {
    for older in [
        set(0, 0, "black"),
        at(1, mark(0, 0, Some("square"))),
        plain("remove_branch"),
    ] {
        let mut table = Table::new(3, 2);
        table.act("bob", set(2, 0, "white"));
        table.act("bob", set(1, 1, "white"));
        table.numbered("ann", 1, older.clone()).unwrap();
        table.act("bob", set(2, 0, "empty"));
        table.numbered("ann", 2, set(2, 0, "empty")).unwrap();
        table.crash();
        let before = table.sgf();
        assert!(table.numbered("ann", 3, undo_of(2)).is_err(), "{older}");
        assert!(
            table
                .numbered("ann", 4, json!({ "type": "redo", "of": 3 }))
                .is_err()
        );
        assert_eq!(table.sgf(), before);
    }
}

#[test]
fn an_undo_and_a_redo_that_name_their_commands_work_as_usual() {
    let mut table = Table::new(3, 2);
    table.numbered("ann", 1, set(0, 0, "black")).unwrap();
    table.numbered("ann", 2, set(1, 0, "white")).unwrap();
    table.act("bob", set(2, 1, "black"));
    table.numbered("ann", 3, undo_of(2)).unwrap();
    table.numbered("ann", 4, undo_of(1)).unwrap();
    table
        .numbered("ann", 5, json!({ "type": "redo", "of": 4 }))
        .unwrap();
    assert_eq!(table.board(), "B../..B");
    table.numbered("ann", 6, undo_of(5)).unwrap();
    assert_eq!(table.board(), ".../..B");
}

#[test]
fn an_edit_that_says_what_it_saw_leaves_a_newer_stone() {
    let mut table = Table::new(3, 2);
    table.act("ann", set(0, 0, "black"));
    table.act("bob", set(1, 0, "white"));
    let drag = |from: u8, to: u8| json!({ "type": "drag", "from": [from, 0], "to": [to, 0] });
    for stale in [
        seeing(json!("empty"), set(1, 0, "black")),
        seeing(json!("black"), set(1, 0, "empty")),
        seeing(
            json!("empty"),
            json!({ "type": "set_up", "point": [1, 0], "cell": "black" }),
        ),
        seeing(json!(["black", "empty"]), drag(0, 1)),
        seeing(json!(["black", "empty"]), drag(1, 2)),
        seeing(json!(["B..", "..."]), plain("clear")),
    ] {
        assert_eq!(
            table.attempt("ann", stale).unwrap_err().to_string(),
            "Someone has put a stone on B2 meanwhile, so it stays."
        );
    }
    table.act("ann", seeing(json!("empty"), set(1, 0, "white")));
    table.act("ann", seeing(json!("white"), set(2, 1, "black")));
    table.act("ann", seeing(json!("white"), set(1, 0, "black")));
    assert_eq!(table.board(), "BB./..B");
}

#[test]
fn a_move_or_a_dead_stone_that_names_its_game_is_not_taken_for_study() {
    let mut table =
        game(json!({ "game": "go", "width": 3, "clock": { "system": "absolute", "main": 5 } }));
    table.moves("A1");
    table.now += 5000;
    let late = json!({ "type": "play", "point": [1, 1], "after": 1, "game": 1 });
    assert!(
        table
            .attempt("ann", late.clone())
            .unwrap_err()
            .to_string()
            .starts_with("The game had ended")
    );
    table.press(HOST, "Rematch");
    table.press("ann", "Accept");
    let play = |point: Value, after: u32| json!({ "type": "play", "point": point, "after": after });
    table.act("ann", play(json!([0, 2]), 0));
    assert!(table.attempt(HOST, late).is_err(), "nor for the next game");

    table.act(HOST, play(Value::Null, 1));
    table.act("ann", play(Value::Null, 2));
    assert!(!table.stones(HOST).position.count.clone().unwrap().agreed);
    table.press(HOST, "Accept the score");
    table.press("ann", "Accept the score");
    let dead = json!({ "type": "dead", "point": [0, 2], "dead": true, "game": 2 });
    assert!(table.attempt(HOST, dead).is_err());
    let count = table.stones(HOST).position.count.clone().unwrap();
    assert!(count.agreed && count.unfinished.is_none());
}

fn from_node(seen: usize, mut command: Value) -> Value {
    command["seen"] = json!(seen);
    command
}

#[test]
fn a_command_that_names_the_position_it_saw_lands_on_no_other() {
    const LESSON: &str = "(;SZ[3];B[aa];W[ba];B[ca])";
    let jumps = [
        at(1, plain("show")),
        at(3, plain("show")),
        plain("remove_branch"),
        at(
            0,
            json!({ "type": "share_line", "commands": [set(1, 1, "black")] }),
        ),
    ];
    for jump in jumps {
        let mut table = Table::open(LESSON);
        table.act(HOST, at(2, plain("show")));
        table.act(HOST, jump.clone());
        table.crash();
        for command in [set(2, 2, "black"), mark(2, 2, Some("square"))] {
            assert_eq!(
                table.refusal("ann", from_node(2, command)),
                "Someone has taken the board to another position meanwhile.",
                "{jump}"
            );
        }
    }
}

#[test]
fn added_moves_a_return_and_the_senders_own_steps_leave_a_position_the_same() {
    let mut table = Table::open("(;SZ[3];B[aa];W[ba];B[ca])");
    for node in [1, 3, 1] {
        table.act(HOST, at(node, plain("show")));
    }
    // The first of these follows the record, and the second leaves it.
    table.act("ann", from_node(1, set(1, 0, "white")));
    table.act("ann", from_node(1, set(0, 1, "black")));
    table.act(HOST, set(1, 2, "white"));
    table.act("ann", from_node(1, set(2, 2, "black")));
    table.act(HOST, from_node(4, set(2, 0, "white")));
    assert_eq!(table.board(), "BWW/B../.WB");
}

#[test]
fn a_mark_that_says_what_it_saw_leaves_a_newer_one() {
    let mut table = Table::new(3, 2);
    table.act("bob", mark(0, 0, Some("circle")));
    for (was, shape) in [("empty", Some("square")), ("square", None)] {
        assert_eq!(
            table.refusal("ann", seeing(json!(was), mark(0, 0, shape))),
            "Someone has marked A2 meanwhile, so that mark stays."
        );
    }
    table.act("ann", seeing(json!("empty"), mark(0, 0, Some("circle"))));
    table.act("ann", seeing(json!("circle"), mark(0, 0, Some("square"))));
    assert!(table.sgf().contains("SQ[aa]"));
}
