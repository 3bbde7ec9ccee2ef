//! Game records: a tree of moves with its annotations, the files that hold one, and diagrams.
//!
//! [`read`] takes files as they are found, alone or in a zip. For Go it reads SGF, GIB, NGF, UGF
//! and the diagrams of Sensei's Library; for gomoku also lists of moves and PSQ; and for Othello
//! also transcripts, boards, OBF, GGF, WTHOR and classroom saves. Any record can be written as SGF
//! FF\[4\] in UTF-8.
//!
//! ```
//! use boardroom_games::{Color, record};
//!
//! let collection = record::read(b"(;SZ[3]PB[Ren\xE9]CA[Latin1];B[ba];W[aa];B[ab])")?;
//! let game = &collection.records()[0];
//! assert_eq!(game.facts().player(Color::Black).as_deref(), Some("René"));
//! assert_eq!(game.position_after(3).unwrap().rows(), [".B.", "B..", "..."]);
//! # Ok::<(), record::ReadError>(())
//! ```

mod annotations;
#[doc(hidden)]
pub mod archive;
mod collection;
#[doc(hidden)]
pub mod crop;
mod diagram;
pub(crate) mod encoding;
#[doc(hidden)]
pub mod equipment;
mod facts;
mod format;
mod gomoku;
mod limits;
mod lines;
mod markup;
mod options;
mod othello;
pub(crate) mod problem;
mod properties;
mod reading;
mod reason;
mod replay;
mod senseis;
mod servers;
mod sgf;
mod spoken_result;
mod tags;
mod tree;
pub(crate) mod unreadable;
mod verdict;
mod zipped;

#[doc(hidden)]
pub use collection::read_with;
pub use collection::{Collection, read, read_encoded, read_wthor};
#[doc(hidden)]
pub use diagram::Framing;
pub use diagram::{Diagram, DiagramOptions, Orientation};
pub use facts::Facts;
pub use limits::{MAX_BYTES, MAX_CHANGES, MAX_GAMES, MAX_NODES, MAX_SIDE, MAX_VALUES};
// Outside the stability promise.
#[doc(hidden)]
pub use limits::{MAX_EXAMINED, MAX_IDENTIFIERS};
pub use markup::Mark;
#[doc(hidden)]
pub use options::{ReadAs, ReadOptions};
pub use othello::WriteError;
#[doc(hidden)]
pub use othello::start_list::read_starts;
#[doc(hidden)]
pub use othello::wthor::database::{Database, Exploration, FoundGame, PlayedMove};
pub use othello::wthor::is_wthor;
pub use problem::{ReadError, Warning};
pub use properties::{IdentifierError, Properties};
pub use replay::Change;
pub use tree::{GameKind, Move, Record, RecordError};
