//! Choosing a cell when none is safe.

use super::endgame::Endgame;
use super::weight::WideFloat;
use super::{Budget, Index, Knowledge, LayoutCount, SolveError, State};

/// With no more layouts and unknown cells than these, the rest of the game is searched exactly.
const ENDGAME_LAYOUTS: f64 = 20_000.0;
const ENDGAME_CELLS: usize = 200;
const ENDGAME_STEPS: usize = 40_000_000;

/// The largest closed region that is searched as a game of its own.
const CLOSED_REGION_CELLS: usize = 16;

/// A position, real or supposed, with its layouts counted.
pub(super) struct Scenario {
    pub(super) knowledge: Knowledge,
    pub(super) count: LayoutCount,
}

/// The unknown cell that seems likeliest to win the game, if there is one. All that is certain must
/// be known.
pub(in crate::mines) fn best_guess(knowledge: &mut Knowledge) -> Result<Option<Index>, SolveError> {
    let count = LayoutCount::of(knowledge, &mut Budget::usual())?;
    if knowledge.unknown_cells == 0 {
        return Ok(None);
    }
    let now = Scenario {
        knowledge: knowledge.clone(),
        count,
    };
    if let Some(cell) = now.guess_in_closed_region() {
        return Ok(Some(cell));
    }
    if let Some(cell) = now.guess_in_endgame() {
        return Ok(Some(cell));
    }
    Ok(now.guess_by_looking_ahead())
}

impl Scenario {
    /// A region with no unknown neighbour and a fixed number of mines is a game of its own. Nothing
    /// outside can ever tell more of it, so nothing is gained by waiting.
    fn guess_in_closed_region(&self) -> Option<Index> {
        let frontier = &self.count.frontier;
        for (region, &fixed_mines) in frontier.regions.iter().zip(&self.count.fixed_mines) {
            let Some(mines) = fixed_mines else { continue };
            let cells: Vec<Index> = frontier
                .cells_of(region.clone())
                .take(CLOSED_REGION_CELLS + 1)
                .collect();
            if cells.len() > CLOSED_REGION_CELLS {
                continue;
            }
            let mut around = cells
                .iter()
                .flat_map(|&cell| self.knowledge.unknown_around(cell));
            let is_closed = around.all(|next| cells.contains(&next));
            if is_closed && let Some(cell) = self.perfect_guess(&cells, mines) {
                return Some(cell);
            }
        }
        None
    }

    fn guess_in_endgame(&self) -> Option<Index> {
        let has_many_layouts = self
            .count
            .layouts
            .divided_by(WideFloat::from(ENDGAME_LAYOUTS))
            > 1.0;
        if has_many_layouts || self.knowledge.unknown_cells > ENDGAME_CELLS {
            return None;
        }
        let frontier = &self.count.frontier;
        let mut cells: Vec<Index> = frontier.cells_of(0..frontier.order.len()).collect();
        cells.extend(self.inner_cells());
        self.perfect_guess(&cells, self.knowledge.mines_left as usize)
    }

    /// The best of some cells that hold so many mines, unless the search takes too long.
    fn perfect_guess(&self, cells: &[Index], mines: usize) -> Option<Index> {
        Endgame::best_cell(
            &self.knowledge,
            cells,
            mines,
            &mut Budget::new(ENDGAME_STEPS),
        )
        .ok()
    }

    /// The unknown cells that touch no number.
    pub(super) fn inner_cells(&self) -> impl Iterator<Item = Index> {
        self.knowledge
            .cells_in(State::Unknown)
            .filter(|&cell| !self.knowledge.touches_a_clue(cell))
    }

    /// What would be known after a change, unless it is impossible.
    pub(super) fn supposing(
        &self,
        change: impl FnOnce(&mut Knowledge),
        budget: &mut Budget,
    ) -> Result<Option<Self>, SolveError> {
        let mut knowledge = self.knowledge.clone();
        change(&mut knowledge);
        match LayoutCount::of(&mut knowledge, budget) {
            Ok(count) => Ok(Some(Self { knowledge, count })),
            Err(SolveError::Impossible) => Ok(None),
            Err(error) => Err(error),
        }
    }
}
