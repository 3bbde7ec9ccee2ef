//! What a new room can be asked to be.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, de};

use crate::contest::{ClockOptions, SeatChoice};
use crate::log::MinesSettings;
use crate::message::Refusal;
use crate::mines::{self, MinesOptions, NextGame};
use crate::rules::{GameOptions, Variant};

/// The names on the wire of the games that have no referee.
pub(crate) const FREE_BOARD: &str = "board";
pub(crate) const MINES: &str = "mines";

/// The body of a request for a new room.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewRoom {
    #[cfg_attr(test, ts(type = "Game"))]
    pub game: Game,
    pub title: Option<String>,
    /// Where the host sits, in a refereed game.
    pub seat: Option<SeatChoice>,
    /// The id of an engine for the other seat.
    pub engine: Option<String>,
    /// How many play each side, in a fixed order.
    pub team_size: Option<u32>,
    pub clock: Option<ClockOptions>,
    /// Whether the players may try moves alone during the game. By default the clock decides.
    pub scratch: Option<bool>,
    #[serde(flatten)]
    pub options: GameOptions,
    #[serde(flatten)]
    pub mines: MinesOptions,
}

#[derive(Clone, Copy, Debug)]
pub enum Game {
    FreeBoard,
    Refereed(Variant),
    Mines,
}

impl Game {
    /// What a request can call a game.
    pub fn names() -> &'static [&'static str] {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            [FREE_BOARD]
                .into_iter()
                .chain(Variant::all().map(Variant::name))
                .chain([MINES])
                .collect()
        });
        &NAMES
    }
}

/// Not derived, so that registering a variant is all that it takes to accept its name.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            FREE_BOARD => Ok(Self::FreeBoard),
            MINES => Ok(Self::Mines),
            name => Variant::named(name)
                .map(Self::Refereed)
                .ok_or_else(|| de::Error::unknown_variant(name, Self::names())),
        }
    }
}

impl NewRoom {
    pub(crate) fn mines_settings(&self) -> Result<MinesSettings, Refusal> {
        let GameOptions { width, height, .. } = self.options;
        mines::first_settings(&NextGame {
            width,
            height,
            options: self.mines,
            ..NextGame::default()
        })
    }
}
