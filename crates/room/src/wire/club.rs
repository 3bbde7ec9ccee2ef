//! The part of a view that only a club has.
//!
//! A club names each of its rooms by the id for watching it. The id for playing there is the club's
//! own, followed by that.

use std::sync::Arc;

use boardroom_games::{Color, Point};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{Clock, ContestStage, Outcome, Surface};
use crate::base::{MemberId, Rank, Timestamp};
use crate::log::{Attendance, System};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClubTable {
    pub club: Arc<ClubInfo>,
    pub me: Arc<Me>,
    /// In the order that they came. This and the rest are empty if the `hello` said `only_me`.
    pub members: Arc<Vec<Member>>,
    /// Those who were removed, and are still named in `boards` or `standings`.
    pub former_members: Arc<Vec<Member>>,
    /// The shown tournament's, and others that are in play or of the latest meeting. Oldest first.
    pub boards: Arc<Vec<Board>>,
    /// The shown tournament's, the best first.
    pub standings: Arc<Vec<Standing>>,
    pub wall: Arc<Vec<WallBoard>>,
    /// Of the latest race, the best first.
    pub racers: Arc<Vec<Racer>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClubInfo {
    pub open: bool,
    pub challenges: bool,
    /// The room that everyone has been called to.
    pub gathering: Option<SmolStr>,
    /// Its boards for teaching and its sets of problems, oldest first.
    pub lessons: Vec<Lesson>,
    /// The title of each tournament, from number 1.
    pub tournaments: Vec<String>,
    /// The latest, or the one that this connection looks at.
    pub tournament: Option<Tournament>,
    /// Whether the latest has rounds or results to come.
    pub competing: bool,
    /// When the results on the wall become old news. Absent while a game or a tournament goes on.
    pub meeting_ends: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    pub watch_id: SmolStr,
    pub title: String,
    pub problems: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tournament {
    pub number: usize,
    pub title: String,
    /// Its system and its game, in words.
    pub description: String,
    pub system: System,
    pub game: SmolStr,
    /// How many are planned. A round robin may have no number.
    pub rounds: Option<u32>,
    /// How many have been paired.
    pub round: usize,
    pub over: bool,
    /// The fields of a standing to show, in order, each with its heading.
    pub columns: Vec<(SmolStr, String)>,
    /// For each round, who had no opponent.
    pub byes: Vec<Vec<MemberId>>,
    /// In Minesweeper, each round's room.
    pub races: Vec<SmolStr>,
}

/// What is the viewer's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Me {
    /// They are the host or a helper.
    pub organiser: bool,
    /// How things stand for them, in a sentence.
    pub status: String,
    pub call: Call,
    pub may_challenge: bool,
    /// The challenges that they have made or been sent.
    pub challenges: Vec<Challenge>,
}

/// Where a screen should be. A client goes there once, when `number` has risen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
    pub number: u64,
    /// Absent for the club itself.
    pub watch_id: Option<SmolStr>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge {
    pub by: MemberId,
    pub opponent: MemberId,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ClubMember"))]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub rank: Option<Rank>,
    pub has_device: bool,
    /// The member whose name they joined under, until an organiser says whether they are one person.
    pub may_be: Option<MemberId>,
    pub host: bool,
    pub helper: bool,
    /// They have a board that is not over.
    pub playing: bool,
    /// Absent unless they are in a tournament that is going on.
    pub attendance: Option<Attendance>,
    /// These four are for the European Go Database, and may be empty.
    pub surname: String,
    pub country: String,
    pub club: String,
    pub pin: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ClubBoard"))]
pub struct Board {
    pub id: u32,
    /// These two are absent outside a tournament.
    pub tournament: Option<usize>,
    pub round: Option<u32>,
    /// What people call it.
    pub number: u32,
    pub black: MemberId,
    pub white: MemberId,
    pub game: SmolStr,
    pub handicap: u32,
    pub komi: Option<f64>,
    /// Absent for a real board.
    pub watch_id: Option<SmolStr>,
    pub begun: bool,
    /// A board that is over with no outcome was called off.
    pub over: bool,
    pub outcome: Option<Outcome>,
    /// How it ended, in a sentence.
    pub result: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Standing {
    pub member: MemberId,
    pub place: usize,
    pub points: f64,
    /// McMahon's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sos: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sosos: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub brightwell: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub discs: Option<f64>,
    /// How many racers they have finished ahead of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beaten: Option<f64>,
    /// The opponent's row from 1, then `+`, `-`, `=` or `?`, and `!` for a forfeit. A bye is `0+`, a
    /// missed round is empty, and a race is the place in it.
    pub rounds: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WallBoard {
    /// Its `id` in `boards`.
    pub board: u32,
    /// Absent for a real board, and until its room has been heard from.
    pub picture: Option<Picture>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub rows: Vec<String>,
    pub surface: Surface,
    pub last: Option<Point>,
    pub moves: u32,
    pub stage: ContestStage,
    pub turn: Option<Color>,
    /// Black's and White's.
    pub clocks: Option<[Clock; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Racer {
    pub member: MemberId,
    /// Absent until the race is over.
    pub place: Option<u32>,
    /// In percent.
    pub progress: u32,
    /// In a few words.
    pub standing: String,
}
