//! Whether a stone may be played.

use super::capture::neighbors;
use super::components::{Components, neighbors_of_all, sole_value};
use super::line::Line;
use super::zobrist::{self, Hash};
use crate::{Cell, Color, Grid, Point};

/// Why a stone may not be played. Its text is a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no such point.
    #[error("That point is not on the board.")]
    OffBoard,
    /// The point is not empty.
    #[error("That point is taken.")]
    Occupied,
    /// The stone would have no liberty, and the rules forbid that.
    #[error("That would be suicide: the stone would have no liberty, and it captures nothing.")]
    Suicide,
    /// The rules allow suicide, but that of one stone is a pass in all but name.
    #[error("That stone would be captured at once and change nothing. Pass instead.")]
    LoneSuicide,
    /// The move would undo the opponent's last.
    #[error("That retakes the ko at once. Play elsewhere first.")]
    Ko,
    /// The move would bring back an earlier position.
    #[error(
        "That would repeat an earlier position, which these rules forbid. Play elsewhere first."
    )]
    Superko,
}

/// Judges moves in one position without playing them.
///
/// It looks at the board once, after which the cost of a point does not depend on the size of the
/// chains. That keeps listing every legal move linear in the size of the board.
pub(super) struct MoveChecker<'a> {
    line: &'a Line,
    components: Components,
    /// One for each of the components.
    chains: Vec<Chain>,
}

/// What judging a move needs to know of a chain next to it.
struct Chain {
    cell: Cell,
    /// XORing it into the position's hash takes the chain off the board.
    hash: Hash,
    in_atari: bool,
}

impl<'a> MoveChecker<'a> {
    pub(super) fn new(line: &'a Line) -> Self {
        let components = Components::chains(line.board());
        let chains = components
            .iter()
            .map(|stones| Chain::new(line.board(), stones))
            .collect();
        Self {
            line,
            components,
            chains,
        }
    }

    pub(super) fn check(&self, color: Color, point: Point) -> Result<(), IllegalMove> {
        match self.line.board().get(point) {
            None => return Err(IllegalMove::OffBoard),
            Some(Cell::Empty) => {}
            Some(_) => return Err(IllegalMove::Occupied),
        }
        let hash_after = self.hash_after(color, point)?;
        self.line.check_repetition(color, hash_after)
    }

    /// The hash of the position after a move on an empty point, unless it is a forbidden suicide.
    fn hash_after(&self, color: Color, point: Point) -> Result<Hash, IllegalMove> {
        let board = self.line.board();
        let mut survives = neighbors(point)
            .iter()
            .any(|&neighbor| board.get(neighbor) == Some(Cell::Empty));
        let mut joins_a_chain = false;
        let mut joined_hash = 0;
        let mut captured_hash = 0;
        // A neighbouring chain that is in atari has this very point as its last liberty.
        for id in self.components.around(point) {
            let chain = &self.chains[id];
            if chain.cell == color.into() {
                joins_a_chain = true;
                joined_hash ^= chain.hash;
                survives |= !chain.in_atari;
            } else if chain.in_atari {
                captured_hash ^= chain.hash;
                survives = true;
            }
        }

        if survives {
            return Ok(self.line.hash() ^ zobrist::of_cell(point, color.into()) ^ captured_hash);
        }
        if !self.line.rules().allows_suicide() {
            return Err(IllegalMove::Suicide);
        }
        if !joins_a_chain {
            return Err(IllegalMove::LoneSuicide);
        }
        Ok(self.line.hash() ^ joined_hash)
    }
}

impl Chain {
    fn new(board: &Grid<Cell>, stones: &[Point]) -> Self {
        let cell = board.get(stones[0]).unwrap_or(Cell::Empty);
        let mut hash = 0;
        for &stone in stones {
            hash ^= zobrist::of_cell(stone, cell);
        }
        let liberties =
            neighbors_of_all(stones).filter(|&point| board.get(point) == Some(Cell::Empty));
        Self {
            cell,
            hash,
            in_atari: sole_value(liberties).is_some(),
        }
    }
}
