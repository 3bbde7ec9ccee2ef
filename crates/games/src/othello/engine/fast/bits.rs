//! Bitboards: sets of squares as 64 bits, with a1 lowest and then row by row.
//!
//! Shifting a set moves all its squares one step at once. A step past the left or right edge comes
//! back in on the other side, so each shift needs a mask or a reason why that does no harm.

pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
pub(crate) const COLUMN_A: u64 = 0x0101_0101_0101_0101;
pub(crate) const COLUMN_H: u64 = COLUMN_A << 7;
/// Stands for "no move" where a square is expected.
pub(crate) const NO_SQUARE: u8 = 64;

/// How far a bit moves for one step along a row, a column and the two diagonals.
pub(crate) const STEPS: [u32; 4] = [1, 8, 9, 7];
/// For each of [`STEPS`], where a disc can lie between two others without the line wrapping round
/// the board.
pub(crate) const INNER: [u64; 4] = [
    !(COLUMN_A | COLUMN_H),
    !0,
    !(COLUMN_A | COLUMN_H),
    !(COLUMN_A | COLUMN_H),
];

/// The squares in line with one square, for each of [`STEPS`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Rays {
    /// Those with higher bits than the square.
    pub(crate) higher: [u64; 4],
    /// Those with lower bits than the square.
    pub(crate) lower: [u64; 4],
}

pub(crate) static RAYS: [Rays; 64] = {
    let mut rays = [Rays {
        higher: [0; 4],
        lower: [0; 4],
    }; 64];
    let mut square = 0;
    while square < 64 {
        rays[square] = Rays {
            higher: [
                ray(square, 1, 0),
                ray(square, 0, 1),
                ray(square, 1, 1),
                ray(square, -1, 1),
            ],
            lower: [
                ray(square, -1, 0),
                ray(square, 0, -1),
                ray(square, -1, -1),
                ray(square, 1, -1),
            ],
        };
        square += 1;
    }
    rays
};

/// The squares from one to the edge in one direction, without that square.
const fn ray(square: usize, across: i32, down: i32) -> u64 {
    let mut column = square as i32 % 8 + across;
    let mut row = square as i32 / 8 + down;
    let mut ray = 0;
    while matches!(column, 0..8) && matches!(row, 0..8) {
        ray |= 1 << (row * 8 + column);
        column += across;
        row += down;
    }
    ray
}

/// The discs of the side to move and of the other side. A hole is in neither, so it ends a line
/// like an empty square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Discs {
    pub(crate) mover: u64,
    pub(crate) other: u64,
}

impl Discs {
    /// The standard start, with Black to move.
    pub(crate) const START: Self = Self {
        mover: 0x0102 << 27,
        other: 0x0201 << 27,
    };

    /// The position after the mover's move, with the sides changed over.
    #[inline(always)]
    pub(crate) const fn after(self, square: u8, flips: u64) -> Self {
        Self {
            mover: self.other ^ flips,
            other: self.mover ^ flips ^ bit(square),
        }
    }

    #[inline(always)]
    pub(crate) const fn passed(self) -> Self {
        Self {
            mover: self.other,
            other: self.mover,
        }
    }
}

/// The set of one square. Here and wherever a square indexes a table, `% 64` changes nothing but
/// spares the check for overflow or bounds.
#[inline(always)]
pub(crate) const fn bit(square: u8) -> u64 {
    1 << (square % 64)
}

#[inline(always)]
pub(crate) const fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The members of a set, lowest first.
#[inline(always)]
pub(crate) fn squares(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as u8;
        // This clears the lowest bit.
        set &= set.wrapping_sub(1);
        Some(lowest)
    })
}

/// The set of only the lowest square of a set, or the empty set.
#[inline(always)]
pub(crate) const fn lowest_bit(set: u64) -> u64 {
    set & set.wrapping_neg()
}

/// The members of a set that are `preferred`, or all of them if none is.
#[inline(always)]
pub(crate) const fn prefer(set: u64, preferred: u64) -> u64 {
    if set & preferred == 0 {
        set
    } else {
        set & preferred
    }
}

/// A set with every square that touches it.
#[inline(always)]
pub(crate) const fn with_neighbours(set: u64) -> u64 {
    let wide = set | (set & !COLUMN_H) << 1 | (set & !COLUMN_A) >> 1;
    wide | wide << 8 | wide >> 8
}
