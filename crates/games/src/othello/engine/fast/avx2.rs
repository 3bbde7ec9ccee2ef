//! The moves, flips and stable discs of [`Portable`](super::cpu::Portable), with the four lines
//! through a square side by side in one vector. The portable code explains the methods.

#![allow(
    unsafe_code,
    reason = "vector instructions need a processor that has them"
)]

use std::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_cvtsi128_si64, _mm_or_si128, _mm_prefetch, _mm_unpackhi_epi64,
    _mm256_add_epi16, _mm256_add_epi64, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not,
    _mm256_castsi256_si128, _mm256_cmpeq_epi64, _mm256_cmpgt_epi64, _mm256_extracti128_si256,
    _mm256_loadu_si256, _mm256_or_si256 as or, _mm256_permute2x128_si256, _mm256_set1_epi64x,
    _mm256_setr_epi64x, _mm256_shuffle_epi32, _mm256_sllv_epi64 as up_by,
    _mm256_srlv_epi64 as down_by, _mm256_storeu_si256, _mm256_sub_epi64, _mm256_testc_si256,
    _mm256_xor_si256,
};

use super::bits::{Discs, INNER, RAYS, Rays, STEPS};
use super::cpu::{Cpu, Lanes};
use super::geometry::{CAN_STEP_DOWN, CAN_STEP_UP, Geometry};

/// Proof that this processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        let has_all =
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
        if has_all { Some(Self(())) } else { None }
    }
}

impl Cpu for Avx2 {
    #[inline(always)]
    fn flipping_squares(self, discs: Discs) -> u64 {
        // SAFETY: only `detect` makes `self`.
        unsafe { flipping_squares(discs) }
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: u8) -> u64 {
        // SAFETY: only `detect` makes `self`.
        unsafe { flips(discs, square) }
    }

    #[inline(always)]
    fn stable(self, geometry: &Geometry, side: u64, empty: u64, known: u64) -> u64 {
        // SAFETY: only `detect` makes `self`.
        unsafe { stable(geometry, side, empty, known) }
    }

