//! Finds rooms by their links, and keeps one task for each room in use.

use std::collections::{HashMap, HashSet};
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use boardroom_room::{Access, Capacity, ClientId, Code, MemberId, Refusal, Secret, Sender};
use serde::Serialize;

use super::cluster::Nodes;
use super::failure::storage_failure;
use super::room_handle::{Request, RoomHandle};
use crate::engines::Engines;
use crate::store::{Outcome, RoomRow, Store, Which, Write};
use crate::sys::random;
use crate::sys::sync::lock;
use crate::sys::time::now;
use crate::sys::workers::Workers;

/// How many searches of a second or so, such as for a no-guess board, run at once.
const SEARCHES_AT_ONCE: usize = 4;

pub(crate) struct Rooms {
    pub store: Store,
    /// Only if the store can be shared.
    pub nodes: Option<Arc<Nodes>>,
    pub searches: Workers,
    pub engines: Arc<Engines>,
    pub capacity: Capacity,
    loaded: Mutex<HashMap<i64, RoomHandle>>,
    damaged: Mutex<HashSet<i64>>,
}

/// A room, as reached by one of its two links.
pub(crate) struct RoomAccess {
    row: RoomRow,
    access: Access,
}

#[derive(Serialize)]
pub(crate) struct NewIds {
    pub id: String,
    watch_id: String,
}

impl NewIds {
    pub(crate) fn random() -> Self {
        Self { id: random::token(), watch_id: random::token() }
    }
}

impl Rooms {
    pub(crate) fn new(store: Store, engines: Arc<Engines>, capacity: Capacity) -> Arc<Self> {
        let nodes = if let Store::Postgres(store) = &store { Some(Nodes::new(store.clone())) } else { None };
        let searches = Workers::new(SEARCHES_AT_ONCE);
        Arc::new(Self {
            store,
            nodes,
            searches,
            engines,
            capacity,
            loaded: Mutex::default(),
            damaged: Mutex::default(),
        })
    }

    pub(crate) async fn create(&self, ids: &NewIds, first_entry: String) -> Result<(), Refusal> {
        let (id, watch_id, entries) = (ids.id.clone(), ids.watch_id.clone(), vec![(0, first_entry)]);
        let create = Write::Create { id, watch_id, used_at: now(), entries, pulse: None };
        if self.store.write(create).await.map_err(storage_failure)? == Outcome::Conflict {
            return Err(Code::Unavailable.because("The room could not be made. Try again."));
        }
        metrics::counter!("boardroom_rooms_created_total").increment(1);
        Ok(())
    }

    pub(crate) async fn find(&self, id: String) -> Result<RoomAccess, Refusal> {
        // PostgreSQL would fail on a NUL, where it should find nothing.
        if !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(no_such_room());
        }
        let row = self.store.rooms(Which::Link(id.clone())).await.map_err(storage_failure)?.pop();
        let row = row.ok_or_else(no_such_room)?;
        Ok(RoomAccess { access: if row.id == id { Access::Play } else { Access::Watch }, row })
    }

    /// The room's task, started now if the room is not in memory.
    pub(crate) fn open(self: &Arc<Self>, door: &RoomAccess) -> RoomHandle {
        self.load(&door.row)
    }

    /// Loads a room that nobody has asked for, unless that has failed for good before.
    pub(crate) fn attend(self: &Arc<Self>, row: &RoomRow) {
        if !lock(&self.damaged).contains(&row.key) {
            self.load(row);
        }
    }

    pub(crate) fn note_damaged(&self, key: i64) {
        lock(&self.damaged).insert(key);
    }

    pub(crate) fn loaded_keys(&self) -> Vec<i64> {
        lock(&self.loaded).keys().copied().collect()
    }

    pub(crate) fn nudge(&self, key: i64, request: Request) {
        if let Some(room) = lock(&self.loaded).get(&key) {
            room.nudge(request);
        }
    }

    /// Forgets a room's task if `is_done`. No handle is given out meanwhile, so none can be left unanswered.
    pub(crate) fn unload_if(&self, key: i64, is_done: impl FnOnce() -> bool) -> bool {
        let mut loaded = lock(&self.loaded);
        is_done() && loaded.remove(&key).is_some()
    }

    fn load(self: &Arc<Self>, row: &RoomRow) -> RoomHandle {
        lock(&self.loaded).entry(row.key).or_insert_with(|| RoomHandle::start(Arc::clone(self), row.clone())).clone()
    }
}

impl RoomAccess {
    pub(crate) fn access(&self) -> Access {
        self.access
    }

    pub(crate) fn member(&self, secret: &Secret) -> MemberId {
        secret.member_of(&self.row.id)
    }

    pub(crate) fn sender(&self, secret: &Secret, client: ClientId) -> Sender {
        Sender { member: self.member(secret), client, access: self.access }
    }

    /// Everything sent to a watcher passes through here. Views never hold the playing id, but a player may paste the
    /// link into the chat or any other text. Being letters and digits, it is the same in JSON and SGF.
    pub(crate) fn censor<T: Deref<Target = str> + From<String>>(&self, text: T) -> T {
        match self.access {
            Access::Play => text,
            Access::Watch => text.replace(&self.row.id, &self.row.watch_id).into(),
        }
    }
}

pub(crate) fn no_such_room() -> Refusal {
    Code::NotFound.because("There is no room at this link. It may have been deleted.")
}
