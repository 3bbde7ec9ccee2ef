//! RAWVF, a replay as text: `Key: value` lines, `Board:`, rows of `*` and `0`, then the mouse's
//! events.

use super::recording::{Recording, Stop};
use super::text::{self, Field, Lines};
use super::{Reading, checked};
use crate::mines::Layout;
use crate::mines::replay::{Action, MouseSettings};
use crate::phrase::{Phrase, phrase};
use crate::{Point, Size};

/// More than any header has.
const HEADER_LINES: usize = 60;

#[derive(Default)]
struct Header {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    mouse: MouseSettings,
}

/// A line's key in small letters and its value. Both are empty if it has no colon.
fn key_and_value(line: &str) -> (String, &str) {
    let (key, value) = line.split_once(':').unwrap_or_default();
    (key.trim().to_ascii_lowercase(), value.trim())
}

/// Some writers leave out the first line, which has the format's version.
pub(super) fn starts(lines: Lines) -> bool {
    let keys: Vec<String> = lines
        .take(HEADER_LINES)
        .map(|line| key_and_value(line.text).0)
        .take_while(|key| !key.is_empty())
        .collect();
    let is_own =
        |key: &&String| ["level", "width", "height", "mines", "board"].contains(&key.as_str());
    keys.first().is_some_and(|key| key == "rawvf_version")
        || keys.iter().filter(is_own).count() >= 2
}

/// `bytes` are the whole file, for a name that is not in UTF-8.
pub(super) fn read(mut lines: Lines, bytes: &[u8]) -> Result<Reading, Phrase> {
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

    let mut recording = Recording::default();
    recording.layout = Some(layout);
    recording.settings = header.mouse;
    let raw_lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r'));
    let player = raw_lines
        .take(2 * HEADER_LINES)
        .find_map(|line| line.strip_prefix(b"Player:"));
    recording.set_player(player.unwrap_or_default());
    let end = read_events(lines, &mut recording);
    let mut reading = recording.finish("RAWVF", end)?;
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
            "squaresize" => {
                header.mouse.cell_pixels = number(Field::SquareSize)?.clamp(1, 1000) as i32;
            }
            "marks" => header.mouse.has_question_marks = value.eq_ignore_ascii_case("on"),
            "superclick" => header.mouse.chords_with_left = value.eq_ignore_ascii_case("on"),
            _ => {}
        }
    }
    Err(phrase!(
        "file-rawvf-no-board",
        "the replay has no Board: line"
    ))
}

/// Reads the rows. The line after them must not be one more.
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
    if let Some(line) = lines.clone().next()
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

/// Reads lines such as `0.00 lr 5 3 (72 40)`. Others say what the board did, and are passed over.
fn read_events(lines: Lines, recording: &mut Recording) -> Result<(), Stop> {
    for line in lines {
        let mut words = line.text.split_whitespace();
        let seconds = words
            .next()
            .and_then(|word| word.replace(',', ".").parse::<f64>().ok());
        let (Some(seconds), Some(action)) = (seconds, words.next().and_then(action)) else {
            continue;
        };
        let (x, y) = match pixels(line.text) {
            Some(place) => place,
            None if action == Action::ToggleMarks => (-1, -1),
            None => return Err(Stop::Damaged),
        };
        recording.add((1000.0 * seconds).round() as i32, action, x, y)?;
    }
    Ok(())
}

fn action(code: &str) -> Option<Action> {
    Some(match code {
        "mv" => Action::Move,
        "lc" => Action::LeftDown,
        "sc" => Action::ShiftLeftDown,
        "lr" => Action::LeftUp,
        "rc" => Action::RightDown,
        "rr" => Action::RightUp,
        "mc" => Action::MiddleDown,
        "mr" => Action::MiddleUp,
        "mt" => Action::ToggleMarks,
        _ => return None,
    })
}

/// The column and the row before them are of no use, since writers disagree on whether those count
/// from 0.
fn pixels(event: &str) -> Option<(i32, i32)> {
    let (_, rest) = event.split_once('(')?;
    let (pixels, _) = rest.split_once(')')?;
    let mut numbers = pixels.split_whitespace().map(str::parse::<f64>);
    let mut next = || Some(numbers.next()?.ok()?.floor() as i32);
    Some((next()?, next()?))
}
