//! The driver against the real GNU Go, and against shell scripts that misbehave.

use std::fs;
use std::time::Duration;

use boardroom_games::go::{Line, Rules};
use boardroom_games::record::{self, Move};
use boardroom_games::{Cell, Color, Grid, Point, Size};
use boardroom_room::{GoPosition, GoTerms, Message};
use tempfile::TempDir;

use super::command::CommandError;
use super::error::EngineError;
use super::{Answer, Command, Question, Session, find_gnugo};

const AMPLE: Duration = Duration::from_secs(60);

fn question(side: u32) -> Question {
    let position = GoPosition {
        terms: GoTerms {
            rules: Rules::Japanese,
            komi: 6.5,
            handicap: 0,
        },
        start: Grid::new(Size::new(side, side).unwrap(), Cell::Empty),
        moves: Vec::new(),
        to_move: Color::Black,
    };
    Question {
        position,
        handicap_to_place: None,
        time: Duration::from_secs(45),
        time_limit: AMPLE,
    }
}

fn under(rules: Rules, mut question: Question) -> Question {
    question.position.terms.rules = rules;
    question
}

async fn ask(command: &Command, question: &Question) -> Result<Answer, EngineError> {
    Session::new(command.clone()).ask(question).await
}

fn question_from(sgf: &str) -> Question {
    let record = record::read(sgf.as_bytes())
        .unwrap()
        .into_records()
        .remove(0);
    let moves: Vec<_> = record
        .main_line()
        .filter_map(|node| record.play(node))
        .collect();
    let to_move = moves
        .last()
        .map_or(Color::White, |last| last.color().opponent());
    let mut question = question(9);
    question.position.terms.handicap = record.facts().handicap().unwrap_or(0);
    question.position.start = record.position(0);
    question.position.moves = moves;
    question.position.to_move = to_move;
    question
}

fn gnugo() -> Command {
    find_gnugo().expect("these tests need GNU Go, which scripts/install-tools installs")
}

/// A script in a folder of its own. It notes its process in `pids` and each request in `heard`.
struct Mock {
    folder: TempDir,
    command: Command,
}

impl Mock {
    /// `cases` are arms of a shell `case` on the request. Any other request is accepted.
    fn new(cases: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let script = format!(
            "cd \"$(dirname \"$0\")\"; echo $$ >> pids\n\
             say() {{ printf '%s\\n\\n' \"$1\"; }}\n\
             while read -r request; do echo \"$request\" >> heard; case $request in\n{cases}\n*) say = ;; esac; done\n"
        );
        let path = folder.path().join("secret engine");
        fs::write(&path, script).unwrap();
        Self {
            command: format!("Mock=sh '{}'", path.display()).parse().unwrap(),
            folder,
        }
    }

    fn on_genmove(action: &str) -> Self {
        Self::new(&format!("genmove*) {action} ;;"))
    }

    fn lines(&self, file: &str) -> Vec<String> {
        fs::read_to_string(self.folder.path().join(file))
            .unwrap_or_default()
            .lines()
            .map(str::to_owned)
            .collect()
    }

    async fn wait_for_processes(&self, count: usize) {
        eventually(|| self.lines("pids").len() == count).await;
    }

    async fn assert_gone(&self) {
        let pids = self.lines("pids");
        assert!(!pids.is_empty());
        eventually(|| !pids.iter().any(|pid| is_running(pid))).await;
    }
}

/// An orphan stays a zombie where the system's first process does not collect it.
fn is_running(pid: &str) -> bool {
    let state = std::process::Command::new("ps")
        .args(["-o", "stat=", "-p", pid])
        .output()
        .unwrap()
        .stdout;
    state
        .trim_ascii()
        .first()
        .is_some_and(|&letter| letter != b'Z')
}

