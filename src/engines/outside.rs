//! Asks outside Go engines for moves, a few at a time, and keeps their processes between moves.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardroom_room::{Engine, GoJob, JobResult, Message, Skill, message};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{Instant, sleep, timeout};

use super::gtp::{self, Answer, Command, EngineError, Question, Session};
use crate::sys::sync::lock;

/// How many outside engines think about a game's move at once. The others wait their turn.
const MOVES_AT_ONCE: usize = 4;

/// How many think about a suggestion at once.
const SUGGESTIONS_AT_ONCE: usize = 2;

/// How many may be left to finish a question that nobody waits for any more.
const ABANDONED_AT_ONCE: usize = 2;

/// The most that an engine is told to think, whatever the clock allows.
const MAX_THINKING_TIME: Duration = Duration::from_secs(10);

/// How long an engine's process is kept for the next question.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);

pub(super) struct OutsideEngines {
    commands: Vec<Command>,
    /// How long an engine may take over a move before it is stopped.
    timeout: Duration,
    move_permits: Semaphore,
    suggestion_permits: Semaphore,
    sessions: Arc<Sessions>,
}

/// The engines' processes.
struct Sessions {
    /// Every question holds its whole game, so any of these can serve any room.
    idle: Mutex<Vec<IdleSession>>,
    abandoned_permits: Semaphore,
}

struct IdleSession {
    session: Session,
    since: Instant,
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
        let sessions = Sessions {
            idle: Mutex::default(),
            abandoned_permits: Semaphore::new(ABANDONED_AT_ONCE),
        };
        Self {
            commands,
            timeout,
            move_permits: Semaphore::new(MOVES_AT_ONCE),
            suggestion_permits: Semaphore::new(SUGGESTIONS_AT_ONCE),
            sessions: Arc::new(sessions),
        }
    }

    pub(super) fn offered(&self) -> Vec<Engine> {
        let describe = |command: &Command| Engine {
            id: command.name().into(),
            skill: Skill::Go(command.largest_side()),
        };
        self.commands.iter().map(describe).collect()
    }

    /// Dropping the future frees its place at once, and usually keeps the engine's process.
    pub(super) async fn choose_move(&self, job: GoJob, is_move: bool) -> JobResult {
        let GoJob {
            engine,
            rules,
            komi,
            start,
            moves,
            to_move,
            time,
        } = job;
        let Some(command) = self
            .commands
            .iter()
            .find(|command| command.name() == engine)
        else {
            return JobResult::Failure(message!("engine-not-on-server", name = engine.as_str()));
        };
        let time = self.thinking_time(time);
        let question = Question {
            rules,
            komi,
            start,
            moves,
            to_move,
            time,
            time_limit: self.timeout,
        };

        let permits = if is_move {
            &self.move_permits
        } else {
            &self.suggestion_permits
        };
        let _permit = permits.acquire().await;
        let session = self.sessions.take(command);
        let (reply, answer) = oneshot::channel();
        // In a task of its own, so that it can outlive this job.
        tokio::spawn(Arc::clone(&self.sessions).ask(session, question, reply));
        let Ok(answer) = answer.await else {
            return JobResult::Failure(message!("engine-job-failed"));
        };
        match answer {
            Ok(Answer::Point(point)) => JobResult::Move(Some(point)),
            Ok(Answer::Pass) => JobResult::Move(None),
            Ok(Answer::Resign) => JobResult::Resign,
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

impl Sessions {
    async fn ask(
        self: Arc<Self>,
        mut session: Session,
        question: Question,
        mut reply: oneshot::Sender<Result<Answer, EngineError>>,
    ) {
        let mut asking = Box::pin(session.ask(&question));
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
        self.keep(session);
        if let Some(answer) = answer {
            let _ = reply.send(answer);
        }
    }

    /// The engine's most recently used session, so that the others can expire, or else a new one.
    fn take(&self, command: &Command) -> Session {
        let mut idle = lock(&self.idle);
        match idle
            .iter()
            .rposition(|kept| kept.session.name() == command.name())
        {
            Some(index) => idle.remove(index).session,
            None => Session::new(command.clone()),
        }
    }

    fn keep(self: Arc<Self>, session: Session) {
        // A session with no process would only hide one that has.
        if !session.is_started() {
            return;
        }
        lock(&self.idle).push(IdleSession {
            session,
            since: Instant::now(),
        });
        tokio::spawn(async move {
            sleep(IDLE_TIMEOUT).await;
            lock(&self.idle).retain(|kept| kept.since.elapsed() < IDLE_TIMEOUT);
        });
    }
}
