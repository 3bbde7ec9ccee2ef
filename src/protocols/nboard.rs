//! The NBoard protocol, version 2. Lines that it does not know are ignored.

mod ggf;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use boardroom_games::Color;
use boardroom_games::othello::{Board, Rules, Start, Stop, Value, parse_square, square_name};
use boardroom_games::record::{self, GameKind};

use super::player::{NAME, Player, time_for_move};
use crate::sys::terminal::{lines, print};

/// For `analyze`, unless a depth was set. A whole game then takes a second or two.
const ANALYSIS_DEPTH: u8 = 12;

struct Session {
    player: Player,
    board: Board,
    /// Whose turn it is, even if they can only pass.
    to_move: Color,
    /// The position before each move and pass of the game, with whose turn it was.
    history: Vec<(Board, Color)>,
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
        history: Vec::new(),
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
            ("analyze", _) => session.analyze(&is_pinged)?,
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
            "set" if first == "game" => match self.set_game(rest) {
                Some(()) => String::new(),
                None => "status That game cannot be read\n".to_owned(),
            },
            "move" => match self.play(first) {
                Ok(()) => String::new(),
                Err(IllegalMove) => "status That move is not legal\n".to_owned(),
            },
            _ => String::new(),
        }
    }

    /// Changes nothing, if the game cannot be read.
    fn set_game(&mut self, ggf: &str) -> Option<()> {
        let collection = record::read(ggf.as_bytes()).ok()?;
        let game = collection.records().first()?;
        if game.kind() != GameKind::Othello {
            return None;
        }
        // A board made anew from the discs has no result, so even a resigned game can be searched.
        let board_at = |node| Board::from_grid(&game.position(node), game.othello_rules()).ok();
        let mut history = Vec::new();
        let mut board = board_at(0)?;
        let mut to_move = game.othello_due(0);
        for node in game.main_line().skip(1) {
            let Some(play) = game.play(node) else {
                continue;
            };
            // A record keeps no passes.
            if play.color() != to_move {
                history.push((board.clone(), to_move));
            }
            history.push((board, play.color()));
            board = board_at(node)?;
            to_move = play.color().opponent();
        }
        if ggf::last_mover(ggf) == Some(to_move) {
            history.push((board.clone(), to_move));
            to_move = to_move.opponent();
        }
        self.history = history;
        self.board = board;
        self.to_move = to_move;
        self.clocks = ggf::clocks(ggf);
        Some(())
    }

    /// `text` is such as `F5/1.5/12.3`: a square, its value, and the time that it took.
    fn play(&mut self, text: &str) -> Result<(), IllegalMove> {
        let before = self.board.clone();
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
        self.history.push((before, self.to_move));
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

    /// Prints the value of each position of the game as it is found, and returns the last line to
    /// print. It starts at the end, since what the table learns there serves the positions before.
    fn analyze(&mut self, stop: Stop) -> io::Result<String> {
        let mut positions = self.history.clone();
        positions.push((self.board.clone(), self.to_move));
        for (moves_made, (board, due)) in positions.iter().enumerate().rev() {
            let lead = self.blacks_lead(board, *due, stop);
            // A search that a ping has stopped is too shallow to go into a graph.
            if stop() {
                break;
            }
            print(&format!("analysis {moves_made} {lead:.2}\n"))?;
        }
        Ok("status\n".to_owned())
    }

    /// NBoard draws an analysis as it comes, on a graph that is from Black's side.
    fn blacks_lead(&mut self, board: &Board, due: Color, stop: Stop) -> f64 {
        let deadline = self.player.deadline(None);
        let should_stop = || Instant::now() >= deadline || stop();
        let engine = &mut self.player.engine;
        let mover = board.next_to_move(due);
        let best = match mover {
            Some(mover) => {
                let depth = self.depth.unwrap_or(ANALYSIS_DEPTH);
                engine.search(board, mover, depth, &should_stop)
            }
            None => engine.solve(board, due, &|| false),
        };
        let lead = best.map_or(0.0, Value::discs);
        // Subtracting from zero never gives the -0 that negating does.
        match mover.unwrap_or(due) {
            Color::Black => lead,
            Color::White => 0.0 - lead,
        }
    }
}

struct IllegalMove;

fn move_name(value: Value) -> String {
    match value.point() {
        Some(point) => square_name(point).to_uppercase(),
        None => "PA".to_owned(),
    }
}
