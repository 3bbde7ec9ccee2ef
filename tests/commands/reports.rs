//! The files of `reports`, each written after a fault that users of another program reported.

use std::fs;

use serde_json::Value;

use crate::support::{Outcome, command};

const REPORTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/crates/games/tests/data/reports"
);

fn run(arguments: &str) -> Outcome {
    let mut command = command(arguments);
    command.current_dir(REPORTS);
    Outcome::of(command, "")
}

/// A field's value. Dead stones may come in any order.
fn field(object: &Value, name: &str) -> Value {
    let mut value = object[name].clone();
    if name == "dead" {
        value.as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    value
}

#[test]
fn each_report_gives_its_expected_fields() {
    let table = fs::read_to_string(format!("{REPORTS}/expected.jsonl")).unwrap();
    assert_eq!(
        table.lines().count() + 1,
        fs::read_dir(REPORTS).unwrap().count()
    );
    for row in table.lines() {
        let row: Value = serde_json::from_str(row).unwrap();
        let [command, file, must] =
            ["command", "file", "must"].map(|key| row[key].as_str().unwrap());
        let outcome = run(&format!("{command} {file} --json"));
        let found = &outcome.objects()[0];
        if row["warning"] == true || row["or_warning"] == true {
            assert!(outcome.err.starts_with("warning: "), "{file}: {must}");
        }
        if row["or_warning"] == true {
            continue;
        }
        for name in row["fields"].as_object().unwrap().keys() {
            assert_eq!(
                field(found, name),
                field(&row["fields"], name),
                "{file}: {must}"
            );
        }
    }
}

#[test]
fn the_warning_about_renju_names_an_option_that_reads_it() {
    assert!(
        run("record show renju-as-go.sgf")
            .err
            .contains("--as gomoku")
    );
    let outcome = run("record show renju-as-go.sgf --json --as gomoku");
    assert_eq!(outcome.err, "");
    assert_eq!(outcome.objects()[0]["rows"][6], "......BWB......");
    run("record show renju-as-go.sgf --as chess").assert_fails(2, "give go, gomoku, renju");
}
