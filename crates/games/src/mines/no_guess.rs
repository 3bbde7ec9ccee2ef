//! Dealing boards that logic alone can clear.

mod draft;

use std::cmp::Ordering;

use super::deal::{cells_for_mines, random_below};
use super::solver::{Budget, Index, Knowledge, LayoutCount, SolveError, State};
use super::{FirstClick, Layout, Setup};
use crate::Point;
use draft::Draft;

/// The work allowed for drawing whole boards, and then for repairing one. Each is a few tenths of a
/// second.
const DRAWING_STEPS: usize = 150_000_000;
const REPAIRING_STEPS: usize = 300_000_000;

/// A tiny board has few layouts, so it gets only so many steps for each pair of its cells.
const STEPS_PER_PAIR: usize = 100_000;

/// What playing one cell costs, in steps of the budget.
const CELL_STEPS: usize = 30;

/// How often a repair looks for a cell to swap with at random, before it looks at them all.
const RANDOM_TRIES: usize = 40;

/// No board that needs no guessing was found in the time allowed. There may be none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no board of {0} was found that needs no guessing; try fewer mines")]
pub struct NoGuessError(Setup);

impl NoGuessError {
    /// The board that was asked for. It is for Boardroom's translations, and outside the stability
    /// promise.
    #[doc(hidden)]
    pub const fn setup(&self) -> Setup {
        self.0
    }
}

impl Layout {
    /// Draws a layout that can be cleared from `first` by logic alone. That cell is a blank where
    /// there is room.
    ///
    /// Up to expert's density, each such layout is as likely as any other. Denser boards, and large
    /// ones on which that would take too long, are repaired wherever the solver sticks, which tends
    /// to clump the mines.
    pub fn deal_no_guess(
        setup: Setup,
        first: Point,
        random: &mut dyn FnMut() -> u64,
    ) -> Result<Self, NoGuessError> {
        if !setup.size().contains(first) {
            return Err(NoGuessError(setup));
        }
        let unopened = Knowledge::new(setup.size(), setup.mines());
        let points = cells_for_mines(setup, first, FirstClick::Opening);
        let cells = points
            .into_iter()
            .map(|point| unopened.index(point))
            .collect();
        let draft = Draft::new(
            &unopened,
            unopened.index(first),
            cells,
            setup.mines() as usize,
        );
        let mut dealer = Dealer {
            unopened: &unopened,
            draft,
            random,
            most_steps: setup.size().area().pow(2).saturating_mul(STEPS_PER_PAIR),
        };

        let expert = Setup::EXPERT;
        let is_sparse = setup.mines() * expert.safe_cells() <= expert.mines() * setup.safe_cells();
        let is_drawn = is_sparse && dealer.draw_until_solvable().is_ok();
        if !is_drawn && dealer.repair_until_solvable().is_err() {
            return Err(NoGuessError(setup));
        }
        let mines = dealer
            .draft
            .mines()
            .iter()
            .map(|&cell| unopened.point(cell));
        Self::new(setup.size(), mines).map_err(|_| NoGuessError(setup))
    }
}

/// Changes a draft until the solver can clear it. Its methods fail when their budget is spent.
struct Dealer<'a> {
    /// What is known before the first click.
    unopened: &'a Knowledge,
    draft: Draft<'a>,
    random: &'a mut dyn FnMut() -> u64,
    most_steps: usize,
}

/// What a repair leaves of the solver's run.
#[derive(PartialEq)]
enum AfterRepair {
    PlayOn,
    StartAgain,
}

