//! Limits, and clients that misbehave.

use std::io::Write;
use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Server, Socket, eventually, hello, say, secret, set};

#[test]
fn a_full_room_can_still_be_read_downloaded_and_deleted() {
    let server = Server::start_with(&["--max-room-entries", "3", "--max-room-members", "2"]);
    let room = server.new_room(2, 2);
    assert_eq!(
        ["ann", "bob"].map(|person| server.command(person, &room, 1, say("hello")).status),
        [200, 200]
    );
    let late = server.command("cy", &room, 1, say("hello"));
    assert!(
        late.error() == (413, "too_large".into()) && late.text.contains("Others can only watch")
    );
    assert_eq!(
        server.command("ann", &room, 2, set(0, 0, "black")).status,
        200
    );
    let full = server.command("ann", &room, 3, set(1, 0, "white"));
    assert!(full.error() == (413, "too_large".into()) && full.text.contains("This room is full"));
    assert_eq!(
        server.command("ann", &room, 2, set(0, 0, "black")).json(),
        json!({ "seq": 3 })
    );
    assert_eq!(server.join("cy", &room).rows, ["B.", ".."]);
    assert!(
        server
            .get(&format!("/api/v1/rooms/{room}/record"))
            .text
            .contains("B[aa]")
    );
    assert_eq!(
        server
            .command("host", &room, 1, json!({ "type": "delete" }))
            .status,
        200
    );
}

#[test]
fn a_connection_too_many_is_told_so_and_gets_in_when_another_leaves() {
    let server = Server::start_with(&["--max-room-connections", "2", "--max-connections", "6"]);
    let room = server.new_room(2, 2);
    let _ann = server.join("ann", &room);
    let bob = server.join("bob", &room);
    let mut cy = server.open_socket(&room);
    cy.send(hello("cy"));
    let error = cy.next().unwrap();
    assert_eq!(
        error["message"],
        "This room has 2 connections, and takes no more."
    );
    assert_eq!(error["fatal"], false);
    assert_eq!(
        server.get(&format!("/api/v1/rooms/{room}/record")).status,
        200
    );
    drop(bob);
    eventually(|| Socket::join(server.port, "cy", &room).is_some());

    let mut idle = Vec::new();
    eventually(|| {
        idle.push(TcpStream::connect(("127.0.0.1", server.port)).unwrap());
        server.get("/").text == "This server is full. Try again in a while.\n"
    });
    drop(idle);
    eventually(|| server.get("/").status == 200);
}

#[test]
fn a_long_upload_too_many_is_refused_and_a_short_one_is_not() {
    let server = Server::start();
    let mut stalled = Vec::new();
    // One more than the server takes at once. None of them ever sends its body.
    for _ in 0..17 {
        let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        let head = format!(
            "Host: localhost\r\nAuthorization: Bearer {}\r\nContent-Length: 900000",
            secret("eve")
        );
        write!(
            stream,
            "POST /api/v1/records/list HTTP/1.1\r\n{head}\r\n\r\n"
        )
        .unwrap();
        stream.set_nonblocking(true).unwrap();
        stalled.push(stream);
    }
    let mut answer = [0; 12];
    eventually(|| {
        stalled
            .iter()
            .any(|stream| stream.peek(&mut answer).is_ok())
    });
    assert_eq!(&answer, b"HTTP/1.1 503");
    assert_eq!(
        server
            .post("ann", "/api/v1/records/list", "(;SZ[9])")
            .status,
        200
    );
}

#[test]
fn a_client_that_never_reads_is_dropped_while_its_room_goes_on() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let room = server.new_room(2, 2);
    let mut deaf = server.join("deaf", &room);
    let mut ann = server.join("ann", &room);
    // Each patch is 80 KB, so these are far more than the system's buffers and the server's
    // backlog hold together.
    let comments =
        ["🙂", "🙃"].map(|face| json!({ "type": "comment", "text": face.repeat(20_000) }));
    for n in 1..=300 {
        ann.command(n, comments[n as usize % 2].clone());
        ann.until("ack");
        // It keeps sending, so that it is not dropped merely for silence.
        let _ = deaf.try_send(json!({ "type": "point", "point": null }));
    }
    while deaf.next().is_some() {
        assert!(deaf.seq < 300, "everything was kept for it");
    }
    assert_eq!(server.join("deaf", &room).seq, 300);
}

#[test]
fn floods_and_garbage_leave_another_room_undisturbed() {
    let server = Server::start();
    let quiet = server.new_room(10, 10);
    let loud = server.new_room(2, 2);
    let is_over = AtomicBool::new(false);
    let floods: [fn(u64) -> Message; 4] = [
        |n| {
            Message::text(
                json!({ "type": "do", "n": n, "command": set(9, 9, "black") }).to_string(),
            )
        },
        |n| Message::text(json!({ "type": "do", "n": n, "command": say("spam") }).to_string()),
        |_| Message::text("[".repeat(200_000)),
        |_| Message::Ping(vec![0; 125].into()),
    ];
    std::thread::scope(|scope| {
        let is_over = &is_over;
        for (index, flood) in floods.into_iter().enumerate() {
            let mut socket = server.join(&format!("eve {index}"), &loud);
            // The server stops reading a flood, which must not block this thread for ever.
            socket
                .inner
                .get_ref()
                .set_write_timeout(Some(std::time::Duration::from_millis(200)))
                .unwrap();
            scope.spawn(move || {
                for n in 1..20_000 {
                    if socket.inner.send(flood(n)).is_err() || is_over.load(Ordering::Relaxed) {
                        break;
                    }
                }
            });
        }
        scope.spawn(|| {
            let mut random = fastrand::Rng::with_seed(1);
            for _ in 0..50 {
                let garbage: Vec<u8> = (0..2000).map(|_| random.u8(..)).collect();
                let _ = server
                    .open_socket(&loud)
                    .inner
                    .get_mut()
                    .write_all(&garbage);
                let _ = TcpStream::connect(("127.0.0.1", server.port))
                    .unwrap()
                    .write_all(&garbage);
            }
        });
        let mut ann = server.join("ann", &quiet);
        let mut bob = server.join("bob", &quiet);
        for n in 0..100 {
            ann.command(n as u64, set(n % 10, n / 10, "black"));
            assert_eq!(ann.until("ack")["seq"], n + 1);
        }
        bob.catch_up(100);
        is_over.store(true, Ordering::Relaxed);
        assert_eq!(bob.rows, ["BBBBBBBBBB"; 10]);
    });
    assert_eq!(
        server.command("ann", &loud, 1, set(0, 0, "black")).status,
        200
    );
    assert!(!server.log().contains("panicked"));
}

#[test]
fn an_engine_job_too_many_is_reported_in_its_room() {
    let server = Server::start_with(&["--engine", "Slow=sleep 600", "--engine-timeout", "600"]);
    let game = json!({ "game": "go", "width": 9, "seat": "white", "engine": "Slow" });
    let rooms: Vec<String> = (0..101).map(|_| server.create(game.clone())).collect();
    let is_told = |room: &&String| {
        server.view(room)["contest"]
            .to_string()
            .contains("engines are all busy")
    };
    eventually(|| rooms.iter().filter(is_told).count() == 1);
}
