//! Someone joins under a name that is on the list already.

use serde_json::{Value, json};

use super::{Evening, small_go};
use crate::tests::support::HOST;

fn join(name: &str) -> Value {
    json!({ "type": "join", "name": name })
}

fn merge(evening: &Evening) -> Value {
    json!({ "type": "merge_member", "member": evening.id("Ann (2)"), "into": evening.id("Ann") })
}

/// A tournament of four from a list has begun, and now Ann's phone joins.
fn late_phone() -> Evening {
    let mut evening = Evening::with(&[]);
    evening.paste("Ann\nBen\nCem\nDee");
    evening.start(json!({}));
    evening.act("phone", join("Ann 5k"));
    evening
}

#[test]
fn a_pupil_who_joined_twice_is_made_one() {
    let mut evening = Evening::with(&["Ann 5k"]);
    evening.act("tablet", join("Ann"));
    let ann = evening.id("Ann");
    evening.host(merge(&evening));
    assert_eq!(evening.roll(), ["Ann 5k"]);
    assert_eq!(evening.club.view("tablet").you.id, Some(ann));
    assert_eq!(evening.club.view("Ann").you.id, None);
}

#[test]
fn they_are_not_entered_twice_while_the_question_is_open() {
    let mut evening = late_phone();
    let members = evening.seen_by(HOST).members;
    assert_eq!(members[4].may_be, Some(evening.id("Ann")));
    assert_eq!(evening.standings().len(), 4);
    assert!(
        evening
            .status_of("phone")
            .starts_with("Ann is on the list already")
    );
    assert!(evening.club.view("phone").actions.is_empty());

    evening.host(merge(&evening));
    assert_eq!(evening.roll(), ["Ann 5k", "Ben", "Cem", "Dee"]);
    assert_eq!(evening.standings().len(), 4);
}

#[test]
fn a_namesake_who_is_someone_else_is_entered() {
    let mut evening = late_phone();
    evening.host(json!({ "type": "keep_apart", "member": evening.id("Ann (2)") }));
    assert_eq!(evening.seen_by(HOST).members[4].may_be, None);
    assert_eq!(evening.standings().len(), 5);
}

#[test]
fn making_them_one_undoes_the_doubles_game_and_gives_nobody_a_forfeit() {
    let mut evening = late_phone();
    evening.attend("Ann (2)", "playing");
    evening.round_of(&[("Ann", "Ben"), ("Ann (2)", "Cem")]);
    evening.host(merge(&evening));
    // Dee had the bye.
    assert_eq!(evening.board_of("Cem"), evening.board_of("Dee"));
    let boards = evening.seen_by(HOST).boards;
    assert_eq!(boards.len(), 2);
    assert!(boards.iter().all(|board| !board.over));
    assert_eq!(evening.standings().len(), 4);
}

#[test]
fn whoever_was_in_the_tournament_only_as_a_double_stays_in_it() {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.act("tablet", join("Ann"));
    evening.start(json!({ "players": [evening.id("Ann (2)"), evening.id("Ben")] }));
    evening.host(merge(&evening));
    evening.next_round();
    assert_eq!(evening.board_of("Ann"), evening.board_of("Ben"));
}

#[test]
fn a_double_is_not_merged_out_of_a_game_that_has_begun() {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.act("tablet", join("Ann"));
    evening.pair("Ben", "Ann (2)", small_go());
    evening.play("Ben", [0, 0]);
    let refusal = evening.club.refusal(HOST, merge(&evening));
    assert!(refusal.contains("has begun"), "{refusal}");
}
