//! The part of a view that only Minesweeper has.

use std::sync::Arc;

use boardroom_games::Point;
use serde::{Deserialize, Serialize};

use super::Person;
use crate::base::{MemberId, Timestamp};
use crate::log::Mode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MinesTable {
    pub field: Arc<Field>,
    /// Who opened each cell of a shared board: `.`, or the character whose code is 48 plus their
    /// place in `players`.
    pub openers: Arc<Vec<String>>,
    /// Rows of `*` and `.`. There are none until the game is over for everyone.
    pub solution: Arc<Vec<String>>,
    pub advice: Arc<Advice>,
    /// The viewer's, on each kind of board that they have won on in this room.
    #[serde(default)]
    pub best_times: Vec<BestTime>,
    /// The viewer's latest games in this room that count towards their results, oldest first.
    #[serde(default)]
    pub results: Vec<GameResult>,
    #[serde(default)]
    pub playback: Arc<Playback>,
    #[serde(default)]
    pub recap: Arc<Recap>,
}

/// A game that one player played with no help, on a layout that nobody knew.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    /// As in [`Field`].
    pub number: usize,
    pub width: u8,
    pub height: u8,
    pub mines: u32,
    pub no_guess: bool,
    /// A game that was left for the next is not won.
    pub won: bool,
    /// In milliseconds, if every safe cell was opened.
    pub time: Option<u64>,
}

/// What it takes to play a finished board back in time. Times are in milliseconds on its timer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Playback {
    /// Of each click. There are none until the game is over.
    pub times: Vec<u64>,
    /// For a replay from a file: a time, and where the pointer then was, from the left and from the
    /// top in sixteenths of a cell.
    pub pointer: Arc<Vec<(u32, i32, i32)>>,
}

/// The review of a finished board. It is empty until someone asks for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recap {
    pub summary: Vec<String>,
    pub shares: Vec<ClickShare>,
    /// Each guess and the longest pauses, in the order of play.
    pub items: Vec<RecapItem>,
}

/// The clicks of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClickShare {
    pub id: String,
    pub label: String,
    pub clicks: usize,
    /// What passed before them, in milliseconds.
    pub time: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecapItem {
    /// The step of the replay just before its click. There the advice explains it.
    pub step: usize,
    /// Of its click, in milliseconds.
    pub time: u64,
    pub kind: RecapKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RecapKind {
    /// Some cell was sure to be safe.
    NeedlessGuess,
    Guess,
    Pause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BestTime {
    pub width: u8,
    pub height: u8,
    pub mines: u32,
    pub no_guess: bool,
    /// In milliseconds.
    pub time: u64,
    pub bbbv: u32,
    pub at: Timestamp,
}

/// How the game stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    /// 1 for the room's first game. The next comes with a new snapshot.
    pub number: usize,
    pub mines: u32,
    pub mode: Mode,
    pub opening: bool,
    pub no_guess: bool,
    pub stage: Stage,
    pub status: String,
    pub may_click: bool,
    pub flags_left: u32,
    /// When the timer started, or in a countdown will start, by the server's clock.
    pub since: Option<Timestamp>,
    /// What the timer shows while it stands, in milliseconds.
    pub time: Option<u64>,
    /// The mines that were opened on this board.
    pub exploded: Vec<Point>,
    /// In a race, the leader first.
    pub players: Arc<Vec<Sweeper>>,
    pub summary: Option<Summary>,
    pub replay: Option<Replay>,
    /// There is no game, but a position whose cells can be set.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub is_position: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Stage {
    Ready,
    Countdown,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sweeper {
    pub person: Person,
    /// The share of the safe cells that they have opened, in percent.
    pub progress: u32,
    /// How they are doing, in a few words.
    pub standing: String,
    /// From 1, once a race is over.
    pub rank: Option<usize>,
}

/// The figures of a finished board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub won: bool,
    /// In milliseconds.
    pub time: u64,
    pub bbbv: u32,
    pub solved_bbbv: u32,
    pub clicks: usize,
    /// Absent if no time passed.
    pub bbbv_per_second: Option<f64>,
    /// Solved 3BV for each click, in percent.
    pub efficiency: Option<f64>,
    /// The viewer opened every safe cell alone, with no help, on a layout that nobody knew.
    pub counts_as_best: bool,
}

/// Which moment of a finished game `rows` shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    /// Whose board it is, in a race.
    pub whose: Option<MemberId>,
    pub step: usize,
    pub steps: usize,
    pub clicked: Option<Point>,
    /// How many milliseconds later the next click came.
    pub next_in: Option<u64>,
}

/// What the solver says of the board in `rows`, from nothing but what is open there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    /// A hint, or after a loss what could have been known.
    pub text: String,
    /// The numbers that prove it.
    pub clues: Vec<Point>,
    pub safe: Vec<Point>,
    pub mines: Vec<Point>,
    pub guess: Option<Point>,
    /// In a review, the cell that the player went on to click.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub played: Option<Point>,
    /// Each hidden cell's chance of a mine, in percent, if it is not `odds_elsewhere`. Only
    /// certainty is 0 or 100.
    pub odds: Vec<(Point, u8)>,
    /// Absent unless the odds are shown.
    pub odds_elsewhere: Option<u8>,
}
