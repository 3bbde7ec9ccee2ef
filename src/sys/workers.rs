//! Work that is too slow for the async threads, a bounded amount at a time.

use std::sync::Arc;

use boardroom_room::{Code, Refusal};
use tokio::sync::Semaphore;

#[derive(Clone)]
pub(crate) struct Workers(Arc<Semaphore>);

impl Workers {
    pub(crate) fn new(count: usize) -> Self {
        Self(Arc::new(Semaphore::new(count)))
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = Arc::clone(&self.0).acquire_owned().await;
        let outcome = tokio::task::spawn_blocking(move || (job(), permit).0).await;
        outcome.unwrap_or_else(|_| Err(Code::Unavailable.because("The server could not finish that.")))
    }

    /// For a job that borrows. If it is slow, this thread's other tasks are handed to another meanwhile.
    pub(crate) async fn run_if<T>(&self, is_slow: bool, job: impl FnOnce() -> T) -> T {
        if !is_slow {
            return job();
        }
        let _permit = self.0.acquire().await;
        tokio::task::block_in_place(job)
    }
}
