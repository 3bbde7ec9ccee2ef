//! wBaduk's NGF: a header, then a line a move, such as `PMABBQEEQ`.

mod header;

use self::header::Header;
use super::{lines, place_handicap, settle_third_stone, unknown_line};
use crate::phrase::phrase;
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::spoken_result::standard_result;
use crate::record::{GameKind, Move, ReadError, Record};
use crate::{Color, Point, Size};

/// A move's number is two letters, which come round to `AB` after so many moves.
const MOVE_NUMBERS: usize = 26 * 26;

/// The letters of a move up to its row. Those after it repeat the point.
const MOVE_LENGTH: usize = 7;

pub(in crate::record) fn is_in(text: &str) -> bool {
    Header::find(text).is_some()
}

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let Some(header) = Header::find(reading.text()) else {
        return Ok(());
    };
    let size = header.size;
    reading.begin_game(size.at)?;
    let mut record = reading.new_record(size.at, GameKind::Go, size.value, size.value)?;
    header.describe(record.properties_mut(0), reading);
    place_handicap(
        header.handicap.at,
        &mut record,
        header.handicap.value,
        reading,
    )?;
    read_moves(&header, &mut record, reading)?;
    check_move_count(header.moves, &record, reading);
    if header.handicap.value == 3 {
        settle_third_stone(&mut record, reading);
    }
    // The older layout has its result only in a remark on the last move.
    if header.result.is_empty()
        && let Some(remark) = record.properties(record.node_count() - 1).comment()
        && let Some(result) = standard_result(&remark)
    {
        record.properties_mut(0).put_text("RE", &result);
    }
    reading.end_game(record)
}

fn read_moves(
    header: &Header<'_>,
    record: &mut Record,
    reading: &mut Reading<'_>,
) -> Result<(), ReadError> {
    let mut lines = lines(reading.text())
        .skip(header.end)
        .filter(|line| !line.text.is_empty())
        .peekable();
    while let Some(line) = lines.next() {
        // There are no variations, so a node's index is the number of its move.
        let last = record.node_count() - 1;
        let is_cut_off = line.text.len() < MOVE_LENGTH && lines.peek().is_none();
        if let Some(play) = parse_move(line.text, record.size()) {
            if line.text.starts_with("PMAB") && !last.is_multiple_of(MOVE_NUMBERS) {
                let cause = phrase!(
                    "file-ngf-second-game",
                    "a second game starts here; an NGF file holds only one"
                );
                return Err(reading.error(line.at, cause));
            }
            reading.add_node(line.at, record, last, Some(play))?;
        } else if line.text.starts_with("PM") && !is_cut_off {
            let cause = phrase!(
                "file-ngf-bad-move",
                "{text} is not a move on a {size} board",
                text = quote(line.text),
                size = record.size().to_string(),
            );
            return Err(reading.error(line.at, cause));
        } else if let Some((number, comment)) = parse_comment(line.text)
            && number <= last
        {
            record.properties_mut(number).set_comment(comment);
        } else if !(header.is_prefixed && line.text.starts_with("GI")) {
            reading.warn(line.at, || unknown_line(line));
        }
    }
    Ok(())
}

/// After `PM` come two letters of move number, the colour, and the column and row from `B`. `AA` is
/// a pass.
fn parse_move(line: &str, size: Size) -> Option<Move> {
    let [b'P', b'M', _, _, color, column, row, ..] = *line.as_bytes() else {
        return None;
    };
    let color = match color {
        b'B' => Color::Black,
        b'W' => Color::White,
        _ => return None,
    };
    if [column, row] == *b"AA" {
        return Some(Move::new(color, None));
    }
    let point = Point::new(column.checked_sub(b'B')?, row.checked_sub(b'B')?);
    if size.contains(point) {
        Some(Move::new(color, Some(point)))
    } else {
        None
    }
}

/// The move's number and the text of a remark such as `IDB[211] text[EndTxt]`.
fn parse_comment(line: &str) -> Option<(usize, &str)> {
    let (_, rest) = line.strip_suffix("[EndTxt]")?.split_once('[')?;
    let (number, text) = rest.split_once(']')?;
    Some((number.parse().ok()?, text.trim()))
}

/// Some files count passes and some do not.
fn check_move_count(stated: usize, record: &Record, reading: &mut Reading<'_>) {
    let moves = record.node_count() - 1;
    let stones = record
        .main_line()
        .filter_map(|node| record.play(node)?.point())
        .count();
    if stated != moves && stated != stones {
        let cause = phrase!(
            "file-ngf-move-count",
            "the header announces {stated} moves, but the file has {moves}",
            stated = stated,
            moves = moves,
        );
        reading.warn_always(None, cause);
    }
}
