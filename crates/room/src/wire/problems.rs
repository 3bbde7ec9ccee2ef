//! The part of a view that only a set of problems has.

use std::sync::Arc;

use boardroom_games::{Color, Point};
use serde::{Deserialize, Serialize};

use super::{Notes, Person};
use crate::base::Timestamp;
use crate::log::{SetOptions, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemsTable {
    pub problem: Arc<ShownProblem>,
    /// What can be stepped through: the viewer's attempt, the answer, or a pupil's attempts.
    pub lines: Arc<Vec<Line>>,
    pub set: Arc<SetInfo>,
    /// The viewer's own.
    pub progress: Arc<Progress>,
    /// Only the host is sent any.
    pub pupils: Arc<Vec<Arc<Pupil>>>,
    /// Only the host is sent any.
    pub doubts: Arc<Vec<Doubt>>,
}

/// The problem on the viewer's board. Its points are those of the view's `rows`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownProblem {
    /// From 1.
    pub number: usize,
    pub name: String,
    pub showing: Showing,
    /// The position to solve. Its comment is the author's question.
    pub start: LineStep,
    /// Whose stone the viewer would place.
    pub next: Color,
    pub status: String,
    /// Sentences about how it is shown, or for the host about what is doubtful in it.
    pub remarks: Vec<String>,
    pub verdict: Option<Verdict>,
    pub may_move: bool,
    /// In Othello, where.
    pub legal: Vec<Point>,
    /// A right move is among these.
    pub hint: Vec<Point>,
    /// What a command says to name this attempt.
    pub attempt: u32,
    /// Whose attempts these are, if not the viewer's.
    pub whose: Option<Person>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Showing {
    /// The viewer's own, as the one line. `rows` is at its end. Otherwise it is at the start.
    Attempt,
    Answer,
    /// A pupil's, to the host.
    Attempts,
    /// The position alone, to a watcher.
    Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    pub label: String,
    pub verdict: Option<Verdict>,
    /// When an attempt was made.
    pub at: Option<Timestamp>,
    pub steps: Vec<LineStep>,
}

/// The position after a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineStep {
    pub rows: Vec<String>,
    /// Absent at the start.
    pub color: Option<Color>,
    /// Absent for a pass too.
    pub point: Option<Point>,
    pub notes: Notes,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetInfo {
    /// How many problems pupils are given.
    pub count: usize,
    pub options: SetOptions,
    /// Whether any is an Othello ending.
    pub has_endings: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Progress {
    /// A character for each problem: `.` untried, `~` started, `x` missed, `o` solved, `+` solved at
    /// once, `?` handed in, or `-` left out.
    pub standings: String,
    pub solved: usize,
    /// How many are to come round again.
    pub to_repeat: usize,
    /// The same in a sentence.
    pub status: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pupil {
    pub person: Person,
    pub progress: Progress,
    /// The number of the problem on their board, once they have begun.
    pub at: Option<usize>,
}

/// Something for the teacher to look at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Doubt {
    pub text: String,
    /// The numbers of those that it is about. There are none if it is about a file.
    pub problems: Vec<usize>,
}
