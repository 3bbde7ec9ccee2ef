//! Running a tournament: handicaps, comings and goings, and corrections.

use serde_json::{Value, json};

use super::Evening;
use crate::tests::support::{HOST, plain};

/// Black's name, the handicap and the komi, as the club and the game's record both have them.
fn terms_between(ranks: [&str; 2], side: u32, rule: Value) -> String {
    let people = [format!("A {}", ranks[0]), format!("B {}", ranks[1])];
    let mut evening = Evening::with(&[&people[0], &people[1]]);
    evening.start(json!({ "room": { "game": "go", "width": side }, "handicap": rule }));
    evening.round_of(&[("A", "B")]);
    let board = evening.board_of("A");
    let room = &evening.rooms[&evening.room_of("A")];
    let stones = room.board().matches('B').count() as u32;
    assert_eq!(
        stones,
        if board.handicap > 1 {
            board.handicap
        } else {
            0
        }
    );
    let komi = board.komi.unwrap();
    assert!(room.sgf().contains(&format!("KM[{komi}]")));
    format!("{} {} {komi}", evening.name(board.black), board.handicap)
}

#[test]
fn handicap_and_komi_follow_from_ranks_by_the_hosts_rule() {
    for (ranks, side, rule, expected) in [
        (["2d", "3k"], 19, json!(null), "A 0 6.5"),
        (["2d", "3k"], 19, json!({}), "B 4 0.5"),
        (["1d", "1k"], 19, json!({}), "B 1 0.5"),
        (["3k", "3k"], 19, json!({}), "A 0 6.5"),
        (["2d", ""], 19, json!({}), "A 0 6.5"),
        (
            ["3k", "2d"],
            19,
            json!({ "reduction": 2, "komi": 0 }),
            "A 2 0",
        ),
        (["1d", "1k"], 19, json!({ "reduction": 1 }), "A 0 6.5"),
        (["1p", "30k"], 19, json!({}), "B 9 0.5"),
        (["5d", "20k"], 19, json!({ "most": 6 }), "B 6 0.5"),
        (["1k", "13k"], 13, json!({}), "B 4 0.5"),
        (["1k", "13k"], 9, json!({}), "B 2 0.5"),
        (["1k", "13k"], 9, json!({ "ranks_per_stone": 4 }), "B 3 0.5"),
    ] {
        assert_eq!(
            terms_between(ranks, side, rule.clone()),
            expected,
            "{ranks:?} {side} {rule}"
        );
    }
}

#[test]
fn a_mcmahon_pairs_like_ranks_from_the_first_round() {
    let mut evening = Evening::with(&["A 1d", "B 15k", "C 8k", "D 1k", "E 14k", "F 7k"]);
    evening.start(json!({ "system": "mcmahon", "rounds": 1 }));
    evening.next_round();
    for (one, other) in [("A", "D"), ("C", "F"), ("B", "E")] {
        assert_eq!(evening.board_of(one), evening.board_of(other));
    }
}

#[test]
fn people_join_late_sit_out_one_round_and_withdraw() {
    let mut evening = Evening::with(&["A", "B", "C", "D"]);
    evening.start(json!({}));
    let play_round = |evening: &mut Evening| {
        evening.next_round();
        let mut names = Vec::new();
        for board in evening.open_boards() {
            names.extend([board.black, board.white].map(|id| evening.name(id)));
            evening.host(json!({ "type": "set_result", "board": board.id, "winner": "black" }));
        }
        names.sort();
        names.concat()
    };
    assert_eq!(play_round(&mut evening), "ABCD");
    evening.act("E", json!({ "type": "join", "name": "E" }));
    evening.act(
        "A",
        json!({ "type": "attend", "attendance": "sitting_out" }),
    );
    assert_eq!(evening.seen_by("A").me.status, "You sit out round 2");
    assert_eq!(play_round(&mut evening), "BCDE");
    evening.act("B", json!({ "type": "attend", "attendance": "withdrawn" }));
    assert_eq!(play_round(&mut evening), "ACDE");
    assert_eq!(evening.standings().len(), 5);
    assert!(
        evening
            .club
            .refusal(HOST, plain("pair_round"))
            .contains("all its rounds")
    );
}

#[test]
fn a_pairing_can_be_changed_until_its_game_has_a_move() {
    let mut evening = Evening::with(&["A", "B", "C", "D"]);
    evening.start(json!({}));
    evening.round_of(&[("A", "B")]);
    let old_room = evening.room_of("A");
    let change =
        json!({ "type": "change_pairing", "black": evening.id("A"), "white": evening.id("C") });
    evening.host(change.clone());
    assert_eq!(evening.board_of("B"), evening.board_of("D"));
    assert_eq!(
        evening.seen_by("C").me.call.watch_id,
        Some(evening.room_of("A"))
    );
    assert!(
        evening
            .club
            .hub
            .room()
            .discarded_rooms()
            .contains(&old_room)
    );
    let mut numbers: Vec<u32> = evening.open_boards().iter().map(|it| it.number).collect();
    numbers.sort();
    assert_eq!(numbers, [1, 2]);

    evening.play("A", [0, 0]);
    assert!(evening.club.refusal(HOST, change).contains("has begun"));
}

