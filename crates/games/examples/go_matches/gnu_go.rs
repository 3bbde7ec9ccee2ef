//! GNU Go as an opponent, for one game.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use boardroom_games::Size;
use boardroom_games::go::engine::{Decision, Position};
use boardroom_games::go::point_name;
use boardroom_games::record::Move;

use crate::game::KOMI;

pub(crate) struct GnuGo {
    process: Child,
    output: BufReader<ChildStdout>,
    size: Size,
    /// How many of the game's moves it has on its board.
    moves_known: usize,
}

impl GnuGo {
    pub(crate) fn start(size: Size, seed: u64) -> Self {
        let options = format!(
            "--mode gtp --level 10 --chinese-rules --positional-superko \
             --boardsize {} --komi {KOMI} --seed {seed}",
            size.width()
        );
        let spawn = |program: &str| {
            let mut command = Command::new(program);
            command.args(options.split(' '));
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()
        };
        let spawned = match env::var("GNUGO") {
            Ok(program) => spawn(&program),
            Err(_) => spawn("gnugo").or_else(|_| spawn("/usr/games/gnugo")),
        };
        let mut process = spawned.expect("GNU Go is installed, or GNUGO names it");
        let output = BufReader::new(process.stdout.take().unwrap());
        Self {
            process,
            output,
            size,
            moves_known: 0,
        }
    }

    pub(crate) fn choose(&mut self, position: &Position) -> Decision {
        self.catch_up(position.moves);
        let answer = self.ask(&format!("genmove {}", position.to_move.name()));
        self.moves_known += 1;
        match answer.as_str() {
            "PASS" => Decision::Pass,
            "resign" => Decision::Resign,
            name => {
                let mut points = self.size.points();
                Decision::Play(
                    points
                        .find(|&at| point_name(self.size, at) == name)
                        .unwrap(),
                )
            }
        }
    }

    pub(crate) fn final_score(&mut self, moves: &[Move]) -> String {
        self.catch_up(moves);
        self.ask("final_score")
    }

    fn catch_up(&mut self, moves: &[Move]) {
        for played in &moves[self.moves_known..] {
            let vertex = match played.point() {
                Some(point) => point_name(self.size, point),
                None => "pass".to_owned(),
            };
            self.ask(&format!("play {} {vertex}", played.color().name()));
        }
        self.moves_known = moves.len();
    }

    fn ask(&mut self, command: &str) -> String {
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
        let mut answer = String::new();
        while !answer.ends_with("\n\n") {
            let length = self.output.read_line(&mut answer).unwrap();
            assert!(length > 0, "GNU Go ended at `{command}`");
        }
        match answer.strip_prefix('=') {
            Some(text) => text.trim().to_owned(),
            None => panic!("GNU Go refused `{command}`: {answer}"),
        }
    }
}

impl Drop for GnuGo {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends.
        let _ = self.process.wait();
    }
}
