//! The moves of a playout: random ones that answer threats and spoil neither eyes nor sekis.

use fastrand::Rng;

use super::board::{Board, NO_VERTEX, Vertex};
use super::nakade;
use super::pattern::set_bits;
use super::small_set::SmallSet;
use crate::{Cell, Color};

type Candidates = SmallSet<8>;

/// A capturing race is noticed once a chain is down to this many liberties.
const LONGEST_RACE: usize = 4;

/// The risk of a move that may not be made.
const ILLEGAL: u8 = u8::MAX;

/// What a playout is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::go) enum Purpose {
    /// Judging a move. Now and then a threat is ignored, so that no one line decides every playout.
    Search,
    /// Judging what is alive. Every threat is answered, and more care is taken over capturing races
    /// and sekis, which costs time.
    Estimate,
    /// Judging a move of capture Go, where no stone is given away and nobody passes.
    Capture,
}

/// Chooses one side's move. Purely random moves would kill living groups and save dead ones by
/// not answering, so it looks first for an answer to the last move.
pub(in crate::go) struct Policy<'a> {
    board: &'a Board,
    color: Color,
    purpose: Purpose,
    rng: &'a mut Rng,
}

impl<'a> Policy<'a> {
    pub(in crate::go) fn new(
        board: &'a Board,
        color: Color,
        purpose: Purpose,
        rng: &'a mut Rng,
    ) -> Self {
        Self {
            board,
            color,
            purpose,
            rng,
        }
    }

    /// The move to make, or `NO_VERTEX` to pass. In capture Go that means that no move is legal.
    pub(in crate::go) fn choose(&mut self) -> Vertex {
        if self.purpose == Purpose::Capture
            && let Some(vertex) = self.recent_capture()
        {
            return vertex;
        }
        let last = self.board.last_move();
        if self.is_opponent(last)
            && let Some(vertex) = self.answer(last)
        {
            return vertex;
        }
        if self.purpose == Purpose::Capture {
            return self.safest_move();
        }
        self.random_move().unwrap_or(NO_VERTEX)
    }

    /// A local answer to the opponent's last move, the most urgent kind first.
    fn answer(&mut self, last: Vertex) -> Option<Vertex> {
        if self.heeds(90)
            && let Some(vertex) = self.pick(&self.answers_to_atari(last))
        {
            return Some(vertex);
        }
        if let Some(vertex) = self.vital_point(last) {
            return Some(vertex);
        }
        if self.heeds(70)
            && let Some(vertex) = self.pick(&self.answers_to_two_liberties(last))
        {
            return Some(vertex);
        }
        if self.purpose == Purpose::Estimate
            && let Some(vertex) = self.pick(&self.race_moves(last))
        {
            return Some(vertex);
        }
        if self.heeds(95) {
            return self.good_shape(last);
        }
        None
    }

    /// Whether to look for a kind of answer that a search looks for in this percentage of its moves.
    fn heeds(&mut self, percent: u8) -> bool {
        self.purpose != Purpose::Search || self.rng.u8(..100) < percent
    }

    /// The first sensible empty point from a random start, which is far cheaper than a shuffle.
    fn random_move(&mut self) -> Option<Vertex> {
        let empty = self.board.empty();
        let (before, after) = empty.split_at(self.rng.u32(..=empty.len() as u32) as usize);
        for part in [after, before] {
            for &vertex in part {
                let vertex = vertex as Vertex;
                if self.is_sensible(vertex) {
                    return Some(vertex);
                }
            }
        }
        None
    }

    /// The first sensible candidate from a random start.
    fn pick(&mut self, candidates: &[Vertex]) -> Option<Vertex> {
        if candidates.is_empty() {
            return None;
        }
        let (before, after) = candidates.split_at(self.rng.u32(..candidates.len() as u32) as usize);
        let mut in_order = after.iter().chain(before).copied();
        in_order.find(|&vertex| self.is_sensible(vertex))
    }

