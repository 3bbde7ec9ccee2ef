//! Openings: their names, the book, and starts that are drawn.

use std::collections::BTreeSet;

use boardroom_games::othello::{
    Board, Engine, Flip, Level, Rules, Start, book_variations, corners, square_name,
};
use boardroom_games::record::{Move, read_starts};
use boardroom_games::{Color, Point};

use crate::{BEFORE_PASS, WIPEOUT, at, game};

fn start(side: u8, holes: &[Point]) -> Board {
    Board::new(side, holes, Start::STANDARD, Rules::default()).unwrap()
}

fn played(mut board: Board, moves: &[Move]) -> Board {
    for play in moves {
        board
            .make_move(play.point().unwrap(), play.color())
            .unwrap();
    }
    board
}

fn opening(moves: &str) -> Option<&'static str> {
    let record = game(moves);
    record.othello_opening(record.last_node())
}

#[test]
fn an_opening_has_its_name_in_every_orientation_and_keeps_it_as_the_game_goes_on() {
    for tiger in ["f5d6c3d3c4", "c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3"] {
        assert_eq!(opening(tiger), Some("Tiger"), "{tiger}");
    }
    assert_eq!(opening("f5d6c3d3c4b5b4"), Some("Tiger"));
    assert_eq!(opening("f5d6c3d3c4f4f6"), Some("Stephenson"));
    assert_eq!(opening("f5"), None);
    let record = game("f5d6c3d3c4");
    assert_eq!(record.othello_opening(2), Some("Perpendicular"));
}

#[test]
fn an_opening_has_its_name_after_a_transposition_or_a_set_up() {
    assert_eq!(opening("f5d6c4d3c3"), Some("Tiger"));
    let record = game("f5d6c3d3c4");
    let position = record.othello_board(record.last_node()).unwrap();
    let set_up = boardroom_games::record::Record::othello(&position);
    assert_eq!(set_up.othello_opening(0), Some("Tiger"));
}

#[test]
fn other_boards_and_rules_have_no_names() {
    assert_eq!(opening("(;GM[2]SZ[8]BRH[aa];B[fe];W[df])"), None);
    assert_eq!(opening("(;GM[2]SZ[8]BRG[fewest];B[fe];W[df])"), None);
    assert_eq!(opening("(;GM[2]SZ[8];B[fe];W[df])"), Some("Perpendicular"));
}

#[test]
fn the_books_know_the_start_in_every_orientation_and_their_values_follow_their_lines() {
    for holes in [&[][..], &corners(8)] {
        let board = start(8, holes);
        let first_moves = book_variations(&board, Color::Black);
        assert_eq!(first_moves.len(), 4);
        for variation in &first_moves {
            assert_eq!(variation.value.discs(), first_moves[0].value.discs());
            assert!(variation.line.len() >= 6);
            let next = played(board.clone(), &variation.line[..1]);
            let reply = &book_variations(&next, Color::White)[0];
            assert_eq!(reply.value.discs(), -variation.value.discs());
        }
    }
    assert_eq!(book_variations(&start(8, &[at("a1")]), Color::Black), []);
    assert_eq!(book_variations(&start(6, &[]), Color::Black), []);
}

#[test]
fn the_book_agrees_with_theory_that_the_game_is_even_and_the_parallel_opening_poor() {
    let mut board = start(8, &[]);
    board.make_move(at("f5"), Color::Black).unwrap();
    let replies = book_variations(&board, Color::White);
    assert!(replies[0].value.discs().abs() <= 2.0);
    assert_eq!(replies[2].value.point(), Some(at("f4")));
    assert!(replies[2].value.discs() <= -3.0);
}

