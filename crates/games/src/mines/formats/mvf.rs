//! Minesweeper Clone's MVF. It has no events, but samples of where the mouse is and which buttons
//! are down. From version 0.97 it has a signature, and the bits of each sample are shuffled.

use super::bytes::Bytes;
use super::checked;
use super::recording::{OrCutShort, Recording, Stop};
use crate::Point;
use crate::mines::replay::Action;

const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

/// Where the last digit of the copyright's years is, which tells the version.
const YEAR_AT: usize = 27;

/// How a file from before 0.97 starts: the width, the height and the mines of one of three levels.
const OLD_LEVELS: [[u8; 4]; 3] = [[8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99]];

/// The least that follows the mines in such a file: two settings, a sample, the time and a checksum.
const OLD_LEAST_REST: usize = 2 + 8 + 3 + 10;

/// Where the parts of a version with a signature are.
struct Version {
    /// The offset of the setting for question marks, which the board follows.
    settings_at: usize,
    sample_bytes: usize,
    /// The bits of each coordinate.
    place_bits: u32,
    /// What is added to each coordinate, so that none is negative.
    margin: i32,
    has_milliseconds: bool,
}

const OF_2005: Version = Version {
    settings_at: 96,
    sample_bytes: 5,
    place_bits: 9,
    margin: 0,
    has_milliseconds: false,
};

const OF_2006: Version = Version {
    settings_at: 83,
    sample_bytes: 6,
    place_bits: 11,
    margin: 32,
    has_milliseconds: true,
};

#[derive(Clone, Copy, Default)]
struct Sample {
    time: i32,
    x: i32,
    y: i32,
    /// Whether the left, the right and the middle one are down.
    buttons: [bool; 3],
}

pub(super) fn starts(bytes: &[u8]) -> bool {
    let is_old = |level: &[u8; 4]| {
        bytes.starts_with(level) && bytes.len() >= 4 + 2 * usize::from(level[3]) + OLD_LEAST_REST
    };
    // Enough of the signature to be sure of it.
    bytes.starts_with(&SIGNATURE[..5]) || OLD_LEVELS.iter().any(is_old)
}

pub(super) fn read(file: &[u8], recording: &mut Recording) -> Result<(), Stop> {
    if !file.starts_with(&SIGNATURE[..5]) {
        return read_old(file, recording);
    }
    let version = match file.get(YEAR_AT).or_cut()? {
        b'5' | b'8' => OF_2005,
        b'6' | b'7' => OF_2006,
        _ => return Err(Stop::Damaged),
    };
    let mut bytes = Bytes::new(file);
    bytes.take(version.settings_at).or_cut()?;
    recording.settings.has_question_marks = bytes.u8().or_cut()? != 0;
    read_board(&mut bytes, 1, recording)?;
    recording.set_player(bytes.counted().or_cut()?);

    let order = bit_order(bytes.u16().or_cut()?, version.sample_bytes);
    let mut last = Sample::default();
    for _ in 0..bytes.u24().or_cut()? {
        let shuffled = bytes.take(version.sample_bytes).or_cut()?;
        let mut bits: u64 = 0;
        for (place, &source) in order.iter().enumerate() {
            bits |= u64::from((shuffled[source / 8] >> (source % 8)) & 1) << place;
        }
        add_changes(&mut last, version.sample(bits), recording)?;
    }
    Ok(())
}

/// `first` is the number of the first column and row.
fn read_board(bytes: &mut Bytes<'_>, first: u8, recording: &mut Recording) -> Result<(), Stop> {
    let [width, height] = bytes.array().or_cut()?;
    let size = checked::size(width.into(), height.into())?;
    let mines = bytes.u16().or_cut()?;
    let cell =
        |[column, row]: [u8; 2]| Point::new(column.wrapping_sub(first), row.wrapping_sub(first));
    recording.read_mines(bytes, size, mines, cell)
}

