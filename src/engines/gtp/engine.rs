//! The conversation with a running engine, and what it has been told.

use boardroom_games::go;
use boardroom_games::record::Move;
use boardroom_games::{Point, Size};
use boardroom_room::GoPosition;

use super::error::EngineError;
use super::notation::{color_letter, katago_rules, kgs_rules, nearest_usual_komi, point_named};
use super::process::Process;
use super::question::{Answer, Question};

pub(super) struct Engine {
    pub process: Process,
    /// What it was started with.
    pub arguments: Vec<String>,
    /// Its reply to `list_commands`.
    known_commands: String,
    pub size: Option<Size>,
    /// The game on its board, with its own last move. It is told only what is new, since an engine
    /// forgets how badly it stood when its board is cleared, and then never resigns.
    pub game: Option<GoPosition>,
    /// Where it last wanted a free handicap, and of how many stones. A room asks for each in turn.
    handicap_plan: Option<(u32, Vec<Point>)>,
}

impl Engine {
    pub(super) fn new(process: Process, arguments: Vec<String>) -> Self {
        Self {
            process,
            arguments,
            known_commands: String::new(),
            size: None,
            game: None,
            handicap_plan: None,
        }
    }

    /// All that may take long. An engine with a network loads it before its first reply, and again
    /// for each size of board.
    pub(super) async fn get_ready(&mut self, size: Size) -> Result<(), EngineError> {
        if self.size == Some(size) {
            return Ok(());
        }
        if self.size.is_none() {
            // An engine that will not list its commands is sent only the required ones.
            let reply = self.process.request("list_commands").await?;
            self.known_commands = reply.unwrap_or_default();
        }
        let (width, height) = (size.width(), size.height());
        let is_accepted = if width == height {
            self.process
                .request(&format!("boardsize {width}"))
                .await?
                .is_ok()
        } else {
            self.offer(&format!("rectangular_boardsize {width} {height}"))
                .await?
        };
        if !is_accepted {
            return Err(EngineError::SizeRefused(size));
        }
        self.size = Some(size);
        self.game = None;
        self.handicap_plan = None;
        Ok(())
    }

    pub(super) async fn answer(&mut self, question: &Question) -> Result<Answer, EngineError> {
        if let Some(stones) = question.handicap_to_place {
            return Ok(Answer::Handicap(
                self.place_handicap(question, stones).await?,
            ));
        }
        let position = &question.position;
        let known_moves = match self.game.take() {
            Some(game) if leads_to(&game, position) => game.moves.len(),
            _ => {
                self.start_game(question).await?;
                self.set_up(question).await?;
                0
            }
        };
        for &play in &position.moves[known_moves..] {
            self.play(play, question.size()).await?;
        }
        let color = color_letter(position.to_move);
        let seconds = question.seconds_to_think();
        self.offer(&format!("time_left {color} {seconds} 1"))
            .await?;
        let reply = self.require(&format!("genmove {color}")).await?;
        let answer = Answer::parse(&reply, question.size())?;

        let mut game = position.clone();
        match answer {
            Answer::Point(point) => game.moves.push(Move::new(position.to_move, Some(point))),
            Answer::Pass => game.moves.push(Move::new(position.to_move, None)),
            Answer::Resign | Answer::Handicap(_) => {}
        }
        self.game = Some(game);
        Ok(answer)
    }

    async fn place_handicap(
        &mut self,
        question: &Question,
        stones: u32,
    ) -> Result<Vec<Point>, EngineError> {
        if let Some((planned, plan)) = &self.handicap_plan
            && *planned == stones
            && !question.is_first_move()
        {
            return Ok(plan.clone());
        }
        self.game = None;
        self.start_game(question).await?;
        let reply = self
            .process
            .request(&format!("place_free_handicap {stones}"))
            .await?;
        let names = reply.unwrap_or_default();
        let mut plan = Vec::new();
        for name in names.split_whitespace() {
            plan.extend(point_named(name, question.size()));
        }
        self.handicap_plan = Some((stones, plan.clone()));
        Ok(plan)
    }

    /// Empties the board, and tells the engine of the rules, the komi and its time.
    async fn start_game(&mut self, question: &Question) -> Result<(), EngineError> {
        let terms = question.position.terms;
        self.require("clear_board").await?;
        // GTP itself has no word for the rules, but KataGo and the KGS server each added one.
        if !self
            .offer(&format!("kata-set-rules {}", katago_rules(terms.rules)))
            .await?
        {
            self.offer(&format!("kgs-rules {}", kgs_rules(terms.rules)))
                .await?;
        }
        if terms.handicap == 0 {
            // KataGo would take any black stones of the start for a handicap.
            self.offer("kata-set-rule whiteHandicapBonus 0").await?;
        }
        // With a komi that is a little wrong it still plays, and the referee does the counting.
        if self
            .process
            .request(&format!("komi {}", terms.komi))
            .await?
            .is_err()
        {
            let usual = nearest_usual_komi(terms.komi);
            let _ = self.process.request(&format!("komi {usual}")).await?;
        }
        let seconds = question.seconds_to_think();
        self.offer(&format!("time_settings 0 {seconds} 1")).await?;
        Ok(())
    }

    /// Places the stones that the game began with.
    async fn set_up(&mut self, question: &Question) -> Result<(), EngineError> {
        let size = question.size();
        let is_handicap = question.position.terms.handicap > 0;
        let mut words = Vec::new();
        for (point, color) in question.stones() {
            if !is_handicap {
                words.push(color_letter(color).to_string());
            }
            words.push(go::point_name(size, point));
        }
        let command = if is_handicap {
            "set_free_handicap"
        } else {
            "set_position"
        };
        if !words.is_empty() && self.knows(command) {
            if self
                .offer(&format!("{command} {}", words.join(" ")))
                .await?
            {
                return Ok(());
            }
            // A refusal may leave some of the stones.
            self.require("clear_board").await?;
        }
        // As moves they capture nothing, in any order, since every chain has a liberty.
        for (point, color) in question.stones() {
            self.play(Move::new(color, Some(point)), size).await?;
        }
        Ok(())
    }

    async fn play(&mut self, play: Move, size: Size) -> Result<(), EngineError> {
        let vertex = match play.point() {
            Some(point) => go::point_name(size, point),
            None => "pass".to_owned(),
        };
        self.require(&format!("play {} {vertex}", color_letter(play.color())))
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
        if !self.knows(request.split(' ').next().unwrap_or_default()) {
            return Ok(false);
        }
        let reply = self.process.request(request).await?;
        Ok(reply.is_ok())
    }

    fn knows(&self, command: &str) -> bool {
        let mut known = self.known_commands.split_whitespace();
        known.any(|known| known == command)
    }
}

/// Whether a position is reached by going on with a game.
pub(super) fn leads_to(game: &GoPosition, position: &GoPosition) -> bool {
    game.terms == position.terms
        && game.start == position.start
        && position.moves.starts_with(&game.moves)
}
