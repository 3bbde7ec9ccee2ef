//! The host of a set.

use serde_json::{Value, json};

use super::{drill, in_corner, options, read, three_in_a_row};
use crate::tests::support::{HOST, Table, plain, sender};
use crate::wire::Order;
use crate::{Catalogue, Timing};

fn leave_out(number: usize, on: bool) -> Value {
    json!({ "type": "leave_out", "number": number, "on": on })
}

fn rename(name: &str) -> Value {
    json!({ "type": "name", "name": name })
}

#[test]
fn the_teacher_is_sent_each_change_of_a_pupil_and_other_pupils_are_sent_nothing() {
    let mut table = drill(3);
    for (id, person) in (0..).zip([HOST, "ann", "bob"]) {
        table.connect_as_page(id, person);
    }
    table.solve("bob", "A1");
    table.solve("ann", "B1");
    table.press("ann", "Next");
    table.publish();
    table.solve("ann", "C1");
    let mail = table.publish();
    let sent_to = |id| json!(mail.iter().find(|(to, _)| *to == id).map(|(_, all)| all)).to_string();
    assert!(
        sent_to(0).contains("\"+x.\"") && !sent_to(0).contains("\"x..\""),
        "{}",
        sent_to(0)
    );
    assert!(!sent_to(2).contains("standings"), "{}", sent_to(2));

    table.crash();
    let pupils = table.problems(HOST).pupils;
    let rows: Vec<_> = pupils
        .iter()
        .map(|pupil| (pupil.progress.standings.as_str(), pupil.at))
        .collect();
    assert_eq!(rows, [("x..", Some(1)), ("+x.", Some(2))]);
    assert!(table.problems("ann").pupils.is_empty());
}

#[test]
fn the_teacher_opens_a_pupils_attempts_as_the_author_has_the_problem() {
    let mut table = Table::with_problems(&[&three_in_a_row()]);
    table.solve("ann", "A1");
    table.press("ann", "Next");
    // It is mirrored both ways now.
    table.solve("ann", "S19");
    table.connect(0, HOST);
    table.publish();
    table.receive(
        0,
        json!({ "type": "look", "at": 1, "whose": sender("ann").member }),
    );
    let mail = json!(table.mail(0));
    let lines = mail[0]
        .pointer("/view/lines")
        .or(mail[0].get("lines"))
        .unwrap_or_else(|| panic!("{mail}"));
    assert_eq!(lines[0]["label"], "1: wrong");
    assert_eq!(lines[1]["label"], "2: unfinished");
    assert_eq!(lines[1]["steps"][0]["rows"][6], ".B.WB..");
}

#[test]
fn a_problem_that_is_left_out_keeps_its_number_and_the_work_on_it() {
    let mut table = drill(3);
    table.solve("ann", "B1");
    table.act(HOST, leave_out(1, true));
    table.act(HOST, leave_out(2, true));
    assert_eq!(table.problems("bob").problem.number, 3);
    assert_eq!(
        table.refusal(HOST, leave_out(3, true)),
        "A set needs at least one problem."
    );
    assert!(
        table
            .refusal("ann", json!({ "type": "open_problem", "number": 2 }))
            .contains("left out")
    );
    table.act(HOST, leave_out(1, false));
    assert_eq!(table.progress("ann"), "+-.");
}

#[test]
fn only_the_host_changes_a_set_and_nobody_gets_a_shared_board_or_a_chat() {
    let mut table = drill(2);
    for command in [leave_out(1, true), options("answers", true)] {
        assert_eq!(
            table.refusal("ann", command),
            "Only the host can change the set."
        );
    }
    for command in [
        plain("undo"),
        plain("clear"),
        json!({ "type": "say", "text": "B1!" }),
    ] {
        assert!(table.attempt(HOST, command).is_err());
    }
    assert!(
        table
            .attempt("watcher", json!({ "type": "solve", "point": [1, 6] }))
            .is_err()
    );
    assert!(
        Table::new(9, 9)
            .refusal(HOST, plain("next_problem"))
            .contains("not a set")
    );
}

#[test]
fn adding_the_same_files_twice_adds_them_once() {
    let mut table = drill(1);
    table.solve("ann", "B1");
    for n in [1, 2] {
        let files = read(&[&in_corner(";B[bs]C[RIGHT]"), &three_in_a_row()]);
        let command = files.into_commands().remove(0).into();
        let order = Order {
            command,
            at: None,
            seen: None,
        };
        table
            .hub
            .submit(&sender(HOST), n, &order, Timing::at(0))
            .unwrap();
    }
    table.save();
    table.crash();
    assert_eq!(table.progress("ann"), "+.");
}

#[test]
fn in_the_table_a_name_stays_text() {
    let mut table = drill(2);
    let names = [
        "Zoë \"Z\"; Li",
        "=1+1",
        "@SUM(A1)",
        "-2",
        "007",
        "May 4",
        "TRUE",
    ];
    for (index, name) in names.into_iter().enumerate() {
        table.act(&format!("pupil{index}"), rename(name));
    }
    table.solve("pupil0", "B1");
    table.press("pupil0", "Next");
    table.solve("pupil0", "A1");
    table.solve(HOST, "B1");
    let csv = table
        .hub
        .room()
        .progress_table(Catalogue::english())
        .unwrap();
    let lines: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(
        lines[..2],
        [
            "\u{FEFF}\"Name\",\"Solved\",\"Solved at once\",\"Missed\",1,2",
            "\"Zoë \"\"Z\"\"; Li\",1,1,1,\"at once\",\"missed\""
        ]
    );
    let others: Vec<String> = names[1..]
        .iter()
        .map(|name| format!("\"'{name}\",0,0,0,\"\",\"\""))
        .collect();
    assert_eq!(lines[2..], others);
}
