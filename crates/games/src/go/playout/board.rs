//! A board made for playing many quick games. It knows simple ko and forbids suicide.

use super::pattern::Pattern;
use super::small_set::SmallSet;
use crate::go::line::side;
use crate::{Cell, Color, Grid, Point, Size};

/// A point's index on a board with a border of holes all round, so that no step needs a check.
/// One column of holes serves as the right border of a row and the left border of the next.
pub(in crate::go) type Vertex = usize;

/// It is in the border, so it is nobody's liberty. As a move it is a pass.
pub(in crate::go) const NO_VERTEX: Vertex = 0;

#[derive(Clone)]
pub(in crate::go) struct Board {
    size: Size,
    /// How far apart the vertices of two rows are.
    stride: usize,
    cells: Vec<Cell>,
    /// What is on the eight points around each.
    patterns: Vec<Pattern>,
    /// For a stone, the stone that stands for its chain: the head. Elsewhere it is `NO_VERTEX`,
    /// whose chain is written and never read, so that updating neighbours needs no test.
    heads: Vec<u32>,
    /// For a stone, the next of its chain, in a ring. For an empty point, its index in `empty`.
    links: Vec<u32>,
    /// For a head, its chain. The other entries are stale.
    chains: Vec<Chain>,
    /// The empty points, in no order.
    empty: Vec<u32>,
    /// Where the side to move may not retake a ko.
    ko: Option<Vertex>,
    /// The last move and the one before it.
    recent: [Vertex; 2],
    /// How many stones each side has captured on this board.
    captures: [u32; 2],
}

/// A chain's size and its pseudo-liberties: a liberty is counted once for each stone that it
/// touches, which is cheap to keep up. The sums of those vertices still tell whether they are all
/// one point, since only then is the square of their mean the mean of their squares.
#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u32,
    liberties: u32,
    sum: u64,
    sum_of_squares: u64,
}

impl Chain {
    /// Adds a liberty so many times. The sums wrap, for the sake of the chain of `NO_VERTEX`.
    fn add_liberty(&mut self, liberty: Vertex, times: i32) {
        let (liberty, scale) = (liberty as i64, i64::from(times));
        self.liberties = self.liberties.wrapping_add_signed(times);
        self.sum = self.sum.wrapping_add_signed(scale * liberty);
        self.sum_of_squares = self
            .sum_of_squares
            .wrapping_add_signed(scale * liberty * liberty);
    }

    fn has_one_liberty(&self) -> bool {
        // One point touches at most four stones. The products can overflow only with more, and
        // computing them anyway spares a branch that is hard to predict.
        let square_of_sum = self.sum.wrapping_mul(self.sum);
        let scaled_squares = self.sum_of_squares.wrapping_mul(self.liberties.into());
        (1..=4).contains(&self.liberties) & (square_of_sum == scaled_squares)
    }

    fn sole_liberty(&self) -> Option<Vertex> {
        if !self.has_one_liberty() {
            return None;
        }
        // The pseudo-liberties are all one point, so it is their mean.
        Some((self.sum as u32 / self.liberties) as Vertex)
    }
}

impl Board {
    pub(in crate::go) fn new(grid: &Grid<Cell>) -> Self {
        let stride = usize::from(grid.size().width()) + 1;
        let vertices = stride * (usize::from(grid.size().height()) + 2) + 1;
        let mut board = Self {
            size: grid.size(),
            stride,
            cells: vec![Cell::Hole; vertices],
            patterns: vec![Pattern::ALL_HOLES; vertices],
            heads: vec![0; vertices],
            links: vec![0; vertices],
            chains: vec![Chain::default(); vertices],
            empty: Vec::new(),
            ko: None,
            recent: [NO_VERTEX; 2],
            captures: [0; 2],
        };
        // All points are empty before the first stone is placed, or it would miss liberties.
        for (point, cell) in grid.iter() {
            if cell != Cell::Hole {
                board.clear(board.vertex(point));
            }
        }
        for (point, cell) in grid.iter() {
            if let Some(color) = cell.color() {
                board.place(board.vertex(point), color);
            }
        }
        board
    }

