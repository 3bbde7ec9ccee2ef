//! What repeated edits cost, in things that can be counted. The load benchmark has their times.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::{HOST, Table, any_command, at, mark, plain, seeded, set};
use crate::Room;

fn comment(text: &str) -> Value {
    json!({ "type": "comment", "text": text })
}

fn arrow(number: usize, is_present: bool) -> Value {
    let (from, to) = ([number % 19, 0], [number / 19 % 19, 1 + number / 361]);
    json!({ "type": "arrow", "from": from, "to": to, "present": is_present })
}

fn tree_revision(table: &Table) -> usize {
    table
        .hub
        .room()
        .table
        .as_board()
        .unwrap()
        .stones
        .tree
        .revision()
}

#[test]
fn a_comment_that_is_typed_bit_by_bit_is_stored_once() {
    let mut table = Table::new(9, 9);
    let mut text = String::new();
    for _ in 0..1000 {
        text.push_str("碁: twenty\\: letters ");
        table.act(HOST, comment(&text));
    }
    let bytes: usize = table.log.iter().map(String::len).sum();
    assert!(bytes < 250_000, "{bytes}");
    table.crash();
    assert_eq!(table.stones(HOST).notes.comment, text);
}

#[test]
fn a_branch_that_came_and_went_many_times_is_walked_once_at_a_load() {
    let mut table = Table::open(&format!("(;SZ[9]{})", ";B[]".repeat(2000)));
    let at_first = tree_revision(&table);
    for _ in 0..50 {
        table.act(HOST, at(1, plain("remove_branch")));
        table.act(HOST, json!({ "type": "restore_branch", "node": 1 }));
    }
    table.act(HOST, at(1000, plain("remove_branch")));
    table.crash();
    assert!(tree_revision(&table) < at_first + 2000);
    assert_eq!(table.hub.room().record().unwrap().node_count(), 1000);
    assert!(table.attempt(HOST, at(1500, plain("show"))).is_err());
}

#[test]
fn thousands_of_arrows_keep_their_order_through_undo_a_load_and_a_download() {
    let mut table = Table::open("(;SZ[19]AR[sa:ss][junk]C[Last])");
    for number in 0..3000 {
        table.act(HOST, arrow(number, true));
    }
    table.act(HOST, arrow(0, false));
    table.act(HOST, arrow(1, false));
    table.act(HOST, plain("undo"));
    table.crash();
    let sgf = table.sgf();
    assert!(
        sgf.starts_with("AR[junk][sa:ss][ca:ab][da:ab]"),
        "{}",
        &sgf[..60]
    );
    assert!(sgf.ends_with("[ba:ab]C[Last]"));
    assert_eq!(sgf.matches(':').count(), 3000);
}

#[test]
fn another_members_mark_ends_all_my_undoing_of_that_point_and_of_no_other() {
    let mut table = Table::new(3, 3);
    table.act("ann", mark(0, 0, Some("square")));
    for number in 0..1000 {
        table.act("ann", mark(1, 1, (number % 2 == 0).then_some("circle")));
    }
    table.act("bob", mark(1, 1, Some("cross")));
    table.act("ann", plain("undo"));
    assert_eq!(table.sgf(), "MA[bb]");
    assert!(table.attempt("ann", plain("undo")).is_err());
}

#[test]
fn a_position_that_is_set_up_anew_is_right_after_a_long_line_from_it_was_undone() {
    let mut table = Table::new(3, 3);
    let add_long_line = |table: &mut Table| (0..400).for_each(|_| table.act(HOST, plain("pass")));
    add_long_line(&mut table);
    for _ in 0..400 {
        table.act(HOST, plain("undo"));
    }
    table.act(
        HOST,
        json!({ "type": "set_up", "point": [0, 0], "cell": "black" }),
    );
    add_long_line(&mut table);
    table.act(HOST, at(0, plain("show")));
    assert_eq!(table.board(), "B../.../...");
}

proptest! {
    #![proptest_config(seeded(18))]

    #[test]
    fn a_long_comment_is_as_it_was_last_written(edits in prop::collection::vec((0..200_usize, 0..20_usize, "[aé碁:\\\\\\] \n]{0,5}"), 1..20)) {
        let mut table = Table::new(2, 2);
        let mut text: Vec<char> = "A start that is long enough to be worth keeping. ".repeat(3).chars().collect();
        for (at, removed, added) in edits {
            let at = at.min(text.len());
            text.splice(at..text.len().min(at + removed), added.chars());
            table.act(HOST, comment(&String::from_iter(&text)));
        }
        table.crash();
        let stored = table.stones(HOST).notes.comment.clone();
        let written = String::from_iter(text);
        prop_assert!(stored == written || written.trim().is_empty());
    }

    #[test]
    fn starting_over_from_a_clone_leaves_no_trace_of_the_lost_round(
        [before, since, lost, won] in [0; 4].map(|_| prop::collection::vec(any_command(), 0..12)),
    ) {
        let play = |table: &mut Table, person, commands: &[Value]| {
            for command in commands {
                let _ = table.attempt(person, command.clone());
            }
        };
        let mut table = Table::new(3, 3);
        table.act(HOST, set(0, 0, "black"));
        play(&mut table, "ann", &before);
        let mut checkpoint = Room::clone(table.hub.room());
        play(&mut table, "bob", &since);
        table.publish();
        let mut winner = Table::from_log(table.log.clone());
        play(&mut winner, "cy", &won);
        play(&mut table, "ann", &lost);

        let mut entries: Vec<_> = (0..).zip(winner.log.clone()).collect();
        let news = entries.split_off(table.hub.published_seq() as usize + 1);
        checkpoint.catch_up(entries.split_off(checkpoint.seq() as usize + 1)).unwrap();
        table.hub.start_over(checkpoint);
        table.hub.catch_up(news).unwrap();
        prop_assert_eq!(table.sgf(), winner.sgf());
        for person in ["ann", "bob", "cy"] {
            prop_assert_eq!(table.view(person), winner.view(person));
        }
    }
}
