//! An engine's process from one question to the next: starting it, and ending it when it fails.

use std::io::ErrorKind;
use std::time::Duration;

use boardroom_games::Size;
use boardroom_room::Message;
use tokio::time::timeout;

use super::command::Command;
use super::engine::{Engine, leads_to};
use super::error::EngineError;
use super::process::Process;
use super::question::{Answer, Question};

/// An engine that is started at the first question and kept for the next. Dropping the session ends
/// it.
pub(crate) struct Session {
    command: Command,
    engine: Option<Engine>,
}

/// How much of a question a session knows already, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// It would have to start, or to change its size of board.
    NotReady,
    /// It has another game on its board.
    OtherGame,
    /// It has this game, with moves that have since been taken back.
    TakenBack,
    SameGame,
}

impl Session {
    pub(crate) const fn new(command: Command) -> Self {
        Self {
            command,
            engine: None,
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.command.name()
    }

    /// Nothing, unless it is started.
    pub(crate) fn size(&self) -> Option<Size> {
        self.engine.as_ref()?.size
    }

    pub(crate) fn fit(&self, question: &Question) -> Fit {
        let position = &question.position;
        let Some(engine) = &self.engine else {
            return Fit::NotReady;
        };
        if engine.size != Some(position.size()) || engine.arguments != self.arguments(question) {
            return Fit::NotReady;
        }
        let Some(game) = &engine.game else {
            return Fit::TakenBack;
        };
        let mut before_last_move = position.clone();
        before_last_move.moves.pop();
        if leads_to(game, position) {
            Fit::SameGame
        } else if leads_to(&before_last_move, game) {
            Fit::TakenBack
        } else {
            Fit::OtherGame
        }
    }

    /// Does all that may take long before the engine can think about this question.
    pub(crate) async fn get_ready(&mut self, question: &Question) -> Result<(), EngineError> {
        self.engine = Some(self.take_ready_engine(question).await?);
        Ok(())
    }

    /// Questions need not follow on from each other. If the engine fails, or the future is dropped,
    /// it is ended, and the next question starts it afresh.
    pub(crate) async fn ask(&mut self, question: &Question) -> Result<Answer, EngineError> {
        // The engine is put back only after a good answer. On every other way out it is dropped.
        let mut engine = self.take_ready_engine(question).await?;
        let answer = within(question.time_limit, engine.answer(question)).await;
        match &answer {
            Ok(_) => self.engine = Some(engine),
            Err(error) => self.report(&engine.process, error),
        }
        answer
    }

    async fn take_ready_engine(&mut self, question: &Question) -> Result<Engine, EngineError> {
        self.command.can_play(question.size())?;
        if !question.position.is_possible() {
            return Err(EngineError::ImpossibleStart);
        }
        let arguments = self.arguments(question);
        let mut kept = self.engine.take();
        kept.take_if(|engine| engine.arguments != arguments || !engine.process.is_running());
        let mut engine = match kept {
            Some(engine) => engine,
            None => self.start(arguments)?,
        };
        if let Err(error) = within(question.time_limit, engine.get_ready(question.size())).await {
            self.report(&engine.process, &error);
            return Err(error);
        }
        Ok(engine)
    }

    fn arguments(&self, question: &Question) -> Vec<String> {
        self.command.arguments(question.position.terms.rules)
    }

    fn start(&self, arguments: Vec<String>) -> Result<Engine, EngineError> {
        let program = self.command.program();
        match Process::start(program, &arguments) {
            Ok(process) => Ok(Engine::new(process, arguments)),
            Err(error) => {
                tracing::warn!(engine = self.name(), ?program, "cannot start: {error}");
                match error.kind() {
                    ErrorKind::NotFound => Err(EngineError::Missing),
                    _ => Err(EngineError::CannotStart),
                }
            }
        }
    }

    /// Tells the operator what players are not shown.
    fn report(&self, process: &Process, error: &EngineError) {
        tracing::warn!(
            engine = self.command.name(),
            stderr = ?process.stderr_tail(),
            "{}",
            Message::from(error)
        );
    }
}

async fn within<T>(
    limit: Duration,
    work: impl Future<Output = Result<T, EngineError>>,
) -> Result<T, EngineError> {
    timeout(limit, work)
        .await
        .unwrap_or(Err(EngineError::TimedOut))
}
