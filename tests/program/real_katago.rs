//! The real server with the real KataGo: as its analysis engine, and as an outside engine over GTP.

use std::cell::Cell;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Data, Server, eventually, katago_network, katago_program};

/// Black's fourth move, in the corner, leaves the stone on E5 to be captured.
const BLUNDER: &str =
    "(;SZ[9]KM[7]RU[Chinese]RE[W+R];B[ee];W[de];B[ff];W[ed];B[dg];W[fe];B[aa];W[ef])";

/// Black has the four left columns and White the five right ones, with a black stone among them.
const FINISHED: [&str; 9] = [
    "...BW....",
    "...BW....",
    "...BWB...",
    "...BW....",
    "...BW....",
    "...BW....",
    "...BW....",
    "...BW....",
    "...BW....",
];

/// A server whose KataGo is started through a script, which notes its process and what it is told.
struct Setting {
    server: Server,
    folder: TempDir,
    commands: Cell<u64>,
}

impl Setting {
    fn new() -> Self {
        Self::with(|script| {
            vec![
                "--katago".into(),
                script.into(),
                "--katago-model".into(),
                katago_network(),
            ]
        })
    }

    /// The engine is called Kata. It makes few visits, so that a game is quick.
    fn over_gtp() -> Self {
        Self::with(|script| {
            let config = Path::new(script).with_file_name("gtp.cfg");
            let settings = "rules = tromp-taylor\nmaxVisits = 4\nnumSearchThreads = 1\n\
                logAllGTPCommunication = false\nlogSearchInfo = false\nponderingEnabled = false\n\
                allowResignation = true\nresignThreshold = -0.9\nresignConsecTurns = 3\n";
            fs::write(&config, settings).unwrap();
            let (network, config) = (katago_network(), config.display());
            let engine = format!("Kata={script} gtp -model '{network}' -config {config}");
            vec!["--no-katago".into(), "--engine".into(), engine]
        })
    }

    fn with(flags_for: impl FnOnce(&str) -> Vec<String>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("wrapper");
        let text = format!(
            "#!/bin/bash\ncd \"$(dirname \"$0\")\"\necho $$ >> pids\nexec '{}' \"$@\" < <(tee -a told)\n",
            katago_program()
        );
        fs::write(&script, text).unwrap();
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        let data = Data::new();
        let mut command = data.command(&["serve", "--no-rate-limit"]);
        command.args(flags_for(script.to_str().unwrap()));
        command.env("BOARDROOM_NO_KATAGO", "false");
        let server = Server::start_as(data, command);
        Self {
            server,
            folder,
            commands: Cell::new(100),
        }
    }

    fn lines(&self, file: &str) -> Vec<String> {
        let text = fs::read_to_string(self.folder.path().join(file)).unwrap_or_default();
        text.lines().map(str::to_owned).collect()
    }

    #[track_caller]
    fn send(&self, room: &str, command: Value) {
        self.commands.set(self.commands.get() + 1);
        let answer = self
            .server
            .command("host", room, self.commands.get(), command);
        assert_eq!(answer.status, 200, "{}", answer.text);
    }

    fn pass(&self, room: &str) {
        let after = self.server.view(room)["position"]["node"].clone();
        self.send(
            room,
            json!({ "type": "play", "point": null, "after": after }),
        );
    }

    /// Waits until the engine has moved, or the game has stopped.
    fn wait_for_engine(&self, room: &str) -> Value {
        eventually(|| {
            let contest = &self.server.view(room)["contest"];
            assert!(
                !contest["status"].to_string().contains("made no move"),
                "{contest}"
            );
            contest["stage"] != "playing" || !contest["status"].to_string().contains(" is ")
        });
        self.server.view(room)
    }
}

