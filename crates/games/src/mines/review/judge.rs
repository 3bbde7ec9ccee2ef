//! Whether a click was a guess. The solver knows only what was open when it was made.

use super::{Choice, Guess};
use crate::Point;
use crate::mines::geometry::touches;
use crate::mines::replay::{Click, ClickKind};
use crate::mines::solver::{Budget, Knowledge, LayoutCount, State, percent};
use crate::mines::{Layout, SolveError};

pub(super) struct Judge<'a> {
    knowledge: Knowledge,
    /// For the whole game.
    budget: Budget,
    layout: &'a Layout,
    /// The chance of having come this far.
    pub(super) survival: f64,
}

impl<'a> Judge<'a> {
    pub(super) fn new(layout: &'a Layout) -> Self {
        Self {
            knowledge: Knowledge::new(layout.setup().size(), layout.setup().mines()),
            budget: Budget::usual(),
            layout,
            survival: 1.0,
        }
    }

    pub(super) fn learn(&mut self, opened: &[Point]) {
        for &cell in opened {
            if !self.layout.is_mine(cell) {
                self.knowledge
                    .open(self.knowledge.index(cell), self.layout.number(cell));
            }
        }
    }

    fn are_safe(&self, cells: &[Point]) -> bool {
        let is_safe =
            |&cell: &Point| self.knowledge.state(self.knowledge.index(cell)) == State::Safe;
        cells.iter().all(is_safe)
    }

    /// Each kind of reasoning costs more than the one before, so it is tried only if that fails.
    pub(super) fn guess(
        &mut self,
        index: usize,
        click: &Click,
    ) -> Result<Option<Guess>, SolveError> {
        let mut risked = click.opened.clone();
        // The others opened by themselves, around a blank.
        risked.retain(|&cell| match click.kind {
            ClickKind::Chord => touches(cell, click.point),
            _ => cell == click.point,
        });
        if !self.are_safe(&risked) {
            self.knowledge.deduce()?;
        }
        if self.are_safe(&risked) {
            return Ok(None);
        }
        let size = self.layout.setup().size();
        self.budget.spend(size.area())?;
        let count = LayoutCount::of(&mut self.knowledge, &mut self.budget)?;
        let chances = count.chance_by_index(&self.knowledge);
        count.add_certainties_to(&mut self.knowledge);
        if self.are_safe(&risked) {
            return Ok(None);
        }

        let knowledge = &self.knowledge;
        let chance = |cell: Point| chances[knowledge.index(cell)];
        let by_chance = |one: &Point, other: &Point| chance(*one).total_cmp(&chance(*other));
        let riskiest = risked
            .iter()
            .copied()
            .max_by(by_chance)
            .unwrap_or(click.point);
        let covered = || {
            size.points()
                .filter(|&cell| knowledge.state(knowledge.index(cell)) != State::Clue)
        };
        let safest = covered().min_by(by_chance).unwrap_or(riskiest);
        let choice = if chance(safest) == 0.0 {
            Choice::SafeCells(covered().filter(|&cell| chance(cell) == 0.0).count())
        } else if percent(chance(safest)) < percent(chance(riskiest)) {
            Choice::Safer(safest, percent(chance(safest)))
        } else {
            Choice::NoBetter
        };
        self.survival *= 1.0 - chance(riskiest);
        Ok(Some(Guess {
            click: index,
            cell: riskiest,
            percent: percent(chance(riskiest)),
            is_chord: click.kind == ClickKind::Chord,
            is_fatal: risked.iter().any(|&cell| self.layout.is_mine(cell)),
            choice,
        }))
    }
}
