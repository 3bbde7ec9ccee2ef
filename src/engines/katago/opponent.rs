//! KataGo as an opponent. Below full strength it does not search, and sees only some of the moves.

use std::time::Duration;

use boardroom_games::Point;
use boardroom_room::{Evaluation, GoJob, GoPosition, JobResult, KATAGO_LEVELS};

use super::query::{Policy, Priority, Query};
use super::{KataGo, KataGoError};
use crate::sys::random;

/// How a level below full strength chooses.
struct Style {
    /// The chance that it sees each legal move. It plays the best that it sees.
    sight: f64,
    /// Whom it imitates instead, if there is a human network.
    human_profile: &'static str,
}

const STYLES: [Style; KATAGO_LEVELS as usize - 1] = [
    Style {
        sight: 0.12,
        human_profile: "rank_12k",
    },
    Style {
        sight: 0.25,
        human_profile: "rank_7k",
    },
    Style {
        sight: 0.5,
        human_profile: "rank_2k",
    },
    Style {
        sight: 1.0,
        human_profile: "rank_3d",
    },
];

/// Every level sees a move that the network is so sure of, such as the answer to an atari.
const OBVIOUS: f64 = 0.8;

/// No level plays a move that the network believes in less than this share of its favourite. It
/// would be one such as filling its own eye.
const ABSURD: f64 = 0.002;

const LONGEST_MOVE: Duration = Duration::from_secs(3);
const MOST_VISITS: u32 = 5000;

/// Passing and resigning cannot be undone, so every level searches before either.
const VISITS_TO_BE_SURE: u32 = 50;

/// In points. Ending the game may cost so much of the lead that the search expects.
const LOSS_TO_END_GAME: f64 = 0.8;

const HOPELESS_WIN_RATE: f64 = 0.02;

impl KataGo {
    /// `level` counts from 1.
    pub(in crate::engines) async fn choose_move(
        &self,
        level: u8,
        job: &GoJob,
    ) -> Result<JobResult, KataGoError> {
        let position = &job.position;
        let style = STYLES.get(usize::from(level) - 1);
        let mut visits = MOST_VISITS;
        if let Some(style) = style {
            if let Some(point) = self.choose_at_a_glance(position, style).await? {
                return Ok(JobResult::Move(Some(point)));
            }
            visits = VISITS_TO_BE_SURE;
        }

        let longest = LONGEST_MOVE.min(self.timeout / 2);
        let query = Query {
            time: Some(job.time.unwrap_or(longest).min(longest)),
            wants_ownership: has_opponent_passed(position),
            ..Query::new(position, Priority::Move, visits)
        };
        let evaluation = self.search(&query, |_| {}).await?.evaluation;
        if may_end_game(position, &evaluation) {
            return Ok(JobResult::Move(None));
        }
        if is_lost(position, &evaluation) {
            return Ok(JobResult::Resign);
        }
        let best = evaluation.candidates.first().ok_or(KataGoError::Nonsense)?;
        Ok(JobResult::Move(best.point))
    }

    /// Nothing, if the game may be at its end.
    async fn choose_at_a_glance(
        &self,
        position: &GoPosition,
        style: &Style,
    ) -> Result<Option<Point>, KataGoError> {
        if has_opponent_passed(position) {
            return Ok(None);
        }
        let has_human_network = self.installation.human_network.is_some();
        let query = Query {
            human_profile: has_human_network.then_some(style.human_profile),
            ..Query::new(position, Priority::Move, 1)
        };
        let analysis = self.search(&query, |_| {}).await?;
        let would_pass = !matches!(analysis.policy.first(), Some((Some(_), _)));
        if would_pass || is_lost(position, &analysis.evaluation) {
            return Ok(None);
        }
        Ok(match &analysis.human_policy {
            Some(policy) => draw(policy, chance()),
            None => best_in_sight(&analysis.policy, style.sight, chance),
        })
    }
}

/// From 0 up to 1.
fn chance() -> f64 {
    (random::number() >> 11) as f64 / (1_u64 << 53) as f64
}

/// Goes down the moves, until it sees one.
fn best_in_sight(policy: &Policy, sight: f64, mut chance: impl FnMut() -> f64) -> Option<Point> {
    let &(favourite, most_belief) = policy.first()?;
    if most_belief >= OBVIOUS {
        return favourite;
    }
    for &(point, belief) in policy {
        // What is worse than a pass does harm.
        if point.is_none() || belief < most_belief * ABSURD {
            break;
        }
        if chance() < sight {
            return point;
        }
    }
    favourite
}

/// Each point is as likely as the policy says. The pass is left to the search, since the games that
/// the human network learnt from often lack theirs.
fn draw(policy: &Policy, chance: f64) -> Option<Point> {
    let points = || policy.iter().filter(|(point, _)| point.is_some());
    let mut left = chance * points().map(|(_, belief)| belief).sum::<f64>();
    for &(point, belief) in points() {
        left -= belief;
        if left <= 0.0 {
            return point;
        }
    }
    None
}

fn has_opponent_passed(position: &GoPosition) -> bool {
    position
        .moves
        .last()
        .is_some_and(|last| last.point().is_none())
}

/// Whether a second pass would get it all that it can expect. Left to itself, KataGo would first
/// capture every dead stone where that costs nothing.
fn may_end_game(position: &GoPosition, evaluation: &Evaluation) -> bool {
    let Some(ownership) = &evaluation.ownership else {
        return false;
    };
    let expected = evaluation.lead_of(position.to_move);
    position.lead_if_counted(ownership) >= expected - LOSS_TO_END_GAME
}

/// People make mistakes, so it plays on in a close game, and in any while much of the board is
/// open. That also sees it through the start of a game with a handicap.
fn is_lost(position: &GoPosition, evaluation: &Evaluation) -> bool {
    let area = position.size().area() as f64;
    let board = position.board();
    let stones = board.values().iter().filter(|cell| cell.color().is_some());
    let moves = position.moves.len().max(stones.count());
    let is_late = moves as f64 >= area * 0.45;
    let is_far_behind = -evaluation.lead_of(position.to_move) >= 8.0 + area * 0.04;
    is_late && is_far_behind && evaluation.win_rate_of(position.to_move) <= HOPELESS_WIN_RATE
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(column: u8) -> Option<Point> {
        Some(Point::new(column, 0))
    }

    #[test]
    fn a_level_plays_the_best_move_that_it_sees_unless_one_is_obvious_or_the_rest_do_harm() {
        let third_is_seen = || {
            let mut chances = [0.9, 0.9, 0.1].into_iter();
            move || chances.next().unwrap_or(0.0)
        };
        let choose = |policy: &[_]| best_in_sight(&policy.to_vec(), 0.5, third_is_seen());
        assert_eq!(choose(&[(at(0), 0.5), (at(1), 0.3), (at(2), 0.1)]), at(2));
        assert_eq!(choose(&[(at(0), 0.85), (at(1), 0.1), (at(2), 0.05)]), at(0));
        assert_eq!(
            choose(&[(at(0), 0.5), (at(1), 0.4), (at(2), 0.0001)]),
            at(0)
        );
        assert_eq!(choose(&[(at(0), 0.5), (None, 0.3), (at(2), 0.1)]), at(0));
    }

    #[test]
    fn a_human_move_is_drawn_by_its_share_and_is_never_the_pass() {
        let policy = vec![(None, 0.6), (at(1), 0.3), (at(2), 0.1)];
        let drawn = [0.0, 0.74, 0.76, 0.99].map(|chance| draw(&policy, chance));
        assert_eq!(drawn, [at(1), at(1), at(2), at(2)]);
    }
}
