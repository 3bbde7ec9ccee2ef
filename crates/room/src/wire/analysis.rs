//! What a view has of an engine's opinion, and of the one that came with a file.

use boardroom_games::Point;
use serde::{Deserialize, Serialize};

use crate::base::NodeId;

/// What KataGo, or in Othello our own engine, thinks of the position that the viewer sees, so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evaluation {
    pub state: EvaluationState,
    /// Who leads, or else why there are no figures yet.
    pub text: String,
    /// By how many points or discs Black should win.
    pub for_black: Option<f64>,
    /// Black's chance of winning, from 0 to 1.
    pub black_wins: Option<f64>,
    /// How many positions the search has looked at.
    pub visits: u32,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// Each point, row by row from the top: from 10 if it is surely Black's, to -10 for White's.
    pub ownership: Vec<i8>,
    /// In Othello, where the figures come from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub basis: Option<Basis>,
    /// In Othello, how many moves ahead the search has looked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub depth: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Basis {
    Book,
    /// They are the results of perfect play.
    Exact,
    #[serde(other)]
    Search,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EvaluationState {
    /// It would be offered, if the server had KataGo.
    Missing,
    /// It can be turned on.
    Off,
    Thinking,
    Done,
    Failed,
    /// No engine evaluates this game or this board, or people are playing each other.
    #[default]
    #[serde(other)]
    Unavailable,
}

/// A move that the engine has considered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Candidate {
    /// Absent for a pass.
    pub point: Option<Point>,
    /// How many points or discs it gives away against the best.
    pub loss: f64,
    pub for_black: f64,
    /// Only in Go.
    pub black_wins: Option<f64>,
    pub visits: u32,
    /// How play should go, from this move up to any pass. The colours alternate.
    pub line: Vec<Point>,
}

/// Black's chance of winning at a node of the main line, as the file that was opened has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WinRate {
    pub node: NodeId,
    /// How many moves lead there.
    pub number: u32,
    /// From 0 to 1.
    pub black_wins: f64,
}
