//! A pupil at their own board.

use std::collections::HashSet;

use boardroom_games::{Color, Point};
use serde_json::json;

use super::{drill, in_corner, options, three_in_a_row};
use crate::tests::support::{HOST, Table, plain};

fn one_problem() -> Table {
    Table::with_problems(&[&three_in_a_row()])
}

fn last_comment(table: &Table) -> String {
    let lines = table.problems("ann").lines;
    lines[0].steps.last().unwrap().notes.comment.clone()
}

fn number(table: &Table) -> usize {
    table.problems("ann").problem.number
}

#[test]
fn the_other_side_replies_at_once_and_the_verdict_and_the_comment_follow() {
    let mut table = one_problem();
    let view = table.view("ann");
    assert_eq!(view.rows[4..], ["BBBBB..", "WWWWB..", "...WB.."]);
    assert_eq!(view.layout.cut, Some([true, true, false, false]));
    assert_eq!(
        table.problems("ann").problem.start.notes.comment,
        "Kill White."
    );

    table.solve("ann", "B1");
    assert_eq!(table.shown_lines("ann"), ["B1 A1"]);
    assert_eq!(table.problem_status("ann"), "Your move again");
    table.crash();
    table.solve("ann", "C1");
    assert_eq!(table.problem_status("ann"), "Right! Well done.");
    assert_eq!(last_comment(&table), "Correct. Black takes them all.");
    assert_eq!(table.view("ann").rows[5..], ["....B..", ".BB.B.."]);
    assert_eq!(
        (table.progress("ann"), table.progress("bob")),
        ("+".into(), ".".into())
    );
    assert_eq!(table.view("bob").rows, view.rows);
}

#[test]
fn a_wrong_line_is_refuted_and_a_move_outside_the_tree_is_wrong_too() {
    let mut table = one_problem();
    table.solve("ann", "A1");
    assert_eq!(table.shown_lines("ann"), ["A1 B1"]);
    assert_eq!(last_comment(&table), "White has two eyes.");
    assert!(table.problem_status("ann").starts_with("Not quite."));
    assert_eq!(table.labels("ann"), ["Try again", "Next"]);

    table.press("ann", "Try again");
    table.solve("ann", "G5");
    assert_eq!(
        table.problem_status("ann"),
        "Not this one, but good to try. Have another look."
    );
    table.press("ann", "Try again");
    table.solve("ann", "B1 C1");
    assert_eq!(table.progress("ann"), "o");
}

#[test]
fn a_move_that_cannot_be_made_is_refused_and_is_no_miss() {
    let mut table = Table::with_problems(&[&in_corner("AW[bs];B[fs]C[RIGHT]")]);
    for point in [[0, 5], [0, 6], [7, 0], [255, 255]] {
        assert!(
            table
                .attempt("ann", json!({ "type": "solve", "point": point }))
                .is_err()
        );
    }
    assert_eq!(table.progress("ann"), ".");
}

#[test]
fn a_doubled_or_late_command_does_not_reach_the_next_move_or_problem() {
    let mut table = Table::with_problems(&[&three_in_a_row().repeat(3)]);
    let late = "The problem had moved on before that arrived.";
    let solve = |column| json!({ "type": "solve", "point": [column, 6], "attempt": 1, "after": 0 });
    table.act("ann", solve(1));
    assert_eq!(table.refusal("ann", solve(2)), late);
    let next = json!({ "type": "next_problem", "attempt": 1 });
    table.act("ann", next.clone());
    assert_eq!(table.refusal("ann", next), late);
    assert_eq!(table.refusal("ann", solve(1)), late);
    assert_eq!((number(&table), table.progress("ann")), (2, "~..".into()));
}

#[test]
fn a_hint_marks_three_points_and_always_the_same_ones() {
    let mut table = one_problem();
    let hint = |table: &mut Table| {
        table.press("ann", "Hint");
        table.problems("ann").problem.hint.clone()
    };
    let first = hint(&mut table);
    assert_eq!(first, [0, 1, 2].map(|column| Point::new(column, 6)));
    table.press("ann", "Try again");
    assert_eq!(hint(&mut table), first);
    table.solve("ann", "B1 C1");
    assert_eq!(table.progress("ann"), "o");

    table.act(HOST, options("hints", false));
    assert_eq!(
        table.refusal("bob", plain("problem_hint")),
        "This set has no hints."
    );
}

#[test]
fn the_answer_is_earned_by_solving_or_if_the_teacher_allows_by_trying() {
    let mut table = one_problem();
    table.solve("ann", "A1");
    assert!(
        table
            .refusal("ann", plain("show_answer"))
            .contains("once you have solved")
    );
    table.solve("bob", "B1 C1");
    table.press("bob", "Answer");
    assert_eq!(table.shown_lines("bob"), ["B1 A1 C1", "B1 C1 A1"]);

    table.act(HOST, options("answers", true));
    assert_eq!(
        table.refusal("cy", plain("show_answer")),
        "Try the problem first."
    );
    table.press("ann", "Answer");
    assert_eq!(table.shown_lines("ann"), table.shown_lines("bob"));
    assert_eq!(table.progress("ann"), "x");
}

