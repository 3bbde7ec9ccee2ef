//! What is known of each cell, and the deductions that take one or two numbers.

use super::SolveError;
use crate::mines::Position;
use crate::{Point, Size};

/// A cell's place on a board with a margin of two cells all round, so that no step to a neighbour
/// or a neighbour's neighbour needs a check. The margin right of a row is also left of the next.
pub(in crate::mines) type Index = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::mines) enum State {
    Unknown,
    Mine,
    /// Not a mine, and its number is not known.
    Safe,
    /// Open, with its number known.
    Clue,
    /// In the margin.
    Outside,
}

/// The neighbours on each side of a cell, as bits of [`CellInfo::unknown`].
const ABOVE: u8 = 0b0000_0111;
const BELOW: u8 = 0b1110_0000;
const LEFT: u8 = 0b0010_1001;
const RIGHT: u8 = 0b1001_0100;

/// Two overlapping clues that decide the cells that they do not share. Even with mines on all the
/// giver's own cells, it must put on the shared ones all that the receiver needs. So the giver's
/// own cells are mines, and the receiver's are safe.
pub(super) struct CluePair {
    pub giver: Index,
    pub receiver: Index,
}

#[derive(Clone, Copy)]
struct CellInfo {
    state: State,
    /// Its number, if it has one, less the known mines around it.
    mines_needed: i8,
    /// A bit for each unknown neighbour, in reading order from the lowest bit.
    unknown: u8,
    /// Whether it is in [`Knowledge::unpaired`].
    is_unpaired: bool,
}

#[derive(Clone)]
pub(in crate::mines) struct Knowledge {
    stride: usize,
    cells: Vec<CellInfo>,
    /// The mines that are not known yet.
    pub mines_left: i32,
    pub unknown_cells: usize,
    /// Cells that were found safe, until they are taken from here.
    pub safe: Vec<Index>,
    /// Every clue with an unknown neighbour, and some without.
    clues: Vec<Index>,
    /// Clues that have changed since they were last checked alone.
    unchecked: Vec<Index>,
    /// Clues that have changed since they were last compared with those that overlap them.
    unpaired: Vec<Index>,
}

impl Knowledge {
    /// A board with nothing open.
    pub(in crate::mines) fn new(size: Size, mines: u32) -> Self {
        let width = usize::from(size.width());
        let height = usize::from(size.height());
        let stride = width + 2;
        let outside = CellInfo {
            state: State::Outside,
            mines_needed: 0,
            unknown: 0,
            is_unpaired: false,
        };
        let mut cells = vec![outside; (height + 4) * stride + 4];
        for row in 0..height {
            let mut unknown = u8::MAX;
            if row == 0 {
                unknown &= !ABOVE;
            }
            if row == height - 1 {
                unknown &= !BELOW;
            }
            let line = &mut cells[(row + 2) * stride + 2..][..width];
            line.fill(CellInfo {
                state: State::Unknown,
                unknown,
                ..outside
            });
            line[0].unknown &= !LEFT;
            line[width - 1].unknown &= !RIGHT;
        }
        Self {
            stride,
            cells,
            mines_left: i32::try_from(mines).unwrap_or(i32::MAX),
            unknown_cells: size.area(),
            safe: Vec::new(),
            clues: Vec::new(),
            unchecked: Vec::new(),
            unpaired: Vec::new(),
        }
    }

    /// The open cells, with nothing deduced.
    pub(super) fn of(position: &Position) -> Self {
        let mut knowledge = Self::without_numbers(position);
        for point in position.size().points() {
            if let Some(number) = position.number(point) {
                knowledge.open(knowledge.index(point), number);
            }
        }
        knowledge
    }

    /// The open cells as safe ones whose numbers are not known.
    pub(super) fn without_numbers(position: &Position) -> Self {
        let mut knowledge = Self::new(position.size(), position.mines());
        for point in position
            .size()
            .points()
            .filter(|&point| position.number(point).is_some())
        {
            knowledge.decide(knowledge.index(point), false);
        }
        knowledge.safe.clear();
        knowledge
    }

    pub(in crate::mines) fn index(&self, point: Point) -> Index {
        (usize::from(point.row()) + 2) * self.stride + usize::from(point.column()) + 2
    }

