//! A club's games, and what passes between their rooms and the club.

use serde_json::{Value, json};

use super::{Evening, small_go};
use crate::Code;
use crate::tests::support::{HOST, mark, plain};

/// Ann has Black against Ben, with a minute each.
fn timed_game() -> (Evening, smol_str::SmolStr) {
    let mut evening = Evening::with(&["Ann 5k", "Ben", "Cem", "Dee"]);
    let clock = json!({ "system": "absolute", "main": 60 });
    evening.pair(
        "Ann",
        "Ben",
        json!({ "game": "go", "width": 9, "clock": clock }),
    );
    let room = evening.room_of("Ann");
    (evening, room)
}

fn result(evening: &Evening) -> Option<String> {
    evening.board_of("Ann").result
}

fn picture(evening: &Evening) -> Value {
    json!(evening.seen_by("watcher").wall[0].picture)
}

#[test]
fn a_game_calls_its_players_shows_on_the_wall_and_reports_its_result() {
    let (mut evening, room) = timed_game();
    let call = evening.seen_by("Ben").me.call.clone();
    assert_eq!(call.watch_id.as_ref(), Some(&room));
    assert_eq!(evening.seen_by("Cem").me.call.watch_id, None);
    assert_eq!(
        evening.seen_by("Ben").me.status,
        "You play White against Ann on board 1"
    );

    evening.play("Ann", [2, 0]);
    assert_eq!(picture(&evening)["rows"][0], "..B......");
    assert_eq!(picture(&evening)["turn"], "white");
    evening.wait(61);
    assert_eq!(result(&evening).unwrap(), "Ann won on time");
    let sgf = evening.rooms[&room].sgf();
    for fact in ["PB[Ann]", "PW[Ben]", "BR[5k]", "EV[Tuesdays]", "RE[B+T]"] {
        assert!(sgf.contains(fact), "{sgf}");
    }
}

#[test]
fn seats_are_reserved_and_players_have_none_of_an_organisers_powers() {
    let (mut evening, room) = timed_game();
    let key = "k".repeat(32);
    let move_for_black = json!({ "type": "play", "point": [0, 0], "after": 0 });
    for person in ["Ben", "Cem", "stranger", HOST] {
        assert!(
            evening
                .attempt_in(&room, person, move_for_black.clone())
                .is_err()
        );
    }
    for command in [
        json!({ "type": "sit", "seat": "black" }),
        json!({ "type": "stand", "color": "white" }),
        json!({ "type": "keep_seat", "key": key }),
        json!({ "type": "claim_seat", "key": key }),
        json!({ "type": "claim_host", "key": key }),
        json!({ "type": "pause", "on": true }),
        json!({ "type": "add_time", "color": "white", "seconds": 60 }),
        json!({ "type": "declare", "winner": "white" }),
        plain("take_back"),
        plain("study"),
        plain("delete"),
        mark(0, 0, Some("square")),
    ] {
        for person in ["Ben", "Cem"] {
            let refusal = evening
                .attempt_in(&room, person, command.clone())
                .unwrap_err();
            let is_understood = refusal.code != Code::Malformed;
            assert!(is_understood, "{command}: {refusal}");
        }
    }
}

#[test]
fn a_host_who_plays_is_no_arbiter_of_their_own_game() {
    let mut evening = Evening::with(&[HOST, "Ben"]);
    evening.pair(HOST, "Ben", small_go());
    let room = evening.room_of("Ben");
    evening.play(HOST, [0, 0]);
    assert!(evening.attempt_in(&room, HOST, plain("take_back")).is_err());
}

#[test]
fn an_organiser_pauses_takes_back_marks_adds_time_and_declares() {
    let (mut evening, room) = timed_game();
    let rule = |evening: &mut Evening, command| evening.attempt_in(&room, HOST, command).unwrap();
    evening.play("Ann", [0, 0]);
    evening.play("Ben", [1, 0]);
    rule(&mut evening, json!({ "type": "pause", "on": true }));
    evening.wait(600);
    assert_eq!(picture(&evening)["stage"], "paused");

    rule(&mut evening, plain("take_back"));
    let news = |evening: &Evening| evening.rooms[&room].contest_for("watcher").news;
    assert_eq!(news(&evening).unwrap(), "An organiser took a move back.");
    rule(&mut evening, mark(4, 4, Some("square")));
    let seen_by_ben = json!(evening.view_in(&room, "Ben"));
    assert_eq!(seen_by_ben["rows"][0], "B........");
    assert!(seen_by_ben["notes"].to_string().contains("square"));

    rule(
        &mut evening,
        json!({ "type": "add_time", "color": "white", "seconds": 60 }),
    );
    rule(&mut evening, json!({ "type": "pause", "on": false }));
    assert_eq!(
        news(&evening).unwrap(),
        "An organiser added time for White."
    );
    evening.wait(119);
    assert_eq!(result(&evening), None);
    evening.play("Ben", [2, 0]);
    assert_eq!(news(&evening), None);
    rule(
        &mut evening,
        json!({ "type": "declare", "winner": "white", "forfeit": true }),
    );
    assert_eq!(result(&evening).unwrap(), "Ben won by forfeit");
    assert!(evening.rooms[&room].sgf().contains("RE[W+F]"));
}

