//! A board as GGS and Edax print it: numbered rows between the columns' letters, and then whose
//! move it is.

use super::board_string;
use crate::phrase::{Phrase, phrase};
use crate::record::lines::{Line, lines};
use crate::{Cell, Color, Grid};

/// The letters, an empty line, and the line that names the side to move.
const LINES_AFTER: usize = 3;

pub(super) struct Board {
    pub(super) grid: Grid<Cell>,
    to_move: Option<Color>,
    /// The offset after its last line.
    pub(super) end: usize,
}

impl Board {
    pub(super) fn to_move(&self) -> Result<Color, Phrase> {
        self.to_move.ok_or_else(|| {
            phrase!(
                "file-othello-printed-no-side",
                "the board does not say whose move it is: add the line \"* to move\" for Black or \
                 \"O to move\" for White"
            )
        })
    }
}

/// The board whose letters are on this line of the text.
pub(super) fn find(text: &str, letters: Line<'_>) -> Option<Board> {
    let side = count_letters(letters)?;
    let mut below = lines(&text[letters.at..]).skip(1);
    let mut cells = Vec::new();
    let mut to_move = None;
    let mut end = 0;
    for number in 1..=side {
        let line = below.next()?;
        let mut words = words(line);
        if words.next()?.parse() != Ok(number) {
            return None;
        }
        for _ in 0..side {
            cells.push(board_string::cell(words.next()?.parse().ok()?)?);
        }
        // Edax says it beside a row.
        to_move = to_move.or(side_to_move(line));
        end = line.at + line.raw.len();
    }
    for line in below.take(LINES_AFTER) {
        let side = side_to_move(line);
        if side.is_none() && count_letters(line).is_none() && words(line).next().is_some() {
            break;
        }
        to_move = to_move.or(side);
        end = line.at + line.raw.len();
        if to_move.is_some() {
            break;
        }
    }
    Some(Board {
        grid: board_string::grid(side, cells)?,
        to_move,
        end: letters.at + end,
    })
}

/// GGS starts each line of a message with a bar.
fn words<'a>(line: Line<'a>) -> impl Iterator<Item = &'a str> {
    line.text.trim_start_matches('|').split_whitespace()
}

/// The side of the board, if the line starts with its columns: `A B C D E F G H`.
fn count_letters(line: Line<'_>) -> Option<u8> {
    let count = words(line)
        .zip(b'a'..=b'z')
        .take_while(|(word, letter)| word.as_bytes().eq_ignore_ascii_case(&[*letter]))
        .count();
    board_string::side_of(count * count)
}

fn side_to_move(line: Line<'_>) -> Option<Color> {
    let (before, _) = line.text.split_once(" to move")?;
    let name = before.rsplit([' ', '|']).next()?;
    if name.len() > 1
        && !["black", "white"]
            .iter()
            .any(|side| name.eq_ignore_ascii_case(side))
    {
        return None;
    }
    board_string::cell(name.chars().next()?)?.color()
}
