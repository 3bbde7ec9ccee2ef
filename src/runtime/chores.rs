//! What a server does with nobody asking.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use boardroom_room::Timestamp;
use tokio::time::sleep;

use super::journal::PULSE;
use super::rooms::Rooms;
use crate::store::{END_OF_TIME, Outcome, Which, Write};
use crate::sys::time::now;

const DAY: Timestamp = 86_400_000;
const BETWEEN_REMOVALS: Duration = Duration::from_secs(3600);

/// Flags must fall even if nobody comes. So this loads every room whose clock runs, and from then on any that another
/// node, or a failed write, has left behind.
pub(crate) async fn attend_to_clocks(rooms: Arc<Rooms>) {
    let mut before = if rooms.nodes.is_none() { END_OF_TIME } else { now() - 2 * PULSE };
    loop {
        // A failing database is reported by whoever needs it.
        let unattended = rooms.store.rooms(Which::PulseBefore(before)).await.unwrap_or_default();
        unattended.iter().for_each(|row| rooms.attend(row));
        sleep(Duration::from_millis(2 * PULSE)).await;
        before = now() - 2 * PULSE;
    }
}

pub(crate) async fn remove_idle_rooms(rooms: Arc<Rooms>, days: NonZeroU32) {
    loop {
        match remove_unused(&rooms, now().saturating_sub(DAY * Timestamp::from(days.get()))).await {
            Ok(0) => {}
            Ok(removed) => tracing::info!(removed, days, "removed idle rooms"),
            Err(error) => tracing::error!(error = format!("{error:#}"), "idle rooms cannot be removed"),
        }
        sleep(BETWEEN_REMOVALS).await;
    }
}

async fn remove_unused(rooms: &Rooms, before: Timestamp) -> Result<usize> {
    let mut removed = 0;
    for row in rooms.store.rooms(Which::UsedBefore(before)).await? {
        let outcome = rooms.store.write(Write::Delete { key: row.key, if_used_before: before }).await?;
        removed += usize::from(outcome == Outcome::Done);
    }
    Ok(removed)
}
