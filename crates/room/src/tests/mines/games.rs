//! Solo and co-op games: dealing, winning, best times and the next game.

use boardroom_games::Point;
use serde_json::{Value, json};

use super::{WALLED, click, dealt, flag};
use crate::Code;
use crate::tests::support::{HOST, Table, plain, sender};
use crate::wire::Stage;

#[test]
fn each_difficulty_has_its_board_and_what_cannot_fit_is_refused_at_once() {
    let made = |mut options: Value| {
        options["game"] = json!("mines");
        Table::create(options).map(|it| {
            (
                it.view(HOST).rows[0].len(),
                it.view(HOST).rows.len(),
                it.field(HOST).mines,
            )
        })
    };
    assert_eq!(made(json!({})), Ok((9, 9, 10)));
    assert_eq!(
        made(json!({ "difficulty": "intermediate" })),
        Ok((16, 16, 40))
    );
    assert_eq!(made(json!({ "difficulty": "expert" })), Ok((30, 16, 99)));
    assert_eq!(made(json!({ "difficulty": "easy" })), Ok((10, 10, 5)));
    assert_eq!(
        made(json!({ "difficulty": "hard", "width": 7 })),
        Ok((7, 7, 10))
    );
    assert_eq!(
        made(json!({ "width": 255, "mines": 65024 })),
        Ok((255, 255, 65024))
    );
    for wrong in [
        json!({ "mines": 81 }),
        json!({ "mines": 0 }),
        json!({ "width": 256 }),
        json!({ "difficulty": "expert", "width": 9 }),
        json!({ "difficulty": "easy", "mines": 3 }),
        json!({ "difficulty": "easy", "width": 9, "height": 4 }),
    ] {
        assert_eq!(
            made(wrong.clone()).unwrap_err().code,
            Code::Invalid,
            "{wrong}"
        );
    }
}

#[test]
fn the_first_click_is_safe_and_opens_an_area_where_there_is_room() {
    for (mines, opening, first) in [(72, true, '0'), (73, true, '?'), (80, false, '8')] {
        let mut table =
            Table::create(json!({ "game": "mines", "mines": mines, "opening": opening })).unwrap();
        table.act(HOST, click("reveal", 4, 4));
        let shown = table.view(HOST).rows[4].chars().nth(4).unwrap();
        assert!(
            if first == '?' {
                ('1'..='8').contains(&shown)
            } else {
                shown == first
            },
            "{mines}: {shown}"
        );
    }
}

