//! A move that an engine is to choose.

use std::time::Duration;

use boardroom_games::go::engine::place_handicap;
use boardroom_games::{Cell, Point};

use super::GoPosition;
use crate::base::NodeId;
use crate::rules::Settings;
use crate::stones::Stones;

pub struct GoJob {
    pub position: GoPosition,
    /// While Black is placing a free handicap, how many stones it has in all.
    pub handicap_to_place: Option<u32>,
    /// What the clock allows for this move, if there is one.
    pub time: Option<Duration>,
}

impl GoJob {
    /// Nothing, if the game is not Go.
    pub(in crate::analysis) fn new(
        stones: &Stones,
        node: NodeId,
        time: Option<Duration>,
    ) -> Option<Self> {
        let Settings::Go(settings) = stones.settings else {
            return None;
        };
        let board = stones.tree.board_at(node);
        let is_placing =
            stones.referee().is_some() && settings.stones_owed(&stones.line_to(node, &board)) > 0;
        Some(Self {
            position: GoPosition::at(stones, node)?,
            handicap_to_place: is_placing.then_some(settings.handicap),
            time,
        })
    }

    /// A room takes a free handicap one stone at a time. This is the next of an engine's plan, or
    /// of our own where that one has run out.
    pub fn next_handicap_stone(&self, plan: &[Point]) -> Option<Point> {
        // With one seed, each call has the same plan.
        let own_plan = place_handicap(self.position.size(), self.handicap_to_place? as usize, 0);
        let board = self.position.board();
        let mut points = plan.iter().copied().chain(own_plan);
        points.find(|&point| board.get(point) == Some(Cell::Empty))
    }
}
