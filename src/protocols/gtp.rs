//! The Go Text Protocol, version 2, as Othello programs speak it. Rows count from the top.

use std::io;
use std::time::Duration;

use boardroom_games::Color;
use boardroom_games::othello::{Board, Rules, Start, parse_square, square_name};

use super::player::{NAME, Player, share_of};
use crate::sys::terminal::{lines, print};

const COMMANDS: &str = "protocol_version name version known_command list_commands quit boardsize clear_board komi play \
    genmove reg_genmove undo showboard final_score time_settings time_left set_game list_games";

struct Session {
    player: Player,
    /// The board before each move and pass, and last the board as it stands.
    boards: Vec<Board>,
    /// For Black and White: the time left, and for how many moves, or 0 for all.
    clocks: [Option<(Duration, u32)>; 2],
}

pub(crate) fn serve(player: Player) -> io::Result<()> {
    let mut session = Session { player, boards: Vec::from_iter(start(8)), clocks: [None; 2] };
    for line in lines() {
        let line =
            line?.to_ascii_lowercase().replace('\t', " ").replace(|c: char| c.is_control() || c == '\u{FEFF}', "");
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default();
        let words = Vec::from_iter(words);
        if id.is_empty() && words.is_empty() {
            continue;
        }
        print(&match session.answer(&words) {
            Ok(text) => format!("={id} {text}\n\n"),
            Err(reason) => format!("?{id} {reason}\n\n"),
        })?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

fn start(side: u8) -> Option<Board> {
    Board::new(side, &[], Start::STANDARD, Rules::default()).ok()
}

impl Session {
    fn answer(&mut self, words: &[&str]) -> Result<String, &'static str> {
        let is_known = |name: &str| COMMANDS.split(' ').any(|known| known == name);
        let board = self.boards.last().cloned().ok_or("no board")?;
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok(NAME.into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(is_known(name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.replace(' ', "\n")),
            ["list_games"] => return Ok("Othello".into()),
            ["showboard"] => return Ok(format!("\n{}", board.grid().rows().join("\n"))),
            ["final_score"] => return final_score(&board),
            [verb @ ("genmove" | "reg_genmove"), side] => {
                return Ok(self.generate(board, color(side)?, verb == "genmove"));
            }
            ["quit"] | ["set_game", "othello" | "reversi"] => {}
            ["set_game", ..] => return Err("unsupported game"),
            ["komi", points] => _ = number::<f64>(points)?,
            ["boardsize", side] => {
                self.boards = vec![number::<u32>(side)?.try_into().ok().and_then(start).ok_or("unacceptable size")?]
            }
            ["clear_board"] => self.boards.truncate(1),
            ["undo"] if self.boards.len() == 1 => return Err("cannot undo"),
            ["undo"] => drop(self.boards.pop()),
            ["play", side, vertex] => self.play(board, color(side)?, vertex)?,
            ["time_settings", main, period, stones] => {
                self.clocks = [match (number(main)?, number(period)?, number(stones)?) {
                    (_, 1.., 0) | (0, 0, _) => None,
                    (0, period, stones) => Some((Duration::from_secs(period), stones)),
                    (main, ..) => Some((Duration::from_secs(main), 0)),
                }; 2];
            }
            ["time_left", side, seconds, stones] => {
                self.clocks[color(side)? as usize] = Some((Duration::from_secs(number(seconds)?), number(stones)?));
            }
            [name, ..] if is_known(name) => return Err("syntax error"),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    /// Some programs send a pass, and others go straight on to the other side's move. Both are taken.
    fn play(&mut self, mut board: Board, color: Color, vertex: &str) -> Result<(), &'static str> {
        let is_legal = match vertex {
            "pass" => !board.has_valid_move(color),
            square => board.make_move(parse_square(square).ok_or("syntax error")?, color).is_ok(),
        };
        is_legal.then(|| self.boards.push(board)).ok_or("illegal move")
    }

    fn generate(&mut self, mut board: Board, color: Color, plays_it: bool) -> String {
        let (clock, began) = (&mut self.clocks[color as usize], std::time::Instant::now());
        let time = clock.map(|(left, moves)| if moves == 0 { share_of(left, &board) } else { left / moves / 4 * 3 });
        let point = self.player.choose(&board, color, time, &|| false).and_then(|value| value.point());
        if let Some((left, 0)) = clock {
            *left = left.saturating_sub(began.elapsed());
        }
        if plays_it && point.is_none_or(|point| board.make_move(point, color).is_ok()) {
            self.boards.push(board);
        }
        point.map_or("pass".into(), |point| square_name(point).to_uppercase())
    }
}

fn final_score(board: &Board) -> Result<String, &'static str> {
    let ending = board.ending().ok_or("cannot score")?;
    Ok(match ending.tournament_score() {
        Some((black, white)) if black > white => format!("B+{}", black - white),
        Some((black, white)) if black < white => format!("W+{}", white - black),
        _ => ending.sgf_result(),
    })
}

fn color(word: &str) -> Result<Color, &'static str> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err("syntax error"),
    }
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().map_err(|_| "syntax error")
}
