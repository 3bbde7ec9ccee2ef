//! Makes rooms, finds them by their links, and starts their tasks.

use std::sync::{Arc, Weak};

use boardroom_room::wire::Glance;
use boardroom_room::{Brief, Capacity, Catalogue, Code, Hub, Refusal, Room, message};
use futures_util::future::BoxFuture;

use super::access::RoomAccess;
use super::clock_keeper::ClockKeeper;
use super::cluster::{Node, Peers};
use super::glance_cache::GlanceCache;
use super::identity::Identity;
use super::journal::Journal;
use super::neighbours::Neighbours;
use super::new_ids::NewIds;
use super::pacer::{Pacer, Turns};
use super::refusals::storage_failure;
use super::registry::Registry;
use super::resting;
use super::room_handle::{Request, RoomHandle};
use super::room_task::{RoomTask, Services};
use super::uptime::Uptime;
use crate::engines::Engines;
use crate::store::{END_OF_TIME, RoomRow, Store, Write, WriteResult};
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

impl Rooms {
    pub(crate) fn new(
        store: Store,
        uptime: Uptime,
        engines: Arc<Engines>,
        capacity: Capacity,
    ) -> Arc<Self> {
        let node = match &store {
            Store::Postgres(postgres) => Some(Arc::new(Node::new(postgres.clone()))),
            Store::Sqlite(_) => None,
        };
        Arc::new_cyclic(|rooms: &Weak<Self>| Self {
            uptime: Arc::new(uptime),
            store,
            registry: Arc::default(),
            services: Arc::new(Services {
                engines,
                capacity,
                rooms: rooms.clone(),
            }),
            glances: GlanceCache::default(),
            turns: Arc::new(Turns::new()),
            node,
        })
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

    /// Reads a room from its log, whether or not it is in memory. It does not count as opening it.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        room: &RoomAccess,
        read: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        resting::read(&self.store, room.row(), |hub, _| read(hub.room())).await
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

impl Neighbours for Rooms {
    fn reach<'a>(&'a self, id: &'a str) -> BoxFuture<'a, Result<RoomHandle, Refusal>> {
        Box::pin(async move { Ok(self.open(&self.find(id).await?)) })
    }

    fn make<'a>(
        &'a self,
        ids: &'a NewIds,
        first_entry: String,
    ) -> BoxFuture<'a, Result<(), Refusal>> {
        Box::pin(self.create(ids, first_entry))
    }

    fn discard<'a>(&'a self, id: &'a str) -> BoxFuture<'a, ()> {
        Box::pin(async move {
            let Ok(room) = self.find(id).await else {
                return;
            };
            let key = room.row().key;
            // A room that is loaded deletes itself, and so tells those who are in it.
            if let Some(handle) = self.registry.get(key) {
                handle
                    .send(Request::Brief(Box::new(Brief::discarded())))
                    .await;
                return;
            }
            let delete = Write::Delete {
                key,
                if_used_before: END_OF_TIME,
            };
            let _ = self.store.write(delete).await;
        })
    }
}
