//! The review of a finished game, and a replay from a file.

use boardroom_games::{Point, mines};
use serde_json::{Value, json};

use super::{click, dealt, race};
use crate::Room;
use crate::tests::support::{HOST, Table, plain, sender};
use crate::wire::RecapKind;

const BOARD: [&str; 3] = [".*.*.", ".....", "....."];

const REPLAY: &str = "Player: Ann\nWidth: 5\nHeight: 3\nBoard:\n0*0*0\n00000\n00000\nEvents:\n\
    0.00 lr (40 40)\n1.00 mv (30 20)\n2.50 lc (24 8)\n2.50 lr (24 8)\n";

/// The advice that someone gets on going to a step.
fn advice_at(table: &mut Table, step: usize) -> Value {
    table.connect(9, "watcher");
    table.receive(9, json!({ "type": "look", "at": step }));
    table.mail(9)[0]["view"]["advice"].clone()
}

#[test]
fn a_finished_game_is_reviewed_on_request_for_everyone() {
    let mut table = dealt("solo", &BOARD);
    table.act(HOST, click("reveal", 2, 2));
    assert!(
        table
            .refusal(HOST, plain("review_mines"))
            .contains("once it is over")
    );
    assert!(table.mines(HOST).playback.times.is_empty());
    table.wait(700);
    table.act(HOST, click("reveal", 1, 0));
    assert_eq!(table.mines(HOST).recap.items, []);
    assert!(table.labels(HOST).contains(&"Review".to_owned()));

    table.act(HOST, plain("review_mines"));
    table.crash();
    let shown = table.mines("watcher");
    assert_eq!(shown.playback.times, [0, 700]);
    let [item] = &shown.recap.items[..] else {
        panic!("{:?}", shown.recap);
    };
    assert_eq!(
        (item.step, item.time, item.kind),
        (1, 700, RecapKind::NeedlessGuess)
    );
    assert_eq!(
        item.text,
        "This cell was sure to be a mine. 3 cells were sure to be safe."
    );

    let advice = advice_at(&mut table, item.step);
    assert_eq!(advice["played"], json!([1, 0]));
    assert!(!advice["safe"].as_array().unwrap().is_empty(), "{advice}");
    assert!(advice["text"].as_str().unwrap().len() > item.text.len() + 20);

    table.act(HOST, plain("next_game"));
    assert_eq!(table.mines(HOST).recap.summary, [""; 0]);
}

#[test]
fn on_a_shared_board_the_review_says_who_chorded_around_a_wrong_flag() {
    let mut table = dealt("coop", &BOARD);
    table.act("ann", json!({ "type": "name", "name": "Ann" }));
    table.act(HOST, click("reveal", 2, 2));
    table.act(HOST, super::flag(0, 0, true));
    table.act("ann", click("chord", 0, 1));
    table.act(HOST, plain("review_mines"));
    let text = &table.mines(HOST).recap.items[0].text;
    assert!(
        text.starts_with("Ann: A chord that trusted a wrong flag"),
        "{text}"
    );
}

#[test]
fn after_a_race_each_racer_has_a_review_of_their_own_board() {
    let mut table = race(&super::WALLED);
    table.act("ann", click("reveal", 2, 1));
    assert!(table.attempt("ann", plain("review_mines")).is_err());
    table.act(HOST, plain("end_race"));
    table.act("ann", plain("review_mines"));
    table.act("ann", json!({ "type": "name", "name": "Ann" }));
    assert_eq!(table.mines("ann").recap.summary[0], "The board of Ann.");
    let guesses = |person| table.mines(person).recap.items.len();
    assert_eq!([guesses("ann"), guesses("bob")], [1, 0]);
}

#[test]
fn a_replay_opens_as_its_finished_game_and_counts_for_nobody() {
    let reading = mines::read(REPLAY.as_bytes()).unwrap();
    let (layout, replay) = (reading.layout().unwrap(), reading.replay().unwrap());
    let entry = Room::open_replay(sender(HOST).member, layout, replay, "file", 0);
    let mut table = Table::from_log(vec![serde_json::to_string(&entry).unwrap()]);

    assert_eq!(table.view(HOST).about.title, "Replay by Ann");
    assert_eq!(table.view(HOST).layout.rules, ["Played by Ann."]);
    let shown = table.mines(HOST);
    assert_eq!(shown.field.status, "A mine after 2.50 s");
    assert_eq!(shown.field.exploded, [Point::new(1, 0)]);
    assert_eq!(shown.playback.times, [0, 2500]);
    assert_eq!(
        *shown.playback.pointer,
        [(0, 40, 40), (1000, 30, 20), (2500, 24, 8)]
    );
    assert_eq!((shown.recap.items.len(), shown.results.len()), (1, 0));

    table.act(HOST, json!({ "type": "next_game", "same_layout": true }));
    assert!(table.mines(HOST).playback.pointer.is_empty());
    table.act(HOST, click("reveal", 2, 2));
    assert_eq!(table.board(), "?????/11211/00000");
}
