//! The body of a request for a new room, as `docs/api.md` describes it. The server says which of
//! its fields make sense together.

use boardroom_games::Point;
use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::{Flip, Level};
use boardroom_room::{Engine, Skill};
use clap::ValueEnum;
use serde::Serialize;

/// What is not set is left out, so that the server's default applies.
#[derive(Default, Serialize)]
pub(crate) struct NewRoom {
    pub game: Game,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub engine: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scratch: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub komi: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<u32>,
    #[serde(skip_serializing_if = "is_false")]
    pub free_handicap: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flip: Option<Flip>,
    #[serde(skip_serializing_if = "is_false")]
    pub fewest_wins: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mines: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<MinesMode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_guess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Game {
    /// The free board.
    #[default]
    Board,
    Go,
    Gomoku,
    Othello,
    Mines,
}

/// Where the room's host sits. `Draw` leaves the colour to chance.
#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    Black,
    White,
    Both,
    Draw,
}

/// Times are in seconds.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "system", rename_all = "snake_case")]
pub(crate) enum TimeControl {
    Absolute {
        main: u32,
    },
    Fischer {
        main: u32,
        increment: u32,
    },
    Byoyomi {
        main: u32,
        periods: u32,
        period: u32,
    },
    Canadian {
        main: u32,
        stones: u32,
        period: u32,
    },
}

/// The three classic boards, and then the console's three numbers of mines for a square.
#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Difficulty {
    Beginner,
    Intermediate,
    Expert,
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Serialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MinesMode {
    Solo,
    Coop,
    Race,
}

impl NewRoom {
    pub(crate) fn of(game: Game) -> Self {
        Self {
            game,
            ..Self::default()
        }
    }
}

impl Game {
    pub(crate) const ALL: [Self; 5] = [
        Self::Board,
        Self::Go,
        Self::Gomoku,
        Self::Othello,
        Self::Mines,
    ];

    /// Its name on the command line.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Go => "go",
            Self::Gomoku => "gomoku",
            Self::Othello => "othello",
            Self::Mines => "mines",
        }
    }
}

/// What a request calls the built-in Othello engine at this level.
pub(crate) fn othello_engine_id(level: Level) -> Option<String> {
    let engine = Engine::built_in().find(|engine| engine.skill == Skill::Othello(level))?;
    Some(engine.id)
}

fn is_false(flag: &bool) -> bool {
    !flag
}
