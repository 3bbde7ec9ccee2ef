//! Jobs for our own engine for Go and capture Go. They are only computation, so the server has but
//! to find them threads.

use std::time::Duration;

use boardroom_games::go::engine::{self, Decision, Game, Level, Position};
use boardroom_games::record::Move;
use boardroom_games::{Cell, Color, Grid};

use super::GoJob;
use crate::analysis::{EngineJob, JobResult};
use crate::base::NodeId;
use crate::message;
use crate::rules::Settings;
use crate::stones::{Stones, refereed};

/// A move may take a second, and this much more for each point of the board.
const TIME_A_POINT: Duration = Duration::from_millis(8);
const LONGEST_MOVE: Duration = Duration::from_secs(4);

pub struct GoSearchJob {
    question: Question,
    level: Level,
    time: Duration,
}

enum Question {
    Go(GoJob),
    Capture {
        game: Game,
        /// The board before the last move, which is all that a ko depends on.
        start: Grid<Cell>,
        last_move: Option<Move>,
        to_move: Color,
    },
}

pub(in crate::analysis) fn is_capture_go(stones: &Stones) -> bool {
    matches!(stones.settings, Settings::CaptureGo(_)) && !stones.is_other_game()
}

impl GoSearchJob {
    /// `time` is what the clock allows, if there is one.
    pub(in crate::analysis) fn job(
        stones: &Stones,
        node: NodeId,
        level: Level,
        time: Option<Duration>,
    ) -> EngineJob {
        let question = match GoJob::new(stones, node, time) {
            Some(job) if !job.position.is_possible() => {
                return EngineJob::Impossible(message!("engine-impossible-start"));
            }
            Some(job) => Some(Question::Go(job)),
            None => capture_question(stones, node),
        };
        let Some(question) = question else {
            return EngineJob::Impossible(message!("engine-game-is-over"));
        };
        let by_size = Duration::from_secs(1) + TIME_A_POINT * stones.tree.size().area() as u32;
        let longest = by_size.min(LONGEST_MOVE);
        EngineJob::GoSearch(Self {
            question,
            level,
            time: time.unwrap_or(longest).min(longest),
        })
    }

    /// When `stop` should say so at the latest.
    pub fn time(&self) -> Duration {
        self.time
    }

    pub fn run(&self, seed: u64, threads: usize, stop: &(dyn Fn() -> bool + Sync)) -> JobResult {
        let position = match &self.question {
            Question::Go(job) if job.handicap_to_place.is_some() => {
                return JobResult::Move(job.next_handicap_stone(&[]));
            }
            Question::Go(GoJob { position, .. }) => Position {
                game: Game::Go {
                    rules: position.terms.rules,
                    komi: position.terms.komi,
                    handicap: position.terms.handicap.try_into().unwrap_or(u8::MAX),
                },
                start: &position.start,
                moves: &position.moves,
                to_move: position.to_move,
            },
            Question::Capture {
                game,
                start,
                last_move,
                to_move,
            } => Position {
                game: *game,
                start,
                moves: last_move.as_slice(),
                to_move: *to_move,
            },
        };
        match engine::choose(&position, self.level, threads, seed, stop) {
            Decision::Play(point) => JobResult::Move(Some(point)),
            Decision::Pass => JobResult::Move(None),
            Decision::Resign => JobResult::Resign,
        }
    }
}

/// Nothing, where the game is over.
fn capture_question(stones: &Stones, node: NodeId) -> Option<Question> {
    let Settings::CaptureGo(settings) = stones.settings else {
        return None;
    };
    let tree = &stones.tree;
    let to_move = refereed::mover_at(stones, node, &tree.board_at(node))?;
    let (start, last_move) = match (tree[node].parent, tree[node].play) {
        (Some(parent), Some(play)) => (parent, Some(Move::new(play.0, play.1))),
        _ => (node, None),
    };
    let needs = |color| {
        settings
            .captures_to_win
            .saturating_sub(tree[start].captured[color])
    };
    Some(Question::Capture {
        game: Game::Capture {
            black_needs: needs(Color::Black),
            white_needs: needs(Color::White),
        },
        start: tree.board_at(start).into_owned(),
        last_move,
        to_move,
    })
}
