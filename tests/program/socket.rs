//! A room's WebSocket.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Server, secret, set};

#[test]
fn two_people_acting_in_the_same_instant_both_take_effect() {
    let server = Server::start();
    let room = server.new_room(20, 11);
    let mut sockets = [server.join("ann", &room), server.join("bob", &room)];
    let start = std::sync::Barrier::new(2);
    std::thread::scope(|scope| {
        for (side, socket) in sockets.iter_mut().enumerate() {
            let start = &start;
            let color = ["black", "white"][side];
            scope.spawn(move || {
                start.wait();
                for n in 0..100 {
                    socket.command(2 * n as u64 + 1, set(side * 10 + n % 10, n / 10, color));
                    // The last row is fought over.
                    socket.command(2 * n as u64 + 2, set(n % 20, 10, color));
                }
                let answered: Vec<_> = (0..200)
                    .map(|_| socket.until("ack")["n"].as_u64().unwrap())
                    .collect();
                assert_eq!(answered, (1..=200).collect::<Vec<u64>>());
                socket.catch_up(400);
            });
        }
    });
    assert_eq!(
        sockets[0].rows[..10],
        vec![json!("BBBBBBBBBBWWWWWWWWWW"); 10]
    );
    for socket in &sockets {
        assert_eq!(json!(socket.rows), server.view(&room)["rows"]);
    }
}

#[test]
fn a_malformed_message_gets_an_error_and_play_goes_on() {
    let server = Server::start();
    let room = server.new_room(2, 2);
    let mut socket = server.join("ann", &room);
    let deep = format!(r#"{{"type":"do","n":1,"command":{}"#, "[".repeat(50_000));
    let hello = json!({ "type": "hello", "protocol": 1, "secret": secret("host"), "client": "c2" })
        .to_string();
    let texts = [
        "",
        "null",
        "{}",
        r#"{"type":"dance"}"#,
        r#"{"type":"do","n":-1,"command":{}}"#,
        &deep,
        &hello,
    ];
    for message in texts
        .into_iter()
        .map(Message::text)
        .chain([Message::binary(vec![0xff])])
    {
        socket.inner.send(message).unwrap();
        let error = socket.until("error");
        assert_eq!(error["code"], "malformed");
        assert_eq!(error["fatal"], false);
    }
    socket.command(1, json!({ "type": "set", "point": "a1", "cell": "black" }));
    let refusal = socket.until("refused");
    assert_eq!(refusal["n"], 1);
    assert_eq!(refusal["code"], "malformed");
    socket.send(json!({
        "type": "do", "n": 2, "command": set(0, 0, "black"), "from_a_later_version": true,
    }));
    assert_eq!(
        socket.until("ack"),
        json!({ "type": "ack", "n": 2, "seq": 1 })
    );
}

#[test]
fn an_oversized_message_ends_only_its_own_socket() {
    let server = Server::start();
    let room = server.new_room(2, 2);
    let mut ann = server.join("ann", &room);
    let mut eve = server.join("eve", &room);
    let _ = eve.inner.send(Message::text("x".repeat(300_000)));
    while eve.next().is_some() {}
    ann.command(1, set(0, 0, "black"));
    assert_eq!(ann.until("ack")["seq"], 1);
}

#[test]
fn a_bad_greeting_is_explained_and_closed() {
    let server = Server::start();
    let room = server.new_room(2, 2);
    for (greeting, code) in [
        (
            json!({ "type": "do", "n": 1, "command": set(0, 0, "black") }),
            "malformed",
        ),
        (
            json!({ "type": "hello", "protocol": 2, "secret": secret("ann"), "client": "c1" }),
            "invalid",
        ),
        (
            json!({ "type": "hello", "protocol": 1, "secret": "short", "client": "c1" }),
            "unauthorized",
        ),
    ] {
        let mut socket = server.open_socket(&room);
        socket.send(greeting);
        let error = socket.next().unwrap();
        assert_eq!(error["code"], code);
        assert_eq!(error["fatal"], true);
        assert_eq!(socket.next(), None);
    }
}

#[test]
fn deleting_a_room_is_acknowledged_and_everyone_is_told() {
    let server = Server::start();
    let room = server.new_room(2, 2);
    let mut host = server.join("host", &room);
    let mut ann = server.join("ann", &room);
    host.command(1, json!({ "type": "delete" }));
    host.until("ack");
    let farewell = json!({
        "type": "error",
        "code": "not_found",
        "message": "The host deleted this room.",
        "fatal": true,
    });
    assert_eq!(
        [host.until("error"), ann.until("error")],
        [farewell.clone(), farewell]
    );
}
