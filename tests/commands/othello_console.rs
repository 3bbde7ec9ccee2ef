//! `boardroom console othello`.

use std::fs;

use tempfile::TempDir;

use crate::support::{Outcome, boardroom, command};

const MENU: &str = "1. Quit\n2. Load a Game\n3. Start a New Game\n";

/// Answers are separated by `|`.
fn run(folder: &TempDir, options: &str, answers: impl AsRef<[u8]>) -> String {
    let input: Vec<u8> = answers
        .as_ref()
        .iter()
        .map(|&byte| if byte == b'|' { b'\n' } else { byte })
        .collect();
    let mut command = command(&format!("console othello {options}"));
    command.current_dir(folder);
    Outcome::of(command, input).clean_output()
}

#[track_caller]
fn assert_in_order(output: &str, expected: &[&str]) {
    let mut rest = output;
    for part in expected {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("no {part:?} in its place in:\n{output}");
        };
        rest = after;
    }
}

#[test]
fn a_whole_game_has_a_pass_a_save_a_load_and_a_concession() {
    let folder = TempDir::new().unwrap();
    let first = run(
        &folder,
        "--holes none",
        "3|Ann|Bob|2|d3|C3|b 3|b2|f5|a3|a1|c1|save|game.sgf|e3",
    );
    let turn = "\
Bob (White) played c1 and flipped 1 disc.
Ann (Black) has no move and passes.

  a b c d e f g h
1 B . W . . . . .
2 . W . . . . . .
3 W W B B . . . .
4 . . . B B . . .
5 . . . B B B . .
6 . . . . . . . .
7 . . . . . . . .
8 . . . . . . . .

Score: Ann (Black) 8, Bob (White) 4
Bob (White) to move.
Type a move (e3 f6), save or concede: ";
    assert_in_order(
        &first,
        &[
            MENU,
            turn,
            "Saved to game.sgf.",
            "Bob (White) played e3 and flipped 2 discs.",
        ],
    );

    let second = run(
        &folder,
        "--flip straight",
        "2|game.sgf|f6|concede|save|game.sgf|maybe|y|2|game.sgf|1|3",
    );
    let end = "Ann (Black) concedes. White wins by forfeit at 8-5.";
    assert_in_order(
        &second,
        &[
            turn,
            end,
            MENU,
            "Overwrite it?",
            "Type y or n.",
            "Saved to game.sgf.",
            end,
            MENU,
        ],
    );
    assert!(!second.contains("first player"));
    assert!(
        fs::read_to_string(folder.path().join("game.sgf"))
            .unwrap()
            .contains("PB[Ann]PW[Bob]RE[W+R]")
    );
}

#[test]
fn a_game_that_is_played_out_gives_its_result_by_the_goal() {
    let folder = TempDir::new().unwrap();
    let answers = "3|Ann|Bob|2|e6|f4|e3|f6|g5|d6|e7|f5|c5|1";
    assert_in_order(
        &run(&folder, "", answers),
        &["Neither player can move. Black wins 13-0 (tournament score 60-0)."],
    );
    assert_in_order(
        &run(&folder, "--fewest-wins", answers),
        &["The fewest discs win.", "White wins with fewer discs"],
    );
}

#[test]
fn every_wrong_answer_says_what_is_expected() {
    let output = run(
        &TempDir::new().unwrap(),
        "",
        "4|3||Ann|Bob|3|1|5|2|a1|e3|i1|h5|what|d3",
    );
    let expected = [
        "Type 1, 2 or 3.",
        "Type a name.",
        "1. An offset starting position\n2. Standard starting position\n",
        "Type 1 or 2.",
        "Offset 1\n  a b c d e f g h\n1 # . . . . . . #\n2 . . . . . . . .\n3 . . W B . . . .\n",
        "Offset 4",
        "Type a number from 1 to 4.",
        "3 . . . . W B . .",
        "a1: that square is a hole",
        "e3: that square is taken",
        "i1: that square is off the board",
        "h5: a disc there flips nothing",
        "such as f5",
        "Ann (Black) played d3",
    ];
    assert_in_order(&output, &expected);
}

#[test]
fn holes_that_spoil_a_start_are_explained() {
    let output = run(&TempDir::new().unwrap(), "--holes c3", "3|Ann|Bob|1|1|2");
    let reason = "cannot be played: the hole at c3 is under a starting disc.";
    assert_in_order(
        &output,
        &[
            "Offset 1",
            reason,
            "That start",
            reason,
            "3 . . # . . . . .",
        ],
    );
    for (holes, status) in [("i9", 2), ("", 2), ("d4,e4,d5,e5", 1)] {
        assert_cmd::Command::from(boardroom())
            .args(["console", "othello", "--holes", holes])
            .assert()
            .code(status);
    }
}

#[test]
fn a_file_is_overwritten_only_by_consent_and_a_failed_save_lets_play_go_on() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("old"), "precious").unwrap();
    let output = run(
        &folder,
        "",
        "3|Ann|Bob|2|save|old|n|save|no/such|save|.|save||f5|save|old",
    );
    assert_in_order(
        &output,
        &[
            "not saved",
            "Cannot save to no/such",
            "Cannot save to .",
            "No file was",
            "played f5",
        ],
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("old")).unwrap(),
        "precious"
    );
}

#[test]
fn load_takes_any_format_and_gives_the_reason_when_it_cannot() {
    let folder = TempDir::new().unwrap();
    for (name, content) in [
        ("go", "(;B[aa])"),
        ("bad", "f5a1"),
        ("club", "f5d6\nf5f6"),
        ("early", "(;GM[2]RE[B+2])"),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let output = run(
        &folder,
        "",
        "2|missing|2|go|2|bad|2|club|3|2|concede|2|early",
    );
    let failures = [
        "Cannot load missing",
        MENU,
        "a game of go, not of Othello",
        MENU,
        "move 2: White cannot play a1",
    ];
    assert_in_order(&output, &failures);
    assert_in_order(
        &output,
        &[
            "holds 2 games",
            "Type 1 or 2.",
            "White played f6",
            "stop early",
            "Black to move.",
        ],
    );
}

#[test]
fn names_send_nothing_to_the_terminal_and_any_bytes_are_survived() {
    let folder = TempDir::new().unwrap();
    fs::write(
        folder.path().join("game"),
        "(;GM[2]PB[\x1b[2J\u{202E}]RE[B+\u{9b}])(;GM[2])",
    )
    .unwrap();
    let output = run(
        &folder,
        "",
        b"\xff\r|3\r|A\x1b[1m\r|B\xfe\r|2\r|\xff5\r|f5\r|concede\r|2\r|game\r|1\r|",
    );
    assert_in_order(
        &output,
        &[
            "A [1m (Black) played f5",
            "B\u{FFFD} (White) concedes",
            "[2J",
        ],
    );
    assert!(!output.contains(|c: char| c == '\u{202E}' || (c.is_control() && c != '\n')));
}

#[test]
fn input_may_end_at_any_prompt() {
    let folder = TempDir::new().unwrap();
    let answers = "3|Ann|Bob|1|1|save|game|save|game|y|concede|2|";
    for (end, _) in answers.match_indices('|') {
        assert!(run(&folder, "", &answers[..=end]).ends_with(": \n"));
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    crate::console::assert_ends_quietly_on_a_closed_pipe("othello");
}
