//! Dividing a board into connected components: chains of stones, and regions of empty points.

use arrayvec::ArrayVec;

use super::capture::neighbors;
use crate::{Cell, Grid, Point, Size};

/// The largest connected sets of points that have the same kind, numbered from 0.
pub(super) struct Components {
    /// The number of each point's component.
    ids: Grid<Option<u32>>,
    /// The points of component 0, then those of component 1, and so on.
    points: Vec<Point>,
    /// Where each component starts in `points`, and last where the last one ends.
    starts: Vec<usize>,
}

impl Components {
    /// A point without a kind is in no component.
    pub(super) fn new<K: PartialEq>(size: Size, kind_of: impl Fn(Point) -> Option<K>) -> Self {
        let mut ids = Grid::new(size, None);
        let mut points = Vec::new();
        let mut starts = vec![0];
        for seed in size.points() {
            let kind = kind_of(seed);
            if kind.is_none() || ids.get(seed) != Some(None) {
                continue;
            }
            let id = Some(starts.len() as u32 - 1);
            // A breadth-first flood fill, with the tail of `points` as its queue.
            let mut next = points.len();
            ids.set(seed, id);
            points.push(seed);
            while let Some(&point) = points.get(next) {
                next += 1;
                for neighbor in neighbors(point) {
                    let is_unvisited = ids.get(neighbor) == Some(None);
                    if is_unvisited && kind_of(neighbor) == kind {
                        ids.set(neighbor, id);
                        points.push(neighbor);
                    }
                }
            }
            starts.push(points.len());
        }
        Self {
            ids,
            points,
            starts,
        }
    }

    /// The components of the points that pass a test.
    pub(super) fn matching(size: Size, test: impl Fn(Point) -> bool) -> Self {
        Self::new(size, |point| if test(point) { Some(()) } else { None })
    }

    /// The chains of both colours.
    pub(super) fn chains(board: &Grid<Cell>) -> Self {
        Self::new(board.size(), |point| board.get(point)?.color())
    }

    pub(super) fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of the component that has this point.
    pub(super) fn at(&self, point: Point) -> Option<usize> {
        self.ids.get(point)?.map(|id| id as usize)
    }

    pub(super) fn points(&self, id: usize) -> &[Point] {
        &self.points[self.starts[id]..self.starts[id + 1]]
    }

    /// The points of each component, in the order of their numbers.
    pub(super) fn iter(&self) -> impl Iterator<Item = &[Point]> {
        (0..self.len()).map(|id| self.points(id))
    }

    /// The components next to a point, each once.
    pub(super) fn around(&self, point: Point) -> ArrayVec<usize, 4> {
        let mut ids = ArrayVec::new();
        for neighbor in neighbors(point) {
            if let Some(id) = self.at(neighbor)
                && !ids.contains(&id)
            {
                ids.push(id);
            }
        }
        ids
    }
}

/// Every neighbour of these points, some more than once and some off the board.
pub(super) fn neighbors_of_all(points: &[Point]) -> impl Iterator<Item = Point> {
    points.iter().copied().flat_map(neighbors)
}

/// The first item, if there is one and all the others equal it.
pub(super) fn sole_value<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    if items.all(|item| item == first) {
        Some(first)
    } else {
        None
    }
}
