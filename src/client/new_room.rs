//! The body of a request for a new room, as `docs/api.md` describes it. The server says which of
//! its fields make sense together.

use boardroom_games::Point;
use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::Flip;
use boardroom_games::record::equipment::Coordinates;
use boardroom_room::Engine;
use boardroom_room::wire::{self, Alternation};
use clap::ValueEnum;
use serde::Serialize;

/// What is not set is left out, so that the server's default applies.
#[derive(Clone, Default, Serialize)]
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
    pub team_size: Option<u32>,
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
    #[serde(skip_serializing_if = "is_false")]
    pub one_color: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captures_to_win: Option<u32>,
    #[serde(skip_serializing_if = "is_false")]
    pub crosscut: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    #[serde(skip_serializing_if = "is_false")]
    pub swap2: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub tournament: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coordinates: Option<Coordinates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub squares: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alternate: Option<Alternation>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flip: Option<Flip>,
    #[serde(skip_serializing_if = "is_false")]
    pub fewest_wins: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub balanced_start: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_list: Option<String>,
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

/// A game, by its name in a request and on the command line.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) struct Game(&'static str);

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
    // Only a game with options of its own, or with a place in the menu, needs a constant.
    pub(crate) const BOARD: Self = Self("board");
    pub(crate) const GO: Self = Self("go");
    pub(crate) const CAPTURE_GO: Self = Self("capture_go");
    pub(crate) const GOMOKU: Self = Self("gomoku");
    pub(crate) const RENJU: Self = Self("renju");
    pub(crate) const CONNECT6: Self = Self("connect6");
    pub(crate) const PENTE: Self = Self("pente");
    pub(crate) const OTHELLO: Self = Self("othello");
    pub(crate) const MINES: Self = Self("mines");

    /// Every game that a room can be made for.
    pub(crate) fn all() -> Vec<Self> {
        wire::Game::names().iter().map(|&name| Self(name)).collect()
    }

    /// A hyphen may stand for an underscore.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.replace('-', "_");
        Self::all().into_iter().find(|game| game.0 == name)
    }

    pub(crate) fn name(self) -> &'static str {
        self.0
    }

    pub(crate) fn is_refereed(self) -> bool {
        self != Self::BOARD && self != Self::MINES
    }

    /// The built-in engines that play it, from level 1 up.
    pub(crate) fn levels(self) -> Vec<Engine> {
        Engine::built_in()
            .filter(|engine| engine.game() == self.0)
            .collect()
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::BOARD
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}
