//! The computer's play, values and exact scores.

mod balanced_start;
mod book;
mod deepening;
pub(crate) mod fast;
mod level;
mod plain;
mod review;
mod root;
mod search;
mod value;

use std::num::NonZeroUsize;

use super::Board;
use crate::Color;
pub use balanced_start::LEAST_EMPTIES_FOR_BALANCED_START;
pub use book::book_variations;
pub use deepening::{Deepening, Variation};
use fast::workers::Workers;
pub use level::{Level, LevelError};
pub use review::{Review, ReviewedMove};
use root::{Effort, Root};
pub use value::Value;

/// Asked often during a search, from any of its threads. Once it says `true`, the search ends as
/// soon as it can.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// In the first so many moves, any move close to the best may be chosen, so that games differ.
const VARIED_MOVES: usize = 10;
/// How close to the best that is.
const OPENING_NOISE: i32 = 2 * fast::DISC;
/// The same for the book's later moves.
const LATE_BOOK_MARGIN: i32 = fast::DISC / 2;
/// Choosing among moves needs a value for each, so the opening is searched no deeper than this.
const OPENING_DEPTH: u8 = 8;
/// With no more empty squares than this, as on a small board, the first moves are no opening.
const OPENING_EMPTIES: u8 = 30;
/// A forced move is searched only to have a value to show.
const FORCED_MOVE_DEPTH: u8 = 4;

/// Searches boards of any size and rules. Up to 8x8, with standard rules and any holes, it is
/// thousands of times as fast as on others, and uses its threads.
///
/// ```
/// use boardroom_games::Color;
/// use boardroom_games::othello::{Board, Engine, Rules, Start};
///
/// let board = Board::new(4, &[], Start::STANDARD, Rules::default())?;
/// let best = Engine::default().solve(&board, Color::Black, &|| false).unwrap();
/// assert_eq!((best.discs(), best.is_exact()), (-10.0, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    threads: NonZeroUsize,
    /// Kept from one search to the next, with what it has learnt.
    workers: Option<Workers>,
    nodes: u64,
    uses_book: bool,
}

/// With one thread.
impl Default for Engine {
    fn default() -> Self {
        Self::new(NonZeroUsize::MIN)
    }
}

impl Engine {
    /// With so many threads. Its table takes up to 64 MB, once a search needs that.
    pub const fn new(threads: NonZeroUsize) -> Self {
        Self {
            threads,
            workers: None,
            nodes: 0,
            uses_book: true,
        }
    }

    /// Outside the stability promise. Stops [`choose`](Self::choose) from playing by the book.
    #[doc(hidden)]
    pub const fn set_uses_book(&mut self, uses_book: bool) {
        self.uses_book = uses_book;
    }

    /// How many positions it has searched or evaluated.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The exact score for `color` to move, and a move that reaches it. It is `None` only if it was
    /// stopped.
    pub fn solve(&mut self, board: &Board, color: Color, stop: Stop) -> Option<Value> {
        let best = self.best_move(&Root::new(board, color), Effort::UNBOUNDED, stop)?;
        if best.is_exact { Some(best) } else { None }
    }

    /// The best move that a search to this depth finds, or that it has found when it is stopped.
    /// Near the end it searches further, to the last move. It is `None` if `color` has no move.
    pub fn search(&mut self, board: &Board, color: Color, depth: u8, stop: Stop) -> Option<Value> {
        let best = self.best_move(&Root::new(board, color), Effort::of_depth(depth), stop);
        best.filter(|value| value.point.is_some())
    }

    /// The value of each of `color`'s moves, best first, by a [`search`](Self::search) this deep.
    pub fn values(&mut self, board: &Board, color: Color, depth: u8, stop: Stop) -> Vec<Value> {
        self.all_moves(&Root::new(board, color), Effort::of_depth(depth), stop)
    }

    /// The move that a level plays, or `None` if `color` has none. `seed` picks among the moves
    /// that it might. Levels 5 and 6 play by the opening book for as long as it lasts.
    ///
    /// [`Level::STRONGEST`] thinks until it has solved the game, so it needs a `stop` that watches
    /// the time.
    pub fn choose(
        &mut self,
        board: &Board,
        color: Color,
        level: Level,
        seed: u64,
        stop: Stop,
    ) -> Option<Value> {
        let root = Root::new(board, color);
        let mut effort = level.effort();
        let mut noise = level.noise();
        let discs = board.count(Color::Black) + board.count(Color::White);
        let is_opening = discs < 4 + VARIED_MOVES && root.empties > OPENING_EMPTIES;
        if self.uses_book && level.knows_book() {
            let margin = if is_opening {
                OPENING_NOISE
            } else {
                LATE_BOOK_MARGIN
            };
            if let Some(choice) = book::choose(&root, margin, seed) {
                return Some(choice);
            }
        }
        if is_opening {
            effort = Effort::of_depth(effort.depth.min(OPENING_DEPTH));
            noise = noise.max(OPENING_NOISE);
        }
        if board.valid_moves(color).len() == 1 {
            effort = Effort::of_depth(effort.depth.min(FORCED_MOVE_DEPTH));
        }
        if noise == 0 {
            return self
                .best_move(&root, effort, stop)
                .filter(|value| value.point.is_some());
        }
        pick(self.all_moves(&root, effort, stop), noise, seed)
    }
}

/// The best, once up to `noise` is added at random to each score.
fn pick(values: Vec<Value>, noise: i32, seed: u64) -> Option<Value> {
    let mut random = fastrand::Rng::with_seed(seed).fork();
    values
        .into_iter()
        .max_by_key(|value| value.score + random.i32(0..=noise))
}
