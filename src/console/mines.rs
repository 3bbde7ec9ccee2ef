//! Minesweeper at a prompt.

mod command;
mod drawing;

use std::io;

use anyhow::Result;
use boardroom_games::Point;
use boardroom_games::mines::{self, FirstClick, Game, Layout, MoveError, Setup, Tile};

use self::command::Command;
use crate::sys::terminal::{end_quietly, lines, print};

/// Where the mines come from.
pub(crate) enum Board {
    Given(Layout),
    Dealt { setup: Setup, seed: u64, no_guess: bool },
}

struct Session {
    game: Game,
    seed: u64,
    no_guess: bool,
}

pub(crate) fn run(board: Board) -> Result<()> {
    let session = match board {
        Board::Dealt { setup, seed, no_guess } => Session { game: Game::new(setup), seed, no_guess },
        Board::Given(layout) => {
            let mut game = Game::new(layout.setup());
            game.lay(layout);
            Session { game, seed: 0, no_guess: false }
        }
    };
    end_quietly(session.play())
}

impl Session {
    fn play(mut self) -> io::Result<()> {
        print(&drawing::board(&self.game))?;
        while self.game.outcome().is_none() {
            print("> ")?;
            let Some(line) = lines().next().transpose()? else { break };
            let answer = match Command::parse(&line, self.game.setup().size()) {
                Ok(Command::Quit) => break,
                Ok(Command::Reveal(cell)) => self.reveal(cell),
                Ok(Command::Flag(cell)) => self.flag(cell),
                Ok(Command::Hint) => self.hint(),
                Ok(Command::Odds) => self.odds(),
                Err(mistake) => Err(mistake),
            };
            print(&answer.unwrap_or_else(|mistake| mistake + "\n"))?;
        }
        Ok(())
    }

    fn reveal(&mut self, cell: Point) -> Result<String, String> {
        if self.game.would_reveal(cell) == Err(MoveError::NotLaid) {
            let (setup, random) = (self.game.setup(), &mut mines::seeded(self.seed));
            self.game.lay(match self.no_guess {
                true => Layout::deal_no_guess(setup, cell, random).map_err(sentence)?,
                false => Layout::deal(setup, cell, FirstClick::Safe, random),
            });
        }
        if self.game.reveal(cell).map_err(sentence)?.is_empty() {
            return Err(self.why_nothing_changed(cell));
        }
        Ok(drawing::board(&self.game))
    }

    fn flag(&mut self, cell: Point) -> Result<String, String> {
        let on = self.game.tile(cell) != Some(Tile::Flagged);
        if !self.game.set_flag(cell, on).map_err(sentence)? {
            return Err(self.why_nothing_changed(cell));
        }
        Ok(drawing::board(&self.game))
    }

    fn hint(&self) -> Result<String, String> {
        self.check_is_laid()?;
        let hint = self.game.position().hint(&Vec::from_iter(self.game.flags())).map_err(sentence)?;
        let number = |&clue: &Point| format!("{} at {}", self.game.tile(clue).map_or('?', Tile::symbol), name(clue));
        let names = |cells: &[Point]| Vec::from_iter(cells.iter().copied().map(name));
        let lists = [
            ("Clues", hint.clues().iter().map(number).collect()),
            ("Mines", names(hint.mines())),
            ("Safe", names(hint.safe())),
            ("Guess", names(hint.guess().as_slice())),
        ];
        let lists = lists.into_iter().filter(|(_, cells)| !cells.is_empty());
        Ok(lists.fold(format!("{hint}\n"), |text, (label, cells)| format!("{text}{label}: {}\n", cells.join(", "))))
    }

    fn odds(&self) -> Result<String, String> {
        self.check_is_laid()?;
        Ok(drawing::odds(&self.game, &self.game.position().odds().map_err(sentence)?))
    }

    fn check_is_laid(&self) -> Result<(), String> {
        self.game.layout().map(drop).ok_or_else(|| "The first reveal is safe, wherever it is.".into())
    }

    fn why_nothing_changed(&self, cell: Point) -> String {
        match self.game.tile(cell) {
            Some(Tile::Flagged) => format!("Cell {} is flagged; flag it again to take the flag off.", name(cell)),
            _ => format!("Cell {} is already revealed.", name(cell)),
        }
    }
}

/// Row first, as it is typed.
fn name(cell: Point) -> String {
    format!("({} {})", cell.row(), cell.column())
}

fn sentence(error: impl ToString) -> String {
    let mut text = error.to_string() + ".";
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