#[test]
fn the_latest_ruling_stands_in_the_club_and_in_the_record_wherever_it_was_made() {
    let (mut evening, room) = timed_game();
    evening.play("Ann", [0, 0]);
    evening.attempt_in(&room, "Ben", plain("resign")).unwrap();
    assert_eq!(result(&evening).unwrap(), "Ann won by resignation");

    evening.set_winner("Ben");
    assert_eq!(result(&evening).unwrap(), "Ben won");
    assert!(evening.rooms[&room].sgf().contains("RE[W+]"));

    let draw = json!({ "type": "declare", "winner": null });
    evening.attempt_in(&room, HOST, draw).unwrap();
    assert_eq!(result(&evening).unwrap(), "A draw");

    // After a kill, both say everything again.
    let entries = (evening.club.log.len(), evening.rooms[&room].log.len());
    evening.club.crash();
    evening.rooms.get_mut(&room).unwrap().crash();
    evening.settle();
    assert_eq!(
        (evening.club.log.len(), evening.rooms[&room].log.len()),
        entries
    );
    assert_eq!(result(&evening).unwrap(), "A draw");
}

#[test]
fn a_lesson_calls_everyone_and_holds_the_clocks_until_it_lets_them_go() {
    let (mut evening, room) = timed_game();
    evening.pair("Cem", "Dee", small_go());
    let shown = evening.room_of("Cem");
    evening
        .attempt_in(&shown, HOST, json!({ "type": "pause", "on": true }))
        .unwrap();
    evening.play("Ann", [0, 0]);
    let first_call = evening.seen_by("Ann").me.call.number;

    evening.host(json!({ "type": "gather", "watch_id": shown }));
    for person in ["Ann", "watcher", HOST] {
        let call = &evening.seen_by(person).me.call;
        assert_eq!(call.watch_id.as_ref(), Some(&shown));
        assert!(call.number > first_call);
    }
    evening.wait(600);
    evening.host(plain("release"));
    assert_eq!(evening.seen_by("Ann").me.call.watch_id, Some(room));
    assert_eq!(evening.seen_by("watcher").me.call.watch_id, None);
    evening.play("Ben", [1, 1]);
    // That one was paused before the lesson.
    assert_eq!(
        json!(evening.seen_by(HOST).wall[1].picture)["stage"],
        "paused"
    );
}

#[test]
fn a_round_pauses_its_players_other_games_once_also_straight_after_a_lesson() {
    for has_lesson in [false, true] {
        let (mut evening, room) = timed_game();
        evening.play("Ann", [0, 0]);
        evening.start(json!({}));
        if has_lesson {
            evening.host(json!({ "type": "gather", "watch_id": room }));
        }
        let actions = evening.club.view(HOST).actions;
        let start = actions.iter().find(|it| it.id == "pair_round").unwrap();
        assert!(start.confirm.as_ref().unwrap().contains("pauses a game"));
        evening.next_round();
        evening.wait(600);
        let stage = |evening: &Evening| json!(evening.rooms[&room].contest_for("watcher").stage);
        assert_eq!(stage(&evening), "paused");

        let go_on = json!({ "type": "pause", "on": false });
        evening.attempt_in(&room, HOST, go_on).unwrap();
        evening.club.crash();
        evening.host(json!({ "type": "edit_member", "member": evening.id("Ben"), "name": "Bo" }));
        assert_eq!(stage(&evening), "playing");
    }
}

