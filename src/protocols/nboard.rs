//! The NBoard protocol, version 2. Lines that it does not know are ignored.

mod ggf;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use boardroom_games::Color;
use boardroom_games::othello::{Board, Rules, Start, Stop, Value, parse_square, square_name};
use boardroom_games::record;

use super::player::{NAME, Player, time_for_move};
use crate::sys::terminal::{lines, print};

struct Session {
    player: Player,
    board: Board,
    /// Whose turn it is, even if they can only pass.
    to_move: Color,
    /// Black's and White's time left, if the game has a clock.
    clocks: Option<[Duration; 2]>,
    /// Once it is set, moves are searched to this depth and the player's level is not used.
    depth: Option<u8>,
}

pub(crate) fn serve(player: Player) -> io::Result<()> {
    let board = Board::new(8, &[], Start::STANDARD, Rules::default()).map_err(io::Error::other)?;
    let mut session = Session {
        player,
        board,
        to_move: Color::Black,
        clocks: None,
        depth: None,
    };
    let waiting_pings = Arc::new(AtomicUsize::new(0));
    let is_pinged = || waiting_pings.load(Ordering::Relaxed) > 0;
    for line in spawn_line_reader(Arc::clone(&waiting_pings)) {
        let response = match split_first_word(&line) {
            ("quit", _) => break,
            ("ping", number) => {
                waiting_pings.fetch_sub(1, Ordering::Relaxed);
                format!("pong {}\n", number.parse::<i64>().unwrap_or(0))
            }
            (verb, rest) => session.respond(verb, rest, &is_pinged),
        };
        print(&response)?;
    }
    Ok(())
}

/// A ping must stop the thinking, so a thread reads ahead and counts the pings that it passes on.
fn spawn_line_reader(waiting_pings: Arc<AtomicUsize>) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        for line in lines() {
            let Ok(line) = line else { break };
            if let ("ping", _) = split_first_word(&line) {
                waiting_pings.fetch_add(1, Ordering::Relaxed);
            }
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

fn split_first_word(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches('\u{FEFF}').trim();
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    (word, rest.trim())
}

impl Session {
    /// Returns the lines to print, of which there may be none.
    fn respond(&mut self, verb: &str, arguments: &str, stop: Stop) -> String {
        let (first, rest) = split_first_word(arguments);
        match verb {
            "nboard" => format!("set myname {NAME}\n"),
            "learn" => "learned\n".to_owned(),
            "go" => self.go(stop),
            "hint" => self.hint(first.parse().unwrap_or(1), stop),
            "set" if first == "depth" => {
                self.depth = rest.parse().ok().filter(|&depth| depth > 0);
                String::new()
            }
            "set" if first == "game" => match read_last_position(rest) {
                Some((board, to_move)) => {
                    self.board = board;
                    // A record keeps no passes, but one at the end has changed whose turn it is.
                    self.to_move = ggf::last_mover(rest).map_or(to_move, Color::opponent);
                    self.clocks = ggf::clocks(rest);
                    String::new()
                }
                None => "status That game cannot be read\n".to_owned(),
            },
            "move" => match self.play(first) {
                Ok(()) => String::new(),
                Err(IllegalMove) => "status That move is not legal\n".to_owned(),
            },
            _ => String::new(),
        }
    }

    /// `text` is such as `F5/1.5/12.3`: a square, its value, and the time that it took.
    fn play(&mut self, text: &str) -> Result<(), IllegalMove> {
        let square = ggf::first_field(text).to_ascii_lowercase();
        if square == "pa" || square == "pass" {
            if self.board.has_valid_move(self.to_move) {
                return Err(IllegalMove);
            }
        } else {
            let point = parse_square(&square).ok_or(IllegalMove)?;
            self.board
                .make_move(point, self.to_move)
                .map_err(|_| IllegalMove)?;
        }
        if let Some(clocks) = &mut self.clocks {
            let clock = &mut clocks[self.to_move as usize];
            *clock = clock.saturating_sub(ggf::time_taken(text).unwrap_or_default());
        }
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    /// Chooses a move. It is played only when the other program sends it back.
    fn go(&mut self, stop: Stop) -> String {
        let began = Instant::now();
        let nodes_before = self.player.engine.nodes();
        let time = self
            .clocks
            .map(|clocks| time_for_move(clocks[self.to_move as usize], &self.board));
        let best = match self.depth {
            Some(depth) => {
                let deadline = self.player.deadline(time);
                let should_stop = || Instant::now() >= deadline || stop();
                self.player
                    .engine
                    .search(&self.board, self.to_move, depth, &should_stop)
            }
            None => self.player.choose(&self.board, self.to_move, time, stop),
        };
        let nodes = self.player.engine.nodes() - nodes_before;
        let seconds = began.elapsed().as_secs_f64();
        let choice = match best {
            Some(best) => format!("{}/{:.2}", move_name(best), best.discs()),
            None => "PA/".to_owned(),
        };
        format!("nodestats {nodes} {seconds:.3}\n=== {choice}/{seconds:.3}\n")
    }

    /// The values of the best `count` moves.
    fn hint(&mut self, count: usize, stop: Stop) -> String {
        let deadline = self.player.deadline(None);
        let should_stop = || Instant::now() >= deadline || stop();
        let depth = self.depth.unwrap_or(u8::MAX);
        let values = self
            .player
            .engine
            .values(&self.board, self.to_move, depth, &should_stop);
        let mut text = String::new();
        for value in values.into_iter().take(count) {
            let depth = if value.is_exact() {
                "100%".to_owned()
            } else {
                value.depth().to_string()
            };
            text += &format!(
                "search {} {:.2} 0 {depth}\n",
                move_name(value),
                value.discs()
            );
        }
        // An empty status tells the other program that the thinking is over.
        text + "status\n"
    }
}

struct IllegalMove;

/// The board at the end of a game in GGF, and the side that is due to move on it.
fn read_last_position(ggf: &str) -> Option<(Board, Color)> {
    let collection = record::read(ggf.as_bytes()).ok()?;
    let game = collection.records().first()?;
    let last = game.othello_board(game.last_node())?;
    // A board made anew from the discs has no result, so even a resigned game can be searched.
    let board = Board::from_grid(&last.grid(), last.rules()).ok()?;
    Some((board, game.othello_due(game.last_node())))
}

fn move_name(value: Value) -> String {
    match value.point() {
        Some(point) => square_name(point).to_uppercase(),
        None => "PA".to_owned(),
    }
}
