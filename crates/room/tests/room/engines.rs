//! Engines as a room sees them: errands that go out, and findings that come back.

use boardroom_games::Color;
use boardroom_room::{Code, Finding, GoTask, Task};
use serde_json::json;

use crate::go::game;
use crate::support::{HOST, Table, set};

fn against_the_engine() -> Table {
    let clock = json!({ "system": "absolute", "main": 400 });
    Table::create(json!({ "game": "go", "width": 5, "engine": "Bot", "clock": clock })).unwrap()
}

impl Table {
    fn go_task(&self) -> GoTask {
        let Some((_, Task::Go(task))) = self.hub.room().errand() else { panic!("no engine is asked") };
        task
    }

    /// Runs our own engine until it has nothing left to do.
    pub(crate) fn let_it_think(&mut self) {
        while let Some((_, Task::Othello(task))) = self.hub.room().errand() {
            self.find(task.run(1, &|| false));
        }
    }

    pub(crate) fn find(&mut self, finding: Finding) {
        let errand = self.hub.room().errand_id().unwrap();
        self.hub.report(&errand, finding, self.now);
        self.save();
    }
}

#[test]
fn an_engine_is_sent_the_moves_in_order_plays_and_takes_its_opponents_count() {
    let mut table = against_the_engine();
    assert!(table.hub.room().errand().is_none());
    table.moves("C3");
    assert_eq!(table.contest_for(HOST).status, "Bot is thinking");
    table.find(Finding::Move(table.point("A1")));
    table.moves("pass");
    table.crash();
    let errand = table.go_task();
    assert_eq!(
        Vec::from_iter(errand.moves.iter().map(|it| it.point())),
        ["C3", "A1", "pass"].map(|it| table.point(it))
    );
    assert_eq!((errand.to_move, errand.komi, errand.time.unwrap().as_secs()), (Color::White, 6.5, 10));
    table.find(Finding::Move(None));
    table.press(HOST, "Accept the score");
    assert!(table.sgf().contains("PW[Bot]") && table.sgf().contains("RE["));
    table.press(HOST, "Rematch");
    assert_eq!(table.go_task().to_move, Color::Black);
}

#[test]
fn a_failure_or_an_illegal_move_is_reported_stops_the_clock_and_can_be_retried() {
    let mut table = against_the_engine();
    table.moves("C3");
    table.find(Finding::Move(table.point("C3")));
    assert_eq!(
        table.contest_for("watcher").request.unwrap(),
        "The engine chose C3, which is not allowed. That point is taken."
    );
    assert!(table.hub.room().errand().is_none() && table.hub.room().alarm().is_none());
    table.press(HOST, "Try again");
    table.find(Finding::Failure("The engine did not answer in time.".into()));
    table.press(HOST, "Try again");
    table.find(Finding::Resign);
    assert_eq!(table.contest_for(HOST).status, "Black wins by resignation");
}

#[test]
fn an_answer_to_a_position_that_was_taken_back_is_dropped() {
    let mut table = against_the_engine();
    table.moves("C3");
    let errand = table.hub.room().errand_id().unwrap();
    table.press(HOST, "Take back");
    table.moves("C4");
    table.hub.report(&errand, Finding::Move(table.point("A1")), 0);
    assert!(!table.board().contains('W'));
}

#[test]
fn advice_is_for_study_and_never_between_two_people() {
    let suggest = json!({ "type": "suggest", "engine": "Bot" });
    assert_eq!(
        game(json!({ "game": "go", "width": 9 })).attempt(HOST, suggest.clone()).unwrap_err().code,
        Code::Forbidden
    );
    assert!(Table::new(13, 13).attempt(HOST, suggest).unwrap_err().to_string().ends_with("up to 9x9."));
    assert!(Table::create(json!({ "game": "go", "engine": "rm -rf" })).is_err());

    let mut table = Table::new(5, 5);
    table.act(HOST, set(2, 2, "black"));
    table.press("ann", "Ask Bot");
    assert_eq!(table.stones(HOST).counsel.text, "Bot is thinking…");
    table.find(Finding::Move(table.point("B2")));
    assert_eq!(
        (table.stones(HOST).counsel.text.as_str(), table.stones(HOST).counsel.best),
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
        while let Some(point) =
            table.stones(HOST).position.legal.first().filter(|_| table.contest_for(HOST).turn.is_some())
        {
            table.act(HOST, json!({ "type": "play", "point": point, "after": table.stones(HOST).position.node }));
            table.let_it_think();
        }
        assert!(table.sgf().contains("PW[Computer, level 3]") && table.sgf().contains("RE[W+"), "{}", table.sgf());
    }
}

#[test]
fn values_follow_the_game_and_stop_when_a_second_person_sits_down() {
    let mut table = Table::create(json!({ "game": "othello", "width": 4, "seat": "both" })).unwrap();
    table.press(HOST, "Show values");
    table.let_it_think();
    assert_eq!(Vec::from_iter(table.stones(HOST).counsel.values.into_iter().map(|(_, it)| it.len() > 1)), [true; 4]);
    table.moves("B4");
    table.let_it_think();
    assert_eq!(table.stones("watcher").counsel.values.len(), 3);
    table.act(HOST, json!({ "type": "sit", "seat": "black" }));
    table.act("ann", json!({ "type": "sit", "seat": "white" }));
    assert_eq!(table.stones("ann").counsel.values, []);
    assert_eq!(table.attempt("ann", json!({ "type": "values", "on": true })).unwrap_err().code, Code::Forbidden);
}

#[test]
fn a_review_judges_each_move_and_puts_the_better_lines_beside_the_mistakes_once() {
    let mut table = Table::open("f5 d6 c5 f4 e7 f6 g5 e6 e3");
    table.press("ann", "Review the game");
    assert_eq!(table.stones(HOST).counsel.text, "Reviewing the game…");
    table.let_it_think();
    let (review, sgf) = (table.stones("watcher").review, table.sgf());
    let worst = review.iter().max_by(|a, b| a.loss.total_cmp(&b.loss)).unwrap();
    assert_eq!((review.len(), worst.number, worst.is_mistake, review[8].for_black), (9, 8, true, 64.0));
    assert!(sgf.contains("(;W[ef]C[e6 (") && sgf.contains(")(;W["), "{sgf}");
    table.act(HOST, json!({ "type": "review" }));
    table.let_it_think();
    table.crash();
    assert_eq!((table.sgf(), table.stones(HOST).review), (sgf, review));
}
