//! The database of WTHOR games, beside the same games on the rules model.

use std::collections::BTreeMap;

use boardroom_games::othello::{Board, Rules, Start};
use boardroom_games::record::Database;
use boardroom_games::{Cell, Color, Grid, Point};
use fastrand::Rng;

use crate::{at, game};

/// Before each move and at the end: the position, its mover, and the move.
type Turns = Vec<(Grid<Cell>, Color, Option<Point>)>;

/// It takes one of the first two moves most of the time, so that games meet.
fn random_game(random: &mut Rng) -> Turns {
    let mut board = Board::new(8, &[], Start::STANDARD, Rules::default()).unwrap();
    let mut due = Color::Black;
    let mut turns = Vec::new();
    while let Some(color) = board.next_to_move(due) {
        let moves = board.valid_moves(color);
        let choices = if random.u8(..4) == 0 { 99 } else { 2 };
        let point = moves[random.usize(..moves.len().min(choices))];
        turns.push((board.grid(), color, Some(point)));
        board.make_move(point, color).unwrap();
        due = color.opponent();
    }
    turns.push((board.grid(), due, None));
    turns
}

/// Black is player 0 and White player 1.
fn file(year: u16, games: &[(Vec<Point>, u8)]) -> Vec<u8> {
    let mut file = vec![20, 24, 1, 1];
    file.extend((games.len() as u32).to_le_bytes());
    file.extend([0, 0]);
    file.extend(year.to_le_bytes());
    file.extend([8, 0, 24, 0]);
    for (moves, black_score) in games {
        let mut stored = vec![0, 0, 0, 0, 1, 0, *black_score, 0];
        stored.extend(moves.iter().map(|it| it.row() * 10 + it.column() + 11));
        stored.resize(68, 0);
        file.extend(stored);
    }
    file
}

fn names(width: usize, names: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 24, 1, 1, 0, 0, 0, 0, names.len() as u8];
    file.resize(16, 0);
    for name in names {
        file.extend(*name);
        file.resize(file.len() + width - name.len(), 0);
    }
    file
}

fn points(moves: &str) -> Vec<Point> {
    moves.split(' ').map(at).collect()
}

fn turned(grid: &Grid<Cell>, symmetry: u8) -> Grid<Cell> {
    let mut image = grid.clone();
    for (point, cell) in grid.iter() {
        let column = point.column() ^ if symmetry & 1 == 0 { 0 } else { 7 };
        let row = point.row() ^ if symmetry & 2 == 0 { 0 } else { 7 };
        let [column, row] = if symmetry & 4 == 0 {
            [column, row]
        } else {
            [row, column]
        };
        image.set(Point::new(column, row), cell);
    }
    image
}

#[test]
fn every_position_finds_the_games_that_a_plain_search_finds_in_any_orientation() {
    let mut random = Rng::with_seed(1);
    let games: Vec<Turns> = (0..150).map(|_| random_game(&mut random)).collect();
    let score = |index: usize| [20, 32, 44][index % 3];
    let mut stored = Vec::new();
    for (index, turns) in games.iter().enumerate() {
        stored.push((turns.iter().filter_map(|it| it.2).collect(), score(index)));
    }
    let mut database = Database::default();
    assert_eq!(database.add_games(&file(2020, &stored)), Ok(0));

    for turns in &games[..12] {
        for (number, (grid, mover, _)) in turns.iter().enumerate() {
            let images: Vec<_> = (0..8).map(|symmetry| turned(grid, symmetry)).collect();
            let mut total = 0;
            let mut results = BTreeMap::from([(20, 0), (32, 0), (44, 0)]);
            for (index, other) in games.iter().enumerate() {
                if let Some((grid, color, next)) = other.get(number)
                    && color == mover
                    && images.contains(grid)
                {
                    total += 1;
                    *results.get_mut(&score(index)).unwrap() += usize::from(next.is_some());
                }
            }
            let mut expected: Vec<usize> = results.into_values().collect();
            if *mover == Color::Black {
                expected.reverse();
            }

            let asked = &images[random.usize(..8)];
            let found = database.explore(asked, *mover, 3);
            assert_eq!((found.total, found.games.len()), (total, total.min(3)));
            let board = Board::from_grid(asked, Rules::default()).unwrap();
            let mut counted = vec![0; 3];
            let mut reached = Vec::new();
            for played in &found.moves {
                let mut after = board.clone();
                after.make_move(played.point, *mover).unwrap();
                // Moves that mirror each other have the same games.
                if (0..8).any(|symmetry| {
                    turned(asked, symmetry) == *asked
                        && reached.contains(&turned(&after.grid(), symmetry))
                }) {
                    continue;
                }
                reached.push(after.grid());
                counted[0] += played.wins;
                counted[1] += played.draws;
                counted[2] += played.losses;
            }
            assert_eq!(counted, expected, "move {number}");
        }
    }
}

