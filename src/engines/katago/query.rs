//! The JSON of one query to KataGo, and of its replies. It is sent only fixed words and numbers.

use std::time::Duration;

use boardroom_games::go;
use boardroom_games::{Color, Grid, Point, Size};
use boardroom_room::{Candidate, Evaluation, GoPosition};
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::{Cause, KataGoError};
use crate::engines::gtp::{color_letter, katago_rules, nearest_usual_komi, point_named};

/// In seconds.
const FIRST_REPORT_AFTER: f64 = 0.05;
const REPORT_EVERY: f64 = 0.3;

/// Of the searches that wait, KataGo starts the highest first.
#[derive(Clone, Copy)]
pub(super) enum Priority {
    Background,
    /// At a position that someone has just come to.
    FirstLook,
    Count,
    Move,
}

pub(super) struct Query<'a> {
    pub position: &'a GoPosition,
    pub priority: Priority,
    pub visits: u32,
    /// It ends after so long, even if it has not made its visits.
    pub time: Option<Duration>,
    pub wants_ownership: bool,
    /// Whether it is to send the results so far, as it goes.
    pub wants_reports: bool,
    /// Whom the human network is to imitate, such as `rank_5k`.
    pub human_profile: Option<&'static str>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Reply {
    #[serde(default)]
    pub id: String,
    #[serde(default)]
    pub is_during_search: bool,
    /// The query goes on after one.
    pub warning: Option<String>,
    error: Option<String>,
    root_info: Option<RootInfo>,
    #[serde(default)]
    move_infos: Vec<MoveInfo>,
    ownership: Option<Vec<f32>>,
    #[serde(default)]
    policy: Vec<f64>,
    human_policy: Option<Vec<f64>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RootInfo {
    score_lead: f64,
    winrate: f64,
    visits: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MoveInfo {
    #[serde(rename = "move")]
    name: String,
    order: u32,
    score_lead: f64,
    winrate: f64,
    visits: u32,
    pv: Vec<String>,
}

pub(super) struct Analysis {
    pub evaluation: Evaluation,
    /// Each legal move, with the network's belief before any search that it is the one to play.
    pub policy: Policy,
    /// The same from the human network, if it was asked.
    pub human_policy: Option<Policy>,
}

/// Likeliest first. A move with no point is the pass.
pub(super) type Policy = Vec<(Option<Point>, f64)>;

impl<'a> Query<'a> {
    pub(super) fn new(position: &'a GoPosition, priority: Priority, visits: u32) -> Self {
        Self {
            position,
            priority,
            visits,
            time: None,
            wants_ownership: false,
            wants_reports: false,
            human_profile: None,
        }
    }

    /// It lacks the id.
    pub(super) fn to_json(&self) -> Value {
        let position = self.position;
        let size = position.size();
        let placed = |color: Color, point: Option<Point>| {
            let name = point.map_or("pass".to_owned(), |point| go::point_name(size, point));
            json!([color_letter(color), name])
        };
        let mut stones = Vec::new();
        for (point, cell) in position.start.iter() {
            stones.extend(cell.color().map(|color| placed(color, Some(point))));
        }
        let mut moves = Vec::new();
        for play in &position.moves {
            moves.push(placed(play.color(), play.point()));
        }
        // After any move, KataGo takes the other side to be next.
        if position
            .moves
            .last()
            .is_some_and(|last| last.color() == position.to_move)
        {
            moves.push(placed(position.to_move.opponent(), None));
        }
        let first = position
            .moves
            .first()
            .map_or(position.to_move, |first| first.color());

        let mut query = json!({
            "boardXSize": size.width(),
            "boardYSize": size.height(),
            "initialStones": stones,
            "initialPlayer": color_letter(first),
            "moves": moves,
            "rules": katago_rules(position.terms.rules),
            "komi": nearest_usual_komi(position.whole_komi()),
            // KataGo would take any black stones of the start for a handicap.
            "whiteHandicapBonus": "0",
            "priority": self.priority as u8,
            "maxVisits": self.visits,
            "includeOwnership": self.wants_ownership,
            // One visit searches no move, so the policy is all that names the best.
            "includePolicy": self.visits == 1 || self.human_profile.is_some(),
        });
        if let Some(time) = self.time {
            query["overrideSettings"]["maxTime"] = json!(time.as_secs_f64());
        }
        if let Some(profile) = self.human_profile {
            query["overrideSettings"]["humanSLProfile"] = json!(profile);
            // People answer the last move, which KataGo's analysis usually ignores.
            query["overrideSettings"]["ignorePreRootHistory"] = json!(false);
        }
        if self.wants_reports {
            query["firstReportDuringSearchAfter"] = json!(FIRST_REPORT_AFTER);
            query["reportDuringSearchEvery"] = json!(REPORT_EVERY);
        }
        query
    }

    pub(super) fn read(&self, mut reply: Reply) -> Result<Analysis, KataGoError> {
        if let Some(error) = &reply.error {
            return Err(KataGoError::Refused(Cause::new(error)));
        }
        let root = reply.root_info.ok_or(KataGoError::Nonsense)?;
        let size = self.position.size();
        let komi = self.position.whole_komi();
        let komi_left_out = komi - nearest_usual_komi(komi);

        reply.move_infos.sort_by_key(|info| info.order);
        let mut candidates = Vec::new();
        for info in &reply.move_infos {
            candidates.push(Candidate {
                point: point_named(&info.name, size),
                for_black: info.score_lead - komi_left_out,
                black_wins: info.winrate,
                visits: info.visits,
                line: info
                    .pv
                    .iter()
                    .map_while(|name| point_named(name, size))
                    .collect(),
            });
        }
        let policy = read_policy(&reply.policy, size);
        if candidates.is_empty()
            && let Some(&(point, _)) = policy.first()
        {
            candidates.push(Candidate {
                point,
                for_black: root.score_lead - komi_left_out,
                black_wins: root.winrate,
                visits: 0,
                line: point.into_iter().collect(),
            });
        }
        let evaluation = Evaluation {
            for_black: root.score_lead - komi_left_out,
            black_wins: root.winrate,
            visits: root.visits,
            candidates,
            ownership: reply.ownership.map(|values| read_ownership(&values, size)),
        };
        Ok(Analysis {
            evaluation,
            policy,
            human_policy: reply.human_policy.map(|values| read_policy(&values, size)),
        })
    }
}

/// The values go row by row, and the last is for the pass. An illegal move has -1.
fn read_policy(values: &[f64], size: Size) -> Policy {
    let moves = size.points().map(Some).chain([None]);
    let mut policy: Policy = moves.zip(values.iter().copied()).collect();
    policy.retain(|&(_, belief)| belief >= 0.0);
    policy.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    policy
}

fn read_ownership(values: &[f32], size: Size) -> Grid<f32> {
    let mut ownership = Grid::new(size, 0.0);
    for (point, &value) in size.points().zip(values) {
        ownership.set(point, value);
    }
    ownership
}