#[test]
fn the_wall_keeps_one_colour_gos_secret() {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.pair(
        "Ann",
        "Ben",
        json!({ "game": "go", "width": 9, "one_color": true }),
    );
    evening.play("Ann", [0, 0]);
    evening.play("Ben", [1, 0]);
    let row = picture(&evening)["rows"][0].as_str().unwrap().to_owned();
    assert_eq!(row[0..1], row[1..2]);
    assert_ne!(row[0..1], row[2..3]);
}

#[test]
fn every_refereed_game_can_be_paired() {
    for game in [
        "go",
        "capture_go",
        "othello",
        "gomoku",
        "renju",
        "connect6",
        "pente",
    ] {
        let mut evening = Evening::with(&["Ann", "Ben"]);
        evening.pair("Ann", "Ben", json!({ "game": game }));
        let room = evening.room_of("Ann");
        evening.attempt_in(&room, "Ann", plain("resign")).unwrap();
        assert_eq!(
            result(&evening).unwrap(),
            "Ben won by resignation",
            "{game}"
        );
    }
}

#[test]
fn pairing_everyone_joins_near_ranks_and_then_others_and_takes_turns_to_wait() {
    let mut evening = Evening::with(&["Ann 1d", "Ben 20k", "Cem 2d", "Dee 21k", "Eli 30k"]);
    let mut pair_all = || {
        evening.host(json!({ "type": "pair_all", "room": small_go() }));
        let mut pairs = Vec::new();
        for board in evening.open_boards() {
            let mut names = [board.black, board.white].map(|id| evening.name(id));
            names.sort();
            pairs.push(names.join("-"));
            evening.host(json!({ "type": "set_result", "board": board.id, "winner": "black" }));
        }
        pairs
    };
    let first = pair_all();
    assert_eq!(first, ["Ann-Cem", "Ben-Dee"]);
    let second = pair_all();
    assert!(
        second.iter().all(|pair| !first.contains(pair)),
        "{second:?}"
    );
    assert!(second.concat().contains("Eli"));
}

#[test]
fn a_challenge_needs_the_hosts_leave_and_the_opponents_word() {
    let mut evening = Evening::with(&["Ann", "Ben", "Cem"]);
    let (ann, ben) = (evening.id("Ann"), evening.id("Ben"));
    let challenge = json!({ "type": "challenge", "opponent": ben, "room": small_go() });
    let accept = json!({ "type": "accept_challenge", "by": ann });
    assert!(
        evening
            .club
            .refusal("Ann", challenge.clone())
            .contains("not allowed")
    );

    evening.host(json!({ "type": "club_options", "challenges": true }));
    evening.act("Ann", challenge.clone());
    assert_eq!(
        evening.seen_by("Ben").me.challenges[0].text,
        "Ann challenges you to Go 9 × 9."
    );
    assert!(evening.seen_by("Cem").me.challenges.is_empty());
    for person in ["Ann", "Cem"] {
        assert!(evening.club.attempt(person, accept.clone()).is_err());
    }
    evening.act("Ben", accept.clone());
    assert_eq!(evening.room_of("Ann"), evening.room_of("Ben"));
    assert!(evening.club.attempt("Ben", accept).is_err());
    assert_eq!(
        evening.club.refusal("Cem", challenge),
        "Ben cannot start a game now."
    );
}

#[test]
fn a_round_of_minesweeper_is_one_race_whose_mines_the_club_does_not_show() {
    let mut evening = Evening::with(&["Ann", "Ben", "Cem"]);
    evening.start(json!({ "rounds": 1, "room": { "game": "mines" } }));
    evening.next_round();
    let room = evening.seen_by("Ann").me.call.watch_id.clone().unwrap();
    assert_eq!(
        evening.seen_by("Cem").me.call.watch_id.as_ref(),
        Some(&room)
    );
    let rows = evening
        .club
        .hub
        .room()
        .first_entry_of(&room, 0)
        .unwrap()
        .to_json();
    assert!(rows.contains('*'));
    assert!(!json!(evening.club.view(HOST)).to_string().contains('*'));
    assert!(evening.rooms[&room].hub.room().file_for_club().is_none());

    evening.wait(30);
    evening.host(plain("stop_race"));
    assert!(evening.seen_by(HOST).club.tournament.as_ref().unwrap().over);
    let places = json!([[evening.id("Ann"), 3], [evening.id("Cem"), 2]]);
    evening.host(json!({ "type": "set_places", "watch_id": room, "places": places }));
    assert_eq!(evening.standings(), ["1 Ben 1 2", "2 Cem 0 1", "3 Ann 0 0"]);
}
