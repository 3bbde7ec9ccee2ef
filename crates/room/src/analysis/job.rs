//! The work that a room has for engines, and what comes back from it.

use std::sync::Arc;
use std::time::Duration;

use boardroom_games::othello::Review;
use boardroom_games::{Grid, Point};

use super::{
    EndingJob, Engine, Evaluation, GoJob, GoPosition, GoReviewJob, GoSearchJob, GomokuJob,
    OthelloJob, OthelloPosition, PerfectPlay, ReviewedMove, Skill, Values, engine_name, go,
};
use crate::base::NodeId;
use crate::log::{Choice, Play};
use crate::message;
use crate::message::Message;
use crate::stones::Stones;

/// Tells one job from another. A job is wanted for as long as its key is among its room's, and a
/// result under any other key is ignored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct JobKey {
    /// A rematch numbers its nodes afresh.
    pub(crate) game: usize,
    pub(crate) node: NodeId,
    /// A position that is being set up changes without getting a new node.
    pub(crate) node_revision: u32,
    pub(crate) purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Purpose {
    /// The engine with this id is to move in the game.
    Play(String),
    /// The engine with this id is to say what it would play.
    Suggest(String),
    Review,
    /// KataGo is to say which stones of a count are dead.
    Count,
    /// KataGo or the Othello engine is to evaluate the position that the hub knows by this number.
    Live(u64),
    /// The Othello problem at this place in a set is to be solved, from after these moves.
    Ending(usize, Vec<Play>),
}

impl JobKey {
    /// For a position that need not be in a room's tree, and that its purpose alone tells apart.
    pub(crate) fn outside_tree(purpose: Purpose) -> Self {
        Self {
            game: 0,
            node: NodeId::ROOT,
            node_revision: 0,
            purpose,
        }
    }

    /// Whether a game waits for it. Such a job must never queue behind analysis.
    pub fn is_move(&self) -> bool {
        matches!(self.purpose, Purpose::Play(_))
    }
}

/// All that an engine needs to know, so that a job can outlive the state that it was made from.
pub enum EngineJob {
    /// For the outside engine with this id.
    Gtp(String, GoJob),
    /// For KataGo, at this level.
    KataGo(u8, GoJob),
    /// KataGo is to think about a position that someone looks at.
    GoLive(Arc<GoPosition>),
    /// KataGo is to say who will own each point.
    GoCount(GoPosition),
    GoReview(Box<GoReviewJob>),
    GoSearch(GoSearchJob),
    Gomoku(GomokuJob),
    Othello(Box<OthelloJob>),
    /// The values of a position that someone looks at are to deepen.
    OthelloLive(Arc<OthelloPosition>),
    Ending(EndingJob),
    /// It cannot be done, for this reason.
    Impossible(Message),
}

/// A job sends any number of partial updates, and then one that is final.
#[derive(Clone, Debug, PartialEq)]
pub enum JobUpdate {
    /// It replaces the last.
    Partial(Partial),
    Final(JobResult),
}

/// The hub keeps it. Nothing of it is stored, except that a clock stands while an engine starts.
#[derive(Clone, Debug, PartialEq)]
pub enum Partial {
    /// The engine's program is starting.
    Starting,
    /// It is ready, and at work on this job.
    Thinking,
    /// How far a review has got, and in Go the moves that it has judged so far.
    Review(Progress, Vec<ReviewedMove>),
    Evaluation(Arc<Evaluation>),
    Values(Arc<Values>),
}

/// How far a job has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum JobResult {
    /// A point, or a pass. The referee has yet to judge it.
    Move(Option<Point>),
    Choice(Choice),
    Resign,
    Values(Arc<Values>),
    Review(Review),
    Ending(PerfectPlay),
    GoReview(Vec<ReviewedMove>),
    Evaluation(Arc<Evaluation>),
    /// From 1 for a point that is surely Black's, to -1 for White's.
    Ownership(Grid<f32>),
    /// The engine will never take this game, for this reason. Asking again would not help.
    CannotPlay(Message),
    /// Anyone in the room may read it, and it is stored.
    Failure(Message),
}

impl EngineJob {
    /// `time` is what the clock allows, for a move in a timed game.
    pub(crate) fn new(
        key: &JobKey,
        stones: &Stones,
        engines: &[Engine],
        time: Option<Duration>,
    ) -> Self {
        let id = match &key.purpose {
            Purpose::Review if go::is_go(stones) => return GoReviewJob::job(stones, key.node),
            Purpose::Count => return go::count_job(stones, key.node),
            Purpose::Live(_) | Purpose::Ending(..) => {
                return Self::Impossible(message!("engine-job-failed"));
            }
            Purpose::Review => return OthelloJob::review(stones, key.node),
            Purpose::Play(id) | Purpose::Suggest(id) => id,
        };
        let engine = engines
            .iter()
            .find(|engine| engine.id == *id && engine.can_play(stones));
        let job = match engine.map(|engine| engine.skill) {
            Some(Skill::Gtp { .. }) => {
                GoJob::new(stones, key.node, time).map(|job| Self::Gtp(id.clone(), job))
            }
            Some(Skill::KataGo(level)) => {
                GoJob::new(stones, key.node, time).map(|job| Self::KataGo(level, job))
            }
            Some(Skill::Go(level) | Skill::CaptureGo(level)) => {
                Some(GoSearchJob::job(stones, key.node, level, time))
            }
            Some(Skill::Othello(level)) => Some(OthelloJob::choice(stones, key.node, level, time)),
            Some(Skill::Gomoku(level) | Skill::Renju(level)) => {
                GomokuJob::new(stones, key.node, level, time).map(Self::Gomoku)
            }
            None => None,
        };
        job.unwrap_or_else(|| {
            Self::Impossible(message!("engine-not-on-server", name = engine_name(id)))
        })
    }
}
