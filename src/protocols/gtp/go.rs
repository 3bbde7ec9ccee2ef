//! GTP for Go: the commands, and the engine's turn.

mod game;

use std::io;
use std::time::{Duration, Instant};

use boardroom_games::go::engine::{self, Decision, Level};
use boardroom_games::go::{self, Rules};
use boardroom_games::{Color, Point, Size};

use super::clock::Clock;
use super::{Engine, Response, SYNTAX_ERROR, parse_color, parse_number};
use crate::sys::random;
use game::Game;

const COMMANDS: [&str; 16] = [
    "boardsize",
    "rectangular_boardsize",
    "clear_board",
    "komi",
    "fixed_handicap",
    "place_free_handicap",
    "set_free_handicap",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "final_status_list",
    "time_settings",
    "time_left",
];

/// GTP has a letter for each column, and so for no more than these.
const LONGEST_SIDE: u32 = 25;

const BAD_HANDICAP: &str = "invalid number of stones";

pub(crate) struct Settings {
    pub level: Level,
    /// The most time for a move, whatever the clock allows.
    pub move_time: Duration,
    pub threads: usize,
    pub rules: Rules,
}

struct Session {
    settings: Settings,
    game: Game,
    komi: f64,
    /// Each side's clock at the start of a game, if there is one.
    full_clock: Option<Clock>,
    /// The period that follows the main time, if there is one.
    overtime: Option<Clock>,
    /// Black's and White's.
    clocks: [Option<Clock>; 2],
}

pub(crate) fn serve(settings: Settings) -> io::Result<()> {
    super::serve(&mut Session {
        game: Game::new(settings.rules, Size::GO),
        komi: settings.rules.default_komi(0),
        settings,
        full_clock: None,
        overtime: None,
        clocks: [None; 2],
    })
}

impl Engine for Session {
    const COMMANDS: &[&str] = &COMMANDS;

    fn respond(&mut self, command: &[&str]) -> Response {
        let size = self.game.size();
        match *command {
            ["genmove", color] => {
                let color = parse_color(color)?;
                let decision = self.decide(color);
                match decision {
                    Decision::Play(point) => self.game.play(color, Some(point))?,
                    Decision::Pass => self.game.play(color, None)?,
                    Decision::Resign => {}
                }
                Ok(decision_name(size, decision))
            }
            ["reg_genmove", color] => Ok(decision_name(size, self.decide(parse_color(color)?))),
            ["fixed_handicap", stones] => {
                let stones = go::fixed_handicap(size, parse_number(stones)?);
                let stones = stones.map_err(|_| BAD_HANDICAP)?;
                self.game.place_handicap(&stones, BAD_HANDICAP)?;
                Ok(point_names(size, &stones))
            }
            ["place_free_handicap", stones] => {
                let stones = parse_number(stones)?;
                if stones >= size.area() {
                    return Err(BAD_HANDICAP);
                }
                let stones = engine::place_handicap(size, stones, random::number());
                self.game.place_handicap(&stones, BAD_HANDICAP)?;
                Ok(point_names(size, &stones))
            }
            ["showboard"] => Ok(self.game.picture()),
            ["final_score"] => Ok(self.game.count(self.komi).result()),
            ["final_status_list", "dead"] => Ok(point_names(size, &self.game.dead_stones())),
            ["final_status_list", "alive"] => Ok(point_names(size, &self.game.living_stones())),
            // Stones in seki are listed as alive.
            ["final_status_list", "seki"] => Ok(String::new()),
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
        let size = self.game.size();
        match *command {
            ["boardsize", side] => self.new_game(parse_size(side, side)?),
            ["rectangular_boardsize", width, height] => self.new_game(parse_size(width, height)?),
            ["clear_board"] => self.new_game(size),
            ["komi", points] => {
                let komi: f64 = parse_number(points)?;
                if !komi.is_finite() {
                    return Err(SYNTAX_ERROR);
                }
                self.komi = komi;
            }
            ["set_free_handicap", ref names @ ..] => {
                let mut stones = Vec::new();
                for name in names {
                    stones.push(find_point(size, name).ok_or("bad vertex list")?);
                }
                self.game.place_handicap(&stones, "bad vertex list")?;
            }
            ["play", color, "pass"] => self.game.play(parse_color(color)?, None)?,
            ["play", color, name] => {
                let color = parse_color(color)?;
                let point = find_point(size, name).ok_or("illegal move")?;
                self.game.play(color, Some(point))?;
            }
            ["undo"] => self.game.undo()?,
            ["time_settings", main, period, stones] => {
                self.full_clock = Clock::from_settings(main, period, stones)?;
                self.overtime = Clock::from_settings("0", period, stones)?;
                self.clocks = [self.full_clock; 2];
            }
            ["time_left", color, seconds, stones] => {
                let clock = Clock::from_time_left(seconds, stones)?;
                self.clocks[parse_color(color)? as usize] = Some(clock);
            }
            _ => return Err(Self::refusal(command)),
        }
        Ok(())
    }

    fn new_game(&mut self, size: Size) {
        self.game = Game::new(self.settings.rules, size);
        self.clocks = [self.full_clock; 2];
    }

    /// Asks the engine, and does not play its move.
    fn decide(&mut self, color: Color) -> Decision {
        let time = self.time_for_move(color);
        let began = Instant::now();
        let decision = engine::choose(
            &self.game.position(color, self.komi),
            self.settings.level,
            self.settings.threads,
            random::number(),
            &|| began.elapsed() >= time,
        );
        if let Some(clock) = &mut self.clocks[color as usize] {
            clock.spend(began.elapsed());
        }
        decision
    }

    fn time_for_move(&self, color: Color) -> Duration {
        let Some(clock) = self.clocks[color as usize] else {
            return self.settings.move_time;
        };
        // A side plays on about a third of the empty points. Captures can make a game longer.
        let shares = self.game.count_empty_points() as u32 / 3 + 10;
        let mut time = clock.time_for_move(shares);
        // With overtime to come, there is no need to hurry at the end of the main time.
        if clock.moves == 0
            && let Some(overtime) = self.overtime
        {
            time = time.max(overtime.time_for_move(shares));
        }
        time.min(self.settings.move_time)
    }
}

fn parse_size(width: &str, height: &str) -> Result<Size, &'static str> {
    let (width, height): (u32, u32) = (parse_number(width)?, parse_number(height)?);
    match Size::new(width, height) {
        Ok(size) if width.max(height) <= LONGEST_SIDE => Ok(size),
        _ => Err("unacceptable size"),
    }
}

fn find_point(size: Size, name: &str) -> Option<Point> {
    size.points()
        .find(|&point| go::point_name(size, point).eq_ignore_ascii_case(name))
}

fn point_names(size: Size, points: &[Point]) -> String {
    let names: Vec<String> = points
        .iter()
        .map(|&point| go::point_name(size, point))
        .collect();
    names.join(" ")
}

fn decision_name(size: Size, decision: Decision) -> String {
    match decision {
        Decision::Play(point) => go::point_name(size, point),
        Decision::Pass => "pass".to_owned(),
        Decision::Resign => "resign".to_owned(),
    }
}
