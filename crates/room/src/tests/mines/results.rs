//! Which games count towards a player's results.

use serde_json::json;

use super::{click, dealt};
use crate::tests::support::{HOST, Table, plain};

const BOARD: [&str; 1] = [".*.."];

/// Whether each game was won, and in what time.
fn results(table: &Table, person: &str) -> Vec<(bool, Option<u64>)> {
    let results = table.mines(person).results;
    results.iter().map(|game| (game.won, game.time)).collect()
}

fn begun(mode: &str) -> Table {
    let mut table = dealt(mode, &BOARD);
    table.act(HOST, click("reveal", 3, 0));
    table.wait(1500);
    table
}

#[test]
fn a_game_is_won_or_lost_and_leaving_it_is_losing() {
    for (last, expected) in [
        (click("reveal", 0, 0), (true, Some(1500))),
        (click("reveal", 1, 0), (false, None)),
        (plain("next_game"), (false, None)),
    ] {
        let mut table = begun("solo");
        assert_eq!(results(&table, HOST), []);
        table.act(HOST, last);
        // The game after it was never begun, so it is no loss.
        table.act(HOST, plain("next_game"));
        table.crash();
        assert_eq!(results(&table, HOST), [expected]);
        assert_eq!(results(&table, "watcher"), []);
    }
}

#[test]
fn a_game_with_help_with_company_or_on_a_known_board_does_not_count() {
    let mut helped = begun("solo");
    helped.act(HOST, plain("hint"));
    helped.act(HOST, click("reveal", 0, 0));
    assert_eq!(results(&helped, HOST), []);

    let mut shared = begun("coop");
    shared.act("ann", click("reveal", 0, 0));
    assert_eq!([results(&shared, HOST), results(&shared, "ann")], [[]; 2]);

    let mut again = begun("solo");
    again.act(HOST, click("reveal", 1, 0));
    again.act(HOST, json!({ "type": "next_game", "same_layout": true }));
    again.act(HOST, click("reveal", 3, 0));
    again.act(HOST, click("reveal", 0, 0));
    assert_eq!(results(&again, HOST), [(false, None)]);
}
