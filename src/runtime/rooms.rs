//! Makes rooms, finds them by their links, and starts their tasks.

use std::sync::Arc;

use boardroom_room::wire::Glance;
use boardroom_room::{Capacity, Catalogue, Code, Hub, MemberId, Refusal, message};
use serde::Serialize;

use super::access::RoomAccess;
use super::clock_keeper::ClockKeeper;
use super::cluster::{Node, Peers};
use super::glance_cache::GlanceCache;
use super::identity::Identity;
use super::journal::Journal;
use super::pacer::{Pacer, Turns};
use super::refusals::storage_failure;
use super::registry::Registry;
use super::room_handle::{Request, RoomHandle};
use super::room_task::{RoomTask, Services};
use super::uptime::Uptime;
use crate::engines::Engines;
use crate::store::{RoomRow, Store, Write, WriteResult};
use crate::sys::random;
use crate::sys::time::now;

pub(crate) struct Rooms {
    store: Store,
    registry: Arc<Registry>,
    services: Arc<Services>,
    glances: GlanceCache,
    uptime: Arc<Uptime>,
    turns: Arc<Turns>,
    /// Present only if other nodes can share the store.
    node: Option<Arc<Node>>,
}

/// The ids in the two links of a room that is about to be made.
#[derive(Serialize)]
pub(crate) struct NewIds {
    pub id: String,
    watch_id: String,
}

impl NewIds {
    pub(crate) fn random() -> Self {
        Self {
            id: random::token(),
            watch_id: random::token(),
        }
    }
}

impl Rooms {
    pub(crate) fn new(
        store: Store,
        uptime: Uptime,
        engines: Arc<Engines>,
        capacity: Capacity,
    ) -> Self {
        let node = match &store {
            Store::Postgres(postgres) => Some(Arc::new(Node::new(postgres.clone()))),
            Store::Sqlite(_) => None,
        };
        Self {
            uptime: Arc::new(uptime),
            store,
            registry: Arc::default(),
            services: Arc::new(Services { engines, capacity }),
            glances: GlanceCache::default(),
            turns: Arc::new(Turns::new()),
            node,
        }
    }

    pub(super) fn uptime(&self) -> &Uptime {
        &self.uptime
    }

    /// Stores the uptime. If that fails, all clocks stand until it succeeds.
    pub(crate) async fn pulse(&self) {
        let _ = self.uptime.pulse(&self.store).await;
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn engines(&self) -> &Engines {
        &self.services.engines
    }

    pub(crate) fn loaded_count(&self) -> usize {
        self.registry.loaded_count()
    }

    pub(crate) async fn create(&self, ids: &NewIds, first_entry: String) -> Result<(), Refusal> {
        let create = Write::Create {
            id: ids.id.clone(),
            watch_id: ids.watch_id.clone(),
            used_at: now(),
            entries: vec![(0, first_entry)],
            epoch: None,
        };
        let result = self.store.write(create).await.map_err(storage_failure)?;
        if result == WriteResult::Conflict {
            return Err(Code::Unavailable.because(message!("server-room-not-made")));
        }
        metrics::counter!("boardroom_rooms_created_total").increment(1);
        Ok(())
    }

    /// Finds a room by the id in either of its links.
    pub(crate) async fn find(&self, id: &str) -> Result<RoomAccess, Refusal> {
        RoomAccess::find(&self.store, id).await
    }

    /// Who someone is in a room.
    pub(crate) async fn member(
        &self,
        room: &RoomAccess,
        identity: &Identity,
    ) -> Result<MemberId, Refusal> {
        let candidates = identity.candidates_in(room);
        if let Some(member) = candidates.only() {
            return Ok(member);
        }
        let choose = move |hub: &mut Hub| candidates.choose(&hub.room().stakeholders());
        self.open(room).query(choose).await
    }

    /// How a room stands for someone. A room that is not in memory is not loaded for this.
    pub(crate) async fn glance(
        &self,
        room: &RoomAccess,
        identity: &Identity,
        catalogue: &'static Catalogue,
    ) -> Result<Glance, Refusal> {
        let candidates = identity.candidates_in(room);
        let Some(handle) = self.registry.get(room.row().key) else {
            return self
                .glances
                .get(&self.store, room, candidates, catalogue)
                .await;
        };
        let access = room.access();
        let look = move |hub: &mut Hub| {
            let member = candidates.choose(&hub.room().stakeholders());
            hub.glance(Some(member), access, now(), catalogue)
        };
        handle.peek(look).await
    }

    /// The handle of the room's task, which is started now if the room is not in memory.
    pub(crate) fn open(&self, room: &RoomAccess) -> RoomHandle {
        self.load(room.row())
    }

    /// Has a room see to its deadline, unless its log has proved to be damaged.
    pub(super) fn wake_overdue(&self, row: &RoomRow) {
        if !self.registry.is_damaged(row.key) {
            self.load(row).hint(Request::Overdue);
        }
    }

    /// Carries notices between the rooms here and the other nodes, until the future is dropped.
    /// If the store is not shared, it returns at once.
    pub(crate) async fn exchange_notices(self: Arc<Self>) {
        let Some(node) = &self.node else {
            return;
        };
        let deliver = |room, event| self.registry.hint(room, Request::Cluster(event));
        node.run(deliver).await;
    }

    fn load(&self, row: &RoomRow) -> RoomHandle {
        let (handle, new_inbox) = self.registry.get_or_register(row.key);
        if let Some(inbox) = new_inbox {
            let clock = ClockKeeper::new(Arc::clone(&self.uptime), self.store.is_shared());
            let journal = Journal::new(self.store.clone(), row.clone(), clock);
            let peers = self
                .node
                .clone()
                .map(|node| Box::new(Peers::new(node, row.key)));
            let pacer = Pacer::new(Arc::clone(&self.turns));
            let task = RoomTask::new(inbox, journal, peers, pacer, Arc::clone(&self.services));
            tokio::spawn(task.run());
        }
        handle
    }
}
