//! Othello's values, the names of its openings, and its explorer.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use boardroom_games::Point;
use boardroom_games::record::Database;
use serde_json::{Value, json};

use super::support::{HOST, Table, stones};
use crate::wire::{Basis, EvaluationState, ExplorerState};
use crate::{Code, EngineJob, Hub, JobKey, JobResult, JobUpdate, Message, Partial, Values};

/// No book goes so far into so bad a line.
const OUT_OF_BOOK: &str =
    "(;GM[2]RE[B+R];B[fe];W[ff];B[ef];W[fd];B[gg];W[hh];B[gf];W[hg];B[hf];W[fg])";

impl Table {
    /// Each position that should be searched, with what its first iterations find.
    fn live_values(&mut self, iterations: u32) -> Vec<(JobKey, Vec<Arc<Values>>)> {
        self.publish();
        let mut jobs = Vec::new();
        for key in self.hub.job_keys() {
            if let Some(EngineJob::OthelloLive(position)) = self.hub.job(&key) {
                let done = AtomicU32::new(0);
                let mut steps = Vec::new();
                let is_enough = || done.load(Ordering::Relaxed) >= iterations;
                position.deepen(&is_enough, &mut |values| {
                    done.fetch_add(1, Ordering::Relaxed);
                    steps.push(Arc::new(values.clone()));
                });
                jobs.push((key, steps));
            }
        }
        jobs
    }

    pub(super) fn finish_values(&mut self, iterations: u32) {
        for (key, mut steps) in self.live_values(iterations) {
            let last = JobResult::Values(steps.pop().unwrap());
            self.report(&key, JobUpdate::Final(last));
        }
    }

    /// What the last message to a connection says of one field.
    fn news_of(&mut self, connection: u64, field: &str) -> Value {
        self.mail(connection).last().unwrap()[field].clone()
    }
}

fn play_alone(at: u32, point: [u8; 2]) -> Value {
    let play = json!({ "type": "play", "point": point, "after": at });
    json!({ "type": "look", "at": at, "scratch": { "id": 1, "commands": [play] } })
}

#[test]
fn values_follow_the_game_and_stop_when_a_second_person_sits_down() {
    let request = json!({ "game": "othello", "width": 4, "seat": "both" });
    let mut table = Table::create(request).unwrap();
    table.press(HOST, "Show values");
    table.finish_values(99);
    let shown = table.stones(HOST);
    let texts: Vec<_> = shown.counsel.values.iter().map(|it| &it.1).collect();
    assert_eq!(texts, ["-10"; 4]);
    let sentence = "With perfect play White wins by 10 discs";
    assert_eq!(shown.evaluation.text, sentence);
    table.moves("b1");
    table.finish_values(99);
    assert_eq!(table.stones("watcher").counsel.values.len(), 3);

    table.act(HOST, json!({ "type": "sit", "seat": "black" }));
    table.act("ann", json!({ "type": "sit", "seat": "white" }));
    assert!(table.live_values(1).is_empty());
    let shown = table.stones("ann");
    assert_eq!(shown.counsel.values, []);
    assert_eq!(shown.evaluation.state, EvaluationState::Unavailable);
    let refusal = table.attempt("ann", json!({ "type": "values", "on": true }));
    assert_eq!(refusal.unwrap_err().code, Code::Forbidden);
}

#[test]
fn values_deepen_with_their_depth_and_line_and_are_never_stored() {
    let mut table = Table::open(OUT_OF_BOOK);
    table.act(HOST, json!({ "type": "show", "at": 10 }));
    table.press(HOST, "Show values");
    let (key, steps) = table.live_values(6).remove(0);
    assert_eq!(
        table.stones(HOST).evaluation.text,
        "Working out the values…"
    );

    let entries = table.log.len();
    let partial = |step: usize| JobUpdate::Partial(Partial::Values(Arc::clone(&steps[step])));
    // The last is from a search that has started again.
    for (step, depth) in [(1, 2), (4, 5), (2, 5)] {
        table.report(&key, partial(step));
        let shown = table.stones(HOST);
        assert_eq!(shown.evaluation.depth, Some(depth));
        assert!(
            shown
                .evaluation
                .text
                .ends_with(&format!("at depth {depth}"))
        );
        assert_eq!(shown.evaluation.state, EvaluationState::Thinking);
        let best = &shown.evaluation.candidates[0];
        assert_eq!((best.line.len(), best.loss), (depth.into(), 0.0));
        assert_eq!(best.line[0], shown.counsel.values[0].0);
    }
    assert_eq!(table.log.len(), entries);
}

#[test]
fn the_book_answers_with_no_job_also_on_a_line_of_ones_own() {
    let mut table = Table::open("(;GM[2]RE[B+R];B[fe];W[df])");
    table.connect(1, "watcher");
    table.publish();
    table.receive(1, json!({ "type": "evaluate", "on": true }));
    table.receive(1, play_alone(1, [5, 5]));
    let patch = table.mail(1).remove(0);
    assert_eq!(patch["evaluation"]["basis"], json!(Basis::Book));
    assert_eq!(patch["counsel"]["values"][0][0], json!([4, 5]));
    assert_eq!(patch["position"]["opening"], "Diagonal");
    assert!(table.hub.job_keys().is_empty());
    assert_eq!(table.stones(HOST).counsel.values, []);
}

