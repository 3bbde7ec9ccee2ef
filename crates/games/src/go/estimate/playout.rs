//! Finishing a game with random moves that answer threats and spoil neither eyes nor sekis.

use fastrand::Rng;

use super::board::{Board, Vertex};
use super::small_set::SmallSet;
use crate::{Cell, Color};

type Candidates = SmallSet<12>;

/// A chain of this many stones can still be a shape that leaves one eye when it is captured.
const LARGEST_SACRIFICE: usize = 6;

/// It has room for one point too many, so that a shape that is too large shows as such.
type Shape = SmallSet<{ LARGEST_SACRIFICE + 1 }>;

/// Plays until both sides pass or `max_moves` are made, and returns the number of moves.
pub(super) fn finish(
    board: &mut Board,
    mut color: Color,
    max_moves: usize,
    rng: &mut Rng,
) -> usize {
    let mut last_move = None;
    let mut last_captured = None;
    let mut has_just_passed = false;
    for moves in 0..max_moves {
        last_move = Policy { board, color, rng }.choose(last_move, last_captured);
        if let Some(vertex) = last_move {
            last_captured = board.play(vertex, color);
            has_just_passed = false;
        } else if has_just_passed {
            return moves + 1;
        } else {
            board.pass();
            has_just_passed = true;
        }
        color = color.opponent();
    }
    max_moves
}

/// Chooses one side's move. Purely random moves would kill living groups and save dead ones by
/// not answering, so it looks first for an answer to the last move.
struct Policy<'a> {
    board: &'a Board,
    color: Color,
    rng: &'a mut Rng,
}

