//! The patterns that the evaluation looks at, after Buro's Logistello.
//!
//! A pattern is a shape, such as an edge, in one of its places on the board. What stands on it is
//! an index in base 3, with the digit 1 for the mover's disc and 2 for the other side's. That index
//! picks a weight from its shape's table.

use super::bits::{Discs, bit, count, squares};

/// Each shape's squares, with how many places it has on the board. The largest is last: see
/// [`TABLE_LEN`].
struct Shape {
    /// In the order of their digits, lowest first.
    squares: &'static [u8],
    /// How many patterns have this shape.
    places: usize,
}

/// The largest is last: see [`TABLE_LEN`].
const SHAPES: [Shape; 11] = [
    // The diagonals of four to eight squares.
    Shape {
        squares: &[3, 10, 17, 24],
        places: 4,
    },
    Shape {
        squares: &[4, 11, 18, 25, 32],
        places: 4,
    },
    Shape {
        squares: &[5, 12, 19, 26, 33, 40],
        places: 4,
    },
    Shape {
        squares: &[6, 13, 20, 27, 34, 41, 48],
        places: 4,
    },
    Shape {
        squares: &[7, 14, 21, 28, 35, 42, 49, 56],
        places: 2,
    },
    // The second, third and fourth rows.
    Shape {
        squares: &[8, 9, 10, 11, 12, 13, 14, 15],
        places: 4,
    },
    Shape {
        squares: &[16, 17, 18, 19, 20, 21, 22, 23],
        places: 4,
    },
    Shape {
        squares: &[24, 25, 26, 27, 28, 29, 30, 31],
        places: 4,
    },
    // A corner's block of 3 by 3.
    Shape {
        squares: &[18, 17, 10, 16, 2, 9, 8, 1, 0],
        places: 4,
    },
    // An edge, with the squares diagonally in from its corners.
    Shape {
        squares: &[14, 9, 3, 4, 2, 5, 1, 6, 0, 7],
        places: 4,
    },
    // A corner's block of 2 by 5.
    Shape {
        squares: &[12, 11, 10, 4, 3, 2, 9, 8, 1, 0],
        places: 8,
    },
];
const PATTERNS: usize = 46;
/// The patterns, and then how many moves each side has.
pub(crate) const FEATURES: usize = PATTERNS + 2;
/// Up to 31 moves, with an even or an odd number of empty squares.
const MOBILITY_WEIGHTS: usize = 64;

/// Where each feature's table starts. The two for mobility come first, and the patterns of one
/// shape share a table.
const OFFSETS: [usize; FEATURES] = {
    let mut offsets = [0; FEATURES];
    offsets[PATTERNS + 1] = MOBILITY_WEIGHTS;
    let mut offset = 2 * MOBILITY_WEIGHTS;
    let mut pattern = 0;
    let mut shape = 0;
    while shape < SHAPES.len() {
        let end = pattern + SHAPES[shape].places;
        while pattern < end {
            offsets[pattern] = offset;
            pattern += 1;
        }
        offset += 3_usize.pow(SHAPES[shape].squares.len() as u32);
        shape += 1;
    }
    offsets
};

/// The length of all the tables together, with room for any `u16` in the last, so that no look-up
/// needs a check.
pub(crate) const TABLE_LEN: usize = OFFSETS[PATTERNS - 1] + (1 << 16);

/// The index of each pattern. Two spare entries and the alignment let compilers add them as
/// vectors.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Indices([u16; FEATURES]);

impl Indices {
    const ZERO: Self = Self([0; FEATURES]);

    #[inline(always)]
    fn add(&mut self, more: &Self) {
        for (index, more) in self.0.iter_mut().zip(&more.0) {
            *index = index.wrapping_add(*more);
        }
    }

    /// Calls `visit` with each feature's place in the tables, given the moves of the mover and of
    /// the other side.
    #[inline(always)]
    pub(crate) fn visit(&self, moves: [u64; 2], empties: i32, mut visit: impl FnMut(usize)) {
        // In short runs, because a longer loop is not unrolled, and its offsets are then no
        // constants.
        macro_rules! runs {
            ($($run:expr),*) => {$(
                for pattern in $run {
                    visit(OFFSETS[pattern] + usize::from(self.0[pattern]));
                }
            )*};
        }
        runs!(0..12, 12..24, 24..36, 36..PATTERNS);
        for (side, moves) in moves.into_iter().enumerate() {
            let index = count(moves).min(31) * 2 + (empties & 1);
            visit(OFFSETS[PATTERNS + side] + index as usize);
        }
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
        let patterns = SHAPES.iter().flat_map(|shape| places(shape.squares));
        for (pattern, members) in patterns.enumerate() {
            for (digit, square) in (0..).zip(members) {
                by_square[usize::from(square)].0[pattern] = 3_u16.pow(digit);
            }
        }
        let mut by_nibble = [[Indices::ZERO; 16]; 16];
        for (run, subsets) in by_nibble.iter_mut().enumerate() {
            for (subset, sum) in subsets.iter_mut().enumerate() {
                for square in squares((subset as u64) << (4 * run)) {
                    sum.add(&by_square[usize::from(square)]);
                }
            }
        }
        Self {
            by_square,
            by_nibble,
        }
    }

