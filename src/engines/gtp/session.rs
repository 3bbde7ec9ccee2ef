//! The conversation with an engine.

use std::io::ErrorKind;
use std::time::Duration;

use boardroom_games::go::{self, Rules};
use boardroom_games::{Color, Point};
use tokio::time::timeout;

use super::process::Process;
use super::{Answer, Command, EngineError, Question};

/// An engine with a neural network loads it before its first reply.
const TIME_TO_START: Duration = Duration::from_secs(60);

/// An engine that is started at the first question and kept for the next. Dropping the session ends it.
pub(crate) struct Session {
    command: Command,
    engine: Option<Engine>,
    pub(super) time_to_start: Duration,
}

struct Engine {
    process: Process,
    rules: Rules,
    known_commands: String,
}

impl Session {
    pub(crate) const fn new(command: Command) -> Self {
        Self { command, engine: None, time_to_start: TIME_TO_START }
    }

    /// Sends the whole game, so questions need not follow on from each other. If the engine fails, or the future is
    /// dropped, it is ended, and the next question starts it afresh.
    pub(crate) async fn ask(&mut self, question: &Question) -> Result<Answer, EngineError> {
        self.command.can_play(question.size())?;
        question.check_start()?;
        let kept = self
            .engine
            .take()
            .and_then(|mut engine| (engine.rules == question.rules && engine.process.is_running()).then_some(engine));
        let mut engine = match kept {
            Some(engine) => engine,
            None => self.start(question.rules).await?,
        };
        let answer = within(question.time_limit, engine.answer(question)).await;
        let answer = answer.inspect_err(|error| self.report(&engine.process, error))?;
        self.engine = Some(engine);
        Ok(answer)
    }

    async fn start(&self, rules: Rules) -> Result<Engine, EngineError> {
        let mut process = Process::start(self.command.program(), &self.command.arguments(rules)).map_err(|error| {
            tracing::warn!(engine = self.command.name(), program = ?self.command.program(), "cannot start: {error}");
            if error.kind() == ErrorKind::NotFound { EngineError::Missing } else { EngineError::CannotStart }
        })?;
        let listed = within(self.time_to_start, process.request("list_commands")).await;
        let known_commands = listed.inspect_err(|error| self.report(&process, error))?.unwrap_or_default();
        Ok(Engine { process, rules, known_commands })
    }

    /// Tells the operator what players are not shown.
    fn report(&self, process: &Process, error: &EngineError) {
        tracing::warn!(engine = self.command.name(), stderr = ?process.last_words(), "{error}");
    }
}

async fn within<T>(limit: Duration, work: impl Future<Output = Result<T, EngineError>>) -> Result<T, EngineError> {
    timeout(limit, work).await.unwrap_or(Err(EngineError::TimedOut))
}

impl Engine {
    async fn answer(&mut self, question: &Question) -> Result<Answer, EngineError> {
        let size = question.size();
        if self.process.request(&format!("boardsize {}", size.width())).await?.is_err() {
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
        self.offer(&format!("time_left {} {seconds} 1", letter(question.to_move))).await?;
        Answer::parse(&self.require(&format!("genmove {}", letter(question.to_move))).await?, size)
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

    async fn set_up(&mut self, question: &Question) -> Result<(), EngineError> {
        if question.is_handicap_game() {
            let points: Vec<_> = question.stones().map(|(point, _)| go::point_name(question.size(), point)).collect();
            if self.offer(&format!("set_free_handicap {}", points.join(" "))).await? {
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

    async fn play(&mut self, question: &Question, color: Color, point: Option<Point>) -> Result<(), EngineError> {
        let vertex = point.map_or("pass".to_owned(), |point| go::point_name(question.size(), point));
        self.require(&format!("play {} {vertex}", letter(color))).await.map(drop)
    }

    async fn require(&mut self, request: &str) -> Result<String, EngineError> {
        let reply = self.process.request(request).await?;
        reply.map_err(|reason| EngineError::Refused { request: request.to_owned(), reason })
    }

    /// Sends a request that an engine need not know, and returns whether it was accepted.
    async fn offer(&mut self, request: &str) -> Result<bool, EngineError> {
        let is_known = self.known_commands.split_whitespace().any(|known| request.split(' ').next() == Some(known));
        Ok(is_known && self.process.request(request).await?.is_ok())
    }
}

const fn letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}
