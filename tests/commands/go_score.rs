//! `boardroom go score`.

use serde_json::{Value, json};

use crate::support::{Outcome, command};

const QUIRKS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/crates/games/tests/data/quirks"
);

/// A wall for each side, and a black stone at G5 behind White's.
const WALLS: &str = "(;SZ[7]KM[0.5]RU[Japanese]PB[Ann]PW[Bo]RE[W+R]AB[ca:cg][gc]AW[ea:eg];B[];W[]";

/// Runs in the folder of sample records.
fn score(file: &str, options: &str, input: &str) -> Outcome {
    let mut command = command(&format!("go score {file} {options}"));
    command.current_dir(QUIRKS);
    Outcome::of(command, input)
}

/// The JSON for a file of one game.
fn counted(file: &str, options: &str, input: &str) -> Value {
    let output = score(file, &format!("--json {options}"), input).clean_output();
    assert_eq!(output.lines().count(), 1);
    serde_json::from_str(&output).unwrap()
}

#[test]
fn people_get_the_board_and_the_whole_sum() {
    let expected = "\
File     -
Black    Ann
White    Bo
Rules    Japanese
Move     2 of 2
Dead     1, as the file marks them
Recorded W+R

  A B C D E F G
7 b b X . O w w 7
6 b b X . O w w 6
5 b b X . O w x 5
4 b b X . O w w 4
3 b b X . O w w 3
2 b b X . O w w 2
1 b b X . O w w 1
  A B C D E F G

X O stones   x o dead stones   b w territory   . neutral

              Black  White
Territory        14     14
Prisoners         0      0
Dead stones       0      1
Komi                   0.5
Total            14   15.5

White wins by 1.5 (W+1.5).
";
    assert_eq!(
        score("-", "", &format!("{WALLS}TW[fa:gg])")).clean_output(),
        expected
    );
}

#[test]
fn a_count_that_is_not_the_file_s_result_gets_a_warning() {
    let warning = |result: &str, options| {
        let file = format!("{}TW[fa:gg])", WALLS.replace("W+R", result));
        let outcome = score("-", options, &file);
        assert_eq!(outcome.status, 0);
        outcome.err
    };
    for result in [
        "W+2.5",
        "B+1.5",
        "0",
        "B+",
        "White wins by 3.5",
        "白3目半勝ち",
        "W+1 3/4",
        "黑胜3又3/4子",
        "W+3.5 {moves missing}",
    ] {
        let expected = format!("this count gives W+1.5, but the file's result is {result}; check");
        for options in ["", "--json", "--estimate"] {
            assert!(
                warning(result, options).contains(&expected),
                "{result} {options}"
            );
        }
    }
    // Three quarters of a stone are a point and a half.
    for result in [
        "W+1.5",
        "W+1.50",
        "W+0.75",
        "白胜3/4子",
        "W+",
        "백 1집반승",
        "B+Time",
        "黑中盘胜",
        "?",
    ] {
        assert_eq!(warning(result, ""), "", "{result}");
    }
    assert_eq!(warning("W+2.5", "--move 1"), "");
}

#[test]
fn rules_that_only_stand_in_are_named_with_the_file_s_own() {
    let file = format!("{})", WALLS.replace("Japanese", "GOE"));
    let sheet = score("-", "", &file).clean_output();
    assert!(sheet.contains("GOE, counted as Chinese"), "{sheet}");
}

#[test]
fn the_file_s_marks_decide_unless_an_estimate_is_asked_for() {
    let left_alive = format!("{WALLS}TB[aa:bg];C[Thanks])");
    let summary = |sheet: Value| json!([sheet["result"], sheet["dead"], sheet["estimated"]]);
    assert_eq!(
        summary(counted("-", "", &left_alive)),
        json!(["B+13.5", [], false])
    );
    assert_eq!(
        summary(counted("-", "--estimate", &left_alive)),
        json!(["W+1.5", [[6, 2]], true])
    );
    assert_eq!(
        summary(counted("-", "--move 1", &left_alive)),
        json!(["W+1.5", [[6, 2]], true])
    );
    assert_eq!(
        summary(counted("-", "--komi -1", &format!("{WALLS})"))),
        json!(["0", [[6, 2]], true])
    );
}

