//! The Generic Game Format of the GGS server and NBoard. It looks like one SGF node, but has no
//! escapes.

use super::board_string::{self, BoardString};
use super::referee::Sequence;
use super::result::Stated;
use crate::othello::{Flip, Rules, parse_square};
use crate::phrase::{Phrase, phrase};
use crate::record::ReadError;
use crate::record::limits::{Limit, MAX_VALUES};
use crate::record::problem::{cut_short, quote};
use crate::record::reading::Reading;
use crate::{Cell, Color};

/// GGF's keys for text, and the SGF properties that keep them.
pub(super) const TEXTS: [(&str, &str); 6] = [
    ("PC", "PC"),
    ("DT", "DT"),
    ("PB", "PB"),
    ("PW", "PW"),
    ("RB", "BR"),
    ("RW", "WR"),
];

/// GGS's name for 10x10 with three squares cut from each corner.
const OCTAGON: &str = "88";

#[derive(Clone, Copy)]
struct Field<'a> {
    at: usize,
    key: &'a str,
    value: &'a str,
}

/// Whether the game at the start of a text is GGF. SGF gives its `GM` as a number.
pub(in crate::record) fn starts(text: &str) -> bool {
    let Some(mut at) = opening_length(text) else {
        return false;
    };
    let mut has_board = false;
    while let Some(Field { key, value, .. }) = next_field(text, &mut at) {
        if key == "GM" {
            return value.eq_ignore_ascii_case("othello") || value.eq_ignore_ascii_case("reversi");
        }
        if key == "BO" && parse_board(value, false).is_ok() {
            has_board = true;
        }
    }
    has_board
}

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let text = reading.text();
    let last_value_end = text.rfind(']').unwrap_or(0);
    let mut at = 0;
    let mut values = 0;
    while let Some(opening) = text[at..].find('(').map(|offset| at + offset) {
        at = opening + 1;
        let Some(length) = opening_length(&text[opening..]) else {
            continue;
        };
        at = opening + length;
        let fields: Vec<_> = std::iter::from_fn(|| next_field(text, &mut at))
            .take(MAX_VALUES + 1)
            .collect();
        values += fields.len();
        if values > MAX_VALUES {
            return Err(reading.error(opening, Limit::Values.refusal()));
        }
        let rest = text[at..].trim_start();
        let is_closed = rest
            .strip_prefix(';')
            .unwrap_or(rest)
            .trim_start()
            .starts_with(')');
        // A game that is not closed is cut short if the file has no more values, and otherwise
        // damaged.
        let values_follow = at < last_value_end;
        if fields.is_empty() && (values_follow || is_closed) {
            reading.warn(opening, || {
                phrase!(
                    "file-ggf-empty-game",
                    "no KEY[value] follows this \"(;\", so it was left out"
                )
            });
            continue;
        }
        if !is_closed && values_follow {
            reading.begin_game(opening)?;
            let cause = phrase!(
                "file-ggf-stray-text",
                "{text} is neither KEY[value] nor the \";)\" that ends a game",
                text = quote(rest),
            );
            return Err(reading.error(text.len() - rest.len(), cause));
        }
        if !is_closed && reading.games_read() > 0 && fields.iter().all(|field| field.key != "BO") {
            let cause = phrase!(
                "file-ggf-cut-before-board",
                "the file ends before this game's board, so it was left out"
            );
            reading.warn_always(opening, cause);
            break;
        }
        reading.begin_game(opening)?;
        if !is_closed {
            reading.warn_always(text.len(), cut_short());
        }
        let game = read_game(opening, &fields, reading)?;
        reading.end_game(game.record)?;
    }
    Ok(())
}

/// The length of the "(;" that starts a text, with any spaces inside it.
fn opening_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix('(')?.trim_start().strip_prefix(';')?;
    Some(text.len() - rest.len())
}

/// Reads the `KEY[value]` at an offset, and moves the offset past it.
fn next_field<'a>(text: &'a str, at: &mut usize) -> Option<Field<'a>> {
    let rest = text[*at..].trim_start();
    let (key, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
    if key.is_empty() {
        return None;
    }
    let (value, after) = after.trim_start().strip_prefix('[')?.split_once(']')?;
    *at = text.len() - after.len();
    Some(Field {
        at: text.len() - rest.len(),
        key,
        value: value.trim(),
    })
}

