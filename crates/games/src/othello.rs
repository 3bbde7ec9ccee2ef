//! Othello by the World Othello Federation's rules, with holes, offset starts and other ways to
//! flip.
//!
//! A [`Board`] holds the rules. A [`Game`] adds two players, whose turn it is and the moves so far.
//! An [`Engine`] chooses moves, solves endings and reviews games.
//!
//! ```
//! use boardroom_games::Color;
//! use boardroom_games::othello::{self, Board, Rules, Start};
//!
//! let mut board = Board::new(8, &othello::corners(8), Start::STANDARD, Rules::default())?;
//! let flipped = board.make_move(othello::parse_square("f5").unwrap(), Color::Black)?;
//! assert_eq!(flipped.into_iter().map(othello::square_name).collect::<Vec<_>>(), ["e5"]);
//! assert_eq!(board.grid().rows()[4], "...BBB..");
//! assert_eq!(board.next_to_move(Color::White), Some(Color::White));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboards;
mod board;
mod ending;
mod engine;
mod front_end;
mod game;
mod opening;
mod player;
mod position;
mod rules;
mod setup;
mod square;

pub(crate) use bitboards::Bitboards;
pub use board::{Board, MoveError};
pub use ending::Ending;
pub(crate) use engine::fast;
// Outside the stability promise, as are the names of openings.
#[doc(hidden)]
pub use engine::{Deepening, LEAST_EMPTIES_FOR_BALANCED_START, Variation, book_variations};
pub use engine::{Engine, Level, LevelError, Review, ReviewedMove, Stop, Value};
pub use front_end::{Choice, Event, FrontEnd};
pub use game::{Game, LoadError};
#[doc(hidden)]
pub use opening::{LONGEST_OPENING, opening_name};
pub use player::Player;
pub use rules::{Flip, ParseFlipError, Rules};
pub(crate) use setup::is_board_size;
pub use setup::{SetupError, Start, corners};
pub use square::{parse_square, square_name};
