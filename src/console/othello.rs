//! `boardroom console othello`: the menu, and making or loading a game. `table` is the game's front end.

mod dialogue;
mod drawing;
mod table;

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Result, anyhow};
use boardroom_games::othello::{Board, Game, Level, Rules, SetupError, Start};
use boardroom_games::record::{GameKind, Record};
use boardroom_games::{Color, Point};

use self::dialogue::{ask, ask_until, number_up_to, say};
use self::table::Table;
use crate::sys::{record_file, terminal};

pub(crate) const SIZE: u8 = 8;
const MENU: &str = "1. Quit\n2. Load a Game\n3. Start a New Game";
const STARTS: &str = "1. An offset starting position\n2. Standard starting position";
/// A collection's other games can be chosen, but are not listed.
const GAMES_LISTED: usize = 20;

/// What is the same in every new game. A loaded game has its own.
struct Variant<'a> {
    holes: &'a [Point],
    rules: Rules,
    /// Its side, in loaded games too.
    computer: Option<(Color, Level)>,
}

enum MenuChoice {
    Quit,
    Load,
    New,
    SaveFinished,
}

/// Fails at once if the holes leave no start that can be played.
pub(crate) fn run(holes: &[Point], rules: Rules, computer: Option<(Color, Level)>) -> Result<()> {
    let variant = Variant { holes, rules, computer };
    if let Err(reason) = variant.board(Start::STANDARD)
        && offsets().all(|start| variant.board(start).is_err())
    {
        return Err(anyhow!(reason).context("no game can start with these holes"));
    }
    match variant.menu() {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(()),
        outcome => terminal::end_quietly(outcome),
    }
}

fn offsets() -> impl Iterator<Item = Start> {
    (1..).map_while(Start::offset)
}

impl Variant<'_> {
    fn board(&self, start: Start) -> Result<Board, SetupError> {
        Board::new(SIZE, self.holes, start, self.rules)
    }

    fn menu(&self) -> io::Result<()> {
        say("Othello")?;
        let mut finished: Option<Game> = None;
        loop {
            say(&format!("\n{MENU}"))?;
            let game = match ask_menu(finished.is_some())? {
                MenuChoice::Quit => return Ok(()),
                MenuChoice::Load => load()?,
                MenuChoice::New => Some(self.new_game()?),
                MenuChoice::SaveFinished => {
                    finished.iter().try_for_each(|game| table::save(&game.save()))?;
                    None
                }
            };
            if let Some(mut game) = game {
                say(&format!("\n{}", drawing::introduction(&game)))?;
                game.play(&mut Table { computer: self.computer })?;
                finished = Some(game);
            }
        }
    }

    fn new_game(&self) -> io::Result<Game> {
        let name = |color, prompt| match self.computer {
            Some((side, level)) if side == color => Ok(format!("Computer, level {level}")),
            _ => {
                ask_until(prompt, |name| if name.is_empty() { Err("Type a name.".into()) } else { Ok(name.to_owned()) })
            }
        };
        let black = name(Color::Black, "Name of the first player (Black, moves first): ")?;
        let white = name(Color::White, "Name of the second player (White): ")?;
        loop {
            say(&format!("\n{STARTS}"))?;
            let start = match ask_until("Choose 1 or 2: ", |answer| number_up_to(2, answer))? {
                1 => self.ask_offset()?,
                _ => Start::STANDARD,
            };
            match self.board(start) {
                Ok(board) => return Ok(Game::new(board, &black, &white)),
                Err(reason) => say(&format!("That start cannot be played: {reason}. Choose another."))?,
            }
        }
    }

    fn ask_offset(&self) -> io::Result<Start> {
        let starts: Vec<_> = offsets().collect();
        for (number, &start) in (1..).zip(&starts) {
            say(&match self.board(start) {
                Ok(board) => format!("\nOffset {number}\n{}", drawing::board(&board)),
                Err(reason) => format!("\nOffset {number} cannot be played: {reason}."),
            })?;
        }
        let number = ask_until("\nChoose an offset from 1 to 4: ", |answer| number_up_to(starts.len(), answer))?;
        Ok(starts[number - 1])
    }
}

/// The menu keeps its three entries, so saving a game that has ended is a word and not a fourth number.
fn ask_menu(can_save: bool) -> io::Result<MenuChoice> {
    let expected = if can_save { "1, 2 or 3, or save to keep the finished game" } else { "1, 2 or 3" };
    ask_until(&format!("Choose {expected}: "), |answer| match number_up_to(3, answer) {
        Ok(1) => Ok(MenuChoice::Quit),
        Ok(2) => Ok(MenuChoice::Load),
        Ok(_) => Ok(MenuChoice::New),
        Err(_) if can_save && answer.eq_ignore_ascii_case("save") => Ok(MenuChoice::SaveFinished),
        Err(_) => Err(format!("Type {expected}.")),
    })
}

/// `None` once it has said why there is no game.
fn load() -> io::Result<Option<Game>> {
    let name = ask("File to load: ")?;
    let fail = |reason: String| say(&format!("Cannot load {name}: {reason}.")).map(|()| None);
    if name.is_empty() {
        return say("No file was named, so nothing is loaded.").map(|()| None);
    }
    let path = Path::new(&name);
    let read = record_file::read_bytes(path).map_err(|error| error.to_string());
    let collection = match read.and_then(|bytes| record_file::parse(path, &bytes).map_err(|error| error.to_string())) {
        Ok(collection) => collection,
        Err(reason) => return fail(terminal::printable(&reason)),
    };
    let records = collection.records();
    let has_choice = records.len() > 1 && records.iter().any(|record| record.kind() == GameKind::Othello);
    let index = if has_choice { ask_game(records)? } else { 0 };
    let record = &records[index];
    let game = match Game::from_record(record.clone()) {
        Ok(game) => game,
        Err(reason) => return fail(reason.to_string()),
    };
    for warning in collection.warnings().iter().filter(|warning| warning.game().is_none_or(|game| game == index)) {
        say(&format!("Warning: {warning}."))?;
    }
    if let Some(result) = record.facts().result().filter(|_| record.is_finished() && game.turn().is_some()) {
        let result = terminal::printable(&result);
        say(&format!("The file gives the result {result}, but its moves stop early. Play goes on from there."))?;
    }
    Ok(Some(game))
}

fn ask_game(records: &[Record]) -> io::Result<usize> {
    let count = records.len();
    say(&format!("\nThe file holds {count} games."))?;
    for (number, record) in (1..).zip(records).take(GAMES_LISTED) {
        let facts = record.facts();
        let [black, white] =
            [Color::Black, Color::White].map(|color| facts.player(color).unwrap_or_else(|| color.name().to_owned()));
        let result = facts.result().map(|result| format!(", result {result}")).unwrap_or_default();
        let moves = drawing::counted(facts.moves(), "move");
        say(&terminal::printable(&format!("{number}. {black} against {white}, {moves}{result}")))?;
    }
    if count > GAMES_LISTED {
        say(&format!("... and {} more, which boardroom record show lists.", count - GAMES_LISTED))?;
    }
    Ok(ask_until(&format!("Choose a game from 1 to {count}: "), |answer| number_up_to(count, answer))? - 1)
}
