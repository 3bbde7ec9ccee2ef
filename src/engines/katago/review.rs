//! Evaluating all the positions of a game, as deeply as the time allows.
//!
//! One network makes a thousand times the visits of another, so the work goes in passes. The first
//! glances at every position, the second searches them all if there is time, and the last looks
//! again at the mistakes.

use std::collections::BTreeSet;
use std::time::Duration;

use boardroom_room::{Evaluation, GoGame, Progress, ReviewedMove};
use futures_util::stream::{self, StreamExt};
use tokio::time::Instant;

use super::query::{Priority, Query};
use super::{KataGo, KataGoError};

const TIME_A_MOVE: Duration = Duration::from_millis(200);
const SHORTEST_REVIEW: Duration = Duration::from_secs(5);
const LONGEST_REVIEW: Duration = Duration::from_secs(60);

/// The rest of the time is for the mistakes.
const SHARE_FOR_WHOLE_GAME: f64 = 0.75;

/// A search that has less than so many times as long as a glance adds too little.
const LEAST_GAIN: u32 = 3;

const ROUNDS_OVER_MISTAKES: usize = 4;

/// A fast computer is done early.
const MOST_VISITS: u32 = 2000;

/// News after the first is held back for so long, since each piece has all the moves.
const TIME_BETWEEN_NEWS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(crate) enum Budget {
    /// For the whole game. Every position gets a glance, however long that takes.
    Time(Duration),
    /// For each position.
    Visits(u32),
}

impl Budget {
    pub(crate) fn usual(game: &GoGame) -> Self {
        let time = TIME_A_MOVE * game.move_count() as u32;
        Self::Time(time.clamp(SHORTEST_REVIEW, LONGEST_REVIEW))
    }
}

struct Review<'a, F> {
    katago: &'a KataGo,
    game: &'a GoGame,
    evaluations: Vec<Option<Evaluation>>,
    on_news: F,
    /// From 0 to 1. It never goes back.
    share_done: f64,
    last_news: Option<Instant>,
}

/// One search of each of some positions.
struct Pass {
    positions: Vec<usize>,
    visits: u32,
    /// For all of them.
    time: Option<Duration>,
}

impl KataGo {
    /// `on_news` is told now and then how far it has got, and what it thinks of the moves so far.
    pub(crate) async fn review(
        &self,
        game: &GoGame,
        budget: Budget,
        on_news: impl FnMut(Progress, Vec<ReviewedMove>),
    ) -> Result<Vec<ReviewedMove>, KataGoError> {
        let mut review = Review {
            katago: self,
            game,
            evaluations: vec![None; game.positions().len()],
            on_news,
            share_done: 0.0,
            last_news: None,
        };
        match budget {
            Budget::Visits(visits) => {
                let pass = review.over_whole_game(visits, None);
                review.run(pass, |share| share).await?;
            }
            Budget::Time(time) => review.run_for(time).await?,
        }
        Ok(game.judge(&review.evaluations))
    }
}

impl<F: FnMut(Progress, Vec<ReviewedMove>)> Review<'_, F> {
    async fn run_for(&mut self, time: Duration) -> Result<(), KataGoError> {
        let began = Instant::now();
        let for_whole_game = time.mul_f64(SHARE_FOR_WHOLE_GAME);
        // The glance takes next to none of the time on one computer, and more than all on another.
        let of_glance = |share: f64| {
            let of_time = began.elapsed().as_secs_f64() / time.as_secs_f64();
            of_time.min(share * SHARE_FOR_WHOLE_GAME)
        };
        self.run(self.over_whole_game(1, None), of_glance).await?;

        let glance = began.elapsed();
        let left = for_whole_game.saturating_sub(glance);
        if left > glance * LEAST_GAIN {
            let pass = self.over_whole_game(MOST_VISITS, Some(left));
            self.run(pass, |share| share * SHARE_FOR_WHOLE_GAME).await?;
        }

        let rest = time
            .saturating_sub(began.elapsed())
            .max(time - for_whole_game);
        self.look_again_at_mistakes(rest).await
    }

    /// A closer look clears some moves, and others then take their places among the worst. So this
    /// goes in rounds, of which the first has most of the work.
    async fn look_again_at_mistakes(&mut self, time: Duration) -> Result<(), KataGoError> {
        let mut seen = BTreeSet::new();
        let mut time_for_each = None;
        for _ in 0..ROUNDS_OVER_MISTAKES {
            let mut positions = Vec::new();
            for reviewed in self.game.judge(&self.evaluations) {
                if reviewed.is_mistake {
                    positions.extend(self.game.positions_around(&reviewed));
                }
            }
            positions.retain(|&position| seen.insert(position));
            if positions.is_empty() {
                break;
            }
            let count = positions.len() as u32;
            let each = *time_for_each.get_or_insert(time / 2 / count);
            let pass = Pass {
                positions,
                visits: 2 * MOST_VISITS,
                time: Some(each * count),
            };
            let done = self.share_done;
            let of_review = |share: f64| done + share * (1.0 - done) * 0.6;
            self.run(pass, of_review).await?;
        }
        Ok(())
    }

    fn over_whole_game(&self, visits: u32, time: Option<Duration>) -> Pass {
        Pass {
            positions: (0..self.evaluations.len()).collect(),
            visits,
            time,
        }
    }

    /// `share_of_review` turns the share of the pass that is done into that of the review.
    async fn run(
        &mut self,
        pass: Pass,
        share_of_review: impl Fn(f64) -> f64,
    ) -> Result<(), KataGoError> {
        let Self { katago, game, .. } = *self;
        let at_once = katago.background_searches;
        let count = pass.positions.len();
        let time_for_each = pass
            .time
            .map(|time| time / count.div_ceil(at_once).max(1) as u32);
        let search = |index: usize| async move {
            let query = Query {
                time: time_for_each,
                ..Query::new(&game.positions()[index], Priority::Background, pass.visits)
            };
            (index, katago.search(&query, |_| {}).await)
        };
        let mut results = stream::iter(pass.positions)
            .map(search)
            .buffer_unordered(at_once);
        let mut done = 0;
        while let Some((index, analysis)) = results.next().await {
            self.evaluations[index] = Some(analysis?.evaluation);
            done += 1;
            let share = share_of_review(f64::from(done) / count as f64);
            self.share_done = self.share_done.max(share);
            self.send_news();
        }
        Ok(())
    }

    fn send_news(&mut self) {
        if self
            .last_news
            .is_some_and(|last| last.elapsed() < TIME_BETWEEN_NEWS)
        {
            return;
        }
        let moves = self.game.judge(&self.evaluations);
        if moves.is_empty() {
            return;
        }
        let total = self.game.move_count() as u32;
        let done = (self.share_done * f64::from(total)) as u32;
        (self.on_news)(Progress { done, total }, moves);
        self.last_news = Some(Instant::now());
    }
}
