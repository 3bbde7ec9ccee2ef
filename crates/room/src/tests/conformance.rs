//! What every refereed game must do. A game that is registered is tested here, with no test of its
//! own.

use std::collections::BTreeSet;

use crate::Variant;
use crate::wire::{Action, ContestStage, Outcome, Reason, View};
use boardroom_games::{Color, Point, record};
use fastrand::Rng;
use serde_json::{Value, json};

use super::support::{HOST, Table, plain, sender, stones};

/// Every game has a board of this side, on which random play is soon over.
const SIDE: u8 = 6;
const MOST_MOVES: usize = 400;
const SEEDS: u64 = 3;

const MAIN_TIME: u64 = 600_000;
const INCREMENT: u64 = 5000;
const THOUGHT: u64 = 2000;

/// A request for each game as it comes, and for the options that change how play goes.
fn requests() -> Vec<Value> {
    let mut requests: Vec<Value> = Variant::all()
        .map(|variant| json!({ "game": variant.name() }))
        .collect();
    requests.extend([
        json!({ "game": "go", "rules": "new_zealand", "komi": 0 }),
        json!({ "game": "go", "rules": "aga", "handicap": 3, "free_handicap": true }),
        json!({ "game": "gomoku", "goal": "exactly_five", "first": "white" }),
        json!({ "game": "gomoku", "swap2": true, "coordinates": "renju" }),
        json!({ "game": "renju", "swap2": true }),
        json!({ "game": "go", "team_size": 2 }),
        json!({ "game": "connect6", "team_size": 3 }),
        json!({ "game": "capture_go", "captures_to_win": 3, "crosscut": true }),
        json!({ "game": "pente", "tournament": true }),
        json!({ "game": "othello", "holes": [[0, 0]], "flip": "cascade", "fewest_wins": true }),
    ]);
    requests
}

/// Runs a check on a new game of each kind, in which the host starts with all of Black's places
/// and Ann with White's.
fn for_every_game(check: impl Fn(&mut Table, &mut Rng)) {
    for mut request in requests() {
        request["width"] = json!(SIDE);
        request["seat"] = json!("black");
        request["clock"] =
            json!({ "system": "fischer", "main": MAIN_TIME / 1000, "increment": INCREMENT / 1000 });
        for seed in 0..SEEDS {
            // Shown only if the check fails.
            println!("{request}, seed {seed}");
            let mut table = Table::create(request.clone()).unwrap();
            for place in 0..request["team_size"].as_u64().unwrap_or(1) {
                table.act(
                    HOST,
                    json!({ "type": "sit", "seat": "black", "place": place }),
                );
                table.act(
                    "ann",
                    json!({ "type": "sit", "seat": "white", "place": place }),
                );
            }
            check(&mut table, &mut Rng::with_seed(seed));
        }
    }
}

/// An opening rule may have swapped the colours.
fn color_of(table: &Table, person: &str) -> Color {
    let [black, _] = table.contest_for(person).seats;
    if black.person.unwrap().id == sender(person).member {
        Color::Black
    } else {
        Color::White
    }
}

fn opponent(person: &str) -> &'static str {
    if person == HOST { "ann" } else { HOST }
}

fn mover(table: &Table) -> Option<&'static str> {
    let is_hosts_turn = turn(table)? == color_of(table, HOST);
    Some(if is_hosts_turn { HOST } else { "ann" })
}

fn turn(table: &Table) -> Option<Color> {
    table.contest_for(HOST).turn
}

fn play(table: &Table, point: Option<Point>) -> Value {
    json!({ "type": "play", "point": point, "after": table.stones(HOST).position.node })
}

