//! Who will own each point, for a count.

use std::time::Duration;

use boardroom_games::{Grid, go};
use boardroom_room::GoPosition;

use super::query::{Priority, Query};
use super::{KataGo, KataGoError};

/// Enough to see which stones are dead at the end of a game.
const VISITS: u32 = 40;
const LONGEST_SEARCH: Duration = Duration::from_secs(1);

impl KataGo {
    /// From 1 for Black to -1 for White.
    pub(crate) async fn ownership(&self, position: &GoPosition) -> Result<Grid<f32>, KataGoError> {
        // After two passes KataGo would take the game for over, with every stone alive.
        let mut position = position.without_moves();
        let first = self.search_for_ownership(&position).await?;
        let board = &position.start;
        let dead = go::dead_by_ownership(board, position.terms.rules, &first);
        if go::is_unfinished(board, &dead) {
            return Ok(first);
        }

        // Nobody is to move in a finished game, so neither side gets what a first move would save.
        position.to_move = position.to_move.opponent();
        let second = self.search_for_ownership(&position).await?;
        let mut mean = first.clone();
        for ((point, one), other) in first.iter().zip(second.values()) {
            mean.set(point, (one + other) / 2.0);
        }
        Ok(mean)
    }

    async fn search_for_ownership(&self, position: &GoPosition) -> Result<Grid<f32>, KataGoError> {
        let query = Query {
            time: Some(LONGEST_SEARCH),
            wants_ownership: true,
            ..Query::new(position, Priority::Count, VISITS)
        };
        let evaluation = self.search(&query, |_| {}).await?.evaluation;
        evaluation.ownership.ok_or(KataGoError::Nonsense)
    }
}
