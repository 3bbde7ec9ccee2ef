//! Moves that wait for their turn in a search.

use arrayvec::ArrayVec;

/// Moves with their priorities. Most nodes need only the first, so they are not sorted.
pub(super) struct MoveList<T, const CAPACITY: usize> {
    moves: ArrayVec<T, CAPACITY>,
    /// Each move's priority shifted up, with its place in the low byte, so that one number carries
    /// both and no two are equal. Places without a move have the lowest number.
    ranks: [i32; CAPACITY],
    /// The rank of the move that was taken last, or before any is taken, the highest.
    highest: i32,
    taken: usize,
}

impl<T: Copy, const CAPACITY: usize> MoveList<T, CAPACITY> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            moves: ArrayVec::new(),
            ranks: [i32::MIN; CAPACITY],
            highest: i32::MIN,
            taken: 0,
        }
    }

    /// The priority must fit in 24 bits.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: i32, item: T) {
        let rank = priority << 8 | self.moves.len() as i32;
        self.highest = self.highest.max(rank);
        self.ranks[self.moves.len()] = rank;
        self.moves.push(item);
    }

    /// Takes the move with the highest priority of those that are left.
    #[inline(always)]
    pub(super) fn take_best(&mut self) -> Option<T> {
        if self.taken == self.moves.len() {
            return None;
        }
        if self.taken > 0 {
            // Ranks that were taken wrap round to large gaps, so the least gap is the next rank's.
            // That needs no branch, which would be mispredicted about half the time.
            let ceiling = self.highest - 1;
            let mut least_gap = u32::MAX;
            for rank in self.ranks {
                least_gap = least_gap.min(ceiling.wrapping_sub(rank).cast_unsigned());
            }
            self.highest = ceiling.wrapping_sub_unsigned(least_gap);
        }
        self.taken += 1;
        Some(self.moves[usize::from(self.highest as u8)])
    }
}