/// Makes a legal move or choice. Where passing is allowed, it grows likelier as the board fills.
fn move_at_random(table: &mut Table, rng: &mut Rng) {
    let mover = mover(table).unwrap();
    let mut choices: Vec<Value> = table
        .view(mover)
        .actions
        .iter()
        .map(Action::command)
        .collect();
    choices.retain(|command| command["type"] == "choose");
    if let Some(choice) = rng.choice(choices) {
        table.act(mover, choice);
        return;
    }
    let legal = table.stones(mover).position.legal.clone();
    let may_pass = table.offers(mover).contains(&"play".into());
    let choice = rng.usize(..legal.len() + usize::from(may_pass));
    let wants_pass = may_pass && legal.len() < usize::from(SIDE) && rng.bool();
    let point = if wants_pass {
        None
    } else {
        legal.get(choice).copied()
    };
    table.act(mover, play(table, point));
}

/// Plays to the end, with a look at the table before each move.
fn play_out(table: &mut Table, rng: &mut Rng, mut before_move: impl FnMut(&mut Table, &mut Rng)) {
    for _ in 0..MOST_MOVES {
        if turn(table).is_none() {
            break;
        }
        before_move(table, rng);
        move_at_random(table, rng);
    }
    if table.contest_for(HOST).stage == ContestStage::Counting {
        table.press(HOST, "Accept the score");
        table.press("ann", "Accept the score");
    }
    assert_eq!(table.contest_for(HOST).stage, ContestStage::Over);
}

fn views(table: &Table) -> [View; 3] {
    [HOST, "ann", "watcher"].map(|person| table.view(person))
}

fn time_left(table: &Table, person: &str) -> u64 {
    let color = color_of(table, person);
    let seat = table
        .contest_for(HOST)
        .seats
        .into_iter()
        .find(|seat| seat.color == color)
        .unwrap();
    seat.clock.unwrap().reading(table.now).0
}

#[test]
fn random_play_ends_with_a_result() {
    for_every_game(|table, rng| {
        play_out(table, rng, |_, _| {});
        let result = table.hub.room().record().unwrap().facts().result().unwrap();
        let start = match table.contest_for(HOST).outcome.unwrap().winner {
            Some(Color::Black) => "B+",
            Some(Color::White) => "W+",
            None => "0",
        };
        assert!(result.starts_with(start), "{result}");
        assert_eq!(table.hub.room().alarm(), None);
    });
}

#[test]
fn only_the_legal_moves_are_taken_and_only_from_the_side_to_move() {
    for_every_game(|table, rng| {
        play_out(table, rng, |table, rng| {
            let mover = mover(table).unwrap();
            let legal = table.stones(mover).position.legal.clone();
            let point = Point::new(rng.u8(..=SIDE), rng.u8(..SIDE));
            let culprit = if legal.contains(&point) {
                opponent(mover)
            } else {
                mover
            };
            assert!(
                table.attempt(culprit, play(table, Some(point))).is_err(),
                "{point}"
            );
            assert_eq!(table.stones(opponent(mover)).position.legal, []);
        });
    });
}

#[test]
fn each_offer_has_an_id_of_its_own() {
    let check = |table: &mut Table| {
        for view in views(table) {
            let ids: BTreeSet<_> = view.actions.iter().map(|action| &action.id).collect();
            assert_eq!(ids.len(), view.actions.len(), "{:?}", view.actions);
        }
    };
    for_every_game(|table, rng| {
        check(table);
        move_at_random(table, rng);
        check(table);
        table.act(HOST, plain("resign"));
        check(table);
    });
}

#[test]
fn a_replay_of_the_log_gives_the_same_views() {
    let check = |table: &mut Table| {
        let before = views(table);
        table.crash();
        assert_eq!(views(table), before);
    };
    for_every_game(|table, rng| {
        play_out(table, rng, |table, rng| {
            table.wait(rng.u64(..THOUGHT));
            if rng.u8(..8) == 0 {
                check(table);
            }
        });
        check(table);
    });
}

