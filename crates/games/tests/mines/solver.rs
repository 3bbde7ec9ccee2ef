use std::collections::{BTreeMap, BTreeSet};

use boardroom_games::Point;
use boardroom_games::mines::{self, FirstClick, Game, Layout, Outcome, Position, SolveError};
use serde_json::Value;

use crate::{game_on, setup, touches};

/// A position from rows with slashes between them.
fn position(rows: &str, mines: u32) -> Position {
    let rows: Vec<&str> = rows.split('/').collect();
    Position::from_rows(&rows, mines).unwrap()
}

fn begun(layout: Layout, first: Point) -> Game {
    let mut game = game_on(layout);
    game.reveal(first).unwrap();
    game
}

/// Every set of hidden cells that meets these clues, and the total of mines if one is given.
fn fitting(position: &Position, clues: &[Point], total: Option<u32>) -> Vec<Vec<Point>> {
    let hidden = hidden_cells(position);
    let mut layouts = Vec::new();
    // Each bit of `subset` says whether one of the hidden cells is a mine.
    for subset in 0..1_u32 << hidden.len() {
        if total.is_some_and(|total| subset.count_ones() != total) {
            continue;
        }
        let mines: Vec<Point> = (0..hidden.len())
            .filter(|bit| subset & (1 << bit) != 0)
            .map(|bit| hidden[bit])
            .collect();
        if clues
            .iter()
            .all(|&clue| position.number(clue) == Some(mines_around(clue, &mines)))
        {
            layouts.push(mines);
        }
    }
    layouts
}

fn hidden_cells(position: &Position) -> Vec<Point> {
    position
        .size()
        .points()
        .filter(|&cell| position.number(cell).is_none())
        .collect()
}

fn mines_around(cell: Point, mines: &[Point]) -> u8 {
    mines.iter().filter(|&&mine| touches(mine, cell)).count() as u8
}

/// Every layout that fits the whole position.
fn layouts(position: &Position) -> Vec<Vec<Point>> {
    let clues: Vec<Point> = position
        .size()
        .points()
        .filter(|&cell| position.number(cell).is_some())
        .collect();
    fitting(position, &clues, Some(position.mines()))
}

/// Some cells of a tiny layout, and now and then a wrong number or total.
fn tiny_position(seed: u64) -> Position {
    let mut random = fastrand::Rng::with_seed(seed);
    let (width, height) = [(4, 3), (3, 4), (6, 2), (1, 9), (5, 3)][random.usize(..5)];
    let setup = setup(width, height, random.u32(1..7));
    let off_board = Point::new(99, 99);
    let layout = Layout::deal(setup, off_board, FirstClick::Safe, &mut mines::seeded(seed));
    let mut rows = vec![String::new(); height as usize];
    for cell in setup.size().points() {
        let symbol = match random.u8(..100) {
            0 => '3',
            _ if layout.is_mine(cell) => '?',
            1..50 => '?',
            _ => char::from(b'0' + layout.number(cell)),
        };
        rows[usize::from(cell.row())].push(symbol);
    }
    let has_wrong_total = random.u8(..10) == 0;
    Position::from_rows(&rows, setup.mines() + u32::from(has_wrong_total)).unwrap()
}

#[test]
fn the_sample_positions_have_their_exact_odds_or_are_refused() {
    let samples: Vec<&str> = include_str!("../data/mines/probabilities.jsonl")
        .lines()
        .collect();
    assert_eq!(samples.len(), 40);
    for line in samples {
        let sample: Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(sample["rows"].clone()).unwrap();
        let position =
            Position::from_rows(&rows, sample["mines"].as_u64().unwrap() as u32).unwrap();
        if sample["impossible"] == true {
            assert_eq!(position.odds(), Err(SolveError::Impossible));
            continue;
        }
        let odds = position.odds().unwrap();
        for cell in position.size().points() {
            let exact = sample["probabilities"][usize::from(cell.row())]
                [usize::from(cell.column())]
            .as_f64();
            let error = (odds.chance(cell).unwrap_or(-1.0) - exact.unwrap_or(-1.0)).abs();
            assert!(error < 1e-12, "{} at {cell}", sample["name"]);
        }
    }
}

#[test]
fn odds_agree_with_brute_force() {
    let mut impossible = 0;
    for position in (0..1500).map(tiny_position) {
        let layouts = layouts(&position);
        let Ok(odds) = position.odds() else {
            assert!(layouts.is_empty(), "{position:?}");
            impossible += 1;
            continue;
        };
        for cell in hidden_cells(&position) {
            let exact = layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64
                / layouts.len() as f64;
            let found = odds.chance(cell).unwrap();
            assert!((found - exact).abs() < 1e-12, "{position:?}");
            let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
            assert_eq!(is_certain(found), is_certain(exact), "{position:?}");
        }
    }
    assert!((50..500).contains(&impossible));
}

