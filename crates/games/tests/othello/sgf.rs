use boardroom_games::Color::{Black, White};
use boardroom_games::othello::{Board, Flip, Game, Rules, Start, corners};
use boardroom_games::record::{GameKind, Move, Properties, Record};
use boardroom_games::{Cell, Size};

use crate::{at, game, refusal, warnings};

const BEFORE_PASS: &str = ";B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca]";

/// What follows the header and the standard start, on one line.
fn tree(sgf: &str) -> String {
    game(sgf)
        .to_sgf()
        .replace("(;GM[2]FF[4]CA[UTF-8]SZ[8]", "")
        .replace("AB[de][ed]AW[dd][ee]", "")
        .replace('\n', "")
}

#[test]
fn both_dialects_give_the_same_record() {
    let edax = "(;GM[2]FF[4]SZ[8]AB[d5][e4]AW[d4][e5]PL[B]B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[e3];)";
    assert_eq!(
        (tree(edax), warnings(edax)),
        (format!("PL[B]{BEFORE_PASS};W[ec])"), String::new())
    );
    for pass in ["", ";B[]", ";B[tt]", ";B[pass]"] {
        assert_eq!(
            tree(&format!("(;GM[2]{BEFORE_PASS}{pass};W[ec])")),
            format!("{BEFORE_PASS};W[ec])")
        );
    }
}

#[test]
fn variations_set_up_and_the_comment_on_a_pass_are_kept() {
    let rest =
        format!("({BEFORE_PASS};B[]C[Stuck](;W[ec])(;W[ff]))(;B[fe];AE[fe]AW[ee];B[fe]TR[aa]))");
    assert_eq!(tree(&format!("(;GM[2]{rest}")), rest.replace("B[]", ""));
}

#[test]
fn a_fault_is_found_in_any_line_of_any_game() {
    for (sgf, message) in [
        (
            "(;GM[2];B[fe];B[ff])",
            "game 1, line 1, column 15: move 2: Black cannot play f6: it is White's turn",
        ),
        (
            "(;GM[2])\n(;GM[2];B[fe](;W[ff])(;W[aa]))",
            "game 2, line 2, column 24: move 2: White cannot play a1",
        ),
        ("(;GM[2];B[fe];W[])", "move 2: White cannot pass"),
        ("(;GM[2];B[fe];W[zz])", "move 2: \"zz\" is off the board"),
        (
            "(;GM[2]BRH[fe];B[fe])",
            "move 1: Black cannot play f5: that square is a hole",
        ),
        ("(;GM[2]SZ[9])", "an Othello board cannot be 9x9"),
        (
            "(;GM[2]BRF[sideways])",
            "must be standard, straight or cascade",
        ),
        ("(;GM[2]BRG[some])", "must be fewest or most"),
    ] {
        assert!(refusal(sgf).contains(message), "{}", refusal(sgf));
    }
}

#[test]
fn a_record_built_node_by_node_reads_back_and_loads() {
    let rules = Rules::new(Flip::Cascade, true);
    let start = Record::othello(&Board::new(6, &corners(6), Start::STANDARD, rules).unwrap());
    let mut record = Record::new(GameKind::Othello, Size::new(6, 6).unwrap()).unwrap();
    *record.properties_mut(0) = start.properties(0).clone();
    record.properties_mut(0).set_text("RE", "B+R").unwrap();
    let node = record
        .add_node(
            0,
            Some(Move::new(Black, Some(at("e4")))),
            Properties::default(),
        )
        .unwrap();
    let sgf = record.to_sgf();
    assert_eq!(
        sgf,
        "(;GM[2]FF[4]CA[UTF-8]SZ[6]AB[cd][dc]AW[cc][dd]BRH[aa][af][fa][ff]BRF[cascade]BRG[fewest]RE[B+R]\n;B[ed])\n"
    );
    assert_eq!(
        (game(&sgf).to_sgf(), game(&sgf).othello_rules()),
        (sgf.clone(), rules)
    );
    assert_eq!(
        Game::load(sgf.as_bytes())
            .unwrap()
            .board()
            .ending()
            .unwrap()
            .winner(),
        Some(Black)
    );

    let mut changes = Vec::new();
    record.walk(|_, changed| {
        changes.push(
            changed
                .iter()
                .map(|change| change.after().symbol())
                .collect::<String>(),
        )
    });
    assert_eq!(changes, ["##WBBW##", "BB"]);
    assert_eq!(
        (record.othello_turn(0), record.othello_turn(node)),
        (Some(Black), None)
    );
}

#[test]
fn only_a_result_or_a_dead_position_finishes_a_game() {
    for (result, finished) in [
        ("", false),
        ("Void", false),
        ("?", false),
        ("0", true),
        ("W+T", true),
        ("B+12", true),
    ] {
        assert_eq!(
            game(format!("(;GM[2]RE[{result}];B[fe])")).is_finished(),
            finished,
            "{result}"
        );
    }
    assert!(game(crate::WIPEOUT).is_finished());
}

#[test]
fn a_set_up_without_pl_starts_with_whoever_moves_first() {
    assert_eq!(
        game("(;GM[2]AB[de][ed]AW[dd][ee];W[fd])")
            .properties(0)
            .to_play(),
        Some(White)
    );
}

#[test]
fn another_game_has_no_holes_and_does_not_load() {
    let go = "(;SZ[4]BRH[aa])";
    assert_eq!(game(go).position(0).get(at("a1")), Some(Cell::Empty));
    assert_eq!(
        Game::load(go.as_bytes()).unwrap_err().to_string(),
        "it is a game of go, not of Othello"
    );
    assert_eq!(
        Game::load(b"f5\nf5").unwrap_err().to_string(),
        "it holds 2 games, not one"
    );
}

#[test]
fn checking_a_large_board_over_and_over_counts_against_the_limits() {
    for node in [";AE[aa]", ";B[]"] {
        assert!(
            refusal(format!("(;GM[2]SZ[16]AB[pp]{})", node.repeat(400_000)))
                .contains("looks at more than")
        );
    }
}