#[test]
fn a_download_opens_as_the_same_game() {
    for_every_game(|table, rng| {
        play_out(table, rng, |_, _| {});
        let download = table.hub.room().record().unwrap().to_sgf();
        assert_eq!(record::read(download.as_bytes()).unwrap().warnings(), []);

        let mut reopened = Table::open(&download);
        assert_eq!(reopened.hub.room().record().unwrap().to_sgf(), download);
        let end = reopened.hub.room().record().unwrap().last_node();
        reopened.act(HOST, json!({ "type": "show", "at": end }));
        assert_eq!(reopened.board(), table.board());
        let ours = table.stones(HOST);
        let theirs = reopened.stones(HOST);
        assert_eq!(theirs.record, ours.record);
        assert_eq!(theirs.position.captured, ours.position.captured);
    });
}

#[test]
fn a_take_back_returns_to_a_position_in_which_the_asker_was_to_move() {
    for_every_game(|table, rng| {
        let mut history: Vec<(&str, View)> = Vec::new();
        play_out(table, rng, |table, rng| {
            let asker = if rng.bool() { HOST } else { "ann" };
            if rng.u8(..5) == 0 && history.iter().any(|(mover, _)| *mover == asker) {
                table.press(asker, "Take back");
                table.press(opponent(asker), "Accept");
                let view = table.view(asker);
                let node = stones(&view).position.node;
                let place = history
                    .iter()
                    .position(|(_, earlier)| stones(earlier).position.node == node)
                    .unwrap();
                let (earlier_mover, earlier) = &history[place];
                assert_eq!((*earlier_mover, mover(table)), (asker, Some(asker)));
                assert_eq!(
                    (&view.rows, stones(&view).position),
                    (&earlier.rows, stones(earlier).position)
                );

                // Only the asker's latest turn is gone, with the opponent's answer.
                let mut movers: Vec<&str> =
                    history.drain(place..).map(|(mover, _)| mover).collect();
                movers.dedup();
                assert!(movers.len() <= 2, "{movers:?}");
            }
            let mover = mover(table).unwrap();
            history.push((mover, table.view(mover)));
        });
    });
}

#[test]
fn only_the_side_to_move_is_charged_and_a_turn_earns_one_increment() {
    for_every_game(|table, rng| {
        table.wait(THOUGHT);
        move_at_random(table, rng);
        assert_eq!(
            [HOST, "ann"].map(|person| time_left(table, person)),
            [MAIN_TIME; 2]
        );
        while let Some(person) = mover(table) {
            let own = time_left(table, person);
            let other = time_left(table, opponent(person));
            table.wait(THOUGHT);
            move_at_random(table, rng);
            assert_eq!(time_left(table, opponent(person)), other);
            let earned = time_left(table, person) + THOUGHT - own;
            // A side that moves again may be in the same turn, or in a new one after a forced pass.
            let may_be_same_turn = mover(table) == Some(person);
            assert!(
                earned == INCREMENT || (may_be_same_turn && earned == 0),
                "{earned}"
            );
        }
    });
}

#[test]
fn a_fallen_flag_loses_the_game() {
    for_every_game(|table, rng| {
        move_at_random(table, rng);
        let loser = turn(table).unwrap();
        table.wait(MAIN_TIME - 1);
        assert_eq!(turn(table), Some(loser));
        table.wait(1);
        let outcome = Outcome {
            winner: Some(loser.opponent()),
            reason: Reason::Time,
        };
        assert_eq!(table.contest_for(HOST).outcome, Some(outcome));
    });
}

#[test]
fn a_rematch_has_the_same_start_and_rules() {
    for_every_game(|table, rng| {
        let start = table.view("watcher");
        move_at_random(table, rng);
        table.act("ann", plain("resign"));
        table.press("ann", "Rematch");
        table.press(HOST, "Accept");
        let again = table.view("watcher");
        assert_eq!((&again.rows, &again.layout), (&start.rows, &start.layout));
        assert_eq!(stones(&again).record, stones(&start).record);
        assert_eq!(stones(&again).position, stones(&start).position);
    });
}
