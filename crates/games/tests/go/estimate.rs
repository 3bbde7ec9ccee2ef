use boardroom_games::Color::{Black, White};
use boardroom_games::go::{self, Line, Rules};
use boardroom_games::{Cell, Grid, Point};
use fastrand::Rng;

use crate::{drawn, empty, names, read};

fn check(picture: &str) {
    check_under(Rules::Japanese, picture);
}

/// Checks a picture in every turn and reflection, half of them with the colours swapped.
fn check_under(rules: Rules, picture: &str) {
    let mut rows: Vec<String> = picture.split_whitespace().map(str::to_owned).collect();
    for step in 0..8 {
        if step % 2 == 0 {
            rows.reverse();
        } else {
            rows = transposed_and_swapped(&rows);
        }
        let picture = rows.join("\n");
        let (board, dead) = drawn(&picture);
        assert_eq!(
            names(board.size(), &go::estimate_dead_under(&board, rules)),
            names(board.size(), &dead),
            "\n{picture}"
        );
    }
}

fn transposed_and_swapped(rows: &[String]) -> Vec<String> {
    let mut columns = vec![String::new(); rows[0].len()];
    for row in rows {
        for (column, symbol) in columns.iter_mut().zip(row.chars()) {
            column.push(match symbol {
                'X' => 'O',
                'O' => 'X',
                'x' => 'o',
                'o' => 'x',
                other => other,
            });
        }
    }
    columns
}

#[test]
fn stray_stones_and_groups_with_one_eye_are_dead() {
    check(
        ".o.X.O...
         oo.X.O.x.
         XXXX.O...
         ...X.OOOO
         .o.X.Oxxx
         ...X.Ox.x
         ...X.Ox.x",
    );
}

#[test]
fn stones_in_seki_are_alive() {
    assert_eq!(
        go::estimate_dead(&read(include_str!("../data/quirks/28-seki-eyes.sgf")).position(0)),
        []
    );
    check(
        ".OOO.XO..
         XXXXXXO..
         OOOOOOO..
         .........",
    );
}

#[test]
fn a_seki_whose_only_eye_is_false_is_alive() {
    check(
        ".X.OX....
         OXOOX....
         .OOXX....
         OOX.X....
         XXXXX....
         .........",
    );
}

#[test]
fn a_weak_stone_is_dead_only_once_the_border_around_it_is_closed() {
    check(
        ".X.XO.O..
         XXXXOOO..
         .X.XO.O..
         XXXXOOO..
         o..XO....
         ...XO....",
    );
    check(
        ".X.XO.O..
         XXXXOOO..
         .X.XO.O..
         XXXXOOO..
         O..XO....
         ....O....",
    );
}

#[test]
fn a_seki_without_eyes_is_alive() {
    check(
        "..XO.XO..
         ..XO.XO..
         ..XOOXO..
         ..XXXOO..
         ....XO...
         ....XO...",
    );
    // Either side could make a bulky five, but the captor would join its wall.
    check(
        "..XOO.XXO..
         ..XOO.XXO..
         ..XXOOXOO..
         ...XXXOO...
         .....XO....",
    );
}

#[test]
fn a_seki_with_one_eye_each_is_alive() {
    check(
        ".X.O.OX..
         XXXOOOX..
         OOOXXXX..
         ..OX.....
         OOOX.....
         ..OX.....",
    );
    check(
        "..OX.X.O.OX..
         ..OXXXXOOOX..
         ..OOOOOXXXX..
         ......OX.....",
    );
}

#[test]
fn a_seki_inside_an_eye_space_is_alive_with_outside_liberties_too() {
    check(
        ".OOO.X.O..
         XXXXXXOO..
         OO.OOOO...
         .OOO......
         ..........",
    );
    check(
        "..O.X.OOO.XO..
         ..OOXXXXXXXO..
         ...OOOOO.OOO..
         .......OOO....",
    );
}

#[test]
fn a_nakade_and_an_eye_against_none_are_not_seki() {
    check(
        "..Ox.O.xO..
         ..OxxOxxO..
         ..OOxxxOO..
         ...OOOOO...
         ...........",
    );
    check(
        ".X.ooX..
         XXXooX..
         OOOXXX..
         ..OX....
         OOOX....
         ..OX....",
    );
}

/// The attacker can make the bent four in each of these, and the defender cannot stop it.
const BENT_FOURS: [&str; 6] = [
    "OO.xO.. OxxxO.. .xOOO.. xxO.... OOO.... .......",
    ".O.xO.. OxxxO.. .xOOO.. xxO.... OOO.... .......",
    "OOO.xO.. .xxxxO.. xxOOOO.. OOO..... ........",
    "OOOxO.. .x.xO.. xxxxO.. OOOOO.. ....... .......",
    "OO.x.O.. Oxxx.O.. .xOOOO.. xx.O.... OOOO.... ........",
    "OOOxO.. OxxxO.. .xOOO.. xxO.... OOO.... .......",
];

