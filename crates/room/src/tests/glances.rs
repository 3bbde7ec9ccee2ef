//! How a room stands, in a list of someone's games.

use serde_json::json;

use super::support::{HOST, Table, plain, sender};
use crate::Catalogue;
use crate::wire::Glance;

const DAY: u64 = 86_400_000;

fn glance(table: &Table, person: &str) -> Glance {
    let sender = sender(person);
    let catalogue = Catalogue::english();
    table
        .hub
        .glance(Some(sender.member), sender.access, table.now, catalogue)
}

#[test]
fn a_glance_tells_each_person_the_opponent_the_turn_the_time_and_the_result() {
    let clock = json!({ "system": "absolute", "main": 3 * DAY / 1000 });
    let mut table = Table::create(json!({ "game": "gomoku", "clock": clock })).unwrap();
    let mut sit = |person, name, seat| {
        table.act(person, json!({ "type": "name", "name": name }));
        table.act(person, json!({ "type": "sit", "seat": seat }));
        glance(&table, person).status
    };
    assert_eq!(sit(HOST, "Ann", "black"), "You have no opponent yet");
    assert_eq!(sit("ben", "Ben", "white"), "Waiting for Ann");
    table.act(HOST, json!({ "type": "play", "point": [7, 7], "after": 0 }));
    table.wait(DAY);

    let bens = glance(&table, "ben");
    assert_eq!(bens.status, "Your move against Ann");
    assert_eq!(bens.opponent.as_deref(), Some("Ann"));
    assert_eq!((bens.your_turn, bens.time_left), (true, Some(2 * DAY)));
    assert_eq!((bens.moves, bens.changed_at), (1, 0));
    assert_eq!(glance(&table, HOST).status, "Waiting for Ben");
    assert!(!glance(&table, HOST).your_turn);
    assert_eq!(glance(&table, "watcher").status, "Ann against Ben");

    table.act("ben", plain("resign"));
    let anns = glance(&table, HOST);
    assert_eq!(anns.status, "You won against Ben");
    assert!(anns.result.unwrap().contains("resign"));
    assert_eq!((anns.time_left, anns.changed_at), (None, DAY));
    assert_eq!(glance(&table, "ben").status, "You lost to Ann");
}

#[test]
fn a_glance_at_a_minefield_shows_no_more_than_its_view() {
    let mut table = Table::create(json!({ "game": "mines" })).unwrap();
    table.act(HOST, json!({ "type": "reveal", "point": [0, 0] }));
    assert_eq!(glance(&table, "watcher").rows, *table.view("watcher").rows);
}
