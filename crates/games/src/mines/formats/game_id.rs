//! The game ids of Simon Tatham's Mines: `WxH:X,Y,uHEX`, or with `m` for digits that are masked
//! against a glance.

use sha1::{Digest, Sha1};

use super::text::{self, Field, Lines};
use super::{Reading, bitmap, read_first_line};
use crate::mines::Layout;
use crate::phrase::{Phrase, phrase};
use crate::{Point, Size};

/// The cells in one hexadecimal digit.
const BITS: usize = 4;

#[derive(Default)]
struct GameId<'a> {
    width: &'a str,
    height: &'a str,
    options: &'a str,
    /// Everything from the `:` before a description, or the `#` before a seed.
    rest: &'a str,
}

/// The web version puts the id after the page's address.
fn without_address(line: &str) -> &str {
    line.split_once(".html#").map_or(line, |(_, id)| id)
}

/// Splits off the digits at the start.
fn leading_number(text: &str) -> (&str, &str) {
    text.split_at(
        text.find(|c: char| !c.is_ascii_digit())
            .unwrap_or(text.len()),
    )
}

fn split(line: &str) -> Option<GameId<'_>> {
    let (width, rest) = leading_number(without_address(line));
    let (height, rest) = leading_number(rest.strip_prefix(['x', 'X'])?);
    let (options, rest) = rest.split_at(rest.find([':', '#', '%'])?);
    if width.is_empty()
        || height.is_empty()
        || !options.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        return None;
    }
    Some(GameId {
        width,
        height,
        options,
        rest,
    })
}

pub(super) fn starts(line: &str) -> bool {
    split(line).is_some()
}

pub(super) fn read(lines: Lines) -> Result<Reading, Phrase> {
    read_first_line(lines, |line| {
        read_id(&line.replace("%3A", ":").replace("%2C", ","))
    })
}

fn read_id(line: &str) -> Result<Reading, Phrase> {
    let id = split(line).unwrap_or_default();
    let size = text::size(id.width, id.height)?;
    // A description that starts with `r` is a random state, from before the first click.
    let Some(description) = id
        .rest
        .strip_prefix(':')
        .filter(|description| !description.starts_with('r'))
    else {
        return Err(phrase!(
            "file-mines-id-no-layout",
            "this game id holds no layout; open a cell in Tatham's Mines, then copy its game id \
             again"
        ));
    };
    let parts: Vec<&str> = description.splitn(3, ',').map(str::trim).collect();
    let (start, mines) = match parts[..] {
        [column, row, mines] => (Some(parse_start(column, row, size)?), mines),
        [mines] => (None, mines),
        _ => {
            return Err(phrase!(
                "file-mines-id-bad-start",
                "a start cell is a column and a row, each followed by a comma"
            ));
        }
    };
    let layout = parse_layout(mines, size)?;
    let count = layout.setup().mines();
    let starts_on_mine = start.is_some_and(|start| layout.is_mine(start));

    let mut reading = Reading::of_layout(layout);
    if let Some(stated) = stated_mines(id.options)
        && stated != count
    {
        reading.warn(phrase!(
            "file-mines-id-mine-count",
            "the id says {stated} mines, but its layout has {count}",
            stated = stated,
            count = count,
        ));
    }
    match start {
        Some(start) if starts_on_mine => reading.warn(phrase!(
            "file-mines-id-start-is-mine",
            "the start cell {cell} is a mine, so it is left out; the id may be damaged",
            cell = start.to_string(),
        )),
        _ => reading.start = start,
    }
    Ok(reading)
}

/// The number after `n` among the options.
fn stated_mines(options: &str) -> Option<u32> {
    let (_, rest) = options.split_once('n')?;
    let (digits, _) = leading_number(rest);
    digits.parse().ok()
}

fn parse_start(column: &str, row: &str, size: Size) -> Result<Point, Phrase> {
    let column = text::number(column, Field::StartColumn)?;
    let row = text::number(row, Field::StartRow)?;
    if column >= u32::from(size.width()) || row >= u32::from(size.height()) {
        return Err(phrase!(
            "file-mines-id-start-off-board",
            "the start cell {column},{row} is off the {size} board",
            column = column,
            row = row,
            size = size.to_string(),
        ));
    }
    Ok(Point::new(column as u8, row as u8))
}

fn parse_layout(mines: &str, size: Size) -> Result<Layout, Phrase> {
    if let Some(masked) = mines.strip_prefix(['m', 'M']) {
        let bytes = unmask(&bitmap::digits(masked, BITS, size)?, size);
        return bitmap::layout(&bytes, 8, size);
    }
    let digits = bitmap::digits(mines.trim_start_matches(['u', 'U']), BITS, size)?;
    bitmap::layout(&digits, BITS, size)
}

/// Each half of the bytes is masked with a hash of the other.
fn unmask(digits: &[u8], size: Size) -> Vec<u8> {
    let mut bytes: Vec<u8> = digits
        .chunks(2)
        .map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0))
        .collect();
    let padding = 8 * bytes.len() - size.area();
    let half = bytes.len() / 2;
    let (first, second) = bytes.split_at_mut(half);
    apply_mask(second, first);
    // The first half was masked with a hash of the second whose padding was zero.
    if let Some(last) = second.last_mut() {
        *last &= 0xFF << padding;
    }
    apply_mask(first, second);
    bytes
}

/// The mask is SHA-1 of the key and "0", then of the key and "1", and so on.
fn apply_mask(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::new_with_prefix(key);
    let mask =
        (0_u32..).flat_map(|counter| keyed.clone().chain_update(counter.to_string()).finalize());
    for (byte, mask) in bytes.iter_mut().zip(mask) {
        *byte ^= mask;
    }
}