#[test]
fn a_found_game_has_its_names_and_opens_turned_as_the_position_was() {
    let mut database = Database::default();
    let newer = [(points("f5 d6 c4 d3 c3 f4"), 40)];
    database.add_games(&file(2021, &newer)).unwrap();
    let older = [(points("f5 d6 c3 d3 c4 b3"), 10), (points("f5 f6"), 32)];
    database.add_games(&file(1983, &older)).unwrap();
    let players = names(20, &[b"Premi\xE8re", b"Second"]);
    database.add_players(&players).unwrap();
    database.add_players(&names(20, &[b"Outdated"])).unwrap();
    database.add_tournaments(&names(26, &[b"Open"])).unwrap();

    let tiger = game("c4e3f6e6f5");
    let position = tiger.position(tiger.last_node());
    let found = database.explore(&position, Color::White, 9);
    let listed: Vec<_> = found.games.iter().map(|it| (it.year, it.next)).collect();
    assert_eq!(listed, [(2021, Some(at("c5"))), (1983, Some(at("g6")))]);
    assert_eq!((found.moves[0].losses, found.moves[1].wins), (1, 1));
    assert_eq!(found.games[0].black, "Première");

    let record = database.record(found.games[0].id).unwrap();
    assert_eq!(record.position(found.games[0].moves_before), position);
    let sgf = record.to_sgf();
    for fact in [
        "PB[Première]",
        "PW[Second]",
        "EV[Open]",
        "DT[2021]",
        "RE[B+16]",
    ] {
        assert!(sgf.contains(fact), "{sgf}");
    }
    assert!(database.record(3 * 8).is_none());
}

#[test]
fn bad_games_are_counted_and_left_out_and_a_bad_file_adds_nothing() {
    let mut database = Database::default();
    let games = [
        (points("f5 d6"), 30),
        (points("f5 a1"), 30),
        (points("f5 f5"), 30),
        (points("f5 i9"), 30),
        (points("f5 d6"), 65),
    ];
    let bytes = file(2000, &games);
    assert_eq!(database.add_games(&bytes), Ok(4));
    for length in 0..bytes.len() {
        assert!(database.add_games(&bytes[..length]).is_err());
    }
    assert!(database.add_players(&bytes).is_err());
    assert_eq!(database.game_count(), 1);
}

#[test]
fn a_game_in_two_files_counts_once_and_each_first_move_has_every_game() {
    let mut database = Database::default();
    let games = [(points("f5 d6"), 30), (points("f5 f6"), 40)];
    database.add_games(&file(2000, &games[..1])).unwrap();
    database.add_games(&file(2000, &games)).unwrap();
    database.add_games(&file(2001, &games[1..])).unwrap();
    assert_eq!(database.game_count(), 3);

    let start = Board::new(8, &[], Start::STANDARD, Rules::default()).unwrap();
    let moves = database.explore(&start.grid(), Color::Black, 0).moves;
    let results: Vec<_> = moves.iter().map(|it| (it.wins, it.losses)).collect();
    assert_eq!(results, [(2, 1); 4]);
}