    fn is_opponent(&self, vertex: Vertex) -> bool {
        self.board.cell(vertex) == self.color.opponent().into()
    }

    /// Captures the last stone, or saves what it put in atari.
    fn answers_to_atari(&self, last: Vertex) -> Candidates {
        let mut moves = Candidates::new();
        if let Some(liberty) = self.board.last_liberty(last) {
            moves.add(liberty);
        }
        for stone in self.board.neighbors_with(last, self.color.into()) {
            if let Some(liberty) = self.board.last_liberty(stone) {
                add_captures_around(self.board, stone, self.color, &mut moves);
                if self.board.is_safe(liberty, self.color) {
                    moves.add(liberty);
                }
            }
        }
        moves
    }

    /// The middle of an eye space that the last move closed or cleared.
    fn vital_point(&self, last: Vertex) -> Option<Vertex> {
        for inside in self.board.neighbors_with(last, Cell::Empty) {
            if let Some(vertex) = nakade::vital_point(self.board, inside, self.color.opponent())
                && self.is_sensible(vertex)
                && self.purpose != Purpose::Capture
            {
                return Some(vertex);
            }
        }
        None
    }

    /// Gains liberties for a chain that the last stone left with two, or puts that stone in atari.
    fn answers_to_two_liberties(&self, last: Vertex) -> Candidates {
        let board = self.board;
        let mut moves = Candidates::new();
        if let Some(liberties) = board.two_liberties(last) {
            for liberty in liberties {
                // The atari comes from the side where the chain could run, and is no self-atari.
                if board.liberties_after::<3>(liberty, self.color.opponent()) == 3
                    && board.is_safe(liberty, self.color)
                {
                    moves.add(liberty);
                }
            }
        }
        for stone in board.neighbors_with(last, self.color.into()) {
            if let Some(liberties) = board.two_liberties(stone) {
                add_captures_around(board, stone, self.color, &mut moves);
                for liberty in liberties {
                    if board.liberties_after::<3>(liberty, self.color) == 3 {
                        moves.add(liberty);
                    }
                }
            }
        }
        moves
    }

    /// Takes a liberty from a neighbour of a chain that the last stone left short of them, if that
    /// wins the race.
    fn race_moves(&self, last: Vertex) -> Candidates {
        let board = self.board;
        let mut moves = Candidates::new();
        for own in board.neighbors_with(last, self.color.into()) {
            let liberties = board.liberties::<{ LONGEST_RACE + 1 }>(own).len();
            if liberties > LONGEST_RACE {
                continue;
            }
            let mut rivals = SmallSet::<12>::new();
            for stone in board.stones(own) {
                for rival in board.neighbors_with(stone, self.color.opponent().into()) {
                    rivals.add(board.head(rival));
                }
            }
            for &rival in rivals.iter() {
                let targets = board.liberties::<{ LONGEST_RACE + 1 }>(rival);
                if targets.len() > liberties || board.chain_size(rival) == 1 {
                    continue;
                }
                for &target in targets.iter() {
                    // A shared liberty is filled last, as it costs both chains one.
                    let is_shared = board.touches(target, own);
                    if !is_shared && board.is_safe(target, self.color) {
                        moves.add(target);
                    }
                }
            }
        }
        moves
    }

    /// A hane, cut, block or connection around the last stone.
    fn good_shape(&mut self, last: Vertex) -> Option<Vertex> {
        let around = self.board.around(last);
        // The eight are turned by a random step, so that the first good one is a random one.
        let turn = self.rng.u32(..8);
        let mut good: u8 = 0;
        for (direction, &vertex) in around.iter().enumerate() {
            let is_empty = self.board.cell(vertex) == Cell::Empty;
            let is_good = self.board.pattern(vertex).is_good_shape(self.color);
            good |= u8::from(is_empty & is_good) << direction;
        }
        for bit in set_bits(good.rotate_right(turn)) {
            let vertex = around[(bit + turn as usize) % 8];
            if self.purpose == Purpose::Capture && self.risk(vertex) > 0 {
                continue;
            }
            if self.board.is_safe(vertex, self.color) && self.is_sensible(vertex) {
                return Some(vertex);
            }
        }
        None
    }

