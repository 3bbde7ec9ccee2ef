//! The console's side of `Game::play`.

use std::io;
use std::time::{Duration, Instant};

use boardroom_games::Color;
use boardroom_games::othello::{
    Choice, Ending, Engine, Event, FrontEnd, Game, Level, parse_square, square_name,
};

use super::dialogue::{ask_until, say};
use super::drawing::{counted, player, position};
use super::save;
use crate::sys::random;

/// The longest that the computer thinks about a move.
const THINKING_TIME: Duration = Duration::from_secs(2);

/// The side that the computer plays, and how well.
#[derive(Clone, Copy)]
pub(crate) struct Computer {
    pub color: Color,
    pub level: Level,
}

pub(super) struct Table {
    pub computer: Option<Computer>,
}

impl FrontEnd for Table {
    type Error = io::Error;

    fn choose(&mut self, game: &Game) -> io::Result<Choice> {
        match self.computer {
            Some(computer) if game.turn() == Some(computer.color) => Ok(computer.choose(game)),
            _ => ask_choice(game),
        }
    }

    fn report(&mut self, game: &Game, event: Event) -> io::Result<()> {
        let text = match event {
            Event::Moved(color, point, flipped) => {
                let discs = counted(flipped, "disc");
                format!(
                    "\n{} played {} and flipped {discs}.",
                    player(game, color),
                    square_name(point)
                )
            }
            Event::Passed(color) => format!("{} has no move and passes.", player(game, color)),
            Event::Turn(color) => format!("{}\n{} to move.", position(game), player(game, color)),
            Event::Refused(point, reason) => {
                format!("You cannot play {}: {reason}.", square_name(point))
            }
            Event::Ended(ending) => format!(
                "{}\n{}. {ending}.",
                position(game),
                why_it_ended(game, ending)
            ),
            _ => return Ok(()),
        };
        say(&text)
    }

    fn store(&mut self, saved: &str) -> io::Result<()> {
        save::ask_and_save(saved)
    }
}

impl Computer {
    fn choose(self, game: &Game) -> Choice {
        let deadline = Instant::now() + THINKING_TIME;
        let is_out_of_time = || Instant::now() >= deadline;
        let best = Engine::default().choose(
            game.board(),
            self.color,
            self.level,
            random::number(),
            &is_out_of_time,
        );
        match best.and_then(|value| value.point()) {
            Some(point) => Choice::Move(point),
            None => Choice::Concede,
        }
    }
}

fn ask_choice(game: &Game) -> io::Result<Choice> {
    let moves = game
        .turn()
        .map(|color| game.board().valid_moves(color))
        .unwrap_or_default();
    let names: Vec<String> = moves.into_iter().map(square_name).collect();
    ask_until(
        &format!("Type a move ({}), save or concede: ", names.join(" ")),
        parse_choice,
    )
}

fn parse_choice(answer: &str) -> Result<Choice, String> {
    match answer.to_ascii_lowercase().as_str() {
        "save" => Ok(Choice::Save),
        "concede" => Ok(Choice::Concede),
        square => match parse_square(square) {
            Some(point) => Ok(Choice::Move(point)),
            None => {
                Err("A move is a column's letter and a row's number from 1, such as f5.".to_owned())
            }
        },
    }
}

fn why_it_ended(game: &Game, ending: Ending) -> String {
    match ending.winner() {
        Some(winner) if ending.is_forfeit() => {
            format!("{} concedes", player(game, winner.opponent()))
        }
        _ => "Neither player can move".to_owned(),
    }
}
