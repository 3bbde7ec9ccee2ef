//! Scratch lines: what someone tries alone, and sharing it.

use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::go::game;
use super::support::{HOST, Table, any_command, at, mark, plain, seeded, set, set_up, stones};
use crate::wire::{Down, StonesCommand, View};

const TRIER: u64 = 1;

/// One connection, and the view that its messages add up to.
struct Trier {
    view: Option<View>,
}

impl Trier {
    fn join(table: &mut Table, person: &str) -> Self {
        table.connect(TRIER, person);
        Self { view: None }
    }

    fn tries(&mut self, table: &mut Table, start: u32, commands: &[Value]) -> View {
        let scratch = json!({ "id": 7, "commands": commands });
        table.receive(
            TRIER,
            json!({ "type": "look", "at": start, "scratch": scratch }),
        );
        self.sees(table)
    }

    fn sees(&mut self, table: &mut Table) -> View {
        for message in table.mail(TRIER) {
            match serde_json::from_value(message).unwrap() {
                Down::Snapshot { view, .. } => self.view = Some(*view),
                Down::Patch { patch, .. } => patch.apply(self.view.as_mut().unwrap()),
                other => panic!("{other:?}"),
            }
        }
        self.view.clone().unwrap()
    }
}

fn play(column: u8, row: u8) -> Value {
    json!({ "type": "play", "point": [column, row], "after": 0 })
}

fn comment(text: &str) -> Value {
    json!({ "type": "comment", "text": text })
}

fn share(start: u32, commands: &[Value]) -> Value {
    at(start, json!({ "type": "share_line", "commands": commands }))
}

fn refusal(view: &View) -> String {
    stones(view)
        .scratch
        .refusal
        .map(|refusal| refusal.message)
        .unwrap_or_default()
}

#[test]
fn a_watcher_captures_marks_and_writes_on_a_locked_board_and_nobody_else_hears_of_it() {
    let mut table = Table::open("(;SZ[3];B[aa];W[ba]C[Atari];B[cc])");
    table.act(HOST, plain("lock"));
    table.connect(0, HOST);
    let mut watcher = Trier::join(&mut table, "watcher");
    watcher.sees(&mut table);
    let log = table.log.clone();

    let line = [
        set(0, 1, "white"),
        mark(0, 0, Some("square")),
        comment("Gone"),
    ];
    let scratch = json!({ "id": 7, "commands": line });
    table.receive(
        TRIER,
        json!({ "type": "look", "at": 2, "scratch": scratch }),
    );
    let mut mail = table.publish();
    assert_eq!(mail.len(), 1);
    let message = serde_json::from_value(mail[0].1.remove(0)).unwrap();
    let (TRIER, Down::Patch { patch, .. }) = (mail[0].0, message) else {
        panic!("the line went elsewhere");
    };
    let mut view = watcher.view.unwrap();
    patch.apply(&mut view);
    let seen = stones(&view);
    assert_eq!(*view.rows, [".W.", "W..", "..."]);
    assert_eq!((seen.position.moves, seen.position.captured), (3, [0, 1]));
    assert_eq!(
        (seen.notes.comment.as_str(), seen.notes.marks.len()),
        ("Gone", 1)
    );
    assert_eq!((seen.scratch.id, seen.scratch.applied), (Some(7), 3));
    table.save();
    assert_eq!(table.log, log);
}

#[test]
fn the_referee_judges_a_line_by_the_moves_before_it() {
    let rows = [".BW.", "BW.W", ".BW.", "...."];
    let mut table = game(json!({ "game": "go", "rows": rows }));
    table.moves("C3");
    let mut white = Trier::join(&mut table, "ann");
    let view = white.tries(&mut table, 1, &[play(1, 1)]);
    assert!(
        refusal(&view).to_lowercase().contains("ko"),
        "{}",
        refusal(&view)
    );

    let view = white.tries(
        &mut table,
        1,
        &[play(3, 3), play(0, 3), play(1, 1), play(1, 1)],
    );
    assert_eq!(*view.rows, [".BW.", "BW.W", ".BW.", "B..W"]);
    assert_eq!(stones(&view).scratch.applied, 3);
    assert!(!stones(&view).position.legal.is_empty());
    assert_eq!(table.board(), ".BW./B.BW/.BW./....");
}

#[test]
fn a_line_cannot_change_the_room_or_grow_without_end() {
    let mut table = Table::open("(;SZ[3];B[aa])");
    let mut ann = Trier::join(&mut table, "ann");
    for command in [
        plain("remove_branch"),
        plain("undo"),
        share(0, &[]),
        json!({ "type": "captures", "on": false }),
    ] {
        let view = ann.tries(&mut table, 1, &[command]);
        assert_eq!(
            refusal(&view),
            "That command cannot be part of a scratch line."
        );
    }
    let view = ann.tries(&mut table, 1, &vec![plain("pass"); 601]);
    assert_eq!(stones(&view).scratch.applied, 600);
    let view = ann.tries(&mut table, 9, &[plain("pass")]);
    assert_eq!(
        refusal(&view),
        "That position is not in this room any more."
    );
    let offered: Vec<_> = ann
        .tries(&mut table, 1, &[])
        .actions
        .iter()
        .map(|action| action.id.clone())
        .collect();
    assert_eq!(offered, ["pass", "count", "clear"]);
}

