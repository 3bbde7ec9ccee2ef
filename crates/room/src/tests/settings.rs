//! A room's rules are one value, whoever asks for them.

use boardroom_games::Color;
use serde_json::{Value, json};

use super::go::game;
use super::support::{HOST, Table, plain};
use crate::EngineJob;

fn fact(name: &str, text: &str) -> Value {
    json!({ "type": "fact", "name": name, "text": text })
}

/// Black has the whole of a board of 3 by 3, and has won by 1.5 points.
fn counted_game() -> Table {
    let mut table = game(json!({ "game": "go", "width": 3 }));
    table.moves("B2 pass pass");
    table.press(HOST, "Accept the score");
    table.press("ann", "Accept the score");
    table
}

fn rematch(table: &mut Table) {
    table.press(HOST, "Rematch");
    table.press("ann", "Accept");
}

#[test]
fn komi_that_is_edited_after_a_game_is_the_same_in_the_view_count_engine_download_and_rematch() {
    let mut table = counted_game();
    table.connect(1, "watcher");
    table.mail(1);
    table.act(HOST, fact("komi", "0.5"));
    assert_eq!(
        table.mail(1)[0]["layout"]["rules"],
        json!(["Japanese rules, komi 0.5."])
    );

    table.crash();
    assert_eq!(table.view(HOST).layout.rules, ["Japanese rules, komi 0.5."]);
    assert_eq!(
        table.stones(HOST).position.count.clone().unwrap().sums[1].total,
        0.5
    );
    assert!(table.sgf().contains("KM[0.5]"));
    table.press(HOST, "Ask Bot");
    assert!(matches!(table.job(), Some(EngineJob::Gtp(_, job)) if job.position.terms.komi == 0.5));

    rematch(&mut table);
    assert_eq!(table.view(HOST).layout.rules, ["Japanese rules, komi 0.5."]);
    assert!(table.sgf().contains("KM[0.5]"));
}

#[test]
fn edited_rules_hold_for_the_referee_as_they_do_for_the_count() {
    let mut table = counted_game();
    table.act(HOST, fact("rules", "NZ"));
    assert_eq!(
        table.view(HOST).layout.rules,
        ["New Zealand rules, komi 6.5."]
    );
    assert_eq!(
        table.stones(HOST).position.count.clone().unwrap().rules,
        "New Zealand"
    );
    rematch(&mut table);
    assert!(table.sgf().contains("RU[NZ]"));

    let mut table = game(json!({ "game": "gomoku" }));
    table.act(HOST, plain("resign"));
    table.act(HOST, fact("rules", "Standard"));
    rematch(&mut table);
    assert_eq!(
        table.view(HOST).layout.rules,
        ["Exactly five in a row win."]
    );
}

#[test]
fn a_handicap_that_cannot_be_placed_leaves_the_rematch_playable() {
    let mut table = counted_game();
    table.act(HOST, fact("handicap", "200"));
    rematch(&mut table);
    table.moves("B2");
    assert_eq!(table.contest_for(HOST).turn, Some(Color::White));
}

#[test]
fn two_variants_share_one_of_sgfs_game_numbers() {
    for name in ["gomoku", "connect6"] {
        let download = game(json!({ "game": name }))
            .hub
            .room()
            .record()
            .unwrap()
            .to_sgf();
        assert!(download.contains("GM[4]"), "{download}");
        assert_eq!(Table::open(&download).stones(HOST).record.game, name);
    }
}

#[test]
fn an_outcome_has_a_winner_and_a_reason_and_an_unfinished_game_has_none() {
    let outcome = |table: &Table| json!(table.contest_for("watcher").outcome);
    assert_eq!(
        outcome(&counted_game()),
        json!({ "winner": "black", "reason": "score" })
    );

    let mut table = game(json!({ "game": "gomoku", "rows": ["BWBW.", "WBWBW"] }));
    assert_eq!(outcome(&table), Value::Null);
    table.moves("E2");
    assert_eq!(
        outcome(&table),
        json!({ "winner": null, "reason": "full_board" })
    );
    rematch(&mut table);
    assert_eq!(outcome(&table), Value::Null);
    table.act("ann", plain("resign"));
    assert_eq!(
        outcome(&table),
        json!({ "winner": "white", "reason": "resignation" })
    );

    let mut table = Table::create(json!({ "game": "go" })).unwrap();
    table.act(HOST, plain("study"));
    assert_eq!(outcome(&table), Value::Null);
}

#[test]
fn game_information_below_the_root_leaves_the_view_with_its_branch() {
    let mut table = Table::open("(;SZ[5](;B[aa]KM[3])(;B[bb]KM[4]))");
    let komi = |table: &Table| {
        let facts = &table.stones(HOST).record.facts;
        let komi = facts.iter().find(|fact| fact.name == "komi").unwrap();
        komi.text.clone()
    };
    table.connect(1, HOST);
    table.mail(1);
    table.act(HOST, json!({ "type": "remove_branch", "at": 1 }));
    assert!(table.mail(1)[0]["record"].is_object());
    assert_eq!(komi(&table), "4");
    table.act(HOST, plain("undo"));
    assert_eq!(komi(&table), "3");
}
