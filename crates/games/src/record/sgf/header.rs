//! What a game's root says about the kind of game and its board.

use super::game_number;
use super::syntax::Value;
use crate::phrase::phrase;
use crate::record::equipment::PENTE;
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::{GameKind, ReadError, Record, gomoku};

/// Some programs for renju write this as `GM`, after its five in a row.
const NUMBER_OF_RENJU_TOOLS: u8 = 5;

/// An empty record of the kind and size that the root states.
pub(super) fn new_record(
    at: usize,
    root: &[Value<'_>],
    reading: &mut Reading<'_>,
) -> Result<Record, ReadError> {
    let kind = match reading.game() {
        Some(game) => game.kind(),
        None => stated_kind(root, reading)?,
    };
    if let Some(size) = first_value("SZ", root, reading) {
        let (width, height) = parse_size(size, reading)?;
        return reading.new_record(size.at, kind, width, height);
    }
    let side = match kind {
        GameKind::Go | GameKind::Pente => 19,
        GameKind::Othello => 8,
        GameKind::Gomoku => {
            reading.warn(at, || {
                phrase!(
                    "file-sgf-gomoku-size",
                    "the root gives no board size (SZ), so gomoku's usual 15x15 is assumed"
                )
            });
            gomoku::USUAL_SIDE.into()
        }
    };
    reading.new_record(at, kind, side, side)
}

/// A property's first value that is not blank. Warns if another differs from it.
fn first_value<'v, 'a>(
    id: &str,
    root: &'v [Value<'a>],
    reading: &mut Reading<'_>,
) -> Option<&'v Value<'a>> {
    let mut values = root
        .iter()
        .filter(|value| value.id == id && !value.raw.trim().is_empty());
    let first = values.next()?;
    if let Some(other) = values.find(|other| other.raw.trim() != first.raw.trim()) {
        reading.warn(other.at, || {
            phrase!(
                "file-sgf-given-twice",
                "{property} is given twice; the first, {text}, is used",
                property = id,
                text = quote(first.raw),
            )
        });
    }
    Some(first)
}

fn stated_kind(root: &[Value<'_>], reading: &mut Reading<'_>) -> Result<GameKind, ReadError> {
    let Some(game) = first_value("GM", root, reading) else {
        return Ok(GameKind::Go);
    };
    let number = game.raw.trim().parse();
    let names_pente =
        |value: &Value<'_>| value.id == "RU" && value.raw.trim().eq_ignore_ascii_case(PENTE);
    if number == Ok(game_number(GameKind::Pente)) && root.iter().any(names_pente) {
        return Ok(GameKind::Pente);
    }
    for kind in [GameKind::Go, GameKind::Othello, GameKind::Gomoku] {
        if number == Ok(game_number(kind)) {
            return Ok(kind);
        }
    }
    if number != Ok(NUMBER_OF_RENJU_TOOLS) {
        let cause = phrase!(
            "file-sgf-unknown-game",
            "the game (GM) is {text}, but only Go (1), Othello (2) and gomoku (4) can be read",
            text = quote(game.raw),
        );
        return Err(reading.error(game.at, cause));
    }
    if root.iter().any(shows_renju) {
        return Ok(GameKind::Gomoku);
    }
    let cause = phrase!(
        "file-which-game-five",
        "the game (GM) is 5, which in SGF is nine men's morris; if it is gomoku or renju, open it \
         as that (--as gomoku on the command line)"
    );
    Err(reading.error(game.at, cause))
}

fn shows_renju(value: &Value<'_>) -> bool {
    match &*value.id {
        "AP" | "RU" => gomoku::is_named_in(value.raw),
        "SZ" => value.raw.trim().parse() == Ok(gomoku::USUAL_SIDE),
        _ => false,
    }
}

/// The width and the height.
fn parse_size(size: &Value<'_>, reading: &Reading<'_>) -> Result<(u32, u32), ReadError> {
    let (width, height) = size
        .raw
        .split_once([':', 'x', 'X', '×', '*'])
        .unwrap_or((size.raw, size.raw));
    if let Ok(width) = width.trim().parse()
        && let Ok(height) = height.trim().parse()
    {
        return Ok((width, height));
    }
    let cause = phrase!(
        "file-sgf-bad-size",
        "the board size {text} is neither a number nor columns:rows",
        text = quote(size.raw),
    );
    Err(reading.error(size.at, cause))
}
