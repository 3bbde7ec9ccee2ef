//! Races: their start, their ranking and their end.

use boardroom_games::mines::Position;
use serde_json::json;

use super::{WALLED, click, dealt, flag, race};
use crate::Code;
use crate::tests::support::{HOST, Table, plain};
use crate::wire::Stage;

#[test]
fn a_race_opens_for_all_after_its_countdown_and_ranks_them() {
    let mut table = dealt("race", &WALLED);
    table.connect(0, HOST);
    table.act("ann", plain("start_race"));
    table.connect(1, "bob");
    table.wait(2999);
    assert_eq!(
        table.refusal("ann", click("reveal", 3, 0)),
        "The race has not started."
    );
    assert_eq!(table.board(), "??????/??????/??????");
    table.wait(1);
    for racer in [HOST, "ann", "bob"] {
        assert_eq!(*table.view(racer).rows, ["02????", "03????", "02????"]);
    }
    assert_eq!(
        table.refusal("late", click("reveal", 3, 0)),
        "This race started without you. You are in the next."
    );
    assert_eq!(
        table.refusal("ann", plain("hint")),
        "There is no help in a race."
    );

    for (x, y) in [(2, 0), (2, 1), (2, 2), (5, 2)] {
        table.act("ann", flag(x, y, true));
    }
    assert!(
        table.field("ann").may_click,
        "flags alone do not win a race"
    );
    table.act(HOST, click("reveal", 2, 0));
    table.wait(1234);
    for (x, y) in [(4, 0), (3, 2), (4, 2)] {
        table.act("ann", click("reveal", x, y));
    }
    table.act("bob", click("reveal", 3, 0));
    assert_eq!(*table.view("watcher").rows, ["??????"; 3]);
    assert_eq!(
        table.attempt("bob", plain("end_race")).unwrap_err().code,
        Code::Forbidden
    );
    assert_eq!(
        table.refusal(HOST, plain("next_game")),
        "A race is going on."
    );
    table.act("bob", plain("give_up"));
    table.crash();
    let expected = [(1, "1.23 s"), (2, "Stopped at 50%"), (3, "Out at 42%")];
    assert_eq!(
        table.standings(),
        expected.map(|(rank, standing)| (Some(rank), standing.into()))
    );
    assert_eq!(table.field("ann").status, "You win");

    table.act("bob", plain("next_game"));
    assert_eq!(table.field("bob").stage, Stage::Countdown);
}

#[test]
fn a_race_whose_opening_is_the_whole_board_ends_in_a_tie() {
    let table = race(&["...", "...", "..*"]);
    assert_eq!(
        (table.field(HOST).stage, table.field(HOST).status),
        (Stage::Over, "The race is tied".into())
    );
}

#[test]
fn pointers_are_shared_in_co_op_and_not_in_a_race() {
    for (mode, expected) in [("coop", 1), ("race", 0)] {
        let mut table = dealt(mode, &WALLED);
        for (id, person) in (0..).zip([HOST, "ann"]) {
            table.connect(id, person);
        }
        table.receive(0, json!({ "type": "point", "point": [1, 1] }));
        assert_eq!(
            table
                .mail(1)
                .iter()
                .filter(|message| message["type"] == "pointer")
                .count(),
            expected
        );
    }
}

#[test]
fn a_race_needs_no_guess_unless_asked_and_never_pretends() {
    let mut table =
        Table::create(json!({ "game": "mines", "mode": "race", "difficulty": "expert" })).unwrap();
    table.act(HOST, plain("start_race"));
    table.wait(3000);
    while table.field(HOST).stage != Stage::Over {
        let hint = Position::from_rows(&table.view(HOST).rows, 99)
            .unwrap()
            .hint(&[])
            .unwrap();
        table.act(HOST, json!({ "type": "reveal", "point": hint.safe()[0] }));
    }
    assert!(table.field(HOST).summary.unwrap().won);
    let mut table =
        Table::create(json!({ "game": "mines", "mode": "race", "width": 2, "mines": 1 })).unwrap();
    assert!(
        table
            .refusal(HOST, plain("start_race"))
            .ends_with("try fewer mines.")
    );
}

#[test]
fn once_the_host_has_left_anyone_who_is_there_can_end_a_race() {
    let mut table = race(&WALLED);
    table.act("bob", plain("give_up"));
    assert!(table.offers("bob").is_empty());
    table.hub.disconnect(0);
    assert_eq!(table.offers("bob"), ["end_race"]);
    table.act("bob", plain("end_race"));
    assert_eq!(table.field("bob").stage, Stage::Over);
}
