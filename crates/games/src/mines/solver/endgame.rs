//! Perfect play, once the layouts are few enough to list.
//!
//! A position is the set of layouts that still fit. Opening a cell divides it by the number shown,
//! and the best cell is the one whose parts are won in the most layouts.

use rustc_hash::FxHashMap;

use super::{Budget, Index, Knowledge, SolveError, State};

/// What a cell shows in place of a number if it is a mine.
const MINE: u8 = 9;

/// In how many layouts a cell shows each number, and last a mine.
type Tally = [u16; MINE as usize + 1];

/// Some unknown cells whose numbers depend on no other, and all the ways to lay their mines.
///
/// In the search, a cell is an index into `cells`, and a layout an index into `keys`.
pub(super) struct Endgame<'a> {
    cells: &'a [Index],
    /// For each cell, what it shows in each layout, leaving out the mines that were known before.
    shown: Vec<Vec<u8>>,
    /// A random number for each layout. The sum over a set of layouts is the set's hash.
    keys: Vec<u64>,
    /// The wins of each set of layouts that has been searched, by its hash.
    known_wins: FxHashMap<u64, usize>,
    budget: &'a mut Budget,
}

/// A cell that could show more than one number.
#[derive(Clone, Copy)]
struct Choice {
    cell: usize,
    tally: Tally,
}

/// The result of a search.
struct Best {
    /// In how many layouts the best play wins.
    wins: usize,
    /// The cell to open. It is `None` if none does better than betting on one layout.
    cell: Option<usize>,
}

impl<'a> Endgame<'a> {
    /// The cell that wins in the most layouts. Neighbouring cells should be near each other in the
    /// list, so that listing the layouts meets contradictions early.
    pub(super) fn best_cell(
        knowledge: &Knowledge,
        cells: &'a [Index],
        mines: usize,
        budget: &'a mut Budget,
    ) -> Result<Index, SolveError> {
        let shown = vec![Vec::new(); cells.len()];
        let mut endgame = Self {
            cells,
            shown,
            keys: Vec::new(),
            known_wins: FxHashMap::default(),
            budget,
        };
        endgame.list_layouts(&mut PartialLayout::new(knowledge, cells), 0, mines)?;
        let layouts: Vec<u16> = (0..endgame.shown[0].len() as u16).collect();
        let mut random = fastrand::Rng::with_seed(0);
        endgame.keys = layouts.iter().map(|_| random.u64(..)).collect();

        let all_cells: Vec<usize> = (0..cells.len()).collect();
        if let Some(best) = endgame.search(&layouts, &all_cells)?.cell {
            return Ok(cells[best]);
        }
        // One layout has to be picked, and any of its safe cells will do.
        let safest = all_cells
            .into_iter()
            .min_by_key(|&cell| endgame.choice(cell, &layouts).mines());
        Ok(cells[safest.unwrap_or_default()])
    }

    /// Lists, by backtracking, every way to lay so many mines on the cells from `depth` on.
    fn list_layouts(
        &mut self,
        partial: &mut PartialLayout,
        depth: usize,
        mines: usize,
    ) -> Result<(), SolveError> {
        self.budget.spend(20)?;
        let Some(&cell) = self.cells.get(depth) else {
            self.budget.spend(self.cells.len())?;
            for (shown, &cell) in self.shown.iter_mut().zip(self.cells) {
                shown.push(partial.shown(cell));
            }
            return Ok(());
        };
        let cells_left = self.cells.len() - depth - 1;
        for is_mine in [false, true] {
            let Some(mines_left) = mines.checked_sub(is_mine.into()) else {
                continue;
            };
            if mines_left > cells_left {
                continue;
            }
            let fits = partial.assign(cell, is_mine);
            if fits {
                self.list_layouts(partial, depth + 1, mines_left)?;
            }
            partial.unassign(cell, is_mine);
        }
        Ok(())
    }

    /// In how many of these layouts the best play wins.
    fn wins(&mut self, layouts: &[u16], cells: &[usize]) -> Result<usize, SolveError> {
        if layouts.len() == 1 {
            return Ok(1);
        }
        let mut hash = 0_u64;
        for &layout in layouts {
            hash = hash.wrapping_add(self.keys[usize::from(layout)]);
        }
        if let Some(&wins) = self.known_wins.get(&hash) {
            return Ok(wins);
        }
        let wins = self.search(layouts, cells)?.wins;
        self.known_wins.insert(hash, wins);
        Ok(wins)
    }

