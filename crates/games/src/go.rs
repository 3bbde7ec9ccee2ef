//! Go: captures, four sets of rules, handicaps, counting, and the names of the points.
//!
//! A [`Line`] is a game in progress. It judges moves by its [`Rules`], and gives a [`Count`] once
//! the dead stones are known, which [`estimate_dead`] proposes.
//!
//! ```
//! use boardroom_games::go::{self, Line, Rules};
//! use boardroom_games::{Cell, Color, Grid, Point, Size};
//!
//! let board = Grid::new(Size::new(3, 3)?, Cell::Empty);
//! let mut line = Line::new(Rules::Chinese, board, Color::Black);
//! line.play(Color::Black, Point::new(1, 1))?;
//! line.pass(Color::White);
//! line.pass(Color::Black);
//! assert!(line.is_stopped());
//! assert_eq!(line.count(&go::estimate_dead(line.board()), 7.5, 0).result(), "B+1.5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod capture;
mod components;
mod count;
#[doc(hidden)]
pub mod engine;
mod estimate;
mod group;
mod handicap;
mod layout;
mod legality;
mod line;
mod playout;
mod recorded;
mod rules;
mod territory;
mod zobrist;

pub use capture::play;
#[doc(hidden)]
pub use capture::stones_examined;
pub use count::Count;
pub use estimate::estimate_dead;
#[doc(hidden)]
pub use estimate::{dead_by_ownership, estimate_dead_under, estimate_ownership, is_unfinished};
pub use group::group;
pub use handicap::{HandicapError, fixed_handicap};
pub use layout::{column_name, point_name, star_points};
pub use legality::IllegalMove;
pub use line::Line;
pub use recorded::marked_dead;
pub use rules::{Rules, UnknownRules};

pub(crate) use capture::play_into;
