//! Takes the jobs that rooms have for engines, and hands each to the right one.

use std::sync::Arc;
use std::time::Duration;

use boardroom_room::{Engine, ErrandId, Finding, Task, message};
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

use super::built_in::BuiltInEngine;
use super::gtp::Command;
use super::outside::OutsideEngines;
use crate::sys::metrics::count_limit_reached;

/// How many jobs there may be, at work or waiting.
const MAX_JOBS: usize = 100;

/// All the engines of a server.
pub(crate) struct Engines {
    outside: OutsideEngines,
    built_in: BuiltInEngine,
    offered: Arc<[Engine]>,
    /// One permit for each job, at work or waiting.
    job_permits: Semaphore,
}

/// A job under way. Dropping it ends the search, or the engine's process.
pub(crate) struct Job {
    id: ErrandId,
    task: JoinHandle<Finding>,
}

impl Engines {
    /// The built-in engines, those that the operator named, and GNU Go if it is installed.
    /// An outside engine is stopped if a move takes it longer than `timeout`.
    pub(crate) fn new(commands: Vec<Command>, timeout: Duration) -> Arc<Self> {
        let outside = OutsideEngines::new(commands, timeout);
        let mut offered = outside.offered();
        offered.extend(Engine::built_in());
        Arc::new(Self {
            outside,
            built_in: BuiltInEngine::new(),
            offered: offered.into(),
            job_permits: Semaphore::new(MAX_JOBS),
        })
    }

    /// The engines that a room may seat.
    pub(crate) fn offered(&self) -> &Arc<[Engine]> {
        &self.offered
    }

    pub(crate) fn job_count(&self) -> usize {
        MAX_JOBS - self.job_permits.available_permits()
    }

    pub(crate) fn start(self: &Arc<Self>, id: ErrandId, task: Task) -> Job {
        let engines = Arc::clone(self);
        Job { id, task: tokio::spawn(async move { engines.run(task).await }) }
    }

    async fn run(&self, task: Task) -> Finding {
        let Ok(_permit) = self.job_permits.try_acquire() else {
            count_limit_reached("engine_jobs");
            return Finding::Failure(message!("engine-all-busy"));
        };
        match task {
            Task::Go(task) => self.outside.choose_move(task).await,
            Task::Othello(task) => self.built_in.search(*task).await,
            Task::Impossible(result) => result,
        }
    }
}

impl Job {
    pub(crate) fn id(&self) -> &ErrandId {
        &self.id
    }

    /// Waits for the job to end. Nothing is lost if the future is dropped.
    pub(crate) async fn result(&mut self) -> Finding {
        match (&mut self.task).await {
            Ok(result) => result,
            Err(_) => Finding::Failure(message!("engine-job-failed")),
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.task.abort();
    }
}
