//! Opening a file that may hold games or a Minesweeper board, as both commands do.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, bail};
use boardroom_games::mines;
use clap::Args;

use crate::cli::board_file::BoardFile;
use crate::cli::games_file::{FileOptions, GamesFile};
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
    #[command(flatten)]
    file_options: FileOptions,
}

pub(super) enum Opened {
    Games(GamesFile),
    Board(Box<BoardFile>),
}

impl Opened {
    pub(super) fn open(path: &Path, selection: &Selection) -> Result<Self> {
        let input = Input::read(path)?;
        if !selection.file_options.names_game()
            && mines::is_meant_as_board(&input.name, &input.bytes)
        {
            return Self::board(input, selection);
        }
        GamesFile::parse(&input, selection.game, &selection.file_options).map(Self::Games)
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
