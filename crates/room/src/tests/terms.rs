//! A game keeps its terms, its players and its news.

use boardroom_games::{Color, go, record};
use serde_json::{Value, json};

use super::go::game;
use super::support::{HOST, Table, at, plain, set};

/// The request that the page makes of the position on the screen.
fn from_here(table: &Table) -> Value {
    let seen = table.stones(HOST);
    let mut request = Value::Object(seen.record.variant.clone());
    request["game"] = json!(seen.record.game);
    request["rows"] = json!(table.view(HOST).rows);
    request["first"] = json!(seen.position.next);
    request["prisoners"] = json!(seen.position.captured);
    request
}

fn totals(table: &Table) -> [f64; 2] {
    table
        .stones(HOST)
        .position
        .count
        .clone()
        .unwrap()
        .sums
        .map(|sum| sum.total)
}

#[test]
fn a_game_from_a_position_is_counted_as_the_position_was() {
    for header in ["RU[Japanese]KM[2.5]", "RU[Chinese]KM[0.5]HA[2]"] {
        let moves =
            "AB[da][db];W[ca];B[aa];W[ba];B[dc];W[ab];B[dd];W[cb];B[de];W[cc];B[];W[cd];B[];W[ce]";
        let mut study = Table::open(&format!("(;SZ[5]{header}{moves})"));
        study.act(HOST, at(13, plain("show")));
        let mut table = game(from_here(&study));
        study.act(HOST, json!({ "type": "count", "on": true }));
        assert_eq!(table.stones(HOST).position.score, Some([0, 1]));
        table.moves("pass pass");
        assert_eq!(totals(&table), totals(&study), "{header}");

        let sgf = table.hub.room().record().unwrap().to_sgf();
        let saved = &record::read(sgf.as_bytes()).unwrap().into_records()[0];
        let line = go::Line::from_record(go::Rules::Japanese, saved, 0);
        assert_eq!(line.captures(Color::White), 1);

        table.act(HOST, plain("resign"));
        table.press(HOST, "Rematch");
        table.press("ann", "Accept");
        assert_eq!(table.stones(HOST).position.score, Some([0, 1]));
    }
}

#[test]
fn a_position_passes_on_only_the_terms_that_someone_chose() {
    let gomoku = game(json!({ "game": "gomoku", "goal": "exactly_five" }));
    assert_eq!(from_here(&gomoku)["goal"], "exactly_five");
    let mut board = Table::new(9, 9);
    assert!(board.stones(HOST).record.variant.is_empty());
    board.act(HOST, json!({ "type": "fact", "name": "komi", "text": "4" }));
    assert_eq!(
        json!(board.stones(HOST).record.variant),
        json!({ "komi": 4.0 })
    );
}

#[test]
fn a_player_whose_seat_is_freed_stays_in_the_record() {
    let mut table = game(json!({ "game": "go", "width": 9 }));
    for person in ["ann", "bob"] {
        table.act(person, json!({ "type": "name", "name": person }));
    }
    table.moves("A1 B1");
    let free = json!({ "type": "stand", "color": "white" });
    table.act(HOST, free.clone());
    assert!(table.sgf().contains("PW[ann]"), "{}", table.sgf());
    table.press("cy", "Play White");
    table.act("cy", free);
    table.press("bob", "Play White");
    table.act("bob", plain("resign"));
    assert!(table.sgf().contains("PW[ann, bob]"), "{}", table.sgf());
}

#[test]
fn colours_are_not_offered_by_lot_with_a_handicap() {
    let table = Table::create(json!({ "game": "go", "handicap": 3 })).unwrap();
    let actions = table.view("ann").actions;
    let ids: Vec<&str> = actions.iter().map(|action| action.id.as_str()).collect();
    assert_eq!(ids, ["sit_black", "sit_white", "sit_both"]);
}

#[test]
fn a_pass_and_a_resumption_are_news_to_the_others_until_the_next_move() {
    let mut table = game(json!({ "game": "go", "width": 5 }));
    let news = |table: &Table| {
        [HOST, "ann"].map(|person| table.contest_for(person).news.unwrap_or_default())
    };
    table.moves("A1 pass");
    assert_eq!(news(&table), ["White passed.", ""]);
    table.moves("pass");
    assert_eq!(
        news(&table),
        ["", "Black passed too. The game is being counted."]
    );
    table.press("ann", "Resume play");
    table.crash();
    assert_eq!(news(&table), ["White resumed play.", ""]);
    table.moves("B1");
    assert_eq!(news(&table), ["", ""]);
}

#[test]
fn a_rematch_asks_both_players_first_once_the_game_has_been_studied() {
    let mut table = game(json!({ "game": "go", "width": 5 }));
    let is_asked = |table: &Table, person| table.view(person).actions[0].confirm.is_some();
    table.moves("A1");
    table.act(HOST, plain("resign"));
    table.act(HOST, json!({ "type": "name", "name": "Hal" }));
    assert!(!is_asked(&table, HOST));
    table.act("ann", json!({ "type": "comment", "text": "Too soon" }));
    assert!(is_asked(&table, HOST));
    table.press(HOST, "Rematch");
    assert!(is_asked(&table, "ann"));
}

#[test]
fn a_count_of_an_open_board_names_no_leader() {
    let mut table = Table::new(5, 5);
    table.act(HOST, set(1, 1, "black"));
    let is_unfinished = |table: &mut Table| {
        table.act(HOST, json!({ "type": "count", "on": true }));
        table
            .stones(HOST)
            .position
            .count
            .clone()
            .unwrap()
            .unfinished
            .is_some()
    };
    assert!(is_unfinished(&mut table));
    for row in 0..5 {
        table.act(HOST, set(2, row, "black"));
        table.act(HOST, set(3, row, "white"));
    }
    assert!(!is_unfinished(&mut table));
}

#[test]
fn a_transcript_that_ends_in_a_score_opens_for_study() {
    assert!(Table::open("f5d6c3 33-31").stones(HOST).contest.is_none());
    assert!(Table::open("f5d6c3").stones(HOST).contest.is_some());
}
