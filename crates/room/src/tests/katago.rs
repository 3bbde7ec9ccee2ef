//! KataGo as a room sees it: what it is asked, who is shown its answers, and what is stored of them.

use std::sync::Arc;

use boardroom_games::{Grid, Point};
use serde_json::{Value, json};

use super::go::game;
use super::support::{HOST, Table, at, plain, set};
use crate::wire::EvaluationState;
use crate::{
    Candidate, Code, Engine, EngineJob, Evaluation, GoPosition, Hub, JobKey, JobResult, JobUpdate,
    Message, Partial, Progress, ReviewedMove,
};

const GAME: &str =
    "(;SZ[9]KM[7]RU[Chinese]RE[W+R];B[ee]SBKV[48.5];W[de]SBKV[x];B[aa]SBKV[7];W[ff])";

pub(super) fn with_katago(mut table: Table) -> Table {
    let engines: Vec<Engine> = Engine::built_in().chain(Engine::katago()).collect();
    let room = table.hub.room().clone().with_engines(engines.into());
    table.hub = Hub::new(room, "watch-id", || 0);
    table
}

/// Its best move is always G7, with C3 as the answer.
fn evaluation(for_black: f64, visits: u32) -> Evaluation {
    let candidate = |column, for_black| Candidate {
        point: Some(Point::new(column, 2)),
        for_black,
        black_wins: 0.6,
        visits,
        line: vec![Point::new(column, 2), Point::new(2, 6)],
    };
    Evaluation {
        for_black,
        black_wins: 0.6,
        visits,
        candidates: vec![candidate(6, for_black), candidate(7, for_black - 1.25)],
        ownership: None,
    }
}

fn news(for_black: f64, visits: u32) -> JobUpdate {
    JobUpdate::Partial(Partial::Evaluation(Arc::new(evaluation(for_black, visits))))
}

fn done(evaluation: Evaluation) -> JobUpdate {
    JobUpdate::Final(JobResult::Evaluation(Arc::new(evaluation)))
}

fn try_alone(at: u32, commands: &[Value]) -> Value {
    json!({ "type": "look", "at": at, "scratch": { "id": 1, "commands": commands } })
}

impl Table {
    /// The positions that KataGo should be thinking about, after a round.
    fn live_jobs(&mut self) -> Vec<(JobKey, Arc<GoPosition>)> {
        self.publish();
        let mut jobs = Vec::new();
        for key in self.hub.job_keys() {
            if let Some(EngineJob::GoLive(position)) = self.hub.job(&key) {
                jobs.push((key, position));
            }
        }
        jobs
    }

    /// The review under way, if Black's lead in each position were this.
    pub(super) fn review_with(&self, leads: &[f64]) -> Vec<ReviewedMove> {
        let Some(EngineJob::GoReview(job)) = self.job() else {
            panic!("no review is asked for");
        };
        let evaluations: Vec<_> = leads
            .iter()
            .map(|&lead| Some(evaluation(lead, 9)))
            .collect();
        job.game().judge(&evaluations)
    }

    fn position_for_katago(mut self) -> GoPosition {
        self = with_katago(self);
        self.press(HOST, "Show analysis");
        GoPosition::clone(&self.live_jobs()[0].1)
    }
}

