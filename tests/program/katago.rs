//! Finding KataGo, and what becomes of one that fails. Shell scripts stand in for it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Data, Server, eventually};

/// It notes its arguments and each query, and greets as KataGo does. `ANSWER` is for the others.
const STAND_IN: &str = r#"#!/bin/sh
notes=$(dirname "$0")
echo "$@" > "$notes/arguments"
while read -r query; do
  echo "$query" >> "$notes/queries"
  id=$(echo "$query" | sed 's/.*"id":"\([^"]*\)".*/\1/')
  case $query in
    *query_version*) echo "{\"id\":\"$id\"}" ;;
    *terminate*) ;;
    *) ANSWER ;;
  esac
done
"#;

fn write(file: &Path, content: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, content).unwrap();
    fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
}

/// A package's prefix, with KataGo in its `bin`.
struct Package(TempDir);

impl Package {
    fn new(answer: &str) -> Self {
        let package = Self(
            tempfile::Builder::new()
                .prefix("my katago")
                .tempdir()
                .unwrap(),
        );
        write(
            &package.path("bin/katago"),
            &STAND_IN.replace("ANSWER", answer),
        );
        package
    }

    fn with_network(self, place: &str, bytes: usize) -> Self {
        write(&self.path(place), &"x".repeat(bytes));
        self
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn notes(&self, name: &str) -> String {
        fs::read_to_string(self.path("bin").join(name)).unwrap_or_default()
    }

    /// A server that has it on its path, and is told nothing of it.
    fn serve(&self, flags: &[&str]) -> Server {
        let data = Data::new();
        let mut command = data.command(&["serve"]);
        let path = format!("{}:/usr/bin:/bin", self.path("bin").display());
        command
            .args(flags)
            .env("PATH", path)
            .env("HOME", self.path("home"));
        command.env("BOARDROOM_NO_KATAGO", "false");
        Server::start_as(data, command)
    }
}

fn evaluation_of_new_board(server: &Server) -> Value {
    let room = server.new_room(5, 5);
    let answer = server.command("host", &room, 1, json!({ "type": "values", "on": true }));
    assert_eq!(answer.status, 200, "{}", answer.text);
    eventually(|| server.view(&room)["evaluation"]["state"] != "thinking");
    server.view(&room)["evaluation"].clone()
}

#[test]
fn it_is_found_with_its_network_where_each_package_puts_them() {
    for (places, chosen) in [
        (
            &[
                ("share/katago/b40.bin.gz", 9),
                ("share/katago/b18.bin.gz", 3),
            ][..],
            "b18.bin.gz",
        ),
        (&[("var/katago/weights/b28.bin.gz", 1)], "b28.bin.gz"),
        (
            &[
                ("bin/b6.txt.gz", 1),
                ("home/.katago/default_model.bin.gz", 9),
            ],
            "default_model.bin.gz",
        ),
        (
            &[
                ("home/.katrain/b18-humanv0.bin.gz", 1),
                ("home/.katrain/b15.bin.gz", 9),
            ],
            "b15.bin.gz",
        ),
    ] {
        let mut package = Package::new("exit");
        for &(place, bytes) in places {
            package = package.with_network(place, bytes);
        }
        let server = package.serve(&[]);
        assert!(
            server.banner.contains(&format!("/{chosen}\n")),
            "{}",
            server.banner
        );
    }
}

#[test]
fn without_it_a_room_says_how_to_get_it_and_the_computer_still_plays() {
    let with_no_network = Package::new("exit");
    let turned_off = Package::new("exit").with_network("bin/b6.bin.gz", 1);
    for server in [
        with_no_network.serve(&[]),
        turned_off.serve(&["--no-katago"]),
    ] {
        let room = server.new_room(9, 9);
        assert_eq!(server.view(&room)["evaluation"]["state"], "missing");
        let refusal = server.command("host", &room, 1, json!({ "type": "review" }));
        assert!(refusal.text.contains("install KataGo"), "{}", refusal.text);

        let request =
            json!({ "game": "go", "width": 9, "seat": "white", "engine": "Computer, level 3" });
        let game = server.create(request);
        eventually(|| server.view(&game)["position"]["moves"] == 1);
    }
}

#[test]
fn a_name_that_leads_nowhere_is_an_error_at_the_start() {
    let package = Package::new("exit");
    let program = package.path("bin/katago");
    for (flags, error) in [
        (
            ["--katago", "/no/such/katago"],
            "--katago: there is no program /no/such/katago",
        ),
        (
            ["--katago-model", "/no/net.bin.gz"],
            "--katago-model: there is no file /no/net.bin.gz",
        ),
        (
            ["--katago", program.to_str().unwrap()],
            "name it with --katago-model FILE",
        ),
    ] {
        let mut command = Data::new().command(&["serve", "--listen", "0"]);
        command
            .args(flags)
            .env("HOME", package.path("home"))
            .env("BOARDROOM_NO_KATAGO", "false");
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(error), "{said}");
    }
}

#[test]
fn each_failure_is_told_with_its_cause_and_without_a_folder() {
    for (answer, sentence) in [
        (
            r#"echo "cannot read $notes/b6.bin.gz or /etc/gpu" >&2; exit 1"#,
            "KataGo has stopped: cannot read b6.bin.gz or gpu",
        ),
        ("exit 3", "KataGo has stopped: exit status: 3"),
        (
            r#"echo "{\"id\":\"$id\",\"error\":\"Illegal move 3\"}""#,
            "KataGo refused the position: Illegal move 3",
        ),
        (
            r#"echo "{\"id\":\"$id\"}""#,
            "The engine's answer makes no sense here.",
        ),
        (
            "echo '{ no JSON'",
            "The engine's answer makes no sense here.",
        ),
        (":", "KataGo did not answer in time, and was stopped."),
    ] {
        let package = Package::new(answer).with_network("bin/b6.bin.gz", 1);
        let timeout = if answer == ":" { "2" } else { "60" };
        let evaluation = evaluation_of_new_board(&package.serve(&["--engine-timeout", timeout]));
        assert_eq!(
            (&evaluation["state"], &evaluation["text"]),
            (&json!("failed"), &json!(sentence))
        );
    }
}

#[test]
fn with_a_human_network_a_level_plays_what_people_would() {
    let answer = r#"echo "{\"id\":\"$id\",\"rootInfo\":{\"scoreLead\":0,\"winrate\":0.5,\"visits\":1},\"policy\":[1,0,0,0,0],\"humanPolicy\":[0,0,-1,0.1,0.9]}""#;
    let package = Package::new(answer)
        .with_network("bin/b18.bin.gz", 1)
        .with_network("bin/b18-humanv0.bin.gz", 1);
    let server = package.serve(&[]);
    let game = server
        .create(json!({ "game": "go", "width": 2, "seat": "white", "engine": "KataGo, level 2" }));
    eventually(|| server.view(&game)["rows"] == json!(["..", ".B"]));
    assert!(package.notes("arguments").contains("-human-model"));
    assert!(
        package
            .notes("queries")
            .contains(r#""humanSLProfile":"rank_7k""#)
    );
}
