use crate::Code;
use crate::wire::Role;
use serde_json::json;

use super::support::{HOST, Table, plain, sender, set};

#[test]
fn only_the_host_renames_and_deletes() {
    let mut table = Table::new(2, 2);
    let rename = json!({ "type": "rename", "title": " Tuesday\nclub " });
    assert_eq!(
        table.attempt("ann", rename.clone()).unwrap_err().code,
        Code::Forbidden
    );
    assert_eq!(
        table.attempt("ann", plain("delete")).unwrap_err().code,
        Code::Forbidden
    );
    table.act(HOST, rename);
    assert_eq!(table.view("ann").about.title, "Tuesday club");
    table.act(HOST, plain("delete"));
    assert_eq!(
        table.attempt("ann", set(0, 0, "black")).unwrap_err().code,
        Code::NotFound
    );
}

#[test]
fn a_watcher_is_counted_and_can_do_nothing() {
    let mut table = Table::new(2, 2);
    table.act("ann", set(0, 0, "black"));
    for command in [
        set(1, 1, "white"),
        plain("clear"),
        plain("show"),
        json!({ "type": "say", "text": "hello" }),
    ] {
        assert_eq!(
            table.attempt("watcher", command).unwrap_err().code,
            Code::Forbidden
        );
    }
    table.connect(1, "ann");
    table.connect(2, "watcher");
    let view = table.view("watcher");
    assert_eq!(
        (view.you.role, view.actions.len(), view.people.watchers),
        (Role::Watcher, 0, 1)
    );
    table.mail(1);
    table.receive(2, json!({ "type": "point", "point": [0, 0] }));
    assert!(table.mail(1).is_empty());
}

#[test]
fn a_person_with_two_tabs_is_listed_once_until_both_close() {
    let mut table = Table::new(2, 2);
    table.act("ann", json!({ "type": "name", "name": "Ann" }));
    let names = |table: &Table| {
        table
            .view(HOST)
            .people
            .players
            .clone()
            .into_iter()
            .map(|person| person.name)
            .collect::<Vec<_>>()
    };
    table.connect(1, "ann");
    table.connect(2, "ann");
    assert_eq!(names(&table), ["Ann"]);
    table.hub.disconnect(1);
    assert_eq!(names(&table), ["Ann"]);
    table.hub.disconnect(2);
    assert!(names(&table).is_empty());
}

#[test]
fn a_pointer_reaches_latecomers_leaves_with_its_owner_and_is_not_stored() {
    let mut table = Table::new(2, 2);
    let pointer =
        |point| json!({ "type": "pointer", "member": sender("ann").member, "point": point });
    table.connect(1, "ann");
    table.receive(1, json!({ "type": "point", "point": [1, 0] }));
    table.connect(2, "bob");
    assert_eq!(table.mail(2)[1], pointer(json!([1, 0])));
    table.hub.disconnect(1);
    assert_eq!(table.mail(2)[1], pointer(json!(null)));
    assert_eq!(table.log.len(), 1);
}

#[test]
fn text_is_limited_in_characters_and_cannot_be_blank() {
    let mut table = Table::new(2, 2);
    let mut name = |name: String| table.attempt("ann", json!({ "type": "name", "name": name }));
    assert!(name("碁".repeat(40)).is_ok());
    assert_eq!(
        name("碁".repeat(41)).unwrap_err().to_string(),
        "A name can have at most 40 characters."
    );
    assert_eq!(
        name(" \u{1b}\0".into()).unwrap_err().to_string(),
        "A name cannot be empty."
    );
}

#[test]
fn a_view_holds_the_last_500_lines_and_a_patch_only_the_new_one() {
    let mut table = Table::new(2, 2);
    table.connect(1, "bob");
    for line in 0..=500 {
        table.mail(1);
        table.act("ann", json!({ "type": "say", "text": line.to_string() }));
    }
    let chat = table.view("bob").chat;
    assert_eq!((chat.len(), chat[0].text.as_str()), (500, "1"));
    let patch = &table.mail(1)[0];
    assert_eq!(
        (
            patch["chat"].as_array().unwrap().len(),
            &patch["chat"][0]["text"]
        ),
        (1, &json!("500"))
    );
}
