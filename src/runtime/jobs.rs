//! The engine jobs that are under way for one room.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;

use boardroom_room::{Effort, Hub, JobKey, JobUpdate};

use super::pacer::Pacer;
use crate::engines::{Engines, RunningJob};

#[derive(Default)]
pub(super) struct Jobs(Vec<RunningJob>);

impl Jobs {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Starts the jobs that the room wants, and drops those that it no longer does. The rest go on
    /// undisturbed.
    pub(super) async fn match_to(&mut self, hub: &Hub, engines: &Arc<Engines>, pacer: &mut Pacer) {
        let wanted = hub.job_keys();
        self.0.retain(|running| wanted.contains(running.key()));
        // A job holds a copy of its whole line.
        let effort = Effort::heavy_if(hub.room().is_large());
        for key in wanted {
            if self.0.iter().all(|running| *running.key() != key)
                && let Some(job) = pacer.run(effort, || hub.job(&key)).await
            {
                self.0.push(engines.start(key, job));
            }
        }
    }

    /// Waits for an update from any job, and for ever if there is none. Nothing is lost if the
    /// future is dropped.
    pub(super) async fn next_update(&mut self) -> (JobKey, JobUpdate) {
        let (key, update) = poll_fn(|context| {
            for job in &mut self.0 {
                if let Poll::Ready(update) = job.poll_update(context) {
                    return Poll::Ready((job.key().clone(), update));
                }
            }
            Poll::Pending
        })
        .await;
        if let JobUpdate::Final(_) = update {
            self.0.retain(|job| *job.key() != key);
        }
        (key, update)
    }
}
