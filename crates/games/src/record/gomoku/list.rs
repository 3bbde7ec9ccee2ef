//! A list of points such as `h8i9j7`, as gomoku and renju players paste a game. The columns are
//! `a` to `o` with `i`, and the rows count from the bottom.

use super::{Game, USUAL_SIDE};
use crate::Point;
use crate::phrase::phrase;
use crate::record::ReadError;
use crate::record::equipment::{COORDINATES, Coordinates};
use crate::record::lines::{Line, is_blank, lines};
use crate::record::othello::transcript;
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::servers::unknown_line;
use crate::record::tags::Tags;

/// How far into a file its first moves may be.
const LINES_SEARCHED: usize = 40;

/// A link has one for its scheme, and one for each of its parameters.
const MOST_LABELS: usize = 4;

/// More than any board has.
const MOST_POINTS: usize = 1024;

/// The middle of the usual board and of a Go board, where a game starts.
const CENTRE: &str = "h8";
const CENTRE_OF_19: &str = "j10";

/// The squares that Othello can start on, with 8 lines and with 10.
const OTHELLO_STARTS: [&str; 4] = ["d3", "c4", "f5", "e6"];
const OTHELLO_STARTS_OF_10: [&str; 4] = ["e4", "d5", "g6", "f7"];

/// What a list may say between its moves. The colours of the stones alternate all the same.
const REMARKS: [&str; 10] = [
    "black", "white", "swap", "wins", "win", "won", "draw", "resign", "resigns", "resigned",
];

/// A point as it is written.
#[derive(Clone, Copy)]
struct Name<'a> {
    at: usize,
    text: &'a str,
    /// Both from 1.
    column: u8,
    row: u8,
}

impl Name<'_> {
    fn is(&self, name: &str) -> bool {
        self.text.eq_ignore_ascii_case(name)
    }

    fn is_beyond(&self, side: u8) -> bool {
        self.column.max(self.row) > side
    }

    fn on_board(&self, side: u8) -> Option<Point> {
        Some(Point::new(self.column - 1, side.checked_sub(self.row)?))
    }
}

/// The points of a line, up to the first word that is not understood.
struct Words<'a> {
    names: Vec<Name<'a>>,
    /// That word's offset.
    stray: Option<usize>,
}

impl<'a> Words<'a> {
    /// A label such as `Game 1:` may start the line, or a link up to its `moves=`.
    fn of(line: Line<'a>) -> Self {
        let whole = Self::from(line, 0);
        if !whole.names.is_empty() {
            return whole;
        }
        for (label_end, _) in line.raw.match_indices([':', '=']).take(MOST_LABELS) {
            let after_label = Self::from(line, label_end + 1);
            if !after_label.names.is_empty() {
                return after_label;
            }
        }
        whole
    }

    fn from(line: Line<'a>, mut offset: usize) -> Self {
        let mut names = Vec::new();
        while let Some(first) = line.raw[offset..].chars().next() {
            let at = line.at + offset;
            let rest = &line.raw[offset..];
            let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            if names.len() < MOST_POINTS
                && let Some(name) = leading_name(at, rest)
            {
                names.push(name);
                offset += name.text.len();
            } else if first.is_ascii_digit()
                || is_blank(first)
                || ".,;:-–/|()[]*\"'!?+".contains(first)
            {
                offset += first.len_utf8();
            } else if REMARKS
                .iter()
                .any(|word| word.eq_ignore_ascii_case(&rest[..letters]))
            {
                offset += letters;
            } else {
                return Self {
                    names,
                    stray: Some(at),
                };
            }
        }
        Self { names, stray: None }
    }
}

fn leading_name(at: usize, text: &str) -> Option<Name<'_>> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let digits = text[1..].bytes().take_while(u8::is_ascii_digit).count();
    let text = &text[..=digits];
    Some(Name {
        at,
        text,
        column: letter.to_ascii_lowercase() - b'a' + 1,
        row: text[1..].parse().ok()?,
    })
}

