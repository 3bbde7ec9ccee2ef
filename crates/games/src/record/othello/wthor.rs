//! The French federation's WTHOR base: binary files of games, which refer by number to two files of
//! names.

pub(in crate::record) mod database;
mod stored_game;

use encoding_rs::WINDOWS_1252;

use super::referee::Sequence;
use super::result::Stated;
use crate::phrase::{Phrase, phrase};
use crate::record::problem::at_move;
use crate::record::reading::{Reading, Spent};
use crate::record::{Collection, ReadError};
use crate::{Color, Point};

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

// Offsets in the header.
const NAME_COUNT_AT: usize = 8;
const YEAR_AT: usize = 10;
const SIDE_AT: usize = 12;
const SOLITAIRE_AT: usize = 13;

// Offsets in a game.
const TOURNAMENT_AT: usize = 0;
const BLACK_AT: usize = 2;
const WHITE_AT: usize = 4;
const SCORE_AT: usize = 6;
const MOVES_AT: usize = 8;

/// Whether the bytes start like a WTHOR file. [`read_wthor`](super::super::read_wthor) can then
/// name its players.
pub fn is_wthor(bytes: &[u8]) -> bool {
    // The file's date: century, year, month and day. No text starts with these control characters.
    matches!(bytes, [19..=21, 0..=99, 1..=12, 1..=31, ..]) && bytes.len() >= HEADER_BYTES
}

pub(in crate::record) fn read(
    bytes: &[u8],
    players: Option<&[u8]>,
    tournaments: Option<&[u8]>,
    spent: &mut Spent,
) -> Result<Collection, ReadError> {
    let mut reading = Reading::new("", None, *spent);
    let read = read_games(bytes, players, tournaments, &mut reading);
    *spent = reading.spent();
    read.map(|()| reading.finish())
}

fn read_games(
    bytes: &[u8],
    players: Option<&[u8]>,
    tournaments: Option<&[u8]>,
    reading: &mut Reading<'_>,
) -> Result<(), ReadError> {
    let games = games(bytes).map_err(ReadError::of_file)?;
    let players = Names::new(players, PLAYER_BYTES, "players", reading);
    let tournaments = Names::new(tournaments, TOURNAMENT_BYTES, "tournaments", reading);
    let year = read_u16(bytes, YEAR_AT);
    for stored in games.chunks_exact(GAME_BYTES) {
        reading.begin_game(None)?;
        let mut game = replay(&stored[MOVES_AT..], reading)?;
        let root = game.record.properties_mut(0);
        for (id, names, at) in [
            ("EV", &tournaments, TOURNAMENT_AT),
            ("PB", &players, BLACK_AT),
            ("PW", &players, WHITE_AT),
        ] {
            root.put_text(id, names.get(read_u16(stored, at), reading).trim());
        }
        if year > 0 {
            root.put_text("DT", &year.to_string());
        }
        set_result(&mut game, stored[SCORE_AT], reading);
        reading.end_game(game.record)?;
    }
    Ok(())
}

/// The bytes of the games, once the header has been checked.
fn games(bytes: &[u8]) -> Result<&[u8], Phrase> {
    if !is_wthor(bytes) {
        return Err(phrase!(
            "file-wthor-no-header",
            "the file does not start with a WTHOR header"
        ));
    }
    let (header, games) = bytes.split_at(HEADER_BYTES);
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]);
    if count == 0 && read_u16(header, NAME_COUNT_AT) > 0 {
        return Err(phrase!(
            "file-wthor-name-list",
            "this is one of WTHOR's lists of names; open a .wtb file"
        ));
    }
    if count == 0 {
        return Err(phrase!(
            "file-wthor-no-games",
            "this WTHOR file holds no games"
        ));
    }
    if header[SOLITAIRE_AT] != 0 {
        return Err(phrase!(
            "file-wthor-solitaires",
            "this WTHOR file holds solitaires, and only games can be read"
        ));
    }
    // A side of 0 also means 8x8.
    if !matches!(header[SIDE_AT], 0 | 8) {
        return Err(phrase!(
            "file-wthor-board-size",
            "this WTHOR file is for {side}x{side} boards, and only 8x8 can be read",
            side = header[SIDE_AT],
        ));
    }
    let needed = HEADER_BYTES as u64 + u64::from(count) * GAME_BYTES as u64;
    if bytes.len() as u64 != needed {
        return Err(phrase!(
            "file-wthor-length",
            "the WTHOR header counts {count} games, which take {needed} bytes, but the file has \
             {length}",
            count = count,
            needed = needed,
            length = bytes.len(),
        ));
    }
    Ok(games)
}

