//! Sets of problems over HTTP.

use serde_json::{Value, json};

use crate::support::{Answer, Server, eventually, secret};

const CORNERS: &str = include_str!("../data/problems/corners.sgf");
const ENDING: &str = include_str!("../data/problems/ending.obf");

fn new_set(server: &Server, file: &str) -> String {
    let answer = server.post("host", "/api/v1/problems?name=Week%203.sgf", file);
    assert_eq!(answer.status, 201, "{}", answer.text);
    answer.json()["id"].as_str().unwrap().to_owned()
}

fn get_as(server: &Server, person: &str, path: &str) -> Answer {
    let bearer = format!("Bearer {}", secret(person));
    let path = format!("/api/v1/rooms/{path}");
    server.request("GET", &path, &[("Authorization", &bearer)], b"")
}

fn view_as(server: &Server, person: &str, room: &str) -> Value {
    get_as(server, person, room).json()["view"].take()
}

fn solve(column: u8, row: u8) -> Value {
    json!({ "type": "solve", "point": [column, row] })
}

#[test]
fn progress_survives_a_kill_and_is_downloaded_by_the_teacher() {
    let mut server = Server::start();
    let room = new_set(&server, CORNERS);
    server.command("ann", &room, 1, json!({ "type": "name", "name": "=Ann" }));
    server.command("ann", &room, 2, solve(1, 6));
    server.kill();
    server.start_again();
    server.command("ann", &room, 3, solve(2, 6));
    let view = view_as(&server, "ann", &room);
    assert_eq!(view["problem"]["verdict"], "right");
    assert_eq!(view["about"]["title"], "Week 3");

    let table = get_as(&server, "host", &format!("{room}/progress"));
    assert_eq!(table.headers["content-type"], "text/csv; charset=utf-8");
    assert_eq!(
        table.text.lines().nth(1),
        Some(r#""'=Ann",1,1,0,"at once","","""#)
    );
}

#[test]
fn no_file_gives_an_answer_to_anyone_but_the_host() {
    let server = Server::start();
    let room = new_set(&server, CORNERS);
    let watch_id = server.watch_id(&room);
    for file in ["problems", "problems?number=1", "answers"] {
        let path = format!("{room}/{file}");
        assert!(
            get_as(&server, "host", &path)
                .text
                .contains("takes them all"),
            "{file}"
        );
    }
    for file in [
        "problems",
        "problems?number=1",
        "problems?at=0",
        "answers",
        "progress",
        "record",
        "record?all=true",
        "diagram",
        "print",
    ] {
        for answer in [
            get_as(&server, "ann", &format!("{room}/{file}")),
            get_as(&server, "host", &format!("{watch_id}/{file}")),
            server.get(&format!("/api/v1/rooms/{room}/{file}")),
        ] {
            assert!(
                [403, 409].contains(&answer.status),
                "{file}: {}",
                answer.text
            );
        }
    }
    let worksheet = server
        .get(&format!("/api/v1/rooms/{watch_id}/worksheet?to=2"))
        .text;
    assert!(worksheet.contains("Kill White.") && !worksheet.contains("takes them all"));
    assert_eq!(worksheet.matches(" to play</h2>").count(), 2);
}

#[test]
fn the_files_of_a_form_make_one_set_and_only_the_host_adds_more() {
    let server = Server::start();
    let mut form = String::new();
    for (name, file) in [
        ("10.sgf", "(;SZ[5]AW[aa];B[ba])"),
        ("bad.sgf", "(;B[hello])"),
        ("9.sgf", "(;SZ[5]AB[aa];W[ba])"),
    ] {
        form += &format!(
            "--line\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n{file}\r\n"
        );
    }
    form += "--line--\r\n";
    let bearer = format!("Bearer {}", secret("host"));
    let headers = [
        ("Authorization", bearer.as_str()),
        ("Content-Type", "multipart/form-data; boundary=line"),
    ];
    let send = |body: &str| {
        server.request(
            "POST",
            "/api/v1/problems?title=Two",
            &headers,
            body.as_bytes(),
        )
    };
    assert_eq!(send(&form[..90]).error(), (400, "malformed".into()));
    let room = send(&form).json()["id"].as_str().unwrap().to_owned();
    let view = view_as(&server, "host", &room);
    assert_eq!(
        (&view["problem"]["name"], &view["set"]["count"]),
        (&json!("9"), &json!(2))
    );
    assert!(
        view["doubts"]
            .to_string()
            .contains("bad.sgf: It cannot be read: line 1")
    );

    let add = |person| server.post(person, &format!("/api/v1/rooms/{room}/problems"), CORNERS);
    assert_eq!(add("ann").error(), (403, "forbidden".into()));
    assert_eq!(add("host").json(), json!({ "added": 3, "count": 5 }));
    assert_eq!(add("host").json(), json!({ "added": 0, "count": 5 }));
    let board = server.new_room(9, 9);
    let to_board = server.post("host", &format!("/api/v1/rooms/{board}/problems"), CORNERS);
    assert_eq!(to_board.error(), (409, "conflict".into()));
    assert_eq!(
        server
            .post("host", "/api/v1/problems", "Dear parents")
            .error(),
        (400, "invalid".into())
    );
}

#[test]
fn the_servers_solver_judges_an_ending_and_prints_its_answer() {
    let server = Server::start();
    let room = new_set(&server, ENDING);
    server.command(
        "host",
        &room,
        1,
        json!({ "type": "set_options", "first_move_only": true }),
    );
    for (person, point, verdict) in [("ann", solve(0, 0), "right"), ("bob", solve(1, 0), "wrong")] {
        server.command(person, &room, 1, point);
        eventually(|| view_as(&server, person, &room)["problem"]["verdict"] == verdict);
    }
    let answers = get_as(&server, "host", &format!("{room}/answers")).text;
    assert!(answers.contains("a1 ends at +16."), "{answers}");
}
