use std::fs;
use std::io::Write;
use std::process::Stdio;

use super::{DATA, run};
use crate::support::boardroom;

const LAB: &str = "console mines --board lab.mbf";

/// What follows each prompt.
fn answers(arguments: &str, input: impl AsRef<[u8]>) -> Vec<String> {
    run(arguments, input)
        .clean_output()
        .split("> ")
        .skip(1)
        .map(str::to_owned)
        .collect()
}

#[test]
fn the_sample_game_is_exact_to_the_byte_with_either_line_ending() {
    let input = fs::read_to_string(format!("{DATA}/mines.in")).unwrap();
    let output = fs::read_to_string(format!("{DATA}/mines.out")).unwrap();
    assert_eq!(run(LAB, &input).clean_output(), output);
    assert_eq!(run(LAB, input.replace('\n', "\r\n")).clean_output(), output);
}

#[test]
fn a_mistake_gets_one_line_and_changes_nothing() {
    let input =
        b"r 0 0\nf 3 4\n\n\xFF\nr 1\nr 10 0\nf 0 x\nq now\nr 0 0\nf 0 0\nr 3 4\nf 3 4\nq\nr 7 5\n";
    let answers = answers(LAB, input);
    let expected = [
        "Unknown command",
        "Unknown command",
        "Give a row and a column",
        "row must be a number from 0 to 9",
        "column must be",
        "nothing after it",
        "(0 0) is already revealed",
        "already revealed",
        "(3 4) is flagged",
    ];
    for (answer, expected) in answers[2..].iter().zip(expected) {
        assert!(
            answer.contains(expected) && answer.lines().count() == 1,
            "{answer}"
        );
    }
    assert_eq!(answers[11..], [answers[0].as_str(), ""]);
}

#[test]
fn flags_run_out_and_win_only_on_the_mines() {
    let answers = answers(
        LAB,
        "f 3 4\nf 7 5\nf 8 6\nf 8 8\nf 0 0\nf 9 6\nf 0 0\nf 9 6\nr 0 0\n",
    );
    assert!(answers[4].ends_with("Flags Remaining: 0\n"));
    assert_eq!(answers[5], "There are no flags left.\n");
    assert!(answers[7].ends_with("9| | | | | | |X| | | |\nYOU WIN!\n"));
    assert_eq!(answers.len(), 8);
}

#[test]
fn revealing_every_safe_cell_wins() {
    let answers = answers(LAB, "r 0 0\nr 8 7\nr 9 7\nr 9 8\nr 9 9\nr 8 9\n");
    assert!(answers[5].ends_with("9| | | | | | |M| | | |\nYOU WIN!\n"));
}

#[test]
fn a_size_is_corrected_with_a_warning_and_sets_the_mines() {
    for (options, rows, flags, warning) in [
        ("", 10, 5, ""),
        ("--size 2", 3, 1, "too small, so the board is 3x3"),
        ("--size -4 --difficulty hard", 3, 4, "too small"),
        (
            "--size 5x8 --difficulty normal",
            5,
            5,
            "not square, so the board is 5x5",
        ),
        ("--size 7x7 --difficulty hard", 7, 10, ""),
    ] {
        let outcome = run(&format!("console mines {options}"), "");
        assert_eq!(outcome.status, 0);
        assert_eq!(outcome.out.matches('?').count(), rows * rows);
        assert!(
            outcome
                .out
                .ends_with(&format!("Flags Remaining: {flags}\n> "))
        );
        assert!(
            outcome.err.contains(warning) && outcome.err.is_empty() == warning.is_empty(),
            "{}",
            outcome.err
        );
    }
    run("console mines --size 256", "").assert_fails(2, "the largest board is 255x255");
}

#[test]
fn columns_stay_aligned_on_a_wide_board() {
    let out = run("console mines --size 11", "").out;
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(lines[0], "    0  1  2  3  4  5  6  7  8  9 10");
    assert_eq!(lines[1], " 0| ?| ?| ?| ?| ?| ?| ?| ?| ?| ?| ?|");
    assert_eq!(lines[11], "10| ?| ?| ?| ?| ?| ?| ?| ?| ?| ?| ?|");
}

#[test]
fn a_seed_repeats_a_game_whose_first_reveal_is_safe() {
    let play = |seed| {
        answers(
            &format!("console mines --size 3 --difficulty hard --seed {seed}"),
            "r 1 1\nr 0 0\nr 0 1\n",
        )
    };
    let games: Vec<_> = (0..6).map(play).collect();
    assert!(games.iter().all(|game| game[0].contains("1|?|4|?|")));
    assert!(games.iter().any(|game| *game != games[0]));
    assert_eq!(play(0), games[0]);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = boardroom();
    command
        .args(["console", "mines"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(b"f 0 0\nf 0 0\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn a_board_file_must_hold_a_layout_and_may_name_a_start() {
    run("console mines --board -", "3x1x1\nHHH")
        .assert_fails(1, "-: it is a position that does not show");
    run("console mines --board missing.mbf", "").assert_fails(1, "cannot read missing.mbf");
    assert!(
        run("console mines --board expert-masked.sgt", "")
            .err
            .contains("starts with: reveal 9 3")
    );
}
