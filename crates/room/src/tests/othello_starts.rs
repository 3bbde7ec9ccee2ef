//! Games of Othello whose first moves are drawn.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::support::{HOST, Table, plain};

fn game(mut options: Value) -> Table {
    options["game"] = json!("othello");
    options["seat"] = json!("both");
    Table::create(options).unwrap()
}

fn refusal(mut options: Value) -> String {
    options["game"] = json!("othello");
    Table::create(options).err().unwrap().to_string()
}

impl Table {
    pub(super) fn play_any_move(&mut self) {
        let position = self.stones(HOST).position;
        let play = json!({ "type": "play", "point": position.legal[0], "after": position.node });
        self.act(HOST, play);
    }

    fn resign_and_have_a_rematch(&mut self) {
        self.play_any_move();
        self.act(HOST, plain("resign"));
        self.crash();
        self.act(HOST, json!({ "type": "ask", "wish": "rematch" }));
    }
}

#[test]
fn nobody_has_played_the_drawn_moves_so_they_start_no_clock_and_cannot_be_taken_back() {
    let clock = json!({ "system": "absolute", "main": 60 });
    let mut table = game(json!({ "balanced_start": true, "clock": clock }));
    let position = table.stones(HOST).position;
    assert_eq!(position.moves, 8);
    let announcement = position.announcement.as_deref();
    assert_eq!(announcement, Some("This start was drawn at random"));
    table.wait(600_000);
    let take_back = json!({ "type": "ask", "wish": "take_back" });
    assert!(table.attempt(HOST, take_back.clone()).is_err());

    table.play_any_move();
    table.act(HOST, take_back.clone());
    assert_eq!(table.stones(HOST).position.moves, 8);
    assert!(table.attempt(HOST, take_back).is_err());
    let reopened = Table::open(&table.hub.room().record().unwrap().to_sgf());
    assert_eq!(reopened.board(), table.board());
}

#[test]
fn each_rematch_draws_anew_on_the_same_holes() {
    let mut table = game(json!({ "balanced_start": true, "holes": [[0, 0], [3, 0]] }));
    let mut starts = BTreeSet::new();
    for _ in 0..4 {
        assert_eq!(table.stones(HOST).position.moves, 8);
        assert!(table.board().starts_with('#'));
        starts.insert(table.board());
        table.resign_and_have_a_rematch();
    }
    assert_eq!(starts.len(), 4);
}

#[test]
fn a_list_gives_each_of_its_starts_before_any_comes_again() {
    let mut table = game(json!({ "start_list": "f5\nf5d6\nf5d6c3\n" }));
    let mut lengths = Vec::new();
    for _ in 0..4 {
        lengths.push(table.stones(HOST).position.moves);
        table.resign_and_have_a_rematch();
    }
    assert_eq!(lengths.pop(), lengths.first().copied());
    lengths.sort_unstable();
    assert_eq!(lengths, [1, 2, 3]);
}

#[test]
fn the_computer_answers_a_start_that_leaves_it_the_move() {
    let engine = "Computer, level 1";
    let request =
        json!({ "game": "othello", "seat": "black", "engine": engine, "start_list": "f5d6c3" });
    let mut table = Table::create(request).unwrap();
    table.let_it_think();
    assert_eq!(table.stones(HOST).position.moves, 4);
}

#[test]
fn a_start_that_cannot_be_had_is_refused_with_its_reason() {
    assert_eq!(
        refusal(json!({ "start_list": "f5d6\nf5a1" })),
        "That cannot be used: line 2 of the list of starts: move 2, a1, is not legal on this board."
    );
    assert_eq!(
        refusal(json!({ "balanced_start": true, "width": 4 })),
        "A balanced start needs a board with at least 24 empty squares."
    );
    assert_eq!(
        refusal(json!({ "balanced_start": true, "start_list": "f5" })),
        "Choose either a balanced start or a list of starts."
    );
    let walled_in = [
        "..####..", "########", "##....##", "##.WB.##", "##.BW###", "########",
    ];
    let rows = [&walled_in[..], &["........"; 2]].concat();
    let reason = refusal(json!({ "balanced_start": true, "rows": rows }));
    assert!(
        reason.starts_with("No balanced start was found"),
        "{reason}"
    );
}
