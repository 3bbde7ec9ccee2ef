//! Random starts that leave the game even, in the manner of Matthias Berg's XOT.

use fastrand::Rng;

use super::Engine;
use super::fast::DISC;
use super::root::{Effort, Root};
use crate::Color;
use crate::othello::Board;
use crate::record::Move;

const MOVES: usize = 8;

/// With fewer empty squares, a start would leave too little of the game.
pub const LEAST_EMPTIES_FOR_BALANCED_START: usize = 24;

/// A start must pass each search in turn: its depth, and the most that either side may lead by.
/// Most fail the first, which is quick.
const CHECKS: [(u8, i32); 3] = [(4, 4 * DISC), (8, 2 * DISC), (12, DISC)];

/// On a board that has few even starts or none, the most even of so many will do. About one in ten
/// passes on the usual board.
const MOST_TRIES: usize = 200;
/// The plain search is too slow for that many, or for more than the first check.
const MOST_TRIES_OF_PLAIN_SEARCH: usize = 8;

impl Engine {
    /// Outside the stability promise. Eight random moves after which neither side leads. `color`
    /// moves first, and nobody passes. It is `None` if the board has too few empty squares, or if no
    /// such moves were found.
    #[doc(hidden)]
    pub fn balanced_start(&mut self, board: &Board, color: Color, seed: u64) -> Option<Vec<Move>> {
        let start = Root::new(board, color);
        if usize::from(start.empties) < LEAST_EMPTIES_FOR_BALANCED_START {
            return None;
        }
        let (tries, checks) = match start.bitboards {
            Some(_) => (MOST_TRIES, &CHECKS[..]),
            None => (MOST_TRIES_OF_PLAIN_SEARCH, &CHECKS[..1]),
        };
        let mut random = Rng::with_seed(seed).fork();
        let mut most_even = None;
        let mut least_lead = i32::MAX;
        for _ in 0..tries {
            let Some((moves, end)) = random_moves(&start, &mut random) else {
                continue;
            };
            let Some(lead) = self.lead_that_fails(&end, checks) else {
                return Some(moves);
            };
            if lead < least_lead {
                least_lead = lead;
                most_even = Some(moves);
            }
        }
        most_even
    }

    /// By how much one side leads in the first check that a position fails, if it fails any.
    fn lead_that_fails(&mut self, root: &Root, checks: &[(u8, i32)]) -> Option<i32> {
        for &(depth, most_lead) in checks {
            let effort = Effort {
                depth,
                exact_from: 0,
            };
            let lead = self.best_move(root, effort, &|| false)?.score.abs();
            if lead > most_lead {
                return Some(lead);
            }
        }
        None
    }
}

/// The moves and where they lead, unless a side has no move on the way or there.
fn random_moves(start: &Root, random: &mut Rng) -> Option<(Vec<Move>, Root)> {
    let mut board = start.board.clone();
    let mut color = start.color;
    let mut moves = Vec::new();
    for _ in 0..MOVES {
        let point = random.choice(board.valid_moves(color))?;
        board.make_move(point, color).ok()?;
        moves.push(Move::new(color, Some(point)));
        color = color.opponent();
    }
    let is_playable = board.has_valid_move(color);
    is_playable.then(|| (moves, Root::new(&board, color)))
}
