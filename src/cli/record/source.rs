//! Opening a record and choosing a game and a move in it, as both commands do.

use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use boardroom_games::mines;
use boardroom_games::record::{self, Collection, Record};
use clap::Args;

use super::board::BoardFile;
use super::printable;
use crate::sys::record_file;

#[derive(Args)]
pub(super) struct Selection {
    /// Take only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    pub(super) game: Option<NonZeroUsize>,
    /// The position after this move of the main line: 0 is the start and `last` the end
    #[arg(long = "move", id = "move", value_name = "N", value_parser = move_number)]
    pub(super) after: Option<MoveNumber>,
    /// Read the file in this encoding, such as GBK, Shift_JIS or EUC-KR, if names come out garbled
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum MoveNumber {
    Exactly(usize),
    Last,
}

pub(super) fn move_number(text: &str) -> Result<MoveNumber, String> {
    match text {
        "last" => Ok(MoveNumber::Last),
        _ => text.parse().map(MoveNumber::Exactly).map_err(|_| "give a move's number, or `last`".to_owned()),
    }
}

pub(super) struct Input {
    /// The file's name, safe to print.
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl Input {
    /// Reads a file, or standard input for `-`.
    pub(super) fn read(path: &Path) -> Result<Self> {
        let name = printable::line(&path.to_string_lossy());
        let bytes =
            if is_piped(path) { record_file::read_to_limit(io::stdin()) } else { record_file::read_bytes(path) };
        Ok(Self { bytes: bytes.with_context(|| format!("cannot read {name}"))?, name })
    }
}

fn is_piped(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) enum Opened {
    Games(Source),
    Board(Box<BoardFile>),
}

impl Opened {
    pub(super) fn open(path: &Path, selection: &Selection) -> Result<Self> {
        let input = Input::read(path)?;
        if !mines::looks_like_board(&input.bytes) {
            match Source::parse(path, &input, selection) {
                // The content is neither, so the name chooses whose complaint is the useful one.
                Err(_) if has_board_extension(path) && record::read(&input.bytes).is_err() => {}
                games => return games.map(Self::Games),
            }
        }
        if let Some(game) = selection.game.filter(|game| game.get() > 1) {
            bail!("{}: there is no game {game}; the last is --game 1", input.name);
        }
        if let Some(MoveNumber::Exactly(number @ 1..)) = selection.after {
            bail!("{}: there is no move {number}; a Minesweeper board is read without moves", input.name);
        }
        Ok(Self::Board(Box::new(BoardFile::parse(input)?)))
    }
}

fn has_board_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["mbf", "abf", "mine", "rawvf", "sgt"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

pub(in crate::cli) struct Source {
    /// The file's name, safe to print.
    pub(in crate::cli) name: String,
    pub(super) collection: Collection,
    /// The indices of the games asked for.
    pub(in crate::cli) chosen: Range<usize>,
}

impl Source {
    pub(in crate::cli) fn open(path: &Path, game: Option<NonZeroUsize>) -> Result<Self> {
        Self::parse(path, &Input::read(path)?, &Selection { game, after: None, encoding: None })
    }

    fn parse(path: &Path, Input { name, bytes }: &Input, selection: &Selection) -> Result<Self> {
        let collection = match &selection.encoding {
            Some(encoding) if !record::is_wthor(bytes) => record::read_encoded(bytes, encoding),
            _ if is_piped(path) => record::read(bytes),
            _ => record_file::parse(path, bytes),
        };
        let collection = collection.with_context(|| name.clone())?;
        let count = collection.records().len();
        let chosen = match selection.game.map(NonZeroUsize::get) {
            Some(game) if game > count => bail!("{name}: there is no game {game}; the last is --game {count}"),
            Some(game) => game - 1..game,
            None => 0..count,
        };
        Ok(Self { name: name.clone(), collection, chosen })
    }

    pub(in crate::cli) fn record(&self, game: usize) -> &Record {
        &self.collection.records()[game]
    }

    /// Reports what is doubtful in the file itself and in the chosen games.
    pub(in crate::cli) fn report_warnings(&self) {
        for warning in self.collection.warnings() {
            if warning.game().is_none_or(|game| self.chosen.contains(&game)) {
                printable::report("warning", &format!("{}: {warning}", self.name));
            }
        }
    }

    /// A move's number and its node.
    pub(super) fn find_move(&self, game: usize, number: MoveNumber) -> Result<(usize, usize)> {
        let moves = self.record(game).facts().moves();
        let number = if let MoveNumber::Exactly(number) = number { number } else { moves };
        match self.record(game).node_after(number) {
            Some(node) => Ok((number, node)),
            None => bail!("{}: game {} has no move {number}; its main line ends at {moves}", self.name, game + 1),
        }
    }
}
