use crate::Code;
use boardroom_games::Color;
use serde_json::json;

use super::support::{HOST, Table, at, mark, plain, sender, set, set_up, stones};

const GAME: &str = "(;SZ[3];B[aa];W[bb](;B[cc];W[ca])(;B[ac]C[Better]))";

#[test]
fn replaying_an_existing_move_follows_it() {
    let mut table = Table::open(GAME);
    let before = table.sgf();
    for command in [set(0, 0, "black"), set(1, 1, "white"), set(0, 2, "black")] {
        table.act("ann", command);
    }
    assert_eq!(
        (table.sgf(), table.stones("bob").notes.comment.clone()),
        (before, "Better".into())
    );
}

#[test]
fn a_variation_is_promoted_at_every_fork_above_it() {
    let mut table = Table::open("(;SZ[3](;B[aa])(;B[bb](;W[cc])(;W[ac])))");
    table.act("ann", at(4, plain("show")));
    assert!(table.offers("ann").contains(&"promote".into()));
    table.act("ann", plain("promote"));
    assert_eq!(table.sgf(), "(;B[bb](;W[ac])(;W[cc]))(;B[aa])");
    assert!(!table.offers("ann").contains(&"promote".into()));
    table.act("ann", at(1, plain("show")));
    assert!(table.offers("ann").contains(&"promote".into()));
}

#[test]
fn a_removed_branch_takes_everyone_out_of_it_and_comes_back_in_its_place() {
    let mut table = Table::open(GAME);
    let before = table.sgf();
    table.act("ann", at(4, plain("show")));
    table.act("ann", at(3, plain("remove_branch")));
    assert_eq!(
        (table.sgf(), table.board()),
        (";B[aa];W[bb];B[ac]C[Better]".into(), "B../.W./...".into())
    );
    assert_eq!(
        table.attempt("bob", at(4, plain("show"))).unwrap_err().code,
        Code::Conflict
    );
    table.crash();
    table.act("ann", plain("undo"));
    assert_eq!(table.sgf(), before);
    table.act("bob", at(4, plain("show")));
    assert_eq!(
        table
            .attempt("ann", at(0, plain("remove_branch")))
            .unwrap_err()
            .code,
        Code::Conflict
    );
}

#[test]
fn captures_are_on_for_a_go_record_and_still_refuse_nothing() {
    let mut table = Table::open("(;SZ[4:3]AB[ba][ab][bc]AW[ca][bb][db][cc])");
    for (command, board) in [
        (set(2, 1, "black"), ".BW./B.BW/.BW."),
        (set(1, 1, "white"), ".BW./BW.W/.BW."),
        (set(3, 0, "black"), ".BW./BW.W/.BW."),
        (set(0, 2, "white"), ".BW./BW.W/W.W."),
        (set(0, 0, "white"), "W.W./.W.W/W.W."),
    ] {
        table.act("ann", command);
        assert_eq!(table.board(), board);
    }
    assert_eq!(table.stones("ann").position.captured, [1, 4]);
    table.act("ann", plain("undo"));
    assert_eq!(table.board(), ".BW./BW.W/W.W.");
}

#[test]
fn captures_are_off_for_gomoku_and_the_free_board_until_asked_for() {
    assert!(!Table::open("(;GM[4]SZ[15])").stones(HOST).captures);
    let mut table = Table::new(2, 2);
    table.act("ann", set(1, 0, "black"));
    table.act("ann", set(0, 1, "black"));
    table.act("ann", json!({ "type": "captures", "on": true }));
    table.act("ann", set(0, 0, "white"));
    assert_eq!(
        (table.board(), table.sgf()),
        (".B/B.".into(), ";B[ba];B[ab];W[aa]".into())
    );
}

#[test]
fn set_up_stones_share_a_node_and_are_undone_one_by_one() {
    let mut table = Table::new(3, 2);
    for command in [
        set_up(0, 0, "black"),
        set_up(1, 0, "white"),
        set_up(2, 0, "white"),
        plain("undo"),
    ] {
        table.act("ann", command);
    }
    table.act("ann", json!({ "type": "to_play", "color": "white" }));
    assert_eq!(
        (table.sgf(), table.stones("bob").position.next),
        ("PL[W]AB[aa]AW[ba]".into(), Color::White)
    );
    for command in [
        plain("redo"),
        set(1, 1, "white"),
        set_up(0, 0, "empty"),
        set_up(2, 1, "black"),
    ] {
        table.act("ann", command);
    }
    table.act("bob", set_up(0, 1, "black"));
    assert_eq!(
        table.sgf(),
        "PL[W]AB[aa]AW[ba][ca];W[bb];AE[aa]AB[cb];AB[ab]"
    );
}

#[test]
fn a_position_that_moves_depend_on_is_never_altered() {
    let mut table = Table::open("(;SZ[3]AB[aa];W[bb])");
    table.act("ann", at(1, plain("remove_branch")));
    table.act("bob", set_up(1, 1, "black"));
    table.act("ann", plain("undo"));
    assert_eq!(table.sgf(), "AB[aa](;W[bb])(;AB[bb])");
}

