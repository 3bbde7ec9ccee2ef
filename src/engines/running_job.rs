//! A job under way, as a stream of updates.

use std::task::{Context, Poll};

use boardroom_room::{JobKey, JobResult, JobUpdate, Partial, message};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

/// How many updates may wait for a busy room.
const BACKLOG: usize = 4;

/// Dropping it ends the work.
pub(crate) struct RunningJob {
    key: JobKey,
    updates: mpsc::Receiver<JobUpdate>,
    task: JoinHandle<()>,
}

/// Where a job tells how it is going. Nobody listens if the room has just dropped the job.
#[derive(Clone)]
pub(super) struct Updates(mpsc::Sender<JobUpdate>);

impl Updates {
    /// For news that must arrive. It waits for a busy room.
    pub(super) async fn send(&self, news: Partial) {
        let _ = self.0.send(JobUpdate::Partial(news)).await;
    }

    /// For news that the next would replace anyway. It is dropped if the room is busy.
    pub(super) fn offer(&self, news: Partial) {
        let _ = self.0.try_send(JobUpdate::Partial(news));
    }
}

impl RunningJob {
    pub(super) fn spawn<F>(key: JobKey, work: impl FnOnce(Updates) -> F) -> Self
    where
        F: Future<Output = JobResult> + Send + 'static,
    {
        let (sender, updates) = mpsc::channel(BACKLOG);
        let work = work(Updates(sender.clone()));
        let task = tokio::spawn(async move {
            let _ = sender.send(JobUpdate::Final(work.await)).await;
        });
        Self { key, updates, task }
    }

    pub(crate) fn key(&self) -> &JobKey {
        &self.key
    }

    /// A job that ends without a final update has panicked, and counts as having failed.
    pub(crate) fn poll_update(&mut self, context: &mut Context) -> Poll<JobUpdate> {
        let failure = || JobUpdate::Final(JobResult::Failure(message!("engine-job-failed")));
        self.updates
            .poll_recv(context)
            .map(|update| update.unwrap_or_else(failure))
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.task.abort();
    }
}