    /// Becomes a copy of a board of the same size, without allocating.
    pub(in crate::go) fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.patterns.copy_from_slice(&other.patterns);
        self.heads.copy_from_slice(&other.heads);
        self.links.copy_from_slice(&other.links);
        self.chains.copy_from_slice(&other.chains);
        self.empty.clone_from(&other.empty);
        self.ko = other.ko;
        self.recent = other.recent;
        self.captures = other.captures;
    }

    pub(in crate::go) fn size(&self) -> Size {
        self.size
    }

    /// One more than the largest vertex, which is the length of a table with an entry for each.
    pub(in crate::go) fn vertex_count(&self) -> usize {
        self.cells.len()
    }

    /// The point of a vertex that is not in the border.
    pub(in crate::go) fn point(&self, vertex: Vertex) -> Point {
        let column = vertex % self.stride - 1;
        let row = vertex / self.stride - 1;
        Point::new(column as u8, row as u8)
    }

    pub(in crate::go) fn vertex(&self, point: Point) -> Vertex {
        (usize::from(point.row()) + 1) * self.stride + usize::from(point.column()) + 1
    }

    pub(in crate::go) fn cell(&self, vertex: Vertex) -> Cell {
        self.cells[vertex]
    }

    pub(in crate::go) fn pattern(&self, vertex: Vertex) -> Pattern {
        self.patterns[vertex]
    }

    /// Whose a point is after a playout: the stone's, or else the one colour's that is next to it.
    pub(in crate::go) fn owner(&self, vertex: Vertex) -> Option<Color> {
        match self.cells[vertex] {
            Cell::Empty => self.patterns[vertex].sole_neighbor(),
            cell => cell.color(),
        }
    }

    /// Black's stones and eyes, less White's.
    pub(in crate::go) fn area_lead(&self) -> i32 {
        let mut lead = 0;
        for &cell in &self.cells {
            lead += i32::from(cell == Cell::Black) - i32::from(cell == Cell::White);
        }
        for &vertex in &self.empty {
            match self.patterns[vertex as Vertex].sole_neighbor() {
                Some(Color::Black) => lead += 1,
                Some(Color::White) => lead -= 1,
                None => {}
            }
        }
        lead
    }

    pub(in crate::go) fn captures(&self, color: Color) -> u32 {
        self.captures[side(color)]
    }

    /// The last move, or `NO_VERTEX` if it was a pass or there was none.
    pub(in crate::go) fn last_move(&self) -> Vertex {
        self.recent[0]
    }

    pub(in crate::go) fn move_before_last(&self) -> Vertex {
        self.recent[1]
    }

    /// Tells a new board of a move that is already on it, so that it can be answered.
    pub(in crate::go) fn note_move(&mut self, vertex: Vertex) {
        self.recent = [vertex, self.recent[0]];
    }

    pub(in crate::go) fn empty(&self) -> &[u32] {
        &self.empty
    }

    pub(in crate::go) fn neighbors(&self, vertex: Vertex) -> [Vertex; 4] {
        [
            vertex - self.stride,
            vertex - 1,
            vertex + 1,
            vertex + self.stride,
        ]
    }

    pub(in crate::go) fn are_neighbors(&self, one: Vertex, other: Vertex) -> bool {
        let apart = one.abs_diff(other);
        (apart == 1) | (apart == self.stride)
    }

    /// The neighbours that hold `cell` now. Taking them from the pattern is much quicker than
    /// testing each, since the processor cannot predict those tests.
    pub(in crate::go) fn neighbors_with(
        &self,
        vertex: Vertex,
        cell: Cell,
    ) -> impl Iterator<Item = Vertex> + use<> {
        let neighbors = self.neighbors(vertex);
        let directions = self.patterns[vertex].directions_with(cell);
        directions.map(move |direction| neighbors[direction])
    }

    /// The eight points around, in the order of a [`Pattern`].
    pub(in crate::go) fn around(&self, vertex: Vertex) -> [Vertex; 8] {
        let [north, west, east, south] = self.neighbors(vertex);
        let corners = [north - 1, north + 1, south - 1, south + 1];
        let [north_west, north_east, south_west, south_east] = corners;
        [
            north, west, east, south, north_west, north_east, south_west, south_east,
        ]
    }

    pub(in crate::go) fn head(&self, stone: Vertex) -> Vertex {
        self.heads[stone] as Vertex
    }

    pub(in crate::go) fn chain_size(&self, stone: Vertex) -> u32 {
        self.chains[self.head(stone)].stones
    }

    /// The stones of a chain, from this one round the ring.
    pub(in crate::go) fn stones(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        std::iter::successors(Some(first), move |&stone| {
            let next = self.links[stone] as Vertex;
            if next == first { None } else { Some(next) }
        })
    }

    pub(in crate::go) fn in_atari(&self, stone: Vertex) -> bool {
        self.chains[self.head(stone)].has_one_liberty()
    }

    /// The liberty of a chain in atari.
    pub(in crate::go) fn last_liberty(&self, stone: Vertex) -> Option<Vertex> {
        self.chains[self.head(stone)].sole_liberty()
    }

    /// The chain on `stone` as it would be without one of its liberties.
    #[inline(always)]
    fn chain_without(&self, stone: Vertex, liberty: Vertex) -> Chain {
        let head = self.heads[stone];
        let mut contacts = 0;
        for neighbor in self.neighbors(liberty) {
            contacts += i32::from(self.heads[neighbor] == head);
        }
        let mut chain = self.chains[head as Vertex];
        chain.add_liberty(liberty, -contacts);
        chain
    }

    /// The liberties of a chain that has exactly two.
    pub(in crate::go) fn two_liberties(&self, stone: Vertex) -> Option<[Vertex; 2]> {
        // Two points touch at most eight stones.
        if !(2..=8).contains(&self.chains[self.head(stone)].liberties) {
            return None;
        }
        // Once one liberty is found, the sums tell whether the rest are one point.
        for stone in self.stones(stone) {
            if let Some(first) = self.neighbors_with(stone, Cell::Empty).next() {
                let second = self.chain_without(stone, first).sole_liberty()?;
                return Some([first, second]);
            }
        }
        None
    }

    /// Whether a point is next to the chain on `stone`.
    pub(in crate::go) fn touches(&self, vertex: Vertex, stone: Vertex) -> bool {
        let neighbors = self.neighbors(vertex);
        neighbors
            .iter()
            .any(|&at| self.heads[at] == self.heads[stone])
    }

    /// Up to `N` of a chain's liberties.
    pub(in crate::go) fn liberties<const N: usize>(&self, stone: Vertex) -> SmallSet<N> {
        let mut liberties = SmallSet::new();
        self.add_liberties(stone, NO_VERTEX, &mut liberties);
        liberties
    }

    /// Adds a chain's liberties, but for one, until the set is full.
    fn add_liberties<const N: usize>(
        &self,
        stone: Vertex,
        except: Vertex,
        liberties: &mut SmallSet<N>,
    ) {
        for stone in self.stones(stone) {
            for liberty in self.neighbors_with(stone, Cell::Empty) {
                if liberty != except {
                    liberties.add(liberty);
                }
            }
            if liberties.is_full() {
                break;
            }
        }
    }

    /// How many liberties a stone on an empty point would have, counted up to `N`. A captured stone
    /// gives one only if it is next to the point, and a captured chain of several gives plenty.
    pub(in crate::go) fn liberties_after<const N: usize>(
        &self,
        vertex: Vertex,
        color: Color,
    ) -> usize {
        let mut liberties = SmallSet::<N>::new();
        for neighbor in self.neighbors_with(vertex, Cell::Empty) {
            liberties.add(neighbor);
        }
        for neighbor in self.neighbors_with(vertex, color.into()) {
            // The sums spare walking a chain that has no other liberty, just one, or plenty.
            let rest = self.chain_without(neighbor, vertex);
            if let Some(liberty) = rest.sole_liberty() {
                liberties.add(liberty);
            } else if rest.liberties > 0 {
                if N <= 2 || rest.liberties as usize > 4 * (N - 1) {
                    return N;
                }
                self.add_liberties(neighbor, vertex, &mut liberties);
            }
        }
        if liberties.is_full() {
            return N;
        }
        for neighbor in self.neighbors_with(vertex, color.opponent().into()) {
            if self.in_atari(neighbor) {
                if self.chain_size(neighbor) > 1 {
                    return N;
                }
                liberties.add(neighbor);
            }
        }
        liberties.len()
    }

    /// Whether a stone on an empty point would have two liberties or more.
    pub(in crate::go) fn is_safe(&self, vertex: Vertex, color: Color) -> bool {
        self.patterns[vertex].count_neighbors(Cell::Empty) >= 2
            || self.liberties_after::<2>(vertex, color) == 2
    }

    /// Whether a stone may be played on an empty point.
    pub(in crate::go) fn is_legal(&self, vertex: Vertex, color: Color) -> bool {
        !self.is_ko(vertex) && self.liberties_after::<1>(vertex, color) == 1
    }

    /// Whether this is a true eye of `color`. A point where a chain in atari could connect is not.
    #[inline(always)]
    pub(in crate::go) fn is_eye(&self, vertex: Vertex, color: Color) -> bool {
        if !self.patterns[vertex].is_eye(color) {
            return false;
        }
        let mut walls = self.neighbors_with(vertex, color.into());
        !walls.any(|wall| self.in_atari(wall))
    }

    pub(in crate::go) fn is_ko(&self, vertex: Vertex) -> bool {
        self.ko == Some(vertex)
    }

    /// Makes a legal move, or passes for `NO_VERTEX`.
    pub(in crate::go) fn play(&mut self, vertex: Vertex, color: Color) {
        self.note_move(vertex);
        self.ko = None;
        if vertex == NO_VERTEX {
            return;
        }
        self.place(vertex, color);
        let empty_before = self.empty.len();
        let mut last_captured = None;
        for neighbor in self.neighbors_with(vertex, color.opponent().into()) {
            // A chain that touches the stone twice is gone by the second time.
            if self.cells[neighbor] != Cell::Empty
                && self.chains[self.head(neighbor)].liberties == 0
            {
                self.lift(neighbor);
                last_captured = Some(neighbor);
            }
        }
        let captured = self.empty.len() - empty_before;
        self.captures[side(color)] += captured as u32;
        if captured == 1 && self.chain_size(vertex) == 1 && self.in_atari(vertex) {
            self.ko = last_captured;
        }
    }

    /// Puts a stone on an empty point and joins it to its neighbours. It captures nothing.
    fn place(&mut self, vertex: Vertex, color: Color) {
        let index = self.links[vertex];
        self.empty.swap_remove(index as usize);
        if let Some(&moved) = self.empty.get(index as usize) {
            self.links[moved as Vertex] = index;
        }
        self.set(vertex, color.into());
        let mut chain = Chain {
            stones: 1,
            ..Chain::default()
        };
        for neighbor in self.neighbors(vertex) {
            chain.add_liberty(neighbor, i32::from(self.cells[neighbor] == Cell::Empty));
            let head = self.head(neighbor);
            self.chains[head].add_liberty(vertex, -1);
        }
        self.heads[vertex] = vertex as u32;
        self.links[vertex] = vertex as u32;
        self.chains[vertex] = chain;
        for neighbor in self.neighbors_with(vertex, color.into()) {
            if self.head(neighbor) != self.head(vertex) {
                self.join(self.head(neighbor), self.head(vertex));
            }
        }
    }

    /// Merges the chains with these heads. The smaller takes the other's head, which is less work.
    fn join(&mut self, one: Vertex, other: Vertex) {
        let (large, small) = if self.chain_size(one) >= self.chain_size(other) {
            (one, other)
        } else {
            (other, one)
        };
        let added = self.chains[small];
        let mut stone = small;
        for _ in 0..added.stones {
            self.heads[stone] = large as u32;
            stone = self.links[stone] as Vertex;
        }
        // Swapping one link of each ring splices the two into one.
        self.links.swap(large, small);
        let chain = &mut self.chains[large];
        chain.stones += added.stones;
        chain.liberties += added.liberties;
        chain.sum += added.sum;
        chain.sum_of_squares += added.sum_of_squares;
    }

    /// Takes a chain off the board, and gives its points to its neighbours as liberties.
    fn lift(&mut self, mut stone: Vertex) {
        for _ in 0..self.chain_size(stone) {
            let next = self.links[stone] as Vertex;
            self.clear(stone);
            for neighbor in self.neighbors(stone) {
                let head = self.head(neighbor);
                self.chains[head].add_liberty(stone, 1);
            }
            stone = next;
        }
    }

    fn clear(&mut self, vertex: Vertex) {
        self.set(vertex, Cell::Empty);
        self.heads[vertex] = NO_VERTEX as u32;
        self.links[vertex] = self.empty.len() as u32;
        self.empty.push(vertex as u32);
    }

    fn set(&mut self, vertex: Vertex, cell: Cell) {
        let before = std::mem::replace(&mut self.cells[vertex], cell);
        for (direction, other) in self.around(vertex).into_iter().enumerate() {
            self.patterns[other].change(Pattern::OPPOSITE[direction], before, cell);
        }
    }
}
