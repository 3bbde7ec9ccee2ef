//! What SGF means but does not say, and what it says in a way that FF[4] forbids.

use boardroom_games::Color;
use boardroom_games::go::Rules;

use crate::{game, read, tree, warnings};

/// The komi of a game with this root, and whether it comes with a warning. Once saved, it stays.
fn komi(root: &str) -> (f64, bool) {
    let games = read(format!("(;{root})"));
    let komi = games.records()[0].facts().komi();
    let saved = read(games.to_sgf());
    assert_eq!(saved.records()[0].facts().komi(), komi, "{root}");
    assert_eq!(warnings(&saved), "", "{root}");
    (komi.unwrap(), !games.warnings().is_empty())
}

#[test]
fn hundredths_are_known_whichever_program_signed_the_file() {
    for signature in ["", "AP[foxwq]", "AP[SGFC:1.17]", "AP[CGoban:3]"] {
        for (root, points) in [
            ("KM[750]", 7.5),
            ("KM[650.00]", 6.5),
            ("KM[375]", 7.5),
            ("KM[325]", 6.5),
            ("KM[275]", 5.5),
            ("KM[-550]", -5.5),
            ("KM[650]RU[Japanese]", 6.5),
            ("KM[350]RU[Chinese]", 7.0),
            ("KM[750]RU[Chinese]", 7.5),
            ("KM[5000]", 50.0),
            ("SZ[9];KM[750]", 7.5),
        ] {
            let root = format!("{signature}{root}");
            assert_eq!(komi(&root), (points, true), "{root}");
        }
    }
}

#[test]
fn a_believable_komi_stays_unless_fox_wrote_it() {
    for (root, points) in [
        ("KM[50]", 50.0),
        ("AP[SGFC:2.0]KM[50]", 50.0),
        ("KM[100]", 100.0),
        ("KM[-75]", -75.0),
        ("KM[3.5]", 3.5),
        ("KM[6.75]", 6.75),
        ("AP[foxwq]KM[7]", 7.0),
        ("AP[foxwq]KM[50.0]", 50.0),
    ] {
        assert_eq!(komi(root), (points, false), "{root}");
    }
    assert_eq!(komi("AP[GNU Go:3.8]AP[foxwq]KM[50]"), (0.5, true));
}

#[test]
fn a_komi_typed_into_a_fox_record_stays_in_points() {
    for points in [50.0, 3.75, 0.0] {
        let mut record = game("(;AP[foxwq]KM[375]RE[B+2.5])");
        record
            .properties_mut(0)
            .set_text("KM", &points.to_string())
            .unwrap();
        assert_eq!(game(record.to_sgf()).facts().komi(), Some(points));
    }
}

#[test]
fn a_komi_in_stones_is_doubled_and_implies_chinese_rules() {
    for text in ["3.75", "3,75", "3 3/4", "3¾", "黑贴3又3/4子"] {
        assert_eq!(komi(&format!("KM[{text}]")), (7.5, true), "{text}");
    }
    assert_eq!(komi("KM[2.75]"), (5.5, true));
    let rules = |root| game(format!("(;{root})")).facts().rules();
    assert_eq!(rules("KM[3.75]").unwrap(), "Chinese");
    assert_eq!(rules("KM[375]").unwrap(), "Chinese");
    assert_eq!(rules("KM[650]"), None);
    assert_eq!(rules("KM[3.75]RU[Korean]").unwrap(), "Korean");
}

#[test]
fn fox_s_zero_is_true_unless_an_even_game_ends_in_a_fraction() {
    for (root, expected) in [
        ("AP[foxwq]HA[0]RE[B+2.5]", (6.5, true)),
        ("AP[foxwq]RE[W+0.50]", (6.5, true)),
        ("AP[foxwq]RE[W+1.25]", (7.5, true)),
        ("AP[SGFC:2.0]TC[3]TT[30]RE[W+4.5]", (6.5, true)),
        ("AP[foxwq]RE[B+3]", (0.0, false)),
        ("AP[foxwq]RE[B+R]", (0.0, false)),
        ("AP[foxwq]HA[1]RE[B+2.5]", (0.0, false)),
        ("AP[foxwq]HA[2]AB[dp][pd]RE[B+2.5]", (0.0, false)),
        ("AP[CGoban:3]RE[B+2.5]", (0.0, false)),
    ] {
        assert_eq!(komi(&format!("KM[0]{root}")), expected, "{root}");
    }
}

