use boardroom_games::record::{GameKind, Mark, Move, Properties, Record, RecordError};
use boardroom_games::{Cell, Color, Point, Size};

use crate::{at, game};

fn node(sgf: &str) -> Properties {
    game(format!("(;{sgf})")).properties(0).clone()
}

fn json(properties: &Properties) -> String {
    serde_json::to_string(properties).unwrap()
}

#[test]
fn the_stored_form_is_fixed() {
    let properties = node("ZZ[a\\:b:c\\\\:d]C[x\\]\\\\y\\\r\nz\r\n\\q]AB[dd][pp:qq]");
    let stored = r#"{"ZZ":["a\\:b:c\\\\:d"],"C":["x]\\yz\nq"],"AB":["dd","pp:qq"]}"#;
    assert_eq!(json(&properties), stored);
    assert_eq!(
        serde_json::from_str::<Properties>(stored).unwrap(),
        properties
    );
    assert_eq!(properties.text("ZZ").unwrap(), r"a:b:c\:d");
}

#[test]
fn an_identifier_cannot_smuggle_in_syntax_or_a_move() {
    for id in ["", "c", "C];B", "É", "B", "W"] {
        assert!(Properties::default().set(id, ["aa"]).is_err(), "{id}");
        assert!(
            serde_json::from_str::<Properties>(&format!(r#"{{"{id}":["aa"]}}"#)).is_err(),
            "{id}"
        );
    }
}

#[test]
fn setting_keeps_the_order_and_nothing_removes() {
    let mut properties = node("PB[a]PW[b]C[c]PL[2]");
    assert_eq!(properties.to_play(), Some(Color::White));
    properties.set_text("PB", "z").unwrap();
    properties.set("PW", [""; 0]).unwrap();
    properties.set_comment(" ");
    properties.set_to_play(Some(Color::Black));
    assert_eq!(json(&properties), r#"{"PB":["z"],"PL":["B"]}"#);
}

#[test]
fn a_new_mark_replaces_the_old_even_inside_a_rectangle() {
    let mut properties = node("TR[aa:ca]SQ[ba]");
    properties.set_mark(at("ba"), Some(Mark::Label("x:y".into())));
    properties.set_mark(at("ca"), Some(Mark::Cross));
    assert_eq!(
        json(&properties),
        r#"{"TR":["aa"],"LB":["ba:x\\:y"],"MA":["ca"]}"#
    );
}

#[test]
fn old_letters_keep_their_names_when_one_is_removed() {
    let mut properties = node("Letter[aa][bb][cc]Mark[dd]");
    properties.set_mark(at("aa"), None);
    let label = |text: &str| Mark::Label(text.into());
    let marks: Vec<_> = properties.marks().collect();
    assert_eq!(
        marks,
        [
            (at("dd"), Mark::Cross),
            (at("bb"), label("b")),
            (at("cc"), label("c"))
        ]
    );
}

#[test]
fn an_arrow_is_drawn_once_and_has_a_direction() {
    let mut properties = node("AR[aa:bb][bb:aa]LN[cc:dd]");
    properties.set_arrow(at("aa"), at("bb"), true);
    properties.set_arrow(at("bb"), at("aa"), false);
    properties.set_arrow(at("cc"), at("cc"), true);
    assert_eq!(
        properties.arrows().collect::<Vec<_>>(),
        [(at("aa"), at("bb"))]
    );
    assert_eq!(
        properties.lines().collect::<Vec<_>>(),
        [(at("cc"), at("dd"))]
    );
}

#[test]
fn a_point_that_sgf_cannot_name_is_ignored() {
    let far = Point::new(52, 255);
    let mut properties = Properties::default();
    properties.set_setup([(far, Cell::Black)]);
    properties.set_mark(far, Some(Mark::Circle));
    properties.set_arrow(at("aa"), far, true);
    assert!(properties.is_empty());
}

#[test]
fn a_record_refuses_what_it_could_not_write() {
    let large = Size::new(9, 53).unwrap();
    assert_eq!(
        Record::new(GameKind::Go, large).unwrap_err(),
        RecordError::BoardTooLarge(large)
    );
    let mut record = Record::new(GameKind::Go, Size::GO).unwrap();
    assert_eq!(
        record.add_node(1, None, Properties::default()),
        Err(RecordError::NoSuchNode(1))
    );
    assert_eq!(
        record.set_play(0, Some(Move::new(Color::Black, Some(at("tt"))))),
        Err(RecordError::OffBoard(at("tt")))
    );
    record.properties_mut(0).set("SZ", ["9"]).unwrap();
    assert_eq!(game(record.to_sgf()).size(), Size::GO);
}

#[test]
fn set_up_after_a_move_belongs_to_that_move_s_position() {
    let record = game("(;SZ[4:1];AB[aa];W[da];AE[aa];B[ba])");
    let rows = [0, 1, 2, 3].map(|moves| {
        record
            .position_after(moves)
            .map(|board| board.rows().concat())
    });
    assert_eq!(
        rows,
        [
            Some("B...".into()),
            Some("...W".into()),
            Some(".B.W".into()),
            None
        ]
    );
}
