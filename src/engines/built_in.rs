//! Runs the searches of Boardroom's own engines, a few at a time.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use boardroom_games::othello::Stop;
use boardroom_room::{EndingJob, GoSearchJob, GomokuJob, JobResult, OthelloJob, Partial, message};
use tokio::time::{Instant, sleep_until};

use super::running_job::Updates;
use crate::sys::random;
use crate::sys::workers::{Workers, half_the_cores};

/// How many moves are searched for at once. The others wait their turn.
const MOVES_AT_ONCE: usize = 4;

/// How many suggestions are worked on at once.
const QUESTIONS_AT_ONCE: usize = 2;

const REVIEWS_AT_ONCE: usize = 2;

/// How many endings of problems are solved at once: so many quick ones, and so many others.
const ENDINGS_AT_ONCE: usize = 2;

/// For one search of Go.
const MOST_THREADS: usize = 4;

/// A move takes at least this long, so that it can be seen to follow the player's.
const MIN_MOVE_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Move,
    Question,
    Review,
    QuickEnding,
    SlowEnding,
}

/// Each kind of job has its own workers, so that none waits behind a slower kind.
pub(super) struct BuiltInEngine {
    move_workers: Workers,
    question_workers: Workers,
    review_workers: Workers,
    quick_ending_workers: Workers,
    slow_ending_workers: Workers,
}

impl BuiltInEngine {
    pub(super) fn new() -> Self {
        Self {
            move_workers: Workers::new(MOVES_AT_ONCE),
            question_workers: Workers::new(QUESTIONS_AT_ONCE),
            review_workers: Workers::new(REVIEWS_AT_ONCE),
            quick_ending_workers: Workers::new(ENDINGS_AT_ONCE),
            slow_ending_workers: Workers::new(ENDINGS_AT_ONCE),
        }
    }

    pub(super) async fn go(&self, job: GoSearchJob, is_move: bool) -> JobResult {
        let kind = if is_move { Kind::Move } else { Kind::Question };
        let threads = half_the_cores().clamp(2, MOST_THREADS);
        self.search(kind, job.time(), move |should_stop| {
            job.run(random::number(), threads, should_stop)
        })
        .await
    }

    pub(super) async fn gomoku(&self, job: GomokuJob, is_move: bool) -> JobResult {
        let kind = if is_move { Kind::Move } else { Kind::Question };
        self.search(kind, job.time(), move |should_stop| {
            job.run(random::number(), should_stop)
        })
        .await
    }

    pub(super) async fn othello(
        &self,
        job: OthelloJob,
        is_move: bool,
        updates: Updates,
    ) -> JobResult {
        let kind = if is_move {
            Kind::Move
        } else if job.is_review() {
            Kind::Review
        } else {
            Kind::Question
        };
        let time = job.time();
        let run = move |should_stop: Stop| {
            let mut on_progress = |progress| updates.offer(Partial::Review(progress, Vec::new()));
            job.run(random::number(), should_stop, &mut on_progress)
        };
        self.search(kind, time, run).await
    }

    pub(super) async fn ending(&self, job: EndingJob) -> JobResult {
        let kind = if job.is_quick() {
            Kind::QuickEnding
        } else {
            Kind::SlowEnding
        };
        self.search(kind, job.time(), move |should_stop| job.run(should_stop))
            .await
    }

    /// Dropping the future stops the search.
    async fn search(
        &self,
        kind: Kind,
        time: Duration,
        run: impl FnOnce(Stop) -> JobResult + Send + 'static,
    ) -> JobResult {
        let asked_at = Instant::now();
        let is_move = kind == Kind::Move;
        let cancel = CancelOnDrop::default();
        let is_cancelled = Arc::clone(&cancel.0);

        let workers = match kind {
            Kind::Move => &self.move_workers,
            Kind::Question => &self.question_workers,
            Kind::Review => &self.review_workers,
            Kind::QuickEnding => &self.quick_ending_workers,
            Kind::SlowEnding => &self.slow_ending_workers,
        };
        let search = workers.run(move || {
            // A move's time includes the wait for a worker, since its clock is running.
            let start = if is_move { asked_at } else { Instant::now() };
            let deadline = start + time;
            let should_stop = || is_cancelled.load(Ordering::Relaxed) || Instant::now() >= deadline;
            Ok(run(&should_stop))
        });
        let result = search.await;
        if is_move {
            pause_before_move(asked_at, time).await;
        }
        result.unwrap_or_else(|_| JobResult::Failure(message!("engine-search-failed")))
    }
}

/// `time` is what the move may take.
pub(super) async fn pause_before_move(asked_at: Instant, time: Duration) {
    sleep_until(asked_at + MIN_MOVE_TIME.min(time / 2)).await;
}

/// A thread cannot be aborted, so it watches this flag.
#[derive(Default)]
pub(super) struct CancelOnDrop(pub(super) Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
