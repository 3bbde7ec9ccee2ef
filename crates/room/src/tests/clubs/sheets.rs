//! What a club prints and gives to download.

use serde_json::json;

use super::Evening;
use super::standings::played_out;
use crate::Catalogue;
use crate::print::Paper;

fn file(evening: &Evening, name: &str) -> String {
    let room = evening.club.hub.room();
    let files = room.contents(Some(1), Catalogue::english()).unwrap().files;
    files.into_iter().find(|(path, _)| path == name).unwrap().1
}

#[test]
fn the_egd_table_has_each_game_from_both_sides() {
    let people = ["A 3d", "B 1d", "C 2k", "D 15k", "E"];
    let clock = json!({ "system": "fischer", "main": 1800, "increment": 10 });
    let plan =
        json!({ "title": "Spring", "room": { "game": "go", "clock": clock }, "real_boards": true });
    let mut evening = played_out(&people, plan);
    let details = json!({
        "type": "edit_member",
        "member": evening.id("A"),
        "name": "Ann van der Lee",
        "surname": "van der Lee",
        "country": "nl",
        "club": "Utre",
        "pin": "12345678",
    });
    evening.host(details);
    let table = file(&evening, "egd.h9");
    let lines = table.lines();
    let lines = lines.map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    assert_eq!(
        lines.collect::<Vec<_>>(),
        [
            "; CL[]",
            "; EV[Spring]",
            "; PC[]",
            "; DT[1970-01-01,1970-01-01]",
            "; HA[h9]",
            "; KM[6.5]",
            "; TM[50]",
            ";",
            "1 E ? 30k XX xxxx 3 2.5 12 0+ 5+/b0 2+/b0",
            "2 van_der_Lee Ann 3d NL Utre 2 5.5 12.5 5+/b0 3+/b0 1-/w0 |12345678",
            "3 C ? 2k XX xxxx 2 3.5 8 4+/b0 2-/w0 0+",
            "4 D ? 15k XX xxxx 1.5 2.5 10 3-/w0 0+ 5=/w0",
            "5 B ? 1d XX xxxx 0.5 6.5 10.5 2-/w0 1-/w0 4=/b0",
        ]
    );
}

#[test]
fn names_stay_text_on_paper_in_spreadsheets_and_in_paths() {
    let mut evening = Evening::with(&[]);
    for (device, name) in [("A", "=1+1;|<b>"), ("B", "../\"x\", [y]")] {
        evening.act(device, json!({ "type": "join", "name": name }));
    }
    evening.start(json!({ "title": "<b>]/..", "rounds": 1 }));
    evening.next_round();
    evening.set_winner("=1+1;|<b>");

    let (room, english) = (evening.club.hub.room(), Catalogue::english());
    for sheet in ["pairings", "standings"] {
        let sheet = serde_json::from_value(json!({ "sheet": sheet })).unwrap();
        let html = room
            .sheet(sheet, english)
            .unwrap()
            .to_html("", Paper::default(), english);
        assert!(
            html.contains("&lt;b&gt;") && !html.contains("<b>"),
            "{html}"
        );
    }
    for name in ["standings.csv", "results.csv"] {
        let csv = file(&evening, name);
        let mut reader = csv::Reader::from_reader(csv.as_bytes());
        let cells: Vec<String> = reader
            .records()
            .flat_map(|row| row.unwrap().iter().map(String::from).collect::<Vec<_>>())
            .collect();
        assert!(cells.contains(&"'=1+1;|<b>".to_owned()), "{cells:?}");
        assert!(!cells.iter().any(|cell| cell.starts_with('=')), "{cells:?}");
    }
    for line in file(&evening, "egd.h9").lines().skip(8) {
        assert_eq!(line.split_whitespace().count(), 10, "{line}");
        assert!(!line.contains([';', '|', '[']), "{line}");
    }
    let (path, _) = &room.contents(None, english).unwrap().rooms[0];
    assert_eq!((path.matches('/').count(), path.contains("..")), (2, false));
}

#[test]
fn a_namesakes_number_is_no_surname_and_needs_no_apostrophe() {
    let mut evening = Evening::with(&[]);
    evening.paste("Ann Lee\nAnn Lee");
    evening.start(json!({ "rounds": 1 }));
    evening.next_round();
    assert_eq!(file(&evening, "egd.h9").matches(" Lee Ann ").count(), 2);
    assert!(file(&evening, "standings.csv").contains("\"Ann Lee (2)\""));
}
