//! Opening a file that may hold games or a Minesweeper board, as both commands do.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, bail};
use boardroom_games::{mines, record};
use clap::Args;

use crate::cli::board_file::BoardFile;
use crate::cli::games_file::GamesFile;
use crate::cli::input::Input;
use crate::cli::values::{MoveNumber, move_number};

#[derive(Args)]
pub(super) struct Selection {
    /// Take only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The position after this move of the main line: 0 is the start and `last` the end
    #[arg(long = "move", id = "move", value_name = "N", value_parser = move_number)]
    pub after: Option<MoveNumber>,
    /// Read the file in this encoding, such as GBK, Shift_JIS or EUC-KR, if names come out garbled
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

pub(super) enum Opened {
    Games(GamesFile),
    Board(Box<BoardFile>),
}

impl Opened {
    pub(super) fn open(path: &Path, selection: &Selection) -> Result<Self> {
        let input = Input::read(path)?;
        if mines::looks_like_board(&input.bytes) {
            return Self::board(input, selection);
        }
        match GamesFile::parse(&input, selection.game, selection.encoding.as_deref()) {
            Ok(games) => Ok(Self::Games(games)),
            // The content is neither, so the name chooses which reader's complaint is of use.
            Err(_) if has_board_extension(path) && record::read(&input.bytes).is_err() => {
                Self::board(input, selection)
            }
            Err(error) => Err(error),
        }
    }

    /// A board counts as one game with no moves.
    fn board(input: Input, selection: &Selection) -> Result<Self> {
        if let Some(game) = selection.game
            && game.get() > 1
        {
            bail!(
                "{}: there is no game {game}; the last is --game 1",
                input.name
            );
        }
        if let Some(MoveNumber::Exactly(number @ 1..)) = selection.after {
            bail!(
                "{}: there is no move {number}; a Minesweeper board is read without moves",
                input.name
            );
        }
        Ok(Self::Board(Box::new(BoardFile::parse(input)?)))
    }
}

fn has_board_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["mbf", "abf", "mine", "rawvf", "sgt"]
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}
