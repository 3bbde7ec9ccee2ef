//! Minesweeper Arbiter's AVF: the level, the mines, a summary in brackets, eight bytes for each
//! event, and some lines of text. Bytes of no meaning lie between these parts.

use super::bytes::Bytes;
use super::checked;
use super::recording::{OrCutShort, Recording, Stop};
use crate::Point;
use crate::mines::replay::Action;

/// The bytes before the level: the program's minor version, and four of no meaning.
const LEVEL_AT: usize = 5;

const CUSTOM: u8 = 6;

/// More than the bytes between two parts.
const LONGEST_GAP: usize = 100;

/// Two bytes before the summary, if question marks are on.
const QUESTION_MARKS: u8 = 17;

/// The format has no signature. No text has such a level, and no other format has it after a
/// version of Arbiter.
pub(super) fn starts(bytes: &[u8]) -> bool {
    matches!(bytes, [31..=60, 0..32, 0..32, 0..32, 0..32, 3..=CUSTOM, ..])
        || (matches!(bytes.get(LEVEL_AT), Some(3..=CUSTOM))
            && bytes.windows(7).any(|word| word == b"Arbiter"))
}

pub(super) fn read(file: &[u8], recording: &mut Recording) -> Result<(), Stop> {
    let mut bytes = Bytes::new(file);
    bytes.take(LEVEL_AT).or_cut()?;
    let (width, height, mines) = match bytes.u8().or_cut()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => {
            let [width, height] = bytes.array().or_cut()?.map(|last| u32::from(last) + 1);
            (width, height, bytes.u16().or_cut()?)
        }
    };
    let from_one = |[row, column]: [u8; 2]| Point::new(column.wrapping_sub(1), row.wrapping_sub(1));
    recording.read_mines(&mut bytes, checked::size(width, height)?, mines, from_one)?;

    let is_summary = |five: &[u8]| matches!(five, [_, _, b'[', b'0'..=b'3', b'|']);
    skip_to(&mut bytes, 5, is_summary)?;
    recording.settings.has_question_marks = bytes.u8() == Some(QUESTION_MARKS);
    bytes.u8().or_cut()?;
    bytes.until(b']').or_cut()?;

    // The first event is in the first second, which is counted as 1.
    let is_event = |three: &[u8]| matches!(*three, [code, 0..=1, 1] if action(code).is_some());
    skip_to(&mut bytes, 3, is_event)?;
    read_events(&mut bytes, recording)?;
    recording.set_player(player(bytes.rest).unwrap_or_default());
    Ok(())
}

/// Goes on to the first `length` bytes that are wanted.
fn skip_to(bytes: &mut Bytes<'_>, length: usize, is_wanted: fn(&[u8]) -> bool) -> Result<(), Stop> {
    let gap = bytes
        .rest
        .windows(length)
        .take(LONGEST_GAP)
        .position(is_wanted);
    bytes.take(gap.ok_or(Stop::Damaged)?).or_cut()?;
    Ok(())
}

fn read_events(bytes: &mut Bytes<'_>, recording: &mut Recording) -> Result<(), Stop> {
    loop {
        let [
            code,
            x_high,
            seconds_low,
            x_low,
            hundredths,
            y_high,
            seconds_high,
            y_low,
        ] = bytes.array().or_cut()?;
        let seconds = i32::from(u16::from_be_bytes([seconds_high, seconds_low]));
        if seconds == 0 {
            return Ok(());
        }
        recording.add(
            1000 * (seconds - 1) + 10 * i32::from(hundredths),
            action(code).ok_or(Stop::Damaged)?,
            i16::from_be_bytes([x_high, x_low]).into(),
            i16::from_be_bytes([y_high, y_low]).into(),
        )?;
    }
}

const fn action(code: u8) -> Option<Action> {
    Some(match code {
        1 => Action::Move,
        3 => Action::LeftDown,
        11 => Action::ShiftLeftDown,
        5 | 21 => Action::LeftUp,
        9 => Action::RightDown,
        17 | 145 => Action::RightUp,
        33 => Action::MiddleDown,
        65 | 193 => Action::MiddleUp,
        _ => return None,
    })
}

/// The last line names the program, and the one before it the player.
fn player(end: &[u8]) -> Option<&[u8]> {
    let mut lines = end.rsplit(|&byte| byte == b'\r');
    if !lines.next()?.starts_with(b"Minesweeper Arbiter") {
        return None;
    }
    lines.next()
}
