//! The network while it is being learnt, by stochastic gradient descent. It is the engine's
//! `Weights` in floating point.

use fastrand::Rng;

use crate::fast::bits::Discs;
use crate::fast::cpu::Portable;
use crate::fast::cpu::{Cpu, compiled_for};
use crate::fast::features::{EMPTIES_ROWS, Features, OUTPUT_ROWS, ROWS};
use crate::fast::geometry::Geometry;
use crate::fast::patterns::{CORNERS, Indexer, SHAPES};
use crate::fast::weights::{FEATURE_SCALE, OUTPUT_SCALE, UNITS};

/// In discs. A larger error pulls no harder than this one.
const LARGEST_PULL: f32 = 12.0;

/// Beside a pattern's row, how fast the others learn. Those that most positions have go slowly.
const FREQUENT_PACE: f32 = 0.1;
const OUTPUT_PACE: f32 = 32.0;
/// The share of an output's correction that goes to every count of empty squares.
const SHARED_OUTPUT_PACE: f32 = 8.0;

/// A position with the score, in discs, that the evaluation should give it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) discs: Discs,
    pub(crate) target: f32,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; UNITS]);

pub(crate) struct Model {
    geometry: Geometry,
    indexer: Indexer,
    rows: Vec<Row>,
    /// It is added to each of the output's rows.
    shared_output: Row,
}

impl Model {
    pub(crate) fn new(holes: u64, rng: &mut Rng) -> Self {
        let mut rows = vec![Row::ZERO; ROWS];
        // A unit whose sum is not positive learns nothing.
        rows[EMPTIES_ROWS..OUTPUT_ROWS].fill(Row([0.2; UNITS]));
        // Half the units count for the mover, and no two start alike.
        let mut shared_output = Row::ZERO;
        for (unit, weight) in shared_output.0.iter_mut().enumerate() {
            let size = 5.0 + 10.0 * rng.f32();
            *weight = if unit % 2 == 0 { size } else { -size };
        }
        Self {
            geometry: Geometry::new(holes),
            indexer: Indexer::new(),
            rows,
            shared_output,
        }
    }

    /// Corrects the weights for one sample. Returns the error before that, in discs.
    pub(crate) fn learn(&mut self, cpu: impl Cpu, sample: Sample, rate: f32) -> f32 {
        compiled_for!(cpu, {
            let discs = sample.discs;
            let empty = self.geometry.empty(discs);
            let moves = [
                cpu.flipping_squares(discs) & empty,
                cpu.flipping_squares(discs.passed()) & empty,
            ];
            let indices = self.indexer.indices(Portable, discs);
            let features = Features::new(&indices, moves, empty);

            let mut activations = Row::ZERO;
            let mut slopes = [Row::ZERO; CORNERS];
            for (corner, slopes) in slopes.iter_mut().enumerate() {
                let sums = self.sums(&features, corner);
                for unit in 0..UNITS {
                    let positive = sums.0[unit].max(0.0);
                    activations.0[unit] += positive * positive;
                    slopes.0[unit] = if positive < 1.0 { 2.0 * positive } else { 0.0 };
                }
            }
            let mut output = self.shared_output;
            output.add(&self.rows[features.output_row()], 1.0);
            let error = sample.target - output.times(&activations).total();

            let pull = rate * error.clamp(-LARGEST_PULL, LARGEST_PULL);
            self.rows[features.output_row()].add(&activations, pull * OUTPUT_PACE);
            self.shared_output
                .add(&activations, pull * SHARED_OUTPUT_PACE);
            for (corner, slopes) in slopes.iter().enumerate() {
                self.correct(&features, corner, &output.times(slopes), pull);
            }
            error
        })
    }

    #[inline(always)]
    fn sums(&self, features: &Features<'_>, corner: usize) -> Row {
        let mut sums = Row::ZERO;
        for row in features.common_rows() {
            sums.saturating_add(&self.rows[row]);
        }
        for row in features.move_rows(corner) {
            sums.saturating_add(&self.rows[row]);
        }
        for shape in 0..SHAPES.len() {
            sums.saturating_add(&self.rows[features.pattern_row(corner, shape)]);
        }
        sums
    }

    /// `gradient` is how the score changes with each of the corner's sums.
    #[inline(always)]
    fn correct(&mut self, features: &Features<'_>, corner: usize, gradient: &Row, pull: f32) {
        for row in features.common_rows() {
            self.rows[row].add(gradient, pull * FREQUENT_PACE);
        }
        for row in features.move_rows(corner) {
            self.rows[row].add(gradient, pull * FREQUENT_PACE);
        }
        for shape in 0..SHAPES.len() {
            self.rows[features.pattern_row(corner, shape)].add(gradient, pull);
        }
    }

    /// The weights in the engine's format.
    pub(crate) fn to_file(&self) -> Vec<u8> {
        let as_bytes = |row: Row, scale: i32| {
            row.0
                .map(|weight| ((weight * scale as f32).round() as i8).cast_unsigned())
        };
        let mut file = Vec::with_capacity(ROWS * UNITS);
        for &row in &self.rows[..OUTPUT_ROWS] {
            file.extend(as_bytes(row, FEATURE_SCALE));
        }
        for row in &self.rows[OUTPUT_ROWS..] {
            let mut output = self.shared_output;
            output.add(row, 1.0);
            file.extend(as_bytes(output, OUTPUT_SCALE));
        }
        file
    }
}

impl Row {
    const ZERO: Self = Self([0.0; UNITS]);

    #[inline(always)]
    fn add(&mut self, more: &Self, factor: f32) {
        for (sum, more) in self.0.iter_mut().zip(more.0) {
            *sum += more * factor;
        }
    }

    /// As the engine's bytes do, so that the network learns to allow for it.
    #[inline(always)]
    fn saturating_add(&mut self, more: &Self) {
        for (sum, more) in self.0.iter_mut().zip(more.0) {
            *sum = (*sum + more).clamp(-1.0, 1.0);
        }
    }

    #[inline(always)]
    fn times(mut self, factors: &Self) -> Self {
        for (value, factor) in self.0.iter_mut().zip(factors.0) {
            *value *= factor;
        }
        self
    }

    #[inline(always)]
    fn total(&self) -> f32 {
        self.0.iter().sum()
    }
}
