//! `boardroom record convert`.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use boardroom_games::record::{Diagram, DiagramOptions, GameKind, Orientation, Record, WriteError};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::board::BoardFile;
use super::printable;
use super::source::{MoveNumber, Opened, Selection, Source, move_number};
use crate::sys::files;

const BAD_USAGE: u8 = 2;

#[derive(Args)]
pub(crate) struct Convert {
    /// The record to read; - is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, ending in .sgf, .ggf, .txt, .svg, .mbf or .mine
    #[arg(value_name = "OUT", value_parser = PathBufValueParser::new().try_map(Output::new))]
    output: Output,
    #[command(flatten)]
    selection: Selection,
    /// Number these moves in a diagram, such as 51-100 or 200-last
    #[arg(long, value_name = "FROM-TO", value_parser = move_range, conflicts_with = "move")]
    moves: Option<(usize, MoveNumber)>,
    /// Turn a diagram clockwise by 90, 180 or 270 degrees
    #[arg(long, value_name = "DEGREES", value_parser = quarter_turns)]
    rotate: Option<u8>,
    /// Swap a diagram's left and right, before any turn
    #[arg(long)]
    mirror: bool,
    /// Leave the coordinates off a diagram
    #[arg(long)]
    no_coordinates: bool,
}

#[derive(Clone)]
struct Output {
    path: PathBuf,
    format: Format,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Sgf,
    Ggf,
    Transcript,
    Text,
    Svg,
    Mbf,
    Mine,
}

impl Format {
    const fn is_diagram(self) -> bool {
        matches!(self, Self::Text | Self::Svg)
    }
}

impl Output {
    fn new(path: PathBuf) -> Result<Self, &'static str> {
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("sgf") => Format::Sgf,
            Some("ggf") => Format::Ggf,
            Some("txt") => Format::Text,
            Some("svg") => Format::Svg,
            Some("mbf") => Format::Mbf,
            Some("mine") => Format::Mine,
            _ => {
                return Err(
                    "its extension chooses the format, and must be .sgf, .ggf, .txt or .svg, or for Minesweeper .mbf or .mine",
                );
            }
        };
        Ok(Self { path, format })
    }
}

fn move_range(text: &str) -> Result<(usize, MoveNumber), &'static str> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    match (from.parse(), move_number(to)) {
        (Ok(from), Ok(MoveNumber::Exactly(to))) if to < from => Err("the range ends before it starts"),
        (Ok(from @ 1..), Ok(to)) => Ok((from, to)),
        _ => Err("give two moves counted from 1, such as 51-100 or 200-last"),
    }
}

fn quarter_turns(degrees: &str) -> Result<u8, &'static str> {
    (0..4).find(|&turns| degrees.parse() == Ok(90 * u16::from(turns))).ok_or("give 0, 90, 180 or 270")
}

impl Convert {
    pub(super) fn run(self) -> Result<ExitCode> {
        if let Some(option) = self.diagram_option().filter(|_| !self.output.format.is_diagram()) {
            printable::report("error", &format!("{option} is for a diagram; leave it out, or write .txt or .svg"));
            return Ok(ExitCode::from(BAD_USAGE));
        }
        let content = match Opened::open(&self.input, &self.selection)? {
            Opened::Games(source) => self.games(source)?.into_bytes(),
            Opened::Board(board) => self.board(*board)?,
        };
        files::write_atomically(&self.output.path, &content)
            .with_context(|| format!("cannot write {}", printable::line(&self.output.path.to_string_lossy())))?;
        Ok(ExitCode::SUCCESS)
    }

    fn board(&self, BoardFile { name, reading }: BoardFile) -> Result<Vec<u8>> {
        if self.overwrites_input() {
            bail!("{name}: writing over it would lose all but the layout; choose another name");
        }
        match self.output.format {
            Format::Mbf => Ok(reading.into_layout().context(name)?.to_mbf()),
            Format::Mine => Ok(reading.into_layout().context(name)?.to_mine().into_bytes()),
            _ => bail!("{name}: a Minesweeper board is written as .mbf or .mine"),
        }
    }

