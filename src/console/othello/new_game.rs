//! Starting a game: the players' names and the starting position.

use std::io;

use boardroom_games::othello::{Board, Game, Rules, SetupError, Start};
use boardroom_games::{Color, Point};

use super::dialogue::{ask_until, number_up_to, say};
use super::drawing;
use super::table::Computer;

/// The side of a new game's board.
pub(crate) const SIZE: u8 = 8;

const STARTS: &str = "1. An offset starting position\n2. Standard starting position";

/// What the command line chose. A loaded game has its own holes and rules.
pub(crate) struct Settings {
    pub holes: Vec<Point>,
    pub rules: Rules,
    /// It plays its side in loaded games too.
    pub computer: Option<Computer>,
}

impl Settings {
    /// If no start can be played, the error says why the standard one cannot.
    pub(super) fn check(&self) -> Result<(), SetupError> {
        if offsets().iter().any(|&start| self.board(start).is_ok()) {
            return Ok(());
        }
        self.board(Start::STANDARD)?;
        Ok(())
    }

    fn board(&self, start: Start) -> Result<Board, SetupError> {
        Board::new(SIZE, &self.holes, start, self.rules)
    }
}

/// The offset starts, in the order of their numbers.
fn offsets() -> Vec<Start> {
    (1..).map_while(Start::offset).collect()
}

pub(super) fn ask_and_start(settings: &Settings) -> io::Result<Game> {
    let black = ask_name(
        settings,
        Color::Black,
        "Name of the first player (Black, moves first): ",
    )?;
    let white = ask_name(
        settings,
        Color::White,
        "Name of the second player (White): ",
    )?;
    loop {
        say(&format!("\n{STARTS}"))?;
        let start = match ask_until("Choose 1 or 2: ", |answer| number_up_to(2, answer))? {
            1 => ask_offset(settings)?,
            _ => Start::STANDARD,
        };
        match settings.board(start) {
            Ok(board) => return Ok(Game::new(board, &black, &white)),
            Err(reason) => say(&format!(
                "That start cannot be played: {reason}. Choose another."
            ))?,
        }
    }
}

fn ask_name(settings: &Settings, color: Color, prompt: &str) -> io::Result<String> {
    if let Some(computer) = settings.computer
        && computer.color == color
    {
        return Ok(format!("Computer, level {}", computer.level));
    }
    ask_until(prompt, |name| {
        if name.is_empty() {
            Err("Type a name.".to_owned())
        } else {
            Ok(name.to_owned())
        }
    })
}

fn ask_offset(settings: &Settings) -> io::Result<Start> {
    let starts = offsets();
    for (number, &start) in (1..).zip(&starts) {
        match settings.board(start) {
            Ok(board) => say(&format!("\nOffset {number}\n{}", drawing::board(&board)))?,
            Err(reason) => say(&format!("\nOffset {number} cannot be played: {reason}."))?,
        }
    }
    let number = ask_until("\nChoose an offset from 1 to 4: ", |answer| {
        number_up_to(starts.len(), answer)
    })?;
    Ok(starts[number - 1])
}