    fn search(&mut self, layouts: &[u16], cells: &[usize]) -> Result<Best, SolveError> {
        self.budget
            .spend(200 + (layouts.len() + 10) * cells.len())?;
        let mut choices = Vec::with_capacity(cells.len());
        // The cells that may still tell something after this move.
        let mut live_cells = Vec::with_capacity(cells.len());
        for (index, &cell) in cells.iter().enumerate() {
            let choice = self.choice(cell, layouts);
            // A cell whose number is known tells nothing, so it can wait until the end.
            if !choice.tells_something() {
                continue;
            }
            // A safe cell that tells something is as good as any move, so no other is tried.
            if choice.mines() == 0 {
                choices = vec![choice];
                live_cells.extend(&cells[index + 1..]);
                break;
            }
            choices.push(choice);
            live_cells.push(cell);
        }
        choices.sort_by_key(Choice::mines);

        let mut best = Best {
            wins: 1,
            cell: None,
        };
        let mut sorted = vec![0; layouts.len()];
        for choice in choices {
            // An upper bound on its wins, which falls to the true count as its parts are searched.
            let mut at_most = layouts.len() - choice.mines();
            if at_most <= best.wins {
                break;
            }
            self.sort_by_number(layouts, &choice, &mut sorted);
            let mut start = 0;
            for &count in choice.numbers() {
                let count = usize::from(count);
                if count > 0 && at_most > best.wins {
                    let losses = count - self.wins(&sorted[start..start + count], &live_cells)?;
                    at_most -= losses;
                }
                start += count;
            }
            if at_most > best.wins {
                best = Best {
                    wins: at_most,
                    cell: Some(choice.cell),
                };
            }
        }
        Ok(best)
    }

    fn choice(&self, cell: usize, layouts: &[u16]) -> Choice {
        let shown = &self.shown[cell];
        let mut tally = Tally::default();
        for &layout in layouts {
            tally[usize::from(shown[usize::from(layout)])] += 1;
        }
        Choice { cell, tally }
    }

    /// A counting sort of the layouts by what the chosen cell shows in each.
    fn sort_by_number(&self, layouts: &[u16], choice: &Choice, sorted: &mut [u16]) {
        let mut next_index = [0; MINE as usize + 1];
        for number in 1..next_index.len() {
            next_index[number] = next_index[number - 1] + usize::from(choice.tally[number - 1]);
        }
        let shown = &self.shown[choice.cell];
        for &layout in layouts {
            let number = usize::from(shown[usize::from(layout)]);
            sorted[next_index[number]] = layout;
            next_index[number] += 1;
        }
    }
}

impl Choice {
    /// In how many layouts it is a mine.
    fn mines(&self) -> usize {
        self.tally[usize::from(MINE)].into()
    }

    /// In how many layouts it shows each number.
    fn numbers(&self) -> &[u16] {
        &self.tally[..usize::from(MINE)]
    }

    fn tells_something(&self) -> bool {
        self.numbers().iter().filter(|&&count| count > 0).count() > 1
    }
}

/// A layout in the making.
struct PartialLayout<'a> {
    knowledge: &'a Knowledge,
    /// One for each index, as far as the cells and their neighbours go.
    cells: Vec<PartialCell>,
}

#[derive(Clone, Copy, Default)]
struct PartialCell {
    is_mine: bool,
    /// How many of its neighbours have been assigned.
    assigned_around: i8,
    /// How many of those are mines.
    mines_around: i8,
}

impl<'a> PartialLayout<'a> {
    fn new(knowledge: &'a Knowledge, cells: &[Index]) -> Self {
        let highest = cells
            .iter()
            .flat_map(|&cell| knowledge.around(cell))
            .max()
            .unwrap_or_default();
        Self {
            knowledge,
            cells: vec![PartialCell::default(); highest + 1],
        }
    }

    /// Makes a cell a mine or safe. Says whether the numbers around it can still be met.
    fn assign(&mut self, cell: Index, is_mine: bool) -> bool {
        self.cells[cell].is_mine = is_mine;
        let mut fits = true;
        for next in self.knowledge.around(cell) {
            let neighbour = &mut self.cells[next];
            neighbour.mines_around += i8::from(is_mine);
            neighbour.assigned_around += 1;
            if self.knowledge.state(next) == State::Clue {
                let mines_needed = self.knowledge.mines_needed(next) - neighbour.mines_around;
                let cells_left =
                    self.knowledge.unknown_count(next) as i8 - neighbour.assigned_around;
                fits &= (0..=cells_left).contains(&mines_needed);
            }
        }
        fits
    }

    /// Takes back what [`assign`](Self::assign) counted, whether or not it fitted.
    fn unassign(&mut self, cell: Index, is_mine: bool) {
        for next in self.knowledge.around(cell) {
            self.cells[next].mines_around -= i8::from(is_mine);
            self.cells[next].assigned_around -= 1;
        }
    }

    fn shown(&self, cell: Index) -> u8 {
        let cell = self.cells[cell];
        if cell.is_mine {
            MINE
        } else {
            cell.mines_around as u8
        }
    }
}
