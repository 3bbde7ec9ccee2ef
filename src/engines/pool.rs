//! Takes the jobs that rooms have for engines, and hands each to the right one.

use std::sync::Arc;
use std::time::Duration;

use boardroom_games::record::Database;
use boardroom_room::{
    Engine, EngineJob, GoJob, GoReviewJob, JobKey, JobResult, Message, Partial, message,
};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::built_in::{BuiltInEngine, pause_before_move};
use super::gtp::Command;
use super::katago::{Budget, Installation, KataGo, KataGoError};
use super::othello_values::OthelloValues;
use super::outside::OutsideEngines;
use super::running_job::{RunningJob, Updates};
use crate::sys::metrics::count_limit_reached;
use crate::sys::workers::on_a_thread;

/// How many jobs of each kind there may be, at work or waiting.
const MAX_JOBS: usize = 100;

/// All the engines of a server.
///
/// Moves in games have limits and workers of their own at every step, so that no amount of analysis
/// can keep a game waiting.
pub(crate) struct Engines {
    outside: OutsideEngines,
    built_in: BuiltInEngine,
    values: OthelloValues,
    katago: Option<KataGo>,
    offered: Arc<[Engine]>,
    /// The games of Othello that the explorer shows, if the server has any.
    database: Option<Arc<Database>>,
    /// One permit for each move, at work or waiting.
    move_permits: Semaphore,
    /// The same for reviews. They take minutes, so a queue of them must not fill the others' places.
    review_permits: Semaphore,
    /// The same for the positions that are evaluated while people look at them.
    live_permits: Semaphore,
    /// One permit for each other job, at work or waiting.
    analysis_permits: Semaphore,
}

impl Engines {
    /// The built-in engines, those that the operator named, and GNU Go if it is installed.
    /// A program is stopped if it keeps an answer waiting for longer than `timeout`.
    pub(crate) fn new(
        commands: Vec<Command>,
        katago: Option<Installation>,
        database: Option<Database>,
        timeout: Duration,
    ) -> Arc<Self> {
        let outside = OutsideEngines::new(commands, timeout);
        let mut offered = outside.offered();
        offered.extend(Engine::built_in());
        if katago.is_some() {
            offered.extend(Engine::katago());
        }
        Arc::new(Self {
            outside,
            built_in: BuiltInEngine::new(),
            values: OthelloValues::new(),
            katago: katago.map(|installation| KataGo::new(installation, timeout)),
            offered: offered.into(),
            database: database.map(Arc::new),
            move_permits: Semaphore::new(MAX_JOBS),
            review_permits: Semaphore::new(MAX_JOBS),
            live_permits: Semaphore::new(MAX_JOBS),
            analysis_permits: Semaphore::new(MAX_JOBS),
        })
    }

    pub(crate) fn katago(&self) -> Option<&KataGo> {
        self.katago.as_ref()
    }

    pub(crate) fn database(&self) -> Option<&Arc<Database>> {
        self.database.as_ref()
    }

    /// The engines that a room may seat.
    pub(crate) fn offered(&self) -> &Arc<[Engine]> {
        &self.offered
    }

    pub(crate) fn job_count(&self) -> usize {
        let kinds = [
            &self.move_permits,
            &self.review_permits,
            &self.live_permits,
            &self.analysis_permits,
        ];
        kinds
            .iter()
            .map(|permits| MAX_JOBS - permits.available_permits())
            .sum()
    }

    pub(crate) fn start(self: &Arc<Self>, key: JobKey, job: EngineJob) -> RunningJob {
        let engines = Arc::clone(self);
        let is_move = key.is_move();
        RunningJob::spawn(key, async move |updates| {
            match engines.run(job, is_move, updates).await {
                Ok(result) => result,
                Err(error) => JobResult::Failure(Message::from(&error)),
            }
        })
    }

    async fn run(
        &self,
        job: EngineJob,
        is_move: bool,
        updates: Updates,
    ) -> Result<JobResult, KataGoError> {
        let permits = match &job {
            _ if is_move => &self.move_permits,
            EngineJob::Othello(job) if job.is_review() => &self.review_permits,
            EngineJob::GoReview(_) | EngineJob::Ending(_) => &self.review_permits,
            EngineJob::GoLive(_) | EngineJob::OthelloLive(_) => &self.live_permits,
            _ => &self.analysis_permits,
        };
        let permit = permits.try_acquire();
        // An ending that failed would stay unsolved for good, so it waits. A set asks for only a few.
        if permit.is_err() && !matches!(job, EngineJob::Ending(_)) {
            count_limit_reached("engine_jobs");
            return Ok(JobResult::Failure(message!("engine-all-busy")));
        }
        Ok(match (job, &self.katago) {
            (EngineJob::Gtp(id, job), _) => {
                self.outside.choose_move(&id, job, is_move, &updates).await
            }
            (EngineJob::GoSearch(job), _) => self.built_in.go(job, is_move).await,
            (EngineJob::Gomoku(job), _) => self.built_in.gomoku(job, is_move).await,
            (EngineJob::Othello(job), _) => self.built_in.othello(*job, is_move, updates).await,
            (EngineJob::OthelloLive(position), _) => self.values.deepen(position, updates).await,
            (EngineJob::Ending(job), _) => self.built_in.ending(job).await,
            (EngineJob::Impossible(reason), _) => JobResult::Failure(reason),
            (EngineJob::KataGo(level, job), Some(katago)) => {
                katagos_move(katago, level, &job, &updates).await?
            }
            (EngineJob::GoLive(position), Some(katago)) => {
                JobResult::Evaluation(Arc::new(katago.think(&position, &updates).await?))
            }
            (EngineJob::GoCount(position), Some(katago)) => {
                JobResult::Ownership(katago.ownership(&position).await?)
            }
            (EngineJob::GoReview(job), Some(katago)) => review(katago, job, &updates).await?,
            // The room asked before a restart, when the server still had it.
            (_, None) => JobResult::Failure(message!("engine-not-on-server", name = "KataGo")),
        })
    }
}

async fn katagos_move(
    katago: &KataGo,
    level: u8,
    job: &GoJob,
    updates: &Updates,
) -> Result<JobResult, KataGoError> {
    // Its analysis protocol cannot place a handicap.
    if job.handicap_to_place.is_some() {
        return Ok(JobResult::Move(job.next_handicap_stone(&[])));
    }
    katago.start_for(updates).await?;
    let asked_at = Instant::now();
    let result = katago.choose_move(level, job).await?;
    pause_before_move(asked_at, job.time.unwrap_or(Duration::MAX)).await;
    Ok(result)
}

async fn review(
    katago: &KataGo,
    job: Box<GoReviewJob>,
    updates: &Updates,
) -> Result<JobResult, KataGoError> {
    let game = match on_a_thread(move || Ok(job.game())).await {
        Ok(game) if game.move_count() == 0 => return Err(KataGoError::ImpossiblePosition),
        Ok(game) => game,
        Err(refusal) => return Ok(JobResult::Failure(refusal.message)),
    };
    katago.start_for(updates).await?;
    let on_news = |progress, moves| updates.offer(Partial::Review(progress, moves));
    let moves = katago.review(&game, Budget::usual(&game), on_news).await?;
    Ok(JobResult::GoReview(moves))
}
