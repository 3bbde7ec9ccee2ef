//! The trained network, which guesses the final score from a position's [`Features`].
//!
//! Each corner adds up the rows that its features pick, and so has [`UNITS`] sums. Their positive
//! parts are squared and added over the corners, and the score is a weighted sum of the results.
//! The squares are what lets one pattern's worth depend on its neighbours.
//!
//! A file is the rows one after another, with a signed byte for each unit.

use std::sync::LazyLock;

use super::DISC;
use super::bits::CORNERS;
use super::features::{Features, ROWS};
use super::patterns::{Indexer, SHAPES};

/// A row is then one vector of AVX2, and half a cache line.
pub(crate) const UNITS: usize = 32;
/// A feature's weight of 1 is stored as this. The sums saturate at about 1 and -1.
pub(crate) const FEATURE_SCALE: i32 = 128;
/// An output's weight of one disc is stored as this.
pub(crate) const OUTPUT_SCALE: i32 = 4;

/// There is room for any `u16` after any row, so that no look-up needs a check.
const PADDED_ROWS: usize = ROWS + (1 << 16);

static FOR_NO_HOLES: LazyLock<Weights> =
    LazyLock::new(|| Weights::new(include_bytes!("../weights/no-holes.bin")));
static FOR_CORNER_HOLES: LazyLock<Weights> =
    LazyLock::new(|| Weights::new(include_bytes!("../weights/corner-holes.bin")));

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([i8; UNITS]);

pub(crate) struct Weights {
    pub(crate) indexer: Box<Indexer>,
    rows: Box<[Row; PADDED_ROWS]>,
}

impl Weights {
    /// The embedded weights for these holes, if there are any.
    pub(crate) fn trained_for(holes: u64) -> Option<&'static Self> {
        match holes {
            0 => Some(&FOR_NO_HOLES),
            CORNERS => Some(&FOR_CORNER_HOLES),
            _ => None,
        }
    }

    pub(crate) fn new(file: &[u8]) -> Self {
        let (stored, _) = file.as_chunks::<UNITS>();
        let mut rows = Vec::with_capacity(PADDED_ROWS);
        rows.extend(stored.iter().map(|row| Row(row.map(u8::cast_signed))));
        rows.resize(PADDED_ROWS, Row([0; UNITS]));
        let Ok(rows) = rows.try_into() else {
            unreachable!("the length was just set");
        };
        Self {
            indexer: Box::new(Indexer::new()),
            rows,
        }
    }

    /// The score for the mover.
    #[inline(always)]
    pub(crate) fn score(&self, features: &Features<'_>) -> i32 {
        let mut common = Row([0; UNITS]);
        for row in features.common_rows() {
            common.add(&self.rows[row]);
        }
        // Four squares of at most 127 fit.
        let mut activations = [0_u16; UNITS];
        // A loop would not be unrolled, and each look-up would then need a check.
        self.activate::<0>(features, common, &mut activations);
        self.activate::<1>(features, common, &mut activations);
        self.activate::<2>(features, common, &mut activations);
        self.activate::<3>(features, common, &mut activations);
        let mut output = 0_i32;
        for (activation, weight) in activations.iter().zip(self.rows[features.output_row()].0) {
            // Halved, it fits an `i16`, for which processors multiply and add in one step.
            let halved = (activation / 2) as i16;
            output = output.wrapping_add(i32::from(halved).wrapping_mul(weight.into()));
        }
        output / (FEATURE_SCALE * FEATURE_SCALE / 2 * OUTPUT_SCALE / DISC)
    }

    /// Adds one corner's part to the activations. `sums` has the features that all corners share.
    #[inline(always)]
    fn activate<const CORNER: usize>(
        &self,
        features: &Features<'_>,
        mut sums: Row,
        activations: &mut [u16; UNITS],
    ) {
        for row in features.move_rows(CORNER) {
            sums.add(&self.rows[row]);
        }
        for shape in 0..SHAPES.len() {
            sums.add(&self.rows[features.pattern_row(CORNER, shape)]);
        }
        for (activation, sum) in activations.iter_mut().zip(sums.0) {
            let positive = u16::from(sum.max(0) as u8);
            *activation = activation.wrapping_add(positive.wrapping_mul(positive));
        }
    }
}

impl Row {
    #[inline(always)]
    fn add(&mut self, more: &Self) {
        for (sum, more) in self.0.iter_mut().zip(more.0) {
            *sum = sum.saturating_add(more);
        }
    }
}
