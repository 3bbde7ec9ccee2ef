//! The messages that wait for one socket. A channel would do, but keeps over a kilobyte even when it is empty.

use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use boardroom_room::Refusal;
use tokio::sync::Notify;

use crate::sys::sync::lock;

/// How many bytes may wait for a socket.
const BACKLOG: usize = 2 << 20;

/// The room's end.
pub(crate) struct Outbox(Arc<Shared>);

/// The socket's end.
pub(crate) struct Mail(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_news: Notify,
}

#[derive(Default)]
struct Queue {
    texts: Vec<Utf8Bytes>,
    bytes: usize,
    is_closed: bool,
    reason: Option<Refusal>,
}

impl Outbox {
    pub(crate) fn new() -> (Self, Mail) {
        let shared = Arc::default();
        (Self(Arc::clone(&shared)), Mail(shared))
    }

    /// False if the client is too far behind. One large round, such as a snapshot, always fits.
    pub(crate) fn send(&self, texts: Vec<Utf8Bytes>) -> bool {
        let mut queue = lock(&self.0.queue);
        if queue.bytes > BACKLOG {
            return false;
        }
        queue.bytes += texts.iter().map(|text| text.len() + size_of::<Utf8Bytes>()).sum::<usize>();
        queue.texts.extend(texts);
        drop(queue);
        self.0.has_news.notify_one();
        true
    }

    pub(crate) fn dismiss(self, reason: Refusal) {
        lock(&self.0.queue).reason = Some(reason);
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        lock(&self.0.queue).is_closed = true;
        self.0.has_news.notify_one();
    }
}

impl Mail {
    /// All that waits. Once the room has dropped the outbox, the reason if it gave one.
    pub(crate) async fn next(&self) -> Result<Vec<Utf8Bytes>, Option<Refusal>> {
        loop {
            match &mut *lock(&self.0.queue) {
                queue if !queue.texts.is_empty() => {
                    queue.bytes = 0;
                    return Ok(std::mem::take(&mut queue.texts));
                }
                queue if queue.is_closed => return Err(queue.reason.take()),
                _ => {}
            }
            self.0.has_news.notified().await;
        }
    }
}
