//! The weights while they are being learnt, by stochastic gradient descent.

use crate::fast::DISC;
use crate::fast::bits::{Discs, count};
use crate::fast::cpu::{Cpu, compiled_for};
use crate::fast::geometry::Geometry;
use crate::fast::patterns::{FEATURES, Indexer, classes};
use crate::fast::weights::knot_below;

/// At 0, 10 and so on up to 60 empty squared_errors.
const KNOTS: usize = 7;

/// How much of a correction goes to all stages of the game, so that a rare pattern learns from
/// every sight of it.
const COMMON_SHARE: f32 = 0.5;
/// In discs. A larger error pulls no harder than this one.
const LARGEST_PULL: f32 = 16.0;

/// A position with the score, in discs, that the evaluation should give it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) discs: Discs,
    pub(crate) target: f32,
}

/// In discs. The weight at a knot is the sum of the two parts.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Weight {
    common: f32,
    at_knot: [f32; KNOTS],
}

pub(crate) struct Model {
    geometry: Geometry,
    indexer: Indexer,
    classes: Vec<u32>,
    weights: Vec<Weight>,
}

impl Model {
    pub(crate) fn new(holes: u64) -> Self {
        let (classes, class_count) = classes(holes);
        let weights = vec![Weight::default(); class_count];
        Self {
            geometry: Geometry::new(holes),
            indexer: Indexer::new(),
            classes,
            weights,
        }
    }

    /// One pass over the samples. Returns the root of the mean squared error, each taken before its
    /// own correction.
    pub(crate) fn learn(&mut self, cpu: impl Cpu, samples: &[Sample], rate: f32) -> f64 {
        compiled_for!(cpu, {
            let mut squared_errors = 0.0;
            for &Sample { discs, target } in samples {
                let empty = self.geometry.empty(discs);
                let moves = [
                    cpu.flipping_squares(discs) & empty,
                    cpu.flipping_squares(discs.passed()) & empty,
                ];
                // The class of each of the position's features.
                let mut seen = [0; FEATURES];
                let mut length = 0;
                self.indexer
                    .indices(discs)
                    .visit(moves, count(empty), |place| {
                        seen[length] = self.classes[place] as usize;
                        length += 1;
                    });
                let (knot, share) = knot_below(count(empty));
                let mut error = target;
                for class in seen {
                    let Weight { common, at_knot } = &self.weights[class];
                    error -= common + at_knot[knot] * (1.0 - share) + at_knot[knot + 1] * share;
                }
                squared_errors += f64::from(error * error);
                let correction = rate * error.clamp(-LARGEST_PULL, LARGEST_PULL);
                for class in seen {
                    let Weight { common, at_knot } = &mut self.weights[class];
                    *common += correction * COMMON_SHARE;
                    at_knot[knot] += correction * (1.0 - share);
                    at_knot[knot + 1] += correction * share;
                }
            }
            (squared_errors / samples.len() as f64).sqrt()
        })
    }

    /// The weights in the engine's format: every class at the first knot, then at the next.
    pub(crate) fn to_file(&self) -> Vec<u8> {
        let mut file = Vec::with_capacity(KNOTS * self.weights.len());
        for knot in 0..KNOTS {
            for weight in &self.weights {
                let eighths = (weight.common + weight.at_knot[knot]) * DISC as f32;
                file.push(eighths.round() as i8 as u8);
            }
        }
        file
    }
}
