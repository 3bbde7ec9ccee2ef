//! What a room knows of engines. It runs none: it names an errand, and is later told how that went.

mod othello;

use std::time::Duration;

use boardroom_games::go::Rules;
use boardroom_games::othello::{Level, Review, Value};
use boardroom_games::record::{GameKind, Move};
use boardroom_games::{Cell, Color, Grid, Point};

use crate::context::Roster;
use crate::stones::{NodeId, Stones};
use crate::{Code, Message, Refusal};
pub use othello::OthelloTask;

/// An engine that the server can run.
#[derive(Clone, Debug)]
pub struct Engine {
    pub name: String,
    pub skill: Skill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// On square boards up to this side.
    Go(u8),
    Othello(Level),
}

/// Tells one errand from the next. When a room's changes, the work on the old one is of no more use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ErrandId {
    pub(crate) game: usize,
    pub(crate) node: NodeId,
    /// A position that is being set up changes without getting a new node.
    pub(crate) amendments: usize,
    pub(crate) purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// With the engine's name.
    Play(String),
    Suggest(String),
    Values,
    Review,
}

pub enum Task {
    Go(GoTask),
    Othello(Box<OthelloTask>),
    /// The room names an engine that this server does not have.
    Impossible(Finding),
}

/// A position in which an outside engine is to choose a move.
pub struct GoTask {
    pub engine: String,
    pub rules: Rules,
    pub komi: f64,
    pub start: Grid<Cell>,
    /// In order and with the passes, so that the engine knows the ko.
    pub moves: Vec<Move>,
    pub to_move: Color,
    /// What the clock allows for this move, if there is one.
    pub time: Option<Duration>,
}

/// How an errand went.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// A point, or a pass. The referee has yet to judge it.
    Move(Option<Point>),
    Resign,
    Values(Vec<Value>),
    Review(Review),
    /// In a sentence that anyone in the room may read.
    Failure(Message),
}

impl Engine {
    /// Our own, which every server has.
    pub fn built_in() -> impl Iterator<Item = Self> {
        Level::all().map(|level| Self { name: format!("Computer, level {level}"), skill: Skill::Othello(level) })
    }

    /// Its name on the wire.
    pub fn game(&self) -> &'static str {
        if let Skill::Go(_) = self.skill { "go" } else { "othello" }
    }

    fn fits(&self, stones: &Stones) -> bool {
        let size = stones.board_size();
        match self.skill {
            Skill::Go(largest) => stones.is_go() && size.width() == size.height() && size.width() <= largest,
            Skill::Othello(_) => stones.kind() == GameKind::Othello,
        }
    }
}

impl Task {
    pub(crate) fn new(id: &ErrandId, stones: &Stones, roster: Roster, time: Option<Duration>) -> Self {
        let board = stones.board_at(id.node);
        let line = stones.line_to(id.node, &board);
        let to_move = stones.turn_at(id.node, &board).unwrap_or(line.due);
        let skill = match &id.purpose {
            Purpose::Play(name) | Purpose::Suggest(name) => {
                match roster.engines_for(stones).find(|it| it.name == *name) {
                    Some(engine) => Some((name.clone(), engine.skill)),
                    None => {
                        return Self::Impossible(Finding::Failure(format!("This server no longer has {name}.").into()));
                    }
                }
            }
            Purpose::Values | Purpose::Review => None,
        };
        let level = match skill {
            Some((engine, Skill::Go(_))) => {
                let ((start, moves), rules, komi) = (line.since_set_up(), stones.go_rules(), stones.komi());
                return Self::Go(GoTask { engine, rules, komi, start, moves, to_move, time });
            }
            Some((_, Skill::Othello(level))) => Some(level),
            None => None,
        };
        match stones.line(Some(id.node)) {
            Ok(line) => Self::Othello(Box::new(OthelloTask {
                line,
                to_move,
                level,
                is_review: id.purpose == Purpose::Review,
                time,
            })),
            Err(refusal) => Self::Impossible(Finding::Failure(refusal.message)),
        }
    }
}

impl<'a> Roster<'a> {
    /// The engines that can play on this board.
    pub(crate) fn engines_for(&self, stones: &Stones) -> impl Iterator<Item = &'a Engine> {
        self.engines.iter().filter(|engine| engine.fits(stones))
    }

    pub(crate) fn check_engine(&self, name: &str, stones: &Stones) -> Result<(), Refusal> {
        match self.engines.iter().find(|engine| engine.name == name).map(|engine| engine.skill) {
            _ if self.engines_for(stones).any(|fitting| fitting.name == name) => Ok(()),
            Some(Skill::Go(side)) => {
                Err(Code::Conflict.because(format!("{name} plays only Go, on square boards up to {side}x{side}.")))
            }
            Some(Skill::Othello(_)) => Err(Code::Conflict.because(format!("{name} plays only Othello."))),
            None => {
                let names = Vec::from_iter(self.engines_for(stones).map(|engine| format!("\"{}\"", engine.name)));
                let known = if names.is_empty() { "none".into() } else { names.join(", ") };
                Err(Code::Invalid.because(format!("There is no engine of that name. For this game there is: {known}.")))
            }
        }
    }
}
