//! Moves that wait for their turn in a search.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

/// Moves with their priorities. Most nodes need only the first, so they are not sorted.
pub(super) struct MoveList<T, const CAPACITY: usize> {
    moves: ArrayVec<T, CAPACITY>,
    /// Each move's priority shifted up, with its place in the low byte, so that one number carries
    /// both and no two are equal.
    ranks: ArrayVec<i32, CAPACITY>,
    /// The rank of the move that was taken last, or before any is taken, the highest.
    highest: i32,
    taken: usize,
}

impl<T: Copy, const CAPACITY: usize> MoveList<T, CAPACITY> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            moves: ArrayVec::new(),
            ranks: ArrayVec::new(),
            highest: i32::MIN,
            taken: 0,
        }
    }

    /// The priority must fit in 24 bits.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: i32, item: T) {
        let rank = priority << 8 | self.moves.len() as i32;
        self.highest = self.highest.max(rank);
        self.ranks.push(rank);
        self.moves.push(item);
    }

    /// Takes the move with the highest priority of those that are left.
    #[inline(always)]
    pub(super) fn take_best(&mut self) -> Option<T> {
        if self.taken == self.moves.len() {
            return None;
        }
        if self.taken > 0 {
            let last = self.highest;
            self.highest = i32::MIN;
            for &rank in &self.ranks {
                // A branch here would be mispredicted about half the time.
                let is_next = rank < last && rank > self.highest;
                self.highest = select_unpredictable(is_next, rank, self.highest);
            }
        }
        self.taken += 1;
        Some(self.moves[usize::from(self.highest as u8)])
    }
}
