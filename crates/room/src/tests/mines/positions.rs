//! A position that people enter, to ask what is safe.

use boardroom_games::Point;
use boardroom_games::mines::Position;
use serde_json::{Value, json};

use super::{click, dealt};
use crate::Room;
use crate::tests::support::{HOST, Table, plain, sender};

fn posed(rows: &[&str], mines: u32) -> Table {
    let position = Position::from_rows(rows, mines).unwrap();
    let entry = Room::open_position(sender(HOST).member, &position, &[], "", 0).unwrap();
    Table::from_log(vec![serde_json::to_string(&entry).unwrap()])
}

fn set_cell(column: u8, row: u8, symbol: &str) -> Value {
    json!({ "type": "set_cell", "point": [column, row], "symbol": symbol })
}

#[test]
fn the_odds_and_the_hint_follow_each_change() {
    let mut table = posed(&["???", "???"], 1);
    assert_eq!(table.field(HOST).status, "Enter the numbers that you see");
    table.act(HOST, set_cell(0, 1, "1"));
    assert_eq!(table.field("ann").status, "2 cells are safe");
    assert_eq!(table.mines("ann").advice.odds_elsewhere, Some(33));

    table.act("ann", plain("hint"));
    table.crash();
    assert_eq!(table.board(), "???/1??");
    assert_eq!(
        table.mines(HOST).advice.safe,
        [Point::new(2, 0), Point::new(2, 1)]
    );
    table.act(HOST, set_cell(2, 0, "F"));
    assert_eq!(table.mines(HOST).advice.safe, []);
    assert_eq!(
        table.hub.room().position_file().unwrap(),
        "3x2x1\nHHF\n1HH\n"
    );
}

#[test]
fn numbers_that_cannot_be_right_are_kept_and_pointed_out() {
    let mut table = posed(&["1??", "???"], 4);
    assert_eq!(table.field(HOST).status, "Something is wrong here");
    assert!(
        table
            .mines(HOST)
            .advice
            .text
            .contains("No layout of 4 mines")
    );
    table.act(HOST, set_cell(0, 0, "4"));
    assert_eq!(table.mines(HOST).advice.clues, [Point::new(0, 0)]);
}

#[test]
fn cells_keep_their_places_when_the_board_changes() {
    let mut table = posed(&["1F", "??"], 1);
    table.act(HOST, set_cell(1, 0, "F"));
    let number = table.field(HOST).number;
    table.act(HOST, json!({ "type": "set_field", "width": 3, "mines": 2 }));
    assert_eq!(
        (table.board(), table.field(HOST).mines),
        ("1F?/???".into(), 2)
    );
    table.act(HOST, json!({ "type": "set_field", "height": 3 }));
    assert_eq!(
        (table.board(), table.field(HOST).mines),
        ("1F?/???/???".into(), 2)
    );

    let mut late = set_cell(0, 1, "2");
    late["game"] = json!(number);
    assert!(table.refusal("ann", late).contains("changed meanwhile"));
    assert!(
        table
            .attempt(HOST, json!({ "type": "set_field", "mines": 9 }))
            .is_err()
    );
    assert!(
        table
            .attempt(HOST, json!({ "type": "set_field", "width": 0 }))
            .is_err()
    );
}

#[test]
fn a_position_is_no_game_and_a_game_is_no_position() {
    let mut table = posed(&["1?", "??"], 1);
    for command in [
        click("reveal", 1, 1),
        plain("next_game"),
        plain("review_mines"),
    ] {
        assert!(table.refusal(HOST, command).contains("cannot be played"));
    }
    assert!(table.refusal(HOST, set_cell(1, 1, "9")).contains("0 to 8"));
    assert!(table.attempt(HOST, set_cell(2, 0, "1")).is_err());
    assert!(table.hub.room().layout().is_err());

    let mut game = dealt("solo", &[".*"]);
    assert!(
        game.refusal(HOST, set_cell(0, 0, "1"))
            .starts_with("This is a game.")
    );
}
