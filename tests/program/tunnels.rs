//! Sharing through a tunnel program. Each server here has only stand-ins on its `PATH`, so none can
//! reach a real service.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::clubs::{act, club_of};
use crate::support::{Answer, Data, Server, Socket, eventually, secret};

/// It prints what cloudflared's `RunQuickTunnel` prints, with a new address at each start. The
/// file `offline` makes it fail as that does without a network.
const CLOUDFLARED: &str = r#"#!/bin/sh
cd "${0%/*}"
log() { echo "2025-01-01T00:00:00Z $*" >&2; }
log "INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/) https://developers.cloudflare.com/cloudflare-one/connections/connect-apps"
log "INF Requesting new quick Tunnel on trycloudflare.com..."
if [ -e offline ]; then
  echo 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: no such host' >&2
  exit 1
fi
/bin/sleep 600 &
echo "$$ $! $*" > started
log "INF +--------------------------------------------------------------------------------------------+"
log "INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |"
log "INF |  https://run-$$.trycloudflare.com                                                          |"
log "INF +--------------------------------------------------------------------------------------------+"
log "INF Cannot determine default configuration path. See https://developers.cloudflare.com/"
wait
"#;

/// The stand-in, as it was last started.
struct Started {
    /// Its own, and that of a child of its.
    processes: [String; 2],
    port: u16,
    name: String,
}

fn serve(data: &Data, flags: &[&str]) -> Command {
    let mut command = data.command(&["serve"]);
    command.args(flags).env("PATH", data.folder());
    command.stdin(Stdio::null());
    command
}

