//! What is stored of a club, and of the rooms that it has. Like the rest of the log, it is a file
//! format.
//!
//! A club's room is named by its `watch_id`, and a board by its number, from 1.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Reason;
use crate::base::{MemberId, Rank, Sides};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum ClubEvent {
    /// The first event of a club. Its author is the host.
    Founded,
    Options(ClubOptions),

    MemberAdded(MemberId, Details),
    MemberEdited(MemberId, Details),
    MemberRemoved(MemberId),
    /// Whoever has this device is now this member, and no other.
    DeviceGiven {
        member: MemberId,
        device: MemberId,
    },
    /// The first has joined under the second's name. With no second, they are two people.
    MayBe(MemberId, Option<MemberId>),
    /// The hash of a key that makes its holder's device this member's, once.
    KeyGiven {
        member: MemberId,
        key: MemberId,
    },
    Helper(MemberId, bool),

    Challenged {
        by: MemberId,
        opponent: MemberId,
        terms: StoredTerms,
    },
    /// This member's challenge was declined or withdrawn.
    ChallengeEnded(MemberId),
    /// Boards that belong to no tournament.
    Paired(StoredTerms, Vec<Pairing>),

    TournamentBegan(Plan),
    /// It enters a member who is not in the latest tournament yet.
    Attendance(MemberId, Attendance),
    RoundsSet(u32),
    RoundBegan,
    /// More boards for the latest round, and all who now have no opponent in it.
    PairedInRound {
        pairings: Vec<Pairing>,
        byes: Vec<MemberId>,
    },
    /// The latest round is one race on these mines.
    RaceBegan {
        watch_id: SmolStr,
        racers: Vec<MemberId>,
        rows: Vec<String>,
    },
    RaceStopped(SmolStr),
    /// Each racer's place, from 1.
    RacePlaced(SmolStr, Vec<(MemberId, u32)>),

    /// The board was given up before its first move, and its room is discarded.
    Unpaired(u32),
    /// The board's room has had a move.
    GameBegan(u32),
    /// The board's players changed colours in the opening, or that was taken back.
    Exchanged(u32),
    /// An organiser set a board's result, or took it away.
    ResultSet(u32, Option<GameResult>),
    /// The board's game is to end with no result.
    CalledOff(u32),
    /// The board's game is over in its room, as of that room's entry `seq`.
    ResultReported {
        board: u32,
        result: Option<GameResult>,
        seq: u64,
    },

    /// A room for a lesson, or a set of problems.
    RoomAdded {
        watch_id: SmolStr,
        title: String,
        is_set: bool,
    },
    RoomRemoved(SmolStr),
    /// Everyone is called to this room.
    Gathered(SmolStr),
    Released,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum ClubRoomEvent {
    /// The room is a club's. If it is a board's game or a race, the club is told how it goes.
    Made {
        is_reported: bool,
    },
    Named(MemberId, String),
    /// The room has taken in what the club wanted as of the club's entry with this number.
    Briefed(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ClubOptions {
    /// Whether newcomers can join by the link.
    pub is_open: bool,
    pub has_challenges: bool,
}

/// What is known of a member. From `surname` on it is for the European Go Database, and may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Details {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub surname: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub country: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub club: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pin: String,
}

/// What some boards play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredTerms {
    /// A request for a room, as JSON. The API keeps the meaning of those for good.
    pub room: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<HandicapRule>,
    /// The games are played on wood, and get no rooms.
    pub on_real_boards: bool,
}

/// How a handicap follows from two ranks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct HandicapRule {
    /// So many ranks of difference are ignored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reduction: Option<u8>,
    /// By default the size of the board decides.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranks_per_stone: Option<u8>,
    /// By default 9.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most: Option<u8>,
    /// For games with a handicap. By default, what their rules have.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub komi: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pairing {
    pub players: Sides<MemberId>,
    /// Absent for a game on a real board.
    pub watch_id: Option<SmolStr>,
    /// These two are for Go.
    pub handicap: u32,
    pub komi: Option<f64>,
}

/// It names a member and no colour, since an opening rule may exchange the colours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GameResult {
    pub winner: Option<MemberId>,
    pub reason: Reason,
    /// In points, or in Othello in discs with the empty squares awarded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub title: Option<String>,
    pub system: System,
    /// A round robin without it goes on until all have met.
    pub rounds: Option<u32>,
    pub terms: StoredTerms,
    /// McMahon's: all at or above the bar start level, and so do all at or below the floor.
    pub bar: Option<Rank>,
    pub floor: Option<Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum System {
    RoundRobin,
    Swiss,
    #[serde(rename = "mcmahon")]
    McMahon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Attendance {
    Playing,
    /// For the next round only.
    SittingOut,
    Withdrawn,
}
