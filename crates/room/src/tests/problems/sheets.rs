//! What of a set is handed over for printing.

use serde_json::json;

use super::{ENDING, drill, in_corner};
use crate::tests::support::{HOST, Table};

#[test]
fn the_problems_on_a_sheet_have_the_numbers_that_they_have_on_the_screen() {
    let mut table = drill(6);
    table.act(
        HOST,
        json!({ "type": "leave_out", "number": 4, "on": true }),
    );
    let room = table.hub.room();
    let questions = room.questions(3..=12).unwrap();
    let numbers: Vec<usize> = questions.iter().map(|question| question.number).collect();
    assert_eq!(numbers, [3, 5, 6]);
    assert!(
        room.questions(4..=4)
            .unwrap_err()
            .to_string()
            .contains("no problem with those")
    );
    assert!(
        room.answers(7..=9)
            .unwrap_err()
            .to_string()
            .contains("from 1 to 6")
    );
}

#[test]
fn each_right_first_move_gets_its_line_and_its_comment_with_no_keyword_or_link() {
    let table = Table::with_problems(&[&in_corner(
        "C[Black to play.\nKill.\n\nhttps://example.org/](;B[as])\
         (;B[bs];W[as];B[cs]C[RIGHT All are taken.])(;B[fs]C[Correct.])",
    )]);
    let answer = table.hub.room().answers(1..=1).unwrap().remove(0);
    assert_eq!(answer.task.trim(), "Kill.");
    let lines: Vec<_> = answer
        .solutions
        .iter()
        .map(|line| {
            (
                line.facts().moves(),
                line.properties(line.last_node())
                    .comment()
                    .unwrap_or_default(),
            )
        })
        .collect();
    assert_eq!(lines, [(3, "All are taken.".into()), (1, String::new())]);
}

#[test]
fn the_answer_to_an_ending_waits_for_the_solver() {
    let mut table = Table::with_problems(&[ENDING]);
    let refusal = table.hub.room().answers(1..=1).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("1 of these endings still to work out")
    );
    table.let_it_think();
    let answer = table.hub.room().answers(1..=1).unwrap().remove(0);
    assert_eq!(answer.solutions[0].facts().moves(), 4);
    let remark = answer.remark.unwrap().to_string();
    let (square, rest) = remark.split_once(' ').unwrap();
    assert!(["a1", "h8"].contains(&square), "{remark}");
    assert!(rest.starts_with("ends at +16."), "{remark}");
}
