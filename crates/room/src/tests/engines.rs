//! Engines as a room sees them: jobs that go out, and results that come back.

use crate::{Code, EngineJob, GoJob, JobKey, JobResult, JobUpdate, Message, Partial, Progress};
use boardroom_games::Color;
use serde_json::json;

use super::go::game;
use super::support::{HOST, Table, set};

fn against_the_engine() -> Table {
    let clock = json!({ "system": "absolute", "main": 400 });
    Table::create(json!({ "game": "go", "width": 5, "engine": "Bot", "clock": clock })).unwrap()
}

impl Table {
    /// The first of the jobs that the room wants.
    pub(crate) fn job(&self) -> Option<EngineJob> {
        let room = self.hub.room();
        room.job(room.job_keys().first()?)
    }

    pub(crate) fn go_job(&self) -> GoJob {
        let Some(EngineJob::Gtp(_, job)) = self.job() else {
            panic!("no engine is asked")
        };
        job
    }

    /// Runs our own engine until it has nothing left to do.
    pub(crate) fn let_it_think(&mut self) {
        loop {
            let result = match self.job() {
                Some(EngineJob::Othello(job)) => job.run(1, &|| false, &mut |_| {}),
                Some(EngineJob::Gomoku(job)) => job.run(1, &|| false),
                Some(EngineJob::GoSearch(job)) => job.run(1, 1, &|| false),
                Some(EngineJob::Ending(job)) => job.run(&|| false),
                _ => return,
            };
            self.finish_job(result);
        }
    }

    pub(crate) fn finish_job(&mut self, result: JobResult) {
        let key = self.hub.room().job_keys().remove(0);
        self.report(&key, JobUpdate::Final(result));
    }

    pub(crate) fn report(&mut self, key: &JobKey, update: JobUpdate) {
        self.hub.report(key, update, crate::Timing::at(self.now));
        self.save();
    }
}

#[test]
fn an_engine_is_sent_the_moves_in_order_plays_and_takes_its_opponents_count() {
    let mut table = against_the_engine();
    assert!(table.job().is_none());
    table.moves("C3");
    assert_eq!(table.contest_for(HOST).status, "Bot is thinking");
    table.finish_job(JobResult::Move(table.point("A1")));
    table.moves("pass");
    table.crash();
    let job = table.go_job();
    assert_eq!(
        job.position
            .moves
            .iter()
            .map(|play| play.point())
            .collect::<Vec<_>>(),
        ["C3", "A1", "pass"].map(|name| table.point(name))
    );
    assert_eq!(
        (
            job.position.to_move,
            job.position.terms.komi,
            job.time.unwrap().as_secs()
        ),
        (Color::White, 6.5, 10)
    );
    table.finish_job(JobResult::Move(None));
    table.press(HOST, "Accept the score");
    assert!(table.sgf().contains("PW[Bot]") && table.sgf().contains("RE["));
    table.press(HOST, "Rematch");
    assert_eq!(table.go_job().position.to_move, Color::Black);
}

#[test]
fn a_failure_or_an_illegal_move_is_reported_stops_the_clock_and_can_be_retried() {
    let mut table = against_the_engine();
    table.moves("C3");
    table.finish_job(JobResult::Move(table.point("C3")));
    assert_eq!(
        table.contest_for("watcher").request.unwrap(),
        "The engine chose C3, which is not allowed. That point is taken."
    );
    assert!(table.job().is_none() && table.hub.room().alarm().is_none());
    table.press(HOST, "Try again");
    table.finish_job(JobResult::Failure(Message::new(
        "engine-timed-out",
        Vec::new(),
    )));
    table.press(HOST, "Try again");
    table.finish_job(JobResult::Resign);
    assert_eq!(table.contest_for(HOST).status, "Black wins by resignation");
}

#[test]
fn an_answer_to_a_position_that_was_taken_back_is_dropped() {
    let mut table = against_the_engine();
    table.moves("C3");
    let key = table.hub.room().job_keys().remove(0);
    table.press(HOST, "Take back");
    table.moves("C4");
    table.report(&key, JobUpdate::Final(JobResult::Move(table.point("A1"))));
    assert!(!table.board().contains('W'));
}

#[test]
fn advice_is_for_study_and_never_between_two_people() {
    let suggest = json!({ "type": "suggest", "engine": "Bot" });
    assert_eq!(
        game(json!({ "game": "go", "width": 9 }))
            .attempt(HOST, suggest.clone())
            .unwrap_err()
            .code,
        Code::Forbidden
    );
    assert!(
        Table::new(13, 13)
            .attempt(HOST, suggest)
            .unwrap_err()
            .to_string()
            .ends_with("up to 9x9.")
    );
    assert!(Table::create(json!({ "game": "go", "engine": "rm -rf" })).is_err());

    let mut table = Table::new(5, 5);
    table.act(HOST, set(2, 2, "black"));
    table.press("ann", "Ask Bot");
    assert_eq!(table.stones(HOST).counsel.text, "Bot is thinking…");
    table.finish_job(JobResult::Move(table.point("B2")));
    assert_eq!(
        (
            table.stones(HOST).counsel.text.as_str(),
            table.stones(HOST).counsel.best
        ),
        ("Bot suggests B2.", table.point("B2"))
    );
    table.act(HOST, set(1, 3, "white"));
    assert_eq!(table.stones(HOST).counsel.best, None);
}