    pub(in crate::mines) fn point(&self, cell: Index) -> Point {
        Point::new(
            ((cell - 2) % self.stride) as u8,
            ((cell - 2) / self.stride - 2) as u8,
        )
    }

    /// Every index is below this.
    pub(in crate::mines) fn index_limit(&self) -> usize {
        self.cells.len()
    }

    /// How far apart the indices of two rows are.
    pub(in crate::mines) fn stride(&self) -> usize {
        self.stride
    }

    pub(in crate::mines) fn state(&self, cell: Index) -> State {
        self.cells[cell].state
    }

    pub(in crate::mines) fn cells_in(&self, state: State) -> impl Iterator<Item = Index> {
        (0..self.index_limit()).filter(move |&cell| self.state(cell) == state)
    }

    /// How many of a clue's unknown neighbours are mines.
    pub(super) fn mines_needed(&self, clue: Index) -> i8 {
        self.cells[clue].mines_needed
    }

    /// A cell's eight neighbours in reading order, on the board or not.
    pub(in crate::mines) fn around(&self, cell: Index) -> [Index; 8] {
        let above = cell - self.stride;
        let below = cell + self.stride;
        [
            above - 1,
            above,
            above + 1,
            cell - 1,
            cell + 1,
            below - 1,
            below,
            below + 1,
        ]
    }

    pub(in crate::mines) fn unknown_around(
        &self,
        cell: Index,
    ) -> impl Iterator<Item = Index> + use<> {
        let around = self.around(cell);
        set_bits(self.cells[cell].unknown.into()).map(move |bit| around[bit])
    }

    /// How many of a cell's neighbours are unknown.
    pub(in crate::mines) fn unknown_count(&self, cell: Index) -> u8 {
        self.cells[cell].unknown.count_ones() as u8
    }

    pub(super) fn touches_a_clue(&self, cell: Index) -> bool {
        self.around(cell)
            .into_iter()
            .any(|next| self.state(next) == State::Clue)
    }

    /// The clues that still have unknown neighbours.
    pub(in crate::mines) fn open_clues(&mut self) -> &[Index] {
        self.clues.retain(|&clue| self.cells[clue].unknown != 0);
        &self.clues
    }

    /// Takes a cell to be a mine or not. A cell that is known already stays as it is.
    pub(in crate::mines) fn decide(&mut self, cell: Index, is_mine: bool) {
        if self.state(cell) != State::Unknown {
            return;
        }
        self.cells[cell].state = if is_mine { State::Mine } else { State::Safe };
        self.unknown_cells -= 1;
        self.mines_left -= i32::from(is_mine);
        if !is_mine {
            self.safe.push(cell);
        }
        for (direction, next) in self.around(cell).into_iter().enumerate() {
            let info = &mut self.cells[next];
            // Seen from the neighbour, this cell is in the opposite direction: the mirrored bit.
            info.unknown &= !(0x80 >> direction);
            info.mines_needed -= i8::from(is_mine);
            if info.state == State::Clue && (info.unknown != 0 || info.mines_needed != 0) {
                self.unchecked.push(next);
            }
        }
    }

    /// Learns the number of a safe cell.
    pub(in crate::mines) fn open(&mut self, cell: Index, number: u8) {
        // `decide` lists the cell as one to open, which it no longer is.
        let listed = self.safe.len();
        self.decide(cell, false);
        self.safe.truncate(listed);
        let info = &mut self.cells[cell];
        info.state = State::Clue;
        info.mines_needed += number as i8;
        if info.unknown != 0 || info.mines_needed != 0 {
            self.clues.push(cell);
            self.unchecked.push(cell);
        }
    }

    /// Takes a cell to be safe, with so many mines among its unknown neighbours.
    pub(super) fn suppose(&mut self, cell: Index, unknown_mines: u8) {
        self.open(cell, (unknown_mines as i8 - self.mines_needed(cell)) as u8);
    }

    /// A mine was put under an unknown cell, or taken from it, so the numbers around it change.
    pub(in crate::mines) fn change_mines(&mut self, cell: Index, mines: i8) {
        self.mines_left += i32::from(mines);
        for next in self.around(cell) {
            if self.state(next) == State::Clue {
                self.cells[next].mines_needed += mines;
                self.unchecked.push(next);
            }
        }
    }

