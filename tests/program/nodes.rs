//! Several nodes on one PostgreSQL.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::clocks::started;
use crate::support::{Data, Load, Postgres, Server, eventually, say, set};

fn two_nodes() -> [Server; 2] {
    two_nodes_on(&Data::postgres())
}

/// They start at the same moment, to show that only one of them makes the tables.
fn two_nodes_on(data: &Data) -> [Server; 2] {
    let start = || Server::start_on(data.clone(), &["--no-rate-limit"]);
    std::thread::scope(|scope| {
        let first = scope.spawn(start);
        let second = scope.spawn(start);
        [first.join().unwrap(), second.join().unwrap()]
    })
}

fn has_players(count: usize) -> impl Fn(&Value) -> bool {
    move |message| {
        message["people"]["players"]
            .as_array()
            .is_some_and(|players| players.len() == count)
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn players_on_two_nodes_see_each_other_their_pointers_and_their_moves() {
    let [first, mut second] = two_nodes();
    let room = first.new_room(2, 2);
    let mut ann = first.join("ann", &room);
    let mut bob = second.join("bob", &room);
    ann.find(has_players(2));
    eventually(|| has_players(2)(&second.view(&room)));
    bob.send(json!({ "type": "point", "point": [1, 0] }));
    assert_eq!(ann.until("pointer")["point"], json!([1, 0]));

    ann.command(1, set(0, 0, "black"));
    bob.catch_up(1);
    bob.command(1, say("a NUL \0 and an é"));
    bob.command(2, set(1, 1, "white"));
    let seq = bob.find(|message| message["n"] == 2)["seq"]
        .as_u64()
        .unwrap();
    assert_eq!(
        first.view(&room)["rows"],
        json!(["B.", ".W"]),
        "what is acknowledged can be read on any node"
    );
    ann.catch_up(seq);
    assert_eq!(ann.rows, bob.rows);

    second.kill();
    ann.find(has_players(1));
    second.start_again();
    assert_eq!(
        second
            .command("host", &room, 1, json!({ "type": "delete" }))
            .status,
        200
    );
    assert_eq!(ann.until("error")["code"], "not_found");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_move_arrives_though_its_notice_is_lost() {
    let [first, second] = two_nodes();
    let room = first.new_room(2, 2);
    let mut ann = first.join("ann", &room);
    second.command("bob", &room, 1, set(0, 0, "white"));
    ann.catch_up(1);
    let entry = second.data.query("SELECT entry FROM entries WHERE seq = 1");
    // An entry with the same time and author, written behind the nodes' backs.
    let (start_of_entry, _) = entry.split_once(r#","origin""#).unwrap();
    let unannounced = format!(r#"{start_of_entry},"events":[{{"said":"hello"}}]}}"#);
    second.data.execute(&format!(
        "INSERT INTO entries SELECT key, 2, '{unannounced}' FROM rooms"
    ));
    ann.catch_up(2);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn of_two_moves_that_race_from_one_position_exactly_one_is_played() {
    let nodes = two_nodes();
    let room = nodes[0].create(json!({ "game": "gomoku", "seat": "both" }));
    for node in &nodes {
        node.view(&room);
    }
    let postgres = nodes[0].data.postgres.as_ref().unwrap();
    let mut sockets = nodes.each_ref().map(|node| node.join("host", &room));
    nodes[0].data.holding_up_writes(|| {
        for (n, socket) in (1..).zip(&mut sockets) {
            socket.command(n, json!({ "type": "play", "point": [n, n], "after": 0 }));
        }
        eventually(|| postgres.blocked_sessions() == 2);
    });
    let mut answers =
        sockets.map(|mut socket| socket.find(|message| message["n"].is_u64())["type"].to_string());
    answers.sort();
    assert_eq!(answers, [r#""ack""#, r#""refused""#]);
    assert_eq!(
        nodes.map(|node| node.view(&room)["position"]["moves"].take()),
        [1, 1]
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn killing_nodes_and_crashing_postgres_loses_and_doubles_nothing() {
    let kills: usize = std::env::var("BOARDROOM_KILLS").map_or(20, |kills| kills.parse().unwrap());
    let postgres = Arc::new(Postgres::start());
    let mut nodes = two_nodes_on(&Data::on(Arc::clone(&postgres)));
    let load = Load::start(&nodes[0], &[nodes[0].port, nodes[1].port]);
    // PostgreSQL's recovery makes a round slow, so there are a tenth as many as were asked for.
    for round in 0..kills / 10 {
        load.let_run();
        nodes[round % 2].kill();
        load.let_run();
        nodes[round % 2].start_again();
        postgres.cluster().crash();
        assert_eq!(nodes[0].get("/healthz").status, 503);
        postgres.cluster().resume();
    }
    load.check(&nodes[0].data);
    assert_eq!(nodes.map(|node| node.get("/healthz").status), [200, 200]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_engine_moves_once_and_a_flag_falls_once() {
    let nodes = two_nodes();
    let room = nodes[0]
        .create(json!({ "game": "othello", "seat": "black", "engine": "Computer, level 1" }));
    let mut sockets = nodes.each_ref().map(|node| node.join("host", &room));
    sockets[0].command(1, json!({ "type": "play", "point": [5, 4], "after": 0 }));
    for socket in &mut sockets {
        socket.catch_up(2);
    }

    // The two seconds until this flag falls also outlast any second search for the engine's move.
    let timed = started(&nodes[0], 2);
    for mut socket in nodes.each_ref().map(|node| node.join("host", &timed)) {
        socket.catch_up(2);
    }
    // A node deals with its engines and timers before any command. So if it had anything more to
    // write, its line of chat would not be the very next entry.
    for id in [&room, &timed] {
        assert_eq!(
            nodes[0].command("ann", id, 1, say("done?")).json(),
            json!({ "seq": 3 })
        );
        assert_eq!(
            nodes[1].command("bob", id, 1, say("done")).json(),
            json!({ "seq": 4 })
        );
    }
    assert_eq!(
        nodes[1]
            .data
            .query("SELECT max(seq) FROM entries GROUP BY room"),
        "4\n4"
    );
    assert_eq!(nodes[1].view(&room)["position"]["moves"], 2);
    assert_eq!(
        nodes[1].view(&timed)["contest"]["status"],
        "Black wins on time"
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_dead_nodes_clocks_are_kept_by_another() {
    let [mut first, second] = two_nodes();
    started(&first, 3);
    first.kill();
    eventually(|| {
        second
            .data
            .query("SELECT count(*) FROM entries WHERE entry LIKE '%decided%black%time%'")
            == "1"
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_hears_only_of_the_rooms_that_it_has_open() {
    let data = Data::postgres();
    let [first, second, third] = [0; 3].map(|_| Server::start_counting(data.clone()));
    let (shared, alone) = (first.new_room(9, 9), first.new_room(9, 9));
    let mut ann = first.join("ann", &shared);
    let mut bob = second.join("bob", &shared);
    ann.find(has_players(2));
    let _elsewhere = third.join("cy", &third.new_room(9, 9));
    for n in 1..=200 {
        assert_eq!(first.command("ann", &alone, n, say("Alone")).status, 200);
    }
    for n in 1..=10 {
        ann.command(n, say("Together"));
        bob.catch_up(n);
    }
    let heard = |node: &Server| node.metric("boardroom_notices_total");
    assert!((10..100).contains(&heard(&second)), "{}", heard(&second));
    assert_eq!(heard(&third), 0);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_lost_race_reads_the_end_of_the_log_and_not_the_whole() {
    let server = Server::start_counting(Data::postgres());
    let room = server.new_room(2, 2);
    let mut ann = server.join("ann", &room);
    for n in 1..=3000 {
        ann.command(n, say("Once more"));
    }
    ann.find(|message| message["n"] == 3000);
    let entry = server.data.query("SELECT entry FROM entries WHERE seq = 1");
    let (start_of_entry, _) = entry.split_once(r#","origin""#).unwrap();
    let winner = format!(r#"{start_of_entry},"events":[{{"said":"I was first"}}]}}"#);
    let postgres = server.data.postgres.as_ref().unwrap();
    let insert = format!("INSERT INTO entries SELECT key, 3001, '{winner}' FROM rooms");
    postgres.commit_after(&insert, || {
        ann.command(3001, set(0, 0, "black"));
        eventually(|| postgres.blocked_sessions() == 1);
    });
    assert_eq!(ann.until("ack")["seq"], 3002);
    assert_eq!(server.view(&room)["chat"][499]["text"], "I was first");
    assert_eq!(server.metric("boardroom_conflicts_total"), 1);
    assert!(server.metric("boardroom_entries_read_total") < 500);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn rooms_that_write_together_share_a_commit_and_one_that_fails_harms_no_other() {
    let server = Server::start_on(Data::postgres(), &[]);
    let mut sockets: Vec<_> = (0..20)
        .map(|_| server.join("ann", &server.new_room(2, 2)))
        .collect();
    server
        .data
        .execute("ALTER TABLE entries ADD CHECK (entry NOT LIKE '%trap%')");
    let mut say_together = |n, last_text| {
        server.data.holding_up_writes(|| {
            for (index, socket) in sockets.iter_mut().enumerate() {
                socket.command(n, say(if index == 19 { last_text } else { "Hello" }));
                socket.round_trip();
            }
        });
        let is_answer = |message: &Value| message["n"] == n || message["type"] == "error";
        let answers = sockets.iter_mut().map(|socket| socket.find(is_answer));
        answers.filter(|answer| answer["type"] == "ack").count()
    };
    assert_eq!(say_together(1, "Hello"), 20);
    let commits = server
        .data
        .query("SELECT count(DISTINCT xmin::text) FROM entries WHERE seq = 1");
    assert!(commits.parse::<usize>().unwrap() <= 4, "{commits}");
    assert_eq!(say_together(2, "trap"), 19);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_that_writes_without_a_pause_leaves_another_its_turns() {
    let [first, second] = two_nodes();
    let room = first.new_room(2, 2);
    let is_over = AtomicBool::new(false);
    let statuses: Vec<u16> = std::thread::scope(|scope| {
        let mut ann = first.join("ann", &room);
        let _bob = second.join("bob", &room);
        ann.find(has_players(2));
        let is_over = &is_over;
        scope.spawn(move || {
            for n in (1..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                ann.command(n, say("More"));
                if n > 20 {
                    ann.until("ack");
                }
            }
        });
        let statuses = (1..=20)
            .map(|n| second.command("bob", &room, n, say("Me too")).status)
            .collect();
        is_over.store(true, Ordering::Relaxed);
        statuses
    });
    assert_eq!(statuses, [200; 20]);
}
