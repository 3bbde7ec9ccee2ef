//! What the evaluation's network is shown of a position. Each feature picks one row of weights.
//!
//! The files of weights depend on how the rows are numbered here.

use super::bits::count;
use super::patterns::{CORNERS, Indices, SHAPES};
use super::symmetry::swap_bits;

/// How many features all corners have in common: the count of empty squares, and of each side's
/// moves.
pub(crate) const COMMON_FEATURES: usize = 3;
/// How many say where near a corner the two sides can move. Each is a block of 4 by 2 squares.
pub(crate) const MOVE_FEATURES: usize = 4;

const MOST_EMPTIES: usize = 63;
const MOST_MOVES: usize = 31;

/// Where each shape's rows start, and after the last, where they end. The corners share them.
const SHAPE_ROWS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + 3_usize.pow(SHAPES[shape].len() as u32);
        shape += 1;
    }
    starts
};
const MOVE_ROWS: usize = SHAPE_ROWS[SHAPES.len()];
const MOBILITY_ROWS: usize = MOVE_ROWS + CORNERS * MOVE_FEATURES * 256;
pub(crate) const EMPTIES_ROWS: usize = MOBILITY_ROWS + 2 * (MOST_MOVES + 1);
/// The rows from here on are no features, but the output's weights for each count of empty squares.
pub(crate) const OUTPUT_ROWS: usize = EMPTIES_ROWS + MOST_EMPTIES + 1;
pub(crate) const ROWS: usize = OUTPUT_ROWS + MOST_EMPTIES + 1;

/// For each corner, which of [`blocks`] are its quadrant's two.
const BLOCKS_AT_CORNER: [[usize; 2]; CORNERS] = [[0, 2], [1, 3], [5, 7], [4, 6]];

pub(crate) struct Features<'a> {
    indices: &'a Indices,
    /// The mover's and the other side's.
    moves: [u64; 2],
    empties: usize,
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub(crate) fn new(indices: &'a Indices, moves: [u64; 2], empty: u64) -> Self {
        Self {
            indices,
            moves,
            empties: (count(empty) as usize).min(MOST_EMPTIES),
        }
    }

    #[inline(always)]
    pub(crate) fn common_rows(&self) -> [usize; COMMON_FEATURES] {
        let mobility = |side: usize| (count(self.moves[side]) as usize).min(MOST_MOVES);
        [
            EMPTIES_ROWS + self.empties,
            MOBILITY_ROWS + mobility(0),
            MOBILITY_ROWS + MOST_MOVES + 1 + mobility(1),
        ]
    }

    #[inline(always)]
    pub(crate) fn move_rows(&self, corner: usize) -> [usize; MOVE_FEATURES] {
        let row = |side: usize, half: usize| {
            let table = corner * MOVE_FEATURES + 2 * side + half;
            let block = blocks(self.moves[side])[BLOCKS_AT_CORNER[corner][half]];
            MOVE_ROWS + table * 256 + usize::from(block)
        };
        [row(0, 0), row(0, 1), row(1, 0), row(1, 1)]
    }

    #[inline(always)]
    pub(crate) fn pattern_row(&self, corner: usize, shape: usize) -> usize {
        SHAPE_ROWS[shape] + self.indices.get(corner, shape)
    }

    #[inline(always)]
    pub(crate) fn output_row(&self) -> usize {
        OUTPUT_ROWS + self.empties
    }
}

/// A set as eight blocks of 4 by 2 squares: left and right in turn, from the top.
#[inline(always)]
fn blocks(set: u64) -> [u8; 8] {
    swap_bits(set, 0x00F0_00F0_00F0_00F0, 4).to_le_bytes()
}
