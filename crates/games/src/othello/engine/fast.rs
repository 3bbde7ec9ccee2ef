//! The search for 8x8 with any holes, on bitboards.
//!
//! Nothing here refers to the rest of the crate, so that the trainer can compile it as a module of
//! its own.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
pub(crate) mod bits;
pub(crate) mod cpu;
mod endgame;
pub(crate) mod evaluation;
pub(crate) mod geometry;
mod last_empties;
pub(crate) mod limits;
mod midgame;
mod ordering;
pub(crate) mod patterns;
mod probcut;
mod searcher;
mod sharing;
mod table;
pub(crate) mod weights;
pub(crate) mod workers;

/// Scores are in eighths of a disc, except where a name or comment says discs.
pub(crate) const DISC: i32 = 8;
/// Beyond any score, on any board.
pub(crate) const INFINITY: i32 = 257 * DISC;
