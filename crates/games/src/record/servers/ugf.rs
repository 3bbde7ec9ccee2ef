//! Pandanet's UGF and UGI: sections under names in brackets. `[Header]` has the facts and `[Data]`
//! the moves, and later sections have what was said about them.

mod figures;
mod header;
mod review;

use std::collections::BTreeMap;

use self::header::Header;
use super::{Line, lines, place_handicap};
use crate::phrase::phrase;
use crate::record::problem::{cut_short, quote};
use crate::record::reading::Reading;
use crate::record::sgf::repairs;
use crate::record::{GameKind, Move, ReadError, Record};
use crate::{Cell, Color, Point, Size};

const HEADER: &str = "[Header]";
const DATA: &str = "[Data]";
const FIGURE: &str = "[Figure]";
const REVIEW_NODE: &str = "[ReviewNode]";
const REVIEW_COMMENT: &str = "[ReviewComment]";

/// A comment may have a line in brackets too, so only these start a section. The last five hold
/// pictures and advertisements.
const SECTIONS: [&str; 10] = [
    HEADER,
    DATA,
    FIGURE,
    REVIEW_NODE,
    REVIEW_COMMENT,
    "[Remote]",
    "[Files]",
    "[Comment]",
    "[MessageLine]",
    "[End]",
];

pub(in crate::record) fn is_in(text: &str) -> bool {
    let mut lines = lines(text).skip_while(|line| !is_named(line, HEADER));
    lines.any(|line| is_named(&line, DATA) || line.text.starts_with("Ver="))
}

fn is_named(line: &Line<'_>, section: &str) -> bool {
    line.text.eq_ignore_ascii_case(section)
}

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut rest = lines(reading.text());
    while let Some(start) = rest.find(|line| is_named(line, HEADER)) {
        let game = rest.clone().take_while(|line| !is_named(line, HEADER));
        read_game(start, game, reading)?;
    }
    Ok(())
}

/// The lines of one section of a game.
fn section<'a>(
    game: impl Iterator<Item = Line<'a>>,
    name: &'static str,
) -> impl Iterator<Item = Line<'a>> {
    let from_name = game.skip_while(move |line| !is_named(line, name));
    until_next_section(from_name.skip(1))
}

fn until_next_section<'a>(lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Line<'a>> {
    lines.take_while(|line| !SECTIONS.iter().any(|name| is_named(line, name)))
}

/// `lines` are those after `start`, which is the line `[Header]`.
fn read_game<'a>(
    start: Line<'a>,
    lines: impl Iterator<Item = Line<'a>> + Clone,
    reading: &mut Reading<'a>,
) -> Result<(), ReadError> {
    reading.begin_game(start.at)?;
    let header = Header::new(until_next_section(lines.clone()));
    let side = header
        .side()
        .map_err(|cause| reading.error(start.at, cause))?;
    let mut record = reading.new_record(start.at, GameKind::Go, side, side)?;
    header.describe(record.properties_mut(0));
    let board = Board {
        size: record.size(),
        has_rows_from_bottom: header.has_rows_from_bottom(),
    };
    let is_whole = read_moves(section(lines.clone(), DATA), board, &mut record, reading)?;
    let has_data = lines.clone().any(|line| is_named(&line, DATA));
    let stones = record.properties(0).setup().count() + record.node_count() - 1;
    if !is_whole || !has_data || stones < header.moves() {
        reading.warn_always(None, cut_short());
    }
    if record.properties(0).setup().next().is_none() && has_white_first(&record) {
        place_handicap(start.at, &mut record, header.handicap(), reading)?;
    }
    repairs::repair(&mut record, start.at, reading);

    figures::read(section(lines.clone(), FIGURE), board, &mut record, reading)?;
    let nodes = section(lines.clone(), REVIEW_NODE);
    review::read(
        nodes,
        section(lines, REVIEW_COMMENT),
        board,
        &mut record,
        reading,
    )?;
    reading.end_game(record)
}

fn has_white_first(record: &Record) -> bool {
    let first = record.main_line().find_map(|node| record.play(node));
    first.is_some_and(|play| play.color() == Color::White)
}

/// Adds the moves as nodes 1, 2 and so on. Returns whether the last of their lines is whole.
fn read_moves<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    board: Board,
    record: &mut Record,
    reading: &mut Reading<'_>,
) -> Result<bool, ReadError> {
    let mut set_up = Vec::new();
    let mut is_whole = true;
    // A line that starts with a dot is a remark that has strayed here. MK is no stone but a mark.
    let is_stone = |line: &Line<'_>| {
        !line.text.is_empty() && !line.text.starts_with('.') && !line.text.contains(",MK,")
    };
    let text_end = reading.text().trim_end().len();
    for line in lines.filter(is_stone) {
        match board.stone(line.text) {
            Some(Stone::SetUp(point, cell)) => set_up.push((point, cell)),
            Some(Stone::Played(play)) => {
                reading.add_node(line.at, record, record.node_count() - 1, Some(play))?;
            }
            None if line.at + line.raw.len() >= text_end => is_whole = false,
            None => {
                let cause = phrase!(
                    "file-ugf-bad-move",
                    "{text} is not a move such as QD,B1,1,0 on a {size} board",
                    text = quote(line.text),
                    size = board.size.to_string(),
                );
                return Err(reading.error(line.at, cause));
            }
        }
    }
    record.properties_mut(0).set_setup(set_up);
    Ok(is_whole)
}

/// How a file names its points.
#[derive(Clone, Copy)]
struct Board {
    size: Size,
    has_rows_from_bottom: bool,
}

enum Stone {
    SetUp(Point, Cell),
    Played(Move),
}

impl Board {
    /// The column and the row count from 1.
    fn point(self, column: u8, row: u8) -> Option<Point> {
        let row_from_top = if self.has_rows_from_bottom {
            self.size.height().checked_sub(row)?
        } else {
            row.checked_sub(1)?
        };
        let point = Point::new(column.checked_sub(1)?, row_from_top);
        self.size.contains(point).then_some(point)
    }

    /// Reads a line such as `QD,B1,3,0`: the point, the player, the move's number and its seconds.
    /// Handicap stones have the number 0.
    fn stone(self, line: &str) -> Option<Stone> {
        let line = line.to_ascii_uppercase();
        let mut fields = line.split(',').map(str::trim);
        let &[column @ b'A'..=b'Z', row @ b'A'..=b'Z'] = fields.next()?.as_bytes() else {
            return None;
        };
        let color = match fields.next()?.chars().next()? {
            'B' => Color::Black,
            'W' => Color::White,
            _ => return None,
        };
        let number: u32 = fields.next()?.parse().ok()?;
        let point = self.point(column - b'A' + 1, row - b'A' + 1);
        match point {
            Some(point) if number == 0 => Some(Stone::SetUp(point, color.into())),
            Some(_) => Some(Stone::Played(Move::new(color, point))),
            None if matches!(column, b'Y' | b'Z') => Some(Stone::Played(Move::new(color, None))),
            None => None,
        }
    }
}

/// Collects the lines of comments, so that each node's is put together only once.
#[derive(Default)]
struct Comments(BTreeMap<usize, String>);

impl Comments {
    fn add_line(&mut self, node: usize, line: &str) {
        let comment = self.0.entry(node).or_default();
        comment.push_str(line);
        comment.push('\n');
    }

    fn put_into(self, record: &mut Record) {
        for (node, comment) in self.0 {
            let properties = record.properties_mut(node);
            let earlier = properties.comment().unwrap_or_default();
            properties.set_comment(format!("{earlier}\n{comment}").trim());
        }
    }
}
