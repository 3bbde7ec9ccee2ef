//! `boardroom mines odds`.

use std::path::PathBuf;

use anstyle::{Ansi256Color, AnsiColor, Style};
use anyhow::{Context, Result};
use boardroom_games::Point;
use boardroom_games::mines::{Odds, Position};
use clap::Args;
use serde_json::json;

use crate::cli::record::board::BoardFile;
use crate::sys::terminal::{end_quietly, print};

/// From green for a safe cell, through grey, to red for a mine, in the usual 256 colours.
const HEAT: [(u8, u8); 7] = [(0, 114), (10, 194), (20, 253), (35, 223), (50, 216), (99, 209), (100, 203)];

/// Show each hidden cell's exact chance of a mine, and the best cell to open
///
/// FILE is a .mine position: a line such as 30x16x99, then a line for each row, with 0 to 8 for an open cell and H or F
/// for a hidden one. Flags are not trusted.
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
        let position = reading.position().with_context(|| {
            format!("{name}: it gives the mines, and not what a player sees. Give a .mine position instead")
        })?;
        let odds = position.odds().context(name.clone())?;
        let text = if self.json {
            let cells = Vec::from_iter(position.size().points().map(|cell| odds.chance(cell)));
            let rows = Vec::from_iter(cells.chunks(position.size().width().into()));
            json!({ "probabilities": rows, "best": position.best_move().context(name)? }).to_string()
        } else {
            let hint = position.hint(reading.flags()).context(name)?;
            let best = hint.safe().first().copied().or(hint.guess());
            let advice = best.map(|cell| format!(" Open row {}, column {}.", cell.row(), cell.column()));
            format!("{}\n{hint}{}", grid(position, &odds, best), advice.unwrap_or_default())
        };
        let is_colored = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        end_quietly(print(&format!(
            "{}\n",
            if is_colored { text } else { anstream::adapter::strip_str(&text).to_string() }
        )))
    }
}

fn grid(position: &Position, odds: &Odds, best: Option<Point>) -> String {
    let (size, faint) = (position.size(), Style::new().dimmed());
    let mut text =
        format!("{faint}    {}{faint:#}", String::from_iter((0..size.width()).map(|it| format!("{it:>4} "))));
    for cell in size.points() {
        if cell.column() == 0 {
            text += &format!("\n{faint}{:>3}{faint:#} ", cell.row());
        }
        text += &match (odds.percent(cell), position.number(cell)) {
            (Some(percent), _) => {
                let heat =
                    HEAT.iter().find(|&&(most, _)| percent <= most).map(|&(_, color)| Ansi256Color(color).into());
                let style = AnsiColor::Black.on_default().bg_color(heat);
                format!("{style}{percent:>3}%{}{style:#}", if Some(cell) == best { '*' } else { ' ' })
            }
            (None, Some(number @ 1..)) => format!("{number:>4} "),
            (None, _) => "   . ".into(),
        };
    }
    text + "\n"
}
