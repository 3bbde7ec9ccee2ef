//! The words of a transcript: squares, passes and move numbers, with or without anything between
//! them.

use crate::Point;
use crate::othello::parse_square;
use crate::record::lines::is_blank;

/// More than the moves and passes of any game.
const MOST_MOVES: usize = 1024;

/// The most words in a label before the moves.
const LONGEST_LABEL: usize = 12;

#[derive(Default)]
pub(super) struct MoveList {
    /// Each square, or `None` for a pass, with its offset.
    pub(super) moves: Vec<(usize, Option<Point>)>,
    /// The number before the first move.
    pub(super) first_number: Option<usize>,
    /// The offset of the first thing that is not understood.
    pub(super) stray: Option<usize>,
    /// The offset just after the last move, where a score or a verdict would be.
    pub(super) end: usize,
}

impl MoveList {
    pub(super) fn parse(text: &str) -> Self {
        Self::parse_from(text, 0)
    }

    /// Reads a line, past a label such as `Game 1:` or `Ann vs Bob` if nothing but moves follows
    /// it.
    pub(super) fn of_line(line: &str) -> Self {
        let whole = Self::parse(line);
        let may_have_label = whole.stray.is_some() && whole.squares() == 0;
        if !may_have_label {
            return whole;
        }
        if let Some(colon) = line.find(':') {
            let list = Self::parse_from(line, colon);
            if list.stray.is_none() && list.squares() > 0 {
                return list;
            }
        }
        for (gap, _) in line.match_indices(' ').take(LONGEST_LABEL) {
            if mentions_square(&line[..gap]) {
                break;
            }
            // Without a colon, it takes several moves to tell a game from a sentence that names a
            // square.
            let list = Self::parse_from(line, gap);
            if list.stray.is_none() && list.squares() >= 4 {
                return list;
            }
        }
        whole
    }

    fn parse_from(text: &str, mut at: usize) -> Self {
        let mut list = Self::default();
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            if list.moves.len() < MOST_MOVES
                && let Some((point, length)) = leading_move(rest)
            {
                list.moves.push((at, point));
                at += length;
                list.end = at;
            } else if first.is_ascii_digit() {
                let (number, after) = rest.split_at(digits(rest));
                // A final score such as 33-31 is not a move's number.
                if list.moves.is_empty()
                    && list.first_number.is_none()
                    && !after.starts_with(['-', '/'])
                {
                    list.first_number = number.parse().ok();
                }
                at += number.len();
            } else if is_blank(first) || ".,;:-–/|()*\"!?+".contains(first) {
                at += first.len_utf8();
            } else if !list.moves.is_empty() && is_verdict(rest) {
                break;
            } else {
                list.stray = Some(at);
                break;
            }
        }
        list
    }

    pub(super) fn squares(&self) -> usize {
        self.moves
            .iter()
            .filter(|(_, point)| point.is_some())
            .count()
    }
}

/// Whether some text has a square of the 8x8 board that is not part of a longer word or number.
pub(super) fn mentions_square(text: &str) -> bool {
    let padded = [b" ", text.to_ascii_lowercase().as_bytes(), b" "].concat();
    padded.windows(4).any(|four| match *four {
        [before, b'a'..=b'h', b'1'..=b'8', after] => {
            !before.is_ascii_alphabetic() && !after.is_ascii_digit()
        }
        _ => false,
    })
}

/// Whether the text is a verdict such as `Black wins 33-31`, with no move after it.
pub(super) fn is_verdict(text: &str) -> bool {
    let starts_with = |word: &str| {
        text.get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    ["black w", "white w", "draw"].into_iter().any(starts_with) && !mentions_square(text)
}

/// The square or the pass (`None`) at the start of a text, and its length.
fn leading_move(text: &str) -> Option<(Option<Point>, usize)> {
    // "pass" is tried before the "pa" that it starts with.
    for length in [4, 2] {
        if text.get(..length).is_some_and(super::is_pass) {
            return Some((None, length));
        }
    }
    let length = 1 + digits(text.get(1..)?);
    let square = parse_square(&text[..length])?;
    Some((Some(square), length))
}

/// How many digits a text starts with.
fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}
