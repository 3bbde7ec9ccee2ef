//! A job under way, as a stream of updates.

use std::task::{Context, Poll};

use boardroom_room::{JobKey, JobResult, JobUpdate, message};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

/// How many updates may wait for a busy room. A partial one past that is dropped, since the next
/// would replace it anyway.
const BACKLOG: usize = 4;

/// Dropping it ends the work.
pub(crate) struct RunningJob {
    key: JobKey,
    updates: mpsc::Receiver<JobUpdate>,
    task: JoinHandle<()>,
}

impl RunningJob {
    /// `work` is to send a final update as the last thing that it does.
    pub(super) fn spawn<F>(key: JobKey, work: impl FnOnce(mpsc::Sender<JobUpdate>) -> F) -> Self
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let (sender, updates) = mpsc::channel(BACKLOG);
        Self {
            key,
            updates,
            task: tokio::spawn(work(sender)),
        }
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