impl Dealer<'_> {
    /// Draws whole boards until one can be cleared.
    fn draw_until_solvable(&mut self) -> Result<(), SolveError> {
        let budget = &mut Budget::new(DRAWING_STEPS.min(self.most_steps));
        loop {
            budget.spend(3 * self.unopened.index_limit())?;
            self.draft.shuffle(self.random);
            if !self.draft.has_fifty_fifty() && self.is_solvable(budget)? {
                return Ok(());
            }
        }
    }

    /// Whether the draft can be cleared with all of the solver's logic.
    fn is_solvable(&self, budget: &mut Budget) -> Result<bool, SolveError> {
        let mut knowledge = self.first_click(budget)?;
        loop {
            self.play_on(&mut knowledge, budget)?;
            if knowledge.unknown_cells == 0 {
                return Ok(true);
            }
            let count = LayoutCount::of(&mut knowledge, budget)?;
            let has_learnt = count.add_certainties_to(&mut knowledge);
            if !has_learnt {
                return Ok(false);
            }
        }
    }

    /// Plays one board, and moves mines wherever the solver sticks. A moved mine can spoil a
    /// deduction that was made before, so only a run with no repair proves the board.
    fn repair_until_solvable(&mut self) -> Result<(), SolveError> {
        let budget = &mut Budget::new(REPAIRING_STEPS.min(self.most_steps));
        self.draft.shuffle(self.random);
        loop {
            let mut knowledge = self.first_click(budget)?;
            self.play_on(&mut knowledge, budget)?;
            if knowledge.unknown_cells == 0 {
                return Ok(());
            }
            while knowledge.unknown_cells > 0 {
                if self.repair(&mut knowledge, budget)? == AfterRepair::StartAgain {
                    break;
                }
                self.play_on(&mut knowledge, budget)?;
            }
        }
    }

    /// The start of a run, when only the first cell is known to be safe.
    fn first_click(&self, budget: &mut Budget) -> Result<Knowledge, SolveError> {
        budget.spend(200 + self.unopened.index_limit())?;
        let mut knowledge = self.unopened.clone();
        knowledge.decide(self.draft.first, false);
        Ok(knowledge)
    }

    /// Opens all that one or two numbers at a time show to be safe.
    fn play_on(&self, knowledge: &mut Knowledge, budget: &mut Budget) -> Result<(), SolveError> {
        let unknown_before = knowledge.unknown_cells;
        loop {
            while let Some(cell) = knowledge.safe.pop() {
                knowledge.open(cell, self.draft.number(cell));
            }
            knowledge.deduce()?;
            if knowledge.safe.is_empty() {
                return budget.spend(CELL_STEPS * (unknown_before - knowledge.unknown_cells));
            }
        }
    }

    /// Makes a random clue's unknown neighbours all safe or all mines, whichever moves fewer mines.
    fn repair(
        &mut self,
        knowledge: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<AfterRepair, SolveError> {
        let clues = knowledge.open_clues();
        budget.spend(500 + clues.len())?;
        let Some(&clue) = clues.get(random_below(clues.len(), self.random)) else {
            self.breach_wall(knowledge, budget)?;
            return Ok(AfterRepair::StartAgain);
        };
        let (mines, safe): (Vec<_>, Vec<_>) = knowledge
            .unknown_around(clue)
            .partition(|&cell| self.draft.is_mine(cell));
        let adds_mines = match safe.len().cmp(&mines.len()) {
            Ordering::Less => true,
            Ordering::Equal => random_below(2, self.random) == 0,
            Ordering::Greater => false,
        };
        let to_change = if adds_mines { safe } else { mines };
        let change = if adds_mines { 1 } else { -1 };
        for cell in to_change {
            let Some(partner) = self.swap_partner(knowledge, clue, adds_mines, budget) else {
                self.draft.shuffle(self.random);
                return Ok(AfterRepair::StartAgain);
            };
            self.draft.swap(cell, partner);
            knowledge.change_mines(cell, change);
            if knowledge.state(partner) == State::Unknown {
                knowledge.change_mines(partner, -change);
            }
        }
        Ok(AfterRepair::PlayOn)
    }

    /// A cell to take a mine from or to give one to. An unknown one away from the clue is best.
    /// Failing that, one with no unknown neighbour at least changes nothing in the rest of the run.
    fn swap_partner(
        &mut self,
        knowledge: &Knowledge,
        clue: Index,
        is_mine: bool,
        budget: &mut Budget,
    ) -> Option<Index> {
        let around = knowledge.around(clue);
        let is_far =
            |cell: Index| knowledge.state(cell) == State::Unknown && !around.contains(&cell);
        if let Some(cell) = self.random_cell(is_mine, is_far, budget) {
            return Some(cell);
        }
        let is_done = |cell: Index| {
            knowledge.state(cell) != State::Unknown && knowledge.unknown_count(cell) == 0
        };
        self.random_cell(is_mine, is_done, budget)
    }

    /// When no clue is left, the unknown cells are walled in by mines. This moves a mine from a
    /// wall to a safe cell behind one.
    fn breach_wall(
        &mut self,
        knowledge: &Knowledge,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let is_wall =
            |cell: Index| knowledge.state(cell) == State::Mine && knowledge.unknown_count(cell) > 0;
        let is_walled_in = |cell: Index| knowledge.state(cell) == State::Unknown;
        let wall = self.random_cell(true, is_wall, budget);
        let walled_in = self.random_cell(false, is_walled_in, budget);
        match (wall, walled_in) {
            (Some(wall), Some(walled_in)) => self.draft.swap(wall, walled_in),
            _ => self.draft.shuffle(self.random),
        }
        // The searches above do not report a spent budget, so this does.
        budget.spend(1)
    }

    /// A random mine, or a random safe cell that may hold one, among those that fit.
    fn random_cell(
        &mut self,
        is_mine: bool,
        fits: impl Fn(Index) -> bool,
        budget: &mut Budget,
    ) -> Option<Index> {
        let cells = if is_mine {
            self.draft.mines()
        } else {
            self.draft.free_cells()
        };
        for _ in 0..RANDOM_TRIES {
            if let Some(&cell) = cells.get(random_below(cells.len(), self.random))
                && fits(cell)
            {
                return Some(cell);
            }
        }
        budget.spend(cells.len()).ok()?;
        let (earlier, later) = cells.split_at(random_below(cells.len(), self.random));
        later
            .iter()
            .chain(earlier)
            .copied()
            .find(|&cell| fits(cell))
    }
}
