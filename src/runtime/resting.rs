//! Reading a room straight from its log. That starts no task, engine or clock, and does not count
//! as opening the room.

use std::sync::LazyLock;

use boardroom_room::{Code, CorruptLog, Hub, Refusal, Room, Timestamp, message};
use tokio::sync::Semaphore;

use super::refusals::{no_such_room, storage_failure};
use crate::store::{BEFORE_ALL, RoomRow, Store};
use crate::sys::random;
use crate::sys::time::now;
use crate::sys::workers::{Workers, half_the_cores, on_a_thread};

/// One for each log that is held in memory.
static READERS: Semaphore = Semaphore::const_new(4);

/// A log of so many bytes takes tens of milliseconds to replay, and waits for its turn.
const LONG_LOG: usize = 1 << 20;
static FOR_LONG_LOGS: LazyLock<Workers> = LazyLock::new(|| Workers::new(half_the_cores()));

/// Builds a room from its whole log, off the async threads.
pub(super) async fn replay(
    entries: Vec<(i64, String)>,
) -> Result<Result<Room, CorruptLog>, Refusal> {
    let bytes: usize = entries.iter().map(|(_, entry)| entry.len()).sum();
    let replay = move || Ok(Room::replay(entries));
    if bytes > LONG_LOG {
        FOR_LONG_LOGS.run(replay).await
    } else {
        on_a_thread(replay).await
    }
}

/// `read` is also given the time at which to read the room's clocks.
pub(super) async fn read<T: Send + 'static>(
    store: &Store,
    row: &RoomRow,
    read: impl FnOnce(&Hub, Timestamp) -> T + Send + 'static,
) -> Result<T, Refusal> {
    let _permit = READERS.acquire().await;
    let log = store
        .log(row.key, BEFORE_ALL)
        .await
        .map_err(storage_failure)?;
    if log.last_seq.is_none() {
        return Err(no_such_room());
    }
    let time = time_of(store, log.epoch).await?;
    let Ok(room) = replay(log.entries).await? else {
        return Err(Code::Damaged.because(message!("server-room-damaged")));
    };
    let watch_id = row.watch_id.clone();
    on_a_thread(move || Ok(read(&Hub::new(room, &watch_id, random::number), time))).await
}

/// The time by a room's log as of the last pulse. It leaves out the outages that the log has not
/// been told of yet.
pub(super) async fn time_of(store: &Store, epoch: Option<i64>) -> Result<Timestamp, Refusal> {
    let Some(epoch) = epoch else {
        return Ok(now());
    };
    let uptime = store.uptime().await.map_err(storage_failure)?;
    Ok((epoch + uptime).unsigned_abs())
}
