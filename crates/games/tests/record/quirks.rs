//! The cases of `data/quirks/expected.tsv`, each after a fault that another program shipped.

use std::fs;

use boardroom_games::record::{Collection, GameKind, Mark, Record};
use boardroom_games::{Cell, Color, Point};

use crate::{at, black, data, read, warnings};

fn table() -> Vec<Vec<String>> {
    let table = fs::read_to_string(data("quirks/expected.tsv")).unwrap();
    table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(str::to_owned).collect())
        .collect()
}

fn quirk(number: usize) -> Collection {
    read(fs::read(data("quirks").join(&table()[number - 1][0])).unwrap())
}

fn first(number: usize) -> Record {
    quirk(number).into_records().remove(0)
}

fn points(number: usize) -> Vec<Option<Point>> {
    let game = first(number);
    game.main_line()
        .filter_map(|node| game.play(node))
        .map(|play| play.point())
        .collect()
}

#[test]
fn size_moves_komi_and_black_are_as_listed_before_and_after_saving() {
    assert_eq!(table().len(), 30);
    for (index, row) in table().iter().enumerate() {
        let original = quirk(index + 1);
        for games in [&original, &read(original.to_sgf())] {
            let game = &games.records()[0];
            let width = game.size().width();
            let height = game.size().height();
            let size = if width == height {
                width.to_string()
            } else {
                format!("{width}:{height}")
            };
            let komi = game
                .facts()
                .komi()
                .map_or("-".to_owned(), |komi| komi.to_string());
            assert_eq!(
                [size, game.facts().moves().to_string(), komi, black(game)],
                row[1..5],
                "{}",
                row[0]
            );
        }
    }
}

#[test]
fn final_positions_have_the_listed_stones() {
    for (number, black, white) in [
        (1, 2, 2),
        (2, 2, 0),
        (3, 2, 1),
        (4, 4, 7),
        (5, 1, 2),
        (10, 3, 1),
        (20, 5, 4),
        (21, 1, 1),
        (22, 2, 0),
        (23, 4, 3),
        (24, 5, 1),
        (25, 2, 1),
    ] {
        let game = first(number);
        let board = game
            .position_after(game.facts().moves())
            .unwrap()
            .rows()
            .concat();
        assert_eq!(
            (board.matches('B').count(), board.matches('W').count()),
            (black, white),
            "quirk {number}"
        );
    }
    assert_eq!(first(23).kind(), GameKind::Gomoku);
}

#[test]
fn only_the_doubtful_files_have_warnings() {
    let doubtful: Vec<_> = (1..=30)
        .filter(|&number| !quirk(number).warnings().is_empty())
        .collect();
    assert_eq!(doubtful, [9, 10, 13, 15, 18, 19, 22, 24]);
    assert!(
        warnings(&quirk(19))
            .starts_with("line 1, column 79: the file ends in the middle of the game")
    );
    assert!(
        first(22).warnings()[0]
            .to_string()
            .contains("\"ss\" is not on the 18x18 board and was read as a pass")
    );
}

#[test]
fn saving_writes_ff4_and_keeps_what_it_does_not_know() {
    for (number, parts) in [
        (1, &["SZ[13]", "AB[dd]", "CP[Example Club]"][..]),
        (2, &[";B[ee];W[];B[cc];W[];B[])"]),
        (13, &["CA[UTF-8]", "PB[黒川太郎]"]),
        (18, &["XY[private]", "RE[Schwarz gewinnt]"]),
    ] {
        let saved = quirk(number).to_sgf();
        assert!(parts.iter().all(|part| saved.contains(part)), "{saved}");
    }
    assert!(!quirk(11).to_sgf()[1..].contains('('));
}

#[test]
fn points_and_passes_are_told_apart() {
    assert_eq!(
        points(3),
        [
            Some(at("tt")),
            Some(Point::new(26, 28)),
            Some(at("ac")),
            None
        ]
    );
    assert_eq!(
        points(24),
        [Some(at("pp")), Some(at("nq")), None, Some(at("qn"))]
    );
    assert_eq!(
        points(25),
        [Some(at("pd")), Some(at("dp")), Some(at("pq")), None]
    );
    assert_eq!(
        first(4).properties(1).marks().collect::<Vec<_>>(),
        ["bg", "cg"].map(|p| (at(p), Mark::Triangle))
    );
}

#[test]
fn a_collection_keeps_all_its_games_and_a_mail_has_one() {
    let saved = read(quirk(6).to_sgf());
    let games: Vec<_> = saved
        .records()
        .iter()
        .map(|game| (game.size().width(), game.facts().moves()))
        .collect();
    assert_eq!(games, [(9, 3), (13, 1), (19, 0)]);
    assert_eq!(saved.records()[0].node_count(), 8);
    assert_eq!(quirk(8).records().len(), 1);
}

#[test]
fn text_is_decoded_before_it_is_split() {
    for (number, white) in [
        (12, "白井入江"),
        (14, "白方廬"),
        (17, "White Player"),
        (25, "WhitePlayer"),
    ] {
        assert_eq!(first(number).facts().player(Color::White).unwrap(), white);
    }
    assert_eq!(first(7).properties(1).comment().unwrap(), "one\ntwo");
}

#[test]
fn escapes_survive_saving() {
    for game in [first(17), crate::game(quirk(17).to_sgf())] {
        assert_eq!(
            game.properties(1).comment().unwrap(),
            "joined\nnext ;) (;W[aa])"
        );
        assert_eq!(game.properties(2).comment().unwrap(), "folder\\");
        assert_eq!(
            game.properties(3).marks().collect::<Vec<_>>(),
            [(at("aa"), Mark::Label("x:y".into()))]
        );
    }
}

#[test]
fn tygem_has_its_own_handicap_and_counts_in_tenths() {
    let game = first(24);
    assert_eq!(
        game.properties(0).setup().collect::<Vec<_>>(),
        ["dd", "pd", "dp"].map(|p| (at(p), Cell::Black))
    );
    assert_eq!(game.facts().result().unwrap(), "W+3.5");
    assert_eq!(game.facts().rank(Color::Black).unwrap(), "5K");
    assert_eq!(game.play(3).unwrap().color(), Color::White);
}