fn read_game(
    at: usize,
    fields: &[Field<'_>],
    reading: &mut Reading<'_>,
) -> Result<Sequence, ReadError> {
    let field = |key| fields.iter().find(|field| field.key == key);
    if !starts(&reading.text()[at..])
        && let Some(game) = field("GM")
    {
        let cause = phrase!(
            "file-ggf-other-game",
            "the game (GM) is {text}, not Othello",
            text = quote(game.value)
        );
        return Err(reading.error(game.at, cause));
    }
    let Some(board) = field("BO") else {
        return Err(reading.error(
            at,
            phrase!("file-ggf-no-board", "the game has no starting board (BO)"),
        ));
    };
    // The type is the board's size among letters for the variants, of which `a` is for anti.
    let kind = field("TY").map_or("", |field| field.value);
    let is_octagon = kind
        .trim_start_matches(char::is_alphabetic)
        .starts_with(OCTAGON);
    let rules = Rules::new(Flip::Standard, kind.contains('a'));
    let start =
        parse_board(board.value, is_octagon).map_err(|cause| reading.error(board.at, cause))?;
    let mut game = Sequence::new(Some(board.at), &start.grid, start.to_move, rules, reading)?;
    play_moves(fields, &mut game, reading)?;
    for (key, id) in TEXTS.into_iter().chain([("KM", "KM")]) {
        game.record
            .properties_mut(0)
            .put_text(id, field(key).map_or("", |field| field.value));
    }
    if let Some(result) = field("RE") {
        set_result(result, &mut game, reading);
    }
    Ok(game)
}

fn play_moves(
    fields: &[Field<'_>],
    game: &mut Sequence,
    reading: &mut Reading<'_>,
) -> Result<(), ReadError> {
    for field in fields {
        let side = match field.key {
            "B" => Color::Black,
            "W" => Color::White,
            _ => continue,
        };
        // An evaluation and a time may follow the square, each after a slash.
        let name = field.value.split('/').next().unwrap_or_default().trim();
        let point = parse_square(name);
        if point.is_none() && !super::is_pass(name) {
            return Err(reading.illegal_move(field.at, game.referee.unreadable_move(name)));
        }
        game.play(Some(field.at), Some(side), point, reading)?;
    }
    Ok(())
}

fn set_result(field: &Field<'_>, game: &mut Sequence, reading: &mut Reading<'_>) {
    if matches!(field.value, "" | "?") {
        return;
    }
    let Some(stated) = parse_result(field.value) else {
        reading.warn(field.at, || {
            phrase!(
                "file-ggf-bad-result",
                "the result {text} names no winner",
                text = quote(field.value)
            )
        });
        return;
    };
    let board = &game.referee.board;
    let result = match (stated, board.ending()) {
        // The format does not say whose favour the sign shows in an anti game.
        (Stated::Lead(_), Some(ending)) if board.rules().fewest_wins() => ending.sgf_result(),
        _ => stated.to_string(),
    };
    game.record.properties_mut(0).put_text("RE", &result);
}

/// Reads `BO`: a size, and then a board string.
fn parse_board(value: &str, is_octagon: bool) -> Result<BoardString, Phrase> {
    let (size, squares) = value.split_at(value.bytes().take_while(u8::is_ascii_digit).count());
    let mut board = board_string::parse(squares)?;
    let side = board.grid.size().width();
    let is_octagon = side == 10 && (is_octagon || size == OCTAGON);
    let size_fits = is_octagon || size.parse() == Ok(side);
    if board.end < squares.len() || !size_fits {
        return Err(phrase!(
            "file-ggf-bad-board",
            "BO must be a size, that board's squares and the side to move, not {text}",
            text = quote(value),
        ));
    }
    if is_octagon {
        let from_edge = |line: u8| line.min(side - 1 - line);
        for point in board.grid.size().points() {
            if from_edge(point.column()) + from_edge(point.row()) < 2 {
                board.grid.set(point, Cell::Hole);
            }
        }
    }
    Ok(board)
}

/// Reads Black's lead, which `:r` follows after a resignation and `:t` after a loss on time.
fn parse_result(result: &str) -> Option<Stated> {
    let (lead, how) = result.split_once(':').unwrap_or((result, ""));
    let lead = lead
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|lead| lead.is_finite())?;
    let winner = if lead > 0.0 {
        Color::Black
    } else {
        Color::White
    };
    match how.trim() {
        "r" | "t" if lead == 0.0 => None,
        "r" => Some(Stated::Forfeit {
            winner,
            on_time: false,
        }),
        "t" => Some(Stated::Forfeit {
            winner,
            on_time: true,
        }),
        _ => Some(Stated::Lead(lead)),
    }
}
