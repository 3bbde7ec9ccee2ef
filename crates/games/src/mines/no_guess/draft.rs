//! A layout whose mines can still be moved.

use crate::mines::deal::partial_shuffle;
use crate::mines::solver::{Index, Knowledge, State};

pub(super) struct Draft<'a> {
    /// The unopened board, for its geometry.
    board: &'a Knowledge,
    /// The cell that is opened at the start.
    pub first: Index,
    /// The cells that may hold a mine. Those that do come first.
    cells: Vec<Index>,
    mine_count: usize,
    is_mine: Vec<bool>,
    /// For each index, its position in `cells`. Most drafts are never repaired, so it is filled in
    /// only when a mine is first moved.
    positions: Vec<usize>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        board: &'a Knowledge,
        first: Index,
        cells: Vec<Index>,
        mine_count: usize,
    ) -> Self {
        let is_mine = vec![false; board.index_limit()];
        Self {
            board,
            first,
            cells,
            mine_count,
            is_mine,
            positions: Vec::new(),
        }
    }

    /// Lays all the mines afresh.
    pub(super) fn shuffle(&mut self, random: &mut dyn FnMut() -> u64) {
        self.is_mine.fill(false);
        self.positions.clear();
        for &cell in partial_shuffle(&mut self.cells, self.mine_count, random) {
            self.is_mine[cell] = true;
        }
    }

    /// Exchanges what is under two cells. Both must be ones that may hold a mine.
    pub(super) fn swap(&mut self, a: Index, b: Index) {
        if self.positions.is_empty() {
            self.positions.resize(self.is_mine.len(), 0);
            for (position, &cell) in self.cells.iter().enumerate() {
                self.positions[cell] = position;
            }
        }
        self.cells.swap(self.positions[a], self.positions[b]);
        self.positions.swap(a, b);
        self.is_mine.swap(a, b);
    }

    pub(super) fn mines(&self) -> &[Index] {
        &self.cells[..self.mine_count]
    }

    /// The cells that may hold a mine, and do not.
    pub(super) fn free_cells(&self) -> &[Index] {
        &self.cells[self.mine_count..]
    }

    pub(super) fn is_mine(&self, cell: Index) -> bool {
        self.is_mine[cell]
    }

    pub(super) fn number(&self, cell: Index) -> u8 {
        self.board
            .around(cell)
            .into_iter()
            .map(|next| u8::from(self.is_mine[next]))
            .sum()
    }

    /// Whether a mine could move to the next cell, or two across a square, with no other number
    /// changing. That is the commonest reason for a guess, and far quicker to see than to play to.
    pub(super) fn has_fifty_fifty(&self) -> bool {
        let down = self.board.stride() as isize;
        for &mine in self.mines() {
            for (step, side) in [(1, down), (-1, down), (down, 1), (-down, 1)] {
                if self.can_slide(mine, step, side) {
                    return true;
                }
            }
            if self.can_switch_diagonal(mine, 1) || self.can_switch_diagonal(mine, -1) {
                return true;
            }
        }
        false
    }

    /// Whether a mine could move by `step` unnoticed. Only the three cells behind it and the three
    /// beyond its new place touch just one of the two. `side` is a step at right angles.
    fn can_slide(&self, mine: Index, step: isize, side: isize) -> bool {
        let at = |offset: isize| mine.wrapping_add_signed(offset);
        for aside in [-side, 0, side] {
            if !self.shows_no_number(at(aside - step))
                || !self.shows_no_number(at(aside + 2 * step))
            {
                return false;
            }
        }
        self.could_take_a_mine(at(step))
    }

    /// Whether a mine and one diagonally below it could move to the other diagonal of their square
    /// unnoticed. Only the four cells off its corners would tell. `across` is 1 or -1.
    fn can_switch_diagonal(&self, mine: Index, across: isize) -> bool {
        let down = self.board.stride() as isize;
        let at = |offset: isize| mine.wrapping_add_signed(offset);
        let corners = [
            -down - across,
            -down + 2 * across,
            2 * down - across,
            2 * down + 2 * across,
        ];
        self.is_mine[at(down + across)]
            && self.could_take_a_mine(at(across))
            && self.could_take_a_mine(at(down))
            && corners
                .into_iter()
                .all(|corner| self.shows_no_number(at(corner)))
    }

    fn shows_no_number(&self, cell: Index) -> bool {
        self.is_mine[cell] || self.board.state(cell) == State::Outside
    }

    fn could_take_a_mine(&self, cell: Index) -> bool {
        !self.shows_no_number(cell) && cell != self.first
    }
}
