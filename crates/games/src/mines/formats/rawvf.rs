//! The board of a RAWVF replay: `Key: value` lines, `Board:`, rows of `*` and `0`, then the mouse's
//! events.

use super::text::{self, Field, Lines};
use super::{Reading, checked};
use crate::mines::Layout;
use crate::phrase::{Phrase, phrase};
use crate::{Point, Size};

const DEFAULT_SQUARE_PIXELS: u32 = 16;

#[derive(Default)]
struct Header {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    square_pixels: Option<u32>,
}

/// A line's key in small letters and its value. Both are empty if it has no colon.
fn key_and_value(line: &str) -> (String, &str) {
    let (key, value) = line.split_once(':').unwrap_or_default();
    (key.trim().to_ascii_lowercase(), value.trim())
}

pub(super) fn starts(line: &str) -> bool {
    let (key, _) = key_and_value(line);
    key == "rawvf_version"
}

pub(super) fn read(mut lines: Lines) -> Result<Reading, Phrase> {
    let header = read_header(&mut lines)?;
    let missing = |key: &str| {
        phrase!(
            "file-rawvf-missing-key",
            "the header has no {key} line",
            key = key
        )
    };
    let width = header.width.ok_or_else(|| missing("Width"))?;
    let height = header.height.ok_or_else(|| missing("Height"))?;
    let size = checked::size(width, height)?;
    let layout = read_board(&mut lines, size)?;
    let count = layout.setup().mines();
    let square_pixels = header.square_pixels.unwrap_or(DEFAULT_SQUARE_PIXELS);
    let first_click = lines.find_map(|line| left_release(line.text, square_pixels));
    let start = first_click.filter(|&cell| size.contains(cell) && !layout.is_mine(cell));

    let mut reading = Reading::of_layout(layout);
    reading.start = start;
    if let Some(stated) = header.mines
        && stated != count
    {
        reading.warn(phrase!(
            "file-rawvf-mine-count",
            "the header says {stated} mines, but the board has {count}",
            stated = stated,
            count = count,
        ));
    }
    Ok(reading)
}

fn read_header(lines: &mut Lines) -> Result<Header, Phrase> {
    let mut header = Header::default();
    for line in lines {
        let (key, value) = key_and_value(line.text);
        let number = |field| text::number(value, field).map_err(|cause| line.problem(cause));
        match key.as_str() {
            "board" => return Ok(header),
            "width" => header.width = Some(number(Field::Width)?),
            "height" => header.height = Some(number(Field::Height)?),
            "mines" => header.mines = Some(number(Field::MineCount)?),
            "squaresize" => header.square_pixels = Some(number(Field::SquareSize)?),
            _ => {}
        }
    }
    Err(phrase!(
        "file-rawvf-no-board",
        "the replay has no Board: line"
    ))
}

/// Reads the rows, and the line after them, which must not be one more.
fn read_board(lines: &mut Lines, size: Size) -> Result<Layout, Phrase> {
    let mut mines = Vec::new();
    for row in 0..size.height() {
        let line = lines.row(row, size)?;
        for (column, symbol) in (0..size.width()).zip(line.text.chars()) {
            match symbol {
                '*' => mines.push(Point::new(column, row)),
                '0' => {}
                _ => {
                    let cause = phrase!(
                        "file-rawvf-bad-cell",
                        "a cell is * or 0, not {text}",
                        text = format!("{symbol:?}")
                    );
                    return Err(line.problem(cause));
                }
            }
        }
    }
    let layout = checked::layout(size, mines)?;
    if let Some(line) = lines.next()
        && line.text.chars().all(|c| matches!(c, '*' | '0'))
    {
        return Err(line.problem(phrase!(
            "file-rawvf-extra-rows",
            "the board has more rows than its height of {height}",
            height = size.height(),
        )));
    }
    Ok(layout)
}

/// The cell of an event such as `0.00 lr 5 3 (72 40)`, in which the left button is released. It
/// comes from the pixels, since writers disagree on whether columns and rows count from 0.
fn left_release(event: &str, square_pixels: u32) -> Option<Point> {
    if event.split_whitespace().nth(1) != Some("lr") {
        return None;
    }
    let (_, rest) = event.split_once('(')?;
    let (pixels, _) = rest.split_once(')')?;
    let mut pixels = pixels.split_whitespace();
    let cell =
        |pixel: &str| u8::try_from(pixel.parse::<u32>().ok()?.checked_div(square_pixels)?).ok();
    let column = cell(pixels.next()?)?;
    let row = cell(pixels.next()?)?;
    Some(Point::new(column, row))
}
