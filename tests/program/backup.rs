//! `backup` and `restore`.

use serde_json::json;

use crate::support::{Data, Load, Server, set};

/// Runs a command that must succeed, and returns what it printed.
fn run(data: &Data, arguments: &[&str]) -> String {
    run_to_status(data, arguments, 0)
}

/// Runs a command that must end with `status`, and returns what it printed on both streams.
fn run_to_status(data: &Data, arguments: &[&str], status: i32) -> String {
    let output = data.command(arguments).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(
        output.status.code(),
        Some(status),
        "{arguments:?}: {printed}"
    );
    printed
}

#[test]
fn a_backup_made_during_play_is_restored_and_a_later_one_adds_to_it() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let target = Data::new();
    let file = target.folder().join("rooms.db").display().to_string();
    let room = server.new_room(2, 2);
    server.command("ann", &room, 1, set(0, 0, "black"));
    let load = Load::start(&server, &[server.port]);
    load.let_run();
    assert!(run(&server.data, &["backup", &file]).starts_with("Copied 5 rooms"));
    assert!(run(&target, &["restore", &file]).starts_with("Copied 5 rooms"));
    load.check(&server.data);

    let restored = Server::start_on(target.clone(), &[]);
    assert_eq!(restored.view(&room), server.view(&room));
    assert_eq!(
        restored.command("ann", &room, 1, set(1, 1, "white")).json(),
        json!({ "seq": 1 }),
        "it is no new command"
    );
    run(&server.data, &["backup", &file]);
    assert!(run(&target, &["restore", &file]).contains("Already there: 1 room."));
    let everything = "SELECT id || watch_id || seq || entry \
        FROM entries JOIN rooms ON room = key ORDER BY id, seq";
    assert_eq!(target.query(everything), server.data.query(everything));

    server.command("ann", &room, 2, set(1, 1, "black"));
    restored.command("bob", &room, 1, set(1, 1, "white"));
    run(&server.data, &["backup", &file]);
    assert!(run(&target, &["restore", &file]).contains("left as found: 1 room."));
    assert_eq!(restored.view(&room)["rows"], json!(["B.", ".W"]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn one_command_moves_a_running_sqlite_server_into_postgres() {
    let server = Server::start_on(Data::sqlite(), &[]);
    let target = Data::postgres();
    let room = crate::clocks::started(&server, 600);
    run(
        &target,
        &[
            "restore",
            server.data.folder().join("boardroom.db").to_str().unwrap(),
        ],
    );
    assert_eq!(target.query("SELECT count(*) FROM pulses"), "1");
    let moved = Server::start_on(target, &[]);
    assert_eq!(
        moved.view(&server.watch_id(&room))["rows"],
        server.view(&room)["rows"]
    );
}

#[test]
fn a_mistaken_path_loses_nothing_and_makes_no_empty_backup() {
    let server = Server::start_on(Data::sqlite(), &[]);
    let empty = Data::new();
    let notes = server.data.folder().join("notes.txt").display().to_string();
    let absent = server.data.folder().join("absent.db").display().to_string();
    let live = server
        .data
        .folder()
        .join("boardroom.db")
        .display()
        .to_string();
    std::fs::write(&notes, "Bring tea.").unwrap();
    for (data, arguments, expected) in [
        (&server.data, ["backup", &notes], "is not a backup"),
        (&server.data, ["backup", &live], "is not a backup"),
        (&empty, ["backup", &absent], "cannot"),
        (&empty, ["restore", &absent], "cannot read"),
        (&empty, ["restore", &notes], "not a database"),
    ] {
        let output = run_to_status(data, &arguments, 1);
        assert!(output.contains(expected), "{arguments:?}: {output}");
    }
    assert_eq!(std::fs::read(notes).unwrap(), b"Bring tea.");
    assert!(!std::fs::exists(absent).unwrap());
}

#[cfg(unix)]
#[test]
fn a_backup_that_is_interrupted_leaves_the_earlier_one_and_no_other_file() {
    let server = Server::start_on(Data::sqlite(), &[]);
    server.new_room(2, 2);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rooms.db");
    run(&server.data, &["backup", file.to_str().unwrap()]);
    let earlier = std::fs::read(&file).unwrap();
    // Enough rooms for the copying to take seconds.
    server.data.execute(
        "WITH RECURSIVE more (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM more WHERE n < 200000)
         INSERT INTO rooms SELECT n, 'play' || n, 'watch' || n, 0 FROM more;
         INSERT INTO entries SELECT key, NULL, key, 0, '{}' FROM rooms WHERE key > 1;
         INSERT INTO heads SELECT key, 0, key FROM rooms WHERE key > 1",
    );
    let count_files = || std::fs::read_dir(folder.path()).unwrap().count();
    let mut command = server.data.command(&["backup", file.to_str().unwrap()]);
    let backup = command
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    crate::support::eventually(|| count_files() > 2);
    let interrupt = ["-INT", &backup.id().to_string()];
    assert!(
        std::process::Command::new("kill")
            .args(interrupt)
            .status()
            .unwrap()
            .success()
    );
    let output = backup.wait_with_output().unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("the backup was stopped"),
        "{output:?}"
    );
    assert_eq!((output.status.code(), count_files()), (Some(1), 1));
    assert_eq!(std::fs::read(&file).unwrap(), earlier);
}

#[test]
fn a_long_record_comes_back_whole_from_its_parts_and_from_a_backup() {
    let mut server = Server::start();
    let comment = "碁é, ".repeat(150_000);
    let room = server.open_record(format!("(;SZ[9]C[{comment}])"));
    server.kill();
    let target = Data::new();
    let file = target.folder().join("rooms.db").display().to_string();
    run(&server.data, &["backup", &file]);
    run(&target, &["restore", &file]);
    server.start_again();
    for server in [server, Server::start_on(target, &[])] {
        assert!(server.view(&room)["notes"]["comment"] == comment);
    }
}
