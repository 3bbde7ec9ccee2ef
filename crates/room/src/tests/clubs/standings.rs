//! Tie-breaks, in cases that are worked by hand from the definitions in `docs/clubs.md`.

use serde_json::json;

use super::Evening;
use crate::tests::support::plain;

const ROUNDS: [[(&str, &str); 2]; 3] = [
    [("A", "B"), ("C", "D")],
    [("A", "C"), ("E", "B")],
    [("E", "A"), ("B", "D")],
];

/// Black wins each game of `ROUNDS` but the last, which is drawn. E, D and C have the byes.
pub(super) fn played_out(people: &[&str], changes: serde_json::Value) -> Evening {
    let mut evening = Evening::with(people);
    evening.start(changes);
    for pairs in ROUNDS {
        evening.round_of(&pairs);
        for (black, _) in pairs {
            let winner = (black != "B").then_some("black");
            let board = evening.board_of(black).id;
            evening.host(json!({ "type": "set_result", "board": board, "winner": winner }));
        }
    }
    evening
}

fn othello(discs: [[[u32; 2]; 2]; 3], before_last_round: impl Fn(&mut Evening)) -> Evening {
    let mut evening = Evening::with(&["A", "B", "C", "D", "E"]);
    evening.start(json!({ "room": { "game": "othello" }, "real_boards": true, "rounds": 4 }));
    for (pairs, discs) in ROUNDS.into_iter().zip(discs) {
        evening.round_of(&pairs);
        for ((black, _), discs) in pairs.into_iter().zip(discs) {
            let board = evening.board_of(black).id;
            evening.host(json!({ "type": "set_discs", "board": board, "discs": discs }));
        }
    }
    before_last_round(&mut evening);
    evening
}

const DISCS: [[[u32; 2]; 2]; 3] = [
    [[40, 24], [33, 31]],
    // The four empty squares are the winner's.
    [[50, 10], [36, 28]],
    [[34, 30], [32, 32]],
];

#[test]
fn sos_sums_the_opponents_points_and_sosos_their_sos() {
    let evening = played_out(&["A", "B", "C", "D", "E"], json!({}));
    assert_eq!(
        evening.standings(),
        [
            "1 E 3 2.5 12",     // 0 + 0.5 + 2      0 + 6.5 + 5.5
            "2 A 2 5.5 12.5",   // 0.5 + 2 + 3      6.5 + 3.5 + 2.5
            "3 C 2 3.5 8",      // 1.5 + 2 + 0      2.5 + 5.5 + 0
            "4 D 1.5 2.5 10",   // 2 + 0 + 0.5      3.5 + 0 + 6.5
            "5 B 0.5 6.5 10.5", // 2 + 3 + 1.5      5.5 + 2.5 + 2.5
        ]
    );
}

#[test]
fn a_mcmahon_starts_from_ranks_between_bar_and_floor_and_a_bye_counts_ones_own_start() {
    // They start at 30, 30, 28, 20 and 20.
    let people = ["A 3d", "B 1d", "C 2k", "D 15k", "E"];
    let plan = json!({ "system": "mcmahon", "bar": "1d", "floor": "10k" });
    assert_eq!(
        played_out(&people, plan).standings(),
        [
            "1 A 32 83.5 240.5 2",     // 30.5 + 30 + 23     76.5 + 81.5 + 82.5
            "2 B 30.5 76.5 246.5 0.5", // 32 + 23 + 21.5    83.5 + 82.5 + 80.5
            "3 C 30 81.5 248 2",       // 21.5 + 32 + 28     80.5 + 83.5 + 3 × 28
            "4 E 23 82.5 220 3",       // 20 + 30.5 + 32     3 × 20 + 76.5 + 83.5
            "5 D 21.5 80.5 218 1.5",   // 30 + 20 + 30.5     81.5 + 3 × 20 + 76.5
        ]
    );
}

#[test]
fn the_brightwell_quotient_is_discs_and_six_times_the_opponents_points() {
    assert_eq!(
        othello(DISCS, |_| {}).standings(),
        [
            "1 E 3 135 102",  // 32 + 36 + 34     own 3 + 0.5 + 2
            "2 A 2 157 124",  // 40 + 54 + 30     0.5 + 2 + 3
            "3 C 2 108 75",   // 33 + 10 + 32     1.5 + 2 + own 2
            "4 D 1.5 119 95", // 31 + 32 + 32     2 + own 1.5 + 0.5
            "5 B 0.5 123 84", // 24 + 28 + 32     2 + 3 + 1.5
        ]
    );
}

#[test]
fn for_brightwell_a_game_against_one_who_withdrew_is_a_draw_with_oneself() {
    let evening = othello(DISCS, |evening| evening.attend("B", "withdrawn"));
    // A has 32 + 54 + 30 and 6 × (own 2 + 2 + 3).
    assert_eq!(evening.standings()[1], "2 A 2 158 124");
}

#[test]
fn othello_in_a_room_counts_as_a_tournament_does() {
    let mut evening = Evening::with(&["A", "B", "C", "D"]);
    evening.start(json!({ "room": { "game": "othello" } }));
    evening.round_of(&[("A", "B"), ("C", "D")]);
    // The shortest game ends 13 to 0, with 51 squares empty.
    let squares = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
    for (square, name) in squares.into_iter().zip(["A", "B"].into_iter().cycle()) {
        let square = square.as_bytes();
        evening.play(name, [square[0] - b'a', square[1] - b'1']);
    }
    evening
        .attempt_in(&evening.room_of("C"), "C", plain("resign"))
        .unwrap();
    assert_eq!(evening.board_of("A").result.unwrap(), "A won 64–0");
    assert_eq!(
        evening.standings(),
        ["1 A 1 64 64", "1 D 1 64 64", "3 B 0 6 0", "3 C 0 6 0"]
    );
}
