//! Gomoku and renju: lists of moves, Piskvork's files, and SGF that calls them something else.

use boardroom_games::Color;
use boardroom_games::record::{GameKind, ReadAs, Warning};

use crate::{black, game, last_rows, read, read_as, refusal, tree, warnings};

/// The fourth black stone surrounds the white one at hg.
const SURROUNDS: &str = ";B[hh];W[hg];B[ig];W[ii];B[gg];W[gi];B[hf]";

/// The moves of each game, as SGF has them.
fn moves(file: &str) -> Vec<String> {
    let mut games = Vec::new();
    for record in read(file).records() {
        assert_eq!(record.kind(), GameKind::Gomoku, "{file}");
        let sgf = record.to_sgf().replace('\n', "");
        let first = sgf.find(";B[").unwrap();
        games.push(sgf[first..sgf.len() - 1].to_owned());
    }
    games
}

#[test]
fn a_list_is_the_same_however_it_is_typed() {
    for file in [
        "h8i9j10",
        "H8 I9 J10\r\n",
        "h8, i9, j10.",
        "h8-i9-j10",
        "1. h8 2. i9 3. j10",
        "1. h8 i9\n2. j10 1-0",
        "h8\ni9\nj10\n",
        "Game 1: h8 i9 j10",
        "1 black h8\n2 white i9\n3 black j10",
        "https://example.org/board?moves=h8i9j10&turn=2",
        "https://example.org/p/?g=gm+h8i9j10#3",
        "https://example.org/#/h8i9j10",
        "<move>h8 i9 j10</move>",
        "黑h8，白i9，黑j10。",
        "B h8 W i9 B j10",
        "B1: h8 i9 j10",
        "h8i9j10 White to move",
        "h8\n\ni9\n\nj10\n",
        "\u{feff}\"h8\u{a0}i9\u{3000}j10\"",
    ] {
        assert_eq!(moves(file), [";B[hh];W[ig];B[jf]"], "{file}");
        assert_eq!(warnings(&read(file)), "", "{file}");
    }
}

#[test]
fn a_file_of_lists_is_a_collection() {
    assert_eq!(
        moves("h8i9\nh8h9\n\nh8\ng7"),
        [";B[hh];W[ig]", ";B[hh];W[hg]", ";B[hh];W[gi]"]
    );
    assert_eq!(moves("h8i9j7\n\nf6f7k9").len(), 2);
    assert_eq!(moves("h8i9j7\nf6f7k9").len(), 1);
    let tagged = read("[Black \"Ann\"]\n[Result \"1-0\"]\n\nh8 i9\n[Black \"Bo\"]\nh8");
    let players: Vec<_> = tagged.records().iter().map(black).collect();
    assert_eq!(players, ["Ann", "Bo"]);
}

#[test]
fn a_list_is_told_from_othello_by_its_points_or_by_a_person() {
    assert_eq!(game("f5d6c3").kind(), GameKind::Othello);
    assert_eq!(game("h8g7f6").kind(), GameKind::Gomoku);
    for file in ["g7 f6 e5 g5", "d3 h8 i9 k10 g7"] {
        assert_eq!(game(file).kind(), GameKind::Gomoku, "{file}");
    }
    assert_eq!(
        game("Source: https://example.org/k12m13\nf5d6c3").kind(),
        GameKind::Othello
    );
    assert!(refusal("Q16 D4 Q3").contains("a list of moves of Go"));
    assert_eq!(game("j10k11").size().width(), 19);
    assert!(warnings(&read("c3 k11 m2")).contains("read as gomoku on 15x15"));

    let said = read_as("f5d6c3", ReadAs::Renju);
    assert_eq!(warnings(&said), "");
    assert_eq!(said.records()[0].kind(), GameKind::Gomoku);
    assert_eq!(said.records()[0].facts().rules().unwrap(), "Renju");
}

#[test]
fn playok_s_tags_name_seats_whose_colours_the_opening_decides() {
    for (opening, expected) in [
        ("1. b2 c4 2. e3 white 3. -- d5 4. f6", ["Ann", "B+"]),
        ("1. b2 c4 2. e3 black 3. d5 f6", ["Bo", "W+"]),
        ("1. b2 c4 2. e3 black\n3. d5 f6", ["Bo", "W+"]),
    ] {
        let games = read(format!(
            "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"1-0\"]\n[GameType \"61,19\"]\n\n{opening} 1-0"
        ));
        let record = &games.records()[0];
        assert_eq!(
            [black(record), record.facts().result().unwrap()],
            expected,
            "{opening}"
        );
        assert_eq!((record.size().width(), record.facts().moves()), (19, 5));
        assert_eq!(warnings(&games), "");
    }
}

