//! The names of openings. A name belongs to a position, so any way to reach that has it.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::bitboards::Bitboards;
use super::engine::fast::bits::Discs;
use super::engine::fast::symmetry::Symmetry;
use super::{Board, Rules, Start, parse_square};
use crate::{Cell, Color, Grid};

/// No opening with a name is longer than so many moves.
pub const LONGEST_OPENING: usize = 21;

static NAMES: LazyLock<FxHashMap<Discs, &str>> = LazyLock::new(|| {
    let mut names = FxHashMap::default();
    for (name, board) in openings() {
        names.extend(key(&board.grid()).map(|key| (key, name)));
    }
    names
});

/// The name of the opening that ends in this very position, in any orientation.
pub fn opening_name(grid: &Grid<Cell>, rules: Rules) -> Option<&'static str> {
    if rules != Rules::default() {
        return None;
    }
    NAMES.get(&key(grid)?).copied()
}

fn key(grid: &Grid<Cell>) -> Option<Discs> {
    Bitboards::of_plain_board(grid, Color::Black).map(Symmetry::least_image)
}

/// Each name with its position. A test reads the whole list, so nothing here can fail for a user.
fn openings() -> Vec<(&'static str, Board)> {
    let start = Board::new(8, &[], Start::STANDARD, Rules::default()).expect("it is the usual");
    let mut openings: Vec<(&str, Board)> = Vec::new();
    for line in include_str!("opening_names.txt").lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (name, definition) = line.split_once(": ").expect("a name has a colon");
        let (mut board, moves) = match definition.split_once(" + ") {
            Some((parent, moves)) => {
                let found = openings.iter().find(|(known, _)| *known == parent);
                (found.expect("the opening is above").1.clone(), moves)
            }
            None => (start.clone(), definition),
        };
        for square in moves.split(' ') {
            // No opening has a pass.
            let discs = board.count(Color::Black) + board.count(Color::White);
            let mover = [Color::Black, Color::White][discs % 2];
            let point = parse_square(square).expect("a move is a square");
            board.make_move(point, mover).expect(line);
        }
        openings.push((name, board));
    }
    openings
}

#[test]
fn each_opening_has_a_position_of_its_own_and_none_is_too_long() {
    let openings = openings();
    assert!(openings.len() >= 60);
    for (name, board) in &openings {
        assert_eq!(opening_name(&board.grid(), board.rules()), Some(*name));
    }
    let discs = |(_, board): &(_, Board)| board.count(Color::Black) + board.count(Color::White);
    assert_eq!(openings.iter().map(discs).max(), Some(4 + LONGEST_OPENING));
}