#[test]
fn the_clues_of_a_hint_prove_it_by_themselves() {
    let mut kinds = BTreeSet::new();
    for position in (0..1500).map(tiny_position) {
        let Ok(hint) = position.hint(&[]) else {
            continue;
        };
        let sentence = hint.to_string();
        let has_safe_cell = position
            .size()
            .points()
            .any(|cell| position.odds().unwrap().chance(cell) == Some(0.0));
        assert_eq!(hint.safe().is_empty(), !has_safe_cell, "{position:?}");
        let uses_the_total = sentence.contains(" left, ") || sentence.contains("All the mines");
        let total = if uses_the_total {
            Some(position.mines())
        } else {
            None
        };
        for mines in fitting(&position, hint.clues(), total) {
            assert!(
                hint.safe().iter().all(|cell| !mines.contains(cell)),
                "{sentence} {position:?}"
            );
            assert!(
                hint.mines().iter().all(|cell| mines.contains(cell)),
                "{sentence} {position:?}"
            );
        }
        for word in ["already", "share", "together", " left, ", "guess"] {
            if sentence.contains(word) {
                kinds.insert(word);
            }
        }
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn a_hint_is_one_sentence_that_names_its_numbers() {
    let hint =
        |rows, mines, flags: &[Point]| position(rows, mines).hint(flags).unwrap().to_string();
    assert_eq!(
        hint("1?1?", 1, &[]),
        "Every hidden cell around the left 1 is a mine; \
         then the right 1 has its mine already, so its other neighbour is safe."
    );
    assert_eq!(
        hint("1?1?", 1, &[Point::new(1, 0)]),
        "The 1 has its mine already, so its other neighbour is safe."
    );
    assert_eq!(
        hint("1?1?", 1, &[Point::new(3, 0)]),
        hint("1?1?", 1, &[]),
        "a wrong flag changes nothing"
    );
    assert_eq!(
        hint("????/11??", 2, &[]),
        "The left 1 must share one mine with the right 1, \
         which then has enough, so its other neighbours are safe."
    );
    assert_eq!(
        hint("?1??", 1, &[]),
        "With one mine left, no way to satisfy the 1 puts one on the marked cell."
    );
    assert_eq!(
        hint("??/11", 1, &[]),
        "Nothing is safe; the marked cell is the best guess, with a 50% chance of a mine."
    );
}

#[test]
fn hindsight_tells_a_blunder_from_bad_luck() {
    let after = |rows, mines, column| {
        position(rows, mines)
            .hindsight(Point::new(column, 0), &[])
            .unwrap()
    };
    let blunder = after("?1??", 1, 0);
    assert!(
        blunder
            .to_string()
            .starts_with("That cell had a 50% chance of a mine. There was no need to guess. With")
    );
    assert_eq!(blunder.safe(), [Point::new(3, 0)]);
    assert!(
        after("1?1?", 1, 1)
            .to_string()
            .starts_with("That cell was sure to be a mine.")
    );
    assert!(
        after("??/11", 1, 0)
            .to_string()
            .ends_with("Nothing was safe, so that was bad luck.")
    );
}

#[test]
fn the_largest_board_neither_overflows_nor_mistakes_unlikely_for_certain() {
    let first = Point::new(100, 100);
    let mut game = begun(
        Layout::deal(
            setup(255, 255, 13_000),
            first,
            FirstClick::Opening,
            &mut mines::seeded(1),
        ),
        first,
    );
    let layout = game.layout().unwrap().clone();
    let mut scattered: Vec<Point> = layout.setup().size().points().step_by(97).collect();
    scattered.retain(|&cell| !layout.is_mine(cell));
    game.open(&scattered);
    let odds = game.position().odds().unwrap();
    let total: f64 = layout
        .setup()
        .size()
        .points()
        .filter_map(|cell| odds.chance(cell))
        .sum();
    assert!((total - 13_000.0).abs() < 1e-6, "{total}");
    assert!(layout.mines().all(|mine| odds.chance(mine) > Some(0.0)));
}

#[test]
fn a_position_that_is_too_wide_is_given_up() {
    // A lattice of numbers over the whole board, each of which overlaps its neighbours.
    let is_on_lattice = |cell: &Point| cell.column() % 2 == 1 && cell.row() % 2 == 1;
    let layout = Layout::deal(
        setup(61, 61, 1200),
        Point::new(0, 0),
        FirstClick::Safe,
        &mut mines::seeded(1),
    );
    let size = layout.setup().size();
    let mines = layout.mines().filter(|mine| !is_on_lattice(mine));
    let mut game = game_on(Layout::new(size, mines).unwrap());
    let lattice: Vec<Point> = size.points().filter(is_on_lattice).collect();
    game.open(&lattice);
    assert_eq!(game.position().odds(), Err(SolveError::GaveUp));
}

/// In how many of the layouts the best play on these cells wins.
fn best_wins(layouts: &[Vec<Point>], cells: &[Point]) -> usize {
    if layouts.len() < 2 {
        return layouts.len();
    }
    cells
        .iter()
        .map(|&cell| wins_after(cell, layouts, cells))
        .max()
        .unwrap()
}

/// In how many of the layouts opening `cell` and then playing best wins.
fn wins_after(cell: Point, layouts: &[Vec<Point>], cells: &[Point]) -> usize {
    let mut by_number = vec![Vec::new(); 9];
    for mines in layouts {
        if !mines.contains(&cell) {
            by_number[usize::from(mines_around(cell, mines))].push(mines.clone());
        }
    }
    let rest: Vec<Point> = cells
        .iter()
        .copied()
        .filter(|&other| other != cell)
        .collect();
    by_number
        .iter()
        .map(|layouts| best_wins(layouts, &rest))
        .sum()
}

#[test]
fn with_few_layouts_left_the_best_move_is_perfect() {
    let mut tried = 0;
    for position in (0..1000).map(tiny_position) {
        let cells = hidden_cells(&position);
        if cells.len() > 7 {
            continue;
        }
        let Ok(Some(best)) = position.best_move() else {
            continue;
        };
        let layouts = layouts(&position);
        assert_eq!(
            wins_after(best, &layouts, &cells),
            best_wins(&layouts, &cells),
            "{position:?}"
        );
        if layouts.len() > 2 {
            tried += 1;
        }
    }
    assert!(tried > 50, "{tried}");
}

#[test]
fn no_guess_boards_are_cleared_by_opening_only_certain_cells() {
    for (width, height, count) in [
        (9, 9, 10),
        (30, 16, 99),
        (30, 16, 170),
        (9, 9, 60),
        (5, 5, 20),
        (20, 1, 3),
        (3, 3, 8),
    ] {
        for seed in 0..12 {
            let first = Point::new((seed * 7 % width) as u8, (seed * 5 % height) as u8);
            let Ok(layout) = Layout::deal_no_guess(
                setup(width, height, count),
                first,
                &mut mines::seeded(seed.into()),
            ) else {
                assert_eq!(count, 20, "only the fullest board may be too hard");
                continue;
            };
            assert_eq!(layout.setup(), setup(width, height, count));
            assert_eq!(layout.autoplay(first), Ok(Outcome::Won));
            let mut game = begun(layout, first);
            while game.outcome().is_none() {
                let odds = game.position().odds().unwrap();
                let cells = game.setup().size().points();
                let safe: Vec<Point> = cells
                    .filter(|&cell| odds.chance(cell) == Some(0.0))
                    .collect();
                assert!(!safe.is_empty(), "{:#?}", game.rows());
                game.open(&safe);
            }
            assert_eq!(game.outcome(), Some(Outcome::Won));
        }
    }
}

#[test]
fn sparse_no_guess_boards_are_drawn_evenly_from_all_that_there_are() {
    let setup = setup(5, 3, 2);
    let first = Point::new(0, 0);
    let needs_no_guess = |layout: &Layout| {
        let mut game = begun(layout.clone(), first);
        while game.outcome().is_none() {
            let hint = game.position().hint(&[]).unwrap();
            let Some(&safe) = hint.safe().first() else {
                return false;
            };
            game.reveal(safe).unwrap();
        }
        true
    };
    let random = &mut mines::seeded(1);
    // So many ordinary deals meet every layout of so small a board.
    let mut counts = BTreeMap::new();
    for _ in 0..2000 {
        let layout = Layout::deal(setup, first, FirstClick::Opening, random);
        if needs_no_guess(&layout) {
            counts.insert(layout.rows(), 0);
        }
    }
    for _ in 0..200 * counts.len() {
        *counts
            .get_mut(&Layout::deal_no_guess(setup, first, random).unwrap().rows())
            .unwrap() += 1;
    }
    assert!(
        counts.len() > 20 && counts.values().all(|count| (145..=255).contains(count)),
        "{counts:?}"
    );
}
