//! What a server does with nobody asking.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use boardroom_room::Timestamp;
use tokio::time::sleep;

use super::journal::PULSE_INTERVAL;
use super::rooms::Rooms;
use crate::store::{END_OF_TIME, RoomFilter, Store, Write, WriteResult};
use crate::sys::time::now;

const DAY: Timestamp = 86_400_000;

/// A room whose pulse is this many milliseconds old has no task on any node.
const STALE_PULSE: Timestamp = 2 * PULSE_INTERVAL;

const REMOVAL_INTERVAL: Duration = Duration::from_secs(3600);

/// Keeps every room with a running clock loaded, since flags must fall even if nobody comes.
///
/// It loads such rooms at the start, and from then on any that another node, or a failed write,
/// has left behind.
pub(crate) async fn keep_clocks_running(rooms: Arc<Rooms>) {
    // A server that has just started on a store of its own knows that no clock is being kept.
    let mut before = if rooms.store().is_shared() {
        now() - STALE_PULSE
    } else {
        END_OF_TIME
    };
    loop {
        // A failing database is reported by whoever needs it.
        if let Ok(unattended) = rooms.store().rooms(RoomFilter::PulseBefore(before)).await {
            for row in &unattended {
                rooms.load_unless_damaged(row);
            }
        }
        sleep(Duration::from_millis(STALE_PULSE)).await;
        before = now() - STALE_PULSE;
    }
}

/// Every hour, removes the rooms that nobody has opened for `days`.
pub(crate) async fn remove_idle_rooms(store: Store, days: NonZeroU32) {
    loop {
        let before = now().saturating_sub(DAY * Timestamp::from(days.get()));
        match remove_rooms_used_before(&store, before).await {
            Ok(0) => {}
            Ok(removed) => tracing::info!(removed, days, "removed idle rooms"),
            Err(error) => {
                tracing::error!(error = format!("{error:#}"), "idle rooms cannot be removed")
            }
        }
        sleep(REMOVAL_INTERVAL).await;
    }
}

/// Returns how many were removed.
async fn remove_rooms_used_before(store: &Store, before: Timestamp) -> Result<usize> {
    let mut removed = 0;
    for row in store.rooms(RoomFilter::UsedBefore(before)).await? {
        // The store looks at the time again, in case the room has just been opened.
        let delete = Write::Delete {
            key: row.key,
            if_used_before: before,
        };
        if store.write(delete).await? == WriteResult::Done {
            removed += 1;
        }
    }
    Ok(removed)
}
