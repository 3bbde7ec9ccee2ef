//! What is stored of Minesweeper. Like the rest of the log, it is a file format.

use boardroom_games::{Point, Size};
use serde::{Deserialize, Serialize};

use crate::base::{MemberId, Timestamp};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum MinesEvent {
    /// A new game replaced the last. It is also the first event of a room for Minesweeper.
    Began(MinesSettings),
    /// The mines were laid: rows of `*` and `.`, and the cell that is opened for everyone, if there
    /// is one.
    Dealt(Vec<String>, Option<Point>),
    /// These cells opened on every board, with nobody's click.
    Opened(Runs),
    /// The race starts at this time.
    Countdown(Timestamp),
    /// This member has a board in the race.
    Entered(MemberId),
    /// The timer runs from here.
    Started,
    /// The author clicked, which opened these cells. A wasted click is kept too, since efficiency
    /// counts it.
    Clicked(Click, Point, Runs),
    /// The board that this member plays on is done with.
    Finished(MemberId, Finish),
    /// Nobody can click any more, so the layout is no secret.
    Ended,
    /// A game for one was opened to everyone.
    Shared,
    /// The author asked for a hint about the board as it then was.
    HintAsked,
    OddsShown(bool),
    /// The race is a club's. Nobody else enters it, and no other game follows it.
    Reserved,
    /// The game is one that another program recorded, on the mines that were just laid.
    Replayed(Box<Recording>),
    /// The author asked for a review of the finished game.
    ReviewAsked,
    /// This is no game but a position, whose mines nobody knows. Its rows are as in a view.
    Posed(Vec<String>),
    /// This cell of the position now shows this symbol.
    CellSet(Point, char),
}

/// Its times are in milliseconds since the timer started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recording {
    /// It is empty if the file named nobody.
    pub player: String,
    /// Each with its time, and the cells that it opened.
    pub clicks: Vec<(u64, Click, Point, Runs)>,
    /// A time, and where the pointer then was: from the left and from the top, in sixteenths of a
    /// cell.
    pub pointer: Vec<(u32, i32, i32)>,
    pub time: u64,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MinesSettings {
    pub size: Size,
    pub mines: u32,
    pub mode: Mode,
    /// The first click opens an area, where there is room for one.
    pub opening: bool,
    pub no_guess: bool,
    /// For laying the mines at the first click. From then on only the layout counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Someone may know the layout: it came from a seed, a file or an earlier game.
    pub is_known: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mode {
    Solo,
    Coop,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Click {
    Reveal,
    Chord,
    Flag,
    Unflag,
    /// A flag that changed nothing.
    Idle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Finish {
    Cleared,
    Exploded,
    Stopped,
}

/// Cells as stretches of a row, each a first cell and a length, since one click can open 65,000.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Runs(Vec<(Point, u8)>);

impl Runs {
    pub(crate) fn new(cells: &[Point]) -> Self {
        let mut cells = cells.to_vec();
        cells.sort_unstable_by_key(|cell| (cell.row(), cell.column()));
        let runs = cells.chunk_by(|a, b| a.row() == b.row() && a.column() + 1 == b.column());
        Self(runs.map(|run| (run[0], run.len() as u8)).collect())
    }

    pub(crate) fn cells(&self) -> Vec<Point> {
        let mut cells = Vec::new();
        for &(first, length) in &self.0 {
            for offset in 0..length {
                cells.push(Point::new(
                    first.column().saturating_add(offset),
                    first.row(),
                ));
            }
        }
        cells
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
