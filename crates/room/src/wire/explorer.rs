//! What a view has of the opening book, and of the server's games of Othello.

use boardroom_games::Point;
use serde::{Deserialize, Serialize};

/// What has been played from the position that the viewer sees.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explorer {
    pub state: ExplorerState,
    /// How many of the database's games reached the position. It is absent if the server has no
    /// games, or none on such a board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub total: Option<usize>,
    /// How many games those are, or why there are none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub text: String,
    /// The most played first, and then the best by the book.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<ExploredMove>>", optional))]
    pub moves: Vec<ExploredMove>,
    /// The latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<ExploredGame>>", optional))]
    pub games: Vec<ExploredGame>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ExplorerState {
    /// It can be opened.
    Closed,
    Open,
    /// The game is not Othello by the usual rules, or people are playing each other.
    #[default]
    #[serde(other)]
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploredMove {
    pub point: Point,
    /// The name of the opening that it makes.
    pub opening: Option<String>,
    /// The mover's final lead in discs, by the book.
    pub book: Option<f64>,
    /// How the games with it ended for the mover.
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploredGame {
    /// It holds until the server starts with other files.
    pub id: usize,
    /// How many of its moves lead to the position.
    pub moves: usize,
    /// The move that was played there, unless the game ended.
    pub next: Option<Point>,
    /// Each of the three names is empty if it is not known.
    pub black: String,
    pub white: String,
    pub event: String,
    pub year: Option<u16>,
    /// Black's and White's discs, with the empty squares going to the winner.
    pub score: [u8; 2],
}