/// The points on the first lines of a text.
fn first_names(text: &str) -> Vec<Name<'_>> {
    let mut names = Vec::new();
    for line in lines(text)
        .filter(|line| !line.text.is_empty())
        .take(LINES_SEARCHED)
    {
        let words = Words::of(line);
        // One point before other words may be chance.
        if !Tags::is_tag(line.text) && (words.stray.is_none() || words.names.len() > 1) {
            names.extend(words.names);
        }
    }
    names
}

/// Whether the text has a list of points at all.
pub(in crate::record) fn is_in(text: &str) -> bool {
    !first_names(text).is_empty()
}

/// Whether it has a list that is more likely gomoku than Othello, which is written alike.
pub(in crate::record) fn is_not_othello(text: &str) -> bool {
    let names = first_names(text);
    let Some(first) = names.first() else {
        return false;
    };
    if transcript::has_board(text) {
        return false;
    }
    let starts_on = |squares: [&str; 4]| squares.iter().any(|square| first.is(square));
    let count_beyond = |side| names.iter().filter(|name| name.is_beyond(side)).count();
    if starts_on(OTHELLO_STARTS) {
        // One or two are slips of the pen.
        return 4 * count_beyond(8) > names.len().max(8);
    }
    if starts_on(OTHELLO_STARTS_OF_10) {
        return count_beyond(10) > 0 || names.iter().take(3).any(|name| name.is(CENTRE));
    }
    count_beyond(8) > 0 || names.iter().take(3).any(|name| name.is(CENTRE))
}

/// A file may have a game on each line, or one game over many.
pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut current: Option<Game> = None;
    let mut tags = Tags::default();
    for line in lines(reading.text()) {
        if tags.take(line.text) {
            end_game(current.take(), reading)?;
            continue;
        }
        let words = Words::of(line);
        let Some(first) = words.names.first() else {
            if words.stray.is_some() {
                reading.warn(line.at, || unknown_line(line));
            }
            continue;
        };
        let mut game = match current.take() {
            Some(game) if !starts_anew(&game, first) => game,
            earlier => {
                end_game(earlier, reading)?;
                begin_game(first, &mut tags, reading)?
            }
        };
        let side = game.record.size().width();
        for name in &words.names {
            game.play(name.at, name.text, name.on_board(side), reading)?;
        }
        if let Some(at) = words.stray {
            let word = reading.text()[at..].split_whitespace().next();
            let cause = phrase!(
                "file-gomoku-bad-point",
                "{text} is not a point of this gomoku game: one is a letter and a number, such as h8",
                text = quote(word.unwrap_or_default()),
            );
            return Err(reading.error(at, cause));
        }
        current = Some(game);
    }
    end_game(current, reading)
}

/// Whether a line that starts with this point is another game.
fn starts_anew(game: &Game, first: &Name<'_>) -> bool {
    let opening = game.record.play(1).and_then(|play| play.point());
    first.on_board(game.record.size().width()) == opening || super::winner(&game.record).is_some()
}

fn begin_game(
    first: &Name<'_>,
    tags: &mut Tags<'_>,
    reading: &mut Reading<'_>,
) -> Result<Game, ReadError> {
    let side = if first.is(CENTRE_OF_19) {
        19
    } else {
        USUAL_SIDE
    };
    let mut game = Game::begin(first.at, side.into(), side.into(), reading)?;
    let root = game.record.properties_mut(0);
    tags.put_into(root);
    // The points keep the names that the list gave them.
    root.put_text(COORDINATES, Coordinates::Renju.name());
    if !first.is(CENTRE) && reading.game().is_none() {
        let size = game.record.size();
        reading.warn(first.at, || {
            phrase!(
                "file-gomoku-list-assumed",
                "these moves do not start at h8, but are no Othello either, so they were read as \
                 gomoku on {size}",
                size = size.to_string(),
            )
        });
    }
    Ok(game)
}

fn end_game(game: Option<Game>, reading: &mut Reading<'_>) -> Result<(), ReadError> {
    match game {
        Some(game) => reading.end_game(game.record),
        None => Ok(()),
    }
}
