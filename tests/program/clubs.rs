//! Clubs, whose games are rooms with logs of their own.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Answer, Data, Server, eventually, secret};

const DAY: u64 = 86_400_000;

/// A club whose members are the people "p0", "p1" and so on.
pub(crate) fn club_of(server: &Server, size: usize) -> String {
    let answer = server.post("host", "/api/v1/clubs", r#"{"title":"Tuesdays"}"#);
    assert_eq!(answer.status, 201);
    let club = answer.json()["id"].as_str().unwrap().to_owned();
    for person in (0..size).map(|number| format!("p{number}")) {
        act(
            server,
            &person,
            &club,
            json!({ "type": "join", "name": person }),
        );
    }
    club
}

pub(crate) fn attempt(server: &Server, person: &str, id: &str, command: Value) -> Answer {
    static NUMBERS: AtomicU64 = AtomicU64::new(1);
    server.command(person, id, NUMBERS.fetch_add(1, Ordering::Relaxed), command)
}

#[track_caller]
pub(crate) fn act(server: &Server, person: &str, id: &str, command: Value) {
    let answer = attempt(server, person, id, command);
    assert_eq!(answer.status, 200, "{}", answer.text);
}

fn swiss(room: Value) -> Value {
    json!({ "type": "start_tournament", "system": "swiss", "rounds": 9, "room": room })
}

/// Starts a tournament and its first round, and returns the first board.
fn first_round(server: &Server, club: &str, room: Value) -> Game {
    act(server, "host", club, swiss(room));
    act(server, "host", club, json!({ "type": "pair_round" }));
    Game::on_board(server, club, 0)
}

struct Game {
    id: String,
    watch_id: String,
    black: String,
    white: String,
}

impl Game {
    fn on_board(server: &Server, club: &str, index: usize) -> Self {
        let view = server.view(club);
        let board = &view["boards"][index];
        let name = |color: &str| {
            let mut members = view["members"].as_array().unwrap().iter();
            let member = members.find(|it| it["id"] == board[color]).unwrap();
            member["name"].as_str().unwrap().to_owned()
        };
        let watch_id = board["watch_id"].as_str().unwrap().to_owned();
        Self {
            id: format!("{club}{watch_id}"),
            watch_id,
            black: name("black"),
            white: name("white"),
        }
    }
}

fn first_move() -> Value {
    json!({ "type": "play", "point": [4, 4], "after": 0 })
}

fn room_count(server: &Server) -> usize {
    let count = server.data.query("SELECT count(*) FROM rooms");
    count.parse().unwrap()
}

fn has_entry(server: &Server, text: &str) -> bool {
    let query = format!("SELECT count(*) FROM entries WHERE entry LIKE '%{text}%'");
    server.data.query(&query) != "0"
}

#[test]
fn a_tournament_is_run_through_a_clubs_own_routes() {
    let server = Server::start();
    let club = club_of(&server, 3);
    let commands = [
        swiss(json!({ "game": "gomoku" })),
        json!({ "type": "pair_round" }),
        json!({ "type": "set_result", "board": 1, "winner": "black" }),
    ];
    for (n, command) in (1..).zip(commands) {
        let body = json!({ "client": "own", "n": n, "command": command });
        let path = format!("/api/v1/clubs/{club}/commands");
        assert_eq!(server.post("host", &path, body.to_string()).status, 200);
    }
    let view = server.get(&format!("/api/v1/clubs/{club}")).json()["view"].take();
    let [board] = view["boards"].as_array().unwrap().as_slice() else {
        panic!("a bye is no board: {view}")
    };
    assert_eq!((&board["id"], &board["round"]), (&json!(1), &json!(1)));
    assert_eq!(board["outcome"]["winner"], "black");
    let standings = view["standings"].as_array().unwrap();
    let points: Vec<_> = standings.iter().map(|it| it["points"].as_f64()).collect();
    assert_eq!(points, [Some(1.0), Some(1.0), Some(0.0)]);
    assert_eq!(standings[2]["member"], board["white"]);
    assert_eq!(server.get(&format!("/c/{club}")).status, 200);

    let room = server.new_room(9, 9);
    assert_ne!(server.get(&format!("/api/v1/clubs/{room}")).status, 200);
}

#[test]
fn a_kill_while_a_round_starts_leaves_each_game_made_exactly_once() {
    let mut server = Server::start();
    let club = club_of(&server, 20);
    act(&server, "host", &club, swiss(json!({ "game": "go" })));
    let path = format!("/api/v1/clubs/{club}/commands");
    for (round, delay) in (1..).zip([0, 3, 6, 12, 25, 50]) {
        let body = json!({ "client": "own", "n": round, "command": { "type": "pair_round" } });
        let request = ureq::post(server.url(&path))
            .config()
            .proxy(None)
            .build()
            .header("Authorization", format!("Bearer {}", secret("host")));
        std::thread::scope(|scope| {
            scope.spawn(|| request.send(body.to_string()).is_ok());
            std::thread::sleep(Duration::from_millis(delay));
            server.kill();
        });
        server.start_again();
        // The client has had no answer, and so asks again.
        assert_eq!(server.post("host", &path, body.to_string()).status, 200);
        let boards = server.view(&club)["boards"].as_array().unwrap().clone();
        assert_eq!(
            (boards.len(), room_count(&server)),
            (10 * round, 1 + 10 * round)
        );
        for board in &boards[10 * (round - 1)..] {
            let result = json!({ "type": "set_result", "board": board["id"], "winner": "white" });
            act(&server, "host", &club, result);
        }
    }
}

/// This is the worst that such a kill can leave, which the test above meets only by luck.
#[test]
fn a_game_that_a_kill_left_unmade_is_made_and_the_others_keep_their_moves() {
    let mut server = Server::start();
    let club = club_of(&server, 4);
    let made = first_round(&server, &club, json!({ "game": "go" }));
    let unmade = Game::on_board(&server, &club, 1);
    act(&server, &made.black, &made.id, first_move());
    server.kill();
    server.data.execute(&format!(
        "DELETE FROM entries WHERE room IN (SELECT key FROM rooms WHERE id = '{0}');
         DELETE FROM rooms WHERE id = '{0}'",
        unmade.id
    ));
    server.start_again();
    assert_eq!(server.view(&club)["wall"][0]["picture"]["moves"], 1);
    act(&server, &unmade.black, &unmade.id, first_move());
    assert_eq!(room_count(&server), 3);
}

#[test]
fn a_flag_that_falls_reaches_the_club_with_nobody_connected() {
    let mut server = Server::start();
    let club = club_of(&server, 2);
    let clock = json!({ "system": "absolute", "main": 2 });
    let game = first_round(&server, &club, json!({ "game": "go", "clock": clock }));
    act(&server, &game.black, &game.id, first_move());
    server.kill();
    server.start_again();
    eventually(|| has_entry(&server, "result_reported"));
    let view = server.view(&club);
    assert_eq!(
        view["boards"][0]["outcome"],
        json!({ "winner": "black", "reason": "time" })
    );
    assert_eq!(view["standings"][0]["member"], view["boards"][0]["black"]);
}

#[test]
fn one_socket_shows_every_board_and_a_link_to_watch_leads_to_no_other() {
    let server = Server::start();
    let club = club_of(&server, 4);
    let game = first_round(&server, &club, json!({ "game": "go", "width": 9 }));
    let for_watching = server.watch_id(&club);
    let mut wall = server.join("parent", &for_watching);
    act(&server, &game.black, &game.id, first_move());
    let patch = wall.find(|message| message["wall"][0][1]["picture"]["moves"] == 1);
    assert_eq!(patch["wall"][0][1]["picture"]["rows"][4], "....B....");

    for path in [
        format!("clubs/{for_watching}"),
        format!("clubs/{for_watching}/print?sheet=pairings"),
        format!("rooms/{}", game.watch_id),
        format!("rooms/{}/record", game.watch_id),
    ] {
        let answer = server.get(&format!("/api/v1/{path}"));
        assert_eq!(answer.status, 200, "{path}");
        assert!(!answer.text.contains(&club), "{path}");
    }
    let join = json!({ "type": "join", "name": "Parent" });
    assert_eq!(attempt(&server, "parent", &for_watching, join).status, 403);
}

#[test]
fn a_seat_is_its_members_alone_and_follows_them_to_a_new_tablet() {
    let server = Server::start();
    let club = club_of(&server, 4);
    let game = first_round(&server, &club, json!({ "game": "go" }));
    let other = Game::on_board(&server, &club, 1);
    act(
        &server,
        "eve",
        &club,
        json!({ "type": "join", "name": game.black }),
    );
    for person in ["eve", "stranger", "host", &game.white, &other.black] {
        assert_ne!(
            attempt(&server, person, &game.id, first_move()).status,
            200,
            "{person}"
        );
    }

    let mut old_tablet = server.join(&game.black, &game.id);
    let (member, key) = (
        server.view(&club)["boards"][0]["black"].take(),
        "k".repeat(32),
    );
    act(
        &server,
        "host",
        &club,
        json!({ "type": "offer_member", "member": member, "key": key }),
    );
    act(
        &server,
        "tablet",
        &club,
        json!({ "type": "claim_member", "key": key }),
    );
    let began = std::time::Instant::now();
    while old_tablet.next().is_some() {
        assert!(
            began.elapsed().as_secs() < 60,
            "the old tablet kept its seat"
        );
    }
    assert_eq!(
        attempt(&server, &game.black, &game.id, first_move()).status,
        403
    );
    act(&server, "tablet", &game.id, first_move());
}

#[test]
fn a_set_that_is_given_to_a_club_knows_its_members_by_name() {
    let server = Server::start();
    let club = club_of(&server, 2);
    let give = |person| {
        let bearer = format!("Bearer {}", secret(person));
        let headers = [("Authorization", &*bearer), ("Boardroom-For-Club", &club)];
        server.request(
            "POST",
            "/api/v1/problems",
            &headers,
            b"(;SZ[9]AW[aa];B[ba])",
        )
    };
    assert_eq!(give("p0").status, 403);
    let set = give("host").json()["id"].as_str().unwrap().to_owned();
    assert_eq!(server.view(&club)["club"]["lessons"][0]["problems"], true);
    act(
        &server,
        "p1",
        &set,
        json!({ "type": "solve", "point": [1, 0] }),
    );

    let bearer = format!("Bearer {}", secret("host"));
    let path = format!("/api/v1/rooms/{set}/progress");
    let table = server
        .request("GET", &path, &[("Authorization", &bearer)], b"")
        .text;
    assert!(table.contains("p1\",1,"), "{table}");
}

#[test]
fn a_backup_brings_a_club_and_its_games_back() {
    let server = Server::start();
    let club = club_of(&server, 2);
    let game = first_round(&server, &club, json!({ "game": "go" }));
    act(&server, &game.black, &game.id, first_move());
    let target = Data::new();
    let file = target.folder().join("rooms.db").display().to_string();
    for (data, verb) in [(&server.data, "backup"), (&target, "restore")] {
        assert!(
            data.command(&[verb, &file])
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    let restored = Server::start_on(target, &[]);
    assert_eq!(restored.view(&club)["wall"][0]["picture"]["moves"], 1);
    act(
        &restored,
        &game.white,
        &game.id,
        json!({ "type": "resign" }),
    );
    eventually(|| restored.view(&club)["standings"][0]["points"] == 1.0);
}

#[test]
fn a_living_clubs_games_are_never_idle_and_a_dead_one_takes_them_along() {
    let mut server = Server::start_with(&["--remove-idle-after", "1"]);
    let [living, dead] = [(); 2].map(|()| club_of(&server, 2));
    let kept = first_round(&server, &living, json!({ "game": "go" }));
    first_round(&server, &dead, json!({ "game": "go" }));
    server.kill();
    let ago = 2 * DAY;
    let age = format!("UPDATE rooms SET used_at = used_at - {ago} WHERE id <> '{living}'");
    server.data.execute(&age);
    server.start_again();
    eventually(|| server.log().contains("removed"));
    let ids = server
        .data
        .query("SELECT id FROM rooms ORDER BY length(id)");
    assert_eq!(ids, format!("{living}\n{}", kept.id));

    act(&server, "host", &living, json!({ "type": "delete" }));
    eventually(|| room_count(&server) == 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_club_on_two_nodes_makes_each_game_once_and_takes_each_result_once() {
    let first = Server::start_on(Data::postgres(), &[]);
    let second = first.another_node();
    let club = club_of(&first, 6);
    let mut walls = [&first, &second].map(|node| node.join("host", &club));
    let game = first_round(&first, &club, json!({ "game": "go" }));
    eventually(|| second.view(&club)["boards"][0].is_object());
    act(&second, &game.black, &game.id, first_move());
    act(&first, &game.white, &game.id, json!({ "type": "resign" }));
    for wall in &mut walls {
        wall.find(|message| message.to_string().contains("won by resignation"));
    }
    assert_eq!(room_count(&first), 4);
    let results = "SELECT count(*) FROM entries WHERE entry LIKE '%result_reported%'";
    assert_eq!(first.data.query(results), "1");
}
