use proptest::prelude::*;
use serde_json::json;

use super::support::{Table, plain, seeded, set};

#[test]
fn undo_and_redo_reach_past_other_peoples_edits() {
    let mut table = Table::new(4, 2);
    table.act("ann", set(0, 0, "black"));
    table.act("bob", set(1, 0, "white"));
    table.act("ann", set(2, 0, "black"));
    table.act("bob", set(3, 0, "white"));
    for (command, board) in [
        ("undo", "BW.W"),
        ("undo", ".W.W"),
        ("redo", "BW.W"),
        ("redo", "BWBW"),
        ("undo", "BW.W"),
    ] {
        table.crash();
        table.act("ann", plain(command));
        assert_eq!(table.view("ann").rows[0], board);
    }
}

#[test]
fn a_slip_that_nothing_followed_leaves_the_record() {
    let mut table = Table::new(2, 2);
    table.act("ann", set(0, 0, "black"));
    table.act("ann", plain("undo"));
    assert_eq!(table.offers("ann"), ["redo", "pass", "suggest", "suggest"]);
    table.act("ann", set(1, 1, "black"));
    assert_eq!(table.sgf(), ";B[bb]");
    assert_eq!(
        table.offers("ann"),
        [
            "undo",
            "pass",
            "count",
            "clear",
            "remove_branch",
            "suggest",
            "suggest"
        ]
    );
    assert_eq!(
        table.offers("bob"),
        [
            "pass",
            "count",
            "clear",
            "remove_branch",
            "suggest",
            "suggest"
        ]
    );
}

#[test]
fn a_stone_of_the_same_colour_that_someone_else_put_there_stays() {
    let mut table = Table::new(2, 2);
    table.act("ann", set(0, 0, "black"));
    table.act("bob", set(0, 0, "empty"));
    table.act("bob", set(0, 0, "black"));
    assert_eq!(
        table.attempt("ann", plain("undo")).unwrap_err().to_string(),
        "Nothing of yours is left to undo here."
    );
    assert_eq!(table.board(), "B./..");
}

#[test]
fn undoing_a_clear_restores_all_but_the_points_used_since() {
    let mut table = Table::new(2, 2);
    table.act("bob", set(0, 0, "black"));
    table.act("bob", set(1, 0, "black"));
    table.act("ann", plain("clear"));
    table.act("bob", set(0, 0, "white"));
    table.act("ann", plain("undo"));
    assert_eq!(table.board(), "WB/..");
    table.act("ann", plain("redo"));
    assert_eq!(table.board(), "W./..");
}

#[test]
fn redo_does_not_take_a_stone_that_someone_else_has_placed() {
    let mut table = Table::new(2, 2);
    table.act("bob", set(0, 0, "black"));
    table.act("ann", set(0, 0, "empty"));
    table.act("ann", plain("undo"));
    table.act("bob", set(0, 0, "white"));
    table.act("bob", set(0, 0, "black"));
    assert!(table.attempt("ann", plain("redo")).is_err());
    assert_eq!(table.board(), "B./..");
}

#[test]
fn a_suicide_is_not_redone_as_a_move_that_does_nothing() {
    let mut table = Table::open("(;SZ[3]AB[ab][ba])");
    table.act("ann", set(0, 0, "white"));
    table.act("ann", plain("undo"));
    table.act("bob", set(1, 0, "empty"));
    assert!(table.attempt("ann", plain("redo")).is_err());
}

#[test]
fn someone_looking_at_an_undone_stone_sees_the_position_before_it() {
    let mut table = Table::new(2, 2);
    table.act("ann", set(0, 0, "black"));
    table.connect(1, "bob");
    table.receive(1, json!({ "type": "look", "at": 1 }));
    table.mail(1);
    table.act("ann", plain("undo"));
    assert_eq!(table.mail(1)[0]["position"]["node"], 0);
}

proptest! {
    #![proptest_config(seeded(2))]

    /// Ann plays only black and Bob only white, so each stone shows whose it is.
    #[test]
    fn undoing_everything_leaves_no_stone_of_mine_and_all_of_theirs(
        steps in prop::collection::vec((any::<bool>(), 0..6_u8, 0..3_u8, 0..2_u8), 0..60),
    ) {
        let mut table = Table::new(3, 2);
        let keeps = |before: &str, after: &str, stone| before.chars().zip(after.chars()).all(|(old, new)| old != stone || new == stone);
        for (is_ann, kind, column, row) in steps {
            let (person, color, theirs) = if is_ann { ("ann", "black", 'W') } else { ("bob", "white", 'B') };
            let before = table.board();
            match kind {
                0 | 1 => {
                    let _ = table.attempt(person, plain("undo"));
                    prop_assert!(
                        keeps(&before, &table.board(), theirs),
                        "{before} became {}",
                        table.board()
                    );
                }
                2 => {
                    let _ = table.attempt(person, plain("redo"));
                }
                _ => table.act(person, set(column, row, color)),
            }
        }
        let before = table.board();
        while table.attempt("ann", plain("undo")).is_ok() {}
        prop_assert!(!table.board().contains('B') && keeps(&before, &table.board(), 'W'));
        while ["ann", "bob"].iter().any(|person| table.attempt(person, plain("undo")).is_ok()) {}
        prop_assert_eq!(table.board(), ".../...");
    }
}
