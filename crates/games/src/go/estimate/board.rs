//! A board made for playing many quick games. It knows simple ko and forbids suicide.

use super::small_set::SmallSet;
use crate::{Cell, Color, Grid, Point};

/// A point's index on a board with a border of holes all round, so that no step needs a check.
/// One column of holes serves as the right border of a row and the left border of the next.
pub(super) type Vertex = usize;

/// It is in the border, so it is nobody's liberty.
const NO_VERTEX: Vertex = 0;

#[derive(Clone)]
pub(super) struct Board {
    /// How far apart the vertices of two rows are.
    stride: usize,
    cells: Vec<Cell>,
    /// For a stone, the stone that stands for its chain: the head.
    heads: Vec<u32>,
    /// For a stone, the next of its chain, in a ring. For an empty point, its index in `empty`.
    links: Vec<u32>,
    /// For a head, its chain. The other entries are stale.
    chains: Vec<Chain>,
    /// The empty points, in no order.
    empty: Vec<u32>,
    /// Where the side to move may not retake a ko.
    ko: Option<Vertex>,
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
    fn add_liberty(&mut self, liberty: Vertex) {
        self.liberties += 1;
        self.sum += liberty as u64;
        self.sum_of_squares += (liberty as u64).pow(2);
    }

    fn remove_liberty(&mut self, liberty: Vertex) {
        self.liberties -= 1;
        self.sum -= liberty as u64;
        self.sum_of_squares -= (liberty as u64).pow(2);
    }
}