#[test]
fn the_computer_plays_every_variant_to_the_end() {
    for mut request in [
        json!({ "holes": [[0, 0], [7, 0], [0, 7], [7, 7]], "start": 1 }),
        json!({ "holes": [[3, 0], [1, 6]] }),
        json!({ "width": 6, "flip": "cascade" }),
        json!({ "width": 4, "flip": "straight", "fewest_wins": true }),
    ] {
        (request["game"], request["engine"]) = (json!("othello"), json!("Computer, level 2"));
        let mut table = Table::create(request).unwrap();
        table.press(HOST, "Stronger");
        while table.contest_for(HOST).turn.is_some() {
            let point = table.stones(HOST).position.legal[0];
            table.act(
                HOST,
                json!({
                    "type": "play",
                    "point": point,
                    "after": table.stones(HOST).position.node,
                }),
            );
            table.let_it_think();
        }
        assert!(
            table.sgf().contains("PW[Computer, level 3]") && table.sgf().contains("RE[W+"),
            "{}",
            table.sgf()
        );
    }
}

#[test]
fn a_review_judges_each_move_and_puts_the_better_lines_beside_the_mistakes_once() {
    let mut table = Table::open("f5 d6 c5 f4 e7 f6 g5 e6 e3");
    table.press("ann", "Review the game");
    assert_eq!(table.stones(HOST).counsel.text, "Reviewing the game…");
    table.let_it_think();
    let (review, sgf) = (table.stones("watcher").review, table.sgf());
    let worst = review
        .iter()
        .max_by(|a, b| a.loss.total_cmp(&b.loss))
        .unwrap();
    assert_eq!(
        (
            review.len(),
            worst.number,
            worst.is_mistake,
            review[8].for_black
        ),
        (9, 8, true, 64.0)
    );
    assert!(
        sgf.contains("(;W[ef]C[e6 (") && sgf.contains(")(;W["),
        "{sgf}"
    );
    table.act(HOST, json!({ "type": "review" }));
    table.let_it_think();
    table.crash();
    assert_eq!((table.sgf(), table.stones(HOST).review), (sgf, review));
}

#[test]
fn an_engine_moves_while_analysis_goes_on_and_neither_restarts_the_other() {
    let mut table = against_the_engine();
    table.press(HOST, "Ask Bot");
    let suggestion = table.hub.room().job_keys().remove(0);
    table.moves("C3");
    let keys = table.hub.room().job_keys();
    assert_eq!(
        (keys.len(), keys[0].is_move(), &keys[1]),
        (2, true, &suggestion)
    );

    table.report(
        &suggestion,
        JobUpdate::Final(JobResult::Move(table.point("B2"))),
    );
    assert_eq!(table.hub.room().job_keys(), keys[..1]);
    assert!(!table.board().contains('W'), "a suggestion is not played");
}

#[test]
fn setting_up_a_position_restarts_only_the_jobs_about_it() {
    let mut table = Table::new(5, 5);
    table.act(HOST, set(2, 2, "black"));
    table.press(HOST, "Ask Bot");
    let keys = table.hub.room().job_keys();
    table.act(
        HOST,
        json!({ "type": "to_play", "color": "white", "at": 0 }),
    );
    assert_eq!(table.hub.room().job_keys(), keys);

    table.act(HOST, json!({ "type": "to_play", "color": "black" }));
    table.press(HOST, "Ask Bot");
    table.report(&keys[0], JobUpdate::Final(JobResult::Resign));
    assert_eq!(table.stones(HOST).counsel.text, "Bot is thinking…");
}

#[test]
fn a_partial_result_is_shown_but_never_stored_and_goes_with_its_job() {
    let mut table = Table::open("(;GM[2]SZ[4]AB[bc][cb]AW[bb][cc]RE[W+R];B[ba];W[aa])");
    table.press(HOST, "Review the game");
    table.connect(1, "watcher");
    table.mail(1);
    let entries = table.log.len();
    let key = table.hub.room().job_keys().remove(0);
    let Some(EngineJob::Othello(job)) = table.job() else {
        panic!("no review is asked for")
    };

    let mut shown = Vec::new();
    let result = job.run(1, &|| false, &mut |progress| {
        table.report(
            &key,
            JobUpdate::Partial(Partial::Review(progress, Vec::new())),
        );
        shown.push(table.mail(1)[0]["counsel"]["progress"].clone());
    });
    assert_eq!(
        (shown, table.log.len()),
        (vec![json!([1, 2]), json!([2, 2])], entries)
    );

    table.report(&key, JobUpdate::Final(result));
    table.report(
        &key,
        JobUpdate::Partial(Partial::Review(Progress { done: 1, total: 2 }, Vec::new())),
    );
    assert_eq!(
        (table.stones(HOST).counsel.progress, table.log.len()),
        (None, entries + 1)
    );
}
