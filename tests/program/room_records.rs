//! Records over HTTP.

use serde_json::json;

use crate::support::Server;

const COLLECTION: &[u8] =
    b"(;SZ[9]PB[Ren\xE9]PW[Zo\xEB]CA[Latin1];B[aa])(;SZ[3]RE[B+R];B[ba];W[aa];B[ab];W[ss])";

#[test]
fn a_collection_is_listed_and_one_of_its_games_opened() {
    let server = Server::start();
    let listing = server
        .post("ann", "/api/v1/records/list", COLLECTION)
        .json();
    assert_eq!(listing["games"][0]["black"], "René");
    assert_eq!(listing["games"][1]["moves"], 4);

    let opened = server.post(
        "ann",
        "/api/v1/records/open?game=2&name=club.night.sgf",
        COLLECTION,
    );
    assert_eq!(opened.status, 201);
    let room = opened.json()["id"].as_str().unwrap().to_owned();
    server.command("ann", &room, 1, json!({ "type": "show", "at": 3 }));
    let view = server.view(&room);
    assert_eq!(view["rows"], json!([".B.", "B..", "..."]));
    assert_eq!(view["about"]["title"], "club.night");
    assert!(
        view["record"]["warnings"].to_string().contains("pass"),
        "{}",
        view["record"]
    );
}

#[test]
fn what_cannot_be_opened_is_named_with_its_place_and_cause() {
    let server = Server::start();
    let message = |path: &str, file: &[u8]| {
        let answer = server.post("ann", &format!("/api/v1/records/{path}"), file);
        assert_eq!(answer.error(), (400, "invalid".into()));
        answer.json()["message"].as_str().unwrap().to_owned()
    };
    assert!(
        message("list?name=a.sgf", b"(;SZ[9]\n;B[hello])")
            .starts_with("a.sgf cannot be opened: line 2, column")
    );
    assert!(message("open", b"").contains("empty"));
    assert!(message("open?game=3", COLLECTION).contains("no game 3"));
    assert!(message("open?game=0", COLLECTION).contains("no game 0"));
    assert!(message("open?encoding=klingon", COLLECTION).contains("klingon"));
}

#[test]
fn a_file_that_may_be_renju_is_listed_as_in_doubt_and_opened_as_what_it_is_said_to_be() {
    let server = Server::start();
    let moves = ";B[ba];W[aa];B[ab])";
    for root in ["(;GM[1]SZ[15]", "(;GM[5]SZ[9]"] {
        let file = format!("{root}{moves}");
        let listing = server.post("ann", "/api/v1/records/list", &file).json();
        assert_eq!(listing["games"][0]["game_in_doubt"], true);
        for (game, corner) in [("go", ".B"), ("renju", "WB")] {
            let opened = server.post("ann", &format!("/api/v1/records/open?as={game}"), &file);
            let room = opened.json()["id"].as_str().unwrap().to_owned();
            server.command("ann", &room, 1, json!({ "type": "show", "at": 3 }));
            let view = server.view(&room);
            assert!(view["rows"][0].as_str().unwrap().starts_with(corner));
            assert_eq!(view["record"]["warnings"], json!([]));
        }
    }
}

#[test]
fn a_diagram_for_a_forum_is_plain_text() {
    let server = Server::start();
    let room = server.open_record("(;SZ[3:2]AW[aa];B[bb];W[cb])");
    let path = format!("/api/v1/rooms/{room}/diagram?format=senseis&at=2&from=1");
    let answer = server.get(&path);
    assert_eq!(
        answer.text,
        "$$Bc3\n$$ +-------+\n$$ | O . . |\n$$ | . 1 2 |\n$$ +-------+\n"
    );
}

#[test]
fn a_diagram_shows_the_range_asked_for_with_text_as_text() {
    let server = Server::start();
    let file = "(;SZ[9]PB[<script>];B[aa];W[bb];B[cc];W[dd])";
    let room = server.post("ann", "/api/v1/records/open", file).json()["id"]
        .as_str()
        .unwrap()
        .to_owned();
    let diagram = |query| server.get(&format!("/api/v1/rooms/{room}/diagram?{query}"));
    let svg = diagram("at=4&from=2&to=3&turns=255&mirrored=true");
    assert_eq!(svg.headers["content-type"], "image/svg+xml");
    assert!(
        svg.text.contains("Moves 2–3")
            && svg.text.contains("&lt;script")
            && !svg.text.contains("<script")
    );
    assert_eq!(diagram("at=5").error(), (409, "conflict".into()));
    assert_eq!(diagram("from=x").error(), (400, "malformed".into()));
}

#[test]
fn a_printed_game_hides_what_a_download_hides() {
    let server = Server::start();
    let room = server.new_room(9, 9);
    let comment = json!({ "type": "comment", "text": format!("Join us at /r/{room}") });
    server.command("ann", &room, 1, comment);
    let watch_id = server.view(&room)["about"]["watch_id"]
        .as_str()
        .unwrap()
        .to_owned();
    let page = server.get(&format!("/api/v1/rooms/{watch_id}/print?paper=letter"));
    assert_eq!(page.headers["content-type"], "text/html; charset=utf-8");
    assert!(page.text.contains("Join us at") && !page.text.contains(&room));

    for query in ["print?paper=a3", "print?per_figure=0"] {
        let answer = server.get(&format!("/api/v1/rooms/{room}/{query}"));
        assert_eq!(answer.error(), (400, "malformed".into()));
    }
    let cropped = server.get(&format!("/api/v1/rooms/{room}/diagram?crop=A1-K10"));
    assert_eq!(cropped.error(), (400, "invalid".into()));

    for game in [
        json!({ "game": "go", "one_color": true }),
        json!({ "game": "mines" }),
    ] {
        let created = server.post("ann", "/api/v1/rooms", game.to_string()).json();
        let answer = server.get(&format!(
            "/api/v1/rooms/{}/print",
            created["id"].as_str().unwrap()
        ));
        assert_eq!(answer.error(), (409, "conflict".into()), "{game}");
    }
}
