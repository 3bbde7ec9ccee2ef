//! Real records that are not in this repository. Without `BOARDROOM_CORPUS`, or without Debian's
//! goban-original-games, their tests are reported as ignored.

#[path = "record/invariants.rs"]
mod invariants;
#[path = "mines/invariants.rs"]
mod mines_invariants;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use boardroom_games::{Color, mines, othello, record};
use libtest_mimic::{Arguments, Trial};
use sha2::{Digest, Sha256};

const DEBIAN_RECORDS: &str = "/usr/share/goban";

fn main() -> ExitCode {
    let corpus =
        env::var_os("BOARDROOM_CORPUS").map(|corpus| Path::new(&corpus).join("go/records"));
    let othello = env::var_os("BOARDROOM_CORPUS").map(|corpus| Path::new(&corpus).join("othello"));
    let replays =
        env::var_os("BOARDROOM_CORPUS").map(|corpus| Path::new(&corpus).join("mines/replays"));
    let debian = Some(PathBuf::from(DEBIAN_RECORDS)).filter(|folder| folder.is_dir());
    let trials = vec![
        trial(
            "every_row_of_the_expected_table_holds",
            corpus.clone(),
            check_table,
        ),
        trial(
            "real_files_give_their_names_and_results",
            corpus,
            check_facts,
        ),
        trial(
            "every_row_of_the_othello_table_holds_in_every_format",
            othello.clone(),
            check_othello_table,
        ),
        trial(
            "the_quick_ffo_problems_are_solved",
            othello.clone(),
            check_ffo,
        ),
        trial(
            "othello_problems_list_the_moves_that_the_board_allows",
            othello,
            check_othello_problems,
        ),
        trial(
            "every_row_of_the_table_of_replays_holds",
            replays.clone(),
            check_replay_table,
        ),
        trial(
            "real_replays_may_be_cut_anywhere",
            replays,
            check_cut_replays,
        ),
        trial(
            "debian_s_records_are_read_and_survive_saving",
            debian,
            check_debian,
        ),
    ];
    // `--include-ignored` is for tests that need a program, which can be installed. These files
    // cannot.
    libtest_mimic::run(
        &Arguments {
            include_ignored: false,
            ..Arguments::from_args()
        },
        trials,
    )
    .exit_code()
}

fn trial(name: &str, folder: Option<PathBuf>, check: fn(&Path)) -> Trial {
    let missing = folder.is_none();
    let run = move || {
        check(&folder.ok_or("its files are not on this machine")?);
        Ok(())
    };
    Trial::test(name, run).with_ignored_flag(missing)
}

fn first_game(path: &Path) -> record::Record {
    let bytes = fs::read(path).unwrap();
    invariants::check(&bytes);
    record::read(&bytes)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        .into_records()
        .remove(0)
}

fn check_table(folder: &Path) {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 80);
    for row in table.lines().skip(1) {
        let file = row.split('\t').next().unwrap();
        let game = first_game(&folder.join(file));
        let moves = game.facts().moves();
        let board = game.position_after(moves).unwrap().rows().join("\n") + "\n";
        let [black, white] = ['B', 'W'].map(|stone| board.matches(stone).count());
        let hash: String = Sha256::digest(&board)
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        assert_eq!(
            format!(
                "{file}\t{}\t{moves}\t{black}\t{white}\t{hash}",
                game.size().width()
            ),
            row
        );
    }
}

fn check_facts(folder: &Path) {
    for (file, black, komi, result) in [
        ("sabaki/euc-kr.gib", "dustkd1015", Some(6.5), Some("B+T")),
        ("sabaki/gb2312.gib", "石下之臣", Some(0.0), Some("W+11")),
        ("sabaki/even.ngf", "CYY", Some(7.5), Some("B+0.5")),
        ("sabaki/gb2312.ngf", "李载雄", Some(6.5), Some("B+R")),
        ("sabaki-sgf/chinese.sgf", "古力", None, None),
        ("sabaki-sgf/japanese.sgf", "井山 裕太", None, None),
        ("sabaki-sgf/korean.sgf", "이세돌", None, None),
        (
            "sabaki-sgf/nihon-kiin.sgf",
            "申眞ソ",
            Some(6.5),
            Some("257手完, 黒中押し勝ち"),
        ),
        ("katrain/xmgt97.sgf", "hi", Some(-1.5), None),
    ] {
        let game = first_game(&folder.join(file));
        let facts = game.facts();
        assert_eq!(facts.player(Color::Black).as_deref(), Some(black), "{file}");
        assert_eq!(
            (facts.komi(), facts.result().as_deref()),
            (komi, result),
            "{file}"
        );
    }
}

