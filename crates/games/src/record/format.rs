//! The choice of a file's reader, by its content.

use super::gomoku::{list, psq};
use super::othello::{classroom, ggf, transcript, wthor};
use super::reading::{Reading, Spent};
use super::servers::{gib, ngf, ugf};
use super::{Collection, GameKind, ReadError, ReadOptions, encoding, senseis, sgf, unreadable};
use crate::mines;

/// Reads one file, which is no zip. `spent` is what earlier files have used of the limits.
pub(super) fn read(
    bytes: &[u8],
    options: ReadOptions<'_>,
    spent: &mut Spent,
) -> Result<Collection, ReadError> {
    if wthor::is_wthor(bytes) {
        return wthor::read(bytes, None, None, spent);
    }
    if let Some(cause) = unreadable::by_signature(bytes) {
        return Err(ReadError::of_file(cause));
    }
    // Chance makes something like a list of moves in any long run of bytes.
    if mines::is_binary_replay(bytes) {
        return Err(ReadError::of_file(unreadable::of_minesweeper()));
    }
    let decoded = match options.encoding {
        Some(name) => encoding::decode_as(bytes, name)?,
        None => encoding::decode(bytes),
    };
    let mut reading = Reading::new(&decoded.text, options.game, *spent);
    for warning in decoded.warnings {
        reading.warn(None, || warning);
    }
    let read = read_text(&mut reading);
    *spent = reading.spent();
    read?;
    if reading.games_read() == 0 {
        let cause = unreadable::why(options.name, bytes, &decoded.text);
        return Err(ReadError::of_file(cause));
    }
    Ok(reading.finish())
}

fn read_text(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let text = reading.text();
    // Any format can quote another in a comment, so the one that starts first is the file's.
    let sgf_start = sgf::find_game(text);
    let (before_sgf, from_sgf) = text.split_at(sgf_start.unwrap_or(text.len()));
    if let Some(save) = classroom::Save::find(text) {
        save.read(reading)
    } else if gib::is_in(before_sgf) {
        gib::read(reading)
    } else if ugf::is_in(before_sgf) {
        ugf::read(reading)
    } else if ngf::is_in(before_sgf) {
        ngf::read(reading)
    } else if ggf::starts(from_sgf) {
        ggf::read(reading)
    } else if sgf_start.is_some() {
        sgf::read(reading)
    } else if psq::is_in(text) {
        psq::read(reading)
    } else if senseis::is_in(text) {
        senseis::read(reading)
    } else if unreadable::is_of_another_game(text) {
        Ok(())
    } else if is_gomoku_list(reading) {
        list::read(reading)
    } else if transcript::is_in(text) {
        transcript::read(reading)
    } else {
        Ok(())
    }
}

fn is_gomoku_list(reading: &Reading<'_>) -> bool {
    match reading.game().map(|game| game.kind()) {
        Some(GameKind::Othello) => false,
        Some(_) => list::is_in(reading.text()),
        None => list::may_be_gomoku(reading.text()) && !is_legal_othello(reading),
    }
}

/// A heading or a remark can make a transcript look like gomoku.
fn is_legal_othello(reading: &Reading<'_>) -> bool {
    let mut trial = Reading::new(reading.text(), None, reading.spent());
    transcript::read(&mut trial).is_ok() && trial.games_read() > 0
}