#[test]
fn play_from_the_book_is_at_once_varied_and_sound() {
    let mut positions = BTreeSet::new();
    for game in 0..20 {
        let mut engine = Engine::default();
        let mut board = start(8, &[]);
        for (turn, color) in (0..10).zip([Color::Black, Color::White].into_iter().cycle()) {
            let Some(best) = book_variations(&board, color).first().map(|it| it.value) else {
                break;
            };
            let choice =
                engine.choose(&board, color, Level::STRONGEST, 10 * game + turn, &|| false);
            let choice = choice.unwrap();
            assert!(best.discs() - choice.discs() <= 2.0);
            board.make_move(choice.point().unwrap(), color).unwrap();
        }
        assert_eq!(engine.nodes(), 0);
        positions.insert(board.grid().rows());
    }
    assert!(positions.len() >= 15, "{} games differ", positions.len());

    let mut engine = Engine::default();
    engine.set_uses_book(false);
    engine.choose(&start(8, &[]), Color::Black, Level::STRONGEST, 0, &|| false);
    assert!(engine.nodes() > 0);
}

#[test]
fn a_balanced_start_is_eight_moves_that_a_deeper_search_finds_about_even() {
    let mut engine = Engine::default();
    let mut positions = BTreeSet::new();
    for holes in [&[][..], &corners(8)] {
        let mut total_lead = 0.0;
        for seed in 0..10 {
            let board = start(8, holes);
            let moves = engine.balanced_start(&board, Color::Black, seed).unwrap();
            assert_eq!(moves.len(), 8);
            let end = played(board, &moves);
            let best = engine.search(&end, Color::Black, 14, &|| false).unwrap();
            total_lead += best.discs().abs();
            positions.insert(end.grid().rows());
        }
        // It is about 6 discs after any eight moves.
        assert!(total_lead / 10.0 < 2.0, "{total_lead}");
    }
    assert_eq!(positions.len(), 20);
}

#[test]
fn any_board_with_room_has_a_balanced_start_and_a_seed_repeats_it() {
    let cascade = Board::new(8, &[], Start::STANDARD, Rules::new(Flip::Cascade, false)).unwrap();
    let holes = [at("d1"), at("b6"), at("g3")];
    for board in [start(6, &[]), start(8, &holes), start(10, &[]), cascade] {
        let draw = || Engine::default().balanced_start(&board, Color::Black, 7);
        let moves = draw().unwrap();
        assert!(played(board.clone(), &moves).has_valid_move(Color::Black));
        assert_eq!((moves.len(), draw()), (8, Some(moves)));
    }
    let too_small = Engine::default().balanced_start(&start(4, &[]), Color::Black, 0);
    assert_eq!(too_small, None);
}

fn list(text: &str, holes: &[Point]) -> Result<Vec<String>, String> {
    let starts = read_starts(text, &start(8, holes), Color::Black).map_err(|it| it.to_string())?;
    let names = |moves: Vec<Move>| moves.into_iter().filter_map(Move::point).map(square_name);
    Ok(starts.into_iter().map(|it| names(it).collect()).collect())
}

#[test]
fn a_list_of_starts_reads_the_same_however_it_was_saved() {
    for text in [
        "f5d6c3\nf5f6",
        "\u{FEFF}F5D6C3\r\n\r\nF5f6\r\n",
        "f5d6c3\rf5f6\r",
        "# Mine\n1. f5 d6 2. c3  # Tiger to come\nDiagonal: f5, f6\n \n",
        "\"f5d6c3\",\n\"f5f6\",\n",
    ] {
        assert_eq!(list(text, &[]).unwrap(), ["f5d6c3", "f5f6"], "{text:?}");
    }
    let with_pass = format!("{BEFORE_PASS}e3");
    assert_eq!(list(&with_pass, &[]).unwrap(), [with_pass]);
}

#[test]
fn a_fault_in_a_list_of_starts_names_its_line() {
    let fault = |text: &str, holes: &[Point]| list(text, holes).unwrap_err();
    assert_eq!(
        fault("f5d6\n\nf5f5", &[]),
        "line 3 of the list of starts: move 2, f5, is not legal on this board"
    );
    assert!(fault(BEFORE_PASS, &corners(8)).contains("move 7, a1, is not legal"));
    assert!(
        fault("f5\nsee you", &[])
            .ends_with("write only moves, such as f5d6c3d3, and put # before any comment")
    );
    assert!(fault(WIPEOUT, &[]).ends_with("these moves end the game"));
    assert_eq!(fault("# None\n", &[]), "the list of starts is empty");
    assert!(fault(&"f5\n".repeat(20_001), &[]).contains("more than 20000 starts"));
}
