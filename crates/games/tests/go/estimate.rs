use boardroom_games::Cell;
use boardroom_games::Color::Black;
use boardroom_games::go::{self, Line, Rules};
use fastrand::Rng;

use crate::{drawn, empty, names, read};

fn check(picture: &str) {
    let (board, dead) = drawn(picture);
    assert_eq!(
        names(board.size(), &go::estimate_dead(&board)),
        names(board.size(), &dead),
        "{picture}"
    );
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
