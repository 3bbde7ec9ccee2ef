//! What is particular to SQLite and its folder. The pass on PostgreSQL skips this module.

use std::path::Path;
#[cfg(target_os = "linux")]
use std::process::Command;

use serde_json::json;

use crate::support::{Data, Server, boardroom};
#[cfg(target_os = "linux")]
use crate::support::{eventually, launch, say};

/// What the server says as it refuses to start.
fn complaint(listen: &str, data: &Path) -> String {
    let output = boardroom()
        .args(["serve", "--listen", listen, "--data"])
        .arg(data)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stdout, b"");
    String::from_utf8(output.stderr).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn by_default_it_keeps_its_data_in_the_users_folder_and_says_so() {
    let home = tempfile::tempdir().unwrap();
    let mut command = boardroom();
    let (_server, banner) = launch(
        command
            .args(["serve", "--listen", "0"])
            .env_clear()
            .env("HOME", home.path()),
    );
    let database = home.path().join(".local/share/boardroom/boardroom.db");
    assert!(
        database.exists() && banner.contains(database.to_str().unwrap()),
        "{banner}"
    );
    assert!(banner.contains("boardroom serve --lan"));
}

#[test]
fn a_second_server_is_refused_and_told_where_the_first_is_until_that_is_killed() {
    let mut server = Server::start_on(Data::sqlite(), &[]);
    let room = server.new_room(2, 2);
    let refusal = complaint("0", server.data.folder());
    assert!(refusal.contains(&server.url("")), "{refusal}");
    assert!(
        refusal.contains(&server.process.0.id().to_string()),
        "{refusal}"
    );

    let backup = server.data.folder().join("backup.db");
    for command in [&["rooms"][..], &["backup", backup.to_str().unwrap()]] {
        let output = server.data.command(command).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    server.kill();
    assert_eq!(
        server.another_node().view(&room)["rows"],
        json!(["..", ".."])
    );
}

#[test]
fn a_port_in_use_and_an_unusable_folder_say_what_to_do() {
    let server = Server::start_on(Data::sqlite(), &[]);
    let in_use = complaint(&server.port.to_string(), Data::sqlite().folder());
    assert!(
        in_use.contains(&format!("port {} is in use", server.port)) && in_use.contains("--listen"),
        "{in_use}"
    );
    let folder = server.data.folder().join("boardroom.db/inside-a-file");
    let unusable = complaint("0", &folder);
    assert!(
        unusable.contains(folder.to_str().unwrap()) && unusable.contains("--data DIR"),
        "{unusable}"
    );
}

#[test]
fn a_database_that_is_not_ours_to_write_is_left_untouched() {
    for (set_up, expected) in [
        (
            "PRAGMA application_id = 0x4272646d; PRAGMA user_version = 999",
            "Install a newer Boardroom",
        ),
        ("CREATE TABLE recipes (name)", "belongs to another program"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("boardroom.db");
        rusqlite::Connection::open(&path)
            .unwrap()
            .execute_batch(set_up)
            .unwrap();
        let before = std::fs::read(&path).unwrap();
        assert!(complaint("0", folder.path()).contains(expected));
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn play_resumes_when_a_full_disk_has_room_again() {
    // A limit on the size of files stands in for a full disk. Passing it also raises a signal,
    // which the shell makes the server ignore.
    let data = Data::sqlite();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; exec "$@""#, "sh"]);
    let server = Server::start_inside(shell, &data);
    let room = server.new_room(2, 2);
    let limit_files = |bytes: &str| {
        let arguments = [
            format!("--pid={}", server.process.0.id()),
            format!("--fsize={bytes}:"),
        ];
        assert!(
            Command::new("prlimit")
                .args(arguments)
                .status()
                .unwrap()
                .success()
        );
    };
    let present_size = data
        .folder()
        .join("boardroom.db-wal")
        .metadata()
        .unwrap()
        .len();
    limit_files(&present_size.to_string());
    crate::durability::check_nothing_is_acknowledged(&server, &room, || limit_files("unlimited"));
}

/// A kill leaves what is in the system's cache, so only the order of calls shows that a power cut
/// would be survived.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn an_entry_is_written_and_synced_before_anyone_hears_of_it() {
    let data = Data::sqlite();
    let trace_file = data.folder().join("trace");
    let mut strace = Command::new("strace");
    // With -D the server is this test's own child. -f follows threads, and -y names each file.
    strace.args(["-Dfy", "-s5000", "-o"]).arg(&trace_file);
    strace.arg("-etrace=pwrite64,fsync,fdatasync,write,writev,sendto,sendmsg");
    // Slow syncs give a wrong order time to show.
    strace.arg("-einject=fsync,fdatasync:delay_enter=20000");
    let server = Server::start_inside(strace, &data);
    let mut socket = server.join("ann", &server.new_room(2, 2));
    for n in 1..=10 {
        socket.command(n, say(&format!("line-{n}-")));
        socket.until("ack");
    }
    let read_trace = || std::fs::read_to_string(&trace_file).unwrap();
    eventually(|| read_trace().contains(r#"\"ack\",\"n\":10,"#));

    let trace = read_trace();
    for n in 1..=10 {
        let text = format!("line-{n}-");
        let ack = format!(r#"\"ack\",\"n\":{n},"#);
        let tells_a_client =
            |call: &str| call.contains("<socket:") && (call.contains(&text) || call.contains(&ack));
        // Each search of these calls goes on from where the last one stopped.
        let mut calls = trace.lines().take_while(|call| !tells_a_client(call));
        let is_written = calls.any(|call| {
            call.contains("pwrite64(") && call.contains("db-wal>") && call.contains(&text)
        });
        assert!(is_written, "{text} was told before it was written");
        let sync = calls
            .find(|call| call.contains("sync(") && call.contains("db-wal>"))
            .expect("no sync began");
        // strace splits a call over two lines if another thread makes one meanwhile.
        let is_synced = sync.contains("= 0")
            || calls.any(|call| call.contains("sync resumed>") && call.contains("= 0"));
        assert!(is_synced, "{text} was told before its sync ended");
    }
}
