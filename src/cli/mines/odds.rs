//! `boardroom mines odds`.

use std::path::PathBuf;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, AnsiColor, Style};
use anyhow::{Context, Result, bail};
use boardroom_games::Point;
use boardroom_games::mines::{Odds, Position};
use clap::Args;
use serde_json::json;

use crate::cli::board_file::BoardFile;
use crate::sys::terminal::{end_quietly, print};

/// Show each hidden cell's exact chance of a mine, and the best cell to open
///
/// FILE is a .mine position: a line such as 30x16x99, then a line for each row, with 0 to 8 for an
/// open cell and H or F for a hidden one. Flags are not trusted.
#[derive(Args)]
#[command(after_help = "Example:\n  printf '3x2x2\\nHHH\\n121\\n' | boardroom mines odds -")]
pub(in crate::cli) struct ShowOdds {
    /// The position; - is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl ShowOdds {
    pub(super) fn run(self) -> Result<()> {
        let BoardFile { name, reading } = BoardFile::open(&self.file)?;
        let Some(position) = reading.position() else {
            bail!(
                "{name}: it gives the mines, and not what a player sees. \
                 Give a .mine position instead"
            );
        };
        let text = if self.json {
            to_json(position)
        } else {
            to_text(position, reading.flags())
        };
        let mut text = text.context(name)?;
        if AutoStream::choice(&std::io::stdout()) == ColorChoice::Never {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        end_quietly(print(&(text + "\n")))
    }
}

fn to_json(position: &Position) -> Result<String> {
    let odds = position.odds()?;
    let chances: Vec<_> = position
        .size()
        .points()
        .map(|cell| odds.chance(cell))
        .collect();
    let rows: Vec<_> = chances.chunks(position.size().width().into()).collect();
    Ok(json!({ "probabilities": rows, "best": position.best_move()? }).to_string())
}

fn to_text(position: &Position, flags: &[Point]) -> Result<String> {
    let odds = position.odds()?;
    let hint = position.hint(flags)?;
    let best = hint.safe().first().copied().or(hint.guess());
    let mut text = format!("{}\n{hint}", grid(position, &odds, best));
    if let Some(cell) = best {
        text += &format!(" Open row {}, column {}.", cell.row(), cell.column());
    }
    Ok(text)
}

/// Each cell is five columns wide, and a star marks the `best`.
fn grid(position: &Position, odds: &Odds, best: Option<Point>) -> String {
    let size = position.size();
    // `{style}` turns a style on, and `{style:#}` turns it off.
    let dim = Style::new().dimmed();
    let column_numbers: String = (0..size.width())
        .map(|column| format!("{column:>4} "))
        .collect();
    let mut text = format!("{dim}    {column_numbers}{dim:#}\n");
    for row in 0..size.height() {
        text += &format!("{dim}{row:>3}{dim:#} ");
        for column in 0..size.width() {
            let cell = Point::new(column, row);
            if let Some(percent) = odds.percent(cell) {
                let style = heat(percent);
                let star = if best == Some(cell) { '*' } else { ' ' };
                text += &format!("{style}{percent:>3}%{star}{style:#}");
            } else if let Some(number @ 1..) = position.number(cell) {
                text += &format!("{number:>4} ");
            } else {
                text += "   . ";
            }
        }
        text.push('\n');
    }
    text
}

/// From green for a safe cell, through grey, to red for a mine, in the usual 256 colours.
fn heat(percent: u8) -> Style {
    let background = match percent {
        0 => 114,
        1..=10 => 194,
        11..=20 => 253,
        21..=35 => 223,
        36..=50 => 216,
        51..=99 => 209,
        100.. => 203,
    };
    AnsiColor::Black.on(Ansi256Color(background))
}
