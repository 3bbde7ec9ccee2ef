//! Hints and odds, and who may have them.

use boardroom_games::Point;
use serde_json::json;

use super::{WALLED, click, dealt, flag, race};
use crate::tests::support::{HOST, plain};

#[test]
fn help_is_given_on_request_and_costs_the_best_time() {
    let mut table = dealt("solo", &[".*..", "...."]);
    assert_eq!(table.refusal(HOST, plain("hint")), "Open a cell first.");
    table.act(HOST, click("reveal", 3, 0));
    table.act(HOST, json!({ "type": "odds", "on": true }));
    table.act(HOST, plain("hint"));
    let advice = table.mines("watcher").advice;
    assert!(
        advice.text.starts_with("With one mine left")
            && advice.safe == [Point::new(0, 0), Point::new(0, 1)]
    );
    assert_eq!((advice.odds.len(), advice.odds_elsewhere), (2, Some(50)));
    table.act(HOST, click("reveal", 0, 0));
    let advice = table.mines(HOST).advice;
    assert_eq!(
        (advice.text.as_str(), &*advice.safe),
        ("The marked cell is safe too.", &[Point::new(0, 1)][..])
    );
    table.act(HOST, flag(0, 1, true));
    table.crash();
    assert!(
        table
            .mines(HOST)
            .advice
            .text
            .contains("A wrong flag is in the way")
    );
    table.act(HOST, flag(0, 1, false));
    table.act(HOST, click("reveal", 0, 1));
    let advice = table.mines(HOST).advice;
    assert!(
        advice.text.is_empty() && advice.odds_elsewhere.is_some(),
        "the hint is used up, and the odds stay"
    );
    table.act(HOST, click("reveal", 1, 1));
    assert!(
        table
            .field(HOST)
            .summary
            .is_some_and(|summary| summary.won && !summary.counts_as_best)
    );
}

#[test]
fn a_racer_gets_no_help_until_the_race_is_over_and_then_learns_why() {
    let mut table = race(&WALLED);
    assert_eq!(
        table.refusal("ann", plain("hint")),
        "There is no help in a race."
    );
    table.act("ann", click("reveal", 2, 1));
    assert_eq!(table.mines("ann").advice.text, "");
    table.act(HOST, plain("end_race"));
    assert!(
        table
            .mines("ann")
            .advice
            .text
            .starts_with("That cell was sure to be a mine. Nothing was safe, but")
    );
    assert_eq!(table.mines("bob").advice.text, "");
}
