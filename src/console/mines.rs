//! `boardroom console mines`: Minesweeper at a prompt.

mod command;
mod drawing;

use std::fmt::Display;
use std::io;

use anyhow::Result;
use boardroom_games::Point;
use boardroom_games::mines::{self, FirstClick, Game, Layout, MoveError, Setup, Tile};

use crate::sys::terminal::{end_quietly, lines, print};
use command::Command;

/// Where the mines come from.
pub(crate) enum Board {
    Given(Layout),
    /// They are laid at the first reveal.
    Dealt {
        setup: Setup,
        seed: u64,
        no_guess: bool,
    },
}

struct Session {
    game: Game,
    seed: u64,
    no_guess: bool,
}

/// What to print after a command, or else one line that says why it changed nothing.
type Answer = Result<String, String>;

pub(crate) fn run(board: Board) -> Result<()> {
    let session = match board {
        Board::Dealt {
            setup,
            seed,
            no_guess,
        } => Session {
            game: Game::new(setup),
            seed,
            no_guess,
        },
        Board::Given(layout) => {
            let mut game = Game::new(layout.setup());
            game.lay(layout);
            Session {
                game,
                seed: 0,
                no_guess: false,
            }
        }
    };
    end_quietly(session.play())
}

impl Session {
    fn play(mut self) -> io::Result<()> {
        print(&drawing::board(&self.game))?;
        while self.game.outcome().is_none() {
            print("> ")?;
            let Some(line) = lines().next() else { break };
            let answer = match Command::parse(&line?, self.game.setup().size()) {
                Ok(Command::Quit) => break,
                Ok(Command::Reveal(cell)) => self.reveal(cell),
                Ok(Command::Flag(cell)) => self.flag(cell),
                Ok(Command::Hint) => self.hint(),
                Ok(Command::Odds) => self.odds(),
                Err(mistake) => Err(mistake),
            };
            match answer {
                Ok(text) => print(&text)?,
                Err(mistake) => print(&format!("{mistake}\n"))?,
            }
        }
        Ok(())
    }

    fn reveal(&mut self, cell: Point) -> Answer {
        if self.game.would_reveal(cell) == Err(MoveError::NotLaid) {
            self.lay_mines(cell)?;
        }
        let opened = self.game.reveal(cell).map_err(as_sentence)?;
        if opened.is_empty() {
            return Err(self.why_nothing_changed(cell));
        }
        Ok(drawing::board(&self.game))
    }

    fn lay_mines(&mut self, first_reveal: Point) -> Result<(), String> {
        let setup = self.game.setup();
        let mut random = mines::seeded(self.seed);
        let layout = if self.no_guess {
            Layout::deal_no_guess(setup, first_reveal, &mut random).map_err(as_sentence)?
        } else {
            Layout::deal(setup, first_reveal, FirstClick::Safe, &mut random)
        };
        self.game.lay(layout);
        Ok(())
    }

    fn flag(&mut self, cell: Point) -> Answer {
        let is_flagged = self.game.tile(cell) == Some(Tile::Flagged);
        let has_changed = self.game.set_flag(cell, !is_flagged).map_err(as_sentence)?;
        if !has_changed {
            return Err(self.why_nothing_changed(cell));
        }
        Ok(drawing::board(&self.game))
    }

    fn hint(&self) -> Answer {
        self.check_is_laid()?;
        let flags: Vec<Point> = self.game.flags().collect();
        let hint = self.game.position().hint(&flags).map_err(as_sentence)?;
        Ok(drawing::hint(&self.game, &hint))
    }

    fn odds(&self) -> Answer {
        self.check_is_laid()?;
        let odds = self.game.position().odds().map_err(as_sentence)?;
        Ok(drawing::odds(&self.game, &odds))
    }

    fn check_is_laid(&self) -> Result<(), String> {
        if self.game.layout().is_none() {
            return Err("The first reveal is safe, wherever it is.".to_owned());
        }
        Ok(())
    }

    fn why_nothing_changed(&self, cell: Point) -> String {
        let name = drawing::cell_name(cell);
        if self.game.tile(cell) == Some(Tile::Flagged) {
            format!("Cell {name} is flagged; flag it again to take the flag off.")
        } else {
            format!("Cell {name} is already revealed.")
        }
    }
}

/// The library's errors are in lower case and have no full stop.
fn as_sentence(error: impl Display) -> String {
    let mut text = format!("{error}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
