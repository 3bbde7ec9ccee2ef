//! `boardroom console`: the three line programs.

mod mines;
mod othello;

use anyhow::Result;
use clap::Subcommand;

use crate::console::go;

#[derive(Subcommand)]
pub(super) enum ConsoleCommand {
    /// An electronic Go board that enforces no rule
    ///
    /// It reads `black ROW COL`, `white ROW COL`, `clear ROW COL` and `quit`, with ROW from a to s
    /// and COL from 1 to 19, and prints the board after each line.
    #[command(after_help = "Examples:\n  \
        echo 'black d 16' | boardroom console go\n  \
        boardroom console go --join http://192.168.1.20:1919/r/ROOM")]
    Go {
        /// Sit at the shared board behind this link
        #[arg(long, value_name = "LINK")]
        join: Option<String>,
    },
    /// Othello for two players at one keyboard, on a board with holes
    ///
    /// A menu starts or loads a game. On your turn type a move such as `f5`, or `save` or
    /// `concede`. The options apply to new games; a loaded game keeps its own holes and rules.
    #[command(after_help = "Examples:\n  \
        boardroom console othello\n  \
        boardroom console othello --holes none\n  \
        boardroom console othello --holes d8,e8 --flip cascade --fewest-wins")]
    Othello(othello::OthelloConsole),
    Mines(mines::MinesConsole),
}

impl ConsoleCommand {
    pub(super) fn run(self) -> Result<()> {
        match self {
            Self::Go { join: None } => go::alone::run(),
            Self::Go { join: Some(link) } => go::joined::run(&link.parse()?),
            Self::Othello(othello) => othello.run(),
            Self::Mines(mines) => mines.run(),
        }
    }
}
