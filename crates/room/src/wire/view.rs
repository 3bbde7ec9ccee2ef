//! What a client draws. Each move makes a view for everyone, so its short texts are kept inline.

use std::sync::Arc;

use boardroom_games::Point;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{Action, ClubTable, MinesTable, People, Person, ProblemsTable, StonesTable};
use crate::base::{MemberId, Timestamp};

/// All that one person may see of a room. A patch replaces whole fields, so each holds things that
/// change together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// Top row first: `.`, `B`, `W` or `#` for each point, or in Minesweeper `?`, `F` or `0` to
    /// `8`. A club has none.
    pub rows: Arc<Vec<SmolStr>>,
    pub layout: Arc<Layout>,
    pub about: About,
    pub you: You,
    pub people: Arc<People>,
    pub actions: Arc<Vec<Action>>,
    /// The latest lines, oldest first.
    pub chat: Arc<Vec<ChatLine>>,
    #[serde(flatten)]
    pub table: TableView,
}

/// The fields that only one kind of table has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum TableView {
    Stones(Box<StonesTable>),
    Mines(Box<MinesTable>),
    Problems(Box<ProblemsTable>),
    Club(Box<ClubTable>),
}

/// The empty board.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layout {
    pub surface: Surface,
    /// Whether the pieces sit in squares, and not on the crossings of lines.
    #[serde(default)]
    pub squares: bool,
    /// The names of the columns, from the left.
    pub columns: Vec<String>,
    /// The names of the rows, from the top.
    pub rows: Vec<String>,
    pub stars: Vec<Point>,
    /// How the rules differ from the usual ones, or a preset's rules. Each is a sentence or a few.
    pub rules: Vec<String>,
    /// Present if this is part of a larger board: whether that goes on beyond its top, right,
    /// bottom and left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub cut: Option<[bool; 4]>,
}

impl Layout {
    /// A point's column and row, as players say them.
    pub fn name_of(&self, point: Point) -> String {
        match (
            self.columns.get(usize::from(point.column())),
            self.rows.get(usize::from(point.row())),
        ) {
            (Some(column), Some(row)) => format!("{column}{row}"),
            _ => point.to_string(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Surface {
    /// Go stones.
    Wood,
    /// Discs in squares.
    Baize,
    /// Minesweeper's.
    Tiles,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    pub game: SmolStr,
    pub title: SmolStr,
    /// The id in the link for watching.
    pub watch_id: SmolStr,
    pub locked: bool,
    /// Who has been handed the locked board.
    pub holder: Option<Person>,
    /// A room that people have gone on to.
    pub sequel: Option<RoomLink>,
    /// It is one of a club's rooms.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub in_club: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomLink {
    pub id: String,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct You {
    /// Absent for a watcher.
    pub id: Option<MemberId>,
    pub role: Role,
    /// Absent until you have chosen one in this room.
    #[serde(default)]
    pub name: Option<SmolStr>,
    /// Whether the board and its notes are yours to change.
    pub may_edit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Role {
    Host,
    Player,
    Watcher,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChatLine {
    pub seq: u64,
    pub at: Timestamp,
    pub member: MemberId,
    /// The name that they had at the time.
    pub name: SmolStr,
    pub text: SmolStr,
}
