//! The conversation with an engine.

use std::io::ErrorKind;
use std::time::Duration;

use boardroom_games::go::{self, Rules};
use boardroom_games::{Color, Point};
use boardroom_room::Message;
use tokio::time::timeout;

use super::command::Command;
use super::error::EngineError;
use super::process::Process;
use super::question::{Answer, Question};

/// An engine with a neural network loads it before its first reply.
const TIME_TO_START: Duration = Duration::from_secs(60);

/// An engine that is started at the first question and kept for the next. Dropping the session ends
/// it.
pub(crate) struct Session {
    command: Command,
    engine: Option<Engine>,
    pub(super) time_to_start: Duration,
}

struct Engine {
    process: Process,
    rules: Rules,
    /// Its reply to `list_commands`.
    known_commands: String,
}

impl Session {
    pub(crate) const fn new(command: Command) -> Self {
        Self {
            command,
            engine: None,
            time_to_start: TIME_TO_START,
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.command.name()
    }

    pub(crate) fn is_started(&self) -> bool {
        self.engine.is_some()
    }

    /// Sends the whole game, so questions need not follow on from each other. If the engine fails,
    /// or the future is dropped, it is ended, and the next question starts it afresh.
    pub(crate) async fn ask(&mut self, question: &Question) -> Result<Answer, EngineError> {
        self.command.can_play(question.size())?;
        question.check_start()?;
        // The engine is put back only after a good answer. On every other way out it is dropped.
        let mut engine = match self.take_usable_engine(question.rules) {
            Some(engine) => engine,
            None => self.start(question.rules).await?,
        };
        let answer = within(question.time_limit, engine.answer(question)).await;
        match &answer {
            Ok(_) => self.engine = Some(engine),
            Err(error) => self.report(&engine.process, error),
        }
        answer
    }

    /// The engine of the last question, unless it has exited or was started for other rules.
    fn take_usable_engine(&mut self, rules: Rules) -> Option<Engine> {
        let mut engine = self.engine.take()?;
        if engine.rules == rules && engine.process.is_running() {
            Some(engine)
        } else {
            None
        }
    }

    async fn start(&self, rules: Rules) -> Result<Engine, EngineError> {
        let program = self.command.program();
        let mut process = match Process::start(program, &self.command.arguments(rules)) {
            Ok(process) => process,
            Err(error) => {
                tracing::warn!(engine = self.name(), ?program, "cannot start: {error}");
                return match error.kind() {
                    ErrorKind::NotFound => Err(EngineError::Missing),
                    _ => Err(EngineError::CannotStart),
                };
            }
        };
        match within(self.time_to_start, process.request("list_commands")).await {
            // An engine that will not list its commands is sent only the required ones.
            Ok(reply) => Ok(Engine {
                process,
                rules,
                known_commands: reply.unwrap_or_default(),
            }),
            Err(error) => {
                self.report(&process, &error);
                Err(error)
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

impl Engine {
    async fn answer(&mut self, question: &Question) -> Result<Answer, EngineError> {
        let size = question.size();
        let reply = self
            .process
            .request(&format!("boardsize {}", size.width()))
            .await?;
        if reply.is_err() {
            return Err(EngineError::SizeRefused(size));
        }
        self.require("clear_board").await?;
        self.offer_rules().await?;
        self.require(&format!("komi {}", question.komi)).await?;
        let seconds = question.seconds_to_think();
        self.offer(&format!("time_settings 0 {seconds} 1")).await?;
        self.set_up(question).await?;
        for play in &question.moves {
            self.play(question, play.color(), play.point()).await?;
        }
        let color = letter(question.to_move);
        self.offer(&format!("time_left {color} {seconds} 1"))
            .await?;
        let reply = self.require(&format!("genmove {color}")).await?;
        Answer::parse(&reply, size)
    }

    /// GTP itself has no word for the rules, but KataGo and the KGS server each added one.
    async fn offer_rules(&mut self) -> Result<(), EngineError> {
        let (katago, kgs) = match self.rules {
            // KataGo's plain "chinese" has no superko.
            Rules::Chinese => ("chinese-ogs", "chinese"),
            Rules::Aga => ("aga", "aga"),
            Rules::NewZealand => ("new-zealand", "new_zealand"),
            _ => ("japanese", "japanese"),
        };
        if !self.offer(&format!("kata-set-rules {katago}")).await? {
            self.offer(&format!("kgs-rules {kgs}")).await?;
        }
        Ok(())
    }

    /// Places the stones that the game began with.
    async fn set_up(&mut self, question: &Question) -> Result<(), EngineError> {
        if question.is_handicap_game() {
            let points: Vec<_> = question
                .stones()
                .map(|(point, _)| go::point_name(question.size(), point))
                .collect();
            if self
                .offer(&format!("set_free_handicap {}", points.join(" ")))
                .await?
            {
                return Ok(());
            }
            // A refusal may leave some of the stones.
            self.require("clear_board").await?;
        }
        for (point, color) in question.stones() {
            self.play(question, color, Some(point)).await?;
        }
        Ok(())
    }

    async fn play(
        &mut self,
        question: &Question,
        color: Color,
        point: Option<Point>,
    ) -> Result<(), EngineError> {
        let vertex = match point {
            Some(point) => go::point_name(question.size(), point),
            None => "pass".to_owned(),
        };
        self.require(&format!("play {} {vertex}", letter(color)))
            .await?;
        Ok(())
    }

    /// Sends a request that the engine must accept, and returns its reply.
    async fn require(&mut self, request: &str) -> Result<String, EngineError> {
        let reply = self.process.request(request).await?;
        reply.map_err(|reason| EngineError::Refused {
            request: request.to_owned(),
            reason,
        })
    }

    /// Sends a request that an engine need not know, and returns whether it was accepted.
    async fn offer(&mut self, request: &str) -> Result<bool, EngineError> {
        let name = request.split(' ').next().unwrap_or_default();
        if !self
            .known_commands
            .split_whitespace()
            .any(|known| known == name)
        {
            return Ok(false);
        }
        let reply = self.process.request(request).await?;
        Ok(reply.is_ok())
    }
}

const fn letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}
