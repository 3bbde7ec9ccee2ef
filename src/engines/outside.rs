//! Asks outside Go engines for moves, a few at a time, and keeps their processes between moves.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardroom_room::{Engine, Finding, GoTask, Message, Skill, message};
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep};

use super::gtp::{self, Answer, Command, Question, Session};
use crate::sys::sync::lock;

/// How many outside engines think at once. The others wait their turn.
const ENGINES_AT_ONCE: usize = 4;

/// The most that an engine is told to think, whatever the clock allows.
const MAX_THINKING_TIME: Duration = Duration::from_secs(10);

/// How long an engine's process is kept for the next question.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);

pub(super) struct OutsideEngines {
    commands: Vec<Command>,
    /// How long an engine may take over a move before it is stopped.
    timeout: Duration,
    /// One permit for each engine that is thinking.
    permits: Semaphore,
    /// Every question holds its whole game, so any of these can serve any room.
    idle: Arc<Mutex<Vec<IdleSession>>>,
}

struct IdleSession {
    session: Session,
    since: Instant,
}

impl OutsideEngines {
    /// Adds GNU Go if it is installed, unless one of `commands` has its name.
    pub(super) fn new(mut commands: Vec<Command>, timeout: Duration) -> Self {
        if let Some(gnugo) = gtp::find_gnugo()
            && !commands.iter().any(|command| command.name() == gnugo.name())
        {
            commands.push(gnugo);
        }
        Self { commands, timeout, permits: Semaphore::new(ENGINES_AT_ONCE), idle: Arc::default() }
    }

    pub(super) fn offered(&self) -> Vec<Engine> {
        let describe =
            |command: &Command| Engine { name: command.name().into(), skill: Skill::Go(command.largest_side()) };
        self.commands.iter().map(describe).collect()
    }

    /// Dropping the future ends the engine's process.
    pub(super) async fn choose_move(&self, task: GoTask) -> Finding {
        let GoTask { engine, rules, komi, start, moves, to_move, time } = task;
        let Some(command) = self.commands.iter().find(|command| command.name() == engine) else {
            return Finding::Failure(message!("engine-not-on-server", name = engine.as_str()));
        };
        let time = self.thinking_time(time);
        let question = Question { rules, komi, start, moves, to_move, time, time_limit: self.timeout };

        let _permit = self.permits.acquire().await;
        let mut session = self.take_session(command);
        let answer = session.ask(&question).await;
        self.keep_session(session);
        match answer {
            Ok(Answer::Point(point)) => Finding::Move(Some(point)),
            Ok(Answer::Pass) => Finding::Move(None),
            Ok(Answer::Resign) => Finding::Resign,
            Err(error) => Finding::Failure(Message::from(&error)),
        }
    }

    /// An engine is told at most half its timeout, so that one that overruns a little is not
    /// stopped.
    fn thinking_time(&self, allowed_by_clock: Option<Duration>) -> Duration {
        let most = MAX_THINKING_TIME.min(self.timeout / 2);
        allowed_by_clock.unwrap_or(most).min(most)
    }

    /// The engine's most recently used session, so that the others can expire, or else a new one.
    fn take_session(&self, command: &Command) -> Session {
        let mut idle = lock(&self.idle);
        match idle.iter().rposition(|kept| kept.session.name() == command.name()) {
            Some(index) => idle.remove(index).session,
            None => Session::new(command.clone()),
        }
    }

    fn keep_session(&self, session: Session) {
        lock(&self.idle).push(IdleSession { session, since: Instant::now() });
        let idle = Arc::clone(&self.idle);
        tokio::spawn(async move {
            sleep(IDLE_TIMEOUT).await;
            lock(&idle).retain(|kept| kept.since.elapsed() < IDLE_TIMEOUT);
        });
    }
}
