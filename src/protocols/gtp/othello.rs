//! GTP as Othello programs speak it. Rows count from the top.

use std::io;
use std::time::Instant;

use boardroom_games::Color;
use boardroom_games::othello::{Board, Rules, Start, parse_square, square_name};

use super::clock::Clock;
use super::{Engine, Response, SYNTAX_ERROR, parse_color, parse_number};
use crate::protocols::player::{self, Player};

const COMMANDS: [&str; 13] = [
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
    super::serve(&mut session)
}

impl Engine for Session {
    const COMMANDS: &[&str] = &COMMANDS;

    fn respond(&mut self, command: &[&str]) -> Response {
        match *command {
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
}

impl Session {
    /// The commands whose response is empty.
    fn execute(&mut self, command: &[&str]) -> Result<(), &'static str> {
        match *command {
            ["set_game", "othello" | "reversi"] => {}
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
                self.clocks = [Clock::from_settings(main, period, stones)?; 2];
            }
            ["time_left", color, seconds, stones] => {
                let clock = Clock::from_time_left(seconds, stones)?;
                self.clocks[parse_color(color)? as usize] = Some(clock);
            }
            _ => return Err(Self::refusal(command)),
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
        let shares = player::shares_of_time(&self.board);
        let time = clock.map(|clock| clock.time_for_move(shares));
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
