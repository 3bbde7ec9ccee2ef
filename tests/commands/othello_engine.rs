//! `boardroom othello`, and the computer at the console.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Outcome, Running, boardroom, command};

/// The shortest game: White has no disc left after it.
const WIPE_OUT: &str = "f5 d6 c5 f4 e7 f6 g5 e6 e3";

fn run(arguments: &str, input: &str) -> Outcome {
    Outcome::of(command(arguments), input)
}

#[test]
fn solve_gives_a_move_a_pass_or_the_end() {
    let board = |start: &str, side| format!("{start:X<64} {side}\n");
    let input = [board("-O", 'X'), board("-O", 'O'), board("--", 'O')].concat();
    let results = run("othello solve - --json --threads 2", &input).objects();
    let solved: Vec<_> = results
        .iter()
        .map(|result| (result["score"].as_i64().unwrap(), result["move"].as_str()))
        .collect();
    assert_eq!(solved, [(64, Some("a1")), (-64, Some("pass")), (-64, None)]);
    assert!(
        run("othello solve -", "(;GM[1];B[aa])")
            .err
            .contains("not of Othello")
    );
}

#[test]
fn review_names_the_losing_move_and_writes_annotated_sgf() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.sgf");
    let review = run(
        &format!("othello review - --depth 6 --output {}", path.display()),
        WIPE_OUT,
    );
    assert_eq!(review.status, 0);
    let first_mistake = review
        .out
        .lines()
        .find(|line| line.starts_with("Move ") && line.contains(':'));
    assert!(
        first_mistake.unwrap().starts_with("Move 8, White: e6"),
        "{}",
        review.out
    );
    assert!(std::fs::read_to_string(path).unwrap().contains("BM[1]"));
    assert_eq!(
        run("othello review - --depth 4 --json", WIPE_OUT).objects()[8]["for_black"],
        64.0
    );
}

#[test]
fn gtp_plays_undoes_scores_and_refuses() {
    let mut plays = String::new();
    for (square, side) in WIPE_OUT.split(' ').zip(["b", "W"].iter().cycle()) {
        plays += &format!("play {side} {square}\r\n");
    }
    let script = format!(
        "1 protocol_version\n# nothing\n\n2 play black a1\nplay b pass\nboardsize 7\nfoo\nkomi\n\
         {plays}3 final_score\ngenmove white\nundo\nundo\ntime_left b 1 0\n4 genmove black\n\
         final_score\nquit\nname\n"
    );
    let output = run("othello engine --protocol gtp --move-time 50", &script).out;
    let answers: Vec<&str> = output
        .split("\n\n")
        .filter(|answer| !matches!(*answer, "= " | ""))
        .collect();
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
    command.args([
        "othello",
        "engine",
        "--protocol",
        "nboard",
        "--move-time",
        "4000000",
    ]);
    let mut engine = Running(
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut input = engine.0.stdin.take().unwrap();
    let output = BufReader::new(engine.0.stdout.take().unwrap());
    let mut output = output.lines().map(Result::unwrap);
    let mut ask = |lines: &str, start: &str| {
        writeln!(input, "{lines}").unwrap();
        output.find(|line| line.starts_with(start)).unwrap()
    };
    let board = format!("BO[8 {}O*------*O{} *]", "-".repeat(27), "-".repeat(27));
    let game = format!(
        "(;GM[Othello]TI[15:00//02:00]TY[8]{board}B[F5//1.5]W[D6]B[C5]W[F4]B[E7]W[F6]B[G5];)"
    );
    assert_eq!(ask("nboard 2", "set"), "set myname Boardroom");
    assert_eq!(
        ask(&format!("set game {game}\nhint 1\nping 7"), "pong"),
        "pong 7"
    );
    assert!(ask("set depth 4\nmove E6/-1.0/2\nnonsense\ngo", "===").starts_with("=== E3/64.00/"));
    assert!(ask("hint 2", "search").starts_with("search E3 64.00 0 "));
    assert_eq!(ask("move A1", "status T"), "status That move is not legal");
    assert!(ask("move E3\ngo", "===").starts_with("=== PA//"));
}

#[test]
fn nboard_analyzes_every_position_from_blacks_side_and_counts_passes() {
    let board = format!("BO[8 {}O*------*O{} *]", "-".repeat(27), "-".repeat(27));
    let analysis = |moves: &str, later: &str| {
        let input =
            format!("set depth 2\nset game (;GM[Othello]TY[8]{board}{moves};)\n{later}analyze\n");
        let output = run("othello engine --protocol nboard", &input).clean_output();
        assert!(output.ends_with("status\n"), "{output}");
        let mut leads = Vec::new();
        for (made, line) in output.lines().rev().skip(1).enumerate() {
            let lead = line.strip_prefix(&format!("analysis {made} ")).unwrap();
            leads.push(lead.parse::<f64>().unwrap());
        }
        leads
    };
    let leads = analysis("B[F5]W[D6]B[C5]W[F4]B[E7]W[F6]B[G5]", "move E6\nmove E3\n");
    assert_eq!((leads.len(), leads[8], leads[9]), (10, 64.0, 64.0));

    let to_a_pass = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]";
    for (moves, later) in [("", "move E3\n"), ("W[E3]", "")] {
        let leads = analysis(&format!("{to_a_pass}{moves}"), later);
        assert_eq!((leads.len(), leads[8]), (11, leads[9]));
    }
}

#[test]
fn starts_are_eight_legal_moves_each_and_a_seed_repeats_them() {
    let list = run("othello starts --count 5 --seed 1", "").clean_output();
    assert_eq!(list, run("othello starts --count 5 --seed 1", "").out);
    assert_ne!(list, run("othello starts --count 5 --seed 2", "").out);
    let games = run("record show - --json", &list).objects();
    assert_eq!(games.len(), 5);
    assert!(games.iter().all(|game| game["moves"] == 8));
    run("othello starts --size 4", "").assert_fails(1, "too little room for a balanced start");
}

#[test]
fn a_record_names_its_opening_at_the_move_shown() {
    let opening = |options: &str| {
        let shown = run(&format!("record show - --json {options}"), "e6f4c3c4d3").objects();
        shown[0]["opening"].clone()
    };
    assert_eq!(opening(""), "Tiger");
    assert!(opening("--move 1").is_null());
}

#[test]
fn the_console_has_a_computer_that_needs_no_name() {
    let Outcome { status, out, .. } = run(
        "console othello --computer black --level 1",
        "3\nAnn\n2\nconcede\n1\n",
    );
    assert_eq!(status, 0);
    assert!(out.contains("Computer, level 1 (Black) played "), "{out}");
    assert!(out.contains("Ann (White) concedes"), "{out}");
    assert_eq!(
        run("console othello --computer white --level 7", "").status,
        2
    );
}