#[test]
fn a_line_far_down_a_long_game_keeps_its_number_and_prisoners() {
    let mut table = Table::open(&format!(
        "(;SZ[3];B[aa];W[ba];W[ab]{})",
        ";B[];W[]".repeat(600)
    ));
    let mut ann = Trier::join(&mut table, "ann");
    let view = ann.tries(
        &mut table,
        1203,
        &[set(2, 2, "black"), json!({ "type": "count", "on": true })],
    );
    let position = stones(&view).position;
    assert_eq!(*view.rows, [".W.", "W..", "..B"]);
    assert_eq!((position.moves, position.captured), (1204, [0, 1]));
    assert!(
        position.count.clone().unwrap().sums[1]
            .terms
            .contains(&("Prisoners".into(), 1.0))
    );
}

#[test]
fn players_may_try_moves_without_a_clock_or_with_one_in_days_unless_the_room_says_otherwise() {
    let clock = |main: u32| json!({ "system": "fischer", "main": main, "increment": 10 });
    for (clock, scratch, is_allowed) in [
        (Value::Null, None, true),
        (clock(3 * 86_400), None, true),
        (clock(3600), None, false),
        (clock(3600), Some(true), true),
        (Value::Null, Some(false), false),
    ] {
        let mut table =
            game(json!({ "game": "go", "width": 3, "clock": clock, "scratch": scratch }));
        table.moves("A1");
        table.act(HOST, plain("resign"));
        assert!(table.stones("ann").scratch.allowed, "the game is over");
        table.press(HOST, "Rematch");
        table.press("ann", "Accept");
        table.crash();
        let view = Trier::join(&mut table, "ann").tries(&mut table, 0, &[play(1, 1)]);
        assert_eq!(view.rows[1] == ".B.", is_allowed, "{clock} {scratch:?}");
        assert_eq!(stones(&view).scratch.allowed, is_allowed);
        assert!(table.stones("watcher").scratch.allowed && table.stones("bob").scratch.allowed);
    }
}

#[test]
fn someone_who_sits_down_at_a_timed_game_loses_their_line() {
    let request =
        json!({ "game": "go", "width": 3, "clock": { "system": "absolute", "main": 60 } });
    let mut table = Table::create(request).unwrap();
    let mut ann = Trier::join(&mut table, "ann");
    assert_eq!(ann.tries(&mut table, 0, &[play(1, 1)]).rows[1], ".B.");
    table.press("ann", "Play White");
    assert_eq!(ann.sees(&mut table).rows[1], "...");
}

#[test]
fn a_shared_line_follows_the_moves_that_are_there_and_keeps_their_comments() {
    let mut table = Table::open("(;SZ[3];B[aa]C[Corner];W[cc])");
    let line = [
        set(0, 0, "black"),
        comment("Too low"),
        set(1, 0, "white"),
        set_up(2, 0, "black"),
        mark(1, 1, Some("circle")),
    ];
    table.act(HOST, plain("lock"));
    assert!(table.attempt("ann", share(0, &line)).is_err());
    table.act(HOST, plain("unlock"));
    let half_wrong = [line[2].clone(), set(7, 7, "black")];
    assert!(table.attempt("ann", share(0, &half_wrong)).is_err());
    table.act("ann", share(0, &line));
    table.crash();
    assert_eq!(table.board(), "BWB/.../...");
    let sgf = table.hub.room().record().unwrap().to_sgf();
    assert!(sgf.contains("Corner") && sgf.contains("Too low"), "{sgf}");
    assert!(
        table.sgf().ends_with("(;W[cc])(;W[ba];CR[bb]AB[ca])"),
        "{sgf}"
    );
}

#[test]
fn a_line_is_not_shared_during_a_game_and_does_not_prolong_a_finished_one() {
    let mut table = game(json!({ "game": "go", "width": 3 }));
    table.moves("A1");
    let line = [play(1, 1), play(2, 2)];
    assert!(table.attempt("ann", share(1, &line)).is_err());
    table.act(HOST, plain("resign"));
    table.act("ann", share(1, &line));
    assert_eq!(table.board(), ".../.W./B.B");
    assert_eq!(table.hub.room().record().unwrap().facts().moves(), 1);
}

#[test]
fn a_shared_move_that_captures_is_not_taken_for_the_rooms_that_did_not() {
    let mut table = Table::new(3, 2);
    for command in [set(0, 0, "black"), set(1, 0, "white"), set(0, 1, "white")] {
        table.act(HOST, command);
    }
    table.act(HOST, json!({ "type": "captures", "on": true }));
    table.act("ann", share(2, &[set(0, 1, "white"), set(2, 1, "black")]));
    assert_eq!(table.board(), ".W./W.B");
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn what_is_shared_is_what_was_seen(
        history in prop::collection::vec(any_command(), 0..15),
        mut line in prop::collection::vec(any_command(), 1..12),
        start in 0..6_u32,
    ) {
        let mut table = Table::new(3, 3);
        for command in history {
            let _ = table.attempt(HOST, command);
        }
        line.retain(|command| StonesCommand::deserialize(command).is_ok());
        let mut ann = Trier::join(&mut table, "ann");
        let mut seen = ann.tries(&mut table, start, &line);
        // Each refused command is dropped in turn, as a client does.
        while stones(&seen).scratch.refusal.is_some() {
            line.remove(stones(&seen).scratch.applied);
            seen = ann.tries(&mut table, start, &line);
        }
        if !line.is_empty() {
            table.act("ann", share(start, &line));
            table.crash();
            prop_assert_eq!(table.board(), seen.rows.join("/"));
            prop_assert_eq!(table.stones(HOST).position.moves, stones(&seen).position.moves);
        }
    }
}
