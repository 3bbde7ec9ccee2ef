//! Takes files in, within a bound on the memory that they hold.
//!
//! Reading a file takes several times its size, so long ones are read one at a time, and only so
//! many bytes of them may wait. Short ones never wait for a long one.

use std::sync::Arc;

use axum::body::{BodyDataStream, HttpBody};
use axum::extract::Request;
use boardroom_games::record::MAX_BYTES;
use boardroom_games::record::archive::is_zip;
use boardroom_room::{Code, Refusal, message};
use futures_util::StreamExt;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::bulk;
use super::limits::{
    BODY_TIMEOUT, MAX_MESSAGE_BYTES, body_incomplete, body_too_large, body_too_slow,
};
use crate::sys::metrics::count_limit_reached;
use crate::sys::workers::on_a_thread;

/// A file is long if it is longer than a message. These are for all long files together.
const LONG_AT_ONCE: usize = 16;
const LONG_BYTES: usize = MAX_BYTES + MAX_BYTES / 2;

const SHORT_READ_AT_ONCE: usize = 2;

pub(super) struct Uploads {
    /// One permit for each long file, and one for each of their bytes that has arrived.
    long_files: Arc<Semaphore>,
    long_bytes: Arc<Semaphore>,
    long_turn: Arc<Semaphore>,
    short_turns: Arc<Semaphore>,
}

/// Counts against the bound until it is dropped. Hold it for as long as anything large that was made
/// from the file.
#[derive(Default)]
pub(super) struct Permits {
    for_memory: Vec<OwnedSemaphorePermit>,
    turn: Option<OwnedSemaphorePermit>,
}

impl Permits {
    /// Lets the next file be read.
    pub(super) fn without_turn(mut self) -> Self {
        self.turn.take();
        self
    }
}

impl Uploads {
    pub(super) fn new() -> Self {
        Self {
            long_files: Arc::new(Semaphore::new(LONG_AT_ONCE)),
            long_bytes: Arc::new(Semaphore::new(LONG_BYTES)),
            long_turn: Arc::new(Semaphore::new(1)),
            short_turns: Arc::new(Semaphore::new(SHORT_READ_AT_ONCE)),
        }
    }

    /// Receives the request's body, waits for its turn, and gives it to `read` on a thread.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        request: Request,
        read: impl FnOnce(Vec<u8>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<(T, Permits), Refusal> {
        let stated_length = request.body().size_hint().upper();
        let mut body = request.into_body().into_data_stream();
        let (file, mut permits) =
            match timeout(BODY_TIMEOUT, self.receive(&mut body, stated_length)).await {
                Ok(Ok(received)) => received,
                Ok(Err(refusal)) => {
                    tokio::spawn(timeout(BODY_TIMEOUT, discard(body)));
                    return Err(refusal);
                }
                Err(_) => return Err(body_too_slow()),
            };
        // A short zip can unpack to a long file.
        let turns = if file.len() > MAX_MESSAGE_BYTES || is_zip(&file) {
            &self.long_turn
        } else {
            &self.short_turns
        };
        permits.turn = Arc::clone(turns).acquire_owned().await.ok();
        // The thread holds the permits, because it goes on even if the client has gone.
        on_a_thread(move || Ok((read(file)?, permits))).await
    }

    async fn receive(
        &self,
        body: &mut BodyDataStream,
        stated_length: Option<u64>,
    ) -> Result<(Vec<u8>, Permits), Refusal> {
        let mut file = Vec::new();
        let mut permits = Permits::default();
        if stated_length.is_some_and(|length| length > MAX_BYTES as u64) {
            return Err(body_too_large(MAX_BYTES));
        }
        if stated_length.is_none_or(|length| length > MAX_MESSAGE_BYTES as u64) {
            permits.for_memory.push(take(&self.long_files, 1)?);
        }
        // Bytes are counted as they come, so a client that stalls holds only what it has sent.
        let mut bytes = take(&self.long_bytes, 0)?;
        while let Some(piece) = body.next().await {
            let piece = piece.map_err(|_| body_incomplete())?;
            let length = file.len() + piece.len();
            if length > MAX_BYTES {
                return Err(body_too_large(MAX_BYTES));
            }
            if length > MAX_MESSAGE_BYTES {
                // Growing it later would copy megabytes on an async thread. The space is not used,
                // and so takes no memory, until the bytes come.
                file.reserve_exact(
                    stated_length.map_or(MAX_BYTES, |all| all as usize) - file.len(),
                );
                bytes.merge(take(&self.long_bytes, length - bytes.num_permits())?);
                bulk::take_turn().await;
            }
            file.extend_from_slice(&piece);
        }
        permits.for_memory.push(bytes);
        Ok((file, permits))
    }
}

fn take(permits: &Arc<Semaphore>, count: usize) -> Result<OwnedSemaphorePermit, Refusal> {
    Arc::clone(permits)
        .try_acquire_many_owned(count as u32)
        .map_err(|_| {
            count_limit_reached("uploads");
            Code::Unavailable.because(message!("server-busy-with-files"))
        })
}

/// Closing the connection on a client that is still sending would lose it the answer.
async fn discard(mut body: BodyDataStream) {
    let mut bytes = 0;
    while bytes <= 2 * MAX_BYTES
        && let Some(Ok(piece)) = body.next().await
    {
        bytes += piece.len();
        bulk::take_turn().await;
    }
}
