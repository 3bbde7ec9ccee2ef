//! What a search is asked for: how thorough it is, and which scores matter.

use super::INFINITY;

/// How thorough one search is. They are ordered by depth, and then by confidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Limits {
    /// In moves. A pass does not count.
    pub(crate) depth: u8,
    /// How sure ProbCut must be: from 0, which prunes most, to [`NO_PRUNING`](Self::NO_PRUNING).
    pub(crate) confidence: u8,
}

impl Limits {
    /// Prunes nothing that could change the score.
    pub(crate) const NO_PRUNING: u8 = 3;

    pub(crate) const fn selective(depth: u8) -> Self {
        Self {
            depth,
            confidence: 0,
        }
    }

    pub(crate) const fn full(depth: u8) -> Self {
        Self {
            depth,
            confidence: Self::NO_PRUNING,
        }
    }

    /// The limits for the position after a move.
    pub(crate) const fn shallower(self) -> Self {
        Self {
            depth: self.depth.saturating_sub(1),
            ..self
        }
    }
}

/// The scores that matter: those strictly between `alpha` and `beta`. Searches fail soft, so a
/// result of at most `alpha` is an upper bound, and one of at least `beta` is a lower bound.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub(crate) alpha: i32,
    pub(crate) beta: i32,
}

impl Window {
    /// No score is outside it.
    pub(crate) const FULL: Self = Self::new(-INFINITY, INFINITY);

    #[inline(always)]
    pub(crate) const fn new(alpha: i32, beta: i32) -> Self {
        Self { alpha, beta }
    }

    /// The null window, with no score inside, which asks only whether the score is above `alpha`.
    #[inline(always)]
    pub(crate) const fn null(alpha: i32) -> Self {
        Self::new(alpha, alpha + 1)
    }

    #[inline(always)]
    pub(crate) const fn is_null(self) -> bool {
        self.alpha + 1 == self.beta
    }

    /// The window as the other side sees it.
    #[inline(always)]
    pub(crate) const fn negated(self) -> Self {
        Self::new(-self.beta, -self.alpha)
    }
}