    fn games(&self, mut source: Source) -> Result<String> {
        let games = source.chosen.len();
        let format = self.format_for(&source);
        if format.is_diagram() && games > 1 {
            let message = format!("{}: the diagram is of game 1 of {games}; choose another with --game", source.name);
            printable::report("warning", &message);
            source.chosen = 0..1;
        }
        source.report_warnings();
        let keeps_all = format == Format::Sgf && games == source.collection.records().len();
        if !keeps_all && self.overwrites_input() {
            bail!("{}: writing over it would lose the rest of the record; choose another name", source.name);
        }
        Ok(match format {
            Format::Sgf => source.chosen.clone().map(|game| source.record(game).to_sgf()).collect(),
            Format::Ggf => write_each(&source, Record::to_ggf)?.concat(),
            Format::Transcript => transcripts(&source)?,
            Format::Text => self.diagram(&source)?.to_text(),
            Format::Svg => self.diagram(&source)?.to_svg(),
            Format::Mbf | Format::Mine => {
                bail!("{}: .mbf and .mine are for Minesweeper boards; write .sgf, .txt or .svg", source.name)
            }
        })
    }

    /// For Othello, text means the transcript unless an option asks for a diagram.
    fn format_for(&self, source: &Source) -> Format {
        let is_othello = source.record(source.chosen.start).kind() == GameKind::Othello;
        match self.output.format {
            Format::Text if is_othello && self.diagram_option().is_none() => Format::Transcript,
            format => format,
        }
    }

    fn diagram_option(&self) -> Option<&'static str> {
        let options = [
            ("--move", self.selection.after.is_some()),
            ("--moves", self.moves.is_some()),
            ("--rotate", self.rotate.is_some()),
            ("--mirror", self.mirror),
            ("--no-coordinates", self.no_coordinates),
        ];
        options.into_iter().find_map(|(name, given)| given.then_some(name))
    }

    fn overwrites_input(&self) -> bool {
        fs::canonicalize(&self.input)
            .is_ok_and(|input| fs::canonicalize(&self.output.path).is_ok_and(|output| input == output))
    }

    fn diagram(&self, source: &Source) -> Result<Diagram> {
        let game = source.chosen.start;
        let options = DiagramOptions::default()
            .orientation(Orientation::new(self.rotate.unwrap_or(0), self.mirror))
            .coordinates(!self.no_coordinates);
        let options = match (self.selection.after, self.moves) {
            (Some(number), _) => options.line_to(source.find_move(game, number)?.1),
            (None, Some((from, to))) => {
                // The last figure of a series may ask for more moves than are left, but it must have one.
                source.find_move(game, MoveNumber::Exactly(from))?;
                options.numbered(from..=if let MoveNumber::Exactly(to) = to { to } else { usize::MAX })
            }
            (None, None) => options.numbered(1..=usize::MAX),
        };
        Ok(Diagram::new(source.record(game), options))
    }
}

fn write_each(source: &Source, write: fn(&Record) -> Result<String, WriteError>) -> Result<Vec<String>> {
    let place = |game: usize| match source.collection.records().len() {
        1 => source.name.clone(),
        _ => format!("{}: game {}", source.name, game + 1),
    };
    source.chosen.clone().map(|game| write(source.record(game)).with_context(|| place(game))).collect()
}

/// A game on each line. An empty line follows one that has moves left, so that the next is not read as the rest of it.
fn transcripts(source: &Source) -> Result<String> {
    let mut text = String::new();
    for (game, line) in source.chosen.clone().zip(write_each(source, Record::to_transcript)?) {
        let record = source.record(game);
        let ending = record.othello_board(record.last_node()).and_then(|board| board.ending());
        text += &line;
        if game + 1 < source.chosen.end && ending.is_none_or(|ending| ending.is_forfeit()) {
            text.push('\n');
        }
    }
    Ok(text)
}
