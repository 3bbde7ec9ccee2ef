//! Thinking about a position that someone looks at, and telling of it as it gets sharper.

use std::sync::Arc;
use std::time::Duration;

use boardroom_room::{Evaluation, GoPosition, Partial};

use super::query::{Analysis, Priority, Query};
use super::{KataGo, KataGoError};
use crate::engines::running_job::Updates;

const FIRST_LOOK: Duration = Duration::from_secs(1);

/// The rest of the time is taken in turns of this length, so that nobody else waits for long.
const TURN: Duration = Duration::from_secs(2);

const USUAL_TURNS: usize = 10;

/// A large network on a slow computer goes on for longer, until it has a few visits.
const MOST_TURNS: usize = 50;
const FEW_VISITS: u32 = 100;

const MOST_VISITS: u32 = 20_000;

impl KataGo {
    pub(in crate::engines) async fn think(
        &self,
        position: &GoPosition,
        updates: &Updates,
    ) -> Result<Evaluation, KataGoError> {
        self.start_for(updates).await?;
        // Each turn searches afresh, and is behind the last until it has gone through the cache.
        let mut visits_told = 0;
        let mut tell = |evaluation: &Evaluation| {
            if evaluation.visits > visits_told {
                visits_told = evaluation.visits;
                updates.offer(Partial::Evaluation(Arc::new(evaluation.clone())));
            }
        };
        let mut query = Query {
            time: Some(FIRST_LOOK),
            wants_ownership: true,
            wants_reports: true,
            ..Query::new(position, Priority::FirstLook, MOST_VISITS)
        };
        let mut turns = 0;
        loop {
            let on_report = |report: Analysis| tell(&report.evaluation);
            let evaluation = self.search(&query, on_report).await?.evaluation;
            let has_had_its_time = turns >= USUAL_TURNS && evaluation.visits >= FEW_VISITS;
            if has_had_its_time || turns == MOST_TURNS || evaluation.visits >= MOST_VISITS {
                return Ok(evaluation);
            }
            tell(&evaluation);
            query.priority = Priority::Background;
            query.time = Some(TURN);
            turns += 1;
        }
    }
}
