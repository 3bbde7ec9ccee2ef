//! Zobrist hashing: a position's hash is the XOR of a random number for each of its stones, so
//! placing or lifting a stone is one XOR.

use crate::{Cell, Point};

/// Wide enough that two positions do not share one by chance, so positions are never compared.
pub(super) type Hash = u128;

/// The hash of a board with nothing on it but this cell.
///
/// The numbers are computed, since a table for the largest board would take two megabytes.
pub(super) fn of_cell(point: Point, cell: Cell) -> Hash {
    let Some(color) = cell.color() else { return 0 };
    // The two lowest bits are left free, to make a different seed for each half of the hash.
    let seed = u64::from(point.column()) << 11 | u64::from(point.row()) << 3 | (color as u64) << 2;
    Hash::from(split_mix(seed + 1)) << 64 | Hash::from(split_mix(seed + 2))
}

/// The output of the generator SplitMix64 at this step.
fn split_mix(step: u64) -> u64 {
    let mixed = step.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ (mixed >> 31)
}