impl Policy<'_> {
    /// The move to make, or `None` to pass.
    fn choose(&mut self, last_move: Option<Vertex>, captured: Option<Vertex>) -> Option<Vertex> {
        if let Some(last) = last_move
            && let Some(answer) = self.answer(last, captured)
        {
            return Some(answer);
        }
        self.random_move()
    }

    /// A local answer to the opponent's last move, the most urgent kind first.
    fn answer(&mut self, last: Vertex, captured: Option<Vertex>) -> Option<Vertex> {
        if let Some(vertex) = self.pick(&self.answers_to_atari(last)) {
            return Some(vertex);
        }
        if let Some(captured) = captured
            && let Some(vertex) = self.vital_point(captured)
            && self.is_sensible(vertex)
        {
            return Some(vertex);
        }
        if let Some(vertex) = self.pick(&self.answers_to_two_liberties(last)) {
            return Some(vertex);
        }
        self.pick(&self.contact_moves(last))
    }

    /// The first sensible empty point from a random start, which is far cheaper than a shuffle.
    fn random_move(&mut self) -> Option<Vertex> {
        let empty = self.board.empty();
        let (before, after) = empty.split_at(self.rng.u32(..=empty.len() as u32) as usize);
        after
            .iter()
            .chain(before)
            .map(|&vertex| vertex as Vertex)
            .find(|&vertex| self.is_sensible(vertex))
    }

    /// The first sensible candidate from a random start.
    fn pick(&mut self, candidates: &[Vertex]) -> Option<Vertex> {
        if candidates.is_empty() {
            return None;
        }
        let (before, after) = candidates.split_at(self.rng.u32(..candidates.len() as u32) as usize);
        after
            .iter()
            .chain(before)
            .copied()
            .find(|&vertex| self.is_sensible(vertex))
    }

    fn is_own(&self, vertex: Vertex) -> bool {
        self.board.cell(vertex) == self.color.into()
    }

    fn is_opponent(&self, vertex: Vertex) -> bool {
        self.board.cell(vertex) == self.color.opponent().into()
    }

    fn is_empty(&self, vertex: Vertex) -> bool {
        self.board.cell(vertex) == Cell::Empty
    }

    /// Captures the last stone, or saves what it put in atari.
    fn answers_to_atari(&self, last: Vertex) -> Candidates {
        let mut moves = Candidates::new();
        if let Some(liberty) = self.board.last_liberty(last) {
            moves.add(liberty);
        }
        for stone in self.board.neighbors(last) {
            if self.is_own(stone)
                && let Some(liberty) = self.board.last_liberty(stone)
            {
                self.add_captures_around(stone, &mut moves);
                if self.board.liberties_after::<2>(liberty, self.color) == 2 {
                    moves.add(liberty);
                }
            }
        }
        moves
    }

    /// Gains liberties for a chain that the last stone left with two, or puts that stone in atari.
    fn answers_to_two_liberties(&self, last: Vertex) -> Candidates {
        let mut moves = Candidates::new();
        if let Some(liberties) = self.board.two_liberties(last) {
            for liberty in liberties {
                // The atari comes from the side where the chain could run, and is no self-atari.
                if self
                    .board
                    .liberties_after::<3>(liberty, self.color.opponent())
                    == 3
                    && self.board.liberties_after::<2>(liberty, self.color) == 2
                {
                    moves.add(liberty);
                }
            }
        }
        for stone in self.board.neighbors(last) {
            if !self.is_own(stone) {
                continue;
            }
            let Some(liberties) = self.board.two_liberties(stone) else {
                continue;
            };
            self.add_captures_around(stone, &mut moves);
            for liberty in liberties {
                if self.board.liberties_after::<3>(liberty, self.color) == 3 {
                    moves.add(liberty);
                }
            }
        }
        moves
    }

    /// Adds the moves that capture a neighbour of this stone's chain.
    fn add_captures_around(&self, stone: Vertex, moves: &mut Candidates) {
        for neighbor in self
            .board
            .stones(stone)
            .flat_map(|stone| self.board.neighbors(stone))
        {
            if self.is_opponent(neighbor)
                && let Some(liberty) = self.board.last_liberty(neighbor)
            {
                moves.add(liberty);
            }
        }
    }

    /// Blocks, cuts and connections next to the last stone.
    fn contact_moves(&self, last: Vertex) -> Candidates {
        let mut moves = Candidates::new();
        for vertex in self.board.neighbors(last) {
            if self.is_empty(vertex)
                && self.touches_own_stone(vertex)
                && self.board.liberties_after::<2>(vertex, self.color) == 2
            {
                moves.add(vertex);
            }
        }
        moves
    }

    /// Whether one of the eight points around has the mover's stone.
    fn touches_own_stone(&self, vertex: Vertex) -> bool {
        let neighbors = self.board.neighbors(vertex);
        let diagonals = self.board.diagonals(vertex);
        neighbors
            .iter()
            .chain(&diagonals)
            .any(|&other| self.is_own(other))
    }

    /// The point that decides whether a small empty region is one eye or two.
    fn vital_point(&self, inside: Vertex) -> Option<Vertex> {
        let mut region = Shape::new();
        region.add(inside);
        let mut next = 0;
        while let Some(&vertex) = region.get(next) {
            next += 1;
            for neighbor in self.board.neighbors(vertex) {
                if self.is_empty(neighbor) {
                    region.add(neighbor);
                }
            }
        }
        // One or two points are one eye whoever plays there.
        if region.len() < 3 {
            return None;
        }
        self.nakade_point(&region)
    }

    /// The middle of a shape that makes only one eye if the opponent plays there: a nakade.
    ///
    /// In such a shape every point is next to the middle, but for the far corner of a square.
    fn nakade_point(&self, shape: &[Vertex]) -> Option<Vertex> {
        if shape.len() > LARGEST_SACRIFICE {
            return None;
        }
        let degree = |vertex: Vertex| {
            self.board
                .neighbors(vertex)
                .iter()
                .filter(|other| shape.contains(other))
                .count()
        };
        let middle = shape.iter().copied().max_by_key(|&vertex| degree(vertex))?;
        // With as many connections as points there is a cycle, which in so small a shape is a
        // square. The degrees count each connection twice.
        let degrees: usize = shape.iter().map(|&vertex| degree(vertex)).sum();
        let has_square = degrees >= 2 * shape.len();
        let covered = 1 + degree(middle) + usize::from(has_square);
        if covered >= shape.len() {
            Some(middle)
        } else {
            None
        }
    }

    /// Whether a move is legal, fills no eye, and is no pointless self-atari, which would lose a
    /// seki.
    fn is_sensible(&self, vertex: Vertex) -> bool {
        if self.board.is_ko(vertex) || self.is_eye(vertex) {
            return false;
        }
        match self.board.liberties_after::<2>(vertex, self.color) {
            0 => false,
            1 => self.is_useful_sacrifice(vertex),
            _ => true,
        }
    }

    /// Whether this is the mover's true eye. A point where a chain in atari could connect is not.
    fn is_eye(&self, vertex: Vertex) -> bool {
        let is_edge = |other| self.board.cell(other) == Cell::Hole;
        for neighbor in self.board.neighbors(vertex) {
            let is_wall =
                is_edge(neighbor) || (self.is_own(neighbor) && !self.board.in_atari(neighbor));
            if !is_wall {
                return false;
            }
        }
        // Two opposing stones on the diagonals make an eye false. On the edge, one does.
        let diagonals = self.board.diagonals(vertex);
        let opposing = diagonals
            .iter()
            .filter(|&&diagonal| self.is_opponent(diagonal))
            .count();
        let is_on_edge = diagonals.into_iter().any(is_edge);
        opposing + usize::from(is_on_edge) < 2
    }

    /// Whether putting one's own stones in atari can do any good: as a throw-in, or to leave the
    /// captor one eye.
    fn is_useful_sacrifice(&self, vertex: Vertex) -> bool {
        let mut shape = Shape::new();
        shape.add(vertex);
        for neighbor in self.board.neighbors(vertex) {
            if self.is_own(neighbor) {
                for stone in self.board.stones(neighbor).take(LARGEST_SACRIFICE + 1) {
                    shape.add(stone);
                }
            }
        }
        self.nakade_point(&shape).is_some()
    }
}
