//! Runs the errands that rooms have for engines, a few at a time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardroom_room::{Engine, ErrandId, Finding, GoTask, OthelloTask, Skill, Task};
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep};

use super::gtp::{self, Answer, Command, Question, Session};
use crate::sys::metrics::count_limit;
use crate::sys::random;
use crate::sys::sync::lock;
use crate::sys::workers::Workers;

/// How many outside engines think at once, and how many moves of our own. The others wait their turn.
const ENGINES_AT_ONCE: usize = 4;

/// How many reviews and sets of values are worked on at once.
const PONDERINGS_AT_ONCE: usize = 2;

/// How many jobs for engines there may be, at work or waiting.
const ENGINE_JOBS: usize = 100;

/// So that a move of our engine can be seen to follow the player's.
const SHORTEST_MOVE: Duration = Duration::from_millis(500);

/// The most that an outside engine is told to think, whatever the clock allows.
const LONGEST_THOUGHT: Duration = Duration::from_secs(10);

/// How long an engine's process is kept for the next question.
const KEPT: Duration = Duration::from_secs(120);

pub(crate) struct Engines {
    commands: Vec<Command>,
    offered: Arc<[Engine]>,
    timeout: Duration,
    /// For every job, at work or waiting.
    places: Semaphore,
    /// For outside engines.
    permits: Semaphore,
    /// For our own engine. Values and reviews have theirs apart, so that no game waits for them.
    for_moves: Workers,
    for_analysis: Workers,
    /// Every question holds its whole game, so any of these can serve any room.
    idle: Mutex<Vec<(String, Session, Instant)>>,
}

/// An errand under way. Dropping it ends the work, and the engine's process.
pub(crate) struct Job {
    pub id: ErrandId,
    task: JoinHandle<Finding>,
}

impl Engines {
    /// The engines that the operator named, and GNU Go if it is installed.
    pub(crate) fn new(mut commands: Vec<Command>, timeout: Duration) -> Arc<Self> {
        commands.extend(gtp::find_gnugo().filter(|found| commands.iter().all(|named| named.name() != found.name())));
        let offer =
            |command: &Command| Engine { name: command.name().into(), skill: Skill::Go(command.largest_side()) };
        let (offered, permits) =
            (commands.iter().map(offer).chain(Engine::built_in()).collect(), Semaphore::new(ENGINES_AT_ONCE));
        let [for_moves, for_analysis] = [ENGINES_AT_ONCE, PONDERINGS_AT_ONCE].map(Workers::new);
        Arc::new(Self {
            commands,
            offered,
            timeout,
            places: Semaphore::new(ENGINE_JOBS),
            permits,
            for_moves,
            for_analysis,
            idle: Mutex::default(),
        })
    }

    pub(crate) fn offered(&self) -> &Arc<[Engine]> {
        &self.offered
    }

    pub(crate) fn jobs(&self) -> usize {
        ENGINE_JOBS - self.places.available_permits()
    }

    pub(crate) fn start(self: &Arc<Self>, (id, task): (ErrandId, Task)) -> Job {
        let engines = Arc::clone(self);
        let task = tokio::spawn(async move {
            let Ok(_place) = engines.places.try_acquire() else {
                return Finding::Failure(count_limit("engine_jobs", "The server's engines are all busy.").into());
            };
            match task {
                Task::Go(task) => engines.ask_outside(task).await,
                Task::Othello(task) => engines.search(*task).await,
                Task::Impossible(finding) => finding,
            }
        });
        Job { id, task }
    }

    /// A move's time includes the wait for a thread, since its clock is running.
    async fn search(&self, task: OthelloTask) -> Finding {
        let (asked, cancel) = (Instant::now(), CancelOnDrop::default());
        let (is_cancelled, is_move, time) = (Arc::clone(&cancel.0), task.is_move(), task.time());
        let search = if is_move { &self.for_moves } else { &self.for_analysis }.run(move || {
            let deadline = (if is_move { asked } else { Instant::now() }) + time;
            let stop = || is_cancelled.load(Ordering::Relaxed) || Instant::now() >= deadline;
            Ok(task.run(random::number(), &stop))
        });
        let (finding, ()) =
            tokio::join!(search, sleep(if is_move { SHORTEST_MOVE.min(time / 2) } else { Duration::ZERO }));
        finding.unwrap_or_else(|refusal| Finding::Failure(refusal.message))
    }

    async fn ask_outside(self: &Arc<Self>, task: GoTask) -> Finding {
        let GoTask { engine, rules, komi, start, moves, to_move, time } = task;
        let Some(command) = self.commands.iter().find(|command| command.name() == engine) else {
            return Finding::Failure(format!("This server no longer has {engine}.").into());
        };
        let _permit = self.permits.acquire().await;
        let time = time.unwrap_or(Duration::MAX).min(LONGEST_THOUGHT).min(self.timeout / 2);
        let question = Question { rules, komi, start, moves, to_move, time, time_limit: self.timeout };
        let mut session = self.take_idle(&engine).unwrap_or_else(|| Session::new(command.clone()));
        let answer = session.ask(&question).await;
        self.keep(engine, session);
        match answer {
            Ok(Answer::Point(point)) => Finding::Move(Some(point)),
            Ok(Answer::Pass) => Finding::Move(None),
            Ok(Answer::Resign) => Finding::Resign,
            Err(error) => Finding::Failure(error.to_string().into()),
        }
    }

    fn take_idle(&self, engine: &str) -> Option<Session> {
        let mut idle = lock(&self.idle);
        let place = idle.iter().rposition(|(name, ..)| name == engine)?;
        Some(idle.remove(place).1)
    }

    fn keep(self: &Arc<Self>, engine: String, session: Session) {
        lock(&self.idle).push((engine, session, Instant::now()));
        let engines = Arc::clone(self);
        tokio::spawn(async move {
            sleep(KEPT).await;
            lock(&engines.idle).retain(|(.., since)| since.elapsed() < KEPT);
        });
    }
}

impl Job {
    /// Nothing is lost if the future is dropped.
    pub(crate) async fn finding(&mut self) -> Finding {
        (&mut self.task).await.unwrap_or_else(|_| Finding::Failure("The engine could not be run.".into()))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// A thread cannot be aborted, so it watches this.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
