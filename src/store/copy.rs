//! Copying every room from one store to another, while either may be in use.

use anyhow::{Result, ensure};
use futures_util::{StreamExt, stream};

use super::{
    Append, BEFORE_ALL, ClockChange, END_OF_TIME, Log, RoomFilter, RoomRow, RunningClock, Store,
    Write, WriteResult,
};

/// Rooms are copied several at a time, so that they share a sync.
const ROOMS_AT_ONCE: usize = 16;

/// What became of the source's rooms.
#[derive(Default)]
pub(crate) struct Copied {
    /// How many were added to the target, or gained entries there.
    pub rooms: usize,
    /// How many had all their entries in the target already.
    pub present: usize,
    /// How many have other entries in the target, which keeps them.
    pub different: usize,
    /// Those that could not be read, each with its key in the source.
    pub unreadable: Vec<(i64, anyhow::Error)>,
}

enum CopyResult {
    Copied,
    Present,
    Different,
    /// It was deleted from the source after the rooms were listed.
    Deleted,
    Unreadable(i64, anyhow::Error),
}

/// Each room is copied whole, as it stood at one moment, or not at all. Nothing in the target is
/// overwritten, so this can be run again.
pub(crate) async fn copy(source: &Store, target: &Store) -> Result<Copied> {
    let target_version = target.format_version().await?;
    let rooms = source.rooms(RoomFilter::UsedBefore(END_OF_TIME)).await?;
    let mut results = stream::iter(rooms)
        .map(|room| copy_room(source, target, target_version, room))
        .buffer_unordered(ROOMS_AT_ONCE);
    let mut copied = Copied::default();
    while let Some(result) = results.next().await {
        match result? {
            CopyResult::Copied => copied.rooms += 1,
            CopyResult::Present => copied.present += 1,
            CopyResult::Different => copied.different += 1,
            CopyResult::Deleted => {}
            CopyResult::Unreadable(key, error) => copied.unreadable.push((key, error)),
        }
    }
    Ok(copied)
}

async fn copy_room(
    source: &Store,
    target: &Store,
    target_version: i32,
    room: RoomRow,
) -> Result<CopyResult> {
    let mut log = match source.log(room.key, BEFORE_ALL).await {
        Ok(log) => log,
        Err(error) => return Ok(CopyResult::Unreadable(room.key, error)),
    };
    if log.last_seq.is_none() {
        return Ok(CopyResult::Deleted);
    }
    // A newer server may migrate the source at any moment. The version is read after the log, so
    // that the target never gets an entry that is newer than its own version says.
    let source_version = source.format_version().await?;
    ensure!(
        source_version <= target_version,
        "{} was migrated to format {source_version} while it was being copied. Try again",
        source.place()
    );

    // Each store counts an uptime of its own.
    if let Some(epoch) = &mut log.epoch {
        *epoch += source.uptime().await? - target.uptime().await?;
    }

    let existing = target.rooms(RoomFilter::Link(room.id.clone())).await?.pop();
    match existing {
        Some(existing) => extend_room(target, existing.key, log).await,
        None => {
            let RoomRow {
                id,
                watch_id,
                used_at,
                ..
            } = room;
            write(
                target,
                Write::Create {
                    id,
                    watch_id,
                    used_at,
                    entries: log.entries,
                    epoch: log.epoch,
                },
            )
            .await
        }
    }
}

/// Adds the entries that the target's copy of a room lacks, if its log is the start of `log`.
async fn extend_room(target: &Store, key: i64, log: Log) -> Result<CopyResult> {
    let known = target.log(key, BEFORE_ALL).await?.entries;
    if known.starts_with(&log.entries) {
        return Ok(CopyResult::Present);
    }
    // Appending numbers the entries afresh, which would hide a gap in a damaged log.
    let has_gap = log
        .entries
        .iter()
        .enumerate()
        .any(|(index, (seq, _))| *seq != index as i64);
    if has_gap || !log.entries.starts_with(&known) {
        return Ok(CopyResult::Different);
    }
    let entries = log
        .entries
        .into_iter()
        .skip(known.len())
        .map(|(_, entry)| entry)
        .collect();
    let clock = match log.epoch {
        Some(epoch) => ClockChange::Runs(RunningClock { epoch, due: 0 }),
        None => ClockChange::Stopped,
    };
    let append = Append {
        key,
        first_seq: known.len() as i64,
        entries,
        clock: Some(clock),
    };
    write(target, Write::Append(append)).await
}

async fn write(target: &Store, write: Write) -> Result<CopyResult> {
    match target.write(write).await? {
        WriteResult::Done => Ok(CopyResult::Copied),
        WriteResult::Conflict => Ok(CopyResult::Different),
    }
}