#[test]
#[ignore = "needs KataGo"]
fn one_process_evaluates_what_each_person_looks_at_and_drops_what_they_leave() {
    let setting = Setting::new();
    let room = setting.server.open_record(BLUNDER);
    let mut host = setting.server.join("host", &room);
    host.command(1, json!({ "type": "show", "at": 6 }));
    host.command(2, json!({ "type": "values", "on": true }));
    let is_deep = |message: &Value| message["evaluation"]["visits"].as_u64() > Some(20);
    let first = host.find(is_deep)["evaluation"].clone();
    assert_eq!(first["candidates"][0]["point"], json!([4, 5]), "{first}");
    assert_eq!(first["candidates"][0]["line"][0], json!([4, 5]));
    assert_eq!(first["ownership"].as_array().unwrap().len(), 81);
    host.find(|later| later["evaluation"]["visits"].as_u64() > first["visits"].as_u64());

    // Ann tries a move in the corner.
    let mut ann = setting.server.join("ann", &room);
    let black = json!({ "type": "set", "point": [0, 8], "cell": "black" });
    ann.send(json!({ "type": "look", "at": 6, "scratch": { "id": 1, "commands": [black] } }));
    ann.find(|message| message["scratch"]["id"] == 1);
    let own = ann.find(is_deep)["evaluation"].clone();
    assert!(
        own["for_black"].as_f64().unwrap() < first["for_black"].as_f64().unwrap() - 5.0,
        "{own}"
    );

    drop(ann);
    let other_room = setting.server.new_room(7, 5);
    setting.send(&other_room, json!({ "type": "values", "on": true }));
    eventually(|| setting.server.view(&other_room)["evaluation"]["ownership"][34].is_number());
    host.command(3, json!({ "type": "values", "on": false }));
    eventually(|| {
        setting
            .lines("told")
            .iter()
            .any(|line| line.contains("terminateId"))
    });
    assert_eq!(setting.lines("pids").len(), 1);
    host.catch_up(3);
    // None of that is in the log, but for the switch.
    let stored = setting
        .server
        .data
        .query("SELECT count(*) FROM entries WHERE entry LIKE '%values_asked%' OR entry LIKE '%evaluated%'");
    assert_eq!(stored, "3");
}

#[test]
#[ignore = "needs KataGo"]
fn a_review_fills_in_finds_the_blunder_judges_another_try_and_outlives_the_server() {
    let mut setting = Setting::new();
    let room = setting.server.open_record(BLUNDER);
    let mut host = setting.server.join("host", &room);
    host.command(1, json!({ "type": "review" }));
    let partial = host.find(|message| message["review"][0].is_object());
    assert_eq!(
        (&partial["seq"], &partial["counsel"]["progress"][1]),
        (&json!(1), &json!(8))
    );
    host.catch_up(2);
    let review = setting.server.view(&room)["review"].clone();
    let blunder = &review[6];
    assert!(
        blunder["is_mistake"] == true && blunder["loss"].as_f64() > Some(5.0),
        "{review}"
    );
    assert!(
        blunder["text"].as_str().unwrap().ends_with("against E4."),
        "{review}"
    );

    let try_again = |id: u64, point: [u8; 2]| {
        let black = json!({ "type": "set", "point": point, "cell": "black" });
        json!({ "type": "look", "at": 6, "scratch": { "id": id, "commands": [black] } })
    };
    host.send(try_again(1, [0, 8]));
    let says =
        |message: &Value, words: &str| message["counsel"]["text"].to_string().contains(words);
    host.find(|message| says(message, "A1 loses about"));
    host.send(try_again(2, [4, 5]));
    host.find(|message| says(message, "Yes, E4 is the best move."));

    setting.server.kill();
    setting.server.start_again();
    assert_eq!(setting.server.view(&room)["review"], review);
    let sgf = setting
        .server
        .get(&format!("/api/v1/rooms/{room}/record"))
        .text;
    assert!(sgf.replace('\n', "").contains("(;B[ef]"), "{sgf}");
}

#[test]
#[ignore = "needs KataGo"]
fn a_killed_katago_harms_no_game_and_is_started_again() {
    let setting = Setting::new();
    let board = setting.server.new_room(9, 9);
    setting.send(&board, json!({ "type": "values", "on": true }));
    eventually(|| setting.server.view(&board)["evaluation"]["visits"].as_u64() > Some(0));
    let kill = std::process::Command::new("kill")
        .arg("-9")
        .args(setting.lines("pids"))
        .status();
    assert!(kill.unwrap().success());
    eventually(|| setting.server.view(&board)["evaluation"]["state"] == "failed");
    let text = setting.server.view(&board)["evaluation"]["text"].to_string();
    assert!(text.contains("KataGo has stopped: signal: 9"), "{text}");

    let request = json!({ "game": "go", "width": 9, "seat": "white", "engine": "KataGo, level 1" });
    let game = setting.server.create(request);
    eventually(|| {
        let view = setting.server.view(&game);
        if view["contest"]["request"].is_string() {
            setting.send(&game, json!({ "type": "retry" }));
        }
        view["position"]["moves"] == 1
    });
    assert_eq!(setting.lines("pids").len(), 2);
}

