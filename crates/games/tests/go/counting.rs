use boardroom_games::Color::{Black, White};
use boardroom_games::go::{self, Line, Rules};
use boardroom_games::{Cell, Point};
use fastrand::Rng;

use crate::{drawn, empty, move_at_random, names, replayed};

const SEKI: &str = include_str!("../data/quirks/28-seki-eyes.sgf");
const HANDICAP: &str = include_str!("../data/quirks/29-handicap-compensation.sgf");

/// Black's and White's territory under Japanese rules.
fn territory(picture: &str) -> [String; 2] {
    let (board, dead) = drawn(picture);
    let count = Line::new(Rules::Japanese, board.clone(), Black).count(&dead, 0.0, 0);
    [Black, White].map(|color| names(board.size(), count.territory(color)))
}

#[test]
fn eyes_in_seki_count_only_by_area() {
    for (rules, totals, result) in [
        (Rules::Japanese, [6.0, 28.5], "W+22.5"),
        (Rules::Chinese, [31.0, 54.5], "W+23.5"),
    ] {
        let count = replayed(rules, SEKI).count(&[], 6.5, 0);
        assert_eq!([count.total(Black), count.total(White)], totals);
        assert_eq!(count.result(), result);
    }
}

#[test]
fn a_seki_with_an_eye_each_has_no_territory() {
    assert_eq!(territory(".X.O. XXXOO"), ["", ""]);
    assert_eq!(territory(".o.X.O.x. XXXXXOOOO"), ["", ""]);
}

#[test]
fn unfilled_neutral_points_make_no_seki() {
    assert_eq!(territory("...X.O... XXXX.OOOO"), ["A2 B2 C2", "G2 H2 J2"]);
    // Black's halves have one eye each, and can join.
    assert_eq!(
        territory(".X.X. XX.XX ..... OOOOO .O.O."),
        ["A5 E5", "A1 C1 E1"]
    );
}

#[test]
fn a_point_that_must_be_filled_is_not_territory() {
    assert_eq!(territory("...X.XO... XXXXOOOOOO"), ["A2 B2 C2", "H2 J2 K2"]);
}

#[test]
fn each_set_of_rules_has_its_own_sum() {
    let sum = |rules| {
        let count = replayed(rules, HANDICAP).count(&[], 0.5, 3);
        let terms = |color| {
            count
                .terms(color)
                .iter()
                .map(|(label, value)| format!("{label} {value}, "))
                .collect::<String>()
        };
        format!("{}| {}{}", terms(Black), terms(White), count.result())
    };
    assert_eq!(
        sum(Rules::Japanese),
        "Territory 33, Prisoners 0, Dead stones 0, | \
         Territory 27, Prisoners 0, Dead stones 0, Komi 0.5, B+5.5"
    );
    assert_eq!(
        sum(Rules::Chinese),
        "Territory 33, Stones 12, | Territory 27, Stones 9, Handicap 3, Komi 0.5, B+5.5"
    );
    assert_eq!(
        sum(Rules::NewZealand),
        "Territory 33, Stones 12, | Territory 27, Stones 9, Komi 0.5, B+8.5"
    );
    assert_eq!(
        sum(Rules::Aga),
        "Territory 33, Prisoners 0, Dead stones 0, Pass stones 2, | \
         Territory 27, Prisoners 0, Dead stones 0, Pass stones 1, Komi 0.5, B+6.5"
    );
}

#[test]
fn pass_stones_make_an_aga_game_s_territory_equal_its_area() {
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let handicap = [0, 2, 4][rng.usize(..3)];
        let mut start = empty(7, 7);
        for stone in go::fixed_handicap(start.size(), handicap).unwrap() {
            start.set(stone, Cell::Black);
        }
        let mut line = Line::new(Rules::Aga, start, if handicap == 0 { Black } else { White });
        for _ in 0..rng.u32(..150) {
            move_at_random(&mut line, &mut rng);
        }
        let dead = go::group(line.board(), Point::new(3, 3));
        let count = line.count(&dead, 0.5, handicap);
        let area = Line::new(Rules::NewZealand, line.board().clone(), Black);
        assert!(
            count
                .terms(Black)
                .iter()
                .any(|&(label, _)| label == "Pass stones"),
            "{seed}"
        );
        assert_eq!(
            count.result(),
            area.count(&dead, f64::from(handicap.max(1)) - 0.5, 0)
                .result(),
            "{seed}"
        );
    }
}

#[test]
fn a_set_up_position_is_counted_by_area_under_aga_rules() {
    let count = Line::new(Rules::Aga, drawn(".XXXO.").0, Black).count(&[], 0.0, 0);
    assert_eq!(count.terms(Black), [("Territory", 1.0), ("Stones", 3.0)]);
    assert_eq!(count.result(), "B+2");
}

#[test]
fn a_dead_stone_counts_once_and_other_points_not_at_all() {
    let line = Line::new(Rules::Japanese, drawn("..O.X").0, Black);
    let dead = [2, 2, 0, 99].map(|column| Point::new(column, 0));
    assert_eq!(
        [5.0, 6.4, -1.0].map(|komi| line.count(&dead, komi, 0).result()),
        ["0", "W+1.4", "B+6"]
    );
}

#[test]
fn a_group_is_what_cannot_be_cut() {
    let (board, _) = drawn("X..XX.X .X....O ...XXOX");
    let group = |column, row| names(board.size(), &go::group(&board, Point::new(column, row)));
    assert_eq!(
        [
            group(0, 0),
            group(3, 2),
            group(6, 0),
            group(1, 0),
            group(9, 9)
        ],
        ["A3 B2", "D3 E3 D1 E1", "G3", "", ""]
    );
}
