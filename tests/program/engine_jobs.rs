//! Engines' jobs in the real server: several at once, and what becomes of one that is withdrawn.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Server, eventually};

/// It notes each start, question and answer. It answers for a colour once there is a file of that
/// name.
const ENGINE: &str = r#"
cd "$(dirname "$0")"
echo >> starts
while read -r request color _; do
  if [ "$request" = genmove ]; then
    echo >> questions
    until [ -s "$color" ]; do sleep 0.02; done
    printf '= %s\n\n' "$(cat "$color")"
    echo >> answers
  else
    printf '=\n\n'
  fi
done
"#;

struct Setting {
    server: Server,
    folder: TempDir,
}

impl Setting {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("engine");
        fs::write(&script, ENGINE).unwrap();
        let engine = format!("Patient=sh {}", script.display());
        Self {
            server: Server::start_with(&[
                "--no-rate-limit",
                "--engine",
                &engine,
                "--engine-timeout",
                "600",
            ]),
            folder,
        }
    }

    fn count(&self, file: &str) -> usize {
        fs::read(self.folder.path().join(file))
            .unwrap_or_default()
            .len()
    }

    fn answer(&self, color: &str, point: &str) {
        fs::write(self.folder.path().join(color), point).unwrap();
    }

    fn send(&self, room: &str, n: u64, command: Value) {
        assert_eq!(self.server.command("host", room, n, command).status, 200);
    }

    /// The host is Black, and the engine White.
    fn new_game(&self) -> String {
        self.server
            .create(json!({ "game": "go", "width": 5, "engine": "Patient" }))
    }
}

fn play(column: u8) -> Value {
    json!({ "type": "play", "point": [column, 2], "after": 0 })
}

fn suggest() -> Value {
    json!({ "type": "suggest", "engine": "Patient" })
}

#[test]
fn a_take_back_withdraws_the_question_and_keeps_the_engines_process() {
    let setting = Setting::new();
    let room = setting.new_game();
    setting.send(&room, 1, play(2));
    eventually(|| setting.count("questions") == 1);
    setting.send(&room, 2, json!({ "type": "ask", "wish": "take_back" }));

    // A process that had been ended would never reach the end of this question.
    setting.answer("W", "A1");
    eventually(|| setting.count("answers") == 1);
    assert_eq!(setting.server.view(&room)["position"]["moves"], 0);

    setting.send(&room, 3, play(3));
    eventually(|| {
        setting.server.view(&room)["rows"] == json!([".....", ".....", "...B.", ".....", "W...."])
    });
}

#[test]
fn a_move_waits_for_no_suggestion_however_many_there_are() {
    let setting = Setting::new();
    let room = setting.new_game();
    setting.send(&room, 1, suggest());
    eventually(|| setting.count("questions") == 1);
    let mut last_board = String::new();
    for _ in 0..100 {
        last_board = setting.server.new_room(5, 5);
        setting.send(&last_board, 1, suggest());
    }
    eventually(|| {
        setting.server.view(&last_board)["counsel"]["text"] == "The server's engines are all busy."
    });

    setting.answer("W", "A1");
    setting.send(&room, 2, play(2));
    eventually(|| setting.server.view(&room)["position"]["moves"] == 2);

    // The room's own suggestion went on meanwhile, and was not asked for again.
    assert_eq!(setting.count("starts"), 3);
    setting.answer("B", "E5");
    eventually(|| {
        setting
            .server
            .data
            .query("SELECT count(*) FROM entries WHERE entry LIKE '%answered%move%'")
            == "100"
    });
}

#[test]
fn a_review_tells_how_far_it_has_got_and_only_its_end_is_stored() {
    let server = Server::start();
    let room = server
        .post("host", "/api/v1/records/open", "e6 f4 e3 f6 g5 d6 e7 f5 c5")
        .json();
    let mut socket = server.join("host", room["id"].as_str().unwrap());
    socket.command(1, json!({ "type": "review" }));

    let partial = socket.find(|message| message["counsel"]["progress"].is_array());
    assert_eq!(
        (&partial["seq"], &partial["counsel"]["progress"]),
        (&json!(1), &json!([1, 9]))
    );
    let last = socket.find(|message| message["review"].is_array());
    assert_eq!(
        (&last["seq"], &last["counsel"]["progress"]),
        (&json!(2), &Value::Null)
    );
}

#[test]
fn a_full_queue_of_reviews_keeps_neither_values_nor_a_game_waiting() {
    let server = Server::start_with(&["--no-rate-limit"]);
    let study = |command: Value| {
        let room = server.open_record("f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b1");
        assert_eq!(
            server
                .command("host", &room, 1, json!({ "type": "study" }))
                .status,
            200
        );
        assert_eq!(server.command("host", &room, 2, command).status, 200);
        room
    };
    let mut last = String::new();
    eventually(|| {
        for _ in 0..20 {
            last = study(json!({ "type": "review" }));
        }
        server.view(&last)["counsel"]["text"] == "The server's engines are all busy."
    });

    let valued = study(json!({ "type": "values", "on": true }));
    eventually(|| server.view(&valued)["counsel"]["values"][0].is_array());
    let game =
        server.create(json!({ "game": "othello", "seat": "black", "engine": "Computer, level 1" }));
    server.command(
        "host",
        &game,
        1,
        json!({ "type": "play", "point": [5, 4], "after": 0 }),
    );
    eventually(|| server.view(&game)["position"]["moves"] == 2);
    let reviewed = server
        .data
        .query("SELECT count(*) FROM entries WHERE entry LIKE '%judged%'");
    assert!(
        reviewed.parse::<usize>().unwrap() < 90,
        "the reviews went first"
    );
}

#[test]
fn an_engines_clock_stands_while_it_starts() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("engine");
    let slow = "cd \"$(dirname \"$0\")\"; until [ -e loaded ]; do sleep 0.02; done\n";
    fs::write(&script, format!("{slow}{ENGINE}")).unwrap();
    let server = Server::start_with(&["--engine", &format!("Slow=sh {}", script.display())]);
    let clock = json!({ "system": "absolute", "main": 600 });
    let room = server.create(json!({ "game": "go", "width": 5, "engine": "Slow", "clock": clock }));
    server.command("host", &room, 1, play(2));

    let contest = || server.view(&room)["contest"].clone();
    eventually(|| contest()["status"] == "Slow is starting");
    assert_eq!(contest()["seats"][1]["clock"]["since"], Value::Null);
    fs::write(folder.path().join("loaded"), "").unwrap();
    eventually(|| contest()["status"] == "Slow is thinking");
    assert!(contest()["seats"][1]["clock"]["since"].is_number());
}

#[test]
fn two_games_at_once_get_a_process_each_and_a_later_game_needs_no_new_one() {
    let setting = Setting::new();
    let rooms = [setting.new_game(), setting.new_game()];
    let mut n = 0;
    for (turn, answer) in ["A1", "B1", "C1"].into_iter().enumerate() {
        setting.answer("W", answer);
        for (game, room) in rooms.iter().enumerate() {
            n += 1;
            let play = json!({ "type": "play", "point": [turn, game], "after": 2 * turn });
            setting.send(room, n, play);
            eventually(|| setting.server.view(room)["position"]["moves"] == 2 * turn + 2);
        }
    }
    let later = setting.new_game();
    setting.send(&later, 1, play(4));
    eventually(|| setting.server.view(&later)["position"]["moves"] == 2);
    assert_eq!(setting.count("starts"), 2);
}
