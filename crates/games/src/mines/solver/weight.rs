//! Numbers of layouts. They can pass 10^19000, far beyond an `f64`.

use std::ops::{AddAssign, Mul};

/// A count, to 16 digits. One that is not zero never becomes zero, so certainty is exact.
pub(super) trait Weight:
    Copy + AddAssign + Mul<Output = Self> + From<f64> + Into<WideFloat>
{
}

/// Enough for up to [`MAX_F64_CELLS`] unknown cells, and much the faster.
impl Weight for f64 {}
impl Weight for WideFloat {}

/// So many unknown cells have at most 2^1000 layouts, and an `f64` reaches 2^1023.
pub(super) const MAX_F64_CELLS: usize = 1000;

/// `mantissa` times [`BASE`] to the power of `exponent`. The mantissa is zero, or from 1 up to the
/// base.
#[derive(Clone, Copy, Debug)]
pub(super) struct WideFloat {
    mantissa: f64,
    exponent: i32,
}

/// 2^256, written as the bits of an `f64`. Scaling by a power of two loses nothing.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl WideFloat {
    fn new(mut mantissa: f64, mut exponent: i32) -> Self {
        if mantissa == 0.0 {
            // Zero is the smaller in any sum, and two such exponents add up without overflow.
            return Self {
                mantissa,
                exponent: i32::MIN / 4,
            };
        }
        while mantissa >= BASE {
            mantissa /= BASE;
            exponent += 1;
        }
        while mantissa < 1.0 {
            mantissa *= BASE;
            exponent -= 1;
        }
        Self { mantissa, exponent }
    }

    pub(super) fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The quotient, or the nearest that an `f64` has.
    pub(super) fn divided_by(self, whole: Self) -> f64 {
        self.mantissa / whole.mantissa * BASE.powi((self.exponent - whole.exponent).clamp(-5, 5))
    }
}

impl From<f64> for WideFloat {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Mul for WideFloat {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(
            self.mantissa * other.mantissa,
            self.exponent + other.exponent,
        )
    }
}

impl AddAssign for WideFloat {
    fn add_assign(&mut self, other: Self) {
        let (large, small) = if self.exponent >= other.exponent {
            (*self, other)
        } else {
            (other, *self)
        };
        *self = match large.exponent - small.exponent {
            0 => Self::new(large.mantissa + small.mantissa, large.exponent),
            1 => Self::new(large.mantissa + small.mantissa / BASE, large.exponent),
            // The smaller is below the last digit of the larger.
            _ => large,
        };
    }
}

/// A weight for each number of mines from `least` up.
#[derive(Clone)]
pub(super) struct ByMines<W> {
    pub least: usize,
    pub weights: Vec<W>,
}

impl<W: Weight> ByMines<W> {
    /// The number of mines, if there is only one that it can be.
    pub(super) fn fixed_mines(&self) -> Option<usize> {
        if self.weights.len() == 1 {
            Some(self.least)
        } else {
            None
        }
    }

    /// The ways to lay each number of mines on two separate sets of cells.
    pub(super) fn convolve(&self, other: &Self) -> Self {
        let mut weights = vec![W::from(0.0); self.weights.len() + other.weights.len() - 1];
        for (offset, &weight) in self.weights.iter().enumerate() {
            add_scaled(&mut weights[offset..], &other.weights, weight);
        }
        Self {
            least: self.least + other.least,
            weights,
        }
    }
}

/// Adds each term, times the factor, to its sum. It stops at the end of the shorter slice.
pub(super) fn add_scaled<W: Weight>(sums: &mut [W], terms: &[W], factor: W) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// The dot product, as far as the shorter slice goes.
pub(super) fn dot<W: Weight>(left: &[W], right: &[W]) -> W {
    let mut sum = W::from(0.0);
    for (&left, &right) in left.iter().zip(right) {
        sum += left * right;
    }
    sum
}