async fn eventually(holds: impl Fn() -> bool) {
    let wait = async {
        while !holds() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(AMPLE, wait)
        .await
        .expect("it never happened");
}

const HANG_WITH_A_CHILD: &str = "trap '' TERM HUP; sleep 600 & echo $! >> pids; wait";

#[test]
fn a_command_is_split_without_a_shell() {
    let command: Command = " Kata Go =katago gtp -config 'my file' a=$HOME;b"
        .parse()
        .unwrap();
    assert_eq!(
        (command.name(), command.program().to_str()),
        ("Kata Go", Some("katago"))
    );
    assert_eq!(
        command.arguments(Rules::Aga),
        ["gtp", "-config", "my file", "a=$HOME;b"]
    );
    for (text, error) in [
        ("gnugo", CommandError::NoName),
        ("=gnugo", CommandError::NoName),
        ("gnugo --mode=gtp", CommandError::NoName),
        ("a\u{1b}b=gnugo", CommandError::BadName),
        ("a= ", CommandError::NoProgram),
        ("a=''", CommandError::NoProgram),
        ("a=gnugo 'x", CommandError::BadQuoting),
    ] {
        assert_eq!(text.parse::<Command>(), Err(error), "{text}");
    }
}

#[tokio::test]
#[ignore = "needs GNU Go"]
async fn boards_that_cannot_be_sent_are_refused() {
    let other = Mock::new("boardsize*) say '? unacceptable size' ;;");
    assert_eq!(
        gnugo().can_play(Size::new(9, 13).unwrap()),
        Err(EngineError::NotSquare)
    );
    assert_eq!(
        ask(&gnugo(), &question(20)).await,
        Err(EngineError::TooLarge(19))
    );
    assert_eq!(
        ask(&other.command, &question(26)).await,
        Err(EngineError::TooLarge(25))
    );
    let refused = ask(&other.command, &question(25)).await.unwrap_err();
    assert_eq!(
        Message::from(&refused).to_string(),
        "The engine does not play on a 25x25 board."
    );
    let smothered = question_from("(;SZ[9]AB[aa]AW[ab][ba])");
    assert_eq!(
        ask(&gnugo(), &smothered).await,
        Err(EngineError::ImpossibleStart)
    );
}

#[tokio::test]
#[ignore = "needs GNU Go"]
async fn gnu_go_finishes_a_legal_game_under_each_set_of_rules() {
    let mut session = Session::new(gnugo());
    for &rules in Rules::ALL {
        let mut game = under(rules, question(5));
        let mut line = Line::new(rules, game.position.start.clone(), Color::Black);
        while !line.is_stopped() {
            let point = match session.ask(&game).await.unwrap() {
                Answer::Point(point) => Some(point),
                _ => None,
            };
            match point {
                Some(point) => line.play(line.turn(), point).unwrap(),
                None => line.pass(line.turn()),
            }
            let position = &mut game.position;
            position.moves.push(Move::new(position.to_move, point));
            position.to_move = line.turn();
        }
        assert!(game.position.moves[0].point().is_some());
    }
}

#[tokio::test]
#[ignore = "needs GNU Go"]
async fn gnu_go_knows_the_ko_and_the_rules() {
    let ko = include_str!("../../../crates/games/tests/data/quirks/26-ko-and-engine.sgf");
    let refusal = ask(&gnugo(), &question_from(&ko.replace(')', ";W[bb])")))
        .await
        .unwrap_err();
    assert_eq!(
        Message::from(&refusal).to_string(),
        "The engine refused \"play W B8\", saying \"illegal move\"."
    );

    let mut session = Session::new(gnugo());
    let suicide = question_from("(;SZ[5]AB[aa]AW[ab][bb][ca];B[ba])");
    assert!(matches!(
        session.ask(&suicide).await,
        Err(EngineError::Refused { .. })
    ));
    session.ask(&question(5)).await.unwrap();
    session
        .ask(&under(Rules::NewZealand, suicide))
        .await
        .unwrap();
}

#[tokio::test]
#[ignore = "needs GNU Go"]
async fn gnu_go_has_the_handicap_stones() {
    let mut game = question_from("(;SZ[9]HA[2]AB[cc][gg];W[cc])");
    assert!(matches!(
        ask(&gnugo(), &game).await,
        Err(EngineError::Refused { .. })
    ));
    game.position.moves[0] = Move::new(Color::White, Some(Point::new(2, 6)));
    ask(&gnugo(), &game).await.unwrap();
}

#[tokio::test]
async fn an_engine_hears_the_game_in_order_and_the_extras_that_it_knows() {
    let game = question_from("(;SZ[9]HA[2]AB[cc][gg];W[ia];B[])");
    let game = Question {
        time: Duration::from_secs(75),
        ..under(Rules::Aga, game)
    };
    let plain = Mock::on_genmove("printf '\\r\\n# thinking\\r\\n= j1 \\r\\n\\r\\n'");
    assert_eq!(
        ask(&plain.command, &game).await,
        Ok(Answer::Point(Point::new(8, 8)))
    );
    assert_eq!(
        plain.lines("heard").join("; "),
        "list_commands; boardsize 9; clear_board; komi 6.5; play B C7; play B G3; play W J9; \
         play B pass; genmove W"
    );
    let rich = Mock::new(
        "list_commands) printf '= time_left\\ntime_settings\\nkata-set-rules\\nset_free_handicap\\n\\n' ;;\n\
         genmove*) say '= Resign' ;;",
    );
    assert_eq!(ask(&rich.command, &game).await, Ok(Answer::Resign));
    assert_eq!(
        rich.lines("heard").join("; "),
        "list_commands; boardsize 9; clear_board; kata-set-rules aga; komi 6.5; time_settings 0 75 1; \
         set_free_handicap C7 G3; play W J9; play B pass; time_left W 75 1; genmove W"
    );
}

#[test]
fn a_windows_path_keeps_its_backslashes_and_a_shells_escapes_still_work() {
    for (line, words) in [
        (
            r"C:\Go\katago.exe -model ..\nets\18b.gz",
            &[r"C:\Go\katago.exe", "-model", r"..\nets\18b.gz"][..],
        ),
        (
            r#""C:\Program Files\碁\_k.exe" \\club\nets\"#,
            &[r"C:\Program Files\碁\_k.exe", r"\\club\nets\"],
        ),
        (
            r"C:\\Go\\katago.exe \\\\club\\nets",
            &[r"C:\Go\katago.exe", r"\\club\nets"],
        ),
        (
            r#"/my\ go/engine \"a\$b\" 'c\d'"#,
            &["/my go/engine", "\"a$b\"", r"c\d"],
        ),
    ] {
        let command: Command = format!("Kata={line}").parse().unwrap();
        assert_eq!(command.program().to_str(), Some(words[0]));
        assert_eq!(command.arguments(Rules::Aga), words[1..]);
    }
}

#[tokio::test]
async fn an_engine_is_told_only_what_is_new_until_a_move_is_taken_back() {
    let mock = Mock::on_genmove("say '= A1'");
    let mut session = Session::new(mock.command.clone());
    for moves in ["B[cc]", "B[cc];W[ai];B[dd]", "B[cc];W[ai];B[ee]"] {
        let question = question_from(&format!("(;SZ[9];{moves})"));
        session.ask(&question).await.unwrap();
    }
    assert_eq!(
        mock.lines("heard").join("; "),
        "list_commands; boardsize 9; clear_board; komi 6.5; play B C7; genmove W; play B D6; genmove W; \
         clear_board; komi 6.5; play B C7; play W A1; play B E5; genmove W"
    );
}

#[tokio::test]
async fn stones_that_are_no_handicap_are_set_up_and_a_refused_komi_is_rounded() {
    let mock = Mock::new(
        "list_commands) printf '= set_position\\nset_free_handicap\\nkata-set-rule\\n\\n' ;;\n\
         komi*) say '? not a half' ;;\ngenmove*) say '= pass' ;;",
    );
    let mut problem = question_from("(;SZ[9]AB[cc][gg])");
    problem.position.terms.komi = 3.75;
    assert_eq!(ask(&mock.command, &problem).await, Ok(Answer::Pass));
    assert_eq!(
        mock.lines("heard").join("; "),
        "list_commands; boardsize 9; clear_board; kata-set-rule whiteHandicapBonus 0; komi 3.75; \
         komi 3.5; set_position B C7 B G3; genmove W"
    );
}

#[tokio::test]
#[ignore = "needs GNU Go"]
async fn gnu_go_places_a_free_handicap() {
    let mut first = question(9);
    first.handicap_to_place = Some(4);
    let Ok(Answer::Handicap(plan)) = ask(&gnugo(), &first).await else {
        panic!("it placed none");
    };
    assert_eq!(plan.len(), 4);
}

#[tokio::test]
async fn a_session_keeps_its_engine_until_it_fails() {
    let mock = Mock::new("'genmove B') say '= pass' ;;\n'genmove W') exit ;;");
    let mut session = Session::new(mock.command.clone());
    for _ in 0..3 {
        assert_eq!(session.ask(&question(9)).await, Ok(Answer::Pass));
    }
    assert_eq!(mock.lines("pids").len(), 1);
    let for_white = question_from("(;SZ[9];B[cc])");
    assert_eq!(session.ask(&for_white).await, Err(EngineError::Died));
    assert_eq!(session.ask(&question(9)).await, Ok(Answer::Pass));
    assert_eq!(mock.lines("pids").len(), 2);
    drop(session);
    mock.assert_gone().await;
}

#[tokio::test]
async fn an_engine_that_left_between_questions_is_started_again() {
    let mock = Mock::on_genmove("say '= pass'; exit");
    let mut session = Session::new(mock.command.clone());
    for _ in 0..2 {
        assert_eq!(session.ask(&question(9)).await, Ok(Answer::Pass));
        mock.assert_gone().await;
    }
}

#[tokio::test]
async fn each_failure_is_one_sentence_and_leaves_no_process() {
    let long = format!(
        "The engine answered \"\u{FFFD}[2J{}…\", which makes no sense here.",
        "0".repeat(56)
    );
    for (action, sentence) in [
        (
            "echo \"$0 crashed\" >&2; exit 3",
            "The engine stopped without answering.",
        ),
        (
            "printf '= D'; exit",
            "The engine stopped without answering.",
        ),
        (
            "echo =; yes",
            "The engine wrote far too much and was stopped.",
        ),
        ("yes ''", "The engine wrote far too much and was stopped."),
        (
            "cat /dev/zero",
            "The engine wrote far too much and was stopped.",
        ),
        ("yes >&2", "The engine wrote far too much and was stopped."),
        (
            "say '? out of ideas'",
            "The engine refused \"genmove B\", saying \"out of ideas\".",
        ),
        (
            "say '= K10'",
            "The engine answered \"K10\", which makes no sense here.",
        ),
        (
            "say =",
            "The engine answered nothing, which makes no sense here.",
        ),
        ("printf '\\033[2J%0999d\\n' 0", &long),
    ] {
        let mock = Mock::on_genmove(action);
        let error = ask(&mock.command, &question(9)).await.unwrap_err();
        assert_eq!(Message::from(&error).to_string(), sentence, "{action}");
        mock.assert_gone().await;
    }
    assert_eq!(
        ask(&"a=/no/such/engine".parse().unwrap(), &question(9)).await,
        Err(EngineError::Missing)
    );
    assert_eq!(
        ask(&"a=/".parse().unwrap(), &question(9)).await,
        Err(EngineError::CannotStart)
    );
}

#[tokio::test]
async fn an_engine_that_hangs_runs_out_of_time() {
    let thinker = Mock::on_genmove(HANG_WITH_A_CHILD);
    let hurried = Question {
        time_limit: Duration::from_millis(200),
        ..question(9)
    };
    assert_eq!(
        ask(&thinker.command, &hurried).await,
        Err(EngineError::TimedOut)
    );
    thinker.assert_gone().await;

    // The limit is also the one for starting.
    let sleeper = "Sleeper=sleep 600".parse().unwrap();
    assert_eq!(ask(&sleeper, &hurried).await, Err(EngineError::TimedOut));
}

#[tokio::test]
async fn dropping_the_question_ends_a_wrapper_and_its_children() {
    let (mock, question) = (Mock::on_genmove(HANG_WITH_A_CHILD), question(9));
    let mut session = Session::new(mock.command.clone());
    tokio::select! {
        answer = session.ask(&question) => panic!("{answer:?}"),
        () = mock.wait_for_processes(2) => {}
    }
    mock.assert_gone().await;
}

/// Runs itself again as the program to be killed.
#[tokio::test]
async fn killing_the_program_ends_its_engine() {
    const ENGINE: &str = "BOARDROOM_TEST_ENGINE";
    if let Ok(engine) = std::env::var(ENGINE) {
        panic!("{:?}", ask(&engine.parse().unwrap(), &question(9)).await);
    }
    let mock = Mock::on_genmove(HANG_WITH_A_CHILD);
    let mut program = tokio::process::Command::new(std::env::current_exe().unwrap());
    program
        .arg("killing_the_program_ends_its_engine")
        .stdout(std::process::Stdio::null())
        .kill_on_drop(true);
    program.env(
        ENGINE,
        format!(
            "Mock=sh '{}'",
            mock.folder.path().join("secret engine").display()
        ),
    );
    let mut program = program.spawn().unwrap();
    mock.wait_for_processes(2).await;
    program.kill().await.unwrap();
    mock.assert_gone().await;
}
