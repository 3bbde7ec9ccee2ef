//! Each hidden cell's chance of a mine.

use super::{Budget, Knowledge, LayoutCount, SolveError, best_guess};
use crate::mines::Position;
use crate::{Grid, Point};

/// The exact chances in a [`Position`], with every layout that fits it as likely as any other.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds(Grid<Option<f64>>);

impl Odds {
    /// A cell's chance of a mine, or `None` if it is open or off the board. Only certainty is
    /// exactly 0 or 1.
    pub fn chance(&self, point: Point) -> Option<f64> {
        self.0.get(point).flatten()
    }

    /// A cell's [`chance`](Self::chance) of a mine in whole percent. Only certainty is 0 or 100.
    pub fn percent(&self, point: Point) -> Option<u8> {
        self.chance(point).map(percent)
    }
}

pub(in crate::mines) fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance == 0.0 || chance == 1.0 {
        rounded
    } else {
        rounded.clamp(1, 99)
    }
}

impl Position {
    /// The chance of a mine on each hidden cell.
    ///
    /// ```
    /// use boardroom_games::{Point, mines::Position};
    ///
    /// let odds = Position::from_rows(&["???", "121"], 2)?.odds()?;
    /// let top_row = [0, 1, 2].map(|column| odds.chance(Point::new(column, 0)));
    /// assert_eq!(top_row, [Some(1.0), Some(0.0), Some(1.0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn odds(&self) -> Result<Odds, SolveError> {
        let mut knowledge = Knowledge::of(self);
        let count = LayoutCount::of(&mut knowledge, &mut Budget::usual())?;
        let chances = count.chance_by_index(&knowledge);
        let mut odds = Grid::new(self.size(), None);
        for point in self
            .size()
            .points()
            .filter(|&point| self.number(point).is_none())
        {
            odds.set(point, Some(chances[knowledge.index(point)]));
        }
        Ok(Odds(odds))
    }

    /// The cell to open next: a safe one, or else the guess that seems likeliest to win the game,
    /// which need not be the safest. It is `None` if only mines are hidden.
    pub fn best_move(&self) -> Result<Option<Point>, SolveError> {
        let mut knowledge = Knowledge::of(self);
        let count = LayoutCount::of(&mut knowledge, &mut Budget::usual())?;
        count.add_certainties_to(&mut knowledge);
        let best = match knowledge.safe.iter().min() {
            Some(&safe) => Some(safe),
            None => best_guess(&mut knowledge)?,
        };
        Ok(best.map(|cell| knowledge.point(cell)))
    }
}
