//! Finds the diagrams in a text, and makes a record of each.

use super::PREFIX;
use super::picture::Picture;
use super::placed::Placed;
use super::title::Title;
use crate::phrase::phrase;
use crate::record::lines::{Line, is_blank, lines};
use crate::record::reading::Reading;
use crate::record::{GameKind, ReadAs, ReadError};

pub(in crate::record) fn is_in(text: &str) -> bool {
    // Two dollar signs also start a formula, but seldom on two lines in a row.
    let mut marked = lines(text)
        .filter(|line| !line.text.is_empty())
        .map(content);
    let mut was_marked = false;
    marked.any(|line| {
        let is_second = was_marked && line.is_some();
        was_marked = line.is_some();
        is_second
    })
}

/// What follows the `$$` of a line. A forum puts its tags around a diagram, and mail its quotes.
fn content<'a>(line: Line<'a>) -> Option<&'a str> {
    let text = line.text.trim_start_matches(|c| c == '>' || is_blank(c));
    let text = text.strip_prefix("[go]").unwrap_or(text).trim_start();
    let text = text.strip_prefix(PREFIX)?;
    Some(text.strip_suffix("[/go]").unwrap_or(text))
}

#[derive(Default)]
pub(super) struct Diagram<'a> {
    pub(super) at: usize,
    pub(super) title: Title<'a>,
    pub(super) picture: Picture,
    /// What is between the braces of `{AR A1 B2}` and `{LN A1 B2}`.
    pub(super) strokes: Vec<&'a str>,
}

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut current: Option<Diagram<'_>> = None;
    let mut after_gap = false;
    for line in lines(reading.text()) {
        let Some(text) = content(line) else {
            after_gap = true;
            if !line.text.is_empty() {
                keep(current.take(), reading)?;
            }
            continue;
        };
        // A page that is copied may get an empty line after each row, so that alone ends nothing.
        let is_over = |diagram: &Diagram<'_>| {
            let is_title = !is_row(text) && (after_gap || Title::parse(text).first.is_some());
            !is_extra(text) && (diagram.picture.is_closed_below() || is_title)
        };
        if current.as_ref().is_some_and(is_over) {
            keep(current.take(), reading)?;
        }
        after_gap = false;
        let is_first = current.is_none();
        let diagram = current.get_or_insert_with(|| Diagram {
            at: line.at,
            ..Diagram::default()
        });
        if is_first && !is_row(text) {
            diagram.title = Title::parse(text);
        } else if let Some(stroke) = text.trim().strip_prefix('{') {
            diagram.strokes.push(stroke.trim_end_matches('}'));
        } else if !is_extra(text) {
            diagram
                .picture
                .add_line(text)
                .map_err(|cause| reading.error(line.at, cause))?;
        }
    }
    keep(current, reading)
}

/// Whether a line is an arrow or a link, which come after the rows.
fn is_extra(text: &str) -> bool {
    text.trim_start().starts_with(['{', '['])
}

/// Whether a line is surely of the picture. Small letters are symbols too, so most titles could be.
fn is_row(text: &str) -> bool {
    let mut picture = Picture::default();
    let has_words = text
        .as_bytes()
        .windows(2)
        .any(|pair| pair.iter().all(u8::is_ascii_lowercase));
    let has_grid = text.contains(['.', '|', '-']);
    has_grid && !has_words && picture.add_line(text).is_ok() && picture.has_begun()
}

fn keep(diagram: Option<Diagram<'_>>, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let Some(diagram) = diagram else {
        return Ok(());
    };
    if diagram.picture.width() == 0 {
        let cause = phrase!("file-senseis-no-rows", "the diagram has no rows of points");
        return Err(reading.error(diagram.at, cause));
    }
    reading.begin_game(diagram.at)?;
    let (width, height) = diagram.picture.board_sides(diagram.title.side);
    let kind = reading
        .game()
        .filter(|&game| game != ReadAs::Othello)
        .map_or(GameKind::Go, ReadAs::kind);
    let mut record = reading.new_record(diagram.at, kind, width, height)?;
    let placed = Placed::new(&diagram, &record);
    placed.describe(record.properties_mut(0));
    let last = placed.add_moves(&mut record, reading)?;
    // The marks are as much of the position before the moves as of the one after them.
    placed.draw(record.properties_mut(0));
    if last != 0 {
        placed.draw(record.properties_mut(last));
    }
    reading.end_game(record)
}
