//! `boardroom record convert`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use boardroom_games::record::{
    Diagram, DiagramOptions, Framing, GameKind, Orientation, Record, WriteError,
};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::opened::{Opened, Selection};
use crate::cli::board_file::BoardFile;
use crate::cli::games_file::GamesFile;
use crate::cli::input::is_same_file;
use crate::cli::output;
use crate::cli::values::{MoveNumber, move_number};
use crate::sys::files;

const BAD_USAGE: u8 = 2;

#[derive(Args)]
pub(in crate::cli) struct Convert {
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
    moves: Option<MoveRange>,
    /// Turn a diagram clockwise by 90, 180 or 270 degrees
    #[arg(long, value_name = "DEGREES", value_parser = quarter_turns)]
    rotate: Option<u8>,
    /// Swap a diagram's left and right, before any turn
    #[arg(long)]
    mirror: bool,
    /// Leave the coordinates off a diagram
    #[arg(long)]
    no_coordinates: bool,
    /// Show part of the board: two corners such as A1-K10, `auto` for around the stones, or `none`.
    /// By default it is the part that the record's VW names
    #[arg(long, value_name = "PART")]
    crop: Option<String>,
    /// Give a diagram a caption
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    /// Print the first numbered move as 1
    #[arg(long, conflicts_with = "move")]
    from_one: bool,
    /// Write a .txt diagram as Sensei's Library and Go forums take it, ten moves in each
    #[arg(long)]
    senseis: bool,
}

#[derive(Clone, Copy)]
struct MoveRange {
    from: usize,
    to: MoveNumber,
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
        let format = match path
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase()
            .to_str()
        {
            Some("sgf") => Format::Sgf,
            Some("ggf") => Format::Ggf,
            Some("txt") => Format::Text,
            Some("svg") => Format::Svg,
            Some("mbf") => Format::Mbf,
            Some("mine") => Format::Mine,
            _ => {
                return Err(
                    "its extension chooses the format, and must be .sgf, .ggf, .txt or .svg, \
                     or for Minesweeper .mbf or .mine",
                );
            }
        };
        Ok(Self { path, format })
    }
}

fn move_range(text: &str) -> Result<MoveRange, &'static str> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    match (from.parse(), move_number(to)) {
        (Ok(from), Ok(MoveNumber::Exactly(to))) if to < from => {
            Err("the range ends before it starts")
        }
        (Ok(from @ 1..), Ok(to)) => Ok(MoveRange { from, to }),
        _ => Err("give two moves counted from 1, such as 51-100 or 200-last"),
    }
}

fn quarter_turns(degrees: &str) -> Result<u8, &'static str> {
    match degrees.parse::<u16>() {
        Ok(0) => Ok(0),
        Ok(90) => Ok(1),
        Ok(180) => Ok(2),
        Ok(270) => Ok(3),
        _ => Err("give 0, 90, 180 or 270"),
    }
}

impl Convert {
    pub(super) fn run(self) -> Result<ExitCode> {
        if !self.output.format.is_diagram()
            && let Some(option) = self.diagram_option()
        {
            output::error(&format!(
                "{option} is for a diagram; leave it out, or write .txt or .svg"
            ));
            return Ok(ExitCode::from(BAD_USAGE));
        }
        if self.senseis && self.output.format != Format::Text {
            output::error("--senseis is for a diagram in text; write .txt");
            return Ok(ExitCode::from(BAD_USAGE));
        }
        let content = match Opened::open(&self.input, &self.selection)? {
            Opened::Games(file) => self.convert_games(file)?.into_bytes(),
            Opened::Board(file) => self.convert_board(*file)?,
        };
        files::write_atomically(&self.output.path, &content).with_context(|| {
            format!(
                "cannot write {}",
                output::safe_line(&self.output.path.to_string_lossy())
            )
        })?;
        Ok(ExitCode::SUCCESS)
    }

    fn convert_board(&self, file: BoardFile) -> Result<Vec<u8>> {
        let BoardFile { name, reading } = file;
        if self.overwrites_input() {
            bail!("{name}: writing over it would lose all but the layout; choose another name");
        }
        match self.output.format {
            Format::Mbf => Ok(reading.into_layout().context(name)?.to_mbf()),
            Format::Mine => match (reading.layout(), reading.position()) {
                (None, Some(position)) => Ok(position.to_mine(reading.flags()).into_bytes()),
                _ => Ok(reading.into_layout().context(name)?.to_mine().into_bytes()),
            },
            _ => bail!("{name}: a Minesweeper board is written as .mbf or .mine"),
        }
    }

