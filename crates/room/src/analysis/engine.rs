//! The engines that a server offers.

use boardroom_games::othello::Level;

use super::{go, othello};
use crate::message;
use crate::message::{Code, Message, Refusal};
use crate::stones::Stones;

/// The id of a level of our own engine is this and its number. Logs and scripts hold these ids, so
/// they stay as they are whatever the catalogue calls the engine.
const BUILT_IN_ID: &str = "Computer, level ";

#[derive(Clone, Debug)]
pub struct Engine {
    /// What commands and logs call it. An outside engine's is the name that the operator gave it.
    pub id: String,
    pub skill: Skill,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// On square boards up to this side.
    Go(u8),
    Othello(Level),
}

impl Engine {
    /// Our own, which every server has, weakest first.
    pub fn built_in() -> impl Iterator<Item = Self> {
        Level::all().map(|level| Self {
            id: format!("{BUILT_IN_ID}{level}"),
            skill: Skill::Othello(level),
        })
    }

    /// What people call it.
    pub fn name(&self) -> Message {
        engine_name(&self.id)
    }

    /// The name of its game on the wire.
    pub fn game(&self) -> &'static str {
        match self.skill {
            Skill::Go(_) => "go",
            Skill::Othello(_) => "othello",
        }
    }

    /// Whether it is one of a ladder of levels, which people step through rather than choose from.
    pub(crate) fn is_level(&self) -> bool {
        matches!(self.skill, Skill::Othello(_))
    }

    /// Whether it is the level that a newcomer should meet first.
    pub(crate) fn is_usual_level(&self) -> bool {
        self.skill == Skill::Othello(Level::default())
    }

    pub(crate) fn can_play(&self, stones: &Stones) -> bool {
        match self.skill {
            Skill::Go(largest_side) => go::fits(stones, largest_side),
            Skill::Othello(_) => othello::rules(stones).is_some(),
        }
    }
}

/// It needs only the id, since a log may name an engine that the server no longer has.
pub(crate) fn engine_name(id: &str) -> Message {
    match id.strip_prefix(BUILT_IN_ID) {
        Some(level) => message!("engine-built-in", level = level),
        None => Message::verbatim(id),
    }
}

/// Passes an engine that can play on this board.
pub(crate) fn check_engine(engines: &[Engine], id: &str, stones: &Stones) -> Result<(), Refusal> {
    let fitting: Vec<&Engine> = engines
        .iter()
        .filter(|engine| engine.can_play(stones))
        .collect();
    if fitting.iter().any(|engine| engine.id == id) {
        return Ok(());
    }
    if let Some(engine) = engines.iter().find(|engine| engine.id == id) {
        return Err(Code::Conflict.because(match engine.skill {
            Skill::Go(side) => message!("plays-only-go", engine = engine.name(), side = side),
            Skill::Othello(_) => message!("plays-only-othello", engine = engine.name()),
        }));
    }
    let ids: Vec<String> = fitting
        .iter()
        .map(|engine| format!("\"{}\"", engine.id))
        .collect();
    Err(Code::Invalid.because(message!(
        "no-such-engine",
        count = ids.len(),
        ids = ids.join(", ")
    )))
}
