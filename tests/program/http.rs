//! The HTTP API and the pages.

use serde_json::json;

use crate::support::{Server, secret, set};

#[test]
fn a_room_is_made_played_in_and_read() {
    let server = Server::start();
    assert_eq!(server.get("/healthz").status, 200);
    let room = server.new_room(4, 2);
    assert_eq!(
        server.command("ann", &room, 1, set(3, 1, "black")).json(),
        json!({ "seq": 1 })
    );
    assert_eq!(
        server.command("ann", &room, 2, set(0, 0, "white")).json(),
        json!({ "seq": 2 })
    );
    assert_eq!(
        server.command("ann", &room, 1, set(3, 1, "black")).json(),
        json!({ "seq": 1 })
    );
    let read = server.get(&format!("/api/v1/rooms/{room}")).json();
    assert_eq!(read["seq"], 2);
    assert_eq!(read["view"]["rows"], json!(["W...", "...B"]));
    let record = server
        .get(&format!("/api/v1/rooms/{room}/record"))
        .text
        .replace('\n', "");
    assert!(
        record.contains("SZ[4:2]") && record.ends_with(";B[db];W[aa])"),
        "{record}"
    );
}

#[test]
fn every_error_has_a_code_a_message_and_a_fitting_status() {
    let server = Server::start();
    let room = server.new_room(9, 9);
    let commands = format!("/api/v1/rooms/{room}/commands");
    let create = |body: &str| server.post("ann", "/api/v1/rooms", body);
    let board = br#"{"game":"board"}"#;
    for (answer, status, code) in [
        (
            server.request("POST", "/api/v1/rooms", &[], board),
            401,
            "unauthorized",
        ),
        (
            server.request(
                "POST",
                "/api/v1/rooms",
                &[("Authorization", "Bearer short")],
                board,
            ),
            401,
            "unauthorized",
        ),
        (create("{"), 400, "malformed"),
        (create(r#"{"game":"chess"}"#), 400, "malformed"),
        (create(r#"{"game":"board","width":-3}"#), 400, "malformed"),
        (create(r#"{"game":"board","width":53}"#), 400, "invalid"),
        (create(&" ".repeat(256 * 1024 + 1)), 413, "too_large"),
        (
            server.post("ann", &commands, "[".repeat(100_000)),
            400,
            "malformed",
        ),
        (
            server.post(
                "ann",
                &commands,
                r#"{"client":"","n":1,"command":{"type":"clear"}}"#,
            ),
            400,
            "malformed",
        ),
        (
            server.command("ann", &room, 1, set(9, 0, "black")),
            400,
            "invalid",
        ),
        (
            server.command("ann", &room, 2, json!({ "type": "undo" })),
            409,
            "conflict",
        ),
        (
            server.command("ann", &room, 3, json!({ "type": "delete" })),
            403,
            "forbidden",
        ),
        (
            server.command("ann", "nowhere", 4, set(0, 0, "black")),
            404,
            "not_found",
        ),
        (
            server.get("/api/v1/rooms/%FF'%20OR%201=1"),
            404,
            "not_found",
        ),
        (server.get("/api/v1/nothing"), 404, "not_found"),
        (server.get("/api/v1/rooms"), 405, "malformed"),
        (
            server.get(&format!("/api/v1/rooms/{room}/socket")),
            400,
            "malformed",
        ),
        (server.get("/api/v1/qr"), 400, "malformed"),
        (
            server.get(&format!("/api/v1/qr?text={}", "x".repeat(5000))),
            413,
            "too_large",
        ),
    ] {
        assert_eq!(answer.error(), (status, code.to_owned()), "{}", answer.text);
    }
    assert_eq!(
        server.get(&format!("/api/v1/rooms/{room}")).json()["seq"],
        0
    );
}

#[test]
fn a_watcher_changes_nothing_and_never_meets_the_playing_id_even_where_it_was_pasted() {
    let server = Server::start();
    let room = server.new_room(9, 9);
    let watch = server.watch_id(&room);
    let mut socket = server.join("eve", &watch);
    server.command("host", &room, 1, json!({ "type": "rename", "title": room }));
    server.command("host", &room, 2, json!({ "type": "name", "name": room }));
    server.command(
        "host",
        &room,
        3,
        json!({ "type": "say", "text": server.url(&format!("/r/{room}")) }),
    );
    assert!(
        server.view(&room)["chat"][0]["text"]
            .as_str()
            .unwrap()
            .ends_with(&room)
    );

    // Not even the host's own secret helps on this link.
    let refused = server.command("host", &watch, 4, set(0, 0, "black"));
    assert_eq!(refused.error(), (403, "forbidden".into()));
    let mut seen = refused.text;
    for path in [
        format!("/r/{watch}"),
        format!("/api/v1/rooms/{watch}"),
        format!("/api/v1/rooms/{watch}/record"),
    ] {
        let answer = server.get(&path);
        assert_eq!(answer.status, 200);
        seen += &format!("{:?}{}", answer.headers, answer.text);
    }
    while socket.seq < 3 {
        seen += &socket.next().unwrap().to_string();
    }
    assert!(seen.contains(&server.url("/r/")) && !seen.contains(&room));
}

#[test]
fn a_title_stays_text_in_the_downloads_header() {
    let server = Server::start();
    let room = server.new_room(9, 9);
    server.command(
        "host",
        &room,
        1,
        json!({ "type": "rename", "title": "碁\"; ../x\r\nSet-Cookie: a" }),
    );
    assert_eq!(
        server.get(&format!("/api/v1/rooms/{room}/record")).headers["content-disposition"],
        "attachment; filename=\"boardroom.sgf\"; \
         filename*=UTF-8''%E7%A2%81%2D%2D%20%2D%2D%2Dx%20%20Set%2DCookie%2D%20a.sgf"
    );
}

#[test]
fn pages_come_under_a_strict_policy_and_are_cached_until_they_change() {
    let server = Server::start();
    let room = server.new_room(9, 9);
    for (path, status) in [
        ("/", 200),
        (&format!("/r/{room}"), 200),
        ("/r/nowhere", 404),
        ("/assets/../Cargo.toml", 404),
    ] {
        let page = server.get(path);
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert_eq!(
            (page.status, page.text.starts_with("<!doctype html>")),
            (status, true),
            "{path}"
        );
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self';")
                && !policy.contains("unsafe")
        );
        assert_eq!(page.headers["referrer-policy"], "no-referrer");
    }
    let script = server.request(
        "GET",
        "/assets/js/pages/room.js",
        &[("Accept-Encoding", "gzip")],
        b"",
    );
    assert_eq!(script.headers["content-encoding"], "gzip");
    let known = [("If-None-Match", script.headers["etag"].to_str().unwrap())];
    assert_eq!(
        server
            .request("GET", "/assets/js/pages/room.js", &known, b"")
            .status,
        304
    );
}

#[test]
fn the_database_holds_no_secret_and_nothing_of_a_deleted_room() {
    let server = Server::start();
    let room = server.new_room(9, 9);
    let other = server.new_room(9, 9);
    let watch = server.watch_id(&room);
    server.command("host", &room, 1, set(0, 0, "black"));
    let log = || -> String { server.data.query("SELECT entry FROM entries") };
    assert!(log().contains("black") && !log().contains(&secret("host")));
    assert_eq!(
        server
            .command("host", &room, 2, json!({ "type": "delete" }))
            .status,
        200
    );
    assert!(!log().contains("black"));
    let status = |id: &str| server.get(&format!("/api/v1/rooms/{id}")).status;
    assert_eq!(
        [status(&room), status(&watch), status(&other)],
        [404, 404, 200]
    );
}

#[test]
fn a_flood_of_new_rooms_is_refused_unless_limits_are_off() {
    let first_refused = |server: &Server, tries| {
        (0..tries).find(|_| {
            server
                .post("ann", "/api/v1/rooms", r#"{"game":"board"}"#)
                .status
                == 429
        })
    };
    let refused_at = first_refused(&Server::start(), 5000).expect("no limit");
    assert!(refused_at >= 300);
    let unlimited = Server::start_with(&["--no-rate-limit"]);
    assert_eq!(first_refused(&unlimited, refused_at * 2), None);
}

#[test]
fn the_bearer_scheme_is_in_any_case_and_another_scheme_is_ignored_where_a_secret_is_optional() {
    let server = Server::start();
    let path = format!("/api/v1/rooms/{}", server.new_room(2, 2));
    let read = |value: &str| server.request("GET", &path, &[("Authorization", value)], b"");
    let secret = crate::support::secret("host");
    let as_host = read(&format!("Bearer {secret}")).json()["view"].take();
    let as_nobody = server.get(&path).json()["view"].take();
    assert_ne!(as_host, as_nobody);

    assert_eq!(read(&format!("bEARER   {secret} ")).json()["view"], as_host);
    assert_eq!(read("Basic YW5uOnRlYQ==").json()["view"], as_nobody);
    for value in ["Bearer", "Bearer short", &format!("Bearer{secret}")] {
        assert_eq!(
            read(value).error(),
            (401, "unauthorized".to_owned()),
            "{value}"
        );
    }
    let headers = [("Authorization", "Basic YW5uOnRlYQ==")];
    let created = server.request("POST", "/api/v1/rooms", &headers, br#"{"game":"board"}"#);
    assert_eq!(created.error(), (401, "unauthorized".to_owned()));
}
