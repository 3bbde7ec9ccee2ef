//! The trained weights.
//!
//! A file has a signed byte, in eighths of a disc, for each of [`classes`] with 0 empty squares,
//! then for each with 10, and so on up to 60. Between those knots a weight changes linearly.

use std::sync::LazyLock;

use super::bits::CORNERS;
use super::patterns::{Indexer, Indices, TABLE_LEN, classes};

const KNOT_SPACING: i32 = 10;
/// How many successive counts of empty squares share one table in memory.
const STAGE_LENGTH: i32 = 4;
const STAGES: i32 = 15;

static NO_HOLES: LazyLock<Weights> =
    LazyLock::new(|| Weights::new(0, include_bytes!("../weights/no-holes.bin")));
static CORNER_HOLES: LazyLock<Weights> =
    LazyLock::new(|| Weights::new(CORNERS, include_bytes!("../weights/corner-holes.bin")));

pub(crate) struct Weights {
    pub(crate) indexer: Box<Indexer>,
    stages: Vec<[i8; TABLE_LEN]>,
}

impl Weights {
    /// The embedded weights for these holes, if there are any.
    pub(crate) fn trained_for(holes: u64) -> Option<&'static Self> {
        match holes {
            0 => Some(&NO_HOLES),
            CORNERS => Some(&CORNER_HOLES),
            _ => None,
        }
    }

    /// Expands a file into a table for each stage, so that the search neither blends knots nor
    /// looks up classes.
    pub(crate) fn new(holes: u64, file: &[u8]) -> Self {
        let (classes, class_count) = classes(holes);
        let knots: Vec<&[u8]> = file.chunks(class_count).collect();
        let mut stages = vec![[0; TABLE_LEN]; STAGES as usize];
        for (stage, table) in (0..).zip(&mut stages) {
            let (knot, share) = knot_below(stage * STAGE_LENGTH);
            let pairs = knots[knot].iter().zip(knots[knot + 1]);
            let by_class: Vec<i8> = pairs
                .map(|(&low, &high)| blend(low as i8, high as i8, share))
                .collect();
            for (weight, &class) in table.iter_mut().zip(&classes) {
                *weight = by_class[class as usize];
            }
        }
        Self {
            indexer: Box::new(Indexer::new()),
            stages,
        }
    }

    /// The sum of a position's weights. `moves` are those of the mover and of the other side.
    #[inline(always)]
    pub(crate) fn score(&self, indices: &Indices, moves: [u64; 2], empties: i32) -> i32 {
        let table = &self.stages[stage(empties) as usize];
        let mut score = 0_i32;
        indices.visit(
            moves,
            empties,
            #[inline(always)]
            |place| score = score.wrapping_add(table[place].into()),
        );
        score
    }
}

/// The weight that is a `share` of the way from `low` to `high`.
fn blend(low: i8, high: i8, share: f32) -> i8 {
    let exact = f32::from(low) * (1.0 - share) + f32::from(high) * share;
    // This rounds to the nearest. Unlike `round`, it is no library call, so the loop is vectorised.
    (exact + 0.5_f32.copysign(exact)) as i8
}

#[inline(always)]
fn stage(empties: i32) -> i32 {
    (empties / STAGE_LENGTH).min(STAGES - 1)
}

/// The knot below the middle of this count's stage, and how far that middle is towards the next,
/// from 0 to 1.
pub(crate) fn knot_below(empties: i32) -> (usize, f32) {
    let middle = (stage(empties) * STAGE_LENGTH) as f32 + (STAGE_LENGTH - 1) as f32 / 2.0;
    let in_knots = middle / KNOT_SPACING as f32;
    let knot = in_knots as usize;
    (knot, in_knots - knot as f32)
}
