//! The values of a position of Othello that someone looks at. A quick search comes first, on
//! workers of its own, so that nobody waits for first figures while others' deepen.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use boardroom_room::{JobResult, OthelloPosition, Partial, Refusal, Values};

use super::built_in::CancelOnDrop;
use super::running_job::Updates;
use crate::sys::workers::{Workers, half_the_cores};

const QUICK_SEARCHES_AT_ONCE: usize = 2;
const QUICK_SEARCH: Duration = Duration::from_millis(250);

/// A deep search takes this long at most.
const DEEP_SEARCH: Duration = Duration::from_secs(30);
/// After this long, it gives way to any that waits.
const TURN: Duration = Duration::from_secs(3);

pub(super) struct OthelloValues {
    quick_workers: Workers,
    deep_workers: Workers,
    /// How many deep searches wait for a worker.
    waiting: Arc<AtomicUsize>,
}

/// It counts one search as waiting, until it is dropped.
struct Waiting(Arc<AtomicUsize>);

impl OthelloValues {
    pub(super) fn new() -> Self {
        Self {
            quick_workers: Workers::new(QUICK_SEARCHES_AT_ONCE),
            deep_workers: Workers::new(half_the_cores()),
            waiting: Arc::default(),
        }
    }

    /// Dropping the future stops the search.
    pub(super) async fn deepen(
        &self,
        position: Arc<OthelloPosition>,
        updates: Updates,
    ) -> JobResult {
        match self.search(position, updates).await {
            Ok(values) => JobResult::Values(values),
            Err(refusal) => JobResult::Failure(refusal.message),
        }
    }

    async fn search(
        &self,
        position: Arc<OthelloPosition>,
        updates: Updates,
    ) -> Result<Arc<Values>, Refusal> {
        let quick = Arc::new(self.search_quickly(Arc::clone(&position)).await?);
        if quick.is_settled() {
            return Ok(quick);
        }
        updates.send(Partial::Values(Arc::clone(&quick))).await;

        let cancel = CancelOnDrop::default();
        let is_cancelled = Arc::clone(&cancel.0);
        let others_waiting = Arc::clone(&self.waiting);
        let waiting = Waiting::new(Arc::clone(&self.waiting));
        let search = move || {
            drop(waiting);
            let start = Instant::now();
            let should_stop = || {
                let is_wanted_elsewhere = others_waiting.load(Ordering::Relaxed) > 0;
                let time = if is_wanted_elsewhere {
                    TURN
                } else {
                    DEEP_SEARCH
                };
                is_cancelled.load(Ordering::Relaxed) || start.elapsed() >= time
            };
            // It begins again, and so has no news until it has passed the quick search.
            let deep = position.deepen(&should_stop, &mut |values| {
                if values.is_deeper_than(&quick) {
                    updates.offer(Partial::Values(Arc::new(values.clone())));
                }
            });
            Ok(if deep.is_deeper_than(&quick) {
                Arc::new(deep)
            } else {
                quick
            })
        };
        self.deep_workers.run(search).await
    }

    async fn search_quickly(&self, position: Arc<OthelloPosition>) -> Result<Values, Refusal> {
        let cancel = CancelOnDrop::default();
        let is_cancelled = Arc::clone(&cancel.0);
        let search = move || {
            let start = Instant::now();
            let should_stop =
                || is_cancelled.load(Ordering::Relaxed) || start.elapsed() >= QUICK_SEARCH;
            Ok(position.deepen(&should_stop, &mut |_| {}))
        };
        self.quick_workers.run(search).await
    }
}

impl Waiting {
    fn new(count: Arc<AtomicUsize>) -> Self {
        count.fetch_add(1, Ordering::Relaxed);
        Self(count)
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}
