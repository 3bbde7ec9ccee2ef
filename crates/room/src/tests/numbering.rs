//! A numbered command has one answer, and at most one effect.

use crate::Code;
use serde_json::{Value, json};

use super::support::{Table, plain, set};

#[test]
fn a_resent_command_gets_its_first_answer_even_after_a_crash() {
    let mut table = Table::new(2, 2);
    assert_eq!(table.numbered("ann", 1, set(0, 0, "black")), Ok(1));
    assert_eq!(table.numbered("bob", 1, set(0, 0, "white")), Ok(2));
    table.crash();
    assert_eq!(table.numbered("ann", 1, set(0, 0, "black")), Ok(1));
    assert_eq!(table.board(), "W./..");
}

#[test]
fn a_command_that_changed_nothing_changes_nothing_when_resent() {
    let mut table = Table::new(2, 2);
    table.numbered("ann", 1, plain("clear")).unwrap();
    table.act("bob", set(0, 0, "white"));
    table.crash();
    table.numbered("ann", 1, plain("clear")).unwrap();
    assert_eq!(table.board(), "W./..");
}

#[test]
fn a_refused_command_stays_refused_though_it_would_now_apply() {
    let mut table = Table::new(2, 2);
    let refusal = table.numbered("ann", 1, plain("undo")).unwrap_err();
    table.numbered("ann", 2, set(0, 0, "black")).unwrap();
    assert_eq!(table.numbered("ann", 1, plain("undo")), Err(refusal));
    table.crash();
    assert_eq!(
        table.numbered("ann", 1, plain("undo")).unwrap_err().code,
        Code::Conflict
    );
    assert_eq!(table.board(), "B./..");
}

#[test]
fn requests_that_overtake_each_other_all_apply() {
    let mut table = Table::new(2, 2);
    table.numbered("ann", 2, set(1, 0, "white")).unwrap();
    table.numbered("ann", 1, set(0, 0, "black")).unwrap();
    assert_eq!(table.board(), "BW/..");
}

#[test]
fn the_view_comes_before_the_acknowledgement() {
    let mut table = Table::new(2, 2);
    table.connect(1, "ann");
    table.mail(1);
    table.receive(
        1,
        json!({ "type": "do", "n": 1, "command": set(0, 1, "black") }),
    );
    let [patch, ack] = &table.mail(1)[..] else {
        panic!()
    };
    assert_eq!(patch["rows"], json!([[1, "B."]]));
    assert_eq!(ack, &json!({ "type": "ack", "n": 1, "seq": 1 }));
}

#[test]
fn a_flood_of_refusals_is_remembered_and_stored_only_in_part() {
    let mut table = Table::new(2, 2);
    for n in 1..=20_000 {
        table.numbered("ann", n, plain("undo")).unwrap_err();
    }
    table.numbered("ann", 20_001, set(0, 0, "black")).unwrap();
    let entry: Value = serde_json::from_str(&table.log[1]).unwrap();
    assert_eq!(
        entry["origin"]["refused"],
        json!((15_001..=20_000).collect::<Vec<_>>())
    );
}
