//! What an operator may do to any room. It needs only the store, so it works beside a server too.

use std::cmp::Reverse;

use boardroom_room::{Access, Catalogue, Code, Hub, Refusal, Room, Timestamp, message};
use serde::Serialize;

use super::access::RoomAccess;
use super::refusals::{no_such_room, storage_failure};
use super::resting;
use crate::store::{Append, END_OF_TIME, RoomFilter, RoomRow, Store, Write, WriteResult};
use crate::sys::random;
use crate::sys::time::now;

/// How often a key is offered to a log that keeps growing meanwhile.
const MAX_ATTEMPTS: usize = 20;

/// A line in the list of all rooms.
#[derive(Serialize)]
pub(crate) struct Summary {
    pub id: String,
    pub watch_id: String,
    /// These two are absent if the room cannot be read, and `status` then says why.
    pub title: Option<String>,
    pub game: Option<String>,
    /// Who plays, or how things stand.
    pub status: String,
    pub result: Option<String>,
    pub moves: u32,
    /// When it was last open, to within an hour.
    pub used_at: Timestamp,
}

/// Every room, the last used first.
pub(crate) async fn all_rooms(store: &Store) -> anyhow::Result<Vec<RoomRow>> {
    let mut rows = store.rooms(RoomFilter::UsedBefore(END_OF_TIME)).await?;
    rows.sort_by_key(|row| Reverse((row.used_at, row.key)));
    Ok(rows)
}

pub(crate) async fn summary(store: &Store, row: RoomRow, catalogue: &'static Catalogue) -> Summary {
    let look = |hub: &Hub, time| hub.glance(None, Access::Watch, time, catalogue);
    let glance = resting::read(store, &row, look).await;
    let mut summary = Summary {
        id: row.id,
        watch_id: row.watch_id,
        title: None,
        game: None,
        status: String::new(),
        result: None,
        moves: 0,
        used_at: row.used_at,
    };
    match glance {
        Ok(glance) => {
            summary.title = Some(glance.title.into());
            summary.game = Some(glance.game.into());
            summary.status = glance.status;
            summary.result = glance.result;
            summary.moves = glance.moves;
        }
        Err(refusal) => summary.status = catalogue.text(&refusal.message).into(),
    }
    summary
}

/// The two parts of a host's link.
#[derive(Serialize)]
pub(crate) struct HostKey {
    /// The room's playing id.
    pub id: String,
    pub key: String,
}

/// Makes a key that lets its holder become the host. The operator's last one stops working.
pub(crate) async fn new_host_key(store: &Store, link_id: &str) -> Result<HostKey, Refusal> {
    let room = RoomAccess::find(store, link_id).await?;
    let row = room.row();
    let key = random::token() + &random::token();
    let entry = Room::operators_key(&key, now())?.to_json();
    for _ in 0..MAX_ATTEMPTS {
        let end = store.log(row.key, i64::MAX).await;
        let last_seq = end.map_err(storage_failure)?.last_seq;
        let append = Write::Append(Append {
            key: row.key,
            first_seq: last_seq.ok_or_else(no_such_room)? + 1,
            entries: vec![entry.clone()],
            clock: None,
        });
        if store.write(append).await.map_err(storage_failure)? == WriteResult::Done {
            let id = row.id.clone();
            return Ok(HostKey { id, key });
        }
    }
    Err(Code::Unavailable.because(message!("server-room-too-busy")))
}
