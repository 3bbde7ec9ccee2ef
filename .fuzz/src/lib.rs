//! The check that every fuzz target makes.

#[path = "../../crates/games/tests/record/invariants.rs"]
mod invariants;

/// Drawing costs far more than reading, so only one input in eight is drawn.
pub fn check(bytes: &[u8]) {
    let checksum: usize = bytes.iter().copied().map(usize::from).sum();
    if checksum.is_multiple_of(8) {
        invariants::check(bytes);
    } else {
        invariants::check_reading(bytes);
    }
}
