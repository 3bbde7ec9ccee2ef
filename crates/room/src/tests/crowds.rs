//! What a room of many people is sent, and how much of it they share.

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::{HOST, Table, at, parse, plain, seeded, set};
use crate::wire::{Down, View};
use crate::{ConnectionId, Text};

fn crowd_in(mut table: Table, people: u64) -> Table {
    for id in 0..people {
        table.connect_as_page(id, &format!("pupil {id}"));
    }
    table
}

fn publish(table: &mut Table) -> Vec<Text> {
    table.save();
    let mail = table.hub.publish(0).into_iter();
    mail.flat_map(|(_, texts)| texts).collect()
}

fn bytes_sent(texts: &[Text]) -> usize {
    texts.iter().map(Text::bytes).sum()
}

/// A piece that several messages share counts once.
fn bytes_held(texts: &[Text]) -> usize {
    let pieces = texts.iter().cloned().flat_map(Text::into_pieces);
    let lengths: HashMap<_, _> = pieces.map(|piece| (piece.as_ptr(), piece.len())).collect();
    lengths.values().sum()
}

fn lesson(moves: usize) -> Table {
    Table::open(&format!(
        "(;SZ[9]C[{}]{})",
        "Welcome. ".repeat(10_000),
        ";B[];W[]".repeat(moves / 2)
    ))
}

#[test]
fn people_who_join_a_lesson_share_its_outline_and_its_text_though_it_goes_on() {
    let mut table = lesson(20_000);
    let mut snapshots = Vec::new();
    for id in 0..100 {
        table.connect_as_page(id, &format!("pupil {id}"));
        if id % 10 == 9 {
            let texts = publish(&mut table).into_iter();
            snapshots.extend(texts.filter(|text| text.bytes() > 500_000));
            table.act(
                HOST,
                at(20_000, set(id as u8 / 10 % 9, id as u8 / 90, "black")),
            );
        }
    }
    assert_eq!(snapshots.len(), 100);
    assert!(bytes_held(&snapshots) < 5 * snapshots[0].bytes());
    let last = parse(snapshots.pop().unwrap());
    assert_eq!(last["outline"].as_array().unwrap().len(), 20_010);
    assert_eq!(
        last["outline"][20_000]["children"]
            .as_array()
            .unwrap()
            .len(),
        9
    );
}

#[test]
fn the_outline_of_a_joiner_lacks_a_removed_branch_until_it_is_restored() {
    let mut table = crowd_in(lesson(6000), 1);
    table.mail(0);
    table.act(HOST, at(3000, plain("remove_branch")));
    table.connect_as_page(1, "late");
    let count = |mail: Vec<Value>| mail[0]["outline"].as_array().unwrap().len();
    assert_eq!(count(table.mail(1)), 3000);
    table.act(HOST, json!({ "type": "restore_branch", "node": 3000 }));
    assert_eq!(count(table.mail(1)), 3002);
    table.connect_as_page(2, "later");
    assert_eq!(count(table.mail(2)), 6001);
}

#[test]
fn one_who_comes_and_goes_costs_each_of_the_others_a_line() {
    let mut table = crowd_in(Table::new(19, 19), 299);
    publish(&mut table);
    table.connect_as_page(299, "visitor");
    let mut texts = publish(&mut table);
    table.hub.disconnect(299);
    texts.extend(publish(&mut table));
    assert_eq!(texts.len(), 2 * 299 + 1);
    assert!(bytes_sent(&texts) < 150_000, "{}", bytes_sent(&texts));
}

#[test]
fn a_client_that_did_not_ask_for_changes_gets_the_whole_list_of_people() {
    let mut table = Table::new(2, 2);
    table.connect(0, "old");
    table.mail(0);
    table.connect_as_page(1, "new");
    let patch = &table.mail(0)[0];
    assert_eq!(patch["people"]["players"].as_array().unwrap().len(), 2);
    assert_eq!(patch["people_change"], Value::Null);
}

#[test]
fn a_flag_sends_a_crowd_one_row_and_a_private_step_sends_it_nothing() {
    let request = json!({ "game": "mines", "width": 255, "mines": 12_000, "mode": "coop" });
    let mut table = crowd_in(Table::create(request).unwrap(), 300);
    table.act(HOST, json!({ "type": "reveal", "point": [9, 9] }));
    let snapshots = publish(&mut table);
    assert!(bytes_sent(&snapshots) > 10 * bytes_held(&snapshots));
    table.act(
        HOST,
        json!({ "type": "flag", "point": [200, 200], "on": true }),
    );
    assert!(bytes_sent(&publish(&mut table)) < 300 * 1000);

    let mut table = crowd_in(lesson(10), 300);
    publish(&mut table);
    table.receive(7, json!({ "type": "look", "at": 3 }));
    let receivers: Vec<ConnectionId> = table.publish().into_iter().map(|(id, _)| id).collect();
    assert_eq!(receivers, [7]);
}

proptest! {
    #![proptest_config(seeded(17))]

    #[test]
    fn changes_of_people_add_up_to_the_list(steps in prop::collection::vec((0..4_u8, 1..9_u64), 1..60)) {
        let mut table = Table::new(2, 2);
        table.connect_as_page(0, HOST);
        let mut view: Option<View> = None;
        for (kind, id) in steps.into_iter().chain([(3, 0)]) {
            // Some have two tabs, so that they can move in the list.
            let person = format!("person {}", id % 5);
            match kind {
                0 => table.connect_as_page(id, &person),
                1 => table.hub.disconnect(id),
                2 => table.act(&person, json!({ "type": "name", "name": format!("Name {id}") })),
                _ => {
                    for message in table.mail(0) {
                        match serde_json::from_value(message).unwrap() {
                            Down::Snapshot { view: whole, .. } => view = Some(*whole),
                            Down::Patch { patch, .. } => patch.apply(view.as_mut().unwrap()),
                            other => panic!("{other:?}"),
                        }
                    }
                    prop_assert_eq!(view.as_ref(), Some(&table.view(HOST)));
                }
            }
        }
    }
}
