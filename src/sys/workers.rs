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

    /// Waits for a free worker, and runs `work` on a thread of its own. A panic becomes a refusal.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        let thread = tokio::task::spawn_blocking(move || {
            // The thread holds the permit, because it goes on even if the caller stops waiting.
            let _permit = permit;
            work()
        });
        match thread.await {
            Ok(result) => result,
            Err(_) => Err(Code::Unavailable.because(message!("server-work-failed"))),
        }
    }

    /// Runs `work` on this thread, so that it can borrow. Slow work first waits for a free worker,
    /// and this thread's other tasks are handed to another thread meanwhile.
    pub(crate) async fn run_in_place<T>(&self, is_slow: bool, work: impl FnOnce() -> T) -> T {
        if !is_slow {
            return work();
        }
        let _permit = self.permits.acquire().await;
        tokio::task::block_in_place(work)
    }
}
