//! The transposition table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::INFINITY;
use super::bits::{Discs, NO_SQUARE};
use super::limits::{Limits, Window};

/// Two hashes of a position: one finds its bucket, and the other recognises it there.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) index: u64,
    pub(super) check: u64,
}

impl Key {
    #[inline(always)]
    pub(super) fn new(discs: Discs) -> Self {
        let mover = mix(discs.mover, 0x9E37_79B9_7F4A_7C15);
        let other = mix(discs.other, 0xD6E8_FEB8_6659_FD93);
        let index = mix(mover ^ other.rotate_left(32), 0xA076_1D64_78BD_642F);
        Self {
            index,
            check: mover.wrapping_add(other),
        }
    }
}

/// A folded multiplication: the two halves of the full product XORed, so that every bit of the set
/// reaches every bit of the hash. The first XOR keeps the empty set from giving zero.
#[inline(always)]
fn mix(set: u64, factor: u64) -> u64 {
    let product = u128::from(set ^ factor.rotate_left(29)) * u128::from(factor);
    (product >> 64) as u64 ^ product as u64
}

/// What a search found out about a position.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) lower: i32,
    pub(super) upper: i32,
    /// It reaches `lower`, if there is such a bound. Otherwise it is a guess from an earlier
    /// search, or no square.
    pub(super) square: u8,
    pub(super) limits: Limits,
}

impl Entry {
    /// From a search with this window that failed soft.
    #[inline(always)]
    pub(super) const fn new(score: i32, square: u8, window: Window, limits: Limits) -> Self {
        let upper = if score < window.beta { score } else { INFINITY };
        if score > window.alpha {
            Self {
                lower: score,
                upper,
                square,
                limits,
            }
        } else {
            Self {
                lower: -INFINITY,
                upper,
                square: NO_SQUARE,
                limits,
            }
        }
    }

    /// The score, if this makes a search with that window needless.
    #[inline(always)]
    pub(super) const fn cutoff(&self, window: Window, limits: Limits) -> Option<i32> {
        if self.limits.depth < limits.depth || self.limits.confidence < limits.confidence {
            None
        } else if self.lower >= window.beta || self.lower == self.upper {
            Some(self.lower)
        } else if self.upper <= window.alpha {
            Some(self.upper)
        } else {
            None
        }
    }

    /// What to keep of this entry and a new one for the same position. The more thorough wins, and
    /// two that are equally thorough and agree combine their bounds.
    #[inline(always)]
    fn updated(self, mut new: Self) -> Self {
        if new.limits < self.limits {
            return self;
        }
        if new.limits == self.limits && new.lower <= self.upper && self.lower <= new.upper {
            new.upper = new.upper.min(self.upper);
            if self.lower > new.lower {
                new.lower = self.lower;
                new.square = self.square;
            }
        }
        if new.square == NO_SQUARE {
            new.square = self.square;
        }
        new
    }

    /// One word, so that a thread reads or writes a whole entry at once.
    ///
    /// The highest bytes are the age, the depth and the confidence, in that order. So the smallest
    /// word in a bucket is the entry to give up: the oldest, and of those the least thorough.
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let [lower_0, lower_1] = (self.lower as i16).to_le_bytes();
        let [upper_0, upper_1] = (self.upper as i16).to_le_bytes();
        let Limits { depth, confidence } = self.limits;
        u64::from_le_bytes([
            lower_0,
            lower_1,
            upper_0,
            upper_1,
            self.square,
            confidence,
            depth,
            age,
        ])
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let [
            lower_0,
            lower_1,
            upper_0,
            upper_1,
            square,
            confidence,
            depth,
            _age,
        ] = data.to_le_bytes();
        Self {
            lower: i16::from_le_bytes([lower_0, lower_1]).into(),
            upper: i16::from_le_bytes([upper_0, upper_1]).into(),
            square,
            limits: Limits { depth, confidence },
        }
    }
}

/// Two threads may write a slot at once, and leave one word of each. The check is stored XORed with
/// the data, so that such a mixture matches no position and needs no lock.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Bucket([Slot; 4]);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// It counts the positions that have been searched, and is stored with each entry.
    age: u8,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let buckets = std::iter::repeat_with(Bucket::default)
            .take(bytes / size_of::<Bucket>())
            .collect();
        Self { buckets, age: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.buckets)
    }

    /// What is stored so far stays of use, but gives way to anything new.
    pub(super) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
        // Once the age wraps, old entries would pass for the newest and never give way.
        if self.age == 0 {
            self.buckets.fill_with(Bucket::default);
        }
    }

    #[inline(always)]
    pub(super) fn bucket(&self, key: Key) -> &Bucket {
        // This scales the hash to the number of buckets, without a division.
        let index = (u128::from(key.index) * self.buckets.len() as u128) >> 64;
        &self.buckets[index as usize]
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<Entry> {
        for slot in &self.bucket(key).0 {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key.check {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    /// Updates the position's entry if the bucket has one, and else replaces the least valuable.
    #[inline(always)]
    pub(super) fn put(&self, key: Key, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let mut chosen = &slots[0];
        let mut least = u64::MAX;
        for slot in slots {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key.check {
                chosen = slot;
                entry = Entry::unpack(data).updated(entry);
                break;
            }
            if data < least {
                chosen = slot;
                least = data;
            }
        }
        let data = entry.pack(self.age);
        chosen.check.store(key.check ^ data, Relaxed);
        chosen.data.store(data, Relaxed);
    }
}
