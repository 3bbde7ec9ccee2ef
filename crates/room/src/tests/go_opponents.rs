//! Engines in a seat at Go: our own, their ladders, a free handicap, and one that gives up a board.

use serde_json::json;

use super::go::game;
use super::support::{HOST, Table};
use crate::wire::ContestStage;
use crate::{JobResult, JobUpdate, Message, Partial};

#[test]
fn two_of_our_levels_play_go_and_capture_go_to_a_result() {
    for request in [
        json!({ "game": "go", "width": 7, "height": 5, "rules": "aga" }),
        json!({ "game": "go", "width": 7, "handicap": 3, "free_handicap": true }),
        json!({ "game": "go", "width": 2, "rules": "new_zealand" }),
        json!({ "game": "capture_go", "width": 7, "crosscut": true, "captures_to_win": 3 }),
    ] {
        let mut table = Table::create(request).unwrap();
        for (color, level) in [("black", 1), ("white", 3)] {
            let engine = format!("Computer, level {level}");
            table.act(
                HOST,
                json!({ "type": "seat_engine", "color": color, "engine": engine }),
            );
        }
        table.let_it_think();
        let contest = table.contest_for(HOST);
        assert_eq!(
            (contest.stage, contest.request),
            (ContestStage::Over, None),
            "{}",
            table.sgf()
        );
    }
}

#[test]
fn the_computer_is_always_offered_and_its_levels_are_stepped_through() {
    for name in ["go", "capture_go"] {
        let mut table =
            Table::create(json!({ "game": name, "width": 30, "seat": "black" })).unwrap();
        table.press(HOST, "Play the computer");
        assert!(!table.labels(HOST).contains(&"Weaker".into()));
        table.press(HOST, "Stronger");
        let seats = table.contest_for(HOST).seats;
        assert_eq!(seats[1].person.as_ref().unwrap().name, "Computer, level 2");
    }
}

#[test]
fn a_free_handicap_is_set_up_stones_in_a_download_and_to_an_engine() {
    let request = json!({ "game": "go", "width": 9, "handicap": 2, "free_handicap": true });
    let mut between_people = game(request.clone());
    between_people.moves("C3");
    assert!(
        between_people.sgf().contains(";B[cg]"),
        "it is not complete yet"
    );
    between_people.moves("G7 E5");
    let sgf = between_people.sgf();
    assert!(
        sgf.contains("AB[cg][gc]PL[W]") && sgf.ends_with(";W[ee]") && !sgf.contains(";B["),
        "{sgf}"
    );

    let mut request = request;
    request["engine"] = json!("Bot");
    let mut table = Table::create(request).unwrap();
    table.moves("C3 G7");
    let position = table.go_job().position;
    assert_eq!((position.terms.handicap, position.moves.len()), (2, 0));
}

#[test]
fn an_engines_start_costs_it_no_time() {
    let clock = json!({ "system": "absolute", "main": 10 });
    let request = json!({ "game": "go", "width": 5, "engine": "Bot", "clock": clock });
    let mut table = Table::create(request).unwrap();
    table.moves("C3");
    let key = table.hub.room().job_keys().remove(0);
    table.report(&key, JobUpdate::Partial(Partial::Starting));
    table.wait(50_000);
    table.crash();
    assert_eq!(table.contest_for(HOST).status, "Bot is starting");
    table.report(&key, JobUpdate::Partial(Partial::Thinking));
    assert_eq!(table.hub.room().alarm(), Some(table.now + 10_000));
}

#[test]
fn our_own_engine_plays_on_for_one_that_refuses_the_board() {
    let mut table = Table::create(json!({ "game": "go", "width": 5, "engine": "Bot" })).unwrap();
    table.moves("C3");
    table.finish_job(JobResult::CannotPlay(Message::verbatim("Too small.")));
    table.finish_job(JobResult::Move(table.point("B2")));
    let notice = |table: &Table| table.contest_for(HOST).request;
    assert_eq!(
        notice(&table).unwrap(),
        "Too small. Computer, level 6 plays in its place."
    );
    table.moves("C2");
    assert_eq!(notice(&table), None);
}
