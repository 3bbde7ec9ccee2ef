//! Opening a file of game records for a command, and choosing games and a move in it.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use boardroom_games::record::{self, Collection, GameKind, ReadAs, ReadOptions, Record};
use clap::Args;

use super::input::{Input, is_standard_input};
use super::output;
use super::values::MoveNumber;
use crate::sys::record_file;

/// What a person may say of a file, where its content is not enough.
#[derive(Args, Default)]
pub(super) struct FileOptions {
    /// Read the file in this encoding, such as GBK, Shift_JIS or EUC-KR, if names come out garbled
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Read it as go, gomoku, renju, pente or othello, whatever it says or seems to be
    #[arg(long = "as", value_name = "GAME")]
    read_as: Option<ReadAs>,
}

impl FileOptions {
    pub(super) const fn names_game(&self) -> bool {
        self.read_as.is_some()
    }
}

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
        Self::parse(&Input::read(path)?, game, &FileOptions::default())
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
        options: &FileOptions,
    ) -> Result<Self> {
        let Input { path, name, bytes } = input;
        // Standard input has no folder, in which WTHOR's lists of names could be.
        let collection = if record::is_wthor(bytes) && !is_standard_input(path) {
            record_file::parse(path, bytes)
        } else {
            let options = ReadOptions {
                name,
                encoding: options.encoding.as_deref(),
                game: options.read_as,
            };
            record::read_with(bytes, options)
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
        let mut place = self.name.clone();
        if self.count() > 1 {
            place += &format!(", game {} of {}", game + 1, self.count());
        }
        if let Some(path) = self.path_in_zip(game) {
            place += &format!(" ({})", output::safe_line(path));
        }
        place
    }

    pub(super) fn path_in_zip(&self, game: usize) -> Option<&str> {
        self.collection.path_in_zip(game)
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
