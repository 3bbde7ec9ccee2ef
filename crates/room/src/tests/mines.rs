//! Minesweeper rooms: solo, co-op and race, and the secrecy of the layout.

use crate::Code;
use crate::wire::{Field, MinesTable, Stage, TableView};
use boardroom_games::Point;
use boardroom_games::mines::Position;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::support::{HOST, Table, plain, seeded, sender};

/// The left half opens from its corner. The right half is behind a wall of mines, with one more in
/// it.
const WALLED: [&str; 3] = ["..*...", "..*...", "..*..*"];

fn click(kind: &str, column: u8, row: u8) -> Value {
    json!({ "type": kind, "point": [column, row] })
}

fn flag(column: u8, row: u8, on: bool) -> Value {
    json!({ "type": "flag", "point": [column, row], "on": on })
}

/// A room whose log says that this layout was dealt.
fn dealt(mode: &str, layout: &[&str]) -> Table {
    let mines = layout.concat().matches('*').count();
    let request = json!({
        "game": "mines", "mode": mode, "width": layout[0].len(), "height": layout.len(), "mines": mines, "no_guess": false
    });
    let mut first: Value = serde_json::from_str(&Table::create(request).unwrap().log[0]).unwrap();
    let start = (mode == "race").then_some([0, 0]);
    first["events"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "mines": { "dealt": [layout, start] } }));
    Table::from_log(vec![first.to_string()])
}

fn race(layout: &[&str]) -> Table {
    let mut table = dealt("race", layout);
    for (id, person) in (0..).zip([HOST, "ann", "bob", "watcher"]) {
        table.connect(id, person);
    }
    table.act("ann", plain("start_race"));
    table.wait(3000);
    table
}

impl Table {
    pub(crate) fn mines(&self, person: &str) -> MinesTable {
        let TableView::Mines(table) = self.view(person).table else {
            panic!("the room has no mines")
        };
        *table
    }

    fn field(&self, person: &str) -> Field {
        self.mines(person).field
    }

    fn standings(&self) -> Vec<(Option<usize>, String)> {
        self.field("watcher")
            .players
            .into_iter()
            .map(|player| (player.rank, player.standing))
            .collect()
    }
}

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
        table.mines("watcher").openers,
        ["00.1..", "00....", "00...."]
    );
    assert_eq!(table.field(HOST).players[1].person.id, sender("ann").member);
}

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
        assert_eq!(table.view(racer).rows, ["02????", "03????", "02????"]);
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
    assert_eq!(table.view("watcher").rows, ["??????"; 3]);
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

/// Anything that can be sent without opening the right half or ending the game.
fn any_message() -> impl Strategy<Value = Value> {
    let command = prop_oneof![
        3 => (0..2_u8, 0..4_u8).prop_map(|(x, y)| click("reveal", x, y)),
        1 => (2..7_u8, 0..3_u8).prop_map(|(x, y)| click("chord", x, y)),
        3 => (3..7_u8, 0..3_u8, any::<bool>()).prop_map(|(x, y, on)| flag(x, y, on)),
        2 => select(&["hint", "share", "start_race", "undo", "resign"][..]).prop_map(plain),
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
                heard.push(json!([table.hub.publish(table.now), table.hub.room().layout().unwrap_err().to_string()]));
            }
            heard
        };
        // Their 3BV differs, too.
        prop_assert_eq!(heard(&WALLED), heard(&["..*...", "..*.*.", "..*..."]));
    }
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
        assert_eq!(table.offers("ann"), ["share"]);
    }
    assert_eq!(
        table.refusal("ann", plain("next_game")),
        "This is someone's solo game."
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
