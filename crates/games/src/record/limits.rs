//! What one file may cost. Reading stops at the first limit that is passed.

use crate::phrase::{Phrase, phrase};

/// The longest side of a record's board. SGF has no name for a 53rd line.
pub const MAX_SIDE: u8 = 52;

/// The largest file that is read, 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// The most games in one file.
pub const MAX_GAMES: usize = 100_000;

/// The most nodes in one file, over all its games.
pub const MAX_NODES: usize = 4_000_000;

/// The most property values in one file, moves included.
pub const MAX_VALUES: usize = 6_000_000;

/// The most points that replaying every node of a file may set up, play on or clear.
///
/// A few bytes can fill or capture a whole board, so the size of a file does not bound this.
pub const MAX_CHANGES: usize = 8_000_000;

/// The most points that replaying a file may look at. Real Go games need under ten a move, in
/// search of liberties, and an Othello move counts as the whole board.
#[doc(hidden)]
pub const MAX_EXAMINED: usize = 100_000_000;

/// The most different identifiers on one node, whose properties are searched one by one. FF\[4\]
/// defines 67.
#[doc(hidden)]
pub const MAX_IDENTIFIERS: usize = 128;

/// The most warnings that are kept for one game, and for the file itself. One more says how many
/// were left out.
pub(super) const MAX_WARNINGS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    Bytes,
    Games,
    Nodes,
    Values,
    Changes,
    Examined,
    Identifiers,
}

impl Limit {
    pub(super) fn refusal(self) -> Phrase {
        match self {
            Self::Bytes => phrase!(
                "file-too-large",
                "the file has more than {most} MiB, which is the limit; split it into smaller \
                 files",
                most = MAX_BYTES >> 20,
            ),
            Self::Games => phrase!(
                "file-too-many-games",
                "the file has more than {most} games, which is the limit; split it into smaller \
                 files",
                most = MAX_GAMES,
            ),
            Self::Nodes => phrase!(
                "file-too-many-nodes",
                "the file has more than {most} nodes, which is the limit; split it into smaller \
                 files",
                most = MAX_NODES,
            ),
            Self::Values => phrase!(
                "file-too-many-values",
                "the file has more than {most} property values, which is the limit; split it into \
                 smaller files",
                most = MAX_VALUES,
            ),
            Self::Changes => phrase!(
                "file-too-many-changes",
                "replaying the file changes more than {most} points, which is the limit; split it \
                 into smaller files",
                most = MAX_CHANGES,
            ),
            Self::Examined => phrase!(
                "file-too-many-examined",
                "replaying the file looks at more than {most} points, which is the limit; split it \
                 into smaller files",
                most = MAX_EXAMINED,
            ),
            Self::Identifiers => phrase!(
                "file-too-many-properties",
                "a node has more than {most} different properties, which is the limit; remove some",
                most = MAX_IDENTIFIERS,
            ),
        }
    }
}
