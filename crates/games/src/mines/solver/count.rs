//! Counts the layouts that fit what is known, and with them each cell's chance of a mine.
//!
//! The regions of the frontier and the inner cells, which touch no number, depend on each other
//! only through the total of mines. So each region is counted alone, by its number of mines, and
//! the counts are then combined.

use super::frontier::Frontier;
use super::sweep::{Split, Sweep};
use super::weight::{ByMines, MAX_F64_CELLS, Weight, WideFloat, dot};
use super::{Budget, Index, Knowledge, SolveError, State};

/// What one clue costs before any counting, in steps of the budget.
const STEPS_PER_CLUE: usize = 300;

pub(in crate::mines) struct LayoutCount {
    /// How many layouts fit.
    pub(super) layouts: WideFloat,
    pub(super) frontier: Frontier,
    /// The chance of a mine on a cell of each of the frontier's groups. Only certainty is 0 or 1.
    pub(super) chances: Vec<f64>,
    /// How many unknown cells touch no number.
    pub(super) inner_cells: usize,
    /// The chance of a mine on each of those.
    pub(super) inner_chance: f64,
    /// For each of the frontier's regions, its number of mines if all of its layouts have the same.
    pub(super) fixed_mines: Vec<Option<usize>>,
}

/// Regions combined in halves. Each region needs the ways to lay mines on all the others, and a
/// tree gives those with little more memory than the regions' own counts take.
struct RegionTree<W> {
    /// The layouts of all the regions in this tree together.
    ways: ByMines<W>,
    /// A single region has none.
    halves: Option<Box<[RegionTree<W>; 2]>>,
}

impl LayoutCount {
    /// Counts the layouts, after adding to the knowledge what follows from one number at a time.
    pub(in crate::mines) fn of(
        knowledge: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let frontier = frontier(knowledge, budget)?;
        if knowledge.unknown_cells <= MAX_F64_CELLS {
            Self::count_in::<f64>(knowledge, frontier, budget)
        } else {
            Self::count_in::<WideFloat>(knowledge, frontier, budget)
        }
    }

    /// Whether the numbers can be met with any total of mines.
    pub(super) fn check_numbers(
        knowledge: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let frontier = frontier(knowledge, budget)?;
        Sweep::<f64>::forwards(&frontier, budget)?;
        Ok(())
    }

    /// Each cell of the frontier with its chance.
    pub(super) fn frontier_cells(&self) -> impl Iterator<Item = (Index, f64)> {
        let groups = self.frontier.groups.iter().zip(&self.chances);
        groups.flat_map(|(group, &chance)| {
            group.cells.iter().map(move |&cell| (cell as Index, chance))
        })
    }

    /// The chance for every index. It is 1 for a known mine, and 0 for any other known cell.
    pub(in crate::mines) fn chance_by_index(&self, knowledge: &Knowledge) -> Vec<f64> {
        let chance = |cell| match knowledge.state(cell) {
            State::Unknown => self.inner_chance,
            State::Mine => 1.0,
            State::Safe | State::Clue | State::Outside => 0.0,
        };
        let mut chances: Vec<f64> = (0..knowledge.index_limit()).map(chance).collect();
        for (cell, chance) in self.frontier_cells() {
            chances[cell] = chance;
        }
        chances
    }

    /// Adds what is certain to the knowledge, and says whether there was any.
    pub(in crate::mines) fn add_certainties_to(&self, knowledge: &mut Knowledge) -> bool {
        let unknown_before = knowledge.unknown_cells;
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        // Only certain inner cells make it worth going through the whole board.
        let chances: Vec<(Index, f64)> = if self.inner_cells > 0 && is_certain(self.inner_chance) {
            self.chance_by_index(knowledge)
                .into_iter()
                .enumerate()
                .collect()
        } else {
            self.frontier_cells().collect()
        };
        for (cell, chance) in chances {
            if is_certain(chance) {
                knowledge.decide(cell, chance == 1.0);
            }
        }
        knowledge.unknown_cells < unknown_before
    }

