//! Nothing that a pupil or a watcher sends gives an answer away.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{ENDING, in_corner, options};
use crate::tests::support::{HOST, Table, plain, seeded, sender};
use crate::{Access, Catalogue, print};

/// The line that is open to everyone here: A1, which fails.
const FAILURE: &str = "(;B[as];W[bs]C[Two eyes.])";

/// Two sets that differ in their answers alone: in place, length, number, marks and doubts.
fn twins() -> [String; 2] {
    [
        format!("(;B[bs]LB[cs:A];W[as];B[cs]C[Correct. Secret.]){FAILURE}"),
        format!("{FAILURE}(;B[cs]TE[1])(;B[fs]N[Hidden](;W[bs];B[gs]C[RIGHT])(;W[gs]))"),
    ]
    .map(|lines| in_corner(&lines).repeat(3))
}

/// Anything that can be sent, but for a move on an answer of either twin, and a hint.
fn any_message() -> impl Strategy<Value = Value> {
    let kinds = [
        "try_again",
        "next_problem",
        "show_answer",
        "hand_in",
        "undo",
        "review",
        "share",
        "hint",
    ];
    let command = prop_oneof![
        3 => (0..8_u8, 0..6_u8).prop_map(|point| json!({ "type": "solve", "point": point })),
        2 => select(vec![json!([0, 6]), Value::Null]).prop_map(|point| json!({ "type": "solve", "point": point })),
        4 => select(kinds.to_vec()).prop_map(plain),
        1 => (0..5).prop_map(|number| json!({ "type": "open_problem", "number": number })),
        1 => Just(options("answers", true)),
    ];
    let whose = select(vec![None, Some(HOST), Some("ann"), Some("star")]);
    prop_oneof![
        3 => command.prop_map(|command| json!({ "type": "do", "command": command })),
        1 => (0..5, whose).prop_map(|(at, whose)| json!({
            "type": "look",
            "at": at,
            "whose": whose.map(|person| sender(person).member),
        })),
    ]
}

/// Every file that a room gives to anyone who has its link, or the refusal.
fn files(table: &Table) -> Value {
    let room = table.hub.room();
    let questions = room.questions(1..=9).unwrap();
    json!([
        room.record().unwrap_err().to_string(),
        room.line(None).unwrap_err().to_string(),
        room.layout().unwrap_err().to_string(),
        room.earlier_games().len(),
        room.teacher(Some(sender("ann").member))
            .unwrap_err()
            .to_string(),
        print::worksheet(
            "",
            &questions,
            print::SheetOptions::default(),
            Catalogue::english()
        ),
        table
            .hub
            .glance(None, Access::Watch, 0, Catalogue::english()),
    ])
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn two_sets_that_differ_only_in_their_answers_give_identical_messages(
        script in prop::collection::vec((0..3_u64, any_message()), 1..30),
    ) {
        let heard = |file: &str, answer: &str| {
            let mut table = Table::with_problems(&[file]);
            table.act(HOST, options("vary", "never"));
            // The teacher and a classmate have the answer in front of them all the while.
            table.press(HOST, "Answer");
            table.solve("star", answer);
            table.press("star", "Answer");
            for (id, person) in (0..).zip(["ann", "bob", "watcher"]) {
                table.connect(id, person);
            }
            let mut heard = Vec::new();
            for (n, (id, mut message)) in script.iter().cloned().enumerate() {
                message["n"] = json!(n);
                table.receive(id, message);
                heard.push(json!(table.publish()));
            }
            heard.push(files(&table));
            heard
        };
        let [one, other] = twins();
        prop_assert_eq!(heard(&one, "B1 C1"), heard(&other, "F1 G1"));
    }
}

#[test]
fn a_right_move_brings_the_reply_and_nothing_of_what_follows() {
    let view = |rest: &str| {
        let mut table = Table::with_problems(&[&in_corner(&format!(";B[bs];W[as]{rest}"))]);
        table.solve("ann", "B1");
        json!(table.view("ann"))
    };
    assert_eq!(
        view(";B[cs]C[RIGHT]"),
        view(";B[fs]C[Secret];W[gs];B[cs]TR[cs]C[RIGHT]")
    );
}

#[test]
fn the_scores_of_an_obf_file_and_the_solvers_line_stay_on_the_server() {
    let view = |scores: &str, is_solved: bool| {
        let mut table = Table::with_problems(&[&format!("{ENDING} {scores}")]);
        if is_solved {
            table.let_it_think();
        }
        let mut view = json!(table.view("ann"));
        view["seq"].take();
        (view, files(&table))
    };
    assert_eq!(view("", false), view("A1:+18; H8:-4;", true));
}