#[test]
fn bent_four_in_the_corner_is_dead_under_japanese_rules() {
    for picture in BENT_FOURS {
        check(picture);
    }
    // Captured, and played inside again.
    check(".O.xO.. .xxxO.. xxOOO.. OOO.... .......");
}

#[test]
fn bent_four_is_left_to_be_played_out_under_other_rules() {
    check_under(Rules::Chinese, &BENT_FOURS[0].to_uppercase());
}

#[test]
fn bent_four_kills_no_group_that_has_another_eye() {
    check(
        "oo.X.XO..
         oXXXXXO..
         .XOOOOO..
         XXO......
         OOO......",
    );
}

#[test]
fn ownership_from_elsewhere_kills_whole_chains_and_knows_bent_four() {
    let (board, dead) = drawn(BENT_FOURS[0]);
    // Every stone keeps its point, as in a seki.
    let mut ownership = Grid::new(board.size(), 0.0);
    for (point, cell) in board.iter() {
        ownership.set(point, if cell == Cell::Black { 1.0 } else { -1.0 });
    }
    assert_eq!(go::dead_by_ownership(&board, Rules::Aga, &ownership), []);
    assert_eq!(
        go::dead_by_ownership(&board, Rules::Japanese, &ownership),
        dead
    );

    for &stone in &dead[1..] {
        ownership.set(stone, -0.8);
    }
    assert_eq!(go::dead_by_ownership(&board, Rules::Aga, &ownership), dead);
}

#[test]
fn open_areas_and_unclosed_borders_are_unfinished_but_neutral_points_are_not() {
    let is_unfinished = |picture| {
        let (board, dead) = drawn(picture);
        go::is_unfinished(&board, &dead)
    };
    assert!(!is_unfinished("...X.O... .o.X.O... ...XXO... ....XO.x."));
    assert!(is_unfinished("...XO.... ...XO.... ...XO.... ....O...."));
    assert!(is_unfinished("......... ..X...... ......O.. ........."));
    assert!(is_unfinished("......... .X.X.X.X. ......... .X.X.X.X."));
}

#[test]
fn an_unfinished_game_is_counted_by_likely_owners() {
    let (board, _) = drawn(
        "...X.O...
         .o.X.O...
         ...X.O...
         ...X.O...
         ...X.O...
         .........",
    );
    let line = Line::new(Rules::Japanese, board, Black);
    let ownership = go::estimate_ownership(line.board(), line.rules());
    let dead = go::dead_by_ownership(line.board(), line.rules(), &ownership);
    let count = line.estimate(&dead, &ownership, 0.5, 0);
    assert!(count.territory(Black).contains(&Point::new(0, 0)));
    assert!(count.territory(White).contains(&Point::new(8, 0)));
    assert!(!count.territory(Black).contains(&Point::new(4, 2)));
    assert!(count.margin() < 9.0, "{}", count.result());

    // However little is settled, the lead by area is all that the ownership expects.
    let empty = Grid::new(line.board().size(), Cell::Empty);
    let leaning = Grid::new(empty.size(), -0.25);
    let count = Line::new(Rules::Chinese, empty, Black).estimate(&[], &leaning, 0.5, 0);
    assert_eq!(count.result(), "W+14.5");
}

#[test]
fn nothing_is_dead_in_an_opening() {
    let opening = read(
        "(;SZ[19];B[pd];W[dp];B[pq];W[dd];B[fq];W[cn];B[jp];W[qf];B[nc];W[rd];B[qc];W[qi];B[cf];W[fc])",
    );
    for node in opening.main_line() {
        assert_eq!(go::estimate_dead(&opening.position(node)), [], "{node}");
    }
}

#[test]
fn any_board_gets_the_same_answer_twice_and_can_be_counted() {
    let mut rng = Rng::with_seed(6);
    for (width, height) in [(1, 1), (2, 1), (1, 52), (2, 2), (5, 4), (52, 52), (255, 3)] {
        for cells in [
            &[Cell::Black][..],
            &[
                Cell::Black,
                Cell::White,
                Cell::Empty,
                Cell::Empty,
                Cell::Hole,
            ],
        ] {
            let mut board = empty(width, height);
            for point in board.size().points() {
                board.set(point, *rng.choice(cells).unwrap());
            }
            let dead = go::estimate_dead(&board);
            assert_eq!(dead, go::estimate_dead(&board));
            let count = Line::new(Rules::Japanese, board, Black).count(&dead, 0.0, 0);
            let taken = [Black, Black.opponent()].map(|color| count.terms(color)[2].1);
            assert_eq!(taken[0] + taken[1], dead.len() as f64);
        }
    }
}
