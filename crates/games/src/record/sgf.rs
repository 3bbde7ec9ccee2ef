//! The Smart Game Format. `syntax` and `value` know no game; `header` decides which one a file
//! holds.

pub(super) mod charset;
mod check;
mod header;
pub(super) mod komi;
pub(super) mod points;
mod read;
pub(super) mod repairs;
mod scan;
mod syntax;
pub(super) mod value;
mod write;

pub(super) use read::read;
pub(super) use scan::find_game;

use super::GameKind;

/// The root properties that a record holds as its kind and size, or that describe the file and not
/// the game.
const HEADER: [&str; 4] = ["GM", "FF", "CA", "SZ"];

/// A private property of the root: its komi and handicap need no repair, whatever they look like.
const AS_WRITTEN: &str = "BRE";

/// A private property beside `PL`, on a node of their own: the `PL` belongs to the move before.
/// FF\[4\] does not allow it on the node of a move.
const OF_LAST_MOVE: &str = "BRJ";

const fn game_number(kind: GameKind) -> u8 {
    match kind {
        GameKind::Go => 1,
        GameKind::Othello => 2,
        GameKind::Gomoku | GameKind::Pente => 4,
    }
}
