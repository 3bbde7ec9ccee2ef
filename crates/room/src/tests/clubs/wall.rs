//! What is on the wall, and what those who are not on it are told.

use serde_json::json;

use super::{Evening, small_go};
use crate::tests::support::HOST;

/// What people call its boards.
fn numbers(evening: &Evening) -> Vec<u32> {
    let table = evening.seen_by(HOST);
    let number_of = |id| table.boards.iter().find(|it| it.id == id).unwrap().number;
    table.wall.iter().map(|it| number_of(it.board)).collect()
}

#[test]
fn a_new_game_takes_no_number_that_is_still_on_the_wall() {
    let mut evening = Evening::with(&["A", "B", "C", "D"]);
    evening.pair("A", "B", small_go());
    evening.set_winner("A");
    evening.pair("C", "D", small_go());
    assert_eq!(numbers(&evening), [1, 2]);
    evening.pair("B", "A", small_go());
    assert_eq!(numbers(&evening), [1, 2]);
}

#[test]
fn a_round_clears_the_finished_games_of_those_who_sit_it_out() {
    let mut evening = Evening::with(&["A", "B", "C", "D"]);
    evening.start(json!({}));
    evening.round_of(&[("A", "B")]);
    for name in ["A", "C"] {
        evening.set_winner(name);
    }
    for name in ["A", "B"] {
        evening.attend(name, "sitting_out");
    }
    evening.next_round();
    assert_eq!(numbers(&evening), [1]);
    assert_eq!(evening.status_of("A"), "You have no game in round 2");
}

#[test]
fn whoever_is_left_over_is_told_so() {
    let mut evening = Evening::with(&["A", "B", "C"]);
    evening.pair("A", "B", small_go());
    assert!(evening.status_of("C").starts_with("You have no game now"));
    assert_eq!(evening.status_of(HOST), "1 game is being played");
}
