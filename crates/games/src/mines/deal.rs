//! Laying mines at random.

use super::geometry::{neighbours, touches};
use super::{Layout, Setup};
use crate::Point;

/// What the first cell opened is sure to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstClick {
    /// Not a mine.
    Safe,
    /// A blank, which opens an area. Where the mines leave no room for that, it is only safe.
    Opening,
}

/// Repeatable randomness for dealing. A seed may mean another board in another version, so store
/// layouts.
pub fn seeded(seed: u64) -> impl FnMut() -> u64 {
    // The generator's state is a counter, so two seeds could give one stream at different offsets.
    // Forking scrambles the seed first.
    let mut random = fastrand::Rng::with_seed(seed).fork();
    move || random.u64(..)
}

impl Layout {
    /// Draws one of the layouts that keep the promise about the first click, each as likely as any
    /// other. A `first` that is off the board is promised nothing.
    pub fn deal(
        setup: Setup,
        first: Point,
        promise: FirstClick,
        random: &mut dyn FnMut() -> u64,
    ) -> Self {
        let mut cells = cells_for_mines(setup, first, promise);
        let mines = partial_shuffle(&mut cells, setup.mines() as usize, random);
        Self::new(setup.size(), mines.iter().copied())
            .expect("a setup's mines fit on distinct cells")
    }
}

/// The cells that may hold a mine. There are at least as many as mines.
pub(super) fn cells_for_mines(setup: Setup, first: Point, promise: FirstClick) -> Vec<Point> {
    let size = setup.size();
    let has_room =
        size.contains(first) && neighbours(size, first).count() < setup.safe_cells() as usize;
    if promise == FirstClick::Opening && has_room {
        size.points()
            .filter(|&point| !touches(point, first))
            .collect()
    } else {
        size.points().filter(|&point| point != first).collect()
    }
}

/// Shuffles `count` random items to the front, and returns them.
pub(super) fn partial_shuffle<'a, T>(
    items: &'a mut [T],
    count: usize,
    random: &mut dyn FnMut() -> u64,
) -> &'a [T] {
    for index in 0..count {
        let chosen = index + random_below(items.len() - index, random);
        items.swap(index, chosen);
    }
    &items[..count]
}

/// A number from 0 up to but not including `limit`, or 0 if that is 0.
///
/// It scales one random number instead of rejecting some, so that no source of numbers can make it
/// loop. The bias is under 2^-48 for any board.
pub(super) fn random_below(limit: usize, random: &mut dyn FnMut() -> u64) -> usize {
    ((u128::from(random()) * limit as u128) >> 64) as usize
}
