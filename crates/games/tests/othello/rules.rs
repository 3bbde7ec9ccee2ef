use boardroom_games::Color::{self, Black, White};
use boardroom_games::othello::{Board, Flip, MoveError, Rules, Start, corners, parse_square};

use crate::{at, board, names};

/// Lines of play from the standard start, for depths from 1. A pass is a ply.
const MOVE_COUNTS: [u64; 9] = [4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288];

fn count_lines(board: &Board, color: Color, depth: usize) -> u64 {
    let moves = board.valid_moves(color);
    if depth == 1 || board.ending().is_some() {
        return moves.len().max(1) as u64;
    }
    if moves.is_empty() {
        return count_lines(board, color.opponent(), depth - 1);
    }
    let after = |point| {
        let mut next = board.clone();
        next.make_move(point, color).unwrap();
        count_lines(&next, color.opponent(), depth - 1)
    };
    moves.into_iter().map(after).sum()
}

#[test]
fn move_counts_match_the_published_ones() {
    let start = Board::new(8, &[], Start::STANDARD, Rules::default()).unwrap();
    assert_eq!(
        std::array::from_fn(|index| count_lines(&start, Black, index + 1)),
        MOVE_COUNTS
    );
}

#[test]
fn each_start_has_white_at_its_top_left_and_bottom_right() {
    let whites = |size, start| {
        let grid = Board::new(size, &[], start, Rules::default())
            .unwrap()
            .grid();
        names(
            grid.iter()
                .filter(|(_, cell)| cell.color() == Some(White))
                .map(|(point, _)| point),
        )
    };
    assert_eq!(whites(8, Start::STANDARD), "d4 e5");
    assert_eq!(
        [1, 2, 3, 4].map(|n| whites(8, Start::offset(n).unwrap())),
        ["c3 d4", "e3 f4", "c5 d6", "e5 f6"]
    );
    assert_eq!(whites(4, Start::offset(1).unwrap()), "a1 b2");
    assert_eq!(whites(16, Start::STANDARD), "h8 i9");
    assert_eq!(Start::offset(0), None);
    assert_eq!(Start::offset(5), None);
}

#[test]
fn a_bad_set_up_gives_its_reason() {
    let reason = |size, holes: &[_]| {
        Board::new(size, holes, Start::STANDARD, Rules::default())
            .unwrap_err()
            .to_string()
    };
    for size in [0, 2, 7, 18, 255] {
        assert!(reason(size, &corners(size)).contains("an even side from 4 to 16"));
    }
    assert_eq!(reason(8, &[at("i1")]), "the hole at i1 is off the board");
    assert_eq!(
        reason(8, &[at("e4")]),
        "the hole at e4 is under a starting disc"
    );
    assert_eq!(
        reason(4, &["b1", "c1", "a2", "d2", "a3", "d3", "b4", "c4"].map(at)),
        "nobody can move from this start"
    );
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut board = board(".W#B .WB. .... ....", Rules::default());
    let before = board.clone();
    let reasons =
        ["a1", "b1", "c1", "e1"].map(|square| board.make_move(at(square), Black).unwrap_err());
    assert_eq!(
        reasons,
        [
            MoveError::FlipsNothing,
            MoveError::Taken,
            MoveError::Hole,
            MoveError::OffBoard
        ]
    );
    assert_eq!(board, before);
}

#[test]
fn each_flip_rule_turns_its_own_discs_in_order() {
    let converted = |flip| {
        let board = board(
            ".WB... WW.... B.B... .W.... ...... ......",
            Rules::new(flip, false),
        );
        names(board.converted_by(at("a1"), Black).unwrap())
    };
    assert_eq!(
        [Flip::Standard, Flip::Straight].map(converted),
        ["b1 b2 a2", "b1 a2"]
    );

    // b1 closes the column down to b4, and then b3 closes its row.
    let chain = board(
        ".WB... .W.... .WWB.. .B.... ...... ......",
        Rules::new(Flip::Cascade, false),
    );
    assert_eq!(
        names(chain.converted_by(at("a1"), Black).unwrap()),
        "b1 b2 b3 c3"
    );
    let diagonal = board(".... .W.. ..B. ....", Rules::new(Flip::Straight, false));
    assert_eq!(diagonal.ending().map(|ending| ending.winner()), Some(None));
}

#[test]
fn the_board_records_how_the_game_ended() {
    let ending = |rows, fewest_wins| {
        let ending = board(rows, Rules::new(Flip::Standard, fewest_wins))
            .ending()
            .unwrap();
        format!("{}: {ending}", ending.sgf_result())
    };
    assert_eq!(
        ending("WWW# .... .... B..#", false),
        "W+2: White wins 3-1 (tournament score 13-1)"
    );
    assert_eq!(
        ending("WWW# .... .... B..#", true),
        "B+2: Black wins with fewer discs, 1-3 (tournament score 1-13)"
    );
    assert_eq!(
        ending("W..# .... .... ..B.", false),
        "0: The game is drawn 1-1 (tournament score 7-7)"
    );
    assert_eq!(ending("BBBB BBBB BBWW WWW#", false), "B+5: Black wins 10-5");

    let mut board = board(".WBB .... .... ....", Rules::default());
    board.concede(Black);
    board.concede(White);
    let ending = board.ending().unwrap();
    assert_eq!(ending.discs(Black), 2);
    assert!(ending.is_forfeit());
    assert_eq!(ending.tournament_score(), None);
    assert_eq!(
        format!("{}: {ending}", ending.sgf_result()),
        "W+R: White wins by forfeit at 1-2"
    );
    assert_eq!(board.next_to_move(Black), None);
    assert_eq!(board.make_move(at("a1"), Black), Err(MoveError::GameOver));
}

#[test]
fn squares_are_named_as_people_type_them() {
    assert_eq!(names(["f5", "F5", " f 5 ", "p16"].map(at)), "f5 f5 f5 p16");
    for text in ["", "f", "5f", "f0", "f+5", "f5x", "é5", "f999"] {
        assert_eq!(parse_square(text), None, "{text}");
    }
}