/// For each bit of a sample, where the file has it. The key gives a decimal digit for each of the
/// file's bits, and the bits are in the order of those digits.
fn bit_order(key: u16, sample_bytes: usize) -> Vec<usize> {
    let first = f64::from(key).sqrt();
    let second = (f64::from(key) + 1000.0).sqrt();
    let third = (first + 1000.0).sqrt();
    let fourth = (second + 1000.0).sqrt();
    let fractions = [
        (third + 1000.0).cos(),
        second.sqrt().sin(),
        third.cos(),
        (first.sqrt() + 1000.0).sin(),
        fourth.cos(),
        fourth.sin(),
    ];
    let mut digits = Vec::new();
    for fraction in &fractions[..sample_bytes] {
        let eight_digits = (fraction.abs() * 1e8).round_ties_even() as u32;
        digits.extend(format!("{eight_digits:08}").bytes().take(8));
    }
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&bit| digits[bit]);
    order
}

impl Version {
    /// From the lowest bit: the buttons, the row, the column and the time.
    fn sample(&self, mut bits: u64) -> Sample {
        let mut take = |count: u32| {
            let value = bits & ((1 << count) - 1);
            bits >>= count;
            value as i32
        };
        let [right, middle, left] = [take(1), take(1), take(1)].map(|bit| bit == 1);
        let y = take(self.place_bits) - self.margin;
        let x = take(self.place_bits) - self.margin;
        let time = if self.has_milliseconds {
            take(22)
        } else {
            let hundredths = take(7);
            1000 * take(10) + 10 * hundredths
        };
        Sample {
            time,
            x,
            y,
            buttons: [left, right, middle],
        }
    }
}

/// Before 0.97 nothing says how many samples there are. They end where the bytes stop making sense.
fn read_old(file: &[u8], recording: &mut Recording) -> Result<(), Stop> {
    let mut bytes = Bytes::new(file);
    read_board(&mut bytes, 0, recording)?;
    let [question_marks, _] = bytes.array().or_cut()?;
    recording.settings.has_question_marks = question_marks != 0;
    // From 0.8 on, the file ends with a name of 100 bytes and a checksum between two zeros.
    if let Some(end) = file.last_chunk::<122>()
        && let (name, [0, .., 0]) = end.split_at(100)
    {
        recording.set_player(name);
    }
    let mut last = Sample::default();
    loop {
        let [
            seconds,
            hundredths,
            buttons,
            x_high,
            x_low,
            y_high,
            y_low,
            _,
        ] = bytes.array().or_cut()?;
        let sample = Sample {
            time: 1000 * i32::from(seconds) + 10 * i32::from(hundredths),
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
            buttons: [0b001, 0b100, 0b010].map(|bit| buttons & bit != 0),
        };
        if sample.time < last.time || hundredths >= 100 || buttons > 0b111 {
            // The release that ended the game may be missing.
            let released = Sample {
                buttons: [false; 3],
                ..last
            };
            return add_changes(&mut last, released, recording);
        }
        add_changes(&mut last, sample, recording)?;
    }
}

/// Adds the events between two samples, and makes the new one the last.
fn add_changes(last: &mut Sample, sample: Sample, recording: &mut Recording) -> Result<(), Stop> {
    const PRESSES: [Action; 3] = [Action::LeftDown, Action::RightDown, Action::MiddleDown];
    const RELEASES: [Action; 3] = [Action::LeftUp, Action::RightUp, Action::MiddleUp];
    let Sample {
        time,
        x,
        y,
        buttons,
    } = sample;
    recording.add(time, Action::Move, x, y)?;
    for (actions, is_down) in [(PRESSES, true), (RELEASES, false)] {
        for button in 0..buttons.len() {
            if buttons[button] == is_down && last.buttons[button] != is_down {
                recording.add(time, actions[button], x, y)?;
            }
        }
    }
    *last = sample;
    Ok(())
}