    /// Captures the last stone, or a chain that the mover's own last stone put in atari.
    fn recent_capture(&self) -> Option<Vertex> {
        let mut targets = SmallSet::<5>::new();
        targets.add(self.board.last_move());
        if self.board.move_before_last() != NO_VERTEX {
            for neighbor in self.board.neighbors(self.board.move_before_last()) {
                targets.add(neighbor);
            }
        }
        for &stone in targets.iter() {
            if self.is_opponent(stone)
                && let Some(liberty) = self.board.last_liberty(stone)
                && !self.board.is_ko(liberty)
            {
                return Some(liberty);
            }
        }
        None
    }

    /// A random move of capture Go, of those with the least risk.
    fn safest_move(&mut self) -> Vertex {
        let empty = self.board.empty();
        let (before, after) = empty.split_at(self.rng.u32(..=empty.len() as u32) as usize);
        let mut safest = NO_VERTEX;
        let mut least_risk = ILLEGAL;
        for &vertex in after.iter().chain(before) {
            let risk = self.risk(vertex as Vertex);
            if risk == 0 {
                return vertex as Vertex;
            }
            if risk < least_risk {
                least_risk = risk;
                safest = vertex as Vertex;
            }
        }
        safest
    }

    /// How bad a move of capture Go is, from 0. A stone with two liberties is often caught, and
    /// playouts that ended by such blunders would not show who has more room.
    fn risk(&self, vertex: Vertex) -> u8 {
        if self.board.is_ko(vertex) {
            return ILLEGAL;
        }
        let is_eye = self.board.is_eye(vertex, self.color);
        match self.board.liberties_after::<3>(vertex, self.color) {
            0 => ILLEGAL,
            1 => 3,
            2 => 2,
            _ => u8::from(is_eye),
        }
    }

    /// Whether a move fills a false eye though no stone around it is in atari. Some sekis live only
    /// as long as that point is left open.
    fn is_idle_connection(&self, vertex: Vertex) -> bool {
        let board = self.board;
        let pattern = board.pattern(vertex);
        if pattern.has_neighbor(Cell::Empty) || pattern.has_neighbor(self.color.opponent().into()) {
            return false;
        }
        let mut stones = board.neighbors_with(vertex, self.color.into());
        !stones.any(|stone| board.in_atari(stone))
    }

    /// Whether a move is legal, fills no eye, and is no pointless self-atari, which would lose a
    /// seki.
    fn is_sensible(&self, vertex: Vertex) -> bool {
        if self.board.pattern(vertex).count_neighbors(Cell::Empty) >= 2 {
            return true;
        }
        if self.board.is_ko(vertex) || self.board.is_eye(vertex, self.color) {
            return false;
        }
        if self.purpose == Purpose::Estimate && self.is_idle_connection(vertex) {
            return false;
        }
        match self.board.liberties_after::<2>(vertex, self.color) {
            0 => false,
            1 if self.purpose == Purpose::Capture => false,
            1 => nakade::is_useful_sacrifice(self.board, vertex, self.color),
            // Once the opponent passes, a seki has no outside liberties left, and the move is a
            // self-atari. If it is not, the intruders are dead.
            _ if self.purpose == Purpose::Estimate && self.board.last_move() != NO_VERTEX => {
                !nakade::is_hasty_atari(self.board, vertex, self.color)
            }
            _ => true,
        }
    }
}

/// Adds the moves that capture a neighbour of the chain on `stone`, which is of `color`.
pub(in crate::go) fn add_captures_around<const N: usize>(
    board: &Board,
    stone: Vertex,
    color: Color,
    moves: &mut SmallSet<N>,
) {
    for stone in board.stones(stone) {
        for neighbor in board.neighbors_with(stone, color.opponent().into()) {
            if let Some(liberty) = board.last_liberty(neighbor) {
                moves.add(liberty);
            }
        }
    }
}
