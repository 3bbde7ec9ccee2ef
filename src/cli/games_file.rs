//! Opening a file of game records for a command, and choosing games and a move in it.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use boardroom_games::record::{self, Collection, GameKind, Record};

use super::input::{Input, is_standard_input};
use super::output;
use super::values::MoveNumber;
use crate::sys::record_file;

pub(super) struct GamesFile {
    /// The file's name, safe to print.
    pub name: String,
    collection: Collection,
    /// The indices of the games that were asked for.
    pub chosen: Range<usize>,
}

/// A move of a game's main line.
pub(super) struct FoundMove {
    pub number: usize,
    pub node: usize,
}

impl GamesFile {
    /// `game` counts from 1. Without it, every game is chosen.
    pub(super) fn open(path: &Path, game: Option<NonZeroUsize>) -> Result<Self> {
        Self::parse(&Input::read(path)?, game, None)
    }

    /// Opens a file whose chosen games must all be Othello, and reports its warnings.
    pub(super) fn open_othello(path: &Path, game: Option<NonZeroUsize>) -> Result<Self> {
        let file = Self::open(path, game)?;
        for game in file.chosen.clone() {
            let kind = file.record(game).kind();
            if kind != GameKind::Othello {
                bail!("{}: it holds a game of {kind}, not of Othello", file.name);
            }
        }
        file.report_warnings();
        Ok(file)
    }

    pub(super) fn parse(
        input: &Input,
        game: Option<NonZeroUsize>,
        encoding: Option<&str>,
    ) -> Result<Self> {
        let Input { path, name, bytes } = input;
        let collection = match encoding {
            // WTHOR is a binary format.
            Some(encoding) if !record::is_wthor(bytes) => record::read_encoded(bytes, encoding),
            // Standard input has no folder, in which WTHOR's lists of names could be.
            _ if is_standard_input(path) => record::read(bytes),
            _ => record_file::parse(path, bytes),
        };
        let collection = collection.with_context(|| name.clone())?;
        let count = collection.records().len();
        let chosen = match game.map(NonZeroUsize::get) {
            Some(game) if game > count => {
                bail!("{name}: there is no game {game}; the last is --game {count}")
            }
            Some(game) => game - 1..game,
            None => 0..count,
        };
        Ok(Self {
            name: name.clone(),
            collection,
            chosen,
        })
    }

    /// How many games the file holds, chosen or not.
    pub(super) fn count(&self) -> usize {
        self.collection.records().len()
    }

    pub(super) fn record(&self, game: usize) -> &Record {
        &self.collection.records()[game]
    }

    /// The file's name, and in a collection which game this is.
    pub(super) fn place(&self, game: usize) -> String {
        if self.count() > 1 {
            format!("{}, game {} of {}", self.name, game + 1, self.count())
        } else {
            self.name.clone()
        }
    }

    /// Reports what is doubtful in the file itself and in the chosen games.
    pub(super) fn report_warnings(&self) {
        for warning in self.collection.warnings() {
            if warning
                .game()
                .is_none_or(|game| self.chosen.contains(&game))
            {
                output::warning(&format!("{}: {warning}", self.name));
            }
        }
    }

    pub(super) fn find_move(&self, game: usize, number: MoveNumber) -> Result<FoundMove> {
        let record = self.record(game);
        let moves = record.facts().moves();
        let number = number.or_last(moves);
        let Some(node) = record.node_after(number) else {
            bail!(
                "{}: game {} has no move {number}; its main line ends at {moves}",
                self.name,
                game + 1
            );
        };
        Ok(FoundMove { number, node })
    }
}
