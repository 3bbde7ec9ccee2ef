//! What an engine is asked, and what it answers.

use std::time::Duration;

use boardroom_games::go::{self, Rules};
use boardroom_games::record::Move;
use boardroom_games::{Cell, Color, Grid, Point, Size};

use super::error::{EngineError, Quote};

/// A game so far, in which the engine is to choose the next move.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub rules: Rules,
    pub komi: f64,
    /// The board before the first move, with its handicap or other set-up stones.
    pub start: Grid<Cell>,
    /// In order and with the passes, so that the engine knows the ko.
    pub moves: Vec<Move>,
    pub to_move: Color,
    /// How long the engine is told that it has.
    pub time: Duration,
    /// It is stopped after this long, not counting the time that it takes to start.
    pub time_limit: Duration,
}

/// An engine's move. A point is on the board, but whether it is legal is for the referee to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Point(Point),
    Pass,
    Resign,
}

impl Question {
    pub(super) fn size(&self) -> Size {
        self.start.size()
    }

    /// The stones on the board before the first move.
    pub(super) fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.start
            .iter()
            .filter_map(|(point, cell)| Some((point, cell.color()?)))
    }

    /// Set-up stones are sent as moves. Those capture nothing, in any order, if every chain has a
    /// liberty.
    pub(super) fn check_start(&self) -> Result<(), EngineError> {
        let mut board = Grid::new(self.size(), Cell::Empty);
        for (point, color) in self.stones() {
            go::play(&mut board, point, color);
        }
        if board == self.start {
            Ok(())
        } else {
            Err(EngineError::ImpossibleStart)
        }
    }

    pub(super) fn is_handicap_game(&self) -> bool {
        let first_to_move = self.moves.first().map_or(self.to_move, |play| play.color());
        let are_all_black = self.stones().all(|(_, color)| color == Color::Black);
        first_to_move == Color::White && are_all_black && self.stones().count() >= 2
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
            name => match size
                .points()
                .find(|&point| go::point_name(size, point) == name)
            {
                Some(point) => Ok(Self::Point(point)),
                None => Err(EngineError::Nonsense(Quote::new(text))),
            },
        }
    }
}