fn with_cloudflared() -> Data {
    let data = Data::new();
    // Written by another process: a file that this one has open while it forks cannot be run.
    let program = data.folder().join("cloudflared");
    let mut write = Command::new("sh");
    write
        .args(["-c", r#"printf %s "$0" > "$1""#, CLOUDFLARED])
        .arg(&program);
    assert!(write.status().unwrap().success());
    fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    data
}

fn start(data: Data, flags: &[&str]) -> Server {
    let command = serve(&data, flags);
    Server::start_as(data, command)
}

fn switch(server: &Server, is_on: bool) -> Answer {
    let change = json!({ "internet": is_on, "agreed_to": "cloudflare" });
    server.as_owner("sharing", Some(change))
}

fn internet(server: &Server) -> Value {
    server.as_owner("sharing", None).json()["internet"].take()
}

fn address(server: &Server) -> Value {
    server.get("/api/v1/server").json()["address"].take()
}

fn once_on(server: &Server) -> Started {
    eventually(|| internet(server)["state"] == "on");
    let line = fs::read_to_string(server.data.folder().join("started")).unwrap();
    let words: Vec<&str> = line.split_whitespace().collect();
    Started {
        processes: [words[0].to_owned(), words[1].to_owned()],
        port: line.trim().rsplit(':').next().unwrap().parse().unwrap(),
        name: format!("run-{}.trycloudflare.com", words[0]),
    }
}

fn shared(flags: &[&str]) -> (Server, Started) {
    let server = start(with_cloudflared(), flags);
    assert_eq!(switch(&server, true).status, 200);
    let tunnel = once_on(&server);
    (server, tunnel)
}

fn signal(name: &str, process: &str) {
    let status = Command::new("sh")
        .args(["-c", &format!("kill -{name} {process}")])
        .status();
    assert!(status.unwrap().success());
}

impl Started {
    /// A request as the service passes it on.
    fn post(&self, path: &str, more_headers: &[(&str, &str)], body: &str) -> Answer {
        let bearer = format!("Bearer {}", secret("visitor"));
        let origin = format!("https://{}", self.name);
        let mut headers = vec![
            ("Host", &*self.name),
            ("Origin", &origin),
            ("Authorization", &bearer),
        ];
        headers.extend(more_headers);
        let url = format!("http://127.0.0.1:{}/api/v1/{path}", self.port);
        Answer::fetch("POST", &url, &headers, body.as_bytes())
    }

    fn create(&self, headers: &[(&str, &str)]) -> Answer {
        self.post("rooms", headers, r#"{"game":"go"}"#)
    }

    fn has_ended(&self) -> bool {
        self.processes.iter().all(|process| {
            let output = Command::new("ps")
                .args(["-o", "stat=", "-p", process])
                .output();
            // A container may have nobody to reap an orphan.
            matches!(output.unwrap().stdout.trim_ascii(), [] | [b'Z', ..])
        })
    }
}

#[test]
fn sharing_asks_once_for_each_service_and_starts_nothing_before_a_yes() {
    let data = with_cloudflared();
    let unanswered = serve(&data, &["--share", "--listen", "0"])
        .output()
        .unwrap();
    let question = String::from_utf8(unanswered.stderr).unwrap();
    assert_eq!(unanswered.status.code(), Some(1));
    assert!(
        question.contains("Cloudflare") && question.contains("nothing was shared"),
        "{question}"
    );

    let server = start(data.clone(), &[]);
    assert!(
        internet(&server)["consent"]
            .as_str()
            .unwrap()
            .contains("Cloudflare")
    );
    for change in [
        json!({ "internet": true }),
        json!({ "internet": true, "agreed_to": "localhost.run" }),
    ] {
        assert_eq!(server.as_owner("sharing", Some(change)).error().0, 409);
    }
    let with_command = json!({ "internet": true, "agreed_to": "cloudflare", "command": "true" });
    assert_eq!(
        server.as_owner("sharing", Some(with_command)).error().0,
        400
    );
    assert!(!data.folder().join("started").exists());
    drop(server);

    let (answer, mut keyboard) = std::io::pipe().unwrap();
    keyboard.write_all(b"Y\r\n").unwrap();
    let mut command = serve(&data, &["--share"]);
    command.stdin(answer);
    drop(Server::start_as(data.clone(), command));

    let server = start(data, &["--share"]);
    let tunnel = once_on(&server);
    assert_eq!(address(&server), format!("https://{}", tunnel.name));
    assert!(!server.log().contains("Share through it?"));
}

#[test]
fn with_no_program_it_says_what_to_install() {
    let data = Data::new();
    let output = serve(&data, &["--share", "--listen", "0"])
        .output()
        .unwrap();
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("cloudflared or ssh")
    );
    let server = start(data, &[]);
    assert!(switch(&server, true).text.contains("cloudflared or ssh"));
}

#[test]
fn a_tunnel_that_dies_is_started_again_and_its_new_address_is_followed() {
    let (server, first) = shared(&[]);
    let offline = server.data.folder().join("offline");
    fs::write(&offline, "").unwrap();
    signal("KILL", &first.processes[0]);
    eventually(|| {
        internet(&server)["failure"]["cause"]
            .as_str()
            .is_some_and(|cause| cause.contains("no such host"))
    });
    assert!(
        internet(&server)["failure"]["advice"]
            .as_str()
            .unwrap()
            .contains("7844")
    );
    assert_eq!(address(&server), json!(null));
    // Until the address is known, nobody is told that theirs is wrong.
    assert_eq!(first.post("qr", &[], r#"{"text":"a"}"#).status, 503);
    eventually(|| first.has_ended() && server.log().contains("no such host"));

    fs::remove_file(offline).unwrap();
    let second = once_on(&server);
    assert_ne!(second.name, first.name);
    assert_eq!(address(&server), format!("https://{}", second.name));
    assert_eq!(second.post("qr", &[], r#"{"text":"a"}"#).status, 200);
    assert_eq!(first.post("qr", &[], r#"{"text":"a"}"#).status, 403);
}

#[test]
fn no_process_is_left_after_a_switch_a_stop_or_a_kill() {
    let (mut server, tunnel) = shared(&[]);
    let room = server.new_room(2, 2);
    let mut visitor = Socket::join(tunnel.port, "ben", &room).unwrap();
    assert!(!tunnel.has_ended());
    assert_eq!(switch(&server, false).json()["internet"]["state"], "off");
    while visitor.next().is_some() {}
    assert!(Socket::open(tunnel.port, &room).is_none());
    eventually(|| tunnel.has_ended());

    for ending in ["TERM", "KILL"] {
        switch(&server, true);
        let tunnel = once_on(&server);
        signal(ending, &server.process.0.id().to_string());
        server.process.0.wait().unwrap();
        eventually(|| tunnel.has_ended());
        server.start_again();
    }
}

#[test]
fn through_a_tunnel_only_the_owner_and_a_rooms_players_make_rooms() {
    let (server, tunnel) = shared(&[]);
    let room = server.new_room(2, 2);
    let watch_id = server.watch_id(&room);
    let from = |id| [("Boardroom-From-Room", id)];
    for headers in [
        &[][..],
        &from(&*watch_id),
        &from("guess"),
        &[("X-Forwarded-For", "127.0.0.1")],
    ] {
        assert_eq!(tunnel.create(headers).error(), (403, "forbidden".into()));
        assert_eq!(
            tunnel.post("records/open", headers, "(;B[aa])").error().0,
            403
        );
    }
    assert_eq!(tunnel.post("owner/sharing", &[], "{}").error().0, 403);
    let key = server.owner_key();
    assert_eq!(tunnel.create(&[("Boardroom-Owner-Key", &key)]).status, 201);

    // A bad file costs nothing, and the rooms that come of a room share its quota.
    assert_eq!(
        tunnel.post("records/open", &from(&room), "junk").status,
        400
    );
    let mut latest = tunnel.post("records/open", &from(&room), "(;B[aa])").json();
    for _ in 1..50 {
        latest = tunnel
            .create(&[("Boardroom-From-Room", latest["id"].as_str().unwrap())])
            .json();
    }
    for id in [latest["id"].as_str().unwrap(), &room] {
        assert_eq!(
            tunnel.create(&[("Boardroom-From-Room", id)]).error(),
            (429, "rate_limited".into())
        );
    }
    let other_room = server.new_room(2, 2);
    assert_eq!(
        tunnel
            .create(&[("Boardroom-From-Room", &other_room)])
            .status,
        201
    );
}

#[test]
fn through_a_tunnel_a_clubs_challenges_count_against_its_quota_and_its_pairings_do_not() {
    let (server, tunnel) = shared(&[]);
    assert_eq!(tunnel.post("clubs", &[], "{}").error().0, 403);
    let club = club_of(&server, 1);
    let mut numbers = 1..;
    let mut as_visitor = |command: Value| {
        let body = json!({ "client": "c1", "n": numbers.next(), "command": command });
        tunnel.post(&format!("clubs/{club}/commands"), &[], &body.to_string())
    };
    as_visitor(json!({ "type": "join", "name": "Visitor" }));
    let members = server.view(&club)["members"].take();
    let room = json!({ "game": "gomoku" });
    act(
        &server,
        "host",
        &club,
        json!({ "type": "club_options", "challenges": true }),
    );
    for count in 1..=51 {
        act(&server, "host", &club, json!({ "type": "call_off" }));
        let challenge = json!({ "type": "challenge", "opponent": members[1]["id"], "room": room });
        act(&server, "p0", &club, challenge);
        let answer = as_visitor(json!({ "type": "accept_challenge", "by": members[0]["id"] }));
        assert_eq!(answer.status, if count <= 50 { 200 } else { 429 });
    }
    act(
        &server,
        "host",
        &club,
        json!({ "type": "pair_all", "room": room }),
    );
}

#[test]
fn a_public_url_and_a_key_to_make_rooms_keep_their_meaning() {
    let (server, tunnel) = shared(&[
        "--create-key",
        "sesame",
        "--public-url",
        "https://club.example",
    ]);
    assert_eq!(address(&server), "https://club.example");
    let room = tunnel.create(&[("Boardroom-Create-Key", "sesame")]).json();
    let from_room = [("Boardroom-From-Room", room["id"].as_str().unwrap())];
    assert_eq!(
        tunnel.create(&from_room).error(),
        (403, "key_needed".into())
    );
}

#[test]
fn a_visitors_address_is_believed_only_from_the_services_header_on_the_tunnels_port() {
    let (server, tunnel) = shared(&[]);
    let transfer = json!({ "secret": secret("visitor") }).to_string();
    let is_ever_limited = |send: &dyn Fn(&str) -> Answer| {
        (0..250).any(|n| send(&format!("198.51.100.{n}")).status == 429)
    };
    let through_tunnel = |headers: &[(&str, &str)]| tunnel.post("transfers", headers, &transfer);
    assert!(!is_ever_limited(&|claim| through_tunnel(&[(
        "Cf-Connecting-Ip",
        claim
    )])));
    assert!(is_ever_limited(&|claim| {
        through_tunnel(&[
            ("Cf-Connecting-Ip", "203.0.113.1"),
            ("X-Forwarded-For", claim),
        ])
    }));
    assert!(is_ever_limited(&|claim| {
        let headers = [("Cf-Connecting-Ip", claim), ("X-Forwarded-For", claim)];
        server.request("POST", "/api/v1/transfers", &headers, transfer.as_bytes())
    }));
    // The tunnel's name, too, is this server's only on that port.
    assert_eq!(
        server
            .request("GET", "/", &[("Host", &tunnel.name)], b"")
            .status,
        403
    );
}

#[test]
fn a_command_of_ones_own_gets_the_port_and_its_first_address_stands() {
    let command = "echo 'Available at https://p{port}.example/.' >&2; /bin/sleep 0.1; \
                   echo https://docs.example; echo > $PATH/done; read -r _";
    let server = start(Data::new(), &["--tunnel", command]);
    eventually(|| server.data.folder().join("done").exists() && address(&server).is_string());
    let link = address(&server).as_str().unwrap().to_owned();
    let port = link
        .trim_start_matches("https://p")
        .trim_end_matches(".example");
    let answer = Answer::fetch(
        "GET",
        &format!("http://127.0.0.1:{port}/api/v1/server"),
        &[],
        b"",
    );
    assert_eq!(answer.json()["may_create"], false);
    assert_eq!(answer.json()["address"], link);
    assert_eq!(internet(&server)["consent"], json!(null));

    assert!(!server.log().contains("has no {port}"));

    let mistyped = start(Data::new(), &["--tunnel", "tailscail funnel 1919"]);
    assert!(mistyped.log().contains("has no {port}"));
    eventually(|| mistyped.log().contains("tailscail") && mistyped.log().contains("by hand"));
}
