//! EVF, the open format of Metasweeper, in its versions 0 to 4: a header, the mines as bits, and
//! the events.

use super::bytes::Bytes;
use super::checked;
use super::recording::{OrCutShort, Recording, Stop, numbered_action};
use crate::Size;
use crate::mines::replay::Action;

const NEWEST_VERSION: u8 = 4;

/// In the byte of flags: the file was converted from another format.
const TRANSCODED: u8 = 0b1000;

/// The smallest side of a cell that the format allows, in pixels.
const SMALLEST_CELL: u8 = 5;

/// The fields that all versions begin with.
struct Start {
    version: u8,
    flags: u8,
    size: Size,
    mines: u16,
    cell_pixels: u8,
}

impl Start {
    fn read(bytes: &mut Bytes<'_>) -> Option<Self> {
        let [version, flags] = bytes.array()?;
        if version >= 3 {
            // The player's settings. Its bit for question marks is written with either meaning.
            bytes.u8()?;
        }
        let [height, width] = bytes.array()?;
        Some(Self {
            version,
            flags,
            size: Size::new(width.into(), height.into()).ok()?,
            mines: bytes.u16()?,
            cell_pixels: bytes.u8()?,
        })
    }
}

/// The format has no signature, so its first fields must all make sense.
pub(super) fn starts(file: &[u8]) -> bool {
    Start::read(&mut Bytes::new(file)).is_some_and(|start| {
        start.version <= NEWEST_VERSION
            && start.flags.trailing_zeros() >= 3
            && usize::from(start.mines) < start.size.area()
            && start.cell_pixels >= SMALLEST_CELL
    })
}

pub(super) fn read(file: &[u8], recording: &mut Recording) -> Result<(), Stop> {
    let mut bytes = Bytes::new(file);
    let start = Start::read(&mut bytes).or_cut()?;
    recording.settings.cell_pixels = start.cell_pixels.max(SMALLEST_CELL).into();
    recording.set_player(read_names(&mut bytes, &start).or_cut()?);

    let bits = bytes.take(start.size.area().div_ceil(8)).or_cut()?;
    let is_mine = |index: usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    let mines = start
        .size
        .points()
        .enumerate()
        .filter(|&(index, _)| is_mine(index));
    let layout = checked::layout(start.size, mines.map(|(_, point)| point))?;
    if layout.setup().mines() != u32::from(start.mines) {
        return Err(Stop::Damaged);
    }
    recording.layout = Some(layout);

    if start.version < 4 {
        read_whole_events(bytes, recording)
    } else {
        read_relative_events(bytes, recording)
    }
}

/// Reads the rest of the header, and returns the player's name.
fn read_names<'a>(bytes: &mut Bytes<'a>, start: &Start) -> Option<&'a [u8]> {
    if start.version < 4 {
        // The mode, the 3BV and the time, and then the program.
        bytes.take(2 + 2 + 3_usize)?;
        skip_texts(bytes, 1)?;
        let player = bytes.until(0)?;
        // Two more names, two times of day, the country, and from version 2 the device.
        skip_texts(bytes, if start.version < 2 { 5 } else { 6 })?;
        return Some(player);
    }
    // The mode, the 3BV, the time, the country and two times of day.
    bytes.take(2 + 2 + 4 + 2 + 8 + 8_usize)?;
    // The program, and for a converted file the converter and the original's encoding.
    skip_texts(bytes, if start.flags & TRANSCODED == 0 { 1 } else { 3 })?;
    let player = bytes.until(0)?;
    skip_texts(bytes, 2)?;
    let device = bytes.u16()?;
    bytes.take(device)?;
    Some(player)
}

/// Each text ends in a zero.
fn skip_texts(bytes: &mut Bytes<'_>, count: usize) -> Option<()> {
    for _ in 0..count {
        bytes.until(0)?;
    }
    Some(())
}

/// Up to version 3, each event has its time and its place.
fn read_whole_events(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Stop> {
    let mut buttons = Buttons::default();
    loop {
        let code = bytes.u8().or_cut()?;
        if matches!(code, 0 | 255) {
            return Ok(());
        }
        let time = bytes.u24().or_cut()?;
        let x = bytes.u16().or_cut()?;
        let y = bytes.u16().or_cut()?;
        recording.add(time, buttons.action(code)?, x.into(), y.into())?;
    }
}

/// From version 4, each has only the change since the last, and not all are the mouse's.
fn read_relative_events(mut bytes: Bytes<'_>, recording: &mut Recording) -> Result<(), Stop> {
    for _measure_name in 0..bytes.u16().or_cut()? {
        bytes.until(0).or_cut()?;
    }
    let mut buttons = Buttons::default();
    let mut time: i32 = 0;
    let mut x: i16 = 0;
    let mut y: i16 = 0;
    loop {
        let code = bytes.u8().or_cut()?;
        let pause = match code {
            0 => return Ok(()),
            255 => bytes.u16(),
            _ => bytes.u8().map(u16::from),
        };
        time = time.saturating_add(pause.or_cut()?.into());
        match code {
            ..=80 => {
                x = x.wrapping_add(bytes.i16().or_cut()?);
                y = y.wrapping_add(bytes.i16().or_cut()?);
                recording.add(time, buttons.action(code)?, x.into(), y.into())?;
            }
            _ => skip_other_event(&mut bytes, code).or_cut()?,
        }
    }
}

fn skip_other_event(bytes: &mut Bytes<'_>, code: u8) -> Option<()> {
    match code {
        // What a cell now shows.
        100..=199 => bytes.take(2_usize)?,
        // A measure's index, and its value as a number or as text.
        200 => bytes.take(2 + 8_usize)?,
        201 => bytes.take(2_usize).and_then(|_| bytes.until(0))?,
        // The game's end, or a pause.
        _ => &[],
    };
    Some(())
}

/// Which buttons are down, since some events only say that one has changed.
#[derive(Default)]
struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
}

impl Buttons {
    fn action(&mut self, code: u8) -> Result<Action, Stop> {
        let change = |is_down, up, down| if is_down { up } else { down };
        let action = match code {
            8 => Action::EarlierFlag,
            9 => Action::BothDown,
            10 => change(self.left, Action::LeftUp, Action::LeftDown),
            11 => change(self.right, Action::RightUp, Action::RightDown),
            12 => change(self.middle, Action::MiddleUp, Action::MiddleDown),
            _ => numbered_action(code).ok_or(Stop::Damaged)?,
        };
        match action {
            Action::LeftDown | Action::LeftUp => self.left = action == Action::LeftDown,
            Action::RightDown | Action::RightUp => self.right = action == Action::RightDown,
            Action::MiddleDown | Action::MiddleUp => self.middle = action == Action::MiddleDown,
            Action::BothDown => {
                self.left = true;
                self.right = true;
            }
            _ => {}
        }
        Ok(action)
    }
}