    /// Counts with numbers of the type `W`.
    fn count_in<W: Weight>(
        knowledge: &Knowledge,
        frontier: Frontier,
        budget: &mut Budget,
    ) -> Result<Self, SolveError> {
        let mines = usize::try_from(knowledge.mines_left).map_err(|_| SolveError::Impossible)?;
        let frontier_cells: usize = frontier.groups.iter().map(|group| group.cells.len()).sum();
        let inner_cells = knowledge.unknown_cells - frontier_cells;

        let sweep = Sweep::<W>::forwards(&frontier, budget)?;
        let totals = sweep.totals();
        let fixed_mines = totals.iter().map(ByMines::fixed_mines).collect();
        let regions = RegionTree::of(totals, budget)?;

        let inner_ways = inner_ways(inner_cells, mines, &regions.ways, budget)?;
        let layouts: WideFloat = dot(&regions.ways.weights, &inner_ways).into();
        if layouts.is_zero() {
            return Err(SolveError::Impossible);
        }
        let inner_chance = chance(inner_split(inner_cells, mines, &regions.ways, &inner_ways));

        let mut ways_outside = Vec::with_capacity(frontier.regions.len());
        regions.list_ways_outside(inner_ways, &mut ways_outside);
        let splits = sweep.backwards(&ways_outside, frontier.groups.len());
        let chances = splits.into_iter().map(chance).collect();
        Ok(Self {
            layouts,
            frontier,
            chances,
            inner_cells,
            inner_chance,
            fixed_mines,
        })
    }
}

fn frontier(knowledge: &mut Knowledge, budget: &mut Budget) -> Result<Frontier, SolveError> {
    knowledge.propagate()?;
    budget.spend(knowledge.index_limit() + STEPS_PER_CLUE * knowledge.open_clues().len())?;
    Ok(Frontier::of(knowledge))
}

/// For each total of the frontier, the ways to lay the rest of the mines on the inner cells.
fn inner_ways<W: Weight>(
    cells: usize,
    mines: usize,
    frontier: &ByMines<W>,
    budget: &mut Budget,
) -> Result<Vec<W>, SolveError> {
    let mut by_total = vec![W::from(0.0); frontier.weights.len()];
    let Some(most_inside) = mines.checked_sub(frontier.least) else {
        return Ok(by_total);
    };
    budget.spend(4 * most_inside.min(cells))?;
    // The binomial coefficient "`cells` choose `inside`", each from the one before.
    let mut ways = W::from(1.0);
    for inside in 0..=most_inside.min(cells) {
        if let Some(entry) = by_total.get_mut(most_inside - inside) {
            *entry = ways;
        }
        ways = ways * W::from((cells - inside) as f64 / (inside + 1) as f64);
    }
    Ok(by_total)
}

/// How the layouts divide for an inner cell. Each counts as mined once for each mine on the inner
/// cells, and as safe once for each of the others.
fn inner_split<W: Weight>(
    cells: usize,
    mines: usize,
    frontier: &ByMines<W>,
    inner_ways: &[W],
) -> Split<W> {
    let mut split = Split::zero();
    for (index, &frontier_ways) in frontier.weights.iter().enumerate() {
        let Some(inside) = mines.checked_sub(frontier.least + index) else {
            break;
        };
        let layouts = frontier_ways * inner_ways[index];
        split.mined += layouts * W::from(inside as f64);
        split.safe += layouts * W::from(cells.saturating_sub(inside) as f64);
    }
    split
}

/// The chance of a mine. Rounding never makes it 0 or 1, which would pass for certainty.
fn chance<W: Weight>(split: Split<W>) -> f64 {
    let mined: WideFloat = split.mined.into();
    let safe: WideFloat = split.safe.into();
    if mined.is_zero() {
        return 0.0;
    }
    if safe.is_zero() {
        return 1.0;
    }
    let mut all = split.mined;
    all += split.safe;
    mined
        .divided_by(all.into())
        .clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
}

impl<W: Weight> RegionTree<W> {
    fn of(mut regions: Vec<ByMines<W>>, budget: &mut Budget) -> Result<Self, SolveError> {
        if regions.len() <= 1 {
            // With no frontier at all, there is one way to lay no mine on it.
            let ways = regions.pop().unwrap_or_else(|| ByMines {
                least: 0,
                weights: vec![W::from(1.0)],
            });
            return Ok(Self { ways, halves: None });
        }
        let second = Self::of(regions.split_off(regions.len() / 2), budget)?;
        let first = Self::of(regions, budget)?;
        budget.spend(first.ways.weights.len() * second.ways.weights.len() * size_of::<W>() / 2)?;
        Ok(Self {
            ways: first.ways.convolve(&second.ways),
            halves: Some(Box::new([first, second])),
        })
    }

    /// Given the ways to lay the mines outside this tree, for each of its totals, appends to `list`
    /// the same for each of its regions.
    fn list_ways_outside(&self, outside: Vec<W>, list: &mut Vec<Vec<W>>) {
        let Some([first, second]) = self.halves.as_deref() else {
            list.push(outside);
            return;
        };
        for (half, other_half) in [(first, second), (second, first)] {
            let totals = 0..half.ways.weights.len();
            let outside_half = totals.map(|total| dot(&other_half.ways.weights, &outside[total..]));
            half.list_ways_outside(outside_half.collect(), list);
        }
    }
}
