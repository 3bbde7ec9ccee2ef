//! The messages that wait for one socket.
//!
//! A channel would do, but keeps over a kilobyte even when it is empty.

use std::sync::{Arc, Mutex};

use boardroom_room::{Refusal, Text};
use tokio::sync::Notify;

use crate::sys::sync::lock;

/// How many bytes may wait for a socket, beyond what a large message earns it.
const MAX_BACKLOG_BYTES: usize = 2 << 20;

/// The room's end. Dropping it closes the socket, once that has sent what waits.
pub(crate) struct Outbox(Arc<Shared>);

/// The socket's end.
pub(crate) struct OutboxReceiver(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    has_changed: Notify,
}

#[derive(Default)]
struct Queue {
    texts: Vec<Text>,
    bytes: usize,
    /// The length of the longest message since the socket last had nothing to send.
    longest: usize,
    is_closed: bool,
    close_reason: Option<Refusal>,
}

impl Outbox {
    pub(crate) fn new() -> (Self, OutboxReceiver) {
        let shared = Arc::default();
        (Self(Arc::clone(&shared)), OutboxReceiver(shared))
    }

    /// Returns false if the client is too far behind.
    pub(super) fn send(&self, texts: Vec<Text>) -> bool {
        let mut queue = lock(&self.0.queue);
        // A large snapshot may wait itself, and while it is being sent, as much again may gather.
        if queue.bytes > MAX_BACKLOG_BYTES + 2 * queue.longest {
            return false;
        }
        for text in &texts {
            queue.bytes += text.bytes() + size_of::<Text>();
            queue.longest = queue.longest.max(text.bytes());
        }
        if queue.texts.is_empty() {
            queue.texts = texts;
        } else {
            queue.texts.extend(texts);
        }
        drop(queue);
        self.0.has_changed.notify_one();
        true
    }

    pub(super) fn close_with(self, reason: Refusal) {
        lock(&self.0.queue).close_reason = Some(reason);
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        lock(&self.0.queue).is_closed = true;
        self.0.has_changed.notify_one();
    }
}

impl OutboxReceiver {
    /// Waits for messages, and takes them all. Once the room has dropped the outbox, the error is
    /// the reason, if it gave one. Nothing is lost if the future is dropped.
    pub(crate) async fn receive(&self) -> Result<Vec<Text>, Option<Refusal>> {
        loop {
            // The block releases the lock before the wait.
            {
                let mut queue = lock(&self.0.queue);
                if !queue.texts.is_empty() {
                    queue.bytes = 0;
                    return Ok(std::mem::take(&mut queue.texts));
                }
                queue.longest = 0;
                if queue.is_closed {
                    return Err(queue.close_reason.take());
                }
            }
            self.0.has_changed.notified().await;
        }
    }
}
