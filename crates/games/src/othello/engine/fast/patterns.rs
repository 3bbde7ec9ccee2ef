//! The patterns that the evaluation looks at, after Buro's Logistello.
//!
//! A pattern is a shape, such as an edge, as seen from one of the four corners. What stands on it
//! is an index in base 3, with the digit 1 for the mover's disc and 2 for the other side's.

use super::bits::{Discs, squares};
use super::cpu::{Cpu, LANES, Lanes, Portable};
use super::symmetry::Symmetry;

/// The shapes as seen from a1. Each one's squares are in the order of their digits, lowest first.
pub(crate) const SHAPES: [&[u8]; 12] = [
    // The two edges, and the lines beside them.
    &[0, 1, 2, 3, 4, 5, 6, 7],
    &[0, 8, 16, 24, 32, 40, 48, 56],
    &[8, 9, 10, 11, 12, 13, 14, 15],
    &[1, 9, 17, 25, 33, 41, 49, 57],
    // The third and fourth rows.
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    // The diagonal from the corner, and two that cross it.
    &[0, 9, 18, 27, 36, 45, 54, 63],
    &[6, 13, 20, 27, 34, 41, 48],
    &[5, 12, 19, 26, 33, 40],
    // The corner's block of 3 by 3, and a block along each edge.
    &[0, 1, 2, 8, 9, 10, 16, 17, 18],
    &[0, 1, 2, 3, 4, 8, 9, 10, 11],
    &[0, 8, 16, 24, 32, 1, 9, 17, 25],
];
pub(crate) const CORNERS: usize = Symmetry::ROTATIONS.len();
const PATTERNS: usize = CORNERS * SHAPES.len();

/// The index of each pattern, corner by corner, in whole vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Indices([Lanes; PATTERNS / LANES]);

impl Indices {
    const ZERO: Self = Self([[0; LANES]; PATTERNS / LANES]);

    #[inline(always)]
    fn add(&mut self, cpu: impl Cpu, more: &Self) {
        for (sums, more) in self.0.iter_mut().zip(&more.0) {
            cpu.add_lanes(sums, more);
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, corner: usize, shape: usize) -> usize {
        self.0.as_flattened()[corner * SHAPES.len() + shape].into()
    }
}

/// Works out the indices of a position, as sums of what each of its discs adds.
pub(crate) struct Indexer {
    /// What a digit 1 on each square adds to every pattern's index.
    by_square: [Indices; 64],
    /// Those sums for each run of four squares and each subset of it, so that a bitboard takes 16
    /// additions.
    by_nibble: [[Indices; 16]; 16],
}

impl Indexer {
    pub(crate) fn new() -> Self {
        let mut by_square = [Indices::ZERO; 64];
        let mut pattern = 0;
        for rotation in Symmetry::ROTATIONS {
            for shape in SHAPES {
                for (digit, &square) in (0..).zip(shape) {
                    let indices = &mut by_square[usize::from(rotation.square(square))];
                    indices.0.as_flattened_mut()[pattern] = 3_u16.pow(digit);
                }
                pattern += 1;
            }
        }
        let mut by_nibble = [[Indices::ZERO; 16]; 16];
        for (run, subsets) in by_nibble.iter_mut().enumerate() {
            for (subset, sum) in subsets.iter_mut().enumerate() {
                for square in squares((subset as u64) << (4 * run)) {
                    sum.add(Portable, &by_square[usize::from(square)]);
                }
            }
        }
        Self {
            by_square,
            by_nibble,
        }
    }

    #[inline(always)]
    pub(crate) fn indices(&self, cpu: impl Cpu, discs: Discs) -> Indices {
        let mut indices = Indices::ZERO;
        for side in [discs.other, discs.mover] {
            // Doubling before the mover's discs are added makes the other side's digits 2.
            let so_far = indices;
            indices.add(cpu, &so_far);
            for (run, subsets) in self.by_nibble.iter().enumerate() {
                indices.add(cpu, &subsets[(side >> (4 * run) & 15) as usize]);
            }
        }
        indices
    }

    /// The indices after a move, from those that a pass would have led to.
    #[inline(always)]
    pub(crate) fn after(&self, cpu: impl Cpu, passed: &Indices, square: u8, flips: u64) -> Indices {
        let mut indices = *passed;
        let placed = &self.by_square[usize::from(square % 64)];
        // The side that moved is now the other side. Its new disc goes from digit 0 to 2, and each
        // flipped one from 1 to 2.
        indices.add(cpu, placed);
        indices.add(cpu, placed);
        for flipped in squares(flips) {
            indices.add(cpu, &self.by_square[usize::from(flipped % 64)]);
        }
        indices
    }
}
