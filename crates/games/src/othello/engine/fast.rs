//! The search for 8x8 with any holes, on bitboards.
//!
//! Nothing here refers to the rest of the crate, so that the programs that make the weights and
//! the books can compile it as a module of their own.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
pub(crate) mod bits;
pub(crate) mod book;
pub(crate) mod cpu;
mod endgame;
mod endgame_table;
pub(crate) mod evaluation;
pub(crate) mod features;
pub(crate) mod geometry;
mod last_empties;
mod last_flips;
pub(crate) mod limits;
mod midgame;
mod move_list;
mod ordering;
pub(crate) mod patterns;
mod probcut;
mod proof_cost;
mod searcher;
mod sharing;
pub(crate) mod symmetry;
mod table;
#[cfg(all(test, target_arch = "x86_64"))]
mod twins;
pub(crate) mod weights;
pub(crate) mod workers;

/// Scores are in eighths of a disc, except where a name or comment says discs.
pub(crate) const DISC: i32 = 8;
/// Beyond any score, on any board.
pub(crate) const INFINITY: i32 = 257 * DISC;
