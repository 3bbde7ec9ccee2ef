//! The eight points around a point, and what can be told from them alone.
//!
//! The good shapes are the kinds that Gelly, Wang, Munos and Teytaud describe for MoGo in
//! "Modification of UCT with Patterns in Monte-Carlo Go" (2006): hanes, cuts, and moves on the edge.

use std::sync::LazyLock;

use crate::go::line::side;
use crate::{Cell, Color};

/// Two bits for each point, from the lowest: north, west, east and south, and then north-west,
/// north-east, south-west and south-east.
#[derive(Clone, Copy)]
pub(in crate::go) struct Pattern(u16);

/// In the order of their two bits.
const CELLS: [Cell; 4] = [Cell::Empty, Cell::Black, Cell::White, Cell::Hole];

/// For each pattern, a bit for each side that has a good shape there.
static GOOD_SHAPES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut table = Vec::new();
    for bits in 0..=u16::MAX {
        let mut sides = 0;
        for color in [Color::Black, Color::White] {
            let views = View::all(Pattern(bits));
            if views.iter().any(|view| view.is_good_for(color)) {
                sides |= 1 << side(color);
            }
        }
        table.push(sides);
    }
    table
});

impl Pattern {
    pub(super) const ALL_HOLES: Self = Self(u16::MAX);

    /// For each direction, the one that leads back.
    pub(super) const OPPOSITE: [usize; 8] = [3, 2, 1, 0, 7, 6, 5, 4];

    pub(super) fn change(&mut self, direction: usize, before: Cell, after: Cell) {
        self.0 ^= (before as u16 ^ after as u16) << (2 * direction);
    }

    fn cell(self, direction: usize) -> Cell {
        CELLS[usize::from(self.0 >> (2 * direction) & 3)]
    }

    /// The lower of the two bits of each point that holds `cell`.
    fn matching(self, cell: Cell) -> u16 {
        let differences = self.0 ^ (cell as u16 * 0x5555);
        !(differences | differences >> 1) & 0x5555
    }

    /// The directions of the neighbours that hold `cell`.
    pub(super) fn directions_with(self, cell: Cell) -> impl Iterator<Item = usize> {
        set_bits(self.matching(cell) as u8).map(|bit| bit / 2)
    }

    /// How many of the four neighbours hold `cell`.
    pub(in crate::go) fn count_neighbors(self, cell: Cell) -> u16 {
        count_four(self.matching(cell) & 0xFF)
    }

    pub(in crate::go) fn count_diagonals(self, cell: Cell) -> u16 {
        count_four(self.matching(cell) >> 8)
    }

    pub(in crate::go) fn has_neighbor(self, cell: Cell) -> bool {
        self.matching(cell) & 0xFF != 0
    }

    /// Whether any of the eight points holds `cell`.
    pub(in crate::go) fn has(self, cell: Cell) -> bool {
        self.matching(cell) != 0
    }

    /// The colour of the neighbouring stones, if they have just one.
    pub(super) fn sole_neighbor(self) -> Option<Color> {
        match (
            self.has_neighbor(Cell::Black),
            self.has_neighbor(Cell::White),
        ) {
            (true, false) => Some(Color::Black),
            (false, true) => Some(Color::White),
            _ => None,
        }
    }

    pub(super) fn is_eye(self, color: Color) -> bool {
        let opponent = color.opponent().into();
        if self.has_neighbor(Cell::Empty) || self.has_neighbor(opponent) {
            return false;
        }
        // Two opposing stones on the diagonals make an eye false. On the edge, one does.
        self.count_diagonals(opponent) + u16::from(self.has(Cell::Hole)) < 2
    }

    pub(in crate::go) fn is_good_shape(self, color: Color) -> bool {
        GOOD_SHAPES[usize::from(self.0)] & (1 << side(color)) != 0
    }
}

/// The places of the bits that are set, from the lowest.
pub(super) fn set_bits(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}

/// Counts bits 0, 2, 4 and 6. `count_ones` is a dozen instructions on the baseline x86-64.
fn count_four(bits: u16) -> u16 {
    let pairs = bits + (bits >> 4);
    (pairs & 3) + (pairs >> 2 & 3)
}

/// A pattern in one of its eight turns and reflections. The move is in the middle.
struct View {
    ahead_left: Cell,
    ahead: Cell,
    ahead_right: Cell,
    left: Cell,
    right: Cell,
    behind: Cell,
    behind_corners: [Cell; 2],
}

impl View {
    fn all(pattern: Pattern) -> [Self; 8] {
        let clockwise_from_north = [0, 5, 2, 7, 3, 6, 1, 4].map(|at| pattern.cell(at));
        std::array::from_fn(|index| {
            let ahead = index / 2 * 2;
            // Seven steps one way round are one step the other way.
            let step = if index % 2 == 0 { 1 } else { 7 };
            let at = |steps: usize| clockwise_from_north[(ahead + steps * step) % 8];
            Self {
                ahead: at(0),
                ahead_right: at(1),
                right: at(2),
                behind: at(4),
                behind_corners: [at(3), at(5)],
                left: at(6),
                ahead_left: at(7),
            }
        })
    }

    /// Every shape starts from a stone straight ahead. Most are urgent for both sides.
    fn is_good_for(&self, mover: Color) -> bool {
        let Some(color) = self.ahead.color() else {
            return false;
        };
        if self.behind == Cell::Hole {
            return self.is_edge_move(color, mover);
        }
        if self.left == Cell::Hole || self.right == Cell::Hole {
            return false;
        }
        self.is_hane(color, mover) || self.is_cut(color) || self.is_push_through(color)
    }

    /// Bending round the stone ahead, of `color`, from an opposing stone beside it.
    fn is_hane(&self, color: Color, mover: Color) -> bool {
        let other = Cell::from(color.opponent());
        if self.ahead_left != other || self.right != Cell::Empty {
            return false;
        }
        if self.left == Cell::Empty && self.ahead_right == other {
            return true;
        }
        if self.behind != Cell::Empty {
            return false;
        }
        if self.left != Cell::Empty {
            return self.left == other;
        }
        // Against a wall of two, only the bend itself is urgent.
        self.ahead_right == Cell::Empty || mover != color
    }

    /// The cutting point of two diagonal stones, unless a stone there could be captured at once.
    fn is_cut(&self, color: Color) -> bool {
        let stone = Cell::from(color);
        let rest = [self.right, self.behind];
        let is_protected = rest.contains(&stone) && rest.contains(&Cell::Empty);
        self.left == stone && self.ahead_left == color.opponent().into() && !is_protected
    }

    /// The gap of a one-point jump, at which the stone ahead peeps.
    fn is_push_through(&self, color: Color) -> bool {
        let other = Cell::from(color.opponent());
        let is_backed = self.behind == other || self.behind_corners.contains(&other);
        self.left == other && self.right == other && !is_backed
    }

    /// A move on the first line, under a stone of `color`.
    fn is_edge_move(&self, color: Color, mover: Color) -> bool {
        let stone = Cell::from(color);
        let other = Cell::from(color.opponent());
        let blocks_a_crawl = self.left == other && self.right != stone;
        let cuts = self.left == stone && self.ahead_left == other;
        let descends = self.ahead_left == other && mover == color;
        let bends_under = self.ahead_left == other && self.left != stone;
        blocks_a_crawl || cuts || descends || bends_under
    }
}
