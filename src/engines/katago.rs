//! KataGo, as one process that serves every room through its JSON analysis protocol.
//!
//! KataGo lets a search run to its end, whatever the priority of those that wait. So all long work
//! is cut into searches of a second or two, and some of its threads are kept free for moves.

mod error;
mod installation;
mod live;
mod opponent;
mod ownership;
mod process;
mod query;
mod review;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardroom_room::Partial;
use tokio::sync::Semaphore;

use super::running_job::Updates;
use crate::sys::sync::lock;
pub(crate) use error::KataGoError;
pub(crate) use installation::{Installation, Named};
use process::{Process, Threads};
use query::{Analysis, Priority, Query};
pub(crate) use review::Budget;

/// How many searches are left to moves and counts, whatever else goes on.
const SEARCHES_KEPT_FREE: usize = 2;

/// How many positions get their first look at once.
const FIRST_LOOKS_AT_ONCE: usize = 2;

pub(crate) struct KataGo {
    installation: Installation,
    threads: Threads,
    /// It is stopped if it owes an answer and is silent for so long.
    timeout: Duration,
    /// Absent until the first question.
    process: Mutex<Option<Arc<Process>>>,
    first_look_permits: Semaphore,
    /// For reviews, and for going deeper into a position. The permits go in the order in which they
    /// are asked for, so rooms take turns.
    background_permits: Semaphore,
    background_searches: usize,
}

impl KataGo {
    pub(crate) fn new(installation: Installation, timeout: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // With fewer, the network would idle while searches start and end.
        let background_searches = (cores / 2).clamp(3, 4);
        Self {
            installation,
            threads: Threads {
                searches: SEARCHES_KEPT_FREE + FIRST_LOOKS_AT_ONCE + background_searches,
                in_each_search: cores.min(8),
            },
            timeout,
            process: Mutex::default(),
            first_look_permits: Semaphore::new(FIRST_LOOKS_AT_ONCE),
            background_permits: Semaphore::new(background_searches),
            background_searches,
        }
    }

    pub(crate) fn installation(&self) -> &Installation {
        &self.installation
    }

    /// Starts the program unless it is running, and waits until it has loaded its network.
    pub(crate) async fn start(&self) -> Result<(), KataGoError> {
        self.process()?.ready().await
    }

    /// The same for a room, which is told if there is a wait.
    pub(super) async fn start_for(&self, updates: &Updates) -> Result<(), KataGoError> {
        let process = self.process()?;
        if !process.is_ready() {
            updates.send(Partial::Starting).await;
            process.ready().await?;
        }
        updates.send(Partial::Thinking).await;
        Ok(())
    }

    /// `on_report` gets the results so far, if the query asks for those. Dropping the future
    /// cancels the search.
    async fn search(
        &self,
        query: &Query<'_>,
        mut on_report: impl FnMut(Analysis),
    ) -> Result<Analysis, KataGoError> {
        if !query.position.is_possible() {
            return Err(KataGoError::ImpossiblePosition);
        }
        let _permit = match query.priority {
            Priority::Background => self.background_permits.acquire().await.ok(),
            Priority::FirstLook => self.first_look_permits.acquire().await.ok(),
            Priority::Count | Priority::Move => None,
        };
        let process = self.process()?;
        process.ready().await?;
        let mut replies = process.ask(query.to_json());
        loop {
            let reply = replies.next().await?;
            if !reply.is_during_search {
                return query.read(reply);
            }
            on_report(query.read(reply)?);
        }
    }

    /// The running process, or a new one in the place of one that has failed.
    fn process(&self) -> Result<Arc<Process>, KataGoError> {
        let mut slot = lock(&self.process);
        if let Some(process) = &*slot
            && !process.may_be_replaced()
        {
            return Ok(Arc::clone(process));
        }
        let process = Arc::new(Process::start(
            &self.installation,
            self.threads,
            self.timeout,
        )?);
        *slot = Some(Arc::clone(&process));
        Ok(process)
    }
}
