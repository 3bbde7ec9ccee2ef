//! Who is let in, and what an operator sees.

use serde_json::Value;

use crate::support::{Answer, Server, eventually, free_port, hello, secret, set};

fn create(server: &Server, path: &str, headers: &[(&str, &str)]) -> Answer {
    let bearer = format!("Bearer {}", secret("host"));
    let body: &[u8] = if path.ends_with("rooms") {
        br#"{"game":"board"}"#
    } else {
        b"(;SZ[9])"
    };
    let mut headers = headers.to_vec();
    headers.push(("Authorization", &bearer));
    server.request("POST", path, &headers, body)
}

#[test]
fn only_our_own_names_and_pages_are_served() {
    let server = Server::start_with(&["--public-url", "https://club.example/go"]);
    let own = gethostname::gethostname().into_string().unwrap();
    let status = |host: &str, origin: Option<&str>| {
        let mut headers = vec![("Host", host)];
        if let Some(origin) = origin {
            headers.push(("Origin", origin));
        }
        let answer = create(&server, "/api/v1/rooms", &headers);
        assert!(
            answer.status == 201
                || answer.json()["message"]
                    .as_str()
                    .unwrap()
                    .contains("--public-url")
        );
        answer.status
    };
    for host in [
        "192.168.1.20:1919",
        "[fe80::1]:1919",
        "localhost",
        "LOCALHOST.:80",
        "club.example",
        &own,
    ] {
        assert_eq!(status(host, None), 201, "{host}");
    }
    for host in [
        "other.example",
        "club.example.other.example",
        "127.0.0.1.other.example",
        &format!("{own}.example.com"),
        "a b",
    ] {
        assert_eq!(status(host, None), 403, "{host}");
    }
    for (host, origin, expected) in [
        ("192.168.1.20:1919", "http://192.168.1.20:1919", 201),
        ("127.0.0.1:1919", "http://localhost:1919", 201),
        ("127.0.0.1:1919", "https://club.example", 201),
        ("127.0.0.1:1919", "http://127.0.0.1:3000", 403),
        ("127.0.0.1:1919", "http://192.0.2.1:1919", 403),
        ("club.example", "https://other.example", 403),
        ("club.example", "https://club.example:8443", 403),
        ("club.example", "null", 403),
    ] {
        assert_eq!(status(host, Some(origin)), expected, "{origin} at {host}");
    }
    let socket = format!("/api/v1/rooms/{}/socket", server.new_room(2, 2));
    assert_eq!(
        server
            .request("GET", &socket, &[("Origin", "https://other.example")], b"")
            .status,
        403
    );
    let page = server.request("GET", "/", &[("Host", "other.example")], b"");
    assert!(
        page.text
            .starts_with("This server does not go by the name other.example.")
            && page.status == 403
    );
    assert_eq!(
        server
            .request("GET", "/healthz", &[("Host", "balancer")], b"")
            .status,
        200
    );
    assert_eq!(
        server.get("/api/v1/rooms/a%00b").error(),
        (404, "not_found".into())
    );
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    let is_ever_refused = |server: &Server, forwarded: &dyn Fn(usize) -> String| {
        // With the wrong key a try counts, and costs no write.
        (0..1500).any(|n| {
            create(
                server,
                "/api/v1/rooms",
                &[("X-Forwarded-For", &forwarded(n))],
            )
            .status
                == 429
        })
    };
    let claim = |n: usize| format!("198.51.{}.{}", n / 256, n % 256);
    assert!(is_ever_refused(
        &Server::start_with(&["--create-key", "k"]),
        &claim
    ));
    let server = Server::start_with(&[
        "--create-key",
        "k",
        "--trusted-proxy",
        "127.0.0.1,10.0.0.0/8",
    ]);
    assert!(is_ever_refused(&server, &|n| format!(
        "{}, 203.0.113.9, 10.1.2.3",
        claim(n)
    )));
    assert!(
        is_ever_refused(&server, &|n| format!("2001:db8::{n:x}")),
        "one household's addresses count as one"
    );
    assert!(!is_ever_refused(&server, &claim));
}

#[test]
fn a_key_guards_both_ways_to_make_a_room_and_not_joining() {
    let server = Server::start_with(&["--create-key", "open sesame"]);
    for path in ["/api/v1/rooms", "/api/v1/records/open"] {
        assert_eq!(
            create(&server, path, &[]).error(),
            (403, "key_needed".into())
        );
        assert_eq!(
            create(&server, path, &[("Boardroom-Create-Key", "open")]).error(),
            (403, "key_needed".into())
        );
        let room = create(&server, path, &[("Boardroom-Create-Key", "open sesame")]).json();
        assert_eq!(
            server
                .command("ann", room["id"].as_str().unwrap(), 1, set(0, 0, "black"))
                .status,
            200
        );
    }
}

#[test]
fn the_log_is_json_with_no_link_or_secret_and_metrics_have_their_own_port() {
    let port = free_port();
    let mut server = Server::start_with(&[
        "--log-json",
        "--metrics",
        &port.to_string(),
        "--create-key",
        "sesame",
    ]);
    let made = create(
        &server,
        "/api/v1/rooms",
        &[("Boardroom-Create-Key", "sesame")],
    )
    .json();
    let room = made["id"].as_str().unwrap();
    let mut socket = server.join("ann", room);
    socket.command(1, set(0, 0, "black"));
    socket.until("ack");
    assert_eq!(server.get("/metrics").status, 404);
    let metrics = Answer::fetch("GET", &format!("http://127.0.0.1:{port}/metrics"), &[], b"").text;
    for metric in [
        "rooms_created_total 1",
        "rooms_loaded 1",
        "entries_total 1",
        "commit_seconds_count 1",
    ] {
        assert!(
            metrics
                .lines()
                .any(|line| line == format!("boardroom_{metric}")),
            "{metric} in {metrics}"
        );
    }

    server.kill();
    server.data.execute(&format!(
        r#"UPDATE entries SET entry = '{{"at":"{room}"}}' WHERE seq = 1"#
    ));
    server.start_again();
    let mut socket = server.open_socket(room);
    socket.send(hello("ann"));
    assert_eq!(socket.until("error")["code"], "damaged");
    let log = server.log();
    let messages: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["message"].take())
        .collect();
    assert_eq!(
        messages,
        ["serving", "serving", "a room's log cannot be read"]
    );
    for private in [
        room,
        made["watch_id"].as_str().unwrap(),
        &secret("ann"),
        "sesame",
    ] {
        assert!(
            !log.contains(private) && !metrics.contains(private),
            "{private} in {log}"
        );
    }
}

#[test]
fn rooms_are_removed_only_when_asked_and_only_if_nobody_has_opened_them() {
    let mut server = Server::start();
    let idle = server.new_room(2, 2);
    let read = server.new_room(2, 2);
    server.kill();
    server
        .data
        .execute("UPDATE rooms SET used_at = used_at - 31 * 24 * 3600 * CAST(1000 AS bigint)");
    server.start_again();
    server.view(&read);
    assert_eq!(server.get(&format!("/r/{idle}")).status, 200);
    server.kill();

    let server = Server::start_on(server.data.clone(), &["--remove-idle-after", "30"]);
    eventually(|| server.log().contains("removed=1"));
    assert_eq!(
        [idle, read].map(|room| server.get(&format!("/api/v1/rooms/{room}")).status),
        [404, 200]
    );
    assert_eq!(server.data.query("SELECT count(*) FROM entries"), "1");
}
