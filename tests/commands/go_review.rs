//! What `boardroom go review` refuses before it starts KataGo.

use crate::support::{Outcome, command};

#[test]
fn what_cannot_be_reviewed_is_refused_with_the_reason() {
    let game = "(;SZ[9]KM[7]RU[Chinese];B[ee])";
    for (flags, input, reason) in [
        ("", "f5d6c3", "this is a game of othello"),
        ("", "(;SZ[21]KM[7]RU[Chinese];B[ee])", "its board is 21x21"),
        (
            "",
            "(;SZ[9]KM[7]RU[Chinese]AB[ee])",
            "it has no moves to review",
        ),
        ("--output /no/such/out.sgf", game, "there is no such folder"),
        (
            "--katago /no/such/katago",
            game,
            "there is no program /no/such/katago",
        ),
    ] {
        Outcome::of(command(&format!("go review - {flags}")), input).assert_fails(1, reason);
    }
}
