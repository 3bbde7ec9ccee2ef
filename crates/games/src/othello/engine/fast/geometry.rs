//! What follows from a set of holes: the empty squares, the final score and the discs that can
//! never be flipped.

use super::bits::{COLUMN_A, COLUMN_H, Discs, STEPS, count};

/// For each of [`STEPS`], the squares that can be shifted up by it without wrapping round the
/// board.
pub(super) const CAN_STEP_UP: [u64; 4] = [!COLUMN_H, !0, !COLUMN_H, !COLUMN_A];
/// For each of [`STEPS`], the squares that can be shifted down by it without wrapping.
pub(super) const CAN_STEP_DOWN: [u64; 4] = [!COLUMN_A, !0, !COLUMN_A, !COLUMN_H];

#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    /// Every square but the holes.
    pub(crate) playable: u64,
    /// How many those are, which is also the highest score in discs.
    pub(crate) area: i32,
    /// The squares that no line passes through, so that a disc there is never flipped. Without
    /// holes, they are the corners.
    pub(crate) anchors: u64,
    /// The squares that at most one line passes through. Without holes, they are the edges.
    pub(super) edges: u64,
    /// For each of [`STEPS`], the squares with the edge or a hole on one side.
    pub(super) walled: [u64; 4],
}

impl Geometry {
    pub(crate) fn new(holes: u64) -> Self {
        let playable = !holes;
        let mut walled = [0; 4];
        let mut anchors = playable;
        let mut edges = playable;
        for (line, step) in STEPS.into_iter().enumerate() {
            let has_lower_neighbour = (playable & CAN_STEP_UP[line]) << step;
            let has_higher_neighbour = (playable & CAN_STEP_DOWN[line]) >> step;
            walled[line] = !(has_lower_neighbour & has_higher_neighbour);
            edges = (edges & walled[line]) | anchors;
            anchors &= walled[line];
        }
        Self {
            playable,
            area: count(playable),
            anchors,
            edges,
            walled,
        }
    }

    /// How many moves these are, with those on anchors counted twice.
    #[inline(always)]
    pub(crate) const fn weighted_mobility(&self, moves: u64) -> i32 {
        count(moves) + count(moves & self.anchors)
    }

    #[inline(always)]
    pub(crate) const fn empty(&self, discs: Discs) -> u64 {
        self.playable & !(discs.mover | discs.other)
    }

    /// The mover's lead in discs when nobody can move, with the empty squares going to the winner.
    #[inline(always)]
    pub(crate) const fn final_score(&self, discs: Discs) -> i32 {
        let lead = count(discs.mover) - count(discs.other);
        lead + lead.signum() * count(self.empty(discs))
    }

    /// Some of `side`'s discs that will never be flipped: in each direction the line is full, or a
    /// neighbour is a wall or another such disc. Those that are `known` already save time.
    #[inline(always)]
    pub(crate) fn stable(&self, side: u64, empty: u64, known: u64) -> u64 {
        let mut safe = self.walled;
        for (line, safe) in safe.iter_mut().enumerate() {
            *safe |= !lines_through(empty, line);
        }
        // Each stable disc can make its neighbours stable, so the set grows until it stops.
        let mut stable = known;
        loop {
            // A shift that wraps lands on the edge, which is safe in that direction anyway.
            let mut grown = side;
            for (safe, step) in safe.into_iter().zip(STEPS) {
                grown &= safe | stable << step | stable >> step;
            }
            if grown == stable {
                return stable;
            }
            stable = grown;
        }
    }
}

/// Every square that is in line with one of a set, along one of [`STEPS`]. It is a Kogge-Stone
/// fill: the step doubles each round, so three rounds cross the board.
#[inline(always)]
fn lines_through(set: u64, line: usize) -> u64 {
    let mut step = STEPS[line];
    let mut can_step_up = CAN_STEP_UP[line];
    let mut can_step_down = CAN_STEP_DOWN[line];
    let mut up = set;
    let mut down = set;
    for _ in 0..3 {
        up |= (up & can_step_up) << step;
        down |= (down & can_step_down) >> step;
        can_step_up &= can_step_up >> step;
        can_step_down &= can_step_down << step;
        step *= 2;
    }
    up | down
}
