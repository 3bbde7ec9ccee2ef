//! Minesweeper.
//!
//! A [`Setup`] says how large a game is, a [`Layout`] where its mines are, and a [`Game`] what has
//! been uncovered. The solver works on a [`Position`], which holds only what a player sees.
//!
//! ```
//! use boardroom_games::Point;
//! use boardroom_games::mines::{self, FirstClick, Game, Layout, Setup, Tile};
//!
//! let first = Point::new(4, 4);
//! let mut game = Game::new(Setup::BEGINNER);
//! game.lay(Layout::deal(game.setup(), first, FirstClick::Opening, &mut mines::seeded(1)));
//! assert!(game.reveal(first)?.len() >= 9);
//! assert_eq!(game.tile(first), Some(Tile::Open(0)));
//! # Ok::<(), mines::MoveError>(())
//! ```

mod autoplay;
mod deal;
mod formats;
mod game;
mod geometry;
mod layout;
mod no_guess;
mod position;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod review;
mod setup;
mod solver;
mod tile;

pub use deal::{FirstClick, seeded};
pub use formats::{ReadError, Reading, looks_like_board, read};
pub(crate) use formats::{is_binary_replay, is_board_text, is_of_minesweeper};
#[doc(hidden)]
pub use formats::{is_meant_as_board, read_named};
pub use game::{Game, MoveError, Outcome};
pub use geometry::RowsError;
pub use layout::{Layout, LayoutError};
pub use no_guess::NoGuessError;
pub use position::Position;
pub use setup::{Difficulty, Setup, SetupError};
#[doc(hidden)]
pub use solver::explanation;
pub use solver::{Hint, Odds, SolveError};
pub use tile::Tile;
