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
    let (before, mut text) = line.text.split_once(PREFIX)?;
    let before = before.trim_end_matches(is_blank);
    if !before.is_empty() && !before.ends_with(['>', ']', '`', ':']) {
        return None;
    }
    for closing_tag in ["[/", "</", "```"] {
        text = text
            .split_once(closing_tag)
            .map_or(text, |(inside, _)| inside);
    }
    Some(text)
}

#[derive(Default)]
pub(super) struct Diagram<'a> {
    pub(super) at: usize,
    pub(super) title: Title<'a>,
    pub(super) picture: Picture,
    /// What is between the braces of `{AR A1 B2}` and `{LN A1 B2}`.
    pub(super) strokes: Vec<&'a str>,
    /// Any further lines of words, as from a title that was wrapped.
    pub(super) remarks: Vec<&'a str>,
    /// Whether two of its lines have had no empty one between them.
    is_single_spaced: bool,
}

impl Diagram<'_> {
    /// Whether a line with this content is no longer of this diagram.
    fn ends_before(&self, text: &str, after_gap: bool) -> bool {
        if is_extra(text) {
            return false;
        }
        if is_row(text) {
            // A page that is copied may get an empty line after every row.
            return self.picture.is_closed_below() || (after_gap && self.is_single_spaced);
        }
        self.picture.is_closed_below() || after_gap || Title::has_color(text)
    }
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
        if current
            .as_ref()
            .is_some_and(|diagram| diagram.ends_before(text, after_gap))
        {
            keep(current.take(), reading)?;
        }
        let is_first = current.is_none();
        let diagram = current.get_or_insert_with(|| Diagram {
            at: line.at,
            ..Diagram::default()
        });
        diagram.is_single_spaced |= !is_first && !after_gap;
        after_gap = false;
        if is_first && !is_row(text) {
            diagram.title = Title::parse(text);
        } else if is_prose(text) {
            diagram.remarks.push(text.trim());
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

/// Small letters in a row are labels, of which no three stand together.
fn is_prose(text: &str) -> bool {
    let mut runs = text.as_bytes().windows(3);
    !is_extra(text) && !text.contains('|') && runs.any(|run| run.iter().all(u8::is_ascii_lowercase))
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
    let Some(mut diagram) = diagram else {
        return Ok(());
    };
    if diagram.picture.width() == 0 {
        // Such lines after a diagram are its caption.
        if reading.games_read() > 0 && !diagram.picture.has_begun() {
            return Ok(());
        }
        let cause = phrase!("file-senseis-no-rows", "the diagram has no rows of points");
        return Err(reading.error(diagram.at, cause));
    }
    reading.begin_game(diagram.at)?;
    if diagram.picture.take_small_letters_as_stones() {
        reading.warn(diagram.at, || {
            phrase!(
                "file-senseis-small-stones",
                "the diagram has no X or O, so its x and o were read as stones and not as labels"
            )
        });
    }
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
