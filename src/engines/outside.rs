//! Asks outside Go engines for moves, a few at a time.

use std::sync::Arc;
use std::time::Duration;

use boardroom_room::{Engine, GoJob, JobResult, Message, Partial, Skill, message};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use super::gtp::{self, Answer, Command, EngineError, Fit, Question, Session};
use super::idle_sessions::IdleSessions;
use super::running_job::Updates;

/// How many outside engines think about a game's move at once. The others wait their turn.
const MOVES_AT_ONCE: usize = 4;

/// How many think about a suggestion at once.
const SUGGESTIONS_AT_ONCE: usize = 2;

/// How many may be left to finish a question that nobody waits for any more.
const ABANDONED_AT_ONCE: usize = 2;

/// The most that an engine is told to think, whatever the clock allows.
const MAX_THINKING_TIME: Duration = Duration::from_secs(10);

pub(super) struct OutsideEngines {
    commands: Vec<Command>,
    /// How long an engine may take to start, and over a move, before it is stopped.
    timeout: Duration,
    move_permits: Semaphore,
    suggestion_permits: Semaphore,
    abandoned_permits: Arc<Semaphore>,
    sessions: Arc<IdleSessions>,
}

impl OutsideEngines {
    /// Adds GNU Go if it is installed, unless one of `commands` has its name.
    pub(super) fn new(mut commands: Vec<Command>, timeout: Duration) -> Self {
        if let Some(gnugo) = gtp::find_gnugo()
            && !commands
                .iter()
                .any(|command| command.name() == gnugo.name())
        {
            commands.push(gnugo);
        }
        Self {
            commands,
            timeout,
            move_permits: Semaphore::new(MOVES_AT_ONCE),
            suggestion_permits: Semaphore::new(SUGGESTIONS_AT_ONCE),
            abandoned_permits: Arc::new(Semaphore::new(ABANDONED_AT_ONCE)),
            sessions: Arc::default(),
        }
    }

    pub(super) fn offered(&self) -> Vec<Engine> {
        let describe = |command: &Command| Engine {
            id: command.name().into(),
            skill: Skill::Gtp {
                largest_side: command.largest_side(),
                needs_square: command.needs_square(),
            },
        };
        self.commands.iter().map(describe).collect()
    }

    /// Dropping the future frees its place at once, and usually keeps the engine's process.
    pub(super) async fn choose_move(
        &self,
        id: &str,
        job: GoJob,
        is_move: bool,
        updates: &Updates,
    ) -> JobResult {
        let Some(command) = self.commands.iter().find(|command| command.name() == id) else {
            return JobResult::Failure(message!("engine-not-on-server", name = id));
        };
        let question = Question {
            position: job.position.clone(),
            handicap_to_place: job.handicap_to_place,
            time: self.thinking_time(job.time),
            time_limit: self.timeout,
        };

        let permits = if is_move {
            &self.move_permits
        } else {
            &self.suggestion_permits
        };
        let _permit = permits.acquire().await;
        let (reply, answer) = oneshot::channel();
        let asking = Asking {
            session: self.sessions.take(command, &question, is_move),
            question,
            updates: updates.clone(),
            abandoned_permits: Arc::clone(&self.abandoned_permits),
            sessions: Arc::clone(&self.sessions),
        };
        // In a task of its own, so that it can outlive this job.
        tokio::spawn(asking.run(reply));
        let Ok(answer) = answer.await else {
            return JobResult::Failure(message!("engine-job-failed"));
        };
        match answer {
            Ok(Answer::Point(point)) => JobResult::Move(Some(point)),
            Ok(Answer::Pass) => JobResult::Move(None),
            Ok(Answer::Resign) => JobResult::Resign,
            Ok(Answer::Handicap(plan)) => JobResult::Move(job.next_handicap_stone(&plan)),
            Err(error) if error.is_about_board() => JobResult::CannotPlay(Message::from(&error)),
            Err(error) => JobResult::Failure(Message::from(&error)),
        }
    }

    /// An engine is told at most half its timeout, so that one that overruns a little is not
    /// stopped.
    fn thinking_time(&self, allowed_by_clock: Option<Duration>) -> Duration {
        let most = MAX_THINKING_TIME.min(self.timeout / 2);
        allowed_by_clock.unwrap_or(most).min(most)
    }
}

/// One question on its way.
struct Asking {
    session: Session,
    question: Question,
    updates: Updates,
    abandoned_permits: Arc<Semaphore>,
    /// Where the session goes afterwards.
    sessions: Arc<IdleSessions>,
}

impl Asking {
    async fn run(mut self, mut reply: oneshot::Sender<Result<Answer, EngineError>>) {
        let is_ready = self.session.fit(&self.question) != Fit::NotReady;
        let mut asking = Box::pin(async {
            if !is_ready {
                self.updates.send(Partial::Starting).await;
                self.session.get_ready(&self.question).await?;
            }
            self.updates.send(Partial::Thinking).await;
            self.session.ask(&self.question).await
        });
        let answer = tokio::select! {
            answer = &mut asking => Some(answer),
            () = reply.closed() => None,
        };
        // GTP cannot withdraw a question, and an engine may take long to start. So after a
        // take-back, say, it is left to finish. Only past these bounds is its process ended.
        if answer.is_none()
            && let Ok(_permit) = self.abandoned_permits.try_acquire()
        {
            let _ = timeout(MAX_THINKING_TIME, &mut asking).await;
        }
        drop(asking);
        // Before the reply, so that the next question finds the session.
        self.sessions.keep(self.session);
        if let Some(answer) = answer {
            let _ = reply.send(answer);
        }
    }
}
