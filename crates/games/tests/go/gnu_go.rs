//! The real GNU Go as a second opinion.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use boardroom_games::go::{self, IllegalMove, Line, Rules};
use boardroom_games::{Cell, Color, Point, Size};
use fastrand::Rng;

use crate::{empty, move_at_random};

struct GnuGo {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl GnuGo {
    fn start(flags: &[&str]) -> Self {
        let start = |program| {
            Command::new(program)
                .args(["--mode", "gtp"])
                .args(flags)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
        };
        let process = start("gnugo").or_else(|_| start("/usr/games/gnugo"));
        let mut process =
            process.expect("these tests need GNU Go, which scripts/install-tools installs");
        Self {
            output: BufReader::new(process.stdout.take().unwrap()),
            process,
        }
    }

    /// The replies, each `None` if the request is refused. Asking together saves waiting for each.
    fn ask_all<const N: usize>(&mut self, requests: [&str; N]) -> [Option<String>; N] {
        self.process
            .stdin
            .as_ref()
            .unwrap()
            .write_all((requests.join("\n") + "\n").as_bytes())
            .unwrap();
        requests.map(|_| {
            let mut reply = String::new();
            while !reply.ends_with("\n\n") {
                assert_ne!(self.output.read_line(&mut reply).unwrap(), 0);
            }
            reply.strip_prefix('=').map(|text| text.trim().to_owned())
        })
    }

    fn new_game(&mut self, side: u32) {
        assert!(
            self.ask_all([&format!("boardsize {side}"), "clear_board"])
                .iter()
                .all(Option::is_some)
        );
    }
}

impl Drop for GnuGo {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn set_of(size: Size, points: impl IntoIterator<Item = Point>) -> BTreeSet<String> {
    points
        .into_iter()
        .map(|point| go::point_name(size, point))
        .collect()
}

fn words(reply: Option<String>) -> BTreeSet<String> {
    reply
        .unwrap()
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}

/// Plays random games, and checks that each of `reasons` forbade a point in them.
fn compare(rules: Rules, flags: &[&str], reasons: &[IllegalMove]) {
    let mut gnugo = GnuGo::start(flags);
    let mut seen = Vec::new();
    // Positions repeat most on the smallest boards.
    let sizes = [
        (2, 40, 40),
        (3, 60, 80),
        (4, 20, 120),
        (5, 8, 200),
        (9, 2, 400),
        (19, 1, 480),
    ];
    for (side, games, moves) in sizes {
        for seed in 0..games {
            gnugo.new_game(side);
            let line = Line::new(rules, empty(side, side), Color::Black);
            compare_game(&mut gnugo, line, seed, moves, &mut seen);
        }
    }
    for reason in reasons {
        assert!(seen.contains(reason), "{reason:?}");
    }
}

/// Compares the legal moves, the stones and the captures after each move of one random game.
fn compare_game(
    gnugo: &mut GnuGo,
    mut line: Line,
    seed: u64,
    moves: usize,
    seen: &mut Vec<IllegalMove>,
) {
    let mut rng = Rng::with_seed(seed);
    let size = line.board().size();
    let mut played = String::new();
    for _ in 0..moves {
        let (color, point) = move_at_random(&mut line, &mut rng);
        let vertex = point.map_or("pass".into(), |point| go::point_name(size, point));
        let play = format!("play {} {vertex}", color.name());
        played += &format!("{play}; ");
        let legal = format!("all_legal {}", line.turn().name());
        let [accepted, legal, black, white, by_black, by_white] = gnugo.ask_all([
            &play,
            &legal,
            "list_stones b",
            "list_stones w",
            "captures b",
            "captures w",
        ]);
        assert!(accepted.is_some(), "{size}: {played}");

        let mut ours = line.legal_moves(line.turn());
        for point in size.points() {
            let Err(reason) = line.judge(line.turn(), point) else {
                continue;
            };
            if !seen.contains(&reason) {
                seen.push(reason);
            }
            // GNU Go lets a suicide repeat a position. The rules make no such exception.
            let mut after = line.board().clone();
            go::play(&mut after, point, line.turn());
            let is_suicide = after.get(point) == Some(Cell::Empty);
            if reason == IllegalMove::Superko && is_suicide {
                ours.push(point);
            }
        }
        assert_eq!(set_of(size, ours), words(legal), "{size}: {played}");

        for (color, stones, captures) in [
            (Color::Black, black, by_black),
            (Color::White, white, by_white),
        ] {
            let ours = size
                .points()
                .filter(|&point| line.board().get(point) == Some(color.into()));
            assert_eq!(set_of(size, ours), words(stones), "{size}: {played}");
            assert_eq!(
                Some(line.captures(color).to_string()),
                captures,
                "{size}: {played}"
            );
        }
    }
}

#[test]
#[ignore = "needs GNU Go"]
fn japanese_games_agree_at_every_move() {
    compare(
        Rules::Japanese,
        &["--simple-ko", "--forbid-suicide"],
        &[IllegalMove::Ko, IllegalMove::Suicide],
    );
}

#[test]
#[ignore = "needs GNU Go"]
fn chinese_games_agree_at_every_move() {
    compare(
        Rules::Chinese,
        &["--positional-superko", "--forbid-suicide"],
        &[IllegalMove::Superko],
    );
}

#[test]
#[ignore = "needs GNU Go"]
fn aga_games_agree_at_every_move() {
    compare(
        Rules::Aga,
        &["--situational-superko", "--forbid-suicide"],
        &[IllegalMove::Superko],
    );
}

#[test]
#[ignore = "needs GNU Go"]
fn new_zealand_games_agree_at_every_move() {
    let reasons = [IllegalMove::Superko, IllegalMove::LoneSuicide];
    compare(
        Rules::NewZealand,
        &["--situational-superko", "--allow-suicide"],
        &reasons,
    );
}

#[test]
#[ignore = "needs GNU Go"]
fn fixed_handicaps_agree_on_every_board() {
    let mut gnugo = GnuGo::start(&[]);
    for side in 1..=19 {
        let size = Size::new(side, side).unwrap();
        for stones in 2..=10 {
            gnugo.new_game(side);
            let [theirs] = gnugo.ask_all([&format!("fixed_handicap {stones}")]);
            match go::fixed_handicap(size, stones) {
                Ok(ours) => assert_eq!(set_of(size, ours), words(theirs), "{stones} on {size}"),
                Err(_) => assert_eq!(theirs, None, "{stones} on {size}"),
            }
        }
    }
}
