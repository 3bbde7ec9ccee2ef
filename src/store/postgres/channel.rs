//! Notices between nodes, by `NOTIFY`. They are only hints: any may be lost.
//!
//! Each node listens on a channel of its own, and the table `listeners` says which nodes have a room
//! open. So a node hears only of its own rooms, and a room that is on one node causes no notice.
//!
//! Inside an append's transaction, `NOTIFY` would make all commits take turns. So notices go
//! afterwards, many at a time, on the connection that listens.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::future::poll_fn;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client};

use super::connections::TIMEOUT;
use super::{Postgres, schema};
use crate::sys::sync::lock;

const NOTIFY: &str = "
    SELECT pg_notify('boardroom_' || node, payload)
    FROM unnest($1::bigint[], $2::text[]) AS notices (node, payload)
";

const JOIN: &str = "
    INSERT INTO listeners SELECT unnest($1::bigint[]), $2, pg_backend_pid()
    ON CONFLICT (room, node) DO UPDATE SET backend = excluded.backend
";

const OTHERS: &str = "SELECT room, node FROM listeners WHERE room = ANY ($1) AND node <> $2";

const LEAVE: &str = "DELETE FROM listeners WHERE room = ANY ($1) AND node = $2";

/// A node that was killed could not leave its rooms.
const FORGET_THE_DEAD: &str = "
    DELETE FROM listeners WHERE backend NOT IN (SELECT pid FROM pg_stat_activity)
";

/// PostgreSQL takes a payload of under 8,000 bytes.
const MAX_PAYLOAD_BYTES: usize = 7999;
const RECONNECT_DELAY: Duration = Duration::from_millis(500);

pub(crate) struct Channel {
    store: Postgres,
    /// This node's id. It is not negative, since it is part of a channel's name.
    node: i64,
    state: Mutex<State>,
    has_work: Notify,
}

#[derive(Default)]
struct State {
    /// The rooms that this node listens for, by their keys.
    rooms: HashSet<i64>,
    /// Those that the table has yet to be told of, as joined or as left.
    changed_rooms: HashSet<i64>,
    /// The latest notice for each node and room.
    unsent: HashMap<(i64, i64), String>,
}

pub(crate) enum ChannelEvent<'a> {
    Notice(&'a str),
    /// This node can now be told of a room, and these others listen for it too. It comes again
    /// after a new connection, before which notices may have been missed.
    Joined {
        room: i64,
        others: Vec<i64>,
    },
}

impl Channel {
    pub(crate) fn new(store: Postgres, node: i64) -> Self {
        Self {
            store,
            node,
            state: Mutex::default(),
            has_work: Notify::new(),
        }
    }

    pub(crate) fn join(&self, room: i64) {
        self.change(|state| {
            state.rooms.insert(room);
            state.changed_rooms.insert(room);
        });
    }

    pub(crate) fn leave(&self, room: i64) {
        self.change(|state| {
            state.rooms.remove(&room);
            state.changed_rooms.insert(room);
        });
    }

    /// Sends one line of text to a node, in place of any about the same room that has not left yet.
    pub(crate) fn send(&self, node: i64, room: i64, notice: String) {
        self.change(|state| {
            state.unsent.insert((node, room), notice);
        });
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut lock(&self.state));
        self.has_work.notify_one();
    }

    /// Sends notices and receives them, and connects again after any failure. It never finishes.
    pub(crate) async fn run(&self, on_event: impl Fn(ChannelEvent<'_>)) {
        loop {
            let Err(error) = self.run_connection(&on_event).await;
            tracing::debug!("out of touch with the other nodes: {error:#}");
            sleep(RECONNECT_DELAY).await;
        }
    }

    async fn run_connection(&self, on_event: &impl Fn(ChannelEvent<'_>)) -> Result<Infallible> {
        let address = &self.store.connections.address;
        let (client, mut connection) =
            timeout(TIMEOUT, address.config.connect(address.tls.clone())).await??;
        // Polling the connection also carries the client's queries, so the two run side by side.
        let receive = async {
            while let Some(message) = poll_fn(|context| connection.poll_message(context)).await {
                if let AsyncMessage::Notification(notification) = message? {
                    for notice in notification.payload().lines() {
                        on_event(ChannelEvent::Notice(notice));
                    }
                }
            }
            bail!("the connection closed")
        };
        let send = async {
            // A notice need not wait for the disk.
            let listen = format!(
                "{} SET synchronous_commit = off; LISTEN boardroom_{}",
                schema::SETTINGS,
                self.node
            );
            timeout(TIMEOUT, client.batch_execute(&listen)).await??;
            timeout(TIMEOUT, client.batch_execute(FORGET_THE_DEAD)).await??;
            self.change(|state| state.changed_rooms.extend(&state.rooms));
            self.keep_sending(&client, on_event).await
        };
        tokio::select! {
            failure = receive => failure,
            failure = send => failure,
        }
    }

    async fn keep_sending(
        &self,
        client: &Client,
        on_event: &impl Fn(ChannelEvent<'_>),
    ) -> Result<Infallible> {
        let notify = timeout(TIMEOUT, client.prepare(NOTIFY)).await??;
        loop {
            self.has_work.notified().await;
            timeout(TIMEOUT, self.update_table(client, on_event)).await??;
            let (nodes, payloads) = pack(std::mem::take(&mut lock(&self.state).unsent));
            if !nodes.is_empty() {
                timeout(TIMEOUT, client.execute(&notify, &[&nodes, &payloads])).await??;
            }
        }
    }

    async fn update_table(
        &self,
        client: &Client,
        on_event: &impl Fn(ChannelEvent<'_>),
    ) -> Result<()> {
        let (joined, left): (Vec<i64>, Vec<i64>) = {
            let mut state = lock(&self.state);
            let changed = std::mem::take(&mut state.changed_rooms);
            changed
                .into_iter()
                .partition(|room| state.rooms.contains(room))
        };
        if !left.is_empty() {
            client.execute(LEAVE, &[&left, &self.node]).await?;
        }
        if joined.is_empty() {
            return Ok(());
        }
        // Two transactions, so that of two nodes that join at once, at least one sees the other.
        client.execute(JOIN, &[&joined, &self.node]).await?;
        let mut others: HashMap<i64, Vec<i64>> = HashMap::new();
        for row in client.query(OTHERS, &[&joined, &self.node]).await? {
            others
                .entry(row.try_get(0)?)
                .or_default()
                .push(row.try_get(1)?);
        }
        for room in joined {
            let others = others.remove(&room).unwrap_or_default();
            on_event(ChannelEvent::Joined { room, others });
        }
        Ok(())
    }
}

/// Joins each node's notices into payloads, one to a line, and returns the node of each payload
/// beside them. A notice too long for any payload is dropped.
fn pack(notices: HashMap<(i64, i64), String>) -> (Vec<i64>, Vec<String>) {
    let mut notices: Vec<_> = notices.into_iter().collect();
    notices.sort_unstable_by_key(|&((node, _), _)| node);
    let mut nodes = Vec::new();
    let mut payloads: Vec<String> = Vec::new();
    for ((node, _), notice) in notices {
        if notice.len() > MAX_PAYLOAD_BYTES {
            continue;
        }
        if nodes.last() == Some(&node)
            && let Some(payload) = payloads.last_mut()
            && payload.len() + 1 + notice.len() <= MAX_PAYLOAD_BYTES
        {
            payload.push('\n');
            payload.push_str(&notice);
        } else {
            nodes.push(node);
            payloads.push(notice);
        }
    }
    (nodes, payloads)
}
