use serde_json::json;

use super::{Evening, small_go};
use crate::tests::support::{HOST, plain, sender};

const KEY: &str = "kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk";

fn join(name: &str) -> serde_json::Value {
    json!({ "type": "join", "name": name })
}

#[test]
fn typing_a_members_name_claims_nobody() {
    let mut evening = Evening::with(&["Ann 5k", "Ben"]);
    evening.paste("Cem");
    evening.pair("Ann", "Ben", small_go());
    evening.act("Eve", join(" ann "));
    evening.act("Mal", join("Cem"));
    assert_eq!(
        evening.roll(),
        ["Ann 5k", "Ben", "Cem", "ann (2)", "Cem (2)"]
    );

    let room = evening.room_of("Ann");
    let club = evening.club.hub.room();
    assert_eq!(club.member_in(&room, sender("Eve").member), None);
    assert_eq!(evening.seen_by("Eve").me.call.watch_id, None);
    assert!(!evening.seen_by(HOST).members[2].has_device);
}

#[test]
fn no_view_has_a_device_or_a_key() {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.host(json!({ "type": "offer_member", "member": evening.id("Ann"), "key": KEY }));
    evening.club.connect(1, "Ann");
    evening.club.publish();
    for person in [HOST, "Ben", "Eve", "watcher"] {
        let view = json!(evening.club.view(person)).to_string();
        assert!(view.contains(&evening.id("Ann").to_string()));
        assert!(!view.contains(&sender("Ann").member.to_string()), "{view}");
        assert!(!view.contains(KEY));
    }
    assert!(!evening.club.log.concat().contains(KEY));
}

#[test]
fn a_link_moves_a_pupil_to_a_new_tablet_once_even_through_a_closed_door() {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.pair("Ann", "Ben", small_go());
    let (ann, room) = (evening.id("Ann"), evening.room_of("Ann"));
    evening.host(json!({ "type": "club_options", "open": false }));
    assert!(
        evening
            .club
            .refusal("tablet", join("Ann"))
            .contains("closed")
    );

    evening.host(json!({ "type": "offer_member", "member": ann, "key": KEY }));
    let claim = json!({ "type": "claim_member", "key": KEY });
    evening.act("tablet", claim.clone());
    evening.club.crash();
    let club = evening.club.hub.room();
    assert_eq!(club.member_in(&room, sender("tablet").member), Some(ann));
    assert_eq!(club.member_in(&room, sender("Ann").member), None);
    assert_eq!(evening.seen_by("tablet").me.call.watch_id, Some(room));
    assert!(evening.club.refusal("Eve", claim).contains("has been used"));
}

#[test]
fn a_member_corrects_their_own_name_until_the_host_has() {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.pair("Ann", "Ben", small_go());
    let room = evening.room_of("Ann");
    evening.act("Ann", join("Poo"));
    evening.host(json!({ "type": "edit_member", "member": evening.id("Poo"), "name": "Anna" }));
    assert!(
        evening
            .club
            .refusal("Ann", join("Poo"))
            .starts_with("Ask the host")
    );
    let rename = json!({ "type": "name", "name": "Poo" });
    assert!(evening.attempt_in(&room, "Ann", rename).is_err());
    let seats = evening.rooms[&room].contest_for("watcher").seats;
    assert_eq!(seats[0].person.as_ref().unwrap().name, "Anna");
}

#[test]
fn only_organisers_run_the_club_and_only_the_host_names_them() {
    let mut evening = Evening::with(&["Ann", "Ben", "Cem"]);
    let [ann, ben, cem] = ["Ann", "Ben", "Cem"].map(|name| evening.id(name));
    let for_organisers = [
        json!({ "type": "club_options", "challenges": true }),
        json!({ "type": "add_member", "name": "Dee" }),
        json!({ "type": "paste_members", "text": "Eli" }),
        json!({ "type": "edit_member", "member": ben, "rank": "9d" }),
        json!({ "type": "offer_member", "member": ben, "key": KEY }),
        json!({ "type": "pair", "black": ben, "white": cem, "room": small_go() }),
        json!({ "type": "set_result", "board": 1, "winner": "black" }),
        json!({ "type": "start_tournament", "system": "swiss", "rounds": 2, "room": small_go() }),
        json!({ "type": "attend", "member": ben, "attendance": "withdrawn" }),
        plain("pair_round"),
        plain("release"),
        json!({ "type": "remove_member", "member": ben }),
    ];
    for command in &for_organisers {
        for person in ["Ann", "stranger"] {
            let refusal = evening.club.refusal(person, command.clone());
            assert_eq!(refusal, "Only the club's host and helpers can do that.");
        }
    }
    for member in [ann, cem] {
        evening.host(json!({ "type": "name_helper", "member": member, "on": true }));
    }
    for command in for_organisers {
        evening.act("Ann", command);
    }
    for command in [
        json!({ "type": "name_helper", "member": cem, "on": false }),
        json!({ "type": "remove_member", "member": cem }),
        json!({ "type": "offer_member", "member": cem, "key": KEY }),
        json!({ "type": "merge_member", "member": ann, "into": cem }),
        json!({ "type": "hand_over", "to": ann }),
        json!({ "type": "keep_host", "key": KEY }),
        plain("delete"),
    ] {
        let refusal = evening.club.attempt("Ann", command.clone()).unwrap_err();
        assert_eq!(refusal.code, crate::Code::Forbidden, "{command}");
    }
}

#[test]
fn a_member_who_is_removed_forfeits_and_keeps_their_name_in_the_standings() {
    let mut evening = Evening::with(&["Ann", "Ben"]);
    evening.start(json!({}));
    evening.next_round();
    evening.host(json!({ "type": "remove_member", "member": evening.id("Ben") }));
    assert_eq!(evening.roll(), ["Ann"]);
    assert_eq!(evening.standings(), ["1 Ann 1 0 1", "2 Ben 0 1 0"]);
    assert_eq!(
        evening.board_of("Ann").result.unwrap(),
        "Ann won by forfeit"
    );
}

#[test]
fn a_club_takes_four_hundred_members_and_no_more() {
    let mut evening = Evening::of_size(400);
    let refusal = evening.club.refusal("Ann", join("Ann"));
    assert_eq!(refusal, "A club can have at most 400 members.");
}
