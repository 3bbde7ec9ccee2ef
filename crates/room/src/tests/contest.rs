//! Seats, consent and rematch, in games of Othello.

use crate::{Code, Room};
use boardroom_games::{Color, record};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::{HOST, Table, any_command, at, plain, seeded, sender, set, stones};

/// The shortest game there is: Black has all 13 discs.
const WIPEOUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
const KEY: &str = "0123456789abcdef0123456789abcdef";

fn create(mut options: Value) -> Result<Table, String> {
    options["game"] = json!("othello");
    let request = serde_json::from_value(options).map_err(|error| error.to_string())?;
    let entry = Room::create(sender(HOST).member, &request, &[], 0, || 1);
    Ok(Table::from_log(vec![
        entry.map_err(|refusal| refusal.to_string())?.to_json(),
    ]))
}

/// The host has Black and Ann has White.
fn seated() -> Table {
    let mut table = create(json!({ "seat": "black" })).unwrap();
    table.act("ann", sit("white"));
    table
}

fn sit(seat: &str) -> Value {
    json!({ "type": "sit", "seat": seat })
}

fn wish(verb: &str, wish: &str) -> Value {
    json!({ "type": verb, "wish": wish })
}

fn play(table: &Table, square: &str) -> Value {
    let point = [square.as_bytes()[0] - b'a', square.as_bytes()[1] - b'1'];
    json!({ "type": "play", "point": point, "after": table.stones(HOST).position.node })
}

/// Each move is made by whoever has the turn.
fn play_out(table: &mut Table, squares: &str) {
    for square in squares.split(' ') {
        let mover = if table.stones(HOST).contest.unwrap().your_turn {
            HOST
        } else {
            "ann"
        };
        table.act(mover, play(table, square));
    }
}

fn holders(table: &Table) -> [Option<&'static str>; 2] {
    let name = |id| {
        [HOST, "ann", "bob"]
            .into_iter()
            .find(|&person| sender(person).member == id)
            .unwrap()
    };
    table
        .stones(HOST)
        .contest
        .unwrap()
        .seats
        .map(|seat| seat.person.map(|person| name(person.id)))
}

fn status(table: &Table, person: &str) -> String {
    table.stones(person).contest.unwrap().status
}

