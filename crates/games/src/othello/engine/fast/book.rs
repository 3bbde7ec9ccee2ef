//! The opening books: positions with the scores that deep searches gave them, backed up from the
//! ends of their lines.
//!
//! A file is its entries in order. Each is the mover's discs, the other side's and the score, all
//! big-endian. Of a position's mirror images, only the [least](Symmetry::least_image) is there.

use super::bits::{CORNERS, Discs};
use super::symmetry::Symmetry;

const KEY_BYTES: usize = 16;
pub(crate) const ENTRY_BYTES: usize = KEY_BYTES + 2;

/// How many moves ahead the ends of its lines were searched, or one more to keep the parity.
pub(crate) const DEPTH: u8 = 16;

#[derive(Clone, Copy)]
pub(crate) struct Book(&'static [[u8; ENTRY_BYTES]]);

impl Book {
    /// The embedded book for these holes, if there is one.
    pub(crate) fn for_holes(holes: u64) -> Option<Self> {
        let file: &[u8] = match holes {
            0 => include_bytes!("../books/no-holes.bin"),
            CORNERS => include_bytes!("../books/corner-holes.bin"),
            _ => return None,
        };
        Some(Self(file.as_chunks().0))
    }

    /// The score for the mover, if the book has this position in any orientation.
    pub(crate) fn score(self, discs: Discs) -> Option<i32> {
        let wanted = entry(Symmetry::least_image(discs), 0);
        let place = self
            .0
            .binary_search_by_key(&&wanted[..KEY_BYTES], |entry| &entry[..KEY_BYTES])
            .ok()?;
        let [.., high, low] = self.0[place];
        Some(i16::from_be_bytes([high, low]).into())
    }
}

pub(crate) fn entry(discs: Discs, score: i32) -> [u8; ENTRY_BYTES] {
    let mut entry = [0; ENTRY_BYTES];
    entry[..8].copy_from_slice(&discs.mover.to_be_bytes());
    entry[8..KEY_BYTES].copy_from_slice(&discs.other.to_be_bytes());
    entry[KEY_BYTES..].copy_from_slice(&(score as i16).to_be_bytes());
    entry
}
