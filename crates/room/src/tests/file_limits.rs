//! Whatever a room accepts downloads and opens again.

use boardroom_games::record::{self, MAX_BYTES};
use proptest::prelude::*;
use serde_json::json;

use super::support::{HOST, Table, any_command, at, mark, plain, seeded, sender};
use crate::{Refusal, Room};

const FULL: &str = "as large as a file that can be opened again";

fn open(file: &[u8]) -> Result<(), Refusal> {
    let collection = record::read(file).unwrap();
    Room::open(sender(HOST).member, &collection.records()[0], &[], "", 0).map(drop)
}

fn check_opens_again(table: &Table) {
    open(table.hub.room().record().unwrap().to_sgf().as_bytes()).unwrap();
}

#[test]
fn a_file_near_the_limit_of_changes_takes_no_clear() {
    // Each node changes all 2,704 points, and a room takes two million changes.
    let fills = ";AB[aa:ZZ];AW[aa:ZZ]".repeat(369);
    let mut table = Table::open(&format!("(;SZ[52]{fills};AB[aa:ZZ])"));
    assert!(table.refusal(HOST, at(739, plain("clear"))).contains(FULL));
    table.act(HOST, at(739, plain("show")));
    check_opens_again(&table);
}

#[test]
fn set_up_that_changes_nothing_counts_too_since_a_reader_counts_it() {
    let fills = ";AB[aa:ZZ]".repeat(record::MAX_CHANGES / (52 * 52));
    let mut table = Table::open(&format!("(;SZ[52]{fills})"));
    assert!(table.refusal(HOST, at(1, plain("clear"))).contains(FULL));
}

#[test]
fn comments_are_refused_before_the_download_is_too_long_and_can_still_be_shortened() {
    let text = "x".repeat(MAX_BYTES - (1 << 20) - 100_000);
    let mut table = Table::open(&format!("(;SZ[9];C[{text}]{})", ";B[]".repeat(10)));
    // Each of these characters takes an escape.
    let comment = |node: usize, length| {
        at(
            node,
            json!({ "type": "comment", "text": "]".repeat(length) }),
        )
    };
    for node in 2..5 {
        table.act(HOST, comment(node, 20_000));
    }
    assert!(table.refusal(HOST, comment(5, 20_000)).contains(FULL));
    table.act(HOST, comment(4, 100));
    table.act(HOST, comment(5, 100));
}

#[test]
fn a_file_that_would_be_too_long_in_utf_8_is_refused_as_it_is_opened() {
    let euros = vec![0x80; MAX_BYTES / 3 + 1];
    let file = [b"(;CA[windows-1252]C[", &euros[..], b"])"].concat();
    let refusal = open(&file).unwrap_err().to_string();
    assert!(refusal.contains("could not be opened again"), "{refusal}");
}

#[test]
fn a_node_with_as_many_kinds_of_property_as_a_file_may_have_takes_no_more() {
    let letter = |number: usize| char::from(b'A' + number as u8);
    let properties: String = (0..record::MAX_IDENTIFIERS)
        .map(|number| format!("X{}{}[]", letter(number / 26), letter(number % 26)))
        .collect();
    let mut table = Table::open(&format!("(;SZ[9];{properties})"));
    assert!(
        table
            .refusal(HOST, at(1, mark(0, 0, Some("square"))))
            .contains("too many kinds")
    );
    check_opens_again(&table);
}

#[test]
fn a_game_in_a_full_record_can_still_be_ended() {
    let text = "x".repeat(MAX_BYTES - 500_000);
    let mut table = Table::open(&format!("(;GM[2]SZ[8]C[{text}];B[fe])"));
    table.act(HOST, json!({ "type": "sit", "seat": "both" }));
    let play = json!({ "type": "play", "point": [3, 5], "after": 1 });
    assert!(table.refusal(HOST, play).contains(FULL));
    table.act(HOST, plain("resign"));
    assert!(
        table
            .refusal(HOST, json!({ "type": "ask", "wish": "rematch" }))
            .contains(FULL)
    );
}

proptest! {
    #![proptest_config(seeded(19))]

    #[test]
    fn a_download_is_never_longer_than_its_room_reckons(commands in prop::collection::vec(any_command(), 0..60)) {
        let mut table = Table::open("(;SZ[3]TR[aa:cc]LB[aa:x]C[\\]];B[aa];AW[ba:cb])");
        for command in commands {
            let _ = table.attempt(HOST, command);
        }
        prop_assert!(table.sgf().len() <= table.hub.room().file_bytes());
    }
}