#[test]
fn a_missed_problem_comes_round_until_it_is_solved_with_no_help() {
    let mut table = drill(6);
    table.act(HOST, options("vary", "never"));
    let mut order = Vec::new();
    let mut misses = 2;
    loop {
        order.push(number(&table));
        if number(&table) == 2 && misses > 0 {
            misses -= 1;
            table.solve("ann", "A1");
            table.press("ann", "Try again");
        }
        table.solve("ann", "B1");
        table.crash();
        if table.attempt("ann", plain("next_problem")).is_err() {
            break;
        }
    }
    assert_eq!(order, [1, 2, 3, 4, 5, 2, 6, 2]);
    assert_eq!(table.progress("ann"), "+o++++");
    assert!(table.problems("ann").problem.remarks[0].contains("through the whole set"));
}

#[test]
fn a_skipped_problem_comes_after_the_last() {
    let mut table = drill(3);
    table.press("ann", "Skip");
    for expected in [2, 3] {
        assert_eq!(number(&table), expected);
        table.solve("ann", "B1");
        table.press("ann", "Next");
    }
    assert_eq!((number(&table), table.progress("ann")), (1, ".++".into()));
}

#[test]
fn each_repeat_looks_different_and_has_the_same_answer() {
    // The board is not square, and the problem's label lies on its answer.
    let file = "(;SZ[13:11]AW[aj][bj][cj][dj][dk]AB[ai][bi][ci][di][ei][ej][ek]LB[bk:A]\
                C[Can Black kill the white group?];B[bk]C[RIGHT])";
    let mut table = Table::with_problems(&[file]);
    let mut boards = HashSet::new();
    for visit in 0..8 {
        table.act("ann", json!({ "type": "open_problem", "number": 1 }));
        let shown = table.problems("ann").problem;
        let own_stones = shown
            .start
            .rows
            .concat()
            .matches(["B", "W"][visit % 2])
            .count();
        let expected = [
            (Color::Black, "Can Black kill the white group?"),
            (Color::White, "Can White kill the black group?"),
        ];
        assert_eq!(
            (shown.next, shown.start.notes.comment.as_str()),
            expected[visit % 2]
        );
        assert_eq!(own_stones, 7);
        assert!(boards.insert(shown.start.rows.concat().replace('W', "B")));
        table.act(
            "ann",
            json!({ "type": "solve", "point": shown.start.notes.marks[0].point }),
        );
        assert_eq!(table.problem_status("ann"), "Right! Well done.");
    }
}

#[test]
fn a_repeat_leaves_alone_what_the_comments_depend_on() {
    for (comment, is_turned, is_swapped) in [
        ("That's right, in 1 move.", true, true),
        ("Mind the stone at D1.", false, true),
        ("Kill the group on the left.", false, true),
        ("Schwarz am Zug.", true, false),
    ] {
        let mut table = Table::with_problems(&[&in_corner(&format!(";B[bs]TE[1]C[{comment}]"))]);
        table.solve("ann", "A1");
        table.press("ann", "Next");
        assert_eq!(
            table.view("ann").layout.columns[0] != "A",
            is_turned,
            "{comment}"
        );
        assert_eq!(
            table.problems("ann").problem.next == Color::White,
            is_swapped,
            "{comment}"
        );
    }
}

#[test]
fn a_question_does_not_say_again_whose_turn_it_is() {
    for (written, shown) in [
        ("Black to play", ""),
        ("black to play\nKill.", "Kill."),
        ("Black to play and kill.", "Black to play and kill."),
    ] {
        let table = Table::with_problems(&[&in_corner(&format!("C[{written}];B[bs]C[RIGHT]"))]);
        assert_eq!(table.problems("ann").problem.start.notes.comment, shown);
    }
}

#[test]
fn a_question_keeps_words_that_would_be_marks_on_a_move() {
    let table = Table::with_problems(&[&in_corner("C[Find the RIGHT move];B[bs]C[RIGHT]")]);
    assert_eq!(
        table.problems("ann").problem.start.notes.comment,
        "Find the RIGHT move"
    );
}

#[test]
fn neighbours_can_be_given_different_boards_from_the_start() {
    let mut table = one_problem();
    table.act(HOST, options("vary", "always"));
    let boards = ["ann", "bob", "cy", "dee", "eve"].map(|person| table.view(person).rows.concat());
    assert!(HashSet::from(boards).len() > 2);
}

#[test]
fn a_repeat_meets_the_authors_other_reply() {
    let mut table = one_problem();
    table.act(HOST, options("vary", "never"));
    table.solve("ann", "B1 G5");
    table.press("ann", "Next");
    table.solve("ann", "B1");
    assert_eq!(table.shown_lines("ann"), ["B1 C1"]);
}

#[test]
fn in_a_problem_with_no_answer_a_pupil_plays_both_sides_and_hands_the_line_in() {
    let mut table = Table::with_problems(&[&in_corner("PL[W]")]);
    assert!(table.attempt("ann", plain("hand_in")).is_err());
    table.solve("ann", "A1 B1");
    assert_eq!(table.view("ann").rows[6], "WB.WB..");
    table.press("ann", "Hand in");
    assert_eq!(table.progress("ann"), "?");
    assert_eq!(
        table.refusal(HOST, plain("show_answer")),
        "This problem comes with no answer."
    );
}

#[test]
fn a_pass_is_offered_in_every_problem_of_a_set_in_which_one_needs_it() {
    let mut table = Table::with_problems(&[&three_in_a_row(), &in_corner(";B[]C[RIGHT]")]);
    assert!(table.labels("ann").contains(&"Pass".into()));
    assert!(!one_problem().labels("ann").contains(&"Pass".into()));
    table.press("ann", "Skip");
    table.press("ann", "Pass");
    assert_eq!(table.progress("ann"), ".+");
}
