//! The NBoard protocol, version 2. Lines that it does not know are ignored.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use boardroom_games::Color;
use boardroom_games::othello::{Board, Rules, Start, Stop, Value, parse_square, square_name};
use boardroom_games::record;

use super::player::{NAME, Player, share_of};
use crate::sys::terminal::{lines, print};

struct Session {
    player: Player,
    board: Board,
    /// Before any pass.
    due: Color,
    /// Black's and White's time left, if the game has a clock.
    clocks: Option<[Duration; 2]>,
    depth: Option<u8>,
}

pub(crate) fn serve(player: Player) -> io::Result<()> {
    let board = Board::new(8, &[], Start::STANDARD, Rules::default()).map_err(io::Error::other)?;
    let mut session = Session { player, board, due: Color::Black, clocks: None, depth: None };
    // A thread of its own reads ahead, since a ping must stop the thinking.
    let (pings, (sender, received)) = (Arc::new(AtomicUsize::new(0)), mpsc::channel());
    let counter = Arc::clone(&pings);
    std::thread::spawn(move || {
        lines().map_while(Result::ok).try_for_each(|line| {
            counter.fetch_add(usize::from(split(&line).0 == "ping"), Ordering::Relaxed);
            sender.send(line)
        })
    });
    for line in received {
        let is_pinged = || pings.load(Ordering::Relaxed) > 0;
        print(&match split(&line) {
            ("quit", _) => break,
            ("ping", number) => {
                pings.fetch_sub(1, Ordering::Relaxed);
                format!("pong {}\n", number.parse::<i64>().unwrap_or(0))
            }
            (verb, rest) => {
                session.answer(verb, rest, &is_pinged).unwrap_or_else(|trouble| format!("status {trouble}\n"))
            }
        })?;
    }
    Ok(())
}

fn split(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches('\u{FEFF}').trim();
    line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim()))
}

impl Session {
    fn answer(&mut self, verb: &str, rest: &str, stop: Stop) -> Result<String, &'static str> {
        match (verb, split(rest)) {
            ("nboard", _) => return Ok(format!("set myname {NAME}\n")),
            ("learn", _) => return Ok("learned\n".into()),
            ("go", _) => return Ok(self.go(stop)),
            ("hint", (count, _)) => return Ok(self.hint(count.parse().unwrap_or(1), stop)),
            ("set", ("depth", depth)) => self.depth = depth.parse().ok().filter(|&depth| depth > 0),
            ("set", ("game", game)) => self.set_game(game).ok_or("That game cannot be read")?,
            ("move", (text, _)) => self.play(text).ok_or("That move is not legal")?,
            _ => {}
        }
        Ok(String::new())
    }

    fn set_game(&mut self, ggf: &str) -> Option<()> {
        let game = record::read(ggf.as_bytes()).ok()?.into_records().into_iter().next()?;
        let board = game.othello_board(game.last_node())?;
        (self.board, self.due) =
            (Board::from_grid(&board.grid(), board.rules()).ok()?, game.othello_due(game.last_node()));
        let values = |key: &'static str| {
            ggf.split(']').filter_map(move |it| it.split_once('[').filter(|it| it.0.trim() == key).map(|it| it.1))
        };
        // A record keeps no passes, but here one at the end has changed whose turn it is.
        let last_mover =
            ggf.rsplit(']').find_map(|it| it.split_once('[').filter(|it| matches!(it.0.trim(), "B" | "W")));
        if let Some((side, _)) = last_mover {
            self.due = if side.trim() == "B" { Color::White } else { Color::Black };
        }
        let left = |own_clock, side| {
            let main = values(own_clock)
                .chain(values("TI"))
                .next()?
                .split('/')
                .next()
                .and_then(seconds)
                .filter(|it| !it.is_zero())?;
            Some(values(side).filter_map(time_taken).fold(main, Duration::saturating_sub))
        };
        self.clocks = left("TB", "B").zip(left("TW", "W")).map(<[Duration; 2]>::from);
        Some(())
    }

    fn play(&mut self, text: &str) -> Option<()> {
        match text.split('/').next()?.to_ascii_lowercase().as_str() {
            "pa" | "pass" => (!self.board.has_valid_move(self.due)).then_some(())?,
            square => drop(self.board.make_move(parse_square(square)?, self.due).ok()?),
        }
        if let Some(clock) = self.clocks.as_mut().map(|clocks| &mut clocks[self.due as usize]) {
            *clock = clock.saturating_sub(time_taken(text).unwrap_or_default());
        }
        self.due = self.due.opponent();
        Some(())
    }

    fn go(&mut self, stop: Stop) -> String {
        let (began, before) = (Instant::now(), self.player.engine.nodes());
        let time = self.clocks.map(|clocks| share_of(clocks[self.due as usize], &self.board));
        let deadline = self.player.deadline(time);
        let best = match self.depth {
            Some(depth) => {
                self.player.engine.search(&self.board, self.due, depth, &|| Instant::now() >= deadline || stop())
            }
            None => self.player.choose(&self.board, self.due, time, stop),
        };
        let (nodes, seconds) = (self.player.engine.nodes() - before, began.elapsed().as_secs_f64());
        let choice = best.map_or("PA/".into(), |best| format!("{}/{:.2}", name(best), best.discs()));
        format!("nodestats {nodes} {seconds:.3}\n=== {choice}/{seconds:.3}\n")
    }

    fn hint(&mut self, count: usize, stop: Stop) -> String {
        let (deadline, depth) = (self.player.deadline(None), self.depth.unwrap_or(u8::MAX));
        let values = self.player.engine.values(&self.board, self.due, depth, &|| Instant::now() >= deadline || stop());
        let line = |value: Value| {
            let depth = if value.is_exact() { "100%".into() } else { value.depth().to_string() };
            format!("search {} {:.2} 0 {depth}\n", name(value), value.discs())
        };
        values.into_iter().take(count).map(line).collect::<String>() + "status\n"
    }
}

fn name(value: Value) -> String {
    value.point().map_or("PA".into(), |point| square_name(point).to_uppercase())
}

/// Of a move such as `F5/1.5/12.3`.
fn time_taken(text: &str) -> Option<Duration> {
    seconds(text.split('/').nth(2)?)
}

/// `90`, `1:30` or `0:01:30`.
fn seconds(text: &str) -> Option<Duration> {
    let total = text.split(':').try_fold(0.0, |total, part| Some(60.0 * total + part.trim().parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(total).ok()
}
