//! What is stored of a set of problems, and of each pupil's work on it. Like the rest of the log, it
//! is a file format.
//!
//! A problem is named by its place in the set, from 0. Points and colours are as its author has
//! them, however a pupil was shown it.

use boardroom_games::record::crop::Crop;
use boardroom_games::record::{GameKind, Properties};
use boardroom_games::{Color, Point, Size};
use serde::{Deserialize, Serialize};

use super::Play;
use crate::base::MemberId;
use crate::message::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum ProblemsEvent {
    /// These came to the end of the set. It is also a set's first event.
    Added {
        problems: Vec<Problem>,
        /// About their files as a whole, and what in them was no problem.
        warnings: Vec<Message>,
    },
    Options(SetOptions),
    /// Pupils are no longer given this problem, or are given it again.
    LeftOut(usize, bool),
    /// The author began an attempt, and so left any other.
    Began {
        problem: usize,
        #[serde(default, skip_serializing_if = "Disguise::is_none")]
        disguise: Disguise,
        /// It follows another at the same problem, by "Try again".
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_retry: bool,
    },
    /// The author moved in their attempt, which now waits for the reply.
    Moved(Play),
    /// The other side's moves in a pupil's attempt, and the verdict if that ends it.
    Replied {
        pupil: MemberId,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        moves: Vec<Play>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        verdict: Option<Verdict>,
    },
    /// The author was told that a right move is among these.
    Hinted(Vec<Point>),
    /// The author was shown the answer.
    AnswerShown,
    /// Perfect play in an Othello ending goes on with `line` after these moves. The side that is to
    /// solve it then leads by `lead` discs.
    Solved {
        problem: usize,
        after: Vec<Play>,
        line: Vec<Play>,
        lead: i32,
    },
    /// The solver ran out of time on this ending.
    Unsolved(usize),
}

/// A position to solve, with its author's lines.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    pub(crate) name: String,
    pub(crate) kind: GameKind,
    pub(crate) size: Size,
    pub(crate) to_play: Color,
    pub(crate) crop: Crop,
    /// It is Othello, and the solver judges it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_ending: bool,
    /// The first is the position, whose notes set up its stones. They are in order of their parents.
    pub(crate) nodes: Vec<ProblemNode>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) doubts: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ProblemNode {
    /// The first node's is itself.
    pub parent: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worth: Option<Worth>,
    #[serde(default, skip_serializing_if = "Properties::is_empty")]
    pub notes: Properties,
}

/// What reaching a node means. One with no worth leads to no answer, and its line is played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Worth {
    /// It is on the way to an answer.
    Right,
    Solves,
    /// The author has marked it wrong.
    Fails,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Verdict {
    Right,
    Wrong,
    /// The problem has no answer, so the line was handed in for the teacher to judge.
    HandedIn,
}

/// How a problem is shown so that it cannot be solved from memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Disguise {
    /// One of the board's eight symmetries. Its bits swap left with right, then top with bottom,
    /// and then rows with columns.
    pub symmetry: u8,
    pub swaps_colors: bool,
}

/// What the teacher has chosen for a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetOptions {
    /// Whether a pupil who has tried a problem may see its answer without having solved it.
    pub answers: bool,
    pub hints: bool,
    pub vary: Vary,
    /// Whether the first move solves an Othello ending. Otherwise it is played to its end.
    pub first_move_only: bool,
}

/// When a problem is turned, and has its colours swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Vary {
    Never,
    /// When a pupil meets it again.
    Repeats,
    /// From the start, and differently for each pupil.
    Always,
}

impl SetOptions {
    /// What a set has until its log says otherwise, so it must never change.
    pub(crate) const FIRST: Self = Self {
        answers: false,
        hints: true,
        vary: Vary::Repeats,
        first_move_only: false,
    };
}

impl Disguise {
    pub(crate) fn is_none(&self) -> bool {
        *self == Self::default()
    }
}