/// A move is one byte, ten times its row plus its column. Zeros fill up a short game.
fn replay(moves: &[u8], reading: &mut Reading<'_>) -> Result<Sequence, ReadError> {
    let mut game = Sequence::standard(None, reading)?;
    let played = moves
        .iter()
        .rposition(|&code| code != 0)
        .map_or(0, |last| last + 1);
    for (index, &code) in moves[..played].iter().enumerate() {
        let row = code / 10;
        let column = code % 10;
        if !(1..=8).contains(&row) || !(1..=8).contains(&column) {
            let cause = phrase!(
                "file-wthor-bad-move",
                "the byte {byte} names no square",
                byte = code
            );
            return Err(reading.illegal_move(None, at_move(index + 1, cause)));
        }
        game.play(None, None, Some(Point::new(column - 1, row - 1)), reading)?;
    }
    Ok(game)
}

/// The stored score is Black's, with the empty squares awarded. It stands even where the moves stop
/// early.
fn set_result(game: &mut Sequence, score: u8, reading: &mut Reading<'_>) {
    if score > 64 {
        reading.warn(None, || {
            phrase!(
                "file-wthor-bad-score",
                "Black's score is stored as {score}, so the result was left out",
                score = score,
            )
        });
        return;
    }
    let lead = 2.0 * f64::from(score) - 64.0;
    game.record
        .properties_mut(0)
        .put_text("RE", &Stated::Lead(lead).to_string());
    let Some(ending) = game.referee.board.ending() else {
        return;
    };
    let counted = match ending.tournament_score() {
        Some((black, _)) => black,
        None => ending.discs(Color::Black),
    };
    if counted != usize::from(score) {
        reading.warn(None, || {
            phrase!(
                "file-wthor-score-differs",
                "Black's score is stored as {score}, but the moves give {counted}",
                score = score,
                counted = counted,
            )
        });
    }
}

/// A file of names, each of which is filled up with zeros to one width.
struct Names<'a> {
    /// `None` if there is no file, or none that can be used.
    entries: Option<&'a [u8]>,
    width: usize,
    /// `players` or `tournaments`.
    list: &'static str,
}

impl<'a> Names<'a> {
    fn new(
        file: Option<&'a [u8]>,
        width: usize,
        list: &'static str,
        reading: &mut Reading<'_>,
    ) -> Self {
        let mut names = Self {
            entries: None,
            width,
            list,
        };
        let Some(file) = file else { return names };
        match name_entries(file, width, list) {
            Ok(entries) => names.entries = Some(entries),
            Err(cause) => reading.warn(None, || cause),
        }
        names
    }

    /// The name with this index, which is blank if there is no list.
    fn get(&self, index: usize, reading: &mut Reading<'_>) -> String {
        let Some(entries) = self.entries else {
            return String::new();
        };
        let Some(entry) = entries.chunks_exact(self.width).nth(index) else {
            reading.warn(None, || {
                phrase!(
                    "file-wthor-no-entry",
                    "the list of {list} has no entry {index}; it may be too old",
                    list = self.list,
                    index = index,
                )
            });
            return String::new();
        };
        decode_name(entry)
    }
}

/// The names in a file of them, once the header has been checked.
fn name_entries<'a>(file: &'a [u8], width: usize, list: &'static str) -> Result<&'a [u8], Phrase> {
    if is_wthor(file) && file.len() == HEADER_BYTES + width * read_u16(file, NAME_COUNT_AT) {
        return Ok(&file[HEADER_BYTES..]);
    }
    Err(phrase!(
        "file-wthor-bad-list",
        "the list of {list} is damaged or of another kind, and was not used",
        list = list,
    ))
}

fn decode_name(entry: &[u8]) -> String {
    let name = entry.split(|&byte| byte == 0).next().unwrap_or_default();
    let (name, _) = WINDOWS_1252.decode_without_bom_handling(name);
    name.into_owned()
}

fn read_u16(bytes: &[u8], at: usize) -> usize {
    u16::from_le_bytes([bytes[at], bytes[at + 1]]).into()
}
