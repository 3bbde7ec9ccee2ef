//! Bent four in the corner, which looks like a seki and is dead under Japanese rules.
//!
//! The attacker, inside the eye space, can fill it to a bent four whenever it likes. That starts a
//! ko, and in Japanese hypothetical play the defender has no ko threats.

use std::collections::BTreeSet;

use crate::go::capture::neighbors;
use crate::go::components::{Components, neighbors_of_all};
use crate::{Cell, Color, Grid, Point};

/// The eye spaces from which the defender cannot get two eyes, with the corner at the top left.
///
/// `O` is a stone of the attacker's, `.` is empty, and `?` is either. `X` is outside the space.
const SPACES: [&[&str]; 5] = [
    &["?O?", "O", "."],
    &["OOO.", "?"],
    &["OOO", "?X."],
    // The four have been captured, and the attacker has played inside again.
    &[".O.", "."],
    // The defender has thrown in a stone at the corner, and the attacker has taken the ko.
    &[".O.", "O"],
];

/// With this many liberties outside, the defender can crush a lone attacking stone without a ko.
const LIBERTIES_TO_CRUSH: usize = 2;

pub(super) struct BentFour {
    defender: Color,
    /// The eye space, with the corner first.
    space: Vec<Point>,
}

/// Every such eye space. Its defender may still live by another eye.
pub(super) fn find(board: &Grid<Cell>) -> Vec<BentFour> {
    let mut found = Vec::new();
    if board.size().width().min(board.size().height()) < 4 {
        return found;
    }
    for defender in [Color::Black, Color::White] {
        for view in 0..8 {
            for picture in SPACES {
                if let Some(space) = match_space(board, picture, view, defender) {
                    found.push(BentFour { defender, space });
                }
            }
        }
    }
    found
}

/// The points of the picture, if the board has it with the defender's stones all round.
fn match_space(
    board: &Grid<Cell>,
    picture: &[&str],
    view: u8,
    defender: Color,
) -> Option<Vec<Point>> {
    let attacker = Cell::from(defender.opponent());
    let mut space = Vec::new();
    for (row, symbols) in picture.iter().enumerate() {
        for (column, symbol) in symbols.chars().enumerate() {
            let point = place(board, view, column as u8, row as u8);
            let cell = board.get(point)?;
            match symbol {
                'X' => {}
                'O' | '?' if cell == attacker => space.push(point),
                '.' | '?' if cell == Cell::Empty => space.push(point),
                _ => return None,
            }
        }
    }
    let is_closed = neighbors_of_all(&space).all(|point| {
        space.contains(&point) || board.get(point).is_none_or(|cell| cell == defender.into())
    });
    if !is_closed {
        return None;
    }
    let attackers = space.iter().filter(|&&at| board.get(at) == Some(attacker));
    if attackers.count() == 1 && outside_liberties(board, &space) >= LIBERTIES_TO_CRUSH {
        return None;
    }
    Some(space)
}

/// Where a point of a picture lies in one of eight views: each corner, along each of its sides.
fn place(board: &Grid<Cell>, view: u8, mut column: u8, mut row: u8) -> Point {
    if view & 1 != 0 {
        std::mem::swap(&mut column, &mut row);
    }
    if view & 2 != 0 {
        column = board.size().width() - 1 - column;
    }
    if view & 4 != 0 {
        row = board.size().height() - 1 - row;
    }
    Point::new(column, row)
}

/// The chains around an eye space.
fn walls(chains: &Components, space: &[Point]) -> BTreeSet<usize> {
    neighbors_of_all(space)
        .filter(|point| !space.contains(point))
        .filter_map(|point| chains.at(point))
        .collect()
}

fn outside_liberties(board: &Grid<Cell>, space: &[Point]) -> usize {
    let chains = Components::chains(board);
    let mut liberties = BTreeSet::new();
    for wall in walls(&chains, space) {
        for point in chains.points(wall).iter().copied().flat_map(neighbors) {
            if board.get(point) == Some(Cell::Empty) && !space.contains(&point) {
                liberties.insert(point);
            }
        }
    }
    liberties.len()
}

impl BentFour {
    /// Fills the space but for its corner, so that playouts take it for the one eye that it is.
    pub(super) fn reduce_to_one_eye(&self, board: &mut Grid<Cell>) {
        for &point in &self.space {
            board.set(point, self.defender.into());
        }
        board.set(self.space[0], Cell::Empty);
    }

    /// Kills the defender if the stones inside were found alive, which mistakes this for a seki.
    pub(super) fn overrule_seki(&self, chains: &Components, is_dead: &mut [bool]) {
        let mut inside = self.space.iter().filter_map(|&point| chains.at(point));
        if inside.all(|chain| !is_dead[chain]) {
            for wall in walls(chains, &self.space) {
                is_dead[wall] = true;
            }
        }
    }
}
