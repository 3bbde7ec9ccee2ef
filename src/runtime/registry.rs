//! Which rooms are in memory. It makes sure that a room has at most one task.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock};

use boardroom_room::{Code, Refusal};
use tokio::sync::mpsc;

use super::room_handle::{Request, RoomHandle};
use crate::sys::sync::lock;

/// The most requests in one round. When this many wait, senders wait too.
const INBOX_CAPACITY: usize = 256;

/// Rooms are known here by their keys in the store.
#[derive(Default)]
pub(super) struct Registry {
    loaded: Mutex<HashMap<i64, RoomHandle>>,
    /// The rooms whose logs could not be read.
    damaged: Mutex<HashSet<i64>>,
}

/// A task's end of its room's handle. Dropping it unloads the room, so that even after a panic the
/// room can be loaded again.
pub(super) struct Inbox {
    registry: Arc<Registry>,
    key: i64,
    requests: mpsc::Receiver<Request>,
    exit_reason: Arc<OnceLock<Refusal>>,
    /// Once this is false, the registry's entry for `key` may be another task's.
    is_registered: bool,
}

impl Registry {
    /// The room's handle. If the room was not loaded, the caller also gets its inbox, and must
    /// start a task to read it.
    pub(super) fn get_or_register(self: &Arc<Self>, key: i64) -> (RoomHandle, Option<Inbox>) {
        let mut loaded = lock(&self.loaded);
        if let Some(handle) = loaded.get(&key) {
            return (handle.clone(), None);
        }
        let (sender, requests) = mpsc::channel(INBOX_CAPACITY);
        let exit_reason = Arc::new(OnceLock::new());
        let handle = RoomHandle::new(sender, Arc::clone(&exit_reason));
        loaded.insert(key, handle.clone());
        let inbox = Inbox {
            registry: Arc::clone(self),
            key,
            requests,
            exit_reason,
            is_registered: true,
        };
        (handle, Some(inbox))
    }

    /// The room's handle, if it is loaded.
    pub(super) fn get(&self, key: i64) -> Option<RoomHandle> {
        lock(&self.loaded).get(&key).cloned()
    }

    pub(super) fn loaded_count(&self) -> usize {
        lock(&self.loaded).len()
    }

    pub(super) fn is_damaged(&self, key: i64) -> bool {
        lock(&self.damaged).contains(&key)
    }

    /// Sends a hint to a room, if it is loaded.
    pub(super) fn hint(&self, key: i64, request: Request) {
        if let Some(handle) = lock(&self.loaded).get(&key) {
            handle.hint(request);
        }
    }
}

impl Inbox {
    /// Waits for a request, and takes all that have come. Nothing is lost if the future is dropped.
    pub(super) async fn receive(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        self.requests.recv_many(&mut requests, INBOX_CAPACITY).await;
        requests
    }

    pub(super) fn is_empty(&self) -> bool {
        self.requests.is_empty()
    }

    /// Unloads the room unless someone holds its handle or waits for an answer. Returns whether
    /// it did.
    pub(super) fn unload_if_unused(&mut self) -> bool {
        // No handle is given out while the lock is held, so none can be left unanswered.
        let mut loaded = lock(&self.registry.loaded);
        // The one remaining sender is the registry's own.
        let is_unused = self.requests.sender_strong_count() == 1 && self.requests.is_empty();
        if is_unused {
            loaded.remove(&self.key);
            self.is_registered = false;
        }
        is_unused
    }

    /// Tells the holders of the room's handle why its task is about to end.
    pub(super) fn set_exit_reason(&self, reason: Refusal) {
        if reason.code == Code::Damaged {
            lock(&self.registry.damaged).insert(self.key);
        }
        let _ = self.exit_reason.set(reason);
    }
}

impl Drop for Inbox {
    fn drop(&mut self) {
        if self.is_registered {
            lock(&self.registry.loaded).remove(&self.key);
        }
    }
}
