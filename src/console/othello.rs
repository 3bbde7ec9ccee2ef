//! `boardroom console othello`: its menu.

mod dialogue;
mod drawing;
mod load;
mod new_game;
mod save;
mod table;

use std::io::{self, ErrorKind};

use anyhow::{Context, Result};
use boardroom_games::othello::Game;

use crate::sys::terminal::end_quietly;
use dialogue::{ask_until, number_up_to, say};
pub(crate) use new_game::{SIZE, Settings};
pub(crate) use table::Computer;
use table::Table;

const MENU: &str = "1. Quit\n2. Load a Game\n3. Start a New Game";

enum MenuChoice {
    Quit,
    Load,
    New,
    SaveFinished,
}

/// Fails at once if the holes leave no start that can be played.
pub(crate) fn run(settings: &Settings) -> Result<()> {
    settings
        .check()
        .context("no game can start with these holes")?;
    match menu(settings) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(()),
        outcome => end_quietly(outcome),
    }
}

fn menu(settings: &Settings) -> io::Result<()> {
    say("Othello")?;
    let mut finished: Option<Game> = None;
    loop {
        say(&format!("\n{MENU}"))?;
        match ask_menu(finished.is_some())? {
            MenuChoice::Quit => return Ok(()),
            MenuChoice::Load => {
                if let Some(game) = load::ask_and_load()? {
                    finished = Some(play(game, settings)?);
                }
            }
            MenuChoice::New => finished = Some(play(new_game::ask_and_start(settings)?, settings)?),
            MenuChoice::SaveFinished => {
                if let Some(game) = &finished {
                    save::ask_and_save(&game.save())?;
                }
            }
        }
    }
}

/// Returns the game once it has ended.
fn play(mut game: Game, settings: &Settings) -> io::Result<Game> {
    say(&format!("\n{}", drawing::introduction(&game)))?;
    game.play(&mut Table {
        computer: settings.computer,
    })?;
    Ok(game)
}

/// The menu keeps its three entries, so saving a game that has ended is a word and not a number.
fn ask_menu(can_save: bool) -> io::Result<MenuChoice> {
    let expected = if can_save {
        "1, 2 or 3, or save to keep the finished game"
    } else {
        "1, 2 or 3"
    };
    ask_until(
        &format!("Choose {expected}: "),
        |answer| match number_up_to(3, answer) {
            Ok(1) => Ok(MenuChoice::Quit),
            Ok(2) => Ok(MenuChoice::Load),
            Ok(_) => Ok(MenuChoice::New),
            Err(_) if can_save && answer.eq_ignore_ascii_case("save") => {
                Ok(MenuChoice::SaveFinished)
            }
            Err(_) => Err(format!("Type {expected}.")),
        },
    )
}