    fn convert_games(&self, mut file: GamesFile) -> Result<String> {
        let games = file.chosen.len();
        let format = self.format_for(&file);
        if format.is_diagram() && games > 1 {
            output::warning(&format!(
                "{}: the diagram is of game 1 of {games}; choose another with --game",
                file.name
            ));
            file.chosen = 0..1;
        }
        file.report_warnings();
        let is_zip = file.path_in_zip(0).is_some();
        let keeps_everything = format == Format::Sgf && games == file.count() && !is_zip;
        if !keeps_everything && self.overwrites_input() {
            bail!(
                "{}: writing over it would lose the rest of the record; choose another name",
                file.name
            );
        }
        match format {
            Format::Sgf => Ok(file
                .chosen
                .clone()
                .map(|game| file.record(game).to_sgf())
                .collect()),
            Format::Ggf => file
                .chosen
                .clone()
                .map(|game| write_game(&file, game, Record::to_ggf))
                .collect(),
            Format::Transcript => transcripts(&file),
            Format::Text | Format::Svg => self.diagram(&file),
            Format::Mbf | Format::Mine => {
                bail!(
                    "{}: .mbf and .mine are for Minesweeper boards; write .sgf, .txt or .svg",
                    file.name
                )
            }
        }
    }

    /// For Othello, text means the transcript unless an option asks for a diagram.
    fn format_for(&self, file: &GamesFile) -> Format {
        let is_othello = file.record(file.chosen.start).kind() == GameKind::Othello;
        match self.output.format {
            Format::Text if is_othello && self.diagram_option().is_none() => Format::Transcript,
            format => format,
        }
    }

    /// The first option that was given and is only for a diagram.
    fn diagram_option(&self) -> Option<&'static str> {
        if self.selection.after.is_some() {
            Some("--move")
        } else if self.moves.is_some() {
            Some("--moves")
        } else if self.rotate.is_some() {
            Some("--rotate")
        } else if self.mirror {
            Some("--mirror")
        } else if self.no_coordinates {
            Some("--no-coordinates")
        } else if self.crop.is_some() {
            Some("--crop")
        } else if self.caption.is_some() {
            Some("--caption")
        } else if self.from_one {
            Some("--from-one")
        } else if self.senseis {
            Some("--senseis")
        } else {
            None
        }
    }

    fn overwrites_input(&self) -> bool {
        is_same_file(&self.input, &self.output.path)
    }

    fn diagram(&self, file: &GamesFile) -> Result<String> {
        let game = file.chosen.start;
        let mut options = DiagramOptions::default()
            .orientation(Orientation::new(self.rotate.unwrap_or(0), self.mirror))
            .coordinates(!self.no_coordinates)
            .numbered_from_one(self.from_one)
            .caption(self.caption.as_deref().unwrap_or_default());
        if let Some(crop) = &self.crop {
            let Some(framing) = Framing::parse(crop, file.record(game)) else {
                bail!(
                    "{}: --crop takes auto, none, or two corners on its {} board, such as A1-C3",
                    file.name,
                    file.record(game).size()
                );
            };
            options = options.framing(framing);
        }
        if let Some(number) = self.selection.after {
            options = options.line_to(file.find_move(game, number)?.node);
        } else if let Some(MoveRange { from, to }) = self.moves {
            // The last figure of a series may ask for more moves than are left, but it must have
            // one.
            file.find_move(game, MoveNumber::Exactly(from))?;
            options = options.numbered(from..=to.or_last(usize::MAX));
        } else {
            options = options.numbered(1..=usize::MAX);
        }
        let record = file.record(game);
        match self.output.format {
            Format::Svg => Ok(Diagram::new(record, options).to_svg()),
            _ if self.senseis => Diagram::for_senseis(record, options).context(file.name.clone()),
            _ => Ok(Diagram::new(record, options).to_text()),
        }
    }
}

/// Writes one game in a format that may not be able to hold it. The error says which game it was.
fn write_game(
    file: &GamesFile,
    game: usize,
    write: fn(&Record) -> Result<String, WriteError>,
) -> Result<String> {
    write(file.record(game)).with_context(|| {
        if file.count() == 1 {
            file.name.clone()
        } else {
            format!("{}: game {}", file.name, game + 1)
        }
    })
}

/// A game on each line. An empty line follows one that has moves left, so that the next is not read
/// as the rest of it.
fn transcripts(file: &GamesFile) -> Result<String> {
    let mut text = String::new();
    for game in file.chosen.clone() {
        text += &write_game(file, game, Record::to_transcript)?;
        let record = file.record(game);
        let ending = record
            .othello_board(record.last_node())
            .and_then(|board| board.ending());
        let has_moves_left = ending.is_none_or(|ending| ending.is_forfeit());
        let is_last = game + 1 == file.chosen.end;
        if has_moves_left && !is_last {
            text.push('\n');
        }
    }
    Ok(text)
}
