//! `boardroom record`: showing, converting and printing game records.

mod board_summary;
mod convert;
mod game_summary;
mod opened;
mod othello_summary;
mod print;
mod show;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(super) enum RecordCommand {
    /// Print each game's board and facts
    ///
    /// It reads SGF (Go, gomoku and Othello), GIB, NGF, UGF and the diagrams of Sensei's Library;
    /// for gomoku also lists of moves and PSQ; for Othello also transcripts, boards, OBF, GGF, WTHOR
    /// and classroom saves; and a zip of any of these. For Minesweeper it reads MBF, positions, the
    /// game ids of Tatham's Mines, ?b=&m= links, and replays in AVF, EVF, MVF, RMV and RAWVF. It
    /// recognises them by their content.
    #[command(after_help = "Examples:\n  \
        boardroom record show game.sgf\n  \
        boardroom record show club.sgf --game 3 --move 50\n  \
        boardroom record show renju.sgf --as renju\n  \
        boardroom record show expert.avf\n  \
        boardroom record show *.gib --json")]
    Show(show::Show),
    /// Write a record as SGF, GGF or a transcript, as a diagram in text or SVG, or as a Minesweeper
    /// board
    ///
    /// An .sgf file gets every game with all its variations, in UTF-8. A .txt or .svg file gets a
    /// diagram of one game, with all the moves of its main line numbered unless --moves or --move
    /// says otherwise.
    ///
    /// Othello games can also go to .ggf. For them .txt is the transcript, unless an option asks
    /// for a diagram.
    ///
    /// A Minesweeper board goes to .mbf or .mine.
    #[command(after_help = "Examples:\n  \
        boardroom record convert game.gib game.sgf\n  \
        boardroom record convert WTH_2021.wtb games.ggf\n  \
        boardroom record convert replay.rawvf board.mbf\n  \
        boardroom record convert game.sgf figure.svg --moves 51-100\n  \
        boardroom record convert game.sgf post.txt --senseis --moves 51-60\n  \
        boardroom record convert problem.sgf answer.svg --crop auto --caption 'Black lives'\n  \
        boardroom record convert club.sgf position.txt --game 3 --move last")]
    Convert(convert::Convert),
    /// Lay a game out for paper, as figures of numbered moves with their comments
    ///
    /// It writes the main line as one page of HTML, which any browser prints or saves as PDF.
    #[command(after_help = "Examples:\n  \
        boardroom record print game.sgf --output game.html\n  \
        boardroom record print club.sgf --game 3 --paper letter --per-figure 100 -o game.html")]
    Print(print::Print),
}

impl RecordCommand {
    pub(super) fn run(self) -> Result<ExitCode> {
        match self {
            Self::Show(show) => show.run(),
            Self::Convert(convert) => convert.run(),
            Self::Print(print) => print.run(),
        }
    }
}
