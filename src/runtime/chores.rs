//! What a server does with nobody asking.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use boardroom_room::Timestamp;
use tokio::time::sleep;

use super::rooms::Rooms;
use super::uptime::PULSE_INTERVAL;
use crate::store::{RoomFilter, Store, Write, WriteResult};
use crate::sys::time::now;

const DAY: Timestamp = 86_400_000;

const DEADLINE_INTERVAL: Duration = Duration::from_secs(1);

/// In milliseconds. A room that is loaded sees to its own deadline well before it is so late.
const OVERDUE_AFTER: i64 = 500;

/// Between two overdue rooms, so that thousands of them are not in memory at once.
const LOADING_INTERVAL: Duration = Duration::from_millis(2);

const TIDYING_INTERVAL: Duration = Duration::from_secs(60);
const REMOVAL_INTERVAL: Duration = Duration::from_secs(3600);

/// Keeps the uptime going.
pub(crate) async fn pulse(rooms: Arc<Rooms>) {
    loop {
        sleep(PULSE_INTERVAL).await;
        rooms.pulse().await;
    }
}

/// Loads each room whose deadline has passed, since flags must fall even if nobody comes.
pub(crate) async fn watch_deadlines(rooms: Arc<Rooms>) {
    loop {
        // A failing database is reported by whoever needs it.
        if let Some(uptime) = rooms.uptime().while_running()
            && let due = RoomFilter::DueBy((uptime - OVERDUE_AFTER).max(0))
            && let Ok(overdue) = rooms.store().rooms(due).await
        {
            for row in &overdue {
                rooms.wake_overdue(row);
                sleep(LOADING_INTERVAL).await;
            }
        }
        sleep(DEADLINE_INTERVAL).await;
    }
}

pub(crate) async fn tidy(store: Store) {
    loop {
        sleep(TIDYING_INTERVAL).await;
        if let Err(error) = store.tidy().await {
            tracing::warn!(
                error = format!("{error:#}"),
                "the database cannot be tidied"
            );
        }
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

/// Returns how many were removed. A club's rooms stay for as long as it does.
async fn remove_rooms_used_before(store: &Store, before: Timestamp) -> Result<usize> {
    let mut removed = 0;
    let mut idle = store.rooms(RoomFilter::UsedBefore(before)).await?;
    idle.sort_by_key(|row| row.club_id().is_some());
    for row in idle {
        if let Some(club_id) = row.club_id()
            && !store
                .rooms(RoomFilter::Link(club_id.to_owned()))
                .await?
                .is_empty()
        {
            continue;
        }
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