    /// Deduces all that follows from one number at a time.
    pub(super) fn propagate(&mut self) -> Result<(), SolveError> {
        while let Some(clue) = self.unchecked.pop() {
            let needed = self.mines_needed(clue);
            let unknown = self.unknown_count(clue) as i8;
            if needed < 0 || needed > unknown {
                return Err(SolveError::Impossible);
            }
            if needed == 0 || needed == unknown {
                for cell in self.unknown_around(clue) {
                    self.decide(cell, needed > 0);
                }
            } else if !self.cells[clue].is_unpaired {
                self.cells[clue].is_unpaired = true;
                self.unpaired.push(clue);
            }
        }
        Ok(())
    }

    /// Deduces from one or two numbers at a time, or from the bare count of mines, until a cell is
    /// safe or no more follows.
    pub(in crate::mines) fn deduce(&mut self) -> Result<(), SolveError> {
        self.propagate()?;
        while self.safe.is_empty()
            && let Some(clue) = self.unpaired.pop()
        {
            self.cells[clue].is_unpaired = false;
            let pair = self.deciding_pairs(clue).next();
            if let Some(CluePair { giver, receiver }) = pair {
                for cell in self.unshared(giver, receiver) {
                    self.decide(cell, true);
                }
                for cell in self.unshared(receiver, giver) {
                    self.decide(cell, false);
                }
                // The clue may make another pair too.
                self.unchecked.push(clue);
                self.propagate()?;
            }
        }
        if self.unknown_cells > 0
            && (self.mines_left == 0 || self.mines_left as usize == self.unknown_cells)
        {
            let are_mines = self.mines_left > 0;
            for cell in 0..self.index_limit() {
                self.decide(cell, are_mines);
            }
        }
        self.propagate()
    }

    /// Each pair of this clue and another that decides a cell.
    ///
    /// Two clues overlap only within a square of 5 by 5 around either. The unknown neighbours of
    /// both are laid on one bitboard of 8 by 8, where shared and own cells are a few bit
    /// operations.
    pub(super) fn deciding_pairs(&self, clue: Index) -> impl Iterator<Item = CluePair> {
        let own = self.cells[clue];
        let own_cells = on_bitboard(own.unknown, 2, 2);
        let top_left = clue - 2 * self.stride - 2;
        let places = if own.unknown == 0 { 0 } else { 25 };
        (0..places).filter_map(move |place| {
            let row = place / 5;
            let column = place % 5;
            let other = top_left + row * self.stride + column;
            let theirs = self.cells[other];
            if theirs.state != State::Clue {
                return None;
            }
            let their_cells = on_bitboard(theirs.unknown, row, column);
            if own_cells & their_cells == 0 || own_cells == their_cells {
                return None;
            }
            let excess = own.mines_needed - theirs.mines_needed;
            if excess == (own_cells & !their_cells).count_ones() as i8 {
                Some(CluePair {
                    giver: clue,
                    receiver: other,
                })
            } else if -excess == (their_cells & !own_cells).count_ones() as i8 {
                Some(CluePair {
                    giver: other,
                    receiver: clue,
                })
            } else {
                None
            }
        })
    }

    /// The unknown neighbours of one cell that do not touch another.
    pub(super) fn unshared(&self, own: Index, other: Index) -> impl Iterator<Item = Index> + use<> {
        let theirs = self.around(other);
        self.unknown_around(own)
            .filter(move |cell| !theirs.contains(cell))
    }
}

/// A cell's eight neighbour bits as a ring on a bitboard that is eight wide, with the ring's top
/// left at this row and column.
fn on_bitboard(neighbours: u8, row: usize, column: usize) -> u64 {
    let bits = u64::from(neighbours);
    let above = bits & 0b111;
    let left = (bits & 0b1000) << 5;
    let right = (bits & 0b1_0000) << 6;
    let below = (bits & 0b1110_0000) << 11;
    (above | left | right | below) << (8 * row + column)
}

/// The positions of the bits that are set, lowest first.
fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if mask == 0 {
            return None;
        }
        let lowest = mask.trailing_zeros() as usize;
        mask &= mask - 1;
        Some(lowest)
    })
}