    #[inline(always)]
    fn add_lanes(self, sums: &mut Lanes, more: &Lanes) {
        // SAFETY: only `detect` makes `self`, and both arrays are as large as a vector.
        unsafe {
            let sums = sums.as_mut_ptr().cast();
            let more = _mm256_loadu_si256(more.as_ptr().cast());
            _mm256_storeu_si256(sums, _mm256_add_epi16(_mm256_loadu_si256(sums), more));
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: every x86-64 has the instruction, and it reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast()) }
    }

    #[inline(always)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes `self`.
        unsafe { enabled(work) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn flipping_squares(discs: Discs) -> u64 {
    let mover = splat(discs.mover);
    let other = and(splat(discs.other), lanes(INNER));
    let step = steps(1);
    let two_steps = steps(2);
    let mut up = and(other, up_by(mover, step));
    let mut down = and(other, down_by(mover, step));
    up = or(up, and(other, up_by(up, step)));
    down = or(down, and(other, down_by(down, step)));
    let pairs = and(other, up_by(other, step));
    for _ in 0..2 {
        up = or(up, and(pairs, up_by(up, two_steps)));
        down = or(down, and(down_by(pairs, step), down_by(down, two_steps)));
    }
    union(or(up_by(up, step), down_by(down, step))) & !(discs.mover | discs.other)
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(discs: Discs, square: u8) -> u64 {
    let rays = &RAYS[usize::from(square % 64)];
    let mover = splat(discs.mover);
    let other = splat(discs.other);

    // Towards lower bits the nearest square is the highest, and no instruction finds a lane's
    // highest bit. But the mover's nearest disc comes before any gap if, as numbers, the set of
    // the mover's discs is greater than the set of gaps. `and_not(a, b)` is `!a & b`.
    let ray = lanes(rays.lower);
    let own = and(ray, mover);
    let gaps = _mm256_xor_si256(and_not(other, ray), own);
    let is_closed = _mm256_cmpgt_epi64(own, gaps);
    // Smearing the mover's discs down the ray leaves out only the squares before the nearest.
    let mut beyond = or(own, down_by(own, steps(1)));
    beyond = or(beyond, down_by(beyond, steps(2)));
    beyond = or(beyond, down_by(beyond, steps(4)));
    let lower = and_not(beyond, and(ray, is_closed));

    union(or(lower, flips_towards_higher_bits(rays, mover, other)))
}

/// Negating finds the nearest end. If that is the mover's disc, all the bits below it are flipped.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn flips_towards_higher_bits(rays: &Rays, mover: __m256i, other: __m256i) -> __m256i {
    let ray = lanes(rays.higher);
    let ends = and_not(other, ray);
    let closing_disc = and(and(ends, mover), _mm256_sub_epi64(splat(0), ends));
    let is_open = _mm256_cmpeq_epi64(closing_disc, splat(0));
    let below_closing_disc = _mm256_add_epi64(closing_disc, splat(!0));
    and_not(is_open, and(ray, below_closing_disc))
}

#[inline]
#[target_feature(enable = "avx2")]
fn stable(geometry: &Geometry, side: u64, empty: u64, known: u64) -> u64 {
    let mut can_step_up = lanes(CAN_STEP_UP);
    let mut can_step_down = lanes(CAN_STEP_DOWN);
    let mut up = splat(empty);
    let mut down = up;
    for times in [1, 2, 4] {
        let step = steps(times);
        up = or(up, up_by(and(up, can_step_up), step));
        down = or(down, down_by(and(down, can_step_down), step));
        can_step_up = and(can_step_up, down_by(can_step_up, step));
        can_step_down = and(can_step_down, up_by(can_step_down, step));
    }
    let unsafe_lines = and_not(lanes(geometry.walled), or(up, down));

    let side = splat(side);
    let grow = |stable| {
        let supported = or(up_by(stable, steps(1)), down_by(stable, steps(1)));
        and_not(union_in_all_lanes(and_not(supported, unsafe_lines)), side)
    };
    let mut stable = splat(known);
    loop {
        // Two steps at a time make the loop's end easier to predict.
        let grown = grow(stable);
        stable = grow(grown);
        if _mm256_testc_si256(grown, stable) == 1 {
            return _mm_cvtsi128_si64(_mm256_castsi256_si128(stable)) as u64;
        }
    }
}

/// The four lanes ORed together, in each of them.
#[inline]
#[target_feature(enable = "avx2")]
fn union_in_all_lanes(lanes: __m256i) -> __m256i {
    let pairs = or(lanes, _mm256_shuffle_epi32::<0b01_00_11_10>(lanes));
    or(pairs, _mm256_permute2x128_si256::<1>(pairs, pairs))
}

/// The same set in all four lanes.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn splat(set: u64) -> __m256i {
    _mm256_set1_epi64x(set as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lanes(sets: [u64; 4]) -> __m256i {
    let [a, b, c, d] = sets;
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

/// The shift for so many steps along each lane's line.
#[inline]
#[target_feature(enable = "avx2")]
fn steps(times: u64) -> __m256i {
    let [a, b, c, d] = STEPS;
    lanes([
        a as u64 * times,
        b as u64 * times,
        c as u64 * times,
        d as u64 * times,
    ])
}

/// The four lanes ORed together.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn union(lanes: __m256i) -> u64 {
    let halves = _mm_or_si128(
        _mm256_castsi256_si128(lanes),
        _mm256_extracti128_si256::<1>(lanes),
    );
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

#[test]
fn it_agrees_with_its_portable_twin() {
    match Avx2::detect() {
        Some(avx2) => super::twins::assert_agrees_with_portable(avx2),
        None => eprintln!("skipped: this processor has no AVX2"),
    }
}
