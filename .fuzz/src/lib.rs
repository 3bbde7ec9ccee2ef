//! The checks that the fuzz targets make.

#[path = "../../crates/games/tests/record/invariants.rs"]
mod invariants;
#[path = "../../crates/games/tests/mines/invariants.rs"]
mod mines_invariants;

/// Drawing costs far more than reading, so only one input in eight is drawn.
pub fn check(bytes: &[u8]) {
    let checksum: usize = bytes.iter().copied().map(usize::from).sum();
    if checksum.is_multiple_of(8) {
        invariants::check(bytes);
    } else {
        invariants::check_reading(bytes);
    }
}

pub fn check_mines(bytes: &[u8]) {
    mines_invariants::check(bytes);
}