#[test]
#[ignore = "needs KataGo"]
fn a_broken_network_is_named_in_the_room() {
    let setting = Setting::with(|script| {
        let network = Path::new(script).with_file_name("half.bin.gz");
        fs::write(&network, "cut short").unwrap();
        let network = network.to_str().unwrap();
        ["--katago", script, "--katago-model", network]
            .map(String::from)
            .into()
    });
    let room = setting.server.open_record(BLUNDER);
    setting.send(&room, json!({ "type": "review" }));
    let cause = "KataGo could not start: Error loading or parsing model file half.bin.gz";
    eventually(|| {
        setting.server.view(&room)["counsel"]["text"]
            .as_str()
            .unwrap()
            .starts_with(cause)
    });
}

#[test]
#[ignore = "needs KataGo"]
fn it_ends_a_finished_game_without_capturing_the_dead_and_has_its_say_on_the_count() {
    let setting = Setting::new();
    for (rules, level) in [("chinese", 1), ("japanese", 5)] {
        let engine = format!("KataGo, level {level}");
        let room = setting.server.create(
            json!({ "game": "go", "rows": FINISHED, "rules": rules, "komi": 0.5, "seat": "black", "engine": engine }),
        );
        setting.pass(&room);
        let view = setting.wait_for_engine(&room);
        assert_eq!(view["contest"]["stage"], "counting", "{}", view["rows"]);
        eventually(|| {
            let query = "SELECT count(*) FROM entries WHERE entry LIKE '%count_checked%'";
            setting.server.data.query(query) == if level == 1 { "1" } else { "2" }
        });
        assert_eq!(
            setting.server.view(&room)["position"]["count"]["dead"],
            json!([[5, 2]])
        );
    }
}

/// White has nowhere to live.
fn lost_for_white(engine: &str) -> Value {
    let rows = [
        ".B.B.B.B.",
        "BBBBBBBBB",
        "B...B...B",
        "B...B...B",
        "BBBBBBBBB",
        "B...B...B",
        "B...B...B",
        "BBBBBBBBB",
        "WW.W.....",
    ];
    json!({ "game": "go", "rows": rows, "komi": 7.25, "rules": "chinese", "seat": "black", "engine": engine })
}

#[test]
#[ignore = "needs KataGo"]
fn it_resigns_a_lost_game_through_either_protocol() {
    for (setting, engine) in [
        (Setting::new(), "KataGo, level 3"),
        (Setting::over_gtp(), "Kata"),
    ] {
        let room = setting.server.create(lost_for_white(engine));
        let mut view = setting.server.view(&room);
        // KataGo resigns only if it has stood badly for three of its moves in a row.
        for point in [[1, 2], [5, 2], [1, 5], [5, 5], [2, 2], [6, 2]] {
            if view["contest"]["stage"] != "playing" {
                break;
            }
            let after = &view["position"]["node"];
            setting.send(
                &room,
                json!({ "type": "play", "point": point, "after": after }),
            );
            view = setting.wait_for_engine(&room);
        }
        assert_eq!(
            view["contest"]["outcome"],
            json!({ "winner": "black", "reason": "resignation" }),
            "{engine}: {view}"
        );
    }
}

#[test]
#[ignore = "needs KataGo"]
fn over_gtp_it_takes_a_rectangle_places_its_own_handicap_and_gives_up_a_board_too_large() {
    let setting = Setting::over_gtp();
    let room = setting.server.create(json!({
        "game": "go", "width": 9, "height": 7, "handicap": 3, "free_handicap": true,
        "seat": "white", "engine": "Kata",
    }));
    eventually(|| setting.server.view(&room)["position"]["moves"] == 3);
    setting.pass(&room);
    assert_eq!(setting.wait_for_engine(&room)["position"]["moves"], 5);
    let told = setting.lines("told").join("; ");
    assert_eq!(told.matches("place_free_handicap 3").count(), 1, "{told}");
    assert!(
        told.contains("rectangular_boardsize 9 7") && told.contains("set_free_handicap"),
        "{told}"
    );

    let room = setting
        .server
        .create(json!({ "game": "go", "width": 21, "seat": "white", "engine": "Kata" }));
    eventually(|| setting.server.view(&room)["position"]["moves"] == 1);
    assert_eq!(
        setting.server.view(&room)["contest"]["request"],
        "The engine does not play on a 21x21 board. Computer, level 6 plays in its place."
    );
}
