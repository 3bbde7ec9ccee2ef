//! The processes of outside engines between their moves, and which of them gets the next question.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::gtp::{Command, Fit, Question, Session};
use crate::sys::sync::lock;

/// How many idle processes one engine may have. Past that, games and sizes share them.
const MOST_PROCESSES: usize = 4;

/// A game in which no move comes for so long gives up its process. The latest for each size of
/// board is kept even then, since an engine may take a minute to start.
const IDLE_TIMEOUT: Duration = Duration::from_secs(30 * 60);

/// The one that has waited longest comes first.
#[derive(Default)]
pub(super) struct IdleSessions(Mutex<Vec<IdleSession>>);

struct IdleSession {
    session: Session,
    since: Instant,
}

impl IdleSessions {
    /// The session that knows most of the question, or a new one.
    pub(super) fn take(&self, command: &Command, question: &Question, is_move: bool) -> Session {
        let mut idle = lock(&self.0);
        let mut own = Vec::new();
        for (index, kept) in idle.iter().enumerate() {
            if kept.session.name() == command.name() {
                own.push((index, kept.session.fit(question)));
            }
        }
        // Of equals `max_by_key` gives the last, which is then the one that has waited longest.
        let Some(&(index, fit)) = own.iter().rev().max_by_key(|(_, fit)| *fit) else {
            return Session::new(command.clone());
        };
        let needs_own_process = match fit {
            Fit::NotReady => true,
            // Another game has taken this one's process. If they took it from each other at every
            // move, the engine would remember neither.
            Fit::OtherGame => is_move && !question.is_first_move(),
            Fit::TakenBack | Fit::SameGame => false,
        };
        if needs_own_process && own.len() < MOST_PROCESSES {
            return Session::new(command.clone());
        }
        idle.remove(index).session
    }

    pub(super) fn keep(self: Arc<Self>, session: Session) {
        // A session with no process would only hide one that has.
        if session.size().is_none() {
            return;
        }
        lock(&self.0).push(IdleSession {
            session,
            since: Instant::now(),
        });
        let sessions = Arc::downgrade(&self);
        tokio::spawn(async move {
            sleep(IDLE_TIMEOUT).await;
            if let Some(sessions) = sessions.upgrade() {
                sessions.end_spare_ones();
            }
        });
    }

    fn end_spare_ones(&self) {
        let mut idle = lock(&self.0);
        for index in (0..idle.len()).rev() {
            let IdleSession { session, since } = &idle[index];
            let has_successor = idle[index + 1..].iter().any(|later| {
                later.session.name() == session.name() && later.session.size() == session.size()
            });
            if has_successor && since.elapsed() >= IDLE_TIMEOUT {
                idle.remove(index);
            }
        }
    }
}
