//! Glances at rooms that are not in memory. A home page asks for the same ones again and again, and
//! each would otherwise cost a replay of the room's whole log.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use boardroom_room::wire::Glance;
use boardroom_room::{Access, Catalogue, Hub, MemberId, Refusal, Timestamp};

use super::access::RoomAccess;
use super::identity::Candidates;
use super::refusals::storage_failure;
use super::resting;
use crate::store::Store;
use crate::sys::sync::lock;

/// Past this, the cache starts afresh.
const MOST_BYTES: usize = 16 << 20;

/// About what a glance takes beside its rows.
const BYTES_PER_GLANCE: usize = 1000;

#[derive(Default)]
pub(super) struct GlanceCache(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    /// By the rooms' keys. Whoever replays a room holds its lock, so others wait for that replay.
    rooms: HashMap<i64, Arc<tokio::sync::Mutex<Known>>>,
    bytes: usize,
}

/// What is known of one room, for as long as its log stays as it is.
#[derive(Default)]
struct Known {
    last_seq: Option<i64>,
    stakeholders: Vec<MemberId>,
    /// Each with the time at which its clock was read.
    glances: Vec<(Reader, Glance, Timestamp)>,
}

/// All who have no stake in a room, and the same link and language, see the same of it.
#[derive(PartialEq)]
struct Reader {
    stakeholder: Option<MemberId>,
    access: Access,
    /// The address of their catalogue.
    language: usize,
}

impl GlanceCache {
    pub(super) async fn get(
        &self,
        store: &Store,
        room: &RoomAccess,
        candidates: Candidates,
        catalogue: &'static Catalogue,
    ) -> Result<Glance, Refusal> {
        let (row, access) = (room.row(), room.access());
        let entry = Arc::clone(lock(&self.0).rooms.entry(row.key).or_default());
        let mut known = entry.lock().await;
        let end = store
            .log(row.key, i64::MAX)
            .await
            .map_err(storage_failure)?;
        if end.last_seq != known.last_seq {
            *known = Known {
                last_seq: end.last_seq,
                ..Known::default()
            };
        }
        let reader = known.reader(&candidates, access, catalogue);
        if let Some((_, glance, read_at)) =
            known.glances.iter().find(|(other, ..)| *other == reader)
        {
            let elapsed = resting::time_of(store, end.epoch)
                .await?
                .saturating_sub(*read_at);
            let mut glance = glance.clone();
            glance.time_left = glance.time_left.map(|left| left.saturating_sub(elapsed));
            return Ok(glance);
        }

        let for_replay = candidates.clone();
        let look = move |hub: &Hub, time| {
            let stakeholders = hub.room().stakeholders();
            let member = for_replay.choose(&stakeholders);
            (
                hub.glance(Some(member), access, time, catalogue),
                stakeholders,
                time,
            )
        };
        let (glance, stakeholders, time) = resting::read(store, row, look).await?;
        known.stakeholders = stakeholders;
        let reader = known.reader(&candidates, access, catalogue);
        known.glances.push((reader, glance.clone(), time));
        self.count(&glance);
        Ok(glance)
    }

    fn count(&self, glance: &Glance) {
        let mut contents = lock(&self.0);
        contents.bytes += BYTES_PER_GLANCE + glance.rows.iter().map(|row| row.len()).sum::<usize>();
        if contents.bytes > MOST_BYTES {
            *contents = Contents::default();
        }
    }
}

impl Known {
    fn reader(&self, candidates: &Candidates, access: Access, catalogue: &Catalogue) -> Reader {
        let member = candidates.choose(&self.stakeholders);
        Reader {
            stakeholder: self.stakeholders.contains(&member).then_some(member),
            access,
            language: std::ptr::from_ref(catalogue).addr(),
        }
    }
}
