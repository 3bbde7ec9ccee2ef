//! Counting and estimating on real games. Without `BOARDROOM_CORPUS` these tests are reported as
//! ignored.

mod positions;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use boardroom_games::Color;
use boardroom_games::go::engine::{self, Decision, Game, Level, Position};
use boardroom_games::go::{self, Line};
use boardroom_games::record::Move;
use libtest_mimic::{Arguments, Trial};
use positions::Scored;

fn main() -> ExitCode {
    let trials = vec![
        trial(
            "the_recorded_dead_stones_give_every_recorded_result",
            check_results,
        ),
        trial(
            "the_estimate_finds_the_recorded_dead_stones_in_at_least_55_games",
            check_estimate,
        ),
        trial(
            "clicks_can_mark_exactly_the_recorded_dead_stones",
            check_groups,
        ),
        trial(
            "the_engine_answers_a_pass_with_a_pass_in_at_least_50_games",
            check_passes,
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

fn trial(name: &str, check: fn(&[Scored])) -> Trial {
    let corpus = env::var_os("BOARDROOM_CORPUS").map(PathBuf::from);
    let missing = corpus.is_none();
    let run = move || {
        let games = positions::scored_games(&corpus.ok_or("its files are not on this machine")?);
        assert_eq!(games.len(), 56);
        check(&games);
        Ok(())
    };
    Trial::test(name, run).with_ignored_flag(missing)
}

fn check_results(games: &[Scored]) {
    let mut wrong = Vec::new();
    for Scored {
        record,
        dead,
        columns,
    } in games
    {
        let file = &columns[0];
        let facts = record.facts();
        let line = Line::from_record(
            facts.rules().unwrap().parse().unwrap(),
            record,
            record.last_node(),
        );
        assert_eq!(line.board(), &record.position(record.last_node()), "{file}");
        assert_eq!(
            [Color::Black, Color::White].map(|color| line.captures(color).to_string()),
            columns[4..6],
            "{file}"
        );
        assert_eq!(
            go::marked_dead(record, record.last_node()).as_ref(),
            Some(dead),
            "{file}"
        );
        let result = line
            .count(dead, facts.komi().unwrap(), facts.handicap().unwrap_or(0))
            .result();
        if result != columns[7].trim_end_matches('0') {
            wrong.push(format!("{file}: {result}, not {}", columns[7]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn check_estimate(games: &[Scored]) {
    let mut misses = Vec::new();
    for Scored {
        record,
        dead,
        columns,
    } in games
    {
        if go::estimate_dead(&record.position(record.last_node())) != *dead {
            misses.push(&columns[0]);
        }
    }
    assert!(games.len() - misses.len() >= 55, "{misses:#?}");
}

fn check_groups(games: &[Scored]) {
    for Scored {
        record,
        dead,
        columns,
    } in games
    {
        let board = record.position(record.last_node());
        for &stone in dead {
            assert!(
                go::group(&board, stone)
                    .iter()
                    .all(|other| dead.contains(other)),
                "{}: {stone}",
                columns[0]
            );
        }
    }
}

/// The engine takes the loser's side, which has the most reason to play on.
fn check_passes(games: &[Scored]) {
    let mut played_on = Vec::new();
    for Scored {
        record, columns, ..
    } in games
    {
        let facts = record.facts();
        let winner = if columns[7].starts_with('B') {
            Color::Black
        } else {
            Color::White
        };
        let position = Position {
            game: Game::Go {
                rules: facts.rules().unwrap().parse().unwrap(),
                komi: facts.komi().unwrap(),
                handicap: 0,
            },
            start: &record.position(record.last_node()),
            moves: &[Move::new(winner, None)],
            to_move: winner.opponent(),
        };
        if engine::choose(&position, Level::STRONGEST, 1, 1, &|| true) != Decision::Pass {
            played_on.push(&columns[0]);
        }
    }
    assert!(games.len() - played_on.len() >= 50, "{played_on:#?}");
}
