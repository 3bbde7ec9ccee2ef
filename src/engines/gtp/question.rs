//! What an engine is asked, and what it answers.

use std::time::Duration;

use boardroom_games::{Color, Point, Size};
use boardroom_room::GoPosition;

use super::error::{EngineError, Quote};
use super::notation::point_named;

/// A game so far, in which the engine is to choose the next move.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub position: GoPosition,
    /// While Black is placing a free handicap, how many stones it has in all.
    pub handicap_to_place: Option<u32>,
    /// How long the engine is told that it has.
    pub time: Duration,
    /// It is stopped after this long. It may take as long again to start.
    pub time_limit: Duration,
}

/// An engine's move. A point is on the board, but whether it is legal is for the referee to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Point(Point),
    Pass,
    Resign,
    /// Where it wants the stones of a free handicap. It may name too few, or none.
    Handicap(Vec<Point>),
}

impl Question {
    pub(super) fn size(&self) -> Size {
        self.position.size()
    }

    /// The stones on the board before the first move.
    pub(super) fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let cells = self.position.start.iter();
        cells.filter_map(|(point, cell)| Some((point, cell.color()?)))
    }

    /// Whether the side to move has yet to play, so that an engine has nothing to remember.
    pub(crate) fn is_first_move(&self) -> bool {
        let GoPosition { moves, to_move, .. } = &self.position;
        moves.iter().all(|play| play.color() != *to_move)
    }

    /// Whole seconds, and at least one: to GTP, zero would mean no limit.
    pub(super) fn seconds_to_think(&self) -> u64 {
        self.time.as_secs().clamp(1, i32::MAX as u64)
    }
}

impl Answer {
    pub(super) fn parse(text: &str, size: Size) -> Result<Self, EngineError> {
        match text.to_ascii_uppercase().as_str() {
            "PASS" => Ok(Self::Pass),
            "RESIGN" => Ok(Self::Resign),
            name => match point_named(name, size) {
                Some(point) => Ok(Self::Point(point)),
                None => Err(EngineError::Nonsense(Quote::new(text))),
            },
        }
    }
}
