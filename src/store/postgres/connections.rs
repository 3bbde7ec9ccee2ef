//! The connections to the database, and what becomes of their errors.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use deadpool_postgres::{Hook, HookError, Manager, Object, Pool, PoolError};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_postgres::error::SqlState;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Client, Row};

use super::address::Address;
use super::schema;

/// With the one that listens and those for large texts, five nodes fit PostgreSQL's default of 100.
const POOL_SIZE: usize = 14;
const LARGE_AT_ONCE: usize = 2;

/// So many bytes of entries, or more, go by a connection of their own.
pub(super) const LARGE: usize = 256 << 10;

/// How long to wait for a connection, and then for an answer.
pub(super) const TIMEOUT: Duration = Duration::from_secs(15);
const TIMEOUT_FOR_LARGE: Duration = Duration::from_secs(120);

pub(super) type Parameters<'a> = &'a [&'a (dyn ToSql + Sync)];

#[derive(Clone)]
pub(super) struct Connections {
    pub address: Arc<Address>,
    pool: Pool,
    large_permits: Arc<Semaphore>,
}

/// An error from the database, without its detail.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct Rejection {
    pub code: SqlState,
    message: String,
}

impl Connections {
    pub(super) fn new(address: Address) -> Result<Self> {
        let apply_settings = Hook::async_fn(|client, _| {
            Box::pin(async {
                client
                    .batch_execute(schema::SETTINGS)
                    .await
                    .map_err(HookError::Backend)
            })
        });
        let manager = Manager::new(address.config.clone(), address.tls.clone());
        let pool = Pool::builder(manager)
            .max_size(POOL_SIZE)
            .post_create(apply_settings)
            .build()?;
        Ok(Self {
            address: Arc::new(address),
            pool,
            large_permits: Arc::new(Semaphore::new(LARGE_AT_ONCE)),
        })
    }

    pub(super) async fn take(&self) -> Result<Object> {
        match timeout(TIMEOUT, self.pool.get()).await {
            Ok(Ok(client)) => Ok(client),
            // The pool's own words around this error add nothing.
            Ok(Err(PoolError::Backend(error))) => Err(error.into()),
            Ok(Err(error)) => Err(error.into()),
            Err(_) => Err(no_answer()),
        }
    }

    pub(super) async fn query(
        &self,
        statement: &str,
        parameters: Parameters<'_>,
    ) -> Result<Vec<Row>> {
        let client = self.take().await?;
        let query = async {
            let statement = client.prepare_cached(statement).await?;
            client.query(&statement, parameters).await
        };
        let Ok(answer) = timeout(TIMEOUT, query).await else {
            // The connection may be dead, so it is closed instead of going back to the pool.
            drop(Object::take(client));
            return Err(no_answer());
        };
        if let Err(error) = &answer
            && error.code() == Some(&SqlState::READ_ONLY_SQL_TRANSACTION)
        {
            drop(client);
            self.drop_all();
        }
        answer.map_err(without_detail)
    }

    /// For when the host has become read-only. New connections go to one that takes writes.
    pub(super) fn drop_all(&self) {
        self.pool.retain(|_, _| false);
    }

    /// Runs `work` on a thread and a connection of its own. A large text would hold up an async
    /// thread as it is copied, and a pooled connection would keep its buffers for good.
    pub(super) async fn apart<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Client) -> Result<T, tokio_postgres::Error> + Send + 'static,
    ) -> Result<T> {
        let permit = Arc::clone(&self.large_permits).acquire_owned().await;
        let address = Arc::clone(&self.address);
        let thread = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            let session = async {
                let (client, connection) = address.config.connect(address.tls.clone()).await?;
                let queries = async move {
                    client.batch_execute(schema::SETTINGS).await?;
                    work(&client).await
                };
                // The connection ends once the client is dropped, and a query fails with it.
                let (result, _) = tokio::join!(queries, connection);
                result.map_err(without_detail)
            };
            let ended = Handle::current().block_on(timeout(TIMEOUT_FOR_LARGE, session));
            ended.map_err(|_| no_answer())?
        });
        thread.await?
    }
}

/// An error's detail would quote the row, with a room's link or its moves, and errors are logged.
fn without_detail(error: tokio_postgres::Error) -> anyhow::Error {
    match error.as_db_error() {
        Some(error) => Rejection {
            code: error.code().clone(),
            message: error.message().to_owned(),
        }
        .into(),
        None => error.into(),
    }
}

fn no_answer() -> anyhow::Error {
    anyhow!("it does not answer")
}