#[test]
fn an_impossible_set_up_is_refused_with_the_reason() {
    let ring: Vec<_> = (0..16)
        .map(|square| [square % 4, square / 4])
        .filter(|at| at.iter().any(|line| line % 3 == 0))
        .collect();
    for (options, reason) in [
        (json!({ "width": 4, "holes": ring }), "move"),
        (json!({ "holes": [[3, 3]] }), "d4"),
        (json!({ "width": 7 }), "even"),
        (json!({ "width": 8, "height": 6 }), "square"),
        (json!({ "width": 264 }), "16"),
        (json!({ "start": 5 }), "1 to 4"),
        (json!({ "flip": "sideways" }), "cascade"),
    ] {
        let message = create(options).err().unwrap();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_move_is_refused_out_of_turn_when_stale_and_when_illegal() {
    let mut table = seated();
    let first = play(&table, "f5");
    assert_eq!(
        table.attempt("ann", first.clone()).unwrap_err().to_string(),
        "It is not your turn."
    );
    assert_eq!(
        table.attempt("bob", first.clone()).unwrap_err().to_string(),
        "That side is taken."
    );
    assert!(
        table
            .attempt(HOST, play(&table, "a1"))
            .unwrap_err()
            .to_string()
            .contains("flip")
    );
    assert_eq!(
        [HOST, "ann", "watcher"].map(|person| table.stones(person).position.legal.len()),
        [4, 0, 0]
    );

    table.act(
        "ann",
        json!({ "type": "say", "text": "Chat does not make a move stale" }),
    );
    table.act(HOST, first);
    assert_eq!(table.stones("ann").position.score, Some([4, 1]));
    let stale = json!({ "type": "play", "point": [3, 5], "after": 0 });
    assert!(
        table
            .attempt("ann", stale)
            .unwrap_err()
            .to_string()
            .contains("changed")
    );
    assert_eq!(
        [status(&table, HOST), status(&table, "ann")],
        ["White to move", "Your move"]
    );
}

#[test]
fn nothing_but_a_move_changes_the_board_during_a_game() {
    let mut table = seated();
    play_out(&mut table, "f5");
    let aside = at(1, play(&table, "d6"));
    for command in [
        plain("undo"),
        plain("remove_branch"),
        at(0, plain("show")),
        set(0, 0, "black"),
        aside,
    ] {
        for person in [HOST, "ann"] {
            assert_eq!(
                table.attempt(person, command.clone()).unwrap_err().code,
                Code::Conflict,
                "{command}"
            );
        }
    }
    assert_eq!(
        table.attempt(HOST, plain("study")).unwrap_err().code,
        Code::Forbidden
    );
}

#[test]
fn a_players_pointer_is_private_until_the_game_is_over() {
    let mut table = seated();
    table.connect(1, HOST);
    table.connect(2, "ann");
    for is_seen in [false, true] {
        table.receive(1, json!({ "type": "point", "point": [2, 3] }));
        assert_eq!(
            table
                .mail(2)
                .iter()
                .any(|message| message["type"] == "pointer"),
            is_seen
        );
        let _ = table.attempt("ann", plain("resign"));
    }
}

#[test]
fn seats_are_drawn_taken_by_moving_shared_and_freed() {
    let mut table = create(json!({ "seat": "draw" })).unwrap();
    assert_eq!(holders(&table), [None, Some(HOST)]);
    assert_eq!(
        table.attempt(HOST, play(&table, "f5")).unwrap_err().code,
        Code::Forbidden
    );
    table.act("ann", play(&table, "f5"));
    assert_eq!(
        table.attempt("bob", sit("draw")).unwrap_err().code,
        Code::Conflict
    );
    let free = |color| json!({ "type": "stand", "color": color });
    assert_eq!(
        table.attempt("ann", free("white")).unwrap_err().code,
        Code::Forbidden
    );
    table.act(HOST, free("black"));
    table.act(HOST, sit("both"));
    play_out(&mut table, "d6 c3");
    table.act(HOST, wish("ask", "take_back"));
    assert_eq!(
        (table.stones(HOST).position.moves, status(&table, HOST)),
        (2, "Black to move".into())
    );
}

#[test]
fn a_private_link_carries_a_seat_and_its_name_there_and_back() {
    let mut table = seated();
    let keyed = |kind, key| json!({ "type": kind, "key": key });
    table.act("ann", json!({ "type": "name", "name": "Ann" }));
    table.act("ann", keyed("keep_seat", KEY));
    assert!(!table.log.concat().contains(KEY));
    assert_eq!(
        table
            .attempt("bob", keyed("claim_seat", &KEY.replace('0', "1")))
            .unwrap_err()
            .code,
        Code::Forbidden
    );
    table.crash();
    table.act("bob", json!({ "type": "claim_seat", "key": KEY }));
    assert_eq!(
        table.stones(HOST).contest.unwrap().seats[1]
            .person
            .as_ref()
            .unwrap()
            .name,
        "Ann"
    );
    assert_eq!(holders(&table), [Some(HOST), Some("bob")]);
    table.act("ann", json!({ "type": "claim_seat", "key": KEY }));
    assert_eq!(holders(&table), [Some(HOST), Some("ann")]);
}

#[test]
fn a_take_back_needs_the_other_players_consent_and_lapses_with_a_move() {
    let mut table = seated();
    assert!(table.attempt(HOST, wish("ask", "take_back")).is_err());
    play_out(&mut table, "f5 d6");
    table.act(HOST, wish("ask", "take_back"));
    for person in [HOST, "bob"] {
        assert!(table.attempt(person, wish("accept", "take_back")).is_err());
    }
    table.act("ann", wish("decline", "take_back"));
    assert_eq!(
        table.stones(HOST).contest.unwrap().request.unwrap(),
        "White declined a take-back."
    );
    assert!(table.attempt("ann", wish("accept", "take_back")).is_err());

    table.act(HOST, wish("ask", "take_back"));
    play_out(&mut table, "c3");
    assert!(table.attempt("ann", wish("accept", "take_back")).is_err());

    table.act("ann", wish("ask", "take_back"));
    table.act(HOST, wish("accept", "take_back"));
    assert_eq!(
        (table.stones(HOST).position.moves, status(&table, "ann")),
        (1, "Your move".into())
    );
    assert!(table.sgf().ends_with(";B[fe]"));
}

#[test]
fn a_pass_is_announced_and_the_same_side_moves_again() {
    let mut table = seated();
    play_out(&mut table, "d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!(
        table.stones(HOST).position.announcement.clone().unwrap(),
        "Black has no move and passes"
    );
    assert_eq!(status(&table, "ann"), "Your move");
}

#[test]
fn a_finished_game_is_recorded_and_becomes_a_study_board() {
    let mut table = seated();
    table.act("ann", json!({ "type": "name", "name": "Ann" }));
    play_out(&mut table, WIPEOUT);
    assert!(status(&table, "bob").contains("13") && status(&table, "bob").contains("64"));
    assert!(table.sgf().contains("PW[Ann]DT[1970-01-01]RE[B+"));
    assert!(
        table.attempt(HOST, plain("undo")).is_err(),
        "the game's own moves are not undone"
    );

    table.act("bob", at(7, plain("show")));
    table.act("bob", json!({ "type": "comment", "text": "Anything else" }));
    let other = table.stones("bob").position.legal[0];
    table.act("bob", json!({ "type": "play", "point": other, "after": 7 }));
    let record = &record::read(table.hub.room().record().unwrap().to_sgf().as_bytes())
        .unwrap()
        .into_records()[0];
    assert!(record.node_count() == 11 && record.position(10).rows() == *table.view("bob").rows);
    table.act("bob", plain("undo"));
    assert_eq!(table.hub.room().record().unwrap().node_count(), 10);
}

#[test]
fn a_rematch_swaps_the_colours_keeps_the_variant_and_shelves_the_game() {
    let mut table =
        create(json!({ "seat": "black", "width": 6, "holes": [[0, 0]], "fewest_wins": true }))
            .unwrap();
    let start = table.view(HOST);
    table.act("ann", sit("white"));
    assert!(table.attempt("ann", wish("ask", "rematch")).is_err());
    play_out(&mut table, "e4");
    table.act("ann", plain("resign"));
    table.connect(1, "watcher");
    table.mail(1);
    table.act("ann", wish("ask", "rematch"));
    table.act(HOST, wish("accept", "rematch"));
    let snapshot = &table.mail(1)[0];
    assert_eq!(
        (&snapshot["type"], &snapshot["outline"][0]["children"]),
        (&json!("snapshot"), &json!([]))
    );

    table.crash();
    let view = table.view("ann");
    assert_eq!(
        (
            view.rows.clone(),
            view.layout.clone(),
            stones(&view).contest.unwrap().turn
        ),
        (start.rows, start.layout, Some(Color::Black))
    );
    assert_eq!(holders(&table), [Some("ann"), Some(HOST)]);
    assert_eq!(
        table.hub.room().earlier_games()[0]
            .facts()
            .result()
            .unwrap(),
        "B+R"
    );
}

#[test]
fn analysis_after_a_resignation_is_a_variation() {
    let mut table = seated();
    play_out(&mut table, "f5");
    table.act("ann", plain("resign"));
    for square in ["d6", "c3"] {
        table.act("bob", play(&table, square));
    }
    assert!(
        table.sgf().ends_with("RE[B+R];B[fe](;)(;W[df];B[cc])"),
        "{}",
        table.sgf()
    );
}

#[test]
fn the_winner_stays_on_against_someone_new() {
    let mut table = seated();
    table.act("ann", plain("resign"));
    table.connect(1, "bob");
    assert!(
        table
            .view(HOST)
            .actions
            .iter()
            .any(|action| action.label == "Free White's seat")
    );
    table.act(HOST, json!({ "type": "stand", "color": "white" }));
    table.act("bob", sit("white"));
    for person in ["bob", HOST] {
        table.act(person, wish("ask", "rematch"));
    }
    assert_eq!(
        (holders(&table), status(&table, "bob")),
        ([Some("bob"), Some(HOST)], "Your move".into())
    );
}

#[test]
fn an_opened_game_keeps_its_notes_through_a_take_back_and_its_first_mover_through_a_rematch() {
    let mut table = Table::open("(;GM[2]SZ[4]AB[bc][cb]AW[bb][cc]PL[W];W[ca]C[Nice])");
    for command in [
        sit("both"),
        wish("ask", "take_back"),
        plain("study"),
        json!({ "type": "restore_branch", "node": 1 }),
    ] {
        table.act(HOST, command);
    }
    assert_eq!(table.stones(HOST).notes.comment, "Nice");
    table.act(HOST, wish("ask", "rematch"));
    assert_eq!(status(&table, HOST), "White to move");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded(4) })]

    #[test]
    fn whatever_is_done_in_study_can_be_read_again(
        steps in prop::collection::vec((0..8_u8, any::<prop::sample::Index>(), any_command()), 0..80),
    ) {
        let mut table = create(json!({ "width": 4, "holes": [[0, 0]] })).unwrap();
        table.act(HOST, plain("study"));
        for (kind, choice, command) in steps {
            let position = table.stones(HOST).position;
            let _ = table.attempt(HOST, match kind {
                0..3 if !position.legal.is_empty() => json!({
                    "type": "play",
                    "point": choice.get(&position.legal),
                    "after": position.node,
                }),
                3 => json!({
                    "type": "to_play",
                    "color": choice.get(&[Some("black"), Some("white"), None]),
                }),
                _ => command,
            });
        }
        let download = table.hub.room().record().unwrap().to_sgf();
        let reread = record::read(download.as_bytes()).map_err(|error| TestCaseError::fail(format!("{error}: {download}")))?;
        let [ours, theirs] = [&table.hub.room().record().unwrap(), &reread.records()[0]];
        let positions = |game: &record::Record| (0..game.node_count()).map(|node| game.position(node)).collect::<Vec<_>>();
        prop_assert_eq!(positions(ours), positions(theirs), "{}", download);
    }

    /// People press whatever they are offered.
    #[test]
    fn every_offer_works_and_a_download_goes_on_from_the_same_position(
        flip in prop::sample::select(&["standard", "straight", "cascade"][..]),
        choices in prop::collection::vec((0..3_usize, any::<prop::sample::Index>()), 0..150),
    ) {
        let mut table = create(json!({ "width": 4, "holes": [[0, 0]], "flip": flip })).unwrap();
        for (who, choice) in choices {
            let person = [HOST, "ann", "bob"][who];
            let view = table.view(person);
            let position = stones(&view).position;
            let moves = position.legal.iter().map(|point| json!({
                "type": "play",
                "point": point,
                "after": position.node,
            }));
            let actions = view.actions.iter().map(|action| action.command()).filter(|command| command["type"] != "redo");
            let offers: Vec<Value> = moves.clone().chain(moves).chain(actions).collect();
            if !offers.is_empty() {
                let offer = choice.get(&offers);
                prop_assert_eq!(table.attempt(person, offer.clone()).err(), None, "{}", offer);
            }
        }
        let (before, download) = (table.view(HOST), table.hub.room().record().unwrap().to_sgf());
        table.crash();
        prop_assert_eq!(&table.view(HOST), &before);
        let reopened = Table::open(&download);
        prop_assert_eq!(reopened.hub.room().record().unwrap().to_sgf(), download);
        if let Some(turn) = stones(&before).contest.unwrap().turn {
            let view = reopened.view(HOST);
            prop_assert_eq!(
                (view.rows.clone(), stones(&view).contest.unwrap().turn),
                (before.rows, Some(turn))
            );
        }
    }
}
