//! Turning and mirroring bitboards.

use super::bits::Discs;

/// One of the eight ways to lay the board on itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    mirrors_columns: bool,
    mirrors_rows: bool,
    /// Rows become columns, after the mirroring.
    transposes: bool,
}

impl Symmetry {
    pub(crate) const IDENTITY: Self = Self::new(false, false, false);
    /// The mirror that lies on the diagonal from a1 to h8.
    pub(crate) const TRANSPOSITION: Self = Self::new(false, false, true);

    /// The turns, which take a1 to each of the four corners.
    pub(crate) const ROTATIONS: [Self; 4] = [
        Self::IDENTITY,
        Self::new(false, true, true),
        Self::new(true, true, false),
        Self::new(true, false, true),
    ];

    pub(crate) const ALL: [Self; 8] = [
        Self::IDENTITY,
        Self::new(true, false, false),
        Self::new(false, true, false),
        Self::new(true, true, false),
        Self::TRANSPOSITION,
        Self::new(true, false, true),
        Self::new(false, true, true),
        Self::new(true, true, true),
    ];

    const fn new(mirrors_columns: bool, mirrors_rows: bool, transposes: bool) -> Self {
        Self {
            mirrors_columns,
            mirrors_rows,
            transposes,
        }
    }

    /// The same one of a position's eight images, whichever of them is given.
    pub(crate) fn least_image(discs: Discs) -> Discs {
        let mut least = discs;
        for symmetry in Self::ALL {
            least = least.min(symmetry.discs(discs));
        }
        least
    }

    /// The symmetry that undoes this one.
    pub(crate) const fn inverse(self) -> Self {
        if self.transposes {
            Self::new(self.mirrors_rows, self.mirrors_columns, true)
        } else {
            self
        }
    }

    pub(crate) const fn square(self, square: u8) -> u8 {
        self.set(1 << square).trailing_zeros() as u8
    }

    #[inline]
    pub(crate) const fn set(self, mut set: u64) -> u64 {
        // A row is a byte.
        if self.mirrors_columns {
            set = set.reverse_bits().swap_bytes();
        }
        if self.mirrors_rows {
            set = set.swap_bytes();
        }
        if self.transposes {
            set = transposed(set);
        }
        set
    }

    #[inline]
    pub(crate) const fn discs(self, discs: Discs) -> Discs {
        Discs {
            mover: self.set(discs.mover),
            other: self.set(discs.other),
        }
    }
}

/// It swaps squares across the diagonal of each 2 by 2 block, then those blocks within each 4 by 4
/// block, and then those.
#[inline]
const fn transposed(set: u64) -> u64 {
    let set = swap_bits(set, 0x00AA_00AA_00AA_00AA, 7);
    let set = swap_bits(set, 0x0000_CCCC_0000_CCCC, 14);
    swap_bits(set, 0x0000_0000_F0F0_F0F0, 28)
}

/// Swaps each bit of `lower` with the one that is `distance` above it.
#[inline(always)]
pub(super) const fn swap_bits(set: u64, lower: u64, distance: u32) -> u64 {
    let differing = (set ^ (set >> distance)) & lower;
    set ^ differing ^ (differing << distance)
}

#[test]
fn each_symmetry_is_undone_by_its_inverse_and_the_rotations_go_round() {
    let b1 = 1;
    let images = Symmetry::ALL.map(|symmetry| symmetry.square(b1));
    assert_eq!(images, [1, 6, 57, 62, 8, 48, 15, 55]);
    for symmetry in Symmetry::ALL {
        for square in 0..64 {
            assert_eq!(symmetry.inverse().square(symmetry.square(square)), square);
        }
    }
    let turned = Symmetry::ROTATIONS.map(|rotation| rotation.square(b1));
    assert_eq!(turned, [1, 15, 62, 48]);
}
