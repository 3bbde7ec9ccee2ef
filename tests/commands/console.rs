//! `boardroom console go`, at a board of its own.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Outcome, boardroom, command};

const INPUT: &str = include_str!("../data/consoles/go.in");
const OUTPUT: &str = include_str!("../data/consoles/go.out");

fn run(input: impl AsRef<[u8]>) -> String {
    Outcome::of(command("console go"), input).clean_output()
}

fn empty_board() -> String {
    OUTPUT.split_inclusive('\n').take(20).collect()
}

#[test]
fn the_transcript_is_exact_to_the_byte() {
    assert_eq!(run(INPUT), OUTPUT);
    assert_eq!(run(INPUT.replace('\n', "\r\n")), OUTPUT);
}

#[test]
fn any_blanks_separate_words_and_the_last_line_needs_no_end() {
    assert_eq!(
        run(" \tblack  a\t1 "),
        empty_board() + &empty_board().replace("a .", "a B")
    );
}

#[test]
fn other_lines_change_nothing() {
    let lines: [&[u8]; 8] = [
        b"\xff\xfe black a 1",
        b"black a +1",
        b"black a 01",
        b"black a 257",
        b"black aa 1",
        "black é 1".as_bytes(),
        "black\u{a0}a 1".as_bytes(),
        b"black a 1\0",
    ];
    assert_eq!(
        run(lines.join(&b'\n')),
        empty_board().repeat(1 + lines.len())
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    assert_ends_quietly_on_a_closed_pipe("go");
}

pub(crate) fn assert_ends_quietly_on_a_closed_pipe(console: &str) {
    let mut command = boardroom();
    command
        .args(["console", console])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    while input.write_all(b"black a 1\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}
