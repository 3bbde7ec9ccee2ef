//! Positions as GGS, NBoard and Edax print them, and results that name only a winner.

use boardroom_games::Color;

use crate::{game, moves, refusal, warnings};

const ROWS: [&str; 4] = ["-*--", "-**-", "-*O-", "----"];

#[test]
fn a_board_is_the_same_in_each_program_s_print() {
    let squares = ROWS.join(" ");
    for file in [
        format!("4 {squares} O"),
        format!("[4 {squares} O]"),
        format!("BO[4 {squares} O]"),
        format!("4\r\n{}\r\nO\r\n", ROWS.join("\r\n")),
        "|   A B C D\n| 1 - * - - 1\n| 2 - * * - 2\n| 3 - * O - 3\n| 4 - - - - 4\n|   A B C D\n|\n\
         |O to move"
            .to_owned(),
        "  A B C D\n1 . * . - 1\n2 - * * - 2 O to move\n3 . * O - 3 *: discs = 4\n4 - - - - 4\n"
            .to_owned(),
    ] {
        let record = game(&file);
        assert_eq!(
            record.position(0).rows(),
            [".B..", ".BB.", ".BW.", "...."],
            "{file}"
        );
        assert_eq!(record.othello_turn(0), Some(Color::White), "{file}");
        assert_eq!(warnings(&file), "", "{file}");
    }
}

#[test]
fn moves_may_follow_the_bracket() {
    assert_eq!(moves(&game(format!("[4 {} O] a3", ROWS.join(" ")))), "a3");
}

#[test]
fn a_printed_board_must_say_whose_move_it_is() {
    let board = "  A B C D\n1 - - - -\n2 - O * -\n3 - * O -\n4 - - - -\n";
    assert!(refusal(board).contains("does not say whose move it is"));
}

#[test]
fn a_stated_winner_of_an_unfinished_game_is_no_forfeit() {
    for file in ["f5d6c3 White wins", "(;GM[2]SZ[8]RE[W+];B[fe])"] {
        let record = game(file);
        assert_eq!(record.facts().result().unwrap(), "W+", "{file}");
        let board = record.othello_board(record.last_node()).unwrap();
        assert_eq!(board.ending(), None, "{file}");
        assert!(record.to_ggf().unwrap().contains("RE[?]"), "{file}");
    }
    let resigned = game("(;GM[2]SZ[8]RE[W+Resign];B[fe])");
    assert!(resigned.to_ggf().unwrap().contains(":r]"));
}
