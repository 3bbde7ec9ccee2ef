//! Notices between nodes, by `NOTIFY`. They are only hints: any may be lost.
//!
//! Inside an append's transaction, `NOTIFY` would make all commits take turns. So notices go
//! afterwards, many at a time, on a connection of their own.

use std::collections::HashMap;
use std::convert::Infallible;
use std::future::poll_fn;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, bail};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_postgres::{AsyncMessage, Client};

use super::{Postgres, TIMEOUT};
use crate::sys::sync::lock;

/// PostgreSQL takes a payload of under 8,000 bytes.
const MAX_PAYLOAD_BYTES: usize = 7999;
const RECONNECT_DELAY: Duration = Duration::from_millis(500);

pub(crate) struct Channel {
    store: Postgres,
    /// The latest notice for each room, by its key.
    unsent: Mutex<HashMap<i64, String>>,
    has_unsent: Notify,
}

pub(crate) enum ChannelEvent<'a> {
    /// From any node, this one too.
    Notice(&'a str),
    /// The connection is new, so notices may have been missed.
    Gap,
}

impl Channel {
    pub(crate) fn new(store: Postgres) -> Self {
        Self {
            store,
            unsent: Mutex::default(),
            has_unsent: Notify::new(),
        }
    }

    /// Sends one line of text, in place of any about the same room that has not left yet.
    pub(crate) fn send(&self, room: i64, notice: String) {
        lock(&self.unsent).insert(room, notice);
        self.has_unsent.notify_one();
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
        let address = &self.store.address;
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
            let listen = client.batch_execute("SET synchronous_commit = off; LISTEN boardroom");
            timeout(TIMEOUT, listen).await??;
            on_event(ChannelEvent::Gap);
            self.keep_sending(&client).await
        };
        tokio::select! {
            failure = receive => failure,
            failure = send => failure,
        }
    }

    async fn keep_sending(&self, client: &Client) -> Result<Infallible> {
        let prepare = client.prepare("SELECT pg_notify('boardroom', unnest($1::text[]))");
        let notify = timeout(TIMEOUT, prepare).await??;
        loop {
            self.has_unsent.notified().await;
            let notices = std::mem::take(&mut *lock(&self.unsent));
            let payloads = pack(notices.into_values());
            timeout(TIMEOUT, client.execute(&notify, &[&payloads])).await??;
        }
    }
}

/// Joins notices into payloads, one to a line. A notice too long for any payload is dropped.
fn pack(notices: impl Iterator<Item = String>) -> Vec<String> {
    let mut payloads: Vec<String> = Vec::new();
    for notice in notices {
        if notice.len() > MAX_PAYLOAD_BYTES {
            continue;
        }
        if let Some(payload) = payloads.last_mut()
            && payload.len() + 1 + notice.len() <= MAX_PAYLOAD_BYTES
        {
            payload.push('\n');
            payload.push_str(&notice);
        } else {
            payloads.push(notice);
        }
    }
    payloads
}