#[test]
fn rules_that_count_area_are_not_counted_by_territory() {
    for (name, rules) in [
        ("GOE", Rules::Chinese),
        ("Ing", Rules::Chinese),
        ("Simplified Ing", Rules::Chinese),
        ("stone-scoring", Rules::Chinese),
        ("Ing's SST rules", Rules::Chinese),
        ("Tromp-Taylor", Rules::NewZealand),
        ("tromp_taylor", Rules::NewZealand),
        ("koPOSITIONALscoreAREAtaxNONEsui1", Rules::NewZealand),
        ("koSIMPLEscoreAREAtaxNONEsui0whbN", Rules::Chinese),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1", Rules::Aga),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Rules::Japanese),
        (
            r#"{"ko":"SIMPLE","scoring":"AREA","whiteHandicapBonus":"N"}"#,
            Rules::Chinese,
        ),
    ] {
        assert_eq!(name.parse(), Ok(rules), "{name}");
    }
}

#[test]
fn a_handicap_gets_its_stones_if_white_moves_first() {
    for (file, stones) in [
        ("(;HA[2];W[qq])", "AB[dp][pd]"),
        ("(;HA[4];C[Good luck];W[qq])", "AB[dd][dp][pd][pp]"),
        ("(;;HA[2];W[qq])", "AB[dp][pd]"),
        ("(;HA[2];B[tt];W[qq])", "AB[dp][pd]"),
        ("(;HA[2]PL[W])", "AB[dp][pd]"),
        ("(;SZ[9]HA[2];W[ee])", "AB[cg][gc]"),
        ("(;SZ[13]HA[5];W[aa])", "AB[dd][dj][gg][jd][jj]"),
        // The moves show which corner was free.
        ("(;HA[3];W[pp])", "AB[dd][dp][pd]"),
        ("(;HA[3];W[dd])", "AB[dp][pd][pp]"),
    ] {
        let games = read(file);
        assert!(tree(&games).contains(stones), "{}", tree(&games));
        assert!(warnings(&games).contains("usual star points"), "{file}");
        assert_eq!(warnings(&read(games.to_sgf())), "", "{file}");
    }
}

#[test]
fn a_handicap_that_is_on_the_board_in_another_way_gets_none() {
    for file in [
        "(;HA[2];B[dd];B[pp];W[qq])",
        "(;HA[2];AB[aa][bb];W[qq])",
        "(;HA[1];W[qq])",
        "(;HA[2])",
    ] {
        assert_eq!(
            (tree(&read(file)), warnings(&read(file))),
            (file.into(), "".into())
        );
    }
}

#[test]
fn stones_that_cannot_have_been_on_the_star_points_are_said_to_be_missing() {
    for file in ["(;HA[2];W[dp])", "(;HA[12];W[aa])"] {
        let games = read(file);
        assert!(!tree(&games).contains("AB"), "{file}");
        assert!(
            warnings(&games).contains("missing from the board"),
            "{file}"
        );
    }
}

#[test]
fn whose_turn_it_is_goes_on_a_node_of_its_own_and_comes_back_to_its_move() {
    let games = read("(;;B[aa]PL[B]C[Again];B[bb])");
    assert_eq!(tree(&games), "(;;B[aa]C[Again];PL[B]BRJ[1];B[bb])");
    let saved = game(games.to_sgf());
    assert_eq!(saved.node_count(), 3);
    assert_eq!(saved.properties(1).to_play(), Some(Color::Black));
    // Another program's node stays a node.
    assert_eq!(game("(;B[aa];PL[B];B[bb])").node_count(), 3);
}

#[test]
fn annotations_are_put_into_words() {
    for (properties, expected) in [
        ("BM[1]", "Bad move (?)"),
        ("BM[2]GW[2]", "Very bad move (??), Very good for White"),
        ("TE[1]GB[1]", "Good move (!), Good for Black"),
        ("DO[]", "Doubtful move (?!)"),
        ("IT[]UC[2]", "Interesting move (!?), Unclear position"),
        ("TE[Honinbo title match]", ""),
    ] {
        let record = game(format!("(;;B[aa]{properties})"));
        let annotations = record.properties(1).annotations();
        let words: Vec<_> = annotations.iter().map(ToString::to_string).collect();
        assert_eq!(words.join(", "), expected);
    }
}
