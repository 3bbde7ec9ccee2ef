//! Keeps one room's work out of the other rooms' way.
//!
//! A slight step runs on the async thread. A heavy one runs at once too, while the thread's other
//! tasks are handed to another. Only two things wait for a turn: long searches, and the heavy steps
//! of a room that has lately had more than its share of the processor. So an ordinary move never
//! waits for another room.

use std::sync::Arc;
use std::time::{Duration, Instant};

use boardroom_room::Effort;
use tokio::sync::Semaphore;
use tokio::task::{block_in_place, yield_now};

use crate::sys::workers::half_the_cores;

/// A room's share is one part in so many of a core, after a burst of work of this length.
const SHARE: u32 = 10;
const BURST: Duration = Duration::from_millis(200);

/// However much a room has used, it has its share again after so long a rest.
const LONGEST_REST: Duration = Duration::from_secs(5);

/// After so much work on the async thread, the room lets other tasks run.
const TIME_SLICE: Duration = Duration::from_millis(1);

/// A step that was taken for slight and took this long makes the next ones count as heavy.
const MISJUDGED: Duration = Duration::from_millis(10);

/// The turns that all the rooms of a server wait for.
pub(super) struct Turns {
    for_searches: Semaphore,
    for_busy_rooms: Semaphore,
}

impl Turns {
    pub(super) fn new() -> Self {
        Self {
            for_searches: Semaphore::new(half_the_cores()),
            for_busy_rooms: Semaphore::new(half_the_cores()),
        }
    }
}

pub(super) struct Pacer {
    turns: Arc<Turns>,
    /// When the room's share will have made up for its work so far.
    even_at: Instant,
    misjudged_at: Option<Instant>,
    /// How long it has worked on the async thread since it last let others run.
    slice_used: Duration,
}

impl Pacer {
    pub(super) fn new(turns: Arc<Turns>) -> Self {
        Self {
            turns,
            even_at: Instant::now(),
            misjudged_at: None,
            slice_used: Duration::ZERO,
        }
    }

    /// The room has waited for something, so others have had their chance.
    pub(super) fn note_wait(&mut self) {
        self.slice_used = Duration::ZERO;
    }

    pub(super) async fn run<T>(&mut self, effort: Effort, work: impl FnOnce() -> T) -> T {
        let is_distrusted = self
            .misjudged_at
            .is_some_and(|at| at.elapsed() < LONGEST_REST);
        if effort == Effort::Slight && !is_distrusted {
            if self.slice_used > TIME_SLICE {
                yield_now().await;
                self.note_wait();
            }
            let (result, took) = timed(work);
            self.slice_used += took;
            if took > MISJUDGED {
                self.misjudged_at = Some(Instant::now());
            }
            return result;
        }
        if effort == Effort::Search {
            let _turn = self.turns.for_searches.acquire().await;
            return block_in_place(work);
        }

        let mut _turn = None;
        if self.even_at > Instant::now() + BURST * SHARE {
            _turn = Some(self.turns.for_busy_rooms.acquire().await);
        }
        let (result, took) = block_in_place(|| timed(work));
        let now = Instant::now();
        self.even_at = (self.even_at.max(now) + took * SHARE).min(now + LONGEST_REST);
        if is_distrusted && took > MISJUDGED {
            self.misjudged_at = Some(now);
        }
        result
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    let result = work();
    (result, began.elapsed())
}
