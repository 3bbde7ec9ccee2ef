//! What AVX-512 adds to [`Avx2`]: an instruction that finds each lane's highest bit, and one for any
//! logic on three vectors, which the compiler uses by itself. Vectors stay at 256 bits, since a
//! square has only four lines, and wider ones slow some processors down.

#![allow(
    unsafe_code,
    reason = "vector instructions need a processor that has them"
)]

use std::arch::x86_64::{
    _mm256_and_si256 as and, _mm256_andnot_si256 as and_not, _mm256_lzcnt_epi64,
    _mm256_or_si256 as or, _mm256_srlv_epi64, _mm256_sub_epi64,
};

use super::avx2::{self, Avx2, lanes, splat, union};
use super::bits::{Discs, RAYS};
use super::cpu::{Cpu, Lanes};
use super::geometry::Geometry;

/// Proof that this processor has the parts of AVX-512 that are used here.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    pub(crate) fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        let avx2 = Avx2::detect()?;
        let has_all = has!("avx512f") && has!("avx512vl") && has!("avx512cd") && has!("avx512bw");
        if has_all { Some(Self(avx2)) } else { None }
    }
}

impl Cpu for Avx512 {
    #[inline(always)]
    fn flipping_squares(self, discs: Discs) -> u64 {
        self.0.flipping_squares(discs)
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: u8) -> u64 {
        // SAFETY: only `detect` makes `self`.
        unsafe { flips(discs, square) }
    }

    #[inline(always)]
    fn stable(self, geometry: &Geometry, side: u64, empty: u64, known: u64) -> u64 {
        self.0.stable(geometry, side, empty, known)
    }

    #[inline(always)]
    fn add_lanes(self, sums: &mut Lanes, more: &Lanes) {
        self.0.add_lanes(sums, more);
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        self.0.prefetch(place);
    }

    #[inline(always)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512vl,avx512cd,avx512bw")]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes `self`.
        unsafe { enabled(work) }
    }
}

#[inline]
#[target_feature(enable = "avx2,avx512f,avx512vl,avx512cd")]
fn flips(discs: Discs, square: u8) -> u64 {
    let rays = &RAYS[usize::from(square % 64)];
    let mover = splat(discs.mover);
    let other = splat(discs.other);

    // Towards lower bits the nearest end is the highest. With no end, the shift leaves no bit.
    let ray = lanes(rays.lower);
    let nearest = _mm256_srlv_epi64(splat(1 << 63), _mm256_lzcnt_epi64(and_not(other, ray)));
    let closing_disc = and(nearest, mover);
    // The negative of a bit is that bit and all above it, and no bit gives none.
    let from_closing_disc = _mm256_sub_epi64(splat(0), closing_disc);
    let lower = and_not(closing_disc, and(ray, from_closing_disc));

    union(or(
        lower,
        avx2::flips_towards_higher_bits(rays, mover, other),
    ))
}

#[test]
fn it_agrees_with_its_portable_twin() {
    match Avx512::detect() {
        Some(avx512) => super::twins::assert_agrees_with_portable(avx512),
        None => eprintln!("skipped: this processor has no AVX-512"),
    }
}
