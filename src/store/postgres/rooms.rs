//! Finding rooms. Links are looked up many at a time, so that a crowd that joins at once takes one
//! connection, and leaves the others to moves.

use anyhow::Result;
use tokio_postgres::types::ToSql;

use super::batches::{Batches, fail_all};
use super::connections::Connections;
use crate::store::{RoomFilter, RoomRow};

const MOST_IN_A_BATCH: usize = 200;

const IS_DUE: &str = "key = ANY (ARRAY (SELECT room FROM pulses WHERE due <= $1))";
const HAS_LINK: &str = "id = ANY ($1) OR watch_id = ANY ($1)";

#[derive(Clone)]
pub(super) struct Rooms {
    connections: Connections,
    by_link: Batches<String, Vec<RoomRow>>,
}

impl Rooms {
    pub(super) fn start(connections: Connections) -> Self {
        let for_batches = connections.clone();
        let run = move |links| find_batch(for_batches.clone(), links);
        Self {
            connections,
            by_link: Batches::start(MOST_IN_A_BATCH, run),
        }
    }

    pub(super) async fn find(&self, filter: RoomFilter) -> Result<Vec<RoomRow>> {
        match filter {
            RoomFilter::Link(id) => self.by_link.ask(id).await,
            RoomFilter::DueBy(uptime) => select(&self.connections, IS_DUE, &uptime).await,
            RoomFilter::UsedBefore(time) => {
                select(&self.connections, "used_at < $1", &(time as i64)).await
            }
        }
    }
}

async fn find_batch(connections: Connections, links: Vec<String>) -> Vec<Result<Vec<RoomRow>>> {
    let found = match select(&connections, HAS_LINK, &links).await {
        Ok(found) => found,
        Err(error) => return fail_all(links.len(), &error),
    };
    let rooms_with = |link: &String| {
        let has_link = |room: &&RoomRow| room.id == *link || room.watch_id == *link;
        Ok(found.iter().filter(has_link).cloned().collect())
    };
    links.iter().map(rooms_with).collect()
}

async fn select(
    connections: &Connections,
    condition: &str,
    value: &(dyn ToSql + Sync),
) -> Result<Vec<RoomRow>> {
    let query = format!("SELECT key, id, watch_id, used_at FROM rooms WHERE {condition}");
    let mut rooms = Vec::new();
    for row in connections.query(&query, &[value]).await? {
        let used_at: i64 = row.try_get(3)?;
        rooms.push(RoomRow {
            key: row.try_get(0)?,
            id: row.try_get(1)?,
            watch_id: row.try_get(2)?,
            used_at: used_at.unsigned_abs(),
        });
    }
    Ok(rooms)
}
