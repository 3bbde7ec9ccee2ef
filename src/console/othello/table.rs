//! The console's side of `Game::play`.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use boardroom_games::Color;
use boardroom_games::othello::{Choice, Engine, Event, FrontEnd, Game, Level, parse_square, square_name};

use super::dialogue::{ask, ask_until, say};
use super::drawing::{counted, player, position};
use crate::sys::{files, random};

/// The most that the computer thinks about a move.
const THOUGHT: Duration = Duration::from_secs(2);

pub(super) struct Table {
    pub computer: Option<(Color, Level)>,
}

impl FrontEnd for Table {
    type Error = io::Error;

    fn choose(&mut self, game: &Game) -> io::Result<Choice> {
        if let Some((color, level)) = self.computer.filter(|&(color, _)| game.turn() == Some(color)) {
            let deadline = Instant::now() + THOUGHT;
            let choice =
                Engine::default().choose(game.board(), color, level, random::number(), &|| Instant::now() >= deadline);
            return Ok(choice.and_then(|value| value.point()).map_or(Choice::Concede, Choice::Move));
        }
        let moves = game.turn().map(|color| game.board().valid_moves(color)).unwrap_or_default();
        let names: Vec<_> = moves.into_iter().map(square_name).collect();
        let prompt = format!("Type a move ({}), save or concede: ", names.join(" "));
        ask_until(&prompt, |answer| match answer.to_ascii_lowercase().as_str() {
            "save" => Ok(Choice::Save),
            "concede" => Ok(Choice::Concede),
            square => parse_square(square)
                .map(Choice::Move)
                .ok_or_else(|| "A move is a column's letter and a row's number from 1, such as f5.".to_owned()),
        })
    }

    fn report(&mut self, game: &Game, event: Event) -> io::Result<()> {
        say(&match event {
            Event::Moved(color, point, flipped) => {
                let (player, square) = (player(game, color), square_name(point));
                format!("\n{player} played {square} and flipped {}.", counted(flipped, "disc"))
            }
            Event::Passed(color) => format!("{} has no move and passes.", player(game, color)),
            Event::Turn(color) => format!("{}\n{} to move.", position(game), player(game, color)),
            Event::Refused(point, reason) => format!("You cannot play {}: {reason}.", square_name(point)),
            Event::Ended(ending) => {
                let why = match ending.winner().filter(|_| ending.is_forfeit()) {
                    Some(winner) => format!("{} concedes", player(game, winner.opponent())),
                    None => "Neither player can move".to_owned(),
                };
                format!("{}\n{why}. {ending}.", position(game))
            }
            _ => return Ok(()),
        })
    }

    fn store(&mut self, saved: &str) -> io::Result<()> {
        save(saved)
    }
}

/// A file that cannot be written gets its reason, and is no error: play goes on.
pub(super) fn save(saved: &str) -> io::Result<()> {
    let name = ask("File to save to: ")?;
    let path = Path::new(&name);
    if name.is_empty() {
        return say("No file was named, so the game is not saved.");
    }
    if path.is_file() && !ask_until(&format!("{name} exists. Overwrite it? (y/n): "), yes_or_no)? {
        return say("The game is not saved.");
    }
    say(&match files::write_atomically(path, saved.as_bytes()) {
        Ok(()) if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("sgf")) => {
            format!("Saved to {name}, as SGF. For another format, use `boardroom record convert`.")
        }
        Ok(()) => format!("Saved to {name}."),
        Err(error) => format!("Cannot save to {name}: {error}."),
    })
}

fn yes_or_no(answer: &str) -> Result<bool, String> {
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Type y or n.".to_owned()),
    }
}