#[test]
fn each_position_that_is_looked_at_is_one_job_whose_news_reaches_only_those_who_see_it() {
    let mut table = with_katago(Table::open(GAME));
    for (id, person) in [(1, HOST), (2, "watcher"), (3, "ann")] {
        table.connect(id, person);
    }
    assert!(table.live_jobs().is_empty());
    table.press(HOST, "Show analysis");
    table.receive(3, try_alone(0, &[set(2, 2, "black")]));
    let jobs = table.live_jobs();
    let lengths: Vec<_> = jobs
        .iter()
        .map(|(_, position)| position.moves.len())
        .collect();
    assert_eq!(lengths, [0, 1]);

    let entries = table.log.len();
    table.report(&jobs[0].0, news(2.04, 30));
    let mail = table.publish();
    assert_eq!(mail.iter().map(|(id, _)| *id).collect::<Vec<_>>(), [1, 2]);
    let shown = &mail[1].1[0]["evaluation"];
    assert_eq!(
        shown["text"],
        "Black leads by 2 points, with a 60% win rate"
    );
    assert_eq!(shown["candidates"][1]["loss"], 1.3);

    // A search that has started afresh does not blur what is shown.
    table.report(&jobs[0].0, news(9.0, 3));
    table.report(&jobs[1].0, done(evaluation(-1.0, 50)));
    assert_eq!(table.mail(3)[0]["evaluation"]["state"], "done");
    assert_eq!(table.stones(HOST).evaluation.for_black, Some(2.0));
    assert_eq!(table.log.len(), entries);

    // Ann's move is now the room's, and is known already.
    table.act(HOST, set(2, 2, "black"));
    assert!(table.live_jobs().is_empty());
    assert_eq!(table.stones(HOST).evaluation.for_black, Some(-1.0));
}

#[test]
fn anyone_can_switch_it_for_themselves_and_a_failure_is_tried_again_when_they_do() {
    let mut table = with_katago(Table::open(GAME));
    table.connect(1, "watcher");
    table.publish();
    let switch = |on: bool| json!({ "type": "evaluate", "on": on });
    table.receive(1, switch(true));
    let (key, _) = table.live_jobs().remove(0);
    assert_eq!(table.stones(HOST).evaluation.state, EvaluationState::Off);

    table.report(
        &key,
        JobUpdate::Final(JobResult::Failure(Message::verbatim("No."))),
    );
    assert_eq!(table.mail(1)[0]["evaluation"]["text"], "No.");
    assert!(table.live_jobs().is_empty());
    table.receive(1, switch(false));
    assert_eq!(table.mail(1)[0]["evaluation"]["state"], "off");
    table.receive(1, switch(true));
    assert_eq!(table.live_jobs().len(), 1);
}

#[test]
fn on_a_free_board_nobody_has_it_in_secret() {
    let mut table = with_katago(Table::new(9, 9));
    table.connect(1, "ann");
    table.publish();
    let on = json!({ "type": "evaluate", "on": true });
    table.receive(1, on.clone());
    assert_eq!(table.mail(1)[0]["code"], "forbidden");

    table.press(HOST, "Show analysis");
    table.receive(1, on);
    table.press(HOST, "Hide analysis");
    assert!(table.live_jobs().is_empty());
}

#[test]
fn people_who_play_each_other_get_no_aid_by_any_way() {
    let clock = json!({ "system": "absolute", "main": 600 });
    let request = json!({ "game": "go", "width": 9, "seat": "both", "clock": clock });
    let mut table = with_katago(Table::create(request).unwrap());
    table.press(HOST, "Show analysis");
    table.connect(1, "watcher");
    table.receive(1, json!({ "type": "evaluate", "on": true }));
    assert_eq!(table.live_jobs().len(), 1);
    table.act(HOST, json!({ "type": "sit", "seat": "black" }));
    table.act("ann", json!({ "type": "sit", "seat": "white" }));
    table.moves("E5 C3");

    let assert_no_aid = |table: &mut Table| {
        for command in [
            json!({ "type": "values", "on": true }),
            json!({ "type": "suggest", "engine": "KataGo, level 5" }),
            plain("review"),
        ] {
            for person in [HOST, "ann", "bystander", "watcher"] {
                let refusal = table.attempt(person, command.clone()).unwrap_err();
                assert_eq!(refusal.code, Code::Forbidden);
            }
        }
        table.publish();
        table.receive(1, json!({ "type": "evaluate", "on": true }));
        assert_eq!(table.mail(1)[0]["code"], "forbidden");
        let commands = [
            json!({ "type": "play", "point": [0, 0], "after": 0 }),
            json!({ "type": "count", "on": true }),
        ];
        table.receive(1, try_alone(2, &commands));
        let scratch = table.mail(1)[0]["scratch"].clone();
        assert_eq!(
            (&scratch["applied"], &scratch["refusal"]["code"]),
            (&json!(1), &json!("forbidden"))
        );
        table.receive(1, json!({ "type": "look", "at": null }));
        assert!(table.live_jobs().is_empty());
        assert_eq!(*table.stones("watcher").evaluation, Default::default());
    };
    assert_no_aid(&mut table);
    table.press(HOST, "Pause");
    table.press("ann", "Accept");
    assert_no_aid(&mut table);
    // The host lets an engine keep their seat warm.
    table.act(
        HOST,
        json!({ "type": "seat_engine", "color": "black", "engine": "KataGo, level 1" }),
    );
    assert_no_aid(&mut table);

    table.act("ann", plain("resign"));
    assert_eq!(table.live_jobs().len(), 1);
}

