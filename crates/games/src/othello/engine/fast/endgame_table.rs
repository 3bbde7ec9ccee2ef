//! Each thread's own table for the last squares, small enough to stay in its cache. Scores here are
//! in discs.

use super::bits::{Discs, NO_SQUARE};

/// The table has 2 to the power of this many entries.
const TABLE_BITS: u32 = 13;

pub(super) struct EndgameTable(Box<[EndgameEntry; 1 << TABLE_BITS]>);

/// Bounds on a position's score. It holds the whole position, so it is never taken for another.
#[derive(Clone, Copy)]
pub(super) struct EndgameEntry {
    pub(super) discs: Discs,
    pub(super) lower: i8,
    pub(super) upper: i8,
    /// The move that reached `lower`.
    pub(super) square: u8,
}

impl EndgameEntry {
    #[inline(always)]
    pub(super) const fn unknown(discs: Discs) -> Self {
        Self {
            discs,
            lower: i8::MIN,
            upper: i8::MAX,
            square: NO_SQUARE,
        }
    }
}

impl EndgameTable {
    pub(super) fn new() -> Self {
        let unused = EndgameEntry::unknown(Discs::default());
        Self(Box::new([unused; 1 << TABLE_BITS]))
    }

    /// The one place for this position, which may hold another. The hash's best bits are its
    /// highest.
    #[inline(always)]
    pub(super) fn entry(&mut self, discs: Discs) -> &mut EndgameEntry {
        let hash = discs.mover.wrapping_mul(0x9E37_79B9_7F4A_7C15)
            ^ discs.other.wrapping_mul(0xD6E8_FEB8_6659_FD93);
        &mut self.0[(hash >> (64 - TABLE_BITS)) as usize]
    }
}
