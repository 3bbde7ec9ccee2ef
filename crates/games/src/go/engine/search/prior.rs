//! What is thought of a move before any playout: tactics, shape, and where on the board it is.

use super::ladder;
use crate::go::playout::{self, Board, NO_VERTEX, SmallSet, Vertex};
use crate::{Cell, Color, Point, Size};

/// On a larger board, copying it for each step of a ladder takes too long.
const LARGEST_LADDER_AREA: usize = 52 * 52;

/// A move with nothing to be said for it is worse than most that are played.
const ORDINARY: f32 = -0.2;

/// Rates the moves of one position.
pub(super) struct Priors<'a> {
    board: &'a Board,
    size: Size,
    color: Color,
    /// In capture Go, how many more stones the mover needs.
    captures_needed: Option<u32>,
    last_move: Option<Point>,
}

impl<'a> Priors<'a> {
    pub(super) fn new(board: &'a Board, color: Color, captures_needed: Option<u32>) -> Self {
        let last_move = match board.last_move() {
            NO_VERTEX => None,
            vertex => Some(board.point(vertex)),
        };
        Self {
            board,
            size: board.size(),
            color,
            captures_needed,
            last_move,
        }
    }

    /// Whether a legal move ends a game of capture Go.
    pub(super) fn wins_at_once(&self, vertex: Vertex) -> bool {
        let Some(needed) = self.captures_needed else {
            return false;
        };
        let mut captured = 0;
        for &chain in self.chains_around(vertex, self.color.opponent()).iter() {
            if self.board.in_atari(chain) {
                captured += self.board.chain_size(chain);
            }
        }
        captured >= needed
    }

    /// From -1 for a legal move that is surely bad to 1 for one that is urgent.
    pub(super) fn of(&self, vertex: Vertex) -> f32 {
        if vertex == NO_VERTEX {
            return 0.0;
        }
        let point = self.board.point(vertex);
        let mut prior = ORDINARY + self.attack(vertex) + self.defence(vertex);
        if !self.board.is_safe(vertex, self.color) {
            let is_sacrifice = self.captures_needed.is_none()
                && playout::is_useful_sacrifice(self.board, vertex, self.color);
            prior -= if is_sacrifice { 0.4 } else { 0.9 };
        } else if self.board.pattern(vertex).is_good_shape(self.color) {
            prior += 0.3;
        }
        prior += self.nearness(point) + self.placement(vertex, point);
        prior.clamp(-1.0, 1.0)
    }

    /// The heads of the neighbouring chains of one colour, each once.
    fn chains_around(&self, vertex: Vertex, color: Color) -> SmallSet<4> {
        let mut chains = SmallSet::new();
        for neighbor in self.board.neighbors(vertex) {
            if self.board.cell(neighbor) == color.into() {
                chains.add(self.board.head(neighbor));
            }
        }
        chains
    }

    fn reads_ladders(&self) -> bool {
        self.size.area() <= LARGEST_LADDER_AREA
    }

    /// For a capture or an atari.
    fn attack(&self, vertex: Vertex) -> f32 {
        let prey = self.color.opponent();
        let mut best: f32 = 0.0;
        for &chain in self.chains_around(vertex, prey).iter() {
            if self.board.in_atari(chain) {
                best = best.max(0.4 + self.size_bonus(chain));
            } else if self.board.two_liberties(chain).is_some() {
                let is_caught =
                    self.reads_ladders() && ladder::atari_catches(self.board, chain, vertex, prey);
                best = best.max(if is_caught { 0.4 } else { 0.15 });
            }
        }
        best
    }

    /// For running out of atari, or gaining liberties for a chain with two.
    fn defence(&self, vertex: Vertex) -> f32 {
        let mut best: f32 = 0.0;
        for &chain in self.chains_around(vertex, self.color).iter() {
            if self.board.in_atari(chain) {
                if self.reads_ladders() && ladder::running_fails(self.board, chain, self.color) {
                    return -0.7;
                }
                best = best.max(0.4 + self.size_bonus(chain));
            } else if self.board.two_liberties(chain).is_some()
                && self.board.liberties_after::<3>(vertex, self.color) == 3
            {
                best = best.max(0.15);
            }
        }
        best
    }

    fn size_bonus(&self, chain: Vertex) -> f32 {
        0.15 * self.board.chain_size(chain).min(4) as f32
    }

    /// Most good moves answer the last one.
    fn nearness(&self, point: Point) -> f32 {
        match self.last_move.map(|last| distance(last, point)) {
            Some(0..=3) => 0.4,
            Some(4..=5) => 0.25,
            Some(6..=7) => 0.1,
            _ => 0.0,
        }
    }

    /// Away from other stones, the third and fourth lines are good and the first two are bad.
    fn placement(&self, vertex: Vertex, point: Point) -> f32 {
        let pattern = self.board.pattern(vertex);
        let line = line_number(self.size, point);
        if pattern.has(Cell::Black) || pattern.has(Cell::White) {
            let is_crowded = pattern.count_neighbors(self.color.into()) >= 2
                && !pattern.has(self.color.opponent().into());
            return if line == 1 || is_crowded { -0.2 } else { 0.0 };
        }
        match line {
            1 => -0.7,
            2 => -0.3,
            3 | 4 => 0.2,
            _ => 0.0,
        }
    }
}

/// A distance whose circles are nearly round: 2 to a neighbour, 3 to a diagonal, 4 for a one-point
/// jump and 5 for a knight's move.
pub(in crate::go::engine) fn distance(one: Point, other: Point) -> u32 {
    let across = u32::from(one.column().abs_diff(other.column()));
    let down = u32::from(one.row().abs_diff(other.row()));
    across + down + across.max(down)
}

/// Which line a point is on, counted from 1 at the nearest edge.
pub(in crate::go::engine) fn line_number(size: Size, point: Point) -> u8 {
    let across = (point.column() + 1).min(size.width() - point.column());
    let down = (point.row() + 1).min(size.height() - point.row());
    across.min(down)
}
