//! `boardroom problems check` and `print`.

use std::path::Path;
use std::{env, fs};

use serde_json::{Value, json};

use crate::support::{Outcome, command};

const CORNERS: &str = "tests/data/problems/corners.sgf";

fn run_in(folder: &Path, arguments: &str) -> Outcome {
    let mut command = command(&format!("problems {arguments}"));
    command.current_dir(folder);
    Outcome::of(command, "")
}

fn run(arguments: &str) -> Outcome {
    run_in(Path::new("."), arguments)
}

#[test]
fn a_check_names_each_answer_and_warns_of_each_doubt() {
    let outcome = run_in(Path::new("tests/data"), "check problems");
    assert_eq!(
        outcome.out.replace('\\', "/"),
        "problems/corners.sgf, problem 1: Black to play, B1\n\
         problems/corners.sgf, problem 2: White to play, S19\n\
         problems/corners.sgf, problem 3: Black to play, S1\n\
         problems/ending.obf: Black to play, a1 or h8\n\
         4 problems, 1 with a doubt\n"
    );
    assert!(outcome.err.contains("problem 3: No line is marked right"));
    assert_eq!(outcome.status, 0);
    assert_eq!(
        run(&format!("check {CORNERS} --json")).objects()[1],
        json!({
            "file": CORNERS,
            "problem": 2,
            "name": "Make two eyes",
            "to_play": "white",
            "answers": [[17, 0]],
            "warnings": [],
        })
    );
}

#[test]
fn a_file_that_cannot_be_read_fails_a_check_and_the_others_are_still_checked() {
    let outcome = run(&format!("check missing.sgf Cargo.toml {CORNERS}"));
    assert_eq!((outcome.status, outcome.out.lines().count()), (1, 4));
    assert!(outcome.err.contains("missing.sgf") && outcome.err.contains("Cargo.toml: "));
}

#[test]
fn a_worksheet_and_its_answers_are_separate_files_and_neither_overwrites_anything_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(CORNERS, folder.path().join("week.sgf")).unwrap();
    let print = |arguments: &str| run_in(folder.path(), &format!("print week.sgf {arguments}"));
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    print("-o sheet.html --answers answers.html --from 2 --paper letter --title <Two>")
        .clean_output();
    assert!(read("answers.html").contains("Now it has two eyes."));
    let sheet = read("sheet.html");
    assert!(sheet.contains("<b>2</b> White to play") && sheet.contains("&lt;Two&gt;"));
    assert!(!sheet.contains("two eyes") && !sheet.contains("Kill White"));

    print("-o sheet.html --answers ./sheet.html").assert_fails(1, "a file of their own");
    print("-o new.html --answers ./new.html").assert_fails(1, "a file of their own");
    print("-o sheet.html --from 4").assert_fails(1, "they run from 1 to 3");
    print("-o sheet.html --per-page 13").assert_fails(2, "from 6 to 12");
    print("missing.sgf -o sheet.html").assert_fails(1, "nothing was printed");
    assert_eq!(read("sheet.html"), sheet);
}

fn in_corpus(path: &str) -> std::path::PathBuf {
    Path::new(&env::var_os("BOARDROOM_CORPUS").unwrap()).join(path)
}

#[test]
#[ignore = "needs BOARDROOM_CORPUS"]
fn with_corpus_every_real_problem_has_its_expected_answers() {
    let folder = in_corpus("go/problems");
    let checked = run_in(&folder, "check easy --json").objects();
    let expected = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert_eq!(checked.len(), expected.lines().count());
    for line in expected.lines() {
        let mut row: Value = serde_json::from_str(line).unwrap();
        let mut found = checked
            .iter()
            .find(|found| found["file"] == row["file"])
            .unwrap()
            .clone();
        for answers in [&mut row["answers"], &mut found["answers"]] {
            answers
                .as_array_mut()
                .unwrap()
                .sort_by_key(Value::to_string);
        }
        assert_eq!(
            (&found["to_play"], &found["answers"]),
            (&row["to_play"], &row["answers"]),
            "{line}"
        );
    }
}

#[test]
#[ignore = "needs BOARDROOM_CORPUS"]
fn with_corpus_the_right_moves_of_real_endings_are_those_with_the_best_published_score() {
    let folder = in_corpus("othello");
    let checked = run_in(&folder, "check fforum-1-19.obf").clean_output();
    let file = fs::read_to_string(folder.join("fforum-1-19.obf")).unwrap();
    assert!(checked.ends_with("19 problems, 0 with a doubt\n"));
    for (said, published) in checked
        .lines()
        .zip(file.lines().filter(|line| !line.is_empty()))
    {
        let scores: Vec<(&str, &str)> = published
            .split(';')
            .filter_map(|part| part.trim().split_once(':'))
            .collect();
        let best = scores.iter().filter(|(_, score)| *score == scores[0].1);
        let mut best: Vec<String> = best.map(|(square, _)| square.to_lowercase()).collect();
        let mut answers: Vec<&str> = said.rsplit(", ").next().unwrap().split(" or ").collect();
        best.sort();
        answers.sort();
        assert_eq!(answers, best);
    }
}
