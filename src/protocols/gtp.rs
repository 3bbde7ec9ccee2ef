//! The Go Text Protocol, version 2, as Othello programs speak it. Rows count from the top.

mod clock;

use std::io;
use std::str::FromStr;
use std::time::{Duration, Instant};

use boardroom_games::Color;
use boardroom_games::othello::{Board, Rules, Start, parse_square, square_name};

use super::player::{NAME, Player};
use crate::sys::terminal::{lines, print};
use clock::Clock;

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "set_game",
    "list_games",
];

const SYNTAX_ERROR: &str = "syntax error";

/// The text of a success, which is often empty, or the reason for a failure.
type Response = Result<String, &'static str>;

struct Session {
    player: Player,
    board: Board,
    /// The board before each move and pass.
    history: Vec<Board>,
    /// Black's and White's, if they have one.
    clocks: [Option<Clock>; 2],
}

pub(crate) fn serve(player: Player) -> io::Result<()> {
    let board = Board::new(8, &[], Start::STANDARD, Rules::default()).map_err(io::Error::other)?;
    let mut session = Session {
        player,
        board,
        history: Vec::new(),
        clocks: [None; 2],
    };
    for line in lines() {
        let line = preprocess(&line?);
        let words: Vec<&str> = line.split_whitespace().collect();
        // A command may start with a number, which its response repeats.
        let (id, command) = match words.split_first() {
            None => continue,
            Some((&id, command)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, command),
            Some(_) => ("", &words[..]),
        };
        match session.respond(command) {
            Ok(text) => print(&format!("={id} {text}\n\n"))?,
            Err(reason) => print(&format!("?{id} {reason}\n\n"))?,
        }
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}

/// Drops a comment, control characters and a byte order mark, and ignores case.
fn preprocess(line: &str) -> String {
    let (command, _comment) = line.split_once('#').unwrap_or((line, ""));
    command
        .to_ascii_lowercase()
        .replace('\t', " ")
        .replace(|c: char| c.is_control() || c == '\u{FEFF}', "")
}

impl Session {
    fn respond(&mut self, command: &[&str]) -> Response {
        match *command {
            ["protocol_version"] => Ok("2".to_owned()),
            ["name"] => Ok(NAME.to_owned()),
            ["version"] => Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", name] => Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => Ok(COMMANDS.join("\n")),
            ["list_games"] => Ok("Othello".to_owned()),
            ["showboard"] => Ok(format!("\n{}", self.board.grid().rows().join("\n"))),
            ["final_score"] => final_score(&self.board),
            ["genmove", color] => {
                let color = parse_color(color)?;
                let vertex = self.choose_move(color);
                self.play(color, &vertex)?;
                Ok(vertex)
            }
            ["reg_genmove", color] => Ok(self.choose_move(parse_color(color)?)),
            _ => {
                self.execute(command)?;
                Ok(String::new())
            }
        }
    }

    /// The commands whose response is empty.
    fn execute(&mut self, command: &[&str]) -> Result<(), &'static str> {
        match *command {
            ["quit"] | ["set_game", "othello" | "reversi"] => {}
            ["set_game", ..] => return Err("unsupported game"),
            ["komi", points] => {
                // Othello has none, but controllers send it.
                parse_number::<f64>(points)?;
            }
            ["boardsize", side] => {
                self.board = starting_board(parse_number(side)?).ok_or("unacceptable size")?;
                self.history.clear();
            }
            ["clear_board"] => {
                while let Some(earlier) = self.history.pop() {
                    self.board = earlier;
                }
            }
            ["undo"] => self.board = self.history.pop().ok_or("cannot undo")?,
            ["play", color, vertex] => self.play(parse_color(color)?, vertex)?,
            ["time_settings", main, period, stones] => {
                let clock = Clock::from_settings(
                    parse_seconds(main)?,
                    parse_seconds(period)?,
                    parse_number(stones)?,
                );
                self.clocks = [clock; 2];
            }
            ["time_left", color, seconds, stones] => {
                let clock = Clock {
                    left: parse_seconds(seconds)?,
                    moves: parse_number(stones)?,
                };
                self.clocks[parse_color(color)? as usize] = Some(clock);
            }
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(())
    }

    /// Some programs send a pass, and others go straight on to the other side's move, so either
    /// colour may move at any time.
    fn play(&mut self, color: Color, vertex: &str) -> Result<(), &'static str> {
        let before = self.board.clone();
        let is_legal = if vertex == "pass" {
            !self.board.has_valid_move(color)
        } else {
            let point = parse_square(vertex).ok_or(SYNTAX_ERROR)?;
            self.board.make_move(point, color).is_ok()
        };
        if !is_legal {
            return Err("illegal move");
        }
        self.history.push(before);
        Ok(())
    }

    /// Returns a vertex or `pass`, and does not play it.
    fn choose_move(&mut self, color: Color) -> String {
        let clock = &mut self.clocks[color as usize];
        let time = clock.map(|clock| clock.time_for_move(&self.board));
        let began = Instant::now();
        let best = self.player.choose(&self.board, color, time, &|| false);
        if let Some(clock) = clock {
            clock.spend(began.elapsed());
        }
        match best.and_then(|value| value.point()) {
            Some(point) => square_name(point).to_uppercase(),
            None => "pass".to_owned(),
        }
    }
}

fn starting_board(side: u32) -> Option<Board> {
    let side = u8::try_from(side).ok()?;
    Board::new(side, &[], Start::STANDARD, Rules::default()).ok()
}

fn final_score(board: &Board) -> Response {
    let ending = board.ending().ok_or("cannot score")?;
    match ending.tournament_score() {
        Some((black, white)) if black > white => Ok(format!("B+{}", black - white)),
        Some((black, white)) if black < white => Ok(format!("W+{}", white - black)),
        _ => Ok(ending.sgf_result()),
    }
}

fn parse_color(word: &str) -> Result<Color, &'static str> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX_ERROR),
    }
}

fn parse_seconds(word: &str) -> Result<Duration, &'static str> {
    Ok(Duration::from_secs(parse_number(word)?))
}

fn parse_number<T: FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}
