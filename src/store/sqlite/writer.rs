//! The one thread that writes. Whatever arrives during a sync shares the next one.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::statements::Statements;
use crate::store::{Write, WriteResult};

/// A sync costs the processor as much as many moves. So when writes come faster than syncs, more
/// are left to gather.
const LINGER: Duration = Duration::from_micros(1500);

/// Work on the database that shares no transaction.
type Task = Box<dyn FnOnce(&mut Connection) + Send>;

enum Request {
    Run(Task),
    Write(Write, oneshot::Sender<Result<WriteResult>>),
    /// It is answered once the database is closed.
    Stop(oneshot::Sender<()>),
}

pub(super) struct Writer {
    /// Unbounded, since each caller waits for its answer before it sends again.
    requests: mpsc::Sender<Request>,
}

impl Writer {
    pub(super) fn start(database: Connection) -> Self {
        let (requests, queue) = mpsc::channel();
        std::thread::spawn(move || work(database, &queue));
        Self { requests }
    }

    /// A writer with no thread, on which every write fails.
    pub(super) fn stopped() -> Self {
        let (requests, _) = mpsc::channel();
        Self { requests }
    }

    pub(super) async fn commit(&self, write: Write) -> Result<WriteResult> {
        let (reply, answer) = oneshot::channel();
        let _ = self.requests.send(Request::Write(write, reply));
        answer
            .await
            .unwrap_or_else(|_| Err(anyhow!("the database is closed")))
    }

    /// Runs `work` between two batches of writes, which wait for it.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let task = move |database: &mut Connection| {
            let _ = reply.send(work(database));
        };
        let _ = self.requests.send(Request::Run(Box::new(task)));
        Ok(answer
            .await
            .map_err(|_| anyhow!("the database is closed"))??)
    }

    pub(super) async fn stop(&self) {
        let (reply, stopped) = oneshot::channel();
        let _ = self.requests.send(Request::Stop(reply));
        let _ = stopped.await;
    }
}

fn work(mut database: Connection, queue: &mpsc::Receiver<Request>) {
    let mut next = queue.recv().ok();
    while let Some(first) = next {
        let mut batch = Batch::default();
        batch.add(first);
        for request in queue.try_iter() {
            batch.add(request);
        }
        batch.commit(&mut database);
        for task in batch.tasks {
            task(&mut database);
        }

        if let Some(stopped) = batch.stop {
            drop(database);
            let _ = stopped.send(());
            return;
        }
        next = queue.try_recv().ok();
        if next.is_none() {
            next = queue.recv().ok();
        } else if batch.writes.len() > 1 {
            // Several rooms wrote, and more writes came during the sync: the server is busy.
            std::thread::sleep(LINGER);
        }
    }
}

/// The requests that share one transaction, and so one sync.
#[derive(Default)]
struct Batch {
    writes: Vec<Write>,
    /// One for each write.
    replies: Vec<oneshot::Sender<Result<WriteResult>>>,
    /// They are run after the writes.
    tasks: Vec<Task>,
    stop: Option<oneshot::Sender<()>>,
}

impl Batch {
    fn add(&mut self, request: Request) {
        match request {
            Request::Write(write, reply) => {
                self.writes.push(write);
                self.replies.push(reply);
            }
            Request::Run(task) => self.tasks.push(task),
            Request::Stop(reply) => self.stop = Some(reply),
        }
    }

    /// Commits the writes and answers each. If one fails, they all do.
    fn commit(&mut self, database: &mut Connection) {
        if self.writes.is_empty() {
            return;
        }
        match commit_together(database, &self.writes) {
            Ok(results) => {
                for (reply, result) in self.replies.drain(..).zip(results) {
                    let _ = reply.send(Ok(result));
                }
            }
            Err(error) => {
                for reply in self.replies.drain(..) {
                    let _ = reply.send(Err(anyhow!("{error}")));
                }
            }
        }
    }
}

fn commit_together(
    database: &mut Connection,
    writes: &[Write],
) -> rusqlite::Result<Vec<WriteResult>> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut statements = Statements::new(&transaction)?;
    let mut results = Vec::with_capacity(writes.len());
    for write in writes {
        results.push(statements.execute(write)?);
    }
    drop(statements);
    transaction.commit()?;
    Ok(results)
}