#[test]
fn values_wait_for_the_computers_move_and_go_on_beside_a_review() {
    let engine = "Computer, level 1";
    let request = json!({ "game": "othello", "width": 6, "seat": "black", "engine": engine });
    let mut table = Table::create(request).unwrap();
    table.press(HOST, "Show values");
    table.moves("e4");
    assert!(table.live_values(1).is_empty());
    assert_eq!(
        table.stones(HOST).evaluation.state,
        EvaluationState::Thinking
    );
    table.let_it_think();
    assert_eq!(table.live_values(1).len(), 1);

    table.act(HOST, json!({ "type": "resign" }));
    table.press(HOST, "Review the game");
    table.finish_job(JobResult::Failure(Message::verbatim("No.")));
    assert_eq!(table.live_values(1).len(), 1);
}

#[test]
fn the_opening_is_named_all_through_a_game_between_people_and_on_a_late_scratch_line() {
    let mut table = Table::create(json!({ "game": "othello", "seat": "both" })).unwrap();
    let opening = |table: &Table| table.stones("watcher").position.opening.clone();
    assert_eq!(opening(&table), None);
    for name in ["c4", "e3", "f6", "e6", "f5"] {
        let after = table.stones(HOST).position.node;
        let point = table.point(name);
        table.act(
            HOST,
            json!({ "type": "play", "point": point, "after": after }),
        );
    }
    assert_eq!(opening(&table).unwrap(), "Tiger");
    for _ in 0..30 {
        table.play_any_move();
    }
    table.connect(1, HOST);
    let point = json!(table.stones(HOST).position.legal[0]);
    table.receive(1, play_alone(35, serde_json::from_value(point).unwrap()));
    let seen = table.news_of(1, "view");
    assert_eq!(seen["position"]["moves"], 36);
    assert_eq!(seen["position"]["opening"], "Tiger");

    table.act(HOST, json!({ "type": "sit", "seat": "black" }));
    table.act("ann", json!({ "type": "sit", "seat": "white" }));
    assert_eq!(opening(&table).unwrap(), "Tiger");
}

/// Three games of 2020: f5 d6 won by each side, and f5 f6 drawn.
fn database() -> Database {
    let mut file = vec![20, 24, 1, 1, 3, 0, 0, 0, 0, 0, 0xE4, 0x07, 8, 0, 24, 0];
    for (score, reply) in [(40, 64), (20, 64), (32, 66)] {
        file.extend([0, 0, 0, 0, 0, 0, score, 0, 56, reply]);
        file.extend([0; 58]);
    }
    let mut database = Database::default();
    database.add_games(&file).unwrap();
    database
}

fn with_database(mut table: Table) -> Table {
    let room = table.hub.room().clone();
    table.hub = Hub::new(
        room.with_database(Some(Arc::new(database()))),
        "watch-id",
        || 0,
    );
    table
}

#[test]
fn the_explorer_shows_games_and_book_to_whoever_opens_it_until_people_play_each_other() {
    let request = json!({ "game": "othello", "seat": "both" });
    let mut table = with_database(Table::create(request).unwrap());
    table.moves("c4");
    table.connect(1, "watcher");
    assert_eq!(
        table.news_of(1, "view")["explorer"],
        json!({ "state": "closed" })
    );

    table.receive(1, json!({ "type": "explore", "games": 2 }));
    let explorer = table.news_of(1, "explorer");
    assert_eq!(explorer["text"], "3 games have this position.");
    let fields = ["point", "opening", "wins", "draws", "losses"];
    let row = |index: usize| json!(fields.map(|field| &explorer["moves"][index][field]));
    assert_eq!(row(0), json!([[4, 2], "Perpendicular", 1, 0, 1]));
    assert_eq!(row(1), json!([[2, 2], "Diagonal", 0, 1, 0]));
    assert_eq!(row(2), json!([[2, 4], "Parallel", 0, 0, 0]));
    assert!(explorer["moves"][2]["book"].as_f64() < explorer["moves"][0]["book"].as_f64());
    assert_eq!(explorer["games"].as_array().unwrap().len(), 2);
    assert_eq!(table.stones(HOST).explorer.state, ExplorerState::Closed);

    table.receive(1, play_alone(1, [2, 2]));
    assert_eq!(table.news_of(1, "explorer")["total"], 1);

    table.act(HOST, json!({ "type": "sit", "seat": "black" }));
    table.act("ann", json!({ "type": "sit", "seat": "white" }));
    assert_eq!(
        table.news_of(1, "explorer"),
        json!({ "state": "unavailable" })
    );
}

#[test]
fn the_explorer_says_why_it_has_no_games() {
    let text = |mut table: Table| {
        table.connect(1, HOST);
        table.receive(1, json!({ "type": "explore", "games": u32::MAX }));
        let explorer = table.news_of(1, "view")["explorer"].clone();
        assert_eq!(explorer["moves"].as_array().unwrap().len(), 4);
        explorer["text"].as_str().unwrap().to_owned()
    };
    let plain = Table::create(json!({ "game": "othello", "seat": "both" })).unwrap();
    assert!(text(plain).starts_with("This server has no games to show."));
    let holes =
        json!({ "game": "othello", "seat": "both", "holes": [[0, 0], [7, 0], [0, 7], [7, 7]] });
    let with_holes = with_database(Table::create(holes).unwrap());
    assert_eq!(text(with_holes), "WTHOR has no games with holes.");
}

#[test]
fn a_game_from_the_database_opens_at_the_position_that_it_was_found_in() {
    let open = |id, moves| {
        let host = super::support::sender(HOST).member;
        crate::Room::open_from_database(host, &database(), id, moves, 0)
    };
    let table = Table::from_log(vec![open(0, 1).unwrap().to_json()]);
    let view = table.view(HOST);
    assert_eq!(view.about.title, "A game from WTHOR");
    assert_eq!(stones(&view).position.last, Some(Point::new(5, 4)));
    assert!(open(0, usize::MAX).is_ok());
    assert_eq!(open(usize::MAX, 0).unwrap_err().code, Code::NotFound);
}
