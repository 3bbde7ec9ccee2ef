//! Pandanet's UGF and UGI.

use crate::{black, game, read, refusal, tree, warnings};

/// `rest` is what follows `[Data]`. Its lines are separated by spaces.
fn ugf(header: &str, rest: &str) -> String {
    let rest = rest.replace(' ', "\n");
    format!("[Header]\nVer=UGF3,200\nSize=9\n{header}\n[Data]\n{rest}\n")
}

#[test]
fn the_header_gives_the_facts() {
    let header = "Title=Club night,,Final\nPlace=Kobe\nDate=2024/02/03,19:00:00,,\nRule=JPN\n\
        Hdcp=0,6.50\nWinner=W,2.50\nPlayerB=Ann,2k,,\nPlayerW=Bo,1d,,";
    assert_eq!(
        tree(&read(ugf(header, ""))),
        "(;SZ[9]PB[Ann]BR[2k]PW[Bo]WR[1d]KM[6.5]RU[Japanese]RE[W+2.5]DT[2024-02-03]\
         EV[Club night Final]PC[Kobe])"
    );
}

#[test]
fn each_kind_of_ending_is_a_result() {
    for (winner, result) in [
        ("B,C", Some("B+R")),
        ("W,T", Some("W+T")),
        ("B,F", Some("B+F")),
        ("B,", Some("B+")),
        ("D,", Some("0")),
        ("P,", None),
    ] {
        let record = game(ugf(&format!("Winner={winner}"), ""));
        assert_eq!(record.facts().result().as_deref(), result, "{winner}");
    }
}

#[test]
fn rows_count_from_the_bottom_only_in_the_coordinates_of_igs() {
    let moves = "BC,B1,1,0 YA,W1,2,0";
    for (header, expected) in [
        ("CoordinateType=IGS", ";B[bg];W[])"),
        ("CoordinateType=JPN", ";B[bc];W[])"),
        ("", ";B[bc];W[])"),
    ] {
        assert!(
            tree(&read(ugf(header, moves))).ends_with(expected),
            "{header}"
        );
    }
}

#[test]
fn a_handicap_is_listed_as_move_zero_or_only_announced() {
    let header = "Hdcp=2,0.50";
    let listed = tree(&read(ugf(header, "AA,B1,0,0 BB,B1,0,0 EE,W1,1,0")));
    assert!(listed.ends_with("HA[2]AB[aa][bb];W[ee])"), "{listed}");
    let announced = tree(&read(ugf(header, "EE,W1,1,0")));
    assert!(announced.ends_with("HA[2]AB[cg][gc];W[ee])"), "{announced}");
}

#[test]
fn a_commentary_becomes_comments_labels_and_variations() {
    let rest = "AA,B1,1,0 BB,W1,2,0 CC,B1,3,0 [Figure] \
        .Text,2 Slack. [Really] .#,5,5,A .EndText \
        .Fig,2 AA,B1,0,0 EE,W1,1,0 .Text Better. .EndText .EndFig";
    assert_eq!(
        tree(&read(ugf("", rest))),
        r"(;SZ[9];B[aa](;W[bb]C[Slack.[Really\]]LB[ee:A];B[cc])(;W[ee]C[Better.]))"
    );
}

#[test]
fn a_review_adds_its_variations_and_what_was_said() {
    let rest = "AA,B1,1,0 BB,W1,2,0 [ReviewNode] NODE,1,1,1,1 \
        VARIATION NODE,7,2,5,5 NODE,8,1,6,6 VARIATIONEND NODE,2,2,2,2 \
        [ReviewComment] .Comment,7 Here? .Comment,2 Yes.";
    assert_eq!(
        tree(&read(ugf("", rest))),
        "(;SZ[9];B[aa](;W[bb]C[Yes.])(;W[ee]C[Here?];B[ff]))"
    );
}

#[test]
fn names_are_in_the_declared_encoding() {
    let file = ugf("Lang=SJIS\nPlayerB=表,1d", "");
    let games = read(encoding_rs::SHIFT_JIS.encode(&file).0);
    assert_eq!(black(&games.records()[0]), "表");
    assert_eq!(warnings(&games), "");
    // An editor saves it as UTF-8, and leaves the declaration.
    assert_eq!(black(&game(&file)), "表");
}

#[test]
fn a_file_that_is_cut_short_keeps_its_whole_moves() {
    let games = read(ugf("", "AA,B1,1,0 BB,W"));
    assert_eq!(tree(&games), "(;SZ[9];B[aa])");
    assert!(warnings(&games).contains("ends in the middle"));
    let moves = "AA,B1,1,0 BB,W1,2,0";
    assert!(warnings(&read(ugf("Moves=3", moves))).contains("ends in the middle"));
    assert_eq!(warnings(&read(ugf("Moves=2", moves))), "");
}

#[test]
fn its_komi_may_be_in_stones_too() {
    assert_eq!(game(ugf("Hdcp=0,3.75", "")).facts().komi(), Some(7.5));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (file, cause) in [
        (ugf("Crypt=1,SECRET", ""), "this UGF is encrypted"),
        (
            ugf("", "KK,B1,1,0 AA,W1,2,0"),
            "line 6, column 1: \"KK,B1,1,0\" is not a move",
        ),
    ] {
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}
