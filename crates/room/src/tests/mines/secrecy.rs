//! Nothing that a client sends gives the layout away.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{WALLED, click, dealt, flag, race};
use crate::tests::support::{HOST, plain, seeded, sender};

/// Anything that can be sent without opening the right half or ending the game.
fn any_message() -> impl Strategy<Value = Value> {
    let command = prop_oneof![
        3 => (0..2_u8, 0..4_u8).prop_map(|(x, y)| click("reveal", x, y)),
        1 => (2..7_u8, 0..3_u8).prop_map(|(x, y)| click("chord", x, y)),
        3 => (3..7_u8, 0..3_u8, any::<bool>()).prop_map(|(x, y, on)| flag(x, y, on)),
        2 => select(&["hint", "share", "start_race", "review_mines", "undo", "resign"][..]).prop_map(plain),
        1 => any::<bool>().prop_map(|on| json!({ "type": "odds", "on": on })),
    ];
    prop_oneof![
        4 => command.prop_map(|command| json!({ "type": "do", "command": command })),
        1 => (0..9, select(&[HOST, "ann"][..]))
            .prop_map(|(at, whose)| json!({
                "type": "look",
                "at": at,
                "whose": sender(whose).member,
            })),
    ]
}

proptest! {
    #![proptest_config(seeded(5))]

    #[test]
    fn two_layouts_that_look_alike_give_identical_messages(
        mode in select(&["solo", "coop", "race"][..]),
        script in prop::collection::vec((0..4_u64, any_message()), 1..30),
    ) {
        let heard = |layout: &[&str]| {
            let mut table = if mode == "race" { race(layout) } else { dealt(mode, layout) };
            for (id, person) in (0..).zip([HOST, "ann", "bob", "watcher"]) {
                table.connect(id, person);
            }
            if mode == "race" {
                // Someone who is out must learn no more than the others.
                table.act("bob", click("reveal", 2, 1));
            }
            let mut heard = Vec::new();
            for (n, (id, mut message)) in script.iter().cloned().enumerate() {
                message["n"] = json!(n);
                table.receive(id, message);
                table.wait(10);
                heard.push(json!([table.publish(), table.hub.room().layout().unwrap_err().to_string()]));
            }
            heard
        };
        // Their 3BV differs, too.
        prop_assert_eq!(heard(&WALLED), heard(&["..*...", "..*.*.", "..*..."]));
    }
}
