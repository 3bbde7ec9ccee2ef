//! Work that is too slow for the async threads, a bounded amount at a time.

use std::sync::Arc;

use boardroom_room::{Code, Refusal, message};
use tokio::sync::Semaphore;

pub(crate) struct Workers {
    permits: Arc<Semaphore>,
}

impl Workers {
    pub(crate) fn new(count: usize) -> Self {
        Self {
            permits: Arc::new(Semaphore::new(count)),
        }
    }

    /// Waits for a free worker, and runs `work` on a thread of its own.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        on_a_thread(move || {
            // The thread holds the permit, because it goes on even if the caller stops waiting.
            let _permit = permit;
            work()
        })
        .await
    }
}

/// How many pieces of long work of one kind run at once. It leaves cores for the moves.
pub(crate) fn half_the_cores() -> usize {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    (cores / 2).max(1)
}

/// Runs `work` on a thread of its own. A panic becomes a refusal.
pub(crate) async fn on_a_thread<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    match tokio::task::spawn_blocking(work).await {
        Ok(result) => result,
        Err(_) => Err(Code::Unavailable.because(message!("server-work-failed"))),
    }
}
