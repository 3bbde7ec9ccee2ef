//! Many large requests at once. The load benchmark has the same at full size.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::support::{Server, eventually, hello, say, secret};

/// A request whose answer is not read yet.
fn ask(server: &Server, head: &str) -> TcpStream {
    let mut stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    write!(
        stream,
        "{head}\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    )
    .unwrap();
    stream
}

fn status(stream: &mut TcpStream) -> String {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into()
}

/// What the kernel holds that the server has yet to send, as proc_net(5) lists it.
fn unsent_megabytes(server: &Server) -> usize {
    let own_port = format!(":{:04X}", server.port);
    let mut bytes = 0;
    for socket in std::fs::read_to_string("/proc/net/tcp").unwrap().lines() {
        let fields: Vec<_> = socket.split_whitespace().collect();
        if fields[1].ends_with(&own_port) {
            bytes += usize::from_str_radix(&fields[4][..8], 16).unwrap();
        }
    }
    bytes >> 20
}

fn record_of_megabytes(megabytes: usize) -> String {
    let node = format!(";B[]C[{}]", "x".repeat(1 << 20));
    format!("(;SZ[9]{})", node.repeat(megabytes))
}

#[test]
fn a_class_that_joins_a_large_lesson_and_is_slow_to_read_is_kept_in_little_memory() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let room = server.open_record(format!("(;SZ[9]{})", ";B[];W[]".repeat(50_000)));
    let mut teacher = server.join("host", &room);
    let mut class = Vec::new();
    for pupil in 0..100 {
        let mut socket = server.open_socket(&room);
        let mut hello = hello(&pupil.to_string());
        hello["outline"] = json!(true);
        socket.send(hello);
        class.push(socket);
    }
    teacher.find(|message| {
        message["people"]["players"]
            .as_array()
            .is_some_and(|all| all.len() == 101)
    });
    for n in 1..=3 {
        teacher.command(n, say("Welcome"));
        teacher.until("ack");
    }
    // Each snapshot has over 4 MB.
    assert!(server.peak_megabytes() < 200, "{}", server.peak_megabytes());
    for socket in [0, 99] {
        let snapshot = class[socket].until("snapshot");
        assert_eq!(snapshot["outline"].as_array().unwrap().len(), 100_001);
        class[socket].catch_up(3);
    }
    // The others have had as many turns meanwhile, and read nothing.
    let unsent = unsent_megabytes(&server);
    assert!((1..40).contains(&unsent), "{unsent}");
}

#[test]
fn those_who_download_one_room_share_its_file_and_other_large_files_are_put_off() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let record = record_of_megabytes(45);
    let room = server.open_record(&record);
    let path = format!("/api/v1/rooms/{room}/record");
    let mut waiting: Vec<_> = (0..100)
        .map(|_| ask(&server, &format!("GET {path} HTTP/1.1")))
        .collect();
    for stream in &mut waiting {
        assert_eq!(status(stream), "200");
    }
    // Each of these is a file of its own, and three fit.
    for (number, expected) in ["200", "200", "503"].into_iter().enumerate() {
        let mut stream = ask(&server, &format!("GET {path}?copy={number} HTTP/1.1"));
        assert_eq!(status(&mut stream), expected);
        waiting.push(stream);
    }
    let small = server.new_room(2, 2);
    assert_eq!(
        server.get(&format!("/api/v1/rooms/{small}/record")).status,
        200
    );
    assert!(server.peak_megabytes() < 500, "{}", server.peak_megabytes());

    drop(waiting);
    eventually(|| server.get(&format!("{path}?last")).text.len() > record.len());
}

#[test]
fn uploads_past_what_memory_holds_are_told_to_try_again() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let record = record_of_megabytes(60);
    let head = format!(
        "POST /api/v1/records/list HTTP/1.1\r\nAuthorization: Bearer {}\r\nContent-Length: {}",
        secret("ann"),
        record.len()
    );
    let (most, last_byte) = record.as_bytes().split_at(record.len() - 1);
    let mut uploads: Vec<_> = (0..10).map(|_| ask(&server, &head)).collect();
    for upload in &mut uploads {
        upload.write_all(most).unwrap();
    }
    let mut statuses = Vec::new();
    for upload in uploads.iter_mut().rev() {
        upload.write_all(last_byte).unwrap();
        statuses.push(status(upload));
    }
    statuses.sort();
    assert_eq!((&*statuses[0], &*statuses[9]), ("200", "503"));
    assert!(server.peak_megabytes() < 300, "{}", server.peak_megabytes());
}
