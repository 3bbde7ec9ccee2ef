//! What is stored of a game between two sides. Like the rest of the log, it is a file format.

use boardroom_games::{Color, Point};
use serde::{Deserialize, Serialize};

use crate::base::{MemberId, NodeId, Sides};
use crate::message::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum ContestEvent {
    Began,
    /// This side is now played by one member, or by nobody.
    Seated(Color, Option<MemberId>),
    /// This side now has several places, which take its turns in this order. Some may be free.
    TeamSeated(Color, Vec<Option<MemberId>>),
    /// The sides exchanged colours in the opening, or that was taken back. Each keeps its time.
    Exchanged,
    /// The hash of a key that carries the author's seats.
    KeyGiven(MemberId),
    /// The hash of a key that the host made, to carry the seats of an absent member.
    KeyGivenFor {
        key: MemberId,
        owner: MemberId,
    },
    Asked(Color, Wish),
    Declined,
    /// The request was withdrawn, granted or overtaken by a move.
    Lapsed,
    Decided(Outcome),
    /// The game was left unfinished.
    Stopped,
    /// Format 1's way to say either of those: in an English sentence. It is no longer written.
    Ended(String),
    /// This game, and those after it, are played on the clock.
    Timed(TimeControl),
    /// What each side has left as of this entry, and whose clock runs from it, at which node.
    Clocks(Sides<Time>, Option<(Color, NodeId)>),
    Paused(bool),
    /// Whether the players may try moves alone during this game and those after it. Without such
    /// an event, the clock decides.
    ScratchAllowed(bool),
    /// This side left the count, to play on.
    Resumed(Color),
    /// Whether each side accepts the count as it stands.
    Agreed(Sides<bool>),
    /// Why the engine whose turn it is made no move. Without a reason, it is to try again.
    Stalled(Option<Message>),
    /// The program of the engine that is to move at this node is starting, or is ready. Its clock
    /// stands meanwhile.
    EngineStarting(Option<NodeId>),
    /// Why the engine that has just been seated has taken the place of another.
    StoodIn(Message),
    /// The game is a club's. Its players keep their seats, and its host is an arbiter.
    Reserved,
    /// The club paused the game for a lesson, or left it as it was before.
    Held(bool),
    /// The arbiter gave a side so many more milliseconds of main time.
    TimeAdded(Color, u64),
    /// Each rematch begins with moves that are drawn like this, as this game has.
    StartsDrawn(Starts),
}

/// Where the first moves of a room's games of Othello come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Starts {
    /// The engine finds each game's, from this seed and the game's number.
    Balanced { seed: u64 },
    /// Each game takes the next of these, and after the last the first.
    Listed(Vec<Vec<Point>>),
}

/// How a game was decided.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Outcome {
    /// Absent in a draw, and where both sides forfeit.
    pub winner: Option<Color>,
    pub reason: Reason,
    /// By how many points or discs, in a game that was won on its score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<f64>,
}

/// What decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    /// Points or discs were counted.
    Score,
    Resignation,
    Time,
    /// Enough stones stand in a row.
    Row,
    /// There is nowhere left to play, and nobody has won.
    FullBoard,
    /// Enough stones were captured.
    Captures,
    /// The loser had no legal move.
    NoMove,
    /// Both sides passed, in a game where that is a draw.
    Passes,
    /// The loser did not play. With no winner, neither side did.
    Forfeit,
    /// An organiser set the result.
    Decision,
    /// A reason from a later version, as a client reads it.
    #[serde(other)]
    Other,
}

impl Outcome {
    pub(crate) fn win(winner: Color, reason: Reason) -> Self {
        Self {
            winner: Some(winner),
            reason,
            margin: None,
        }
    }

    pub(crate) fn draw(reason: Reason) -> Self {
        Self {
            winner: None,
            reason,
            margin: None,
        }
    }

    /// What an organiser sets.
    pub(crate) fn declared(winner: Option<Color>, is_forfeit: bool) -> Self {
        let reason = if is_forfeit {
            Reason::Forfeit
        } else {
            Reason::Decision
        };
        Self {
            winner,
            reason,
            margin: None,
        }
    }

    pub(crate) fn by_score(winner: Option<Color>, margin: f64) -> Self {
        match winner {
            Some(_) => Self {
                winner,
                reason: Reason::Score,
                margin: Some(margin),
            },
            None => Self::draw(Reason::Score),
        }
    }
}

/// What one player may have only if the other agrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Wish {
    TakeBack,
    Rematch,
    Pause,
    Unpause,
}

/// All in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum TimeControl {
    Absolute {
        main: u64,
    },
    Fischer {
        main: u64,
        increment: u64,
    },
    Byoyomi {
        main: u64,
        period: u64,
        periods: u32,
    },
    Canadian {
        main: u64,
        period: u64,
        stones: u32,
    },
}

/// What one side has left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Time {
    pub main: u64,
    /// Of the period that is running, or that is next.
    pub period: u64,
    /// Byo-yomi's periods, that one included, or the stones to play in a Canadian period.
    pub count: u32,
}
