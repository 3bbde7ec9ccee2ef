//! Sending and receiving much data without holding up the moves that share the async threads.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use tokio::sync::{Semaphore, mpsc};
use tokio::task::yield_now;
use tokio::time::timeout;

/// The most that is sent in one turn.
pub(super) const SLICE_BYTES: usize = 64 << 10;

/// What an answer may send before it needs a turn.
const FREE_BYTES: usize = 8 << 10;

/// How long a client may take over one slice of an answer, and over the whole.
const STALL_TIMEOUT: Duration = Duration::from_secs(20);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(1800);

static TURNS: Semaphore = Semaphore::const_new(2);

/// Waits until the other tasks that are ready have run. Hundreds of tasks with more to send would
/// make that queue long, so they wait here, outside it.
pub(super) async fn take_turn() {
    let _turn = TURNS.acquire().await;
    yield_now().await;
}

/// The pieces in slices, none of them empty.
pub(super) fn slices(pieces: impl IntoIterator<Item = Bytes>) -> impl Iterator<Item = Bytes> {
    pieces.into_iter().flat_map(|piece| {
        (0..piece.len())
            .step_by(SLICE_BYTES)
            .map(move |start| piece.slice(start..piece.len().min(start + SLICE_BYTES)))
    })
}

/// An answer made of these pieces. They, and `guard`, are freed once the client has them all or has
/// stopped reading.
pub(super) fn body(pieces: Vec<Bytes>, guard: impl Send + 'static) -> Response {
    let length: usize = pieces.iter().map(Bytes::len).sum();
    if length <= SLICE_BYTES {
        return Body::from(pieces.concat()).into_response();
    }
    let (sender, mut receiver) = mpsc::channel(1);
    let pump = async move {
        let _guard = guard;
        for slice in slices(pieces) {
            // A copy, since a slice in a stalled connection would keep its whole piece.
            let copy = Bytes::copy_from_slice(&slice);
            let Ok(Ok(())) = timeout(STALL_TIMEOUT, sender.send(copy)).await else {
                return;
            };
        }
    };
    tokio::spawn(timeout(ANSWER_TIMEOUT, pump));
    // An answer that was given up must not look whole, even once it is compressed.
    let mut left = length;
    let slices = stream::poll_fn(move |context| {
        receiver.poll_recv(context).map(|slice| match slice {
            Some(slice) => {
                left -= slice.len();
                Some(Ok(slice))
            }
            None if left > 0 => Some(Err(std::io::Error::from(std::io::ErrorKind::TimedOut))),
            None => None,
        })
    });
    let length = [(header::CONTENT_LENGTH, HeaderValue::from(length))];
    (length, Body::from_stream(slices)).into_response()
}

/// Has a long answer take a turn for each part that it sends. That includes the work of compressing
/// it, which is done as it is read.
pub(super) async fn in_turns(response: Response) -> Response {
    if response.body().size_hint().exact().is_some() {
        return response;
    }
    response.map(|body| {
        let mut sent = 0;
        let parts = body.into_data_stream().then(move |part| {
            sent += part.as_ref().map_or(0, Bytes::len);
            async move {
                if sent > FREE_BYTES {
                    take_turn().await;
                }
                part
            }
        });
        Body::from_stream(parts)
    })
}
