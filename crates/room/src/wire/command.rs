//! What a client can ask for.

use boardroom_games::{Cell, Color, Point};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ContestCommand, MinesCommand, Shape};
use crate::stones::NodeId;
use crate::{Code, MemberId, Refusal};

/// A command, and the node that it is about.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Order {
    #[serde(flatten)]
    pub command: Command,
    /// Without it, the shared position as it is when the command arrives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<At>,
}

/// A node of the tree, by its id or as `"mine"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "`at` is a node's id or \"mine\"")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum At {
    Node(NodeId),
    /// Where this member's last edit with an `at` led. It lets a client send a line of moves before it knows their ids.
    Mine(Mine),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mine {
    Mine,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Command {
    /// Sets the sender's own name.
    Name {
        name: String,
    },
    Say {
        text: String,
    },
    /// Sets the room's title.
    Rename {
        title: String,
    },
    Delete,
    /// Leaves the board to the host, and to `holder` if there is one.
    Lock {
        #[cfg_attr(test, ts(optional))]
        holder: Option<MemberId>,
    },
    Unlock,
    /// Asks everyone along to another room. Watchers are told only its `watch_id`.
    Continue {
        id: String,
        watch_id: String,
        title: String,
    },
    #[serde(untagged, skip_deserializing)]
    #[cfg_attr(test, ts(untagged))]
    Stones(StonesCommand),
    #[serde(untagged, skip_deserializing)]
    #[cfg_attr(test, ts(untagged))]
    Contest(ContestCommand),
    #[serde(untagged, skip_deserializing)]
    #[cfg_attr(test, ts(untagged))]
    Counsel(CounselCommand),
    #[serde(untagged, skip_deserializing)]
    #[cfg_attr(test, ts(untagged))]
    Mines(MinesCommand),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum CounselCommand {
    /// Asks an engine for a move, without playing it.
    Suggest { engine: String },
    /// Shows what each legal move of Othello is worth, here and wherever the shared position goes.
    Values { on: bool },
    /// Judges each move of a game of Othello.
    Review,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum StonesCommand {
    /// A refereed move, or with no point a pass. It names the node that it answers, so a stale one is refused.
    Play {
        #[serde(deserialize_with = "Option::deserialize")]
        point: Option<Point>,
        after: NodeId,
    },
    /// Makes a point hold this, whatever was there.
    Set {
        point: Point,
        cell: Cell,
    },
    Drag {
        from: Point,
        to: Point,
    },
    Clear,
    Undo,
    Redo,
    /// Moves the shared position to `at`.
    Show,
    Pass {
        /// Without it, whoever is next.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        color: Option<Color>,
    },
    /// Like `set`, but never a move, and a run of them shares one node.
    SetUp {
        point: Point,
        cell: Cell,
    },
    Captures {
        on: bool,
    },
    Comment {
        text: String,
        /// The comment that the sender edited. If it has changed since, the two are merged.
        #[cfg_attr(test, ts(optional))]
        was: Option<String>,
    },
    Mark {
        point: Point,
        shape: Option<Shape>,
        #[cfg_attr(test, ts(optional))]
        label: Option<String>,
    },
    Arrow {
        from: Point,
        to: Point,
        present: bool,
    },
    ToPlay {
        color: Option<Color>,
    },
    /// Sets one of the view's `facts`.
    Fact {
        name: String,
        text: String,
    },
    Promote,
    RemoveBranch,
    /// Brings back the removed branch that starts at `node`.
    RestoreBranch {
        node: NodeId,
    },
    /// Counts a position of Go, or stops.
    Count {
        on: bool,
    },
    /// Makes the group on a point dead or alive, in the count.
    Dead {
        point: Point,
        dead: bool,
    },
}

impl At {
    pub const MINE: Self = Self::Mine(Mine::Mine);
}

impl Order {
    /// Reads a command. This is not derived, because serde cannot say what is wrong inside a nested enum.
    pub fn from_json(json: &Value) -> Result<Self, Refusal> {
        let malformed = |error: serde_json::Error| Code::Malformed.because(format!("Not a command: {error}."));
        let command = match json.get("type").and_then(Value::as_str) {
            None => return Err(Code::Malformed.because("A command is an object with a `type`.")),
            Some("name" | "say" | "rename" | "delete" | "lock" | "unlock" | "continue") => Command::deserialize(json),
            Some(
                "sit" | "stand" | "keep_seat" | "claim_seat" | "ask" | "accept" | "decline" | "resign" | "study"
                | "seat_engine" | "retry" | "agree" | "resume",
            ) => ContestCommand::deserialize(json).map(Command::Contest),
            Some(
                "reveal" | "chord" | "flag" | "next_game" | "share" | "start_race" | "give_up" | "end_race" | "hint"
                | "odds",
            ) => MinesCommand::deserialize(json).map(Command::Mines),
            Some("suggest" | "values" | "review") => CounselCommand::deserialize(json).map(Command::Counsel),
            Some(_) => StonesCommand::deserialize(json).map(Command::Stones),
        };
        let at = Option::deserialize(&json["at"]).map_err(malformed)?;
        Ok(Self { command: command.map_err(malformed)?, at })
    }

    /// Whether this edits the stones away from the shared position, so that its sender's own view should follow it.
    pub(crate) fn is_aside(&self) -> bool {
        self.at.is_some() && matches!(&self.command, Command::Stones(command) if command.is_edit())
    }
}

impl StonesCommand {
    /// Whether it can lead to another position.
    pub fn is_edit(&self) -> bool {
        use StonesCommand::{Clear, Drag, Pass, Play, Redo, RestoreBranch, Set, SetUp, Undo};
        matches!(
            self,
            RestoreBranch { .. }
                | Play { .. }
                | Set { .. }
                | SetUp { .. }
                | Drag { .. }
                | Pass { .. }
                | Clear
                | Undo
                | Redo
        )
    }
}

impl From<StonesCommand> for Value {
    fn from(command: StonesCommand) -> Self {
        serde_json::json!(command)
    }
}
