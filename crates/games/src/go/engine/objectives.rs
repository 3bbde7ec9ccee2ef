//! What the engine's search plays for in each game.

use fastrand::Rng;

use super::position::Root;
use super::reward::Rewards;
use super::search::Objective;
use crate::Color;
use crate::go::Rules;
use crate::go::estimate::sign;
use crate::go::line::side;
use crate::go::playout::{self, Board, NO_VERTEX, Policy, Purpose, Vertex};

/// Go: to be ahead at the count.
#[derive(Clone)]
pub(super) struct Points<'a> {
    root: &'a Root,
    /// What is taken from Black's lead by area to give the result.
    komi: f32,
    pub(super) rewards: Rewards,
}

impl<'a> Points<'a> {
    pub(super) fn new(root: &'a Root, komi: f64, handicap: u8) -> Self {
        Self {
            root,
            komi: komi_by_area(root, komi, handicap),
            rewards: Rewards::new(),
        }
    }

    /// Filling one's own territory costs a point under Japanese rules, which a count by area does
    /// not see. Under other rules, the same charge makes the engine pass if nothing needs defending.
    fn costs_a_point(&self, first_move: Vertex) -> bool {
        let root = self.root;
        let may_pass = root.moves.last() == Some(&NO_VERTEX);
        (may_pass || root.line.rules() == Rules::Japanese)
            && root.filling_moves.binary_search(&first_move).is_ok()
    }
}

impl Objective for Points<'_> {
    fn moves(&self, board: &Board, color: Color) -> Vec<Vertex> {
        let mut moves = Vec::with_capacity(board.empty().len() + 1);
        for &vertex in board.empty() {
            let vertex = vertex as Vertex;
            if board.is_legal(vertex, color) && !board.is_eye(vertex, color) {
                moves.push(vertex);
            }
        }
        // Without a pass, a side with nothing but self-ataris would have to give up its seki.
        if !moves.iter().any(|&vertex| board.is_safe(vertex, color)) {
            moves.push(NO_VERTEX);
        }
        moves
    }

    fn finish(
        &mut self,
        board: &mut Board,
        to_move: Color,
        rng: &mut Rng,
        moves: &mut Vec<Vertex>,
    ) -> f32 {
        playout::finish(board, to_move, Purpose::Search, rng, moves);
        let mut lead = sign(self.root.color) * (board.area_lead() as f32 - self.komi);
        if self.costs_a_point(moves[0]) {
            lead -= 1.0;
        }
        self.rewards.rate(lead)
    }
}

/// Playouts are counted by area. This is the komi that makes that agree with the rules.
fn komi_by_area(root: &Root, komi: f64, handicap: u8) -> f32 {
    let rules = root.line.rules();
    if rules != Rules::Japanese {
        return komi as f32 + rules.compensation(handicap.into()) as f32;
    }
    // Area gives a point for every stone played, and territory does not. The side to move has an
    // even chance of playing one more from here on.
    let played = |color: Color| {
        root.count_stones(color) as f32 + root.line.captures(color.opponent()) as f32
    };
    komi as f32 + played(Color::Black) - played(Color::White) + 0.5 * sign(root.color)
}

/// Capture Go: to capture enough stones first.
#[derive(Clone)]
pub(super) struct Captures {
    engine: Color,
    /// What Black and White must still capture at the root.
    needs: [u32; 2],
}

impl Captures {
    /// The needs are counted at the start of the game.
    pub(super) fn new(root: &Root, black_needs: u32, white_needs: u32) -> Self {
        Self {
            engine: root.color,
            needs: [
                black_needs.saturating_sub(root.line.captures(Color::Black)),
                white_needs.saturating_sub(root.line.captures(Color::White)),
            ],
        }
    }

    fn needed(&self, board: &Board, color: Color) -> u32 {
        self.needs[side(color)].saturating_sub(board.captures(color))
    }

    /// Plays to the end, and returns the winner.
    fn play_out(
        &self,
        board: &mut Board,
        mut color: Color,
        rng: &mut Rng,
        moves: &mut Vec<Vertex>,
    ) -> Color {
        for _ in 0..playout::move_limit(board) {
            if self.needed(board, color.opponent()) == 0 {
                return color.opponent();
            }
            let vertex = Policy::new(board, color, Purpose::Capture, rng).choose();
            if vertex == NO_VERTEX {
                return color.opponent();
            }
            board.play(vertex, color);
            moves.push(vertex);
            color = color.opponent();
        }
        // A long game for many stones goes to the side that is nearer to its goal.
        if self.needed(board, color) < self.needed(board, color.opponent()) {
            color
        } else {
            color.opponent()
        }
    }
}

impl Objective for Captures {
    fn moves(&self, board: &Board, color: Color) -> Vec<Vertex> {
        let empty = board.empty().iter().map(|&vertex| vertex as Vertex);
        empty
            .filter(|&vertex| board.is_legal(vertex, color))
            .collect()
    }

    fn captures_needed(&self, board: &Board, color: Color) -> Option<u32> {
        Some(self.needed(board, color))
    }

    fn finish(
        &mut self,
        board: &mut Board,
        to_move: Color,
        rng: &mut Rng,
        moves: &mut Vec<Vertex>,
    ) -> f32 {
        let winner = self.play_out(board, to_move, rng, moves);
        if winner == self.engine { 1.0 } else { 0.0 }
    }
}