fn check_debian(folder: &Path) {
    let games: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| first_game(&entry.unwrap().path()))
        .collect();
    assert!(games.len() > 500);
    assert!(
        games
            .iter()
            .all(|game| game.facts().moves() > 0 && game.facts().result().is_some())
    );
}

fn check_othello_table(folder: &Path) {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 4);
    for row in table.lines().skip(1) {
        let file = row.split('\t').next().unwrap();
        let original = invariants::check_reading(&fs::read(folder.join(file)).unwrap()).unwrap();
        let copies = [record::Record::to_ggf, record::Record::to_transcript].map(|write| {
            let text: String = original
                .records()
                .iter()
                .map(|game| write(game).unwrap())
                .collect();
            record::read(text.as_bytes()).unwrap()
        });
        for collection in copies.iter().chain([&original]) {
            let games = collection.records();
            let moves: usize = games.iter().map(|game| game.facts().moves()).sum();
            let ends = games
                .iter()
                .map(|game| game.othello_board(game.last_node()).unwrap());
            let black: usize = ends.map(|board| board.count(Color::Black)).sum();
            assert_eq!(format!("{file}\t{}\t{moves}\t{black}", games.len()), row);
            assert_eq!(collection.warnings(), []);
        }
    }
}

fn check_othello_problems(folder: &Path) {
    for (file, count) in [
        ("fforum-1-19.obf", 19),
        ("fforum-20-39.obf", 20),
        ("fforum-40-59.obf", 20),
    ] {
        let problems = record::read(&fs::read(folder.join(file)).unwrap())
            .unwrap()
            .into_records();
        assert_eq!(problems.len(), count);
        for problem in problems {
            let scores = problem.properties(0).comment().unwrap();
            let scored = scores
                .split_terminator(';')
                .map(|score| othello::parse_square(score.split(':').next()?));
            let mut scored = scored.collect::<Option<Vec<_>>>().unwrap();
            scored.sort_by_key(|point| (point.row(), point.column()));
            assert_eq!(
                scored,
                problem
                    .othello_board(0)
                    .unwrap()
                    .valid_moves(problem.othello_turn(0).unwrap())
            );
        }
    }
}

/// Problems 1 to 41. `scripts/bench-othello.py` goes on to 49.
fn check_ffo(folder: &Path) {
    let files = ["1-19", "20-39", "40-59"]
        .map(|range| fs::read_to_string(folder.join(format!("fforum-{range}.obf"))).unwrap());
    let mut engine = othello::Engine::new(2.try_into().unwrap());
    for line in files
        .iter()
        .flat_map(|file| file.lines())
        .filter(|line| !line.trim().is_empty())
        .take(41)
    {
        let problem = record::read(line.as_bytes())
            .unwrap()
            .into_records()
            .remove(0);
        let best = engine
            .solve(
                &problem.othello_board(0).unwrap(),
                problem.othello_due(0),
                &|| false,
            )
            .unwrap();
        let answers: Vec<_> = line
            .split(';')
            .filter_map(|answer| answer.trim().split_once(':'))
            .collect();
        let square = othello::square_name(best.point().unwrap()).to_uppercase();
        assert!(
            answers.contains(&(&square, answers[0].1)) && answers[0].1.parse() == Ok(best.discs()),
            "{line}: {best:?}"
        );
    }
}

fn check_replay_table(folder: &Path) {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 8);
    for row in table.lines().skip(1) {
        let file = row.split('\t').next().unwrap();
        let reading = mines_invariants::check(&fs::read(folder.join(file)).unwrap()).unwrap();
        let size = reading.setup().size();
        let found = format!(
            "{file}\t{}\t{}\t{}\t{}\t{}",
            size.width(),
            size.height(),
            reading.setup().mines(),
            reading.layout().unwrap().bbbv(),
            reading.replay().unwrap().time as f64 / 1000.0,
        );
        assert_eq!(found, row);
        assert_eq!(reading.warnings(), [""; 0], "{file}");
    }
}

/// At every byte of the header and the board, and then at some places among the events.
fn check_cut_replays(folder: &Path) {
    let mut files = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.ends_with("vf") && !name.ends_with(".rmv") {
            continue;
        }
        let whole = fs::read(folder.join(&name)).unwrap();
        assert!(mines::read(&whole).unwrap().replay().is_some(), "{name}");
        let lengths = (1..600).chain((600..whole.len()).step_by(whole.len() / 50));
        for cut in lengths.filter_map(|length| whole.get(..length)) {
            assert!(
                mines::is_meant_as_board(&name, cut),
                "{name} at {}",
                cut.len()
            );
            mines_invariants::check(cut);
        }
        files += 1;
    }
    assert!(files > 8);
}
