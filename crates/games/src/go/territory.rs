//! Whose each empty point is, once the dead stones are off the board.

use std::collections::BTreeSet;

use super::capture::neighbors;
use super::components::{Components, neighbors_of_all, sole_value};
use crate::{Cell, Color, Grid, Point};

pub(super) type Owners = Grid<Option<Color>>;

/// Filling one false eye can expose the next. No real game has a longer row of them.
const MAX_FALSE_EYES_IN_A_ROW: usize = 32;

/// An eye space of this many points has room for two eyes whatever its shape.
const ALWAYS_TWO_EYES: usize = 7;

/// The owner of every empty point from which only one colour can be reached.
pub(super) fn surrounded(living: &Grid<Cell>) -> Owners {
    let mut owners = Grid::new(living.size(), None);
    let regions = Components::matching(living.size(), |point| {
        living.get(point) == Some(Cell::Empty)
    });
    for region in regions.iter() {
        let border = neighbors_of_all(region).filter_map(|point| living.get(point)?.color());
        let owner = sole_value(border);
        for &point in region {
            owners.set(point, owner);
        }
    }
    owners
}

/// Territory under Japanese rules: what is [`surrounded`], less false eyes and eyes in seki.
///
/// By the text, any stones next to a neutral point are in seki, but players leave neutral points
/// unfilled. So a seki is taken to be two opposing groups that touch, both agreed alive, of which
/// neither could make two eyes even if it were given every neutral point.
pub(super) fn without_seki(board: &Grid<Cell>, living: &Grid<Cell>) -> Owners {
    let surrounded = surrounded(living);
    let mut owners = surrounded.clone();
    drop_false_eyes(living, &surrounded, Color::Black, &mut owners);
    drop_false_eyes(living, &surrounded, Color::White, &mut owners);

    let black = Groups::new(board, living, &surrounded, &owners, Color::Black);
    let white = Groups::new(board, living, &surrounded, &owners, Color::White);
    for (own, other) in [(&black, &white), (&white, &black)] {
        for (group, points) in own.components.iter().enumerate() {
            let is_in_seki = own.lacks_eyes(group)
                && neighbors_of_all(points)
                    .any(|point| other.has_stone_lacking_eyes(living, point));
            if is_in_seki {
                for &point in points {
                    owners.set(point, None);
                }
            }
        }
    }
    owners
}

/// Whether a point is a stone of this colour, or an empty one that does not belong to the other.
fn is_open_to(color: Color, living: &Grid<Cell>, surrounded: &Owners, point: Point) -> bool {
    match living.get(point) {
        Some(Cell::Empty) => surrounded.get(point) != Some(Some(color.opponent())),
        cell => cell == Some(color.into()),
    }
}

/// Takes away the points where the owner must connect once the neutral points are filled.
fn drop_false_eyes(living: &Grid<Cell>, surrounded: &Owners, color: Color, owners: &mut Owners) {
    for _ in 0..MAX_FALSE_EYES_IN_A_ROW {
        let is_owned = |point| owners.get(point) == Some(Some(color));
        // The chains that the owner would have after filling every neutral point.
        let walls = Components::matching(living.size(), |point| {
            is_open_to(color, living, surrounded, point) && !is_owned(point)
        });
        let mut false_eyes = Vec::new();
        for wall in walls.iter() {
            // A wall with one liberty left is in atari, and is saved by joining another there.
            let liberties = neighbors_of_all(wall).filter(|&point| is_owned(point));
            if let Some(last_liberty) = sole_value(liberties)
                && walls.around(last_liberty).len() > 1
            {
                false_eyes.push(last_liberty);
            }
        }
        if false_eyes.is_empty() {
            break;
        }
        for point in false_eyes {
            owners.set(point, None);
        }
    }
}

/// One colour's stones, joined by its territory and by neutral points.
struct Groups {
    color: Color,
    components: Components,
    /// How many eyes each of the components can make.
    eyes: Vec<u32>,
}

impl Groups {
    fn new(
        board: &Grid<Cell>,
        living: &Grid<Cell>,
        surrounded: &Owners,
        owners: &Owners,
        color: Color,
    ) -> Self {
        let size = living.size();
        let components =
            Components::matching(size, |point| is_open_to(color, living, surrounded, point));
        let eye_spaces = Components::matching(size, |point| owners.get(point) == Some(Some(color)));
        let mut eyes = vec![0; components.len()];
        for space in eye_spaces.iter() {
            if let Some(group) = components.at(space[0]) {
                eyes[group] += if makes_two_eyes(board, space) { 2 } else { 1 };
            }
        }
        Self {
            color,
            components,
            eyes,
        }
    }

    fn lacks_eyes(&self, group: usize) -> bool {
        self.eyes[group] < 2
    }

    fn has_stone_lacking_eyes(&self, living: &Grid<Cell>, point: Point) -> bool {
        living.get(point) == Some(self.color.into())
            && self
                .components
                .at(point)
                .is_some_and(|group| self.lacks_eyes(group))
    }
}

/// Whether the owner, moving first, can divide an eye space. `board` still has the dead stones in
/// it.
fn makes_two_eyes(board: &Grid<Cell>, space: &[Point]) -> bool {
    if space.len() >= ALWAYS_TWO_EYES {
        return true;
    }
    let is_empty = |point: Point| board.get(point) == Some(Cell::Empty);
    let vital_points: Vec<Point> = space
        .iter()
        .copied()
        .filter(|&point| divides(space, point))
        .collect();
    let dead_stones = space.iter().filter(|&&point| !is_empty(point)).count();

    let can_divide_now = vital_points.iter().any(|&point| is_empty(point));
    // No one stone divides a block of two by three, but it is alive all the same.
    let is_rectangular_six = space.len() == 6 && vital_points.is_empty();
    // Once the dead stones are captured, the opponent can retake only one of the vital points.
    let capture_leaves_two_eyes = vital_points.len() >= 2 && dead_stones >= 4;
    can_divide_now || is_rectangular_six || capture_leaves_two_eyes
}

/// Whether a stone would cut an eye space in two.
fn divides(space: &[Point], stone: Point) -> bool {
    let mut unreached: BTreeSet<Point> = space
        .iter()
        .copied()
        .filter(|&point| point != stone)
        .collect();
    let Some(start) = unreached.pop_first() else {
        return false;
    };
    let mut pending = vec![start];
    while let Some(point) = pending.pop() {
        for neighbor in neighbors(point) {
            if unreached.remove(&neighbor) {
                pending.push(neighbor);
            }
        }
    }
    !unreached.is_empty()
}
