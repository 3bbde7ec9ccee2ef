//! Loading a game from a file.

use std::io;
use std::path::Path;

use anyhow::Result;
use boardroom_games::Color;
use boardroom_games::othello::Game;
use boardroom_games::record::{Collection, GameKind, Record};

use super::dialogue::{ask, ask_until, number_up_to, say};
use super::drawing;
use crate::sys::record_file;
use crate::sys::terminal::printable;

/// A collection's other games can be chosen, but are not listed.
const GAMES_LISTED: usize = 20;

/// Returns `None` once it has said why there is no game.
pub(super) fn ask_and_load() -> io::Result<Option<Game>> {
    let name = ask("File to load: ")?;
    if name.is_empty() {
        say("No file was named, so nothing is loaded.")?;
        return Ok(None);
    }
    let collection = match read(Path::new(&name)) {
        Ok(collection) => collection,
        Err(reason) => {
            say(&format!(
                "Cannot load {name}: {}.",
                printable(&reason.to_string())
            ))?;
            return Ok(None);
        }
    };
    let records = collection.records();
    let has_choice = records.len() > 1
        && records
            .iter()
            .any(|record| record.kind() == GameKind::Othello);
    let index = if has_choice {
        ask_which_game(records)?
    } else {
        0
    };
    let game = match Game::from_record(records[index].clone()) {
        Ok(game) => game,
        Err(reason) => {
            say(&format!("Cannot load {name}: {reason}."))?;
            return Ok(None);
        }
    };
    report_warnings(&collection, index, &game)?;
    Ok(Some(game))
}

fn read(path: &Path) -> Result<Collection> {
    let bytes = record_file::read_bytes(path)?;
    Ok(record_file::parse(path, &bytes)?)
}

/// Says what is doubtful in the file itself, and in the game at `index`.
fn report_warnings(collection: &Collection, index: usize, game: &Game) -> io::Result<()> {
    for warning in collection.warnings() {
        if warning.game().is_none_or(|game| game == index) {
            say(&format!("Warning: {warning}."))?;
        }
    }
    let record = &collection.records()[index];
    if record.is_finished()
        && game.turn().is_some()
        && let Some(result) = record.facts().result()
    {
        let result = printable(&result);
        say(&format!(
            "The file gives the result {result}, but its moves stop early. \
             Play goes on from there."
        ))?;
    }
    Ok(())
}

/// Returns the index of the game.
fn ask_which_game(records: &[Record]) -> io::Result<usize> {
    let count = records.len();
    say(&format!("\nThe file holds {count} games."))?;
    for (number, record) in (1..).zip(records).take(GAMES_LISTED) {
        say(&format!("{number}. {}", printable(&describe(record))))?;
    }
    if count > GAMES_LISTED {
        say(&format!(
            "... and {} more, which boardroom record show lists.",
            count - GAMES_LISTED
        ))?;
    }
    let number = ask_until(&format!("Choose a game from 1 to {count}: "), |answer| {
        number_up_to(count, answer)
    })?;
    Ok(number - 1)
}

fn describe(record: &Record) -> String {
    let facts = record.facts();
    let player = |color: Color| {
        facts
            .player(color)
            .unwrap_or_else(|| color.name().to_owned())
    };
    let moves = drawing::counted(facts.moves(), "move");
    let mut text = format!(
        "{} against {}, {moves}",
        player(Color::Black),
        player(Color::White)
    );
    if let Some(result) = facts.result() {
        text += &format!(", result {result}");
    }
    text
}