#[test]
fn an_engine_is_told_of_all_that_counts_though_it_cannot_see_it() {
    let terms = |table: Table| {
        let position = table.position_for_katago();
        (
            position.terms.komi,
            position.terms.handicap,
            position.moves.len(),
        )
    };
    let opened = |sgf: &str| {
        let mut table = Table::open(sgf);
        let end = table.hub.room().record().unwrap().last_node();
        table.act(HOST, json!({ "type": "show", "at": end }));
        terms(table)
    };
    assert_eq!(
        opened("(;SZ[9]RU[Chinese]KM[0.5]HA[2]AB[cc][gg];W[ee])"),
        (0.5, 2, 1)
    );
    assert_eq!(
        opened("(;SZ[9]RU[Chinese]KM[0.5]HA[2];B[cc];B[gg];W[ee])"),
        (0.5, 2, 1)
    );
    assert_eq!(
        opened("(;SZ[9]RU[Chinese]KM[0.5]AB[cc][gg];W[ee])"),
        (0.5, 0, 1)
    );
    assert_eq!(
        opened("(;SZ[9]RU[Chinese]KM[0.5]HA[2]AB[cc][gg];W[ee];AB[aa])"),
        (2.5, 0, 0)
    );
    assert_eq!(
        opened("(;SZ[9]RU[Japanese]KM[6.5];W[aa];B[ab];B[ba];AW[ee])"),
        (5.5, 0, 0)
    );

    // A board that lifts nothing has a stone with no liberty.
    let mut table = with_katago(Table::new(5, 5));
    for command in [set(0, 0, "white"), set(0, 1, "black"), set(1, 0, "black")] {
        table.act(HOST, command);
    }
    table.press(HOST, "Show analysis");
    assert!(table.live_jobs().is_empty());
    assert!(table.stones(HOST).evaluation.text.contains("no liberty"));
}

