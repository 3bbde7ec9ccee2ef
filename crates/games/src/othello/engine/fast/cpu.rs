//! Finding moves and flips, which is where a processor's vector instructions pay.

use super::bits::{Discs, INNER, RAYS, STEPS, lowest_bit};
use super::geometry::Geometry;

/// As many numbers as a vector of 256 bits holds.
pub(crate) type Lanes = [u16; LANES];
pub(crate) const LANES: usize = 16;

/// A set of instructions. The search is compiled once for each.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// The squares from which the mover would flip something. It includes holes, for the caller to
    /// remove.
    fn flipping_squares(self, discs: Discs) -> u64;

    /// The discs that a move on an empty square turns over.
    fn flips(self, discs: Discs, square: u8) -> u64;

    /// [`Geometry::stable`].
    #[inline(always)]
    fn stable(self, geometry: &Geometry, side: u64, empty: u64, known: u64) -> u64 {
        geometry.stable(side, empty, known)
    }

    /// Adds to each of the sums, wrapping. The compiler makes vector instructions of this loop in
    /// some builds only.
    #[inline(always)]
    fn add_lanes(self, sums: &mut Lanes, more: &Lanes) {
        for (sum, more) in sums.iter_mut().zip(more) {
            *sum = sum.wrapping_add(*more);
        }
    }

    /// A hint that this will be read soon.
    fn prefetch<T>(self, _place: &T) {}

    /// Calls `work` in a function of its own that may use these instructions. Only what is inlined
    /// into that function gains from them, which is why the search has so much `#[inline(always)]`.
    fn call<T>(self, work: impl FnOnce() -> T) -> T;
}

/// The body of a function that is compiled for a [`Cpu`].
macro_rules! compiled_for {
    ($cpu:expr, $body:expr) => {
        $cpu.call(
            #[inline(always)]
            move || $body,
        )
    };
}
pub(crate) use compiled_for;

/// Evaluates an expression with the best [`Cpu`] that this machine has.
macro_rules! with_best_cpu {
    ($fast:ident, |$cpu:ident| $body:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($cpu) = $fast::avx512::Avx512::detect() {
                break 'chosen ($body);
            }
            #[cfg(target_arch = "x86_64")]
            if let Some($cpu) = $fast::avx2::Avx2::detect() {
                break 'chosen ($body);
            }
            let $cpu = $fast::cpu::Portable;
            $body
        }
    };
}
pub(crate) use with_best_cpu;

/// Plain 64-bit arithmetic.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    /// Along each line and in both directions, it grows the runs of the other side's discs that
    /// start at one of the mover's. The square after a run is a move.
    #[inline(always)]
    fn flipping_squares(self, discs: Discs) -> u64 {
        let mut after_runs = 0;
        for (step, inner) in STEPS.into_iter().zip(INNER) {
            let other = discs.other & inner;
            let mut up = other & (discs.mover << step);
            let mut down = other & (discs.mover >> step);
            up |= other & (up << step);
            down |= other & (down >> step);
            // The runs are up to two long so far. Two more at a time, twice, reach the longest.
            let pairs = other & (other << step);
            for _ in 0..2 {
                up |= pairs & (up << (2 * step));
                down |= (pairs >> step) & (down >> (2 * step));
            }
            after_runs |= (up << step) | (down >> step);
        }
        after_runs & !(discs.mover | discs.other)
    }

    /// On each ray it finds the nearest square without the other side's disc. If the mover's is
    /// there, all before it are flipped. There is no branch, since none could be predicted.
    #[inline(always)]
    fn flips(self, discs: Discs, square: u8) -> u64 {
        let rays = &RAYS[usize::from(square % 64)];
        let mut flips = 0;
        for ray in rays.higher {
            let closing_disc = lowest_bit(ray & !discs.other) & discs.mover;
            // One less than a bit is all the bits below it, and no bit gives none.
            flips |= ray & closing_disc.saturating_sub(1);
        }
        for ray in rays.lower {
            // Bit 0 is set so that there is a highest bit. It counts only if it is on the ray.
            let nearest = 1 << ((ray & !discs.other) | 1).ilog2();
            let closing_disc = nearest & ray & discs.mover;
            // The negative of a bit is that bit and all above it, and no bit gives none.
            flips |= ray & (closing_disc << 1).wrapping_neg();
        }
        flips
    }

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
