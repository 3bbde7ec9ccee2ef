//! `boardroom othello`, and the computer at the console.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Running, boardroom};

/// The shortest game: White has no disc left after it.
const WIPE_OUT: &str = "f5 d6 c5 f4 e7 f6 g5 e6 e3";

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let output = assert_cmd::Command::from(boardroom()).args(arguments.split(' ')).write_stdin(input).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn objects(arguments: &str, input: &str) -> Vec<Value> {
    run(arguments, input).1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_gives_a_move_a_pass_or_the_end() {
    let board = |start: &str, side| format!("{start:X<64} {side}\n");
    let input = [board("-O", 'X'), board("-O", 'O'), board("--", 'O')].concat();
    let solved = objects("othello solve - --json --threads 2", &input);
    let solved = Vec::from_iter(solved.iter().map(|it| (it["score"].as_i64().unwrap(), it["move"].as_str())));
    assert_eq!(solved, [(64, Some("a1")), (-64, Some("pass")), (-64, None)]);
    assert!(run("othello solve -", "(;GM[1];B[aa])").2.contains("not of Othello"));
}

#[test]
fn review_names_the_losing_move_and_writes_annotated_sgf() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.sgf");
    let (status, report, _) = run(&format!("othello review - --depth 6 --output {}", path.display()), WIPE_OUT);
    assert!(
        status == 0
            && report
                .lines()
                .find(|line| line.starts_with("Move ") && line.contains(':'))
                .unwrap()
                .starts_with("Move 8, White: e6"),
        "{report}"
    );
    assert!(std::fs::read_to_string(path).unwrap().contains("BM[1]"));
    assert_eq!(objects("othello review - --depth 4 --json", WIPE_OUT)[8]["for_black"], 64.0);
}

#[test]
fn gtp_plays_undoes_scores_and_refuses() {
    let plays =
        WIPE_OUT.split(' ').zip(["b", "W"].iter().cycle()).map(|(square, side)| format!("play {side} {square}\r\n"));
    let script = format!(
        "1 protocol_version\n# nothing\n\n2 play black a1\nplay b pass\nboardsize 7\nfoo\nkomi\n{}\
         3 final_score\ngenmove white\nundo\nundo\ntime_left b 1 0\n4 genmove black\nfinal_score\nquit\nname\n",
        plays.collect::<String>()
    );
    let output = run("othello engine --protocol gtp --move-time 50", &script).1;
    let answers = Vec::from_iter(output.split("\n\n").filter(|answer| !matches!(*answer, "= " | "")));
    let expected = [
        "=1 2",
        "?2 illegal move",
        "? illegal move",
        "? unacceptable size",
        "? unknown command",
        "? syntax error",
        "=3 B+64",
        "= pass",
        "=4 E3",
        "= B+64",
    ];
    assert_eq!(answers, expected);
}

#[test]
fn nboard_answers_with_moves_and_hints_and_a_ping_stops_it() {
    let mut command = boardroom();
    command.args(["othello", "engine", "--protocol", "nboard", "--move-time", "4000000"]);
    let mut engine = Running(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let mut input = engine.0.stdin.take().unwrap();
    let output = BufReader::new(engine.0.stdout.take().unwrap());
    let mut output = output.lines().map(Result::unwrap);
    let mut ask = |lines: &str, start: &str| {
        writeln!(input, "{lines}").unwrap();
        output.find(|line| line.starts_with(start)).unwrap()
    };
    let board = format!("BO[8 {}O*------*O{} *]", "-".repeat(27), "-".repeat(27));
    let game = format!("(;GM[Othello]TI[15:00//02:00]TY[8]{board}B[F5//1.5]W[D6]B[C5]W[F4]B[E7]W[F6]B[G5];)");
    assert_eq!(ask("nboard 2", "set"), "set myname Boardroom");
    assert_eq!(ask(&format!("set game {game}\nhint 1\nping 7"), "pong"), "pong 7");
    assert!(ask("set depth 4\nmove E6/-1.0/2\nnonsense\ngo", "===").starts_with("=== E3/64.00/"));
    assert!(ask("hint 2", "search").starts_with("search E3 64.00 0 "));
    assert_eq!(ask("move A1", "status T"), "status That move is not legal");
    assert!(ask("move E3\ngo", "===").starts_with("=== PA//"));
}

#[test]
fn the_console_has_a_computer_that_needs_no_name() {
    let (status, output, _) = run("console othello --computer black --level 1", "3\nAnn\n2\nconcede\n1\n");
    assert!(
        status == 0 && output.contains("Computer, level 1 (Black) played ") && output.contains("Ann (White) concedes"),
        "{output}"
    );
    assert_eq!(run("console othello --computer white --level 7", "").0, 2);
}
