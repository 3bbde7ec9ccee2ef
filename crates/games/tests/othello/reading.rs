//! GGF, WTHOR, classroom saves, and the samples of known faults in every format.

use std::fs;
use std::path::Path;

use boardroom_games::Color::{Black, White};
use boardroom_games::record::{self, GameKind};

use crate::{START, game, games, moves, names, refusal, warnings};

#[test]
fn every_sample_of_a_known_fault_is_read_as_its_table_says() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/othello-quirks");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(
        table.lines().count(),
        fs::read_dir(&folder).unwrap().count()
    );
    for row in table.lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let bytes = fs::read(folder.join(row[0])).unwrap();
        if let Some(message) = row[3].strip_prefix("error: ") {
            assert!(refusal(bytes).contains(message));
            continue;
        }
        let record = game(bytes);
        let board = record.othello_board(record.last_node()).unwrap();
        let turn = record.othello_turn(record.last_node());
        // The table names the side that must pass, where a record has already passed for it.
        let due = turn.map(|side| {
            if row[8] == "pass" {
                side.opponent()
            } else {
                side
            }
        });
        let legal = due.map(|side| {
            if board.has_valid_move(side) {
                names(board.valid_moves(side))
            } else {
                "pass".into()
            }
        });
        let score = board.ending().and_then(|ending| ending.tournament_score());
        let found = [
            Some(if record.is_finished() { "over" } else { "ok" }.to_owned()),
            Some(record.facts().moves().to_string()),
            Some(board.count(Black).to_string()),
            Some(board.count(White).to_string()),
            due.map(|side| side.name().to_lowercase()),
            legal,
            score.map(|(black, white)| format!("{black}-{white}")),
        ];
        assert_eq!(
            found.map(|value| value.unwrap_or("-".into())),
            row[3..],
            "{}",
            row[0]
        );
    }
}

fn ggf(fields: &str) -> String {
    format!("(;GM[Othello]BO[8 {} *]{fields};)", START.replace('X', "*"))
}

#[test]
fn ggf_gives_its_facts_and_skips_bids_and_text_between_games() {
    let text = format!(
        "2 {} (a note)\n1 {}",
        ggf("PB[a\\]RB[1720]TY[8k]KB[B3/2]KM[-3.5]B[F5/1/2]W[d6//4]"),
        ggf("TY[8a]")
    );
    let [first, second] = games(text).try_into().unwrap();
    let facts = first.facts();
    assert_eq!(
        (facts.player(Black), facts.rank(Black), facts.komi()),
        (Some("a\\".into()), Some("1720".into()), Some(-3.5))
    );
    assert_eq!(
        (moves(&first), second.othello_rules().fewest_wins()),
        ("f5d6".into(), true)
    );
    for (stated, result) in [
        ("+0.000", "0"),
        ("-22.87", "W+22.87"),
        ("+64:r", "B+R"),
        ("-2:t", "W+T"),
        ("4:s", "B+4"),
        ("?", ""),
    ] {
        assert_eq!(
            game(ggf(&format!("RE[{stated}]")))
                .facts()
                .result()
                .unwrap_or_default(),
            result
        );
    }
}

#[test]
fn the_octagon_s_cut_corners_are_holes() {
    let squares = format!("{0}O*--------*O{0}", "-".repeat(44));
    let rows = game(format!("(;GM[Othello]TY[88]BO[10 {squares} *];)"))
        .position(0)
        .rows();
    assert_eq!(rows[..3], ["##......##", "#........#", ".........."]);
}

#[test]
fn damaged_ggf_is_never_read_in_silence() {
    assert!(
        refusal(ggf("") + "\n" + &ggf("B[f5]W[a1]"))
            .starts_with("game 2, line 2, column 91: move 2: White cannot play a1")
    );
    assert!(refusal(ggf("B[f5] oops W[d6]")).contains("is neither KEY[value] nor"));
    assert!(refusal(ggf("B[ff]")).contains("move 1: \"ff\" is neither a square nor a pass"));
    assert!(refusal(ggf("").replace("BO[8", "BO[6")).contains("BO must be a size"));
    assert!(refusal("(;GM[Othello]B[f5];)").contains("no starting board"));
    assert!(
        warnings(ggf("B[f5]W[d").trim_end_matches(";)")).contains("ends in the middle of the game")
    );
}

#[test]
fn a_go_record_that_mentions_othello_is_still_go() {
    assert_eq!(
        game("f5d6\n(;BO[Japan]C[GM[Othello\\]];B[aa])").kind(),
        GameKind::Go
    );
}

fn wthor_header(games: u8, names: u8) -> Vec<u8> {
    vec![
        20, 24, 1, 31, games, 0, 0, 0, names, 0, 0xE8, 0x07, 8, 0, 22, 0,
    ]
}

fn wthor(moves: &[u8]) -> Vec<u8> {
    let mut game = [&[0, 0, 1, 0, 0, 0, 40, 40], moves].concat();
    game.resize(68, 0);
    [wthor_header(1, 0), game].concat()
}

#[test]
fn wthor_is_read_with_or_without_its_names_and_keeps_its_stored_score() {
    let file = wthor(&[56, 64, 33]);
    let plain = game(&file);
    assert_eq!(
        (moves(&plain), plain.facts().result(), plain.facts().date()),
        ("f5d6c3".into(), Some("B+16".into()), Some("2024".into()))
    );
    let players = [
        &wthor_header(0, 2)[..],
        b"Ann",
        &[0; 17],
        b"Ren\xE9",
        &[0; 16],
    ]
    .concat();
    let named = record::read_wthor(&file, Some(&players), Some(&players)).unwrap();
    assert_eq!(
        [Black, White].map(|side| named.records()[0].facts().player(side).unwrap()),
        ["René", "Ann"]
    );
    assert!(
        named.warnings()[0]
            .to_string()
            .contains("the list of tournaments is damaged")
    );
    assert!(refusal(players).contains("lists of names"));
}

#[test]
fn damaged_wthor_is_refused() {
    assert_eq!(
        refusal(wthor(&[56, 11])),
        "game 1: move 2: White cannot play a1: a disc there flips nothing"
    );
    assert_eq!(
        refusal(wthor(&[56, 0, 64])),
        "game 1: move 2: the byte 0 names no square"
    );
    assert!(refusal(&wthor(&[56])[..80]).contains("take 84 bytes, but the file has 80"));
}

#[test]
fn a_classroom_save_has_holes_names_and_a_side_to_move() {
    let rows = [
        "*      *", "        ", "        ", "   WB   ", "   BBB  ", "        ", "        ",
        "*      *",
    ];
    let trimmed = rows.map(str::trim_end).join("\n");
    for board in [
        rows.concat(),
        rows.join("\r\n"),
        rows.concat().replace(' ', "-"),
        trimmed.clone(),
    ] {
        assert_eq!(
            game(format!("f5\nBob B\nBob B\n{board}\n")).to_sgf(),
            "(;GM[2]FF[4]CA[UTF-8]SZ[8]AB[de][ed][ee][fe]AW[dd]BRH[aa][ah][ha][hh]PL[W]PB[f5]PW[Bob B])\n"
        );
    }
    assert!(warnings(format!("Ann\nBob\nAnn\n{trimmed}")).contains("short of squares"));
    assert!(
        warnings(format!("Ann\nAnn\nAnn\n{}", rows.concat()))
            .contains("both players have this name")
    );
    assert!(refusal(format!("Ann\nBob\nCy\n{}", rows.concat())).contains("\"Cy\", is not named"));
}