#[test]
fn a_seed_repeats_a_game_and_the_layout_is_what_is_stored() {
    let played = |seed| {
        let mut table =
            Table::create(json!({ "game": "mines", "difficulty": "expert", "seed": seed }))
                .unwrap();
        table.act(HOST, click("reveal", 9, 9));
        table
    };
    assert_eq!(played(7).board(), played(7).board());
    assert_ne!(played(7).board(), played(8).board());
    let other_seed = played(7)
        .log
        .iter()
        .map(|entry| entry.replace(r#""seed":7"#, r#""seed":8"#))
        .collect();
    assert_eq!(Table::from_log(other_seed).board(), played(7).board());
}

#[test]
fn a_won_game_has_its_figures_and_can_be_replayed() {
    let mut table = dealt("solo", &WALLED);
    table.act(HOST, click("reveal", 0, 0));
    assert_eq!(table.board(), "02????/03????/02????");
    assert_eq!(table.hub.room().layout().unwrap_err().code, Code::Conflict);
    let clicks = [
        click("reveal", 0, 0),
        click("reveal", 4, 0),
        click("reveal", 3, 2),
        flag(5, 2, true),
    ];
    for command in clicks.into_iter().chain([click("chord", 4, 1)]) {
        table.wait(500);
        table.act(HOST, command);
    }
    table.crash();
    let summary = table.field(HOST).summary.unwrap();
    assert_eq!(
        (summary.won, summary.time, summary.bbbv, summary.clicks),
        (true, 2500, 4, 6)
    );
    assert_eq!(
        (summary.bbbv_per_second, summary.efficiency.map(f64::round)),
        (Some(1.6), Some(67.0))
    );
    assert!(summary.counts_as_best && !table.field("ann").summary.unwrap().counts_as_best);
    assert_eq!(*table.mines("watcher").solution, WALLED);

    table.connect(1, "watcher");
    table.receive(1, json!({ "type": "look", "at": 3 }));
    let view = &table.mail(1)[0]["view"];
    assert_eq!(view["rows"], json!(["02?200", "03?311", "02????"]));
    assert_eq!(view["field"]["time"], 1000);
    assert_eq!(
        view["field"]["replay"],
        json!({ "whose": null, "step": 3, "steps": 6, "clicked": [4, 0], "next_in": 500 })
    );
}

#[test]
fn two_who_ask_for_the_next_game_get_one_and_a_late_click_stays_out_of_it() {
    let mut table = dealt("coop", &WALLED);
    table.act("ann", click("reveal", 2, 0));
    assert_eq!(
        (table.field(HOST).exploded, table.field("ann").status),
        (vec![Point::new(2, 0)], "You hit a mine".into())
    );
    for person in [HOST, "ann"] {
        table.act(
            person,
            json!({ "type": "next_game", "after": 1, "same_layout": true }),
        );
    }
    let late = json!({ "type": "reveal", "point": [0, 0], "game": 1 });
    assert_eq!(
        table.refusal("bob", late),
        "That click was meant for another game."
    );
    assert_eq!(
        (table.field(HOST).number, table.mines(HOST).solution.len()),
        (2, 0)
    );
    for row in 0..3 {
        table.act(HOST, flag(2, row, true));
    }
    table.act(HOST, flag(5, 2, true));
    let summary = table.field(HOST).summary.unwrap();
    assert!(summary.won && !summary.counts_as_best);
    table.act(
        "ann",
        json!({ "type": "next_game", "difficulty": "expert" }),
    );
    assert_eq!(
        (table.field(HOST).mines, table.field(HOST).stage),
        (99, Stage::Ready)
    );
}

#[test]
fn flags_before_any_mine_is_laid_win_nothing() {
    let mut table =
        Table::create(json!({ "game": "mines", "width": 2, "height": 1, "mines": 1 })).unwrap();
    table.act(HOST, flag(0, 0, true));
    table.act(HOST, click("reveal", 0, 0));
    assert_eq!(
        (table.board(), table.field(HOST).stage),
        ("F?".into(), Stage::Ready)
    );
}

#[test]
fn a_solo_game_is_shared_and_then_shows_who_opened_what() {
    let mut table = dealt("solo", &WALLED);
    table.act(HOST, click("reveal", 0, 0));
    assert_eq!(
        table.refusal("ann", click("reveal", 3, 0)),
        "This is someone's solo game."
    );
    assert_eq!(table.offers("ann"), ["share"]);
    table.act("ann", plain("share"));
    table.act("ann", click("reveal", 3, 0));
    for person in [HOST, "ann"] {
        table.act(person, flag(2, 0, true));
    }
    assert_eq!(
        (table.board(), table.field(HOST).flags_left),
        ("02F2??/03????/02????".into(), 3)
    );
    assert_eq!(
        *table.mines("watcher").openers,
        ["00.1..", "00....", "00...."]
    );
    assert_eq!(table.field(HOST).players[1].person.id, sender("ann").member);
}

#[test]
fn a_best_time_outlasts_its_game_and_flags_alone_set_none() {
    let mut table = dealt("solo", &[".*..", "...."]);
    table.act(HOST, click("reveal", 3, 0));
    table.act(HOST, flag(1, 0, true));
    let summary = table.field(HOST).summary.unwrap();
    assert!(summary.won && !summary.counts_as_best && summary.solved_bbbv < summary.bbbv);
    assert_eq!(table.mines(HOST).best_times, []);

    let mut table = dealt("solo", &[".*..", "...."]);
    for (column, row) in [(3, 0), (0, 0), (0, 1), (1, 1)] {
        table.act(HOST, click("reveal", column, row));
        table.wait(500);
    }
    table.act(HOST, plain("next_game"));
    table.crash();
    let times: Vec<_> = table
        .mines(HOST)
        .best_times
        .iter()
        .map(|best| (best.width, best.time))
        .collect();
    assert_eq!(times, [(4, 1500)]);
    assert_eq!(table.mines("ann").best_times, []);
}

#[test]
fn a_visitor_cannot_start_the_next_solo_game_and_its_player_is_asked() {
    let mut table = dealt("solo", &WALLED);
    let question = |table: &Table| table.view(HOST).actions[0].confirm.clone();
    assert_eq!(question(&table), None);
    for (column, is_asked) in [(0, true), (2, false)] {
        assert_eq!(
            table.refusal("ann", plain("next_game")),
            "This is someone's solo game."
        );
        table.act(HOST, click("reveal", column, 0));
        assert_eq!(question(&table).is_some(), is_asked);
    }
    assert_eq!(table.offers("ann"), ["share", "review_mines"]);
    assert_eq!(
        table.refusal("ann", plain("next_game")),
        "This is someone's solo game."
    );
}