#[test]
fn a_bad_list_is_refused_in_gomoku_s_terms() {
    for (file, cause) in [
        (
            "h8i9i9",
            "column 5: move 3 of this gomoku game is at i9, which already",
        ),
        ("h8 i9 p16", "at p16, which is off its 15x15 board"),
        ("h8 i9 j0", "at j0, which is off"),
        ("h8 i9 jj", "\"jj\" is not a point of this gomoku game"),
    ] {
        assert!(refusal(file).contains(cause), "{}", refusal(file));
    }
}

#[test]
fn a_gomocup_game_has_its_players_its_rules_and_its_winner() {
    let psq = |first: u8| {
        let mut file = format!("Piskvorky 15x15, 11:11, {first}\r\n");
        for column in 1..=4 {
            file += &format!("{column},1,0\r\n{column},3,120\r\n");
        }
        file + "5,1,16\r\nANN.zip\r\nBO.zip\r\n-1\r\n1,Renju\r\n"
    };
    let record = game(psq(0));
    let facts = record.facts();
    assert_eq!(last_rows(&record)[0], "BBBBB..........");
    assert_eq!(
        [facts.player(Color::Black), facts.result(), facts.rules()].map(Option::unwrap),
        ["ANN", "B+", "Renju"]
    );
    assert_eq!(black(&game(psq(1))), "BO");
    assert_eq!(read(psq(0).repeat(2)).records().len(), 2);
}

#[test]
fn a_damaged_psq_says_where() {
    let header = "Piskvorky 20x20, 11:11, 0\n10,10,0\n";
    let cut = read(format!("{header}11,1"));
    assert_eq!(cut.records()[0].facts().moves(), 1);
    assert!(warnings(&cut).contains("ends in the middle"));
    for (file, cause) in [
        (format!("{header}21,1,0\n"), "line 3, column 1: move 2"),
        (
            format!("{header}oops\n1,1,0\n"),
            "\"oops\" is not a gomoku move",
        ),
        ("Piskvorky twenty\n".into(), "does not give a board's size"),
    ] {
        assert!(refusal(&file).contains(cause), "{}", refusal(&file));
    }
}

#[test]
fn game_five_is_gomoku_only_where_something_shows_it() {
    for root in [
        "SZ[15]",
        "SZ[19]AP[ZJRenju]",
        "AP[RenLib:3]",
        "SZ[13]RU[连珠]",
    ] {
        let record = game(format!("(;GM[5]{root}{SURROUNDS})"));
        assert_eq!(record.kind(), GameKind::Gomoku, "{root}");
        assert!(record.to_sgf().starts_with("(;GM[4]"));
    }
    let morris = "(;GM[5]SZ[7];B[aa])";
    assert!(refusal(morris).contains("nine men's morris"));
    assert_eq!(
        read_as(morris, ReadAs::Gomoku).records()[0].kind(),
        GameKind::Gomoku
    );
}

#[test]
fn go_that_may_be_renju_is_warned_of_once_a_stone_is_captured() {
    let asks = |file: String| read(file).warnings().iter().any(Warning::asks_which_game);
    assert!(asks(format!("(;GM[1]SZ[15]{SURROUNDS})")));
    assert!(asks(format!("(;GM[1]SZ[19]AP[Yixin]KM[6.5]{SURROUNDS})")));
    let then_five = ";W[aa];B[ca];W[ab];B[cb];W[ac];B[cc];W[ad];B[cd];W[ae]";
    assert!(asks(format!("(;GM[1]SZ[19]{SURROUNDS}{then_five})")));

    assert!(!asks("(;GM[1]SZ[15];B[hh];W[hg])".into()));
    assert!(!asks(format!("(;GM[1]SZ[15]KM[6.5]{SURROUNDS})")));
    assert!(!asks(format!("(;GM[1]SZ[19]{SURROUNDS})")));
}

#[test]
fn a_person_s_word_decides_the_game_and_is_kept_in_saving() {
    let file = format!("(;GM[1]SZ[15]{SURROUNDS})");
    for (said, row) in [
        (ReadAs::Go, "......B.B......"),
        (ReadAs::Gomoku, "......BWB......"),
        (ReadAs::Renju, "......BWB......"),
    ] {
        let games = read_as(&file, said);
        assert_eq!(warnings(&games), "");
        assert_eq!(last_rows(&games.records()[0])[6], row);
        assert_eq!(last_rows(&game(games.to_sgf()))[6], row);
    }
    assert!(tree(&read_as(&file, ReadAs::Renju)).contains("RU[Renju]"));
}
