//! SQLite on a real file system that is full, and what a deleted room leaves in its files.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::clocks::started;
use crate::support::{Data, Running, Server, eventually, say};

/// A small file system over a data folder, which only the processes in its namespace see.
struct SmallDisk {
    holder: Running,
    data: Data,
}

impl SmallDisk {
    /// `None` where the system lets no user make a namespace.
    fn mount() -> Option<Self> {
        let data = Data::sqlite();
        let script = r#"mount -t tmpfs -o size=32m none "$0" && echo mounted && exec cat"#;
        let mut command = Command::new("unshare");
        command
            .args(["--user", "--map-root-user", "--mount", "sh", "-c", script])
            .arg(data.folder());
        let mut holder = Running(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .ok()?,
        );
        let mut answer = String::new();
        BufReader::new(holder.0.stdout.as_mut()?)
            .read_line(&mut answer)
            .ok()?;
        (answer == "mounted\n").then_some(Self { holder, data })
    }

    fn serve(&self) -> Server {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--mount", "--preserve-credentials"]);
        command.arg(format!("--target={}", self.holder.0.id()));
        Server::start_inside(command, &self.data)
    }

    /// The folder, as this process can reach it.
    fn folder(&self) -> PathBuf {
        format!(
            "/proc/{}/root{}",
            self.holder.0.id(),
            self.data.folder().display()
        )
        .into()
    }

    fn fill(&self) {
        let filler = File::options()
            .create(true)
            .append(true)
            .open(self.folder().join("filler"));
        let mut filler = filler.unwrap();
        while filler.write_all(&[0; 4096]).is_ok() {}
    }
}

fn files_hold(folder: &Path, text: &str) -> bool {
    fs::read_dir(folder).unwrap().any(|file| {
        let bytes = fs::read(file.unwrap().path()).unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(text)
    })
}

/// Its first entry is stored in several parts, and more entries follow than are erased at once.
fn room_that_says(server: &Server, text: &str) -> String {
    let room = server.open_record(format!("(;SZ[9]C[{}])", format!("{text} ").repeat(100_000)));
    let mut socket = server.join("ann", &room);
    for n in 1..=500 {
        socket.command(n, say(text));
    }
    socket.catch_up(500);
    room
}

fn delete(server: &Server, room: &str) -> u16 {
    server
        .command("host", room, 9, json!({ "type": "delete" }))
        .status
}

#[test]
fn a_deleted_rooms_text_is_in_no_file_once_that_is_acknowledged() {
    let server = Server::start_on(Data::sqlite(), &[]);
    let kept = room_that_says(&server, "harmless");
    let room = room_that_says(&server, "regrettable");
    assert!(files_hold(server.data.folder(), "regrettable"));
    assert_eq!(delete(&server, &room), 200);
    for text in ["regrettable", &room] {
        assert!(!files_hold(server.data.folder(), text), "{text}");
    }
    assert_eq!(server.view(&kept)["chat"][499]["text"], "harmless");
}

#[test]
fn what_a_kill_leaves_of_a_deletion_is_erased_at_the_next_start() {
    let mut server = Server::start_on(Data::sqlite(), &[]);
    room_that_says(&server, "regrettable");
    server.kill();
    server.data.execute(
        "INSERT INTO loose_chains SELECT room, place, 0 FROM heads; DELETE FROM heads; DELETE FROM rooms",
    );
    server.start_again();
    eventually(|| !files_hold(server.data.folder(), "regrettable"));
    assert_eq!(server.data.query("SELECT count(*) FROM entries"), "0");
}

#[test]
#[ignore = "needs user namespaces"]
fn on_a_full_disk_rooms_can_be_viewed_downloaded_and_deleted_even_after_a_restart() {
    let Some(disk) = SmallDisk::mount() else {
        eprintln!("skipped: this system allows no user namespace");
        return;
    };
    let mut server = disk.serve();
    let [first, second] = ["regrettable", "forgettable"].map(|text| room_that_says(&server, text));
    let game = started(&server, 600);
    let mut watcher = server.join("bob", &game);
    let mut n = 1;
    let mut fill_until_refused = |server: &Server| {
        disk.fill();
        // The WAL may have space left inside it.
        eventually(|| {
            n += 1;
            (0..50).any(|more| {
                server
                    .command("ann", &game, 100 * n + more, say(&"x".repeat(2000)))
                    .status
                    == 503
            })
        });
    };
    let check_can_be_read = |server: &Server| {
        assert_eq!(server.view(&game)["contest"]["stage"], "playing");
        assert_eq!(server.join("cy", &game).rows.len(), 15);
        for file in ["record", "diagram"] {
            assert_eq!(
                server.get(&format!("/api/v1/rooms/{game}/{file}")).status,
                200
            );
        }
    };

    fill_until_refused(&server);
    check_can_be_read(&server);
    assert_eq!(watcher.until("error")["fatal"], false);
    assert_eq!(delete(&server, &first), 200);
    assert!(!files_hold(&disk.folder(), "regrettable"));
    // The deletion has made space, and whoever only watched was never cut off.
    assert_eq!(server.command("host", &game, 2, say("Again")).status, 200);
    watcher.find(|message| message["chat"][0]["text"] == "Again");

    // A start sets space aside again. The running clock is owed each outage, which takes a write.
    server.kill();
    server.start_again();
    fill_until_refused(&server);
    server.kill();
    server.start_again();
    disk.fill();
    check_can_be_read(&server);
    assert_eq!(delete(&server, &second), 200);
}