impl Board {
    pub(super) fn new(grid: &Grid<Cell>) -> Self {
        let stride = usize::from(grid.size().width()) + 1;
        let vertices = stride * (usize::from(grid.size().height()) + 2) + 1;
        let mut board = Self {
            stride,
            cells: vec![Cell::Hole; vertices],
            heads: vec![0; vertices],
            links: vec![0; vertices],
            chains: vec![Chain::default(); vertices],
            empty: Vec::new(),
            ko: None,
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

    pub(super) fn vertex(&self, point: Point) -> Vertex {
        (usize::from(point.row()) + 1) * self.stride + usize::from(point.column()) + 1
    }

    pub(super) fn cell(&self, vertex: Vertex) -> Cell {
        self.cells[vertex]
    }

    pub(super) fn empty(&self) -> &[u32] {
        &self.empty
    }

    pub(super) fn neighbors(&self, vertex: Vertex) -> [Vertex; 4] {
        [
            vertex - self.stride,
            vertex - 1,
            vertex + 1,
            vertex + self.stride,
        ]
    }

    pub(super) fn diagonals(&self, vertex: Vertex) -> [Vertex; 4] {
        [
            vertex - self.stride - 1,
            vertex - self.stride + 1,
            vertex + self.stride - 1,
            vertex + self.stride + 1,
        ]
    }

    pub(super) fn head(&self, stone: Vertex) -> Vertex {
        self.heads[stone] as Vertex
    }

    pub(super) fn chain_size(&self, stone: Vertex) -> u32 {
        self.chains[self.head(stone)].stones
    }

    /// The stones of a chain, from this one round the ring.
    pub(super) fn stones(&self, first: Vertex) -> impl Iterator<Item = Vertex> {
        std::iter::successors(Some(first), move |&stone| {
            let next = self.links[stone] as Vertex;
            if next == first { None } else { Some(next) }
        })
    }

    pub(super) fn in_atari(&self, stone: Vertex) -> bool {
        let chain = &self.chains[self.head(stone)];
        // One point touches at most four stones.
        (1..=4).contains(&chain.liberties)
            && chain.sum.pow(2) == chain.sum_of_squares * u64::from(chain.liberties)
    }

    /// The liberty of a chain in atari.
    pub(super) fn last_liberty(&self, stone: Vertex) -> Option<Vertex> {
        if !self.in_atari(stone) {
            return None;
        }
        // The pseudo-liberties are all one point, so it is their mean.
        let chain = &self.chains[self.head(stone)];
        Some((chain.sum as u32 / chain.liberties) as Vertex)
    }

    /// The liberties of a chain that has exactly two.
    pub(super) fn two_liberties(&self, stone: Vertex) -> Option<[Vertex; 2]> {
        // Two points touch at most eight stones, which spares walking most chains.
        if self.chains[self.head(stone)].liberties > 8 {
            return None;
        }
        let mut liberties = SmallSet::<3>::new();
        self.add_liberties(stone, NO_VERTEX, &mut liberties);
        <[Vertex; 2]>::try_from(&liberties[..]).ok()
    }

    /// Adds a chain's liberties, but for one, until the set is full.
    fn add_liberties<const N: usize>(
        &self,
        stone: Vertex,
        except: Vertex,
        liberties: &mut SmallSet<N>,
    ) {
        for stone in self.stones(stone) {
            for neighbor in self.neighbors(stone) {
                if self.cells[neighbor] == Cell::Empty && neighbor != except {
                    liberties.add(neighbor);
                }
            }
            if liberties.is_full() {
                break;
            }
        }
    }

    /// How many liberties a stone on an empty point would have, counted up to `N`. A captured stone
    /// gives one only if it is next to the point, and a captured chain of several gives plenty.
    pub(super) fn liberties_after<const N: usize>(&self, vertex: Vertex, color: Color) -> usize {
        let mut liberties = SmallSet::<N>::new();
        for neighbor in self.neighbors(vertex) {
            let cell = self.cells[neighbor];
            if cell == Cell::Empty {
                liberties.add(neighbor);
            } else if cell == color.opponent().into() && self.in_atari(neighbor) {
                if self.chain_size(neighbor) > 1 {
                    return N;
                }
                liberties.add(neighbor);
            }
        }
        for neighbor in self.neighbors(vertex) {
            if !liberties.is_full()
                && self.cells[neighbor] == color.into()
                && !self.in_atari(neighbor)
            {
                self.add_liberties(neighbor, vertex, &mut liberties);
            }
        }
        liberties.len()
    }

    pub(super) fn is_ko(&self, vertex: Vertex) -> bool {
        self.ko == Some(vertex)
    }

    pub(super) fn pass(&mut self) {
        self.ko = None;
    }

    /// Makes a legal move, and returns one of the stones that it captured.
    pub(super) fn play(&mut self, vertex: Vertex, color: Color) -> Option<Vertex> {
        self.place(vertex, color);
        let empty_before = self.empty.len();
        let mut captured = None;
        for neighbor in self.neighbors(vertex) {
            if self.cells[neighbor] == color.opponent().into()
                && self.chains[self.head(neighbor)].liberties == 0
            {
                self.lift(neighbor);
                captured = Some(neighbor);
            }
        }
        let captured_one = self.empty.len() == empty_before + 1;
        let is_ko = captured_one && self.chain_size(vertex) == 1 && self.in_atari(vertex);
        self.ko = if is_ko { captured } else { None };
        captured
    }

    /// Puts a stone on an empty point and joins it to its neighbours. It captures nothing.
    fn place(&mut self, vertex: Vertex, color: Color) {
        let index = self.links[vertex];
        self.empty.swap_remove(index as usize);
        if let Some(&moved) = self.empty.get(index as usize) {
            self.links[moved as Vertex] = index;
        }
        self.cells[vertex] = color.into();
        self.heads[vertex] = vertex as u32;
        self.links[vertex] = vertex as u32;
        self.chains[vertex] = Chain {
            stones: 1,
            ..Chain::default()
        };
        for neighbor in self.neighbors(vertex) {
            match self.cells[neighbor] {
                Cell::Empty => self.chains[vertex].add_liberty(neighbor),
                Cell::Hole => {}
                _ => self.chains[self.heads[neighbor] as Vertex].remove_liberty(vertex),
            }
        }
        for neighbor in self.neighbors(vertex) {
            if self.cells[neighbor] == color.into() && self.head(neighbor) != self.head(vertex) {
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
        let captor = if self.cells[stone] == Cell::Black {
            Cell::White
        } else {
            Cell::Black
        };
        for _ in 0..self.chain_size(stone) {
            let next = self.links[stone] as Vertex;
            self.clear(stone);
            for neighbor in self.neighbors(stone) {
                if self.cells[neighbor] == captor {
                    self.chains[self.heads[neighbor] as Vertex].add_liberty(stone);
                }
            }
            stone = next;
        }
    }

    fn clear(&mut self, vertex: Vertex) {
        self.cells[vertex] = Cell::Empty;
        self.links[vertex] = self.empty.len() as u32;
        self.empty.push(vertex as u32);
    }
}