    #[inline(always)]
    pub(crate) fn indices(&self, discs: Discs) -> Indices {
        let mut indices = Indices::ZERO;
        for side in [discs.other, discs.mover] {
            // Doubling before the mover's discs are added makes the other side's digits 2.
            let so_far = indices;
            indices.add(&so_far);
            for (run, subsets) in self.by_nibble.iter().enumerate() {
                indices.add(&subsets[(side >> (4 * run) & 15) as usize]);
            }
        }
        indices
    }

    /// The indices after a move, from those that a pass would have led to.
    #[inline(always)]
    pub(crate) fn after(&self, passed: &Indices, square: u8, flips: u64) -> Indices {
        let mut indices = *passed;
        let placed = &self.by_square[usize::from(square % 64)];
        // The side that moved is now the other side. Its new disc goes from digit 0 to 2, and each
        // flipped one from 1 to 2.
        indices.add(placed);
        indices.add(placed);
        for flipped in squares(flips) {
            indices.add(&self.by_square[usize::from(flipped % 64)]);
        }
        indices
    }
}

/// For each place in the tables, which stored weight it has, and how many of those there are.
///
/// Mirror images share a weight, and whatever has a disc on a hole is of class 0. The holes must be
/// as symmetric as the board. The files of weights depend on this numbering.
pub(crate) fn classes(holes: u64) -> (Vec<u32>, usize) {
    let mut classes: Vec<u32> = (1..=2 * MOBILITY_WEIGHTS as u32).collect();
    let mut next_class = classes.len() as u32 + 1;
    for shape in SHAPES {
        let start = classes.len();
        for (index, mirrored) in mirrored_indices(shape.squares, holes)
            .into_iter()
            .enumerate()
        {
            match mirrored {
                None => classes.push(0),
                Some(mirrored) if mirrored < index => classes.push(classes[start + mirrored]),
                Some(_) => {
                    classes.push(next_class);
                    next_class += 1;
                }
            }
        }
    }
    classes.resize(TABLE_LEN, 0);
    (classes, next_class as usize)
}

/// For each index of a shape, that of its mirror image, or `None` if it has a disc on a hole. A
/// shape with no symmetry is its own image.
fn mirrored_indices(shape: &[u8], holes: u64) -> Vec<Option<usize>> {
    let mirror = images(shape)
        .into_iter()
        .find(|image| image != shape && set_of(image) == set_of(shape));
    let mirror = mirror.unwrap_or_else(|| shape.to_vec());
    // The list grows a digit at a time: the indices so far are those with 0 there, and those with
    // 1 and 2 follow them.
    let mut mirrored = vec![Some(0)];
    for (&square, image) in shape.iter().zip(mirror) {
        let image_digit = shape.iter().take_while(|&&member| member != image).count();
        let power = 3_usize.pow(image_digit as u32);
        let is_hole = holes & bit(square) != 0;
        let so_far = mirrored.len();
        for digit in [1, 2] {
            for lower_digits in 0..so_far {
                let index = match mirrored[lower_digits] {
                    Some(index) if !is_hole => Some(index + digit * power),
                    _ => None,
                };
                mirrored.push(index);
            }
        }
    }
    mirrored
}

/// A shape in each of its places, once each.
fn places(shape: &[u8]) -> Vec<Vec<u8>> {
    let mut places = images(shape);
    places.sort_by_key(|place| set_of(place));
    places.dedup_by_key(|place| set_of(place));
    places
}

/// A shape under the eight symmetries of the board.
fn images(shape: &[u8]) -> Vec<Vec<u8>> {
    let mut images = Vec::new();
    for transposes in [false, true] {
        // XOR with 7 mirrors a square's column, with 56 its row, and with 63 both.
        for mirror in [0, 7, 56, 63] {
            let image_of = |square: &u8| {
                let mirrored = square ^ mirror;
                if transposes {
                    mirrored % 8 * 8 + mirrored / 8
                } else {
                    mirrored
                }
            };
            images.push(shape.iter().map(image_of).collect());
        }
    }
    images
}

fn set_of(members: &[u8]) -> u64 {
    members.iter().map(|&square| bit(square)).sum()
}