#[test]
fn a_small_seki_lives_and_bent_four_dies_by_the_rules() {
    let seki = counted("../reports/small-seki.sgf", "", "");
    assert_eq!(seki["dead"], json!([]));
    assert_eq!(seki["result"], "B+6.5");
    assert_eq!(seki["unfinished"], false);

    for options in ["", "--rules korean"] {
        let bent_four = counted("../reports/bent-four.sgf", options, "");
        let dead = json!([[3, 0], [1, 1], [2, 1], [3, 1], [1, 2], [0, 3], [1, 3]]);
        assert_eq!(bent_four["dead"], dead);
        assert_eq!(bent_four["result"], "W+28.5");
    }
    let by_area = counted("../reports/bent-four.sgf", "--rules chinese", "");
    assert_eq!(by_area["dead"], json!([]));
}

#[test]
fn an_unfinished_game_gets_an_estimate_that_is_called_one() {
    let open_walls = "(;SZ[9]KM[0.5]RU[Japanese]AB[fa:fg]AW[ga:gg])";
    let sheet = counted("-", "", open_walls);
    assert_eq!(sheet["unfinished"], true);
    // A plain count would give neither side a point.
    assert!(sheet["black"]["total"].as_f64().unwrap() > 25.0, "{sheet}");
    let text = score("-", "", open_walls).clean_output();
    assert!(
        text.contains("The game is not finished, so this is an estimate: Black leads by about"),
        "{text}"
    );
}

#[test]
fn eyes_in_seki_count_only_by_area() {
    let japanese = counted("28-seki-eyes.sgf", "", "");
    assert_eq!(japanese["result"], "W+22.5");
    assert_eq!(japanese["dead"], json!([]));
    assert_eq!(
        japanese["white"]["terms"],
        json!({"territory": 22.0, "prisoners": 0.0, "dead_stones": 0.0, "komi": 6.5})
    );
    assert_eq!(
        counted("28-seki-eyes.sgf", "--rules chinese", "")["result"],
        "W+23.5"
    );
}

#[test]
fn each_set_of_rules_compensates_the_handicap_in_its_own_way() {
    for (options, result) in [
        ("", "B+5.5"),
        ("--rules aga", "B+6.5"),
        ("--rules new-zealand", "B+8.5"),
        ("--rules Japanese", "B+5.5"),
    ] {
        assert_eq!(
            counted("29-handicap-compensation.sgf", options, "")["result"],
            result,
            "{options}"
        );
    }
}

#[test]
fn what_is_assumed_is_a_warning() {
    let Outcome { status, out, err } = score("-", "--json", "(;SZ[3]RU[House]AB[bb])");
    assert_eq!(status, 0);
    assert!(out.contains(r#""result":"B+8""#));
    assert_eq!(
        err,
        "warning: -: House rules are unknown, so Japanese rules are used; --rules chooses others\n\
         warning: -: no komi is given, so it is taken as 0; --komi sets it\n"
    );
}

#[test]
fn a_game_that_cannot_be_counted_does_not_hide_the_others() {
    let collection = format!("(;GM[4]SZ[15]){WALLS})");
    let Outcome { status, out, err } = score("-", "--json", &collection);
    assert_eq!(status, 1);
    assert_eq!(out.lines().count(), 1);
    assert_eq!(
        err,
        "error: -, game 1 of 2: this is a game of gomoku, and only Go is counted\n"
    );
    assert_eq!(counted("-", "--game 2", &collection)["number"], 2);
}

#[test]
fn bad_input_and_bad_usage_say_what_is_wrong() {
    for (file, options, status, words) in [
        ("absent.sgf", "", 1, "cannot read absent.sgf"),
        (
            "28-seki-eyes.sgf",
            "--move 3",
            1,
            "28-seki-eyes.sgf: there is no move 3; the main line ends at 2",
        ),
        (
            "28-seki-eyes.sgf",
            "--game 2",
            1,
            "28-seki-eyes.sgf: there is no game 2",
        ),
        (
            "28-seki-eyes.sgf",
            "--rules house",
            2,
            "the known rules are japanese, chinese, aga and new-zealand",
        ),
        ("28-seki-eyes.sgf", "--komi nan", 2, "give a number"),
    ] {
        score(file, options, "").assert_fails(status, words);
    }
}
