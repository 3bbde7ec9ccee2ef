use serde_json::json;

use super::go::game;
use super::support::{HOST, Table};

const SIX: &str = "A1 A3 B1 B3 C1 C3 E1 E4 F1 F4 D1";

#[test]
fn five_or_more_win_and_their_line_is_shown() {
    let mut table = game(json!({ "game": "gomoku" }));
    assert_eq!(table.view(HOST).rows.len(), 15);
    assert!(table.try_move("pass").is_err());
    table.moves(SIX);
    let line = table.stones("watcher").position.winning_line.clone();
    assert_eq!(
        (line.first().copied(), line.last().copied()),
        (table.point("A1"), table.point("F1"))
    );
    assert!(table.sgf().contains("RE[B+]"));
}

#[test]
fn six_do_not_win_where_exactly_five_must_and_a_rematch_keeps_the_rule() {
    let mut table = game(json!({ "game": "gomoku", "goal": "exactly_five" }));
    table.moves(&format!("{SIX} D3 H8 E3"));
    assert_eq!(table.contest_for(HOST).status, "White wins with a row");
    table.press(HOST, "Rematch");
    table.press("ann", "Accept");
    assert_eq!(
        table.view(HOST).layout.rules,
        ["Exactly five in a row win."]
    );
}

#[test]
fn nothing_is_captured_and_a_full_board_is_a_draw() {
    let mut table = game(json!({ "game": "gomoku", "rows": ["BW.WB", ".BWBW"] }));
    table.moves("C2 A1");
    assert_eq!(
        (
            table.board().as_str(),
            table.contest_for(HOST).status.as_str()
        ),
        ("BWBWB/WBWBW", "The board is full: a draw")
    );
    assert!(Table::create(json!({ "game": "gomoku", "width": 4 })).is_err());
}
