//! `boardroom record show`.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;

use super::opened::{Opened, Selection};
use super::{board_summary, game_summary};
use crate::cli::games_file::GamesFile;
use crate::cli::output;
use crate::cli::values::MoveNumber;

#[derive(Args)]
pub(in crate::cli) struct Show {
    /// The records to show; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

impl Show {
    /// A bad file or game is reported, and the others are still shown.
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut printer = Printer {
            out: BufWriter::new(io::stdout().lock()),
            separator: if self.json { "" } else { "\n" },
            has_printed: false,
            status: ExitCode::SUCCESS,
        };
        for path in &self.files {
            match self.show_file(path, &mut printer) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                shown => shown.context("cannot write the output")?,
            }
        }
        Ok(printer.status)
    }

    fn show_file(&self, path: &Path, printer: &mut Printer) -> io::Result<()> {
        match Opened::open(path, &self.selection) {
            Ok(Opened::Games(file)) => {
                file.report_warnings();
                for game in file.chosen.clone() {
                    printer.print(self.describe_game(&file, game, path))?;
                }
            }
            Ok(Opened::Board(file)) if self.json => {
                printer.print(board_summary::to_json(&file.reading, path))?
            }
            Ok(Opened::Board(file)) => printer.print(Ok(board_summary::to_text(&file)))?,
            Err(error) => printer.print(Err(error))?,
        }
        // The next file's warnings then follow this file's games.
        printer.out.flush()
    }

    fn describe_game(&self, file: &GamesFile, game: usize, path: &Path) -> Result<String> {
        let shown = file.find_move(game, self.selection.after.unwrap_or(MoveNumber::Last))?;
        if self.json {
            game_summary::to_json(file, game, &shown, path)
        } else {
            Ok(game_summary::to_text(file, game, &shown))
        }
    }
}

/// Prints one game after another, and remembers whether any failed.
struct Printer {
    out: BufWriter<StdoutLock<'static>>,
    /// What goes between two games.
    separator: &'static str,
    has_printed: bool,
    status: ExitCode,
}

impl Printer {
    /// Prints a game's text, or reports why it has none.
    fn print(&mut self, text: Result<String>) -> io::Result<()> {
        match text {
            Ok(text) => {
                let separator = if self.has_printed { self.separator } else { "" };
                self.has_printed = true;
                write!(self.out, "{separator}{text}")
            }
            Err(error) => {
                output::error(&format!("{error:#}"));
                self.status = ExitCode::FAILURE;
                Ok(())
            }
        }
    }
}
