//! How many discs a move on the last empty square flips. Every other square then has a disc, so one
//! side's discs on a line say it all, and a small table has the answer.

use super::bits::{COLUMN_A, RAYS, bit, squares};

/// For each place on a line of eight, and each set of one side's discs on it.
static FLIPS_ON_LINE: [[u8; 256]; 8] = {
    let mut flips = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let place = entry / 256;
        let own = entry % 256;
        let above = own >> (place + 1);
        let below = own & ((1 << place) - 1);
        // All is flipped up to the nearest own disc, if there is one.
        if above != 0 {
            flips[place][own] += above.trailing_zeros() as u8;
        }
        if below != 0 {
            flips[place][own] += place as u8 - 1 - below.ilog2() as u8;
        }
        entry += 1;
    }
    flips
};

/// The lines through each square of a board with holes.
pub(super) struct LastFlips(Box<[Lines; 64]>);

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Lines {
    /// The row, the column and the two diagonals, each as far as the edge or a hole.
    squares: [u64; 4],
    /// Each of those as a byte.
    bytes: [u8; 4],
}

impl LastFlips {
    pub(super) fn new(holes: u64) -> Self {
        let mut all = Box::new([Lines::default(); 64]);
        for (square, lines) in (0..).zip(all.iter_mut()) {
            let rays = &RAYS[usize::from(square)];
            for line in 0..4 {
                let mut reached = rays.higher[line] | rays.lower[line];
                for hole in squares(holes & reached) {
                    let beyond = &RAYS[usize::from(hole)];
                    reached &= !bit(hole);
                    reached &= !if hole > square {
                        beyond.higher[line]
                    } else {
                        beyond.lower[line]
                    };
                }
                lines.squares[line] = reached;
                lines.bytes[line] = as_byte(reached, line, square);
            }
        }
        Self(all)
    }

    /// What the side with these discs would flip, and what the other side would.
    #[inline(always)]
    pub(super) fn count(&self, side: u64, square: u8) -> (i32, i32) {
        let lines = &self.0[usize::from(square % 64)];
        let mut own = 0;
        let mut others = 0;
        for line in 0..4 {
            let place = if line == COLUMN { square / 8 } else { square };
            let flips = &FLIPS_ON_LINE[usize::from(place % 8)];
            let discs = as_byte(side & lines.squares[line], line, square);
            own += i32::from(flips[usize::from(discs)]);
            others += i32::from(flips[usize::from(discs ^ lines.bytes[line])]);
        }
        (own, others)
    }
}

/// Which of the four lines is the column.
const COLUMN: usize = 1;

/// Some squares of a line through `square`, by their rows if it is the column and else by their
/// columns. The multiplication adds shifted copies, which bring each square to the highest byte.
#[inline(always)]
const fn as_byte(set: u64, line: usize, square: u8) -> u8 {
    let gathered = if line == COLUMN {
        (set >> (square % 8)).wrapping_mul(0x0102_0408_1020_4080)
    } else {
        set.wrapping_mul(COLUMN_A)
    };
    (gathered >> 56) as u8
}
