//! The server of local games: the whole of it, in this process, on a listener that has no port.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;

use super::host::Host;
use crate::engines::Engines;
use crate::http::{self, InMemory, Listener, Settings};
use crate::runtime::Uptime;
use crate::store::{Sqlite, Store};

pub(crate) struct LocalServer {
    pub host: Host,
    store: Store,
    /// Dropping it stops the server.
    stop: oneshot::Sender<()>,
    task: JoinHandle<Result<()>>,
}

impl LocalServer {
    pub(crate) fn start(data_folder: &Path, engines: Arc<Engines>) -> Result<Self> {
        // Local games have a database of their own, or a running `serve` would let their flags
        // fall.
        let store = Store::Sqlite(Sqlite::open(&Sqlite::file_in(&data_folder.join("local")))?);
        let (listener, connector) = InMemory::new();
        let (stop, stop_receiver) = oneshot::channel();
        let stopped = async {
            let _ = stop_receiver.await;
        };
        let own_store = store.clone();
        let task = tokio::spawn(async move {
            let uptime = Uptime::private(&own_store).await?;
            let settings = Settings::private(engines);
            http::run(
                Listener::InMemory(listener),
                own_store,
                uptime,
                settings,
                stopped,
            )
            .await
        });
        Ok(Self {
            host: Host::local(connector),
            store,
            stop,
            task,
        })
    }

    pub(crate) async fn stop(self) -> Result<()> {
        drop(self.stop);
        self.task.await??;
        self.store.close().await;
        Ok(())
    }
}
