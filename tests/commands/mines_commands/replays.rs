//! A replay in `record show` and `mines review`.

use serde_json::json;

use super::run;

/// The second click is on a mine, between two cells that were sure to be safe.
const LOST: &str = "\
Player: Ann
Width: 5
Height: 3
Board:
0*0*0
00000
00000
Events:
0.00 lr (40 40)
2.50 lc (24 8)
2.50 lr (24 8)
";

#[test]
fn a_replay_is_shown_with_its_time() {
    let shown = &run("record show - --json", LOST).objects()[0];
    assert_eq!(
        json!(["seconds", "player", "clicks", "outcome"].map(|field| &shown[field])),
        json!([2.5, "Ann", 2, "lost"])
    );
}

#[test]
fn a_review_says_what_was_safe_and_why() {
    let expected = "\
Player   Ann
Board    5x3, mines 2, 3BV 4
Outcome  Lost after 2.50 s
Clicks   2

One guess, made while a cell was sure to be safe.

             Clicks       Time
Safe clicks       1     0.00 s
Guesses           1     2.50 s

Click 2 at 2.50 s, row 0, column 1
  A pause of 2.50 s. This cell was sure to be a mine. 3 cells were sure to be safe.
  The left 1 must share one mine with the right 1, which then has enough, so its other neighbour is safe.
        0   1   2   3
     0  ?   !   o   ?
     1 [1] [1]  2   1
     2  .   .   .   .

! clicked next   [1] a number of the proof   o safe   * a mine   ? covered   F flagged
";
    assert_eq!(run("mines review -", LOST).clean_output(), expected);
    let review = &run("mines review - --json", LOST).objects()[0];
    let guess = &review["guesses"][0];
    assert_eq!(
        json!(["click", "cell", "percent", "lost", "safe_cells"].map(|field| &guess[field])),
        json!([2, [1, 0], 100, true, 3])
    );
    assert_eq!(
        review["shares"]["guesses"],
        json!({"clicks": 1, "seconds": 2.5})
    );
}

#[test]
fn a_board_without_a_game_has_no_review() {
    run("mines review expert.mbf", "").assert_fails(1, "Give a replay instead");
}