#[test]
fn a_review_fills_in_and_is_then_stored_with_the_better_lines() {
    let mut table = with_katago(Table::open(GAME));
    table.press(HOST, "Review the game");
    let key = table.hub.room().job_keys().remove(0);
    let entries = table.log.len();
    let first_two = table.review_with(&[0.0, 0.2, 1.0]);
    let progress = Progress { done: 1, total: 4 };
    table.report(
        &key,
        JobUpdate::Partial(Partial::Review(progress, first_two)),
    );
    let view = table.stones("watcher");
    assert_eq!(
        (view.review.len(), view.counsel.progress, table.log.len()),
        (2, Some([1, 4]), entries)
    );

    let all = table.review_with(&[0.0, 0.2, 1.0, -11.0, -9.0]);
    table.finish_job(JobResult::GoReview(all));
    table.crash();
    let review = table.stones(HOST).review;
    let figures: Vec<_> = review
        .iter()
        .map(|judged| (judged.loss, judged.is_mistake))
        .collect();
    assert_eq!(
        figures,
        [(0.0, false), (0.8, false), (12.0, true), (2.0, true)]
    );
    assert_eq!(review[2].text, "A9 loses about 12 points against G7.");
    assert!(table.sgf().contains("(;B[gc];W[cg])"), "{}", table.sgf());
    assert!(!table.log.last().unwrap().contains("as good as any"));

    // Another try is judged, though the analysis is off.
    let mut table = with_katago(table);
    table.connect(1, "watcher");
    table.receive(1, try_alone(2, &[set(3, 3, "black")]));
    let (key, _) = table.live_jobs().remove(0);
    table.report(&key, news(-2.5, 20));
    let patch = table.mail(1).remove(0);
    assert_eq!(
        patch["counsel"]["text"],
        "D6 loses about 3.5 points. The move in the game lost 12."
    );
    assert_eq!(
        (&patch["counsel"]["mistake"], &patch["evaluation"]),
        (&json!(3), &Value::Null)
    );

    // With another komi it is worth doing again.
    assert!(!table.offers(HOST).contains(&"review".into()));
    table.act(
        HOST,
        json!({ "type": "fact", "name": "komi", "text": "0.5" }),
    );
    assert!(table.offers(HOST).contains(&"review".into()));
}

#[test]
fn a_files_win_rates_are_shown_but_for_those_that_are_no_percentage() {
    let rates = Table::open(GAME).stones("watcher").win_rates;
    let rates: Vec<_> = rates
        .iter()
        .map(|rate| (rate.number, rate.black_wins))
        .collect();
    assert_eq!(rates, [(1, 0.485), (3, 0.07)]);
}

/// Every point is Black's.
pub(super) fn all_for_black(table: &Table) -> JobUpdate {
    let Some(EngineJob::GoCount(position)) = table.job() else {
        panic!("no count is to be checked");
    };
    JobUpdate::Final(JobResult::Ownership(Grid::new(position.size(), 1.0)))
}

#[test]
fn its_dead_stones_replace_our_guess_unless_someone_has_acted_on_that() {
    let counted = || {
        let mut table = with_katago(game(json!({ "game": "go", "width": 5 })));
        table.moves("B1 D1 B2 D2 B3 D3 B4 D4 B5 D5 pass pass");
        table
    };
    let dead = |table: &Table| {
        table
            .stones(HOST)
            .position
            .count
            .clone()
            .unwrap()
            .dead
            .len()
    };
    let mut table = counted();
    assert_eq!(dead(&table), 0);
    let key = table.hub.room().job_keys().remove(0);
    table.report(&key, all_for_black(&table));
    assert_eq!((dead(&table), table.job().is_none()), (5, true));

    let mut table = counted();
    table.press("ann", "Accept the score");
    assert!(table.job().is_none());
    let mut table = counted();
    table.act(
        "ann",
        json!({ "type": "dead", "point": [1, 1], "dead": true }),
    );
    assert!(table.job().is_none());
    let mut table = counted();
    table.finish_job(JobResult::Failure(Message::verbatim("No.")));
    assert_eq!((dead(&table), table.job().is_none()), (0, true));
}

#[test]
fn an_unfinished_position_gets_an_estimate_that_is_called_one() {
    let mut table = with_katago(Table::open(
        "(;SZ[9]KM[0]RU[Chinese]RE[B+R];B[ee];W[ai];B[cc];W[ia];B[gg])",
    ));
    table.act(HOST, json!({ "type": "show", "at": 5 }));
    table.act(HOST, at(5, json!({ "type": "count", "on": true })));
    let count = |table: &Table| table.stones(HOST).position.count.clone().unwrap();
    assert!(count(&table).estimate);
    assert!(
        count(&table)
            .unfinished
            .unwrap()
            .starts_with("Estimate: Black leads by about")
    );

    let key = table.hub.room().job_keys().remove(0);
    table.report(&key, all_for_black(&table));
    table.crash();
    assert_eq!(
        count(&table).unfinished.unwrap(),
        "Estimate: Black leads by about 81 points"
    );
}