#[test]
fn two_whose_opponents_did_not_come_can_play_each_other() {
    let mut evening = Evening::with(&["A", "B", "C", "D", "E", "F"]);
    evening.start(json!({}));
    evening.round_of(&[("A", "B"), ("C", "D")]);
    evening.set_forfeit("B");
    evening.set_forfeit("D");
    evening.set_winner("E");
    let change = |evening: &Evening, white| json!({ "type": "change_pairing", "black": evening.id("A"), "white": evening.id(white) });
    let refusal = evening.club.refusal(HOST, change(&evening, "E"));
    assert!(refusal.contains("has a result"), "{refusal}");

    evening.host(change(&evening, "C"));
    assert_eq!(evening.open_boards(), [evening.board_of("C")]);
    let table = evening.seen_by(HOST);
    assert_eq!(table.boards.len(), 2);
    assert!(table.club.tournament.as_ref().unwrap().byes[0].is_empty());
}

#[test]
fn a_round_waits_for_every_result_and_a_doubled_command_pairs_one() {
    let mut evening = Evening::of_size(2);
    evening.start(json!({}));
    let first = json!({ "type": "pair_round", "round": 1 });
    evening.host(first.clone());
    assert!(
        evening
            .club
            .refusal(HOST, plain("pair_round"))
            .starts_with("One result is still")
    );
    evening.set_winner("P1");
    assert!(
        evening
            .club
            .refusal(HOST, first)
            .contains("The next is round 2")
    );
}

#[test]
fn a_result_is_corrected_after_its_tournament_and_the_standings_follow() {
    let mut evening = Evening::with(&["A", "B"]);
    evening.start(json!({ "rounds": 1 }));
    evening.next_round();
    evening.set_winner("A");
    assert!(!evening.seen_by(HOST).club.competing);
    evening.set_winner("B");
    evening.club.crash();
    assert_eq!(evening.standings(), ["1 B 1 0 1", "2 A 0 1 0"]);

    let board = evening.board_of("A").id;
    evening.host(json!({ "type": "set_result", "board": board, "winner": null, "forfeit": true }));
    assert_eq!(evening.standings(), ["1 A 0 0 0", "1 B 0 0 0"]);
}

#[test]
fn an_impossible_tournament_is_refused_with_the_reason() {
    let mut evening = Evening::of_size(41);
    for (changes, reason) in [
        (json!({ "system": "round_robin" }), "at most 40 players"),
        (json!({ "rounds": 0 }), "from 1 to 50"),
        (json!({ "bar": "9k", "floor": "1d" }), "The bar cannot"),
        (json!({ "bar": "strong" }), "not a rank"),
        (
            json!({ "room": { "game": "board", "width": 9 } }),
            "with a referee",
        ),
        (
            json!({ "room": { "game": "go", "team_size": 2 } }),
            "between two members",
        ),
        (
            json!({ "room": { "game": "othello" }, "handicap": {} }),
            "only in Go",
        ),
        (
            json!({ "handicap": { "ranks_per_stone": 0 } }),
            "one rank or more",
        ),
    ] {
        let mut command = json!({ "type": "start_tournament", "system": "swiss", "rounds": 3, "room": { "game": "go" } });
        command
            .as_object_mut()
            .unwrap()
            .extend(changes.as_object().unwrap().clone());
        let refusal = evening.club.refusal(HOST, command);
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn all_the_boards_of_a_round_draw_one_balanced_start_and_the_next_round_another() {
    let mut evening = Evening::with(&["Ann", "Ben", "Cem", "Dee"]);
    evening.start(json!({ "room": { "game": "othello", "balanced_start": true } }));
    let mut starts = Vec::new();
    for pairs in [
        [("Ann", "Ben"), ("Cem", "Dee")],
        [("Ann", "Cem"), ("Ben", "Dee")],
    ] {
        evening.round_of(&pairs);
        let [one, other] = pairs.map(|(name, _)| evening.rooms[&evening.room_of(name)].board());
        assert_eq!((one.matches(['B', 'W']).count(), &one), (12, &other));
        starts.push(one);
        for (name, _) in pairs {
            evening.set_winner(name);
        }
    }
    assert_ne!(starts[0], starts[1]);
}
