use super::estimate::{sign, without};
use super::line::side;
use super::territory::{self, Owners};
use super::{Line, Rules};
use crate::{Cell, Color, Grid, Point};

const COLORS: [Color; 2] = [Color::Black, Color::White];

/// An open point is given to a side that owns it by more than this: in two games of three.
const LIKELY_OWNED: f32 = 1.0 / 3.0;

/// The score of a position, with the sum that leads to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Count {
    territory: [Vec<Point>; 2],
    terms: Terms,
}

/// The labelled numbers that add up to Black's total, and those that add up to White's.
type Terms = [Vec<(&'static str, f64)>; 2];

impl Line {
    /// Counts the position with these stones taken as dead. Points of `dead` that hold no stone are
    /// ignored.
    ///
    /// `handicap` is the number of stones that Black was given, for which some rules compensate
    /// White.
    pub fn count(&self, dead: &[Point], komi: f64, handicap: u32) -> Count {
        let living = without(self.board(), dead);
        let owners = match self.rules() {
            Rules::Japanese => territory::without_seki(self.board(), &living),
            _ => territory::surrounded(&living),
        };
        self.sum_up(&living, &owners, komi, handicap)
    }

    /// Counts an unfinished position, giving each open point to its likely owner, if it has one.
    /// Outside the stability promise.
    ///
    /// `ownership` runs from 1 for Black to -1 for White. What it expects beyond those points, or
    /// short of them, is one more term: `Open points`.
    #[doc(hidden)]
    pub fn estimate(
        &self,
        dead: &[Point],
        ownership: &Grid<f32>,
        komi: f64,
        handicap: u32,
    ) -> Count {
        let living = without(self.board(), dead);
        let mut owners = Grid::new(living.size(), None);
        let mut open_for_black = 0.0;
        for (point, cell) in living.iter() {
            let share = ownership.get(point).unwrap_or(0.0);
            let mut owner = cell.color();
            for color in COLORS {
                // The point under a dead stone is the captor's, however narrowly it died.
                let was_captured = self.board().get(point) == Some(color.opponent().into());
                if cell == Cell::Empty && (was_captured || sign(color) * share > LIKELY_OWNED) {
                    owners.set(point, Some(color));
                    owner = Some(color);
                }
            }
            open_for_black += share - owner.map_or(0.0, sign);
        }
        let mut count = self.sum_up(&living, &owners, komi, handicap);
        for color in COLORS {
            let points = (sign(color) * open_for_black).round().max(0.0);
            // After the territory. Adding zero turns -0 into 0.
            count.terms[side(color)].insert(1, ("Open points", f64::from(points) + 0.0));
        }
        count
    }

    /// `living` is the board without its dead stones.
    fn sum_up(&self, living: &Grid<Cell>, owners: &Owners, komi: f64, handicap: u32) -> Count {
        let mut dead_taken = [0; 2];
        for (point, cell) in self.board().iter() {
            if let Some(color) = cell.color()
                && living.get(point) == Some(Cell::Empty)
            {
                dead_taken[side(color.opponent())] += 1;
            }
        }
        let mut territory = [Vec::new(), Vec::new()];
        for (point, owner) in owners.iter() {
            if let Some(color) = owner {
                territory[side(color)].push(point);
            }
        }

        let mut by_territory = self.territory_scoring(&territory, dead_taken);
        let mut by_area = self.area_scoring(&territory, living, handicap);
        by_territory[side(Color::White)].push(("Komi", komi));
        by_area[side(Color::White)].push(("Komi", komi));
        let terms = match self.rules() {
            Rules::Japanese => by_territory,
            // Pass stones make the two agree, except after a set-up or a move out of turn. Then
            // area is the measure.
            Rules::Aga if blacks_lead(&by_territory) == blacks_lead(&by_area) => by_territory,
            _ => by_area,
        };
        Count { territory, terms }
    }

    /// Territory and prisoners, without komi.
    fn territory_scoring(&self, territory: &[Vec<Point>; 2], dead_taken: [u32; 2]) -> Terms {
        COLORS.map(|color| {
            let mut terms = vec![
                ("Territory", territory[side(color)].len() as f64),
                ("Prisoners", self.captures(color).into()),
                ("Dead stones", dead_taken[side(color)].into()),
            ];
            if self.rules() == Rules::Aga {
                terms.push((
                    "Pass stones",
                    self.pass_stones_from(color.opponent()).into(),
                ));
            }
            terms
        })
    }

    /// Territory and living stones, without komi.
    fn area_scoring(
        &self,
        territory: &[Vec<Point>; 2],
        living: &Grid<Cell>,
        handicap: u32,
    ) -> Terms {
        let compensation = self.rules().compensation(handicap);
        COLORS.map(|color| {
            let stones = living
                .values()
                .iter()
                .filter(|&&cell| cell == color.into())
                .count();
            let mut terms = vec![
                ("Territory", territory[side(color)].len() as f64),
                ("Stones", stones as f64),
            ];
            if color == Color::White && compensation > 0 {
                terms.push(("Handicap", compensation.into()));
            }
            terms
        })
    }
}

impl Count {
    /// The points that count as this side's territory, row by row. That includes those under dead
    /// stones.
    pub fn territory(&self, color: Color) -> &[Point] {
        &self.territory[side(color)]
    }

    /// What this side's total is the sum of. The labels are `Territory`, `Stones`, `Prisoners`,
    /// `Dead stones`, `Pass stones`, `Handicap` and `Komi`, as far as they apply.
    pub fn terms(&self, color: Color) -> &[(&'static str, f64)] {
        &self.terms[side(color)]
    }

    /// This side's points.
    pub fn total(&self, color: Color) -> f64 {
        total(&self.terms, color)
    }

    /// The side with more points, or `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        COLORS
            .into_iter()
            .find(|&color| self.total(color) > self.total(color.opponent()))
    }

    /// By how many points the winner wins.
    pub fn margin(&self) -> f64 {
        blacks_lead(&self.terms).abs()
    }

    /// The result as SGF writes it: `B+3`, `W+22.5`, or `0` for a draw.
    pub fn result(&self) -> String {
        match self.winner() {
            Some(winner) => format!("{}+{}", Cell::from(winner).symbol(), self.margin()),
            None => "0".to_owned(),
        }
    }
}

fn total(terms: &Terms, color: Color) -> f64 {
    rounded(terms[side(color)].iter().map(|&(_, points)| points).sum())
}

fn blacks_lead(terms: &Terms) -> f64 {
    rounded(total(terms, Color::Black) - total(terms, Color::White))
}

/// A komi such as 6.4 has no exact binary form, and its error must not show in a result. A huge
/// number is left alone, since scaling it up could overflow.
fn rounded(points: f64) -> f64 {
    if points.abs() < 1e9 {
        (points * 1e6).round() / 1e6
    } else {
        points
    }
}
