//! The stones that are marked dead or alive together.

use std::collections::BTreeSet;

use super::components::{Components, neighbors_of_all};
use crate::{Cell, Grid, Point};

/// The stones that live or die with the one on `point`, row by row, or none if no stone is there.
///
/// They are its chain, and the chains that cannot be cut from it because they share two liberties
/// with it. Stones that are only near each other stay apart, so that players can mark one dead and
/// the other alive.
pub fn group(board: &Grid<Cell>, point: Point) -> Vec<Point> {
    let Some(color) = board.get(point).and_then(Cell::color) else {
        return Vec::new();
    };
    let chains = Components::matching(board.size(), |other| board.get(other) == Some(color.into()));
    let mut members = BTreeSet::new();
    let mut pending: Vec<usize> = chains.at(point).into_iter().collect();
    while let Some(chain) = pending.pop() {
        if members.insert(chain) {
            pending.extend(chains_sharing_two_liberties(board, &chains, chain));
        }
    }
    let is_member = |stone| {
        chains
            .at(stone)
            .is_some_and(|chain| members.contains(&chain))
    };
    board
        .size()
        .points()
        .filter(|&stone| is_member(stone))
        .collect()
}

/// The list may have repeats, and `chain` itself.
fn chains_sharing_two_liberties(
    board: &Grid<Cell>,
    chains: &Components,
    chain: usize,
) -> Vec<usize> {
    let liberties: BTreeSet<Point> = neighbors_of_all(chains.points(chain))
        .filter(|&point| board.get(point) == Some(Cell::Empty))
        .collect();
    let mut sharing_one = BTreeSet::new();
    let mut sharing_two = Vec::new();
    for liberty in liberties {
        for other in chains.around(liberty) {
            let is_first_shared = sharing_one.insert(other);
            if !is_first_shared {
                sharing_two.push(other);
            }
        }
    }
    sharing_two
}
