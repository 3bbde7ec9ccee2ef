//! How threads divide a search, after Weill's ABDADA.
//!
//! Every thread searches the same tree. Once a node's first move is done, a thread puts off any
//! move that another is busy with, and usually finds its score in the table when it comes back to
//! it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::limits::{Limits, Window};
use super::searcher::Interruption;
use super::table::{Key, Table};
use super::workers::Stop;

const CLAIMS: usize = 1024;

/// What all the threads of one search have in common.
pub(super) struct Shared<'a> {
    pub(super) table: &'a Table,
    stop: Stop<'a>,
    is_over: AtomicBool,
    /// The positions being searched, by their hash. A thread that is alone has no room for any.
    claims: Vec<AtomicU64>,
}

/// A node that a thread is inside, and what it wants to know of it.
pub(super) struct OpenNode {
    pub(super) key: Key,
    pub(super) window: Window,
    pub(super) limits: Limits,
}

/// A thread's notice that it is searching a position, until this is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl<'a> Shared<'a> {
    pub(super) fn new(table: &'a Table, stop: Stop<'a>, has_helpers: bool) -> Self {
        let slots = if has_helpers { CLAIMS } else { 0 };
        let claims = (0..slots).map(|_| AtomicU64::new(0)).collect();
        Self {
            table,
            stop,
            is_over: AtomicBool::new(false),
            claims,
        }
    }

    #[inline(always)]
    pub(super) fn has_helpers(&self) -> bool {
        !self.claims.is_empty()
    }

    /// `None` if another thread was first. Two may both succeed in a race, which costs only time.
    pub(super) fn claim(&self, key: Key) -> Option<Claim<'_>> {
        let slot = &self.claims[key.index as usize % CLAIMS];
        let previous = slot.swap(key.check, Relaxed);
        if previous == key.check {
            None
        } else {
            Some(Claim(slot))
        }
    }

    /// Tells the other threads that one has finished.
    pub(super) fn end(&self) {
        self.is_over.store(true, Relaxed);
    }

    /// Whether what a thread is doing is still wanted.
    #[cold]
    pub(super) fn check(&self, open: &[OpenNode]) -> Result<(), Interruption> {
        if self.is_over.load(Relaxed) || (self.stop)() {
            return Err(Interruption::Stopped);
        }
        // From the root down, since leaving the highest settled node saves the most.
        for (index, node) in open.iter().enumerate() {
            if let Some(entry) = self.table.get(node.key)
                && entry.cutoff(node.window, node.limits).is_some()
            {
                return Err(Interruption::Settled(index as u8));
            }
        }
        Ok(())
    }
}
