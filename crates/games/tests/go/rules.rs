use boardroom_games::Color::{Black, White};
use boardroom_games::go::{self, IllegalMove, Line, Rules};
use boardroom_games::{Cell, Grid, Point, Size};
use fastrand::Rng;

use crate::{drawn, empty, move_at_random, names, replayed};

const KO: &str = include_str!("../data/quirks/26-ko-and-engine.sgf");
const SEND_TWO: &str = include_str!("../data/quirks/27-send-two-return-one.sgf");
const RETAKE: Point = Point::new(1, 1);

#[test]
fn rules_are_known_by_their_usual_names() {
    for &rules in Rules::ALL {
        let stored = serde_json::to_string(&rules).unwrap();
        assert_eq!(
            [rules.name(), rules.sgf_name(), &stored].map(str::parse),
            [Ok(rules), Ok(rules), Ok(rules)]
        );
    }
    let parsed = [
        "JP",
        "Korean",
        " chinese rules",
        "中国规则",
        "AGA (Area)",
        "",
        "House",
    ]
    .map(|name| name.parse().ok());
    let japanese = Some(Rules::Japanese);
    let chinese = Some(Rules::Chinese);
    assert_eq!(
        parsed,
        [
            japanese,
            japanese,
            chinese,
            chinese,
            Some(Rules::Aga),
            None,
            None
        ]
    );
}

#[test]
fn a_ko_is_retaken_only_after_moves_elsewhere() {
    for &rules in Rules::ALL {
        let mut line = replayed(rules, KO);
        assert_eq!(line.play(White, RETAKE), Err(IllegalMove::Ko));
        assert!(line.judge(Black, RETAKE).is_ok());
        line.play(White, Point::new(8, 8)).unwrap();
        line.play(Black, Point::new(7, 7)).unwrap();
        line.play(White, RETAKE).unwrap();
        assert_eq!((line.captures(Black), line.captures(White)), (1, 1));
    }
}

#[test]
fn resuming_frees_a_simple_ko_but_not_a_superko() {
    for &rules in Rules::ALL {
        let mut line = replayed(rules, KO);
        line.pass(White);
        assert!(!line.is_stopped());
        line.pass(Black);
        assert!(line.is_stopped());
        line.resume();
        if rules == Rules::Japanese {
            assert!(line.judge(White, RETAKE).is_ok());
            assert_eq!(line.first_on_resuming(White), Black);
        } else {
            assert_eq!(line.judge(White, RETAKE), Err(IllegalMove::Superko));
            assert_eq!(line.first_on_resuming(White), White);
        }
        line.pass(White);
        assert!(!line.is_stopped());
    }
}

#[test]
fn sending_two_and_returning_one_breaks_only_positional_superko() {
    for &rules in Rules::ALL {
        let refusal = replayed(rules, SEND_TWO)
            .judge(Black, Point::new(1, 0))
            .err();
        let expected = if rules == Rules::Chinese {
            Some(IllegalMove::Superko)
        } else {
            None
        };
        assert_eq!(refusal, expected);
    }
}

#[test]
fn only_new_zealand_allows_suicide_and_not_of_one_stone() {
    for &rules in Rules::ALL {
        let mut line = Line::new(rules, drawn("X.O. OO.O").0, Black);
        let lone = line.play(Black, Point::new(3, 0));
        let pair = line.play(Black, Point::new(1, 0));
        if rules == Rules::NewZealand {
            assert_eq!(lone, Err(IllegalMove::LoneSuicide));
            assert_eq!(pair, Ok(()));
            assert_eq!(line.board().rows(), ["..W.", "WW.W"]);
            assert_eq!(line.captures(White), 2);
        } else {
            assert_eq!(lone, Err(IllegalMove::Suicide));
            assert_eq!(pair, Err(IllegalMove::Suicide));
        }
        assert_eq!(
            line.play(Black, Point::new(2, 0)),
            Err(IllegalMove::Occupied)
        );
        assert_eq!(
            line.play(Black, Point::new(4, 0)),
            Err(IllegalMove::OffBoard)
        );
    }
}

#[test]
fn a_set_up_captures_nothing_and_lifts_a_ko() {
    let mut line = replayed(Rules::Chinese, KO);
    line.set_up(&[]);
    assert_eq!(line.judge(White, RETAKE), Err(IllegalMove::Ko));
    line.set_up(&[
        (Point::new(3, 1), Cell::Empty),
        (Point::new(200, 0), Cell::Black),
    ]);
    assert_eq!(line.captures(Black), 1);
    line.set_up(&[(Point::new(3, 1), Cell::White)]);
    assert!(line.judge(White, RETAKE).is_ok());
}

#[test]
fn a_record_s_illegal_moves_are_followed() {
    let line = replayed(Rules::Japanese, "(;SZ[5]AW[ba][ab];B[aa];B[ba];B[ba])");
    assert_eq!(
        (
            line.captures(Black),
            line.captures(White),
            line.is_stopped()
        ),
        (0, 1, false)
    );
    assert_eq!(line.board().rows()[..2], [".B...", "W...."]);
}

/// The rules as their texts put them: try the move, and compare whole boards.
#[test]
fn legal_moves_are_those_that_the_plain_definition_allows() {
    for (seed, &rules) in Rules::ALL.iter().cycle().take(400).enumerate() {
        let mut rng = Rng::with_seed(seed as u64);
        let mut line = Line::new(rules, empty(rng.u32(1..6), rng.u32(1..4)), Black);
        let mut past: Vec<(Grid<Cell>, _)> = Vec::new();
        for _ in 0..60 {
            let board = line.board().clone();
            let color = line.turn();
            let is_allowed = |&point: &Point| {
                let mut after = board.clone();
                go::play(&mut after, point, color);
                let repeats = match rules {
                    Rules::Japanese => past.last().is_some_and(|(earlier, _)| *earlier == after),
                    Rules::Chinese => past.iter().any(|(earlier, _)| *earlier == after),
                    _ => past
                        .iter()
                        .any(|(earlier, mover)| *earlier == after && *mover != color),
                };
                let is_suicide = after.get(point) == Some(Cell::Empty);
                let may_stand = !is_suicide || (rules == Rules::NewZealand && after != board);
                board.get(point) == Some(Cell::Empty) && may_stand && !repeats
            };
            assert_eq!(
                line.legal_moves(color),
                board.size().points().filter(is_allowed).collect::<Vec<_>>(),
                "{seed}"
            );
            past.push((board, color));
            move_at_random(&mut line, &mut rng);
        }
    }
}

#[test]
fn handicaps_fit_boards_that_gtp_does_not_have() {
    let placed = |width, height, stones| {
        let size = Size::new(width, height).unwrap();
        go::fixed_handicap(size, stones)
            .map(|points| names(size, &points))
            .unwrap_or_else(|error| error.to_string())
    };
    assert_eq!(placed(19, 9, 7), "D3 Q7 D7 Q3 D5 Q5 K5");
    assert_eq!(placed(52, 52, 2), "D4 AY49");
    assert_eq!(placed(1, 1, 1), "");
    assert_eq!(
        placed(19, 8, 5),
        "a 19x8 board has room for at most 4 fixed handicap stones, not 5"
    );
    assert_eq!(
        placed(6, 9, u32::MAX),
        "a 6x9 board has room for no fixed handicap stones, not 4294967295"
    );
}
