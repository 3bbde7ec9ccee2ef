//! Viennasweeper's RMV, in its versions 1 and 2: the length of each section, the sections, and the
//! events.

use super::bytes::Bytes;
use super::checked;
use super::recording::{OrCutShort, Recording, Stop, numbered_action};
use crate::Point;
use crate::mines::replay::Action;

const SIGNATURE: &[u8] = b"*rmv";

/// Version 1 counts its pixels from the corner of the window, where the board is this far in.
const BOARD_IN_WINDOW: (i32, i32) = (12, 56);

/// In version 2, a move of a few pixels in two bytes.
const SHORT_MOVE: u8 = 28;

pub(super) fn starts(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

struct Sections<'a> {
    player: &'a [u8],
    board: &'a [u8],
    /// Those that were placed before the first click.
    flags: &'a [u8],
    properties: &'a [u8],
}

impl<'a> Sections<'a> {
    /// Reads from after the version up to the events.
    fn read(bytes: &mut Bytes<'a>, version: u16) -> Option<Self> {
        let is_first_version = version == 1;
        // From version 2 the program and its version, and then the file's length.
        bytes.take(if is_first_version { 4 } else { 6_usize })?;
        let result = if is_first_version { bytes.u16()? } else { 0 };
        let program = bytes.u16()?;
        let player = bytes.u16()?;
        let board = bytes.u16()?;
        let flags = bytes.u16()?;
        let properties = bytes.u16()?;
        let extensions = if is_first_version { 0 } else { bytes.u16()? };
        // The lengths of the events and of the checksum.
        bytes.take(4 + 2_usize)?;

        bytes.take(usize::from(result) + usize::from(program))?;
        let sections = Self {
            player: bytes.take(player)?,
            board: bytes.take(board)?,
            flags: bytes.take(flags)?,
            properties: bytes.take(properties)?,
        };
        bytes.take(extensions)?;
        Some(sections)
    }
}

pub(super) fn read(file: &[u8], recording: &mut Recording) -> Result<(), Stop> {
    let mut bytes = Bytes::new(file);
    bytes.take(SIGNATURE.len()).or_cut()?;
    let version = bytes.u16().or_cut()?;
    if !matches!(version, 1 | 2) {
        return Err(Stop::Damaged);
    }
    let sections = Sections::read(&mut bytes, version).or_cut()?;

    // A count of names, and the player's own first.
    let mut names = Bytes::new(sections.player.get(2..).unwrap_or_default());
    recording.set_player(names.counted().unwrap_or_default());
    let mut board = Bytes::new(sections.board);
    // The time of day comes first.
    let [_, _, _, _, width, height] = board.array().or_cut()?;
    let size = checked::size(width.into(), height.into())?;
    let mines = board.u16().or_cut()?;
    recording.read_mines(&mut board, size, mines, |[column, row]| {
        Point::new(column, row)
    })?;

    recording.settings.has_question_marks = sections.properties.first() == Some(&1);
    if version > 1
        && let Some(&side @ 1..) = sections.properties.get(6)
    {
        recording.settings.cell_pixels = side.into();
    }
    let side = recording.settings.cell_pixels;
    let (flags, _) = sections.flags.get(2..).unwrap_or_default().as_chunks();
    for &[column, row] in flags {
        recording.add(
            0,
            Action::EarlierFlag,
            side * i32::from(column),
            side * i32::from(row),
        )?;
    }
    let origin = if version == 1 {
        BOARD_IN_WINDOW
    } else {
        (0, 0)
    };
    read_events(bytes, origin, recording)
}

fn read_events(
    mut bytes: Bytes<'_>,
    (left, top): (i32, i32),
    recording: &mut Recording,
) -> Result<(), Stop> {
    let mut time: i32 = 0;
    let mut x: i16 = 0;
    let mut y: i16 = 0;
    loop {
        let code = bytes.u8().or_cut()?;
        let action = match code {
            // The time of day, and what a cell now shows.
            0 | 9..=14 | 18..=27 => {
                bytes.take(if code == 0 { 4 } else { 2_usize }).or_cut()?;
                continue;
            }
            // The game is lost, won or given up.
            15..=17 => return Ok(()),
            SHORT_MOVE => {
                let [pause, steps] = bytes.array().or_cut()?;
                time = time.saturating_add(pause.into());
                // Each half of the byte is a number from -8 to 7.
                x = x.wrapping_add((steps.cast_signed() >> 4).into());
                y = y.wrapping_add(((steps << 4).cast_signed() >> 4).into());
                Action::Move
            }
            _ => {
                let action = numbered_action(code).ok_or(Stop::Damaged)?;
                time = bytes.u24().or_cut()?;
                let _buttons = bytes.u8().or_cut()?;
                x = bytes.i16().or_cut()?;
                y = bytes.i16().or_cut()?;
                action
            }
        };
        recording.add(time, action, i32::from(x) - left, i32::from(y) - top)?;
    }
}
