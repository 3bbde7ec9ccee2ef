//! Sharing data between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Nothing that is locked here is ever left half changed, so a panic elsewhere need not spread.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