#[test]
fn marks_are_undone_before_the_move_under_them_and_never_someone_elses() {
    let mut table = Table::new(2, 2);
    table.act("ann", set(0, 0, "black"));
    table.act("ann", mark(0, 0, Some("triangle")));
    table.act("ann", mark(1, 0, Some("circle")));
    table.act(
        "ann",
        json!({ "type": "arrow", "from": [0, 0], "to": [1, 1], "present": true }),
    );
    table.act("bob", mark(1, 0, Some("cross")));
    assert_eq!(table.sgf(), ";B[aa]TR[aa]AR[aa:bb]MA[ba]");
    table.act("ann", plain("undo"));
    table.act("ann", plain("undo"));
    assert_eq!(table.sgf(), ";B[aa]MA[ba]");
    table.act("ann", plain("redo"));
    assert_eq!(table.sgf(), ";B[aa]MA[ba]TR[aa]");
}

#[test]
fn a_removed_branch_is_restored_from_anywhere_with_those_that_it_hung_from() {
    let mut table = Table::open(GAME);
    let before = table.sgf();
    for node in [3, 2] {
        table.act("ann", at(node, plain("remove_branch")));
    }
    table.act("ann", json!({ "type": "say", "text": "Oops" }));
    assert!(table.offers("bob").contains(&"restore_branch".into()));
    table.act("bob", json!({ "type": "restore_branch", "node": 3 }));
    assert_eq!((table.sgf(), table.board()), (before, "B../.W./..B".into()));
    assert!(!table.offers("bob").contains(&"restore_branch".into()));
}

#[test]
fn undo_adds_no_step_to_a_record_that_is_being_studied() {
    let mut table = Table::new(3, 3);
    for command in [
        set(0, 0, "black"),
        set(1, 1, "white"),
        json!({ "type": "comment", "text": "Good" }),
    ] {
        table.act("ann", command);
    }
    for command in [plain("undo"), at(1, plain("undo"))] {
        assert!(
            table
                .attempt("ann", command)
                .unwrap_err()
                .to_string()
                .contains("remove the branch")
        );
    }
}

#[test]
fn facts_are_checked_and_changed_where_the_file_had_them() {
    let mut table = Table::open("(;SZ[3];PB[Old]AB[aa][cc]HA[2])");
    let mut fact =
        |name, text| table.attempt("ann", json!({ "type": "fact", "name": name, "text": text }));
    fact("black", "New [3k]").unwrap();
    fact("komi", " 6,5").unwrap();
    for (name, text) in [
        ("komi", "NaN"),
        ("komi", "six"),
        ("handicap", "-1"),
        ("SZ", "9"),
    ] {
        assert_eq!(fact(name, text).unwrap_err().code, Code::Invalid);
    }
    table.act("ann", at(1, plain("show")));
    assert_eq!(table.sgf(), r"KM[6.5];PB[New [3k\]]AB[aa][cc]HA[2]");
    let view = table.view("bob");
    assert_eq!(
        (
            stones(&view).record.facts[0].text.as_str(),
            stones(&view).position.next
        ),
        ("New [3k]", Color::White)
    );
}

#[test]
fn a_locked_board_belongs_to_the_host_and_whoever_it_is_handed_to() {
    let mut table = Table::open(GAME);
    assert_eq!(
        table.attempt("ann", plain("lock")).unwrap_err().code,
        Code::Forbidden
    );
    table.act(
        HOST,
        json!({ "type": "lock", "holder": sender("ann").member }),
    );
    for command in [
        set(2, 2, "black"),
        at(1, plain("show")),
        at(1, set(2, 2, "white")),
        mark(0, 0, Some("cross")),
    ] {
        assert_eq!(
            table
                .attempt("bob", command.clone())
                .unwrap_err()
                .to_string(),
            "The host has locked the board."
        );
        table.act("ann", command);
    }
    table.act("bob", json!({ "type": "say", "text": "May I?" }));
    assert_eq!(
        [HOST, "ann", "bob"].map(|person| table.view(person).you.may_edit),
        [true, true, false]
    );
    assert!(table.offers("bob").is_empty());
    table.act(HOST, plain("unlock"));
    table.act("bob", plain("clear"));
}

#[test]
fn a_watcher_is_led_on_to_the_next_room_as_a_watcher() {
    let mut table = Table::new(2, 2);
    let sequel =
        |id| json!({ "type": "continue", "id": id, "watch_id": "watching", "title": "Next" });
    assert_eq!(
        table
            .attempt("ann", sequel("../elsewhere"))
            .unwrap_err()
            .code,
        Code::Invalid
    );
    table.act("ann", sequel("playing"));
    assert_eq!(
        ["bob", "watcher"].map(|person| table.view(person).about.sequel.unwrap().id),
        ["playing", "watching"]
    );
}
