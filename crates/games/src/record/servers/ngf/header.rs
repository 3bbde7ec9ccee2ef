//! The header of an NGF file, whose lines are known only by their position.

use crate::Color;
use crate::phrase::phrase;
use crate::record::Properties;
use crate::record::lines::{Line, lines};
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::servers::{iso_date, set_player};
use crate::record::sgf::komi;
use crate::record::spoken_result::standard_result;

/// How many lines may come before the header, as when a record is pasted from a mail.
const MOST_LINES_BEFORE: usize = 50;

const PLAIN_LINES: usize = 12;
const PREFIXED_LINES: usize = 11;

pub(super) struct Header<'a> {
    title: &'a str,
    white: &'a str,
    black: &'a str,
    place: &'a str,
    date: &'a str,
    komi: &'a str,
    pub(super) result: &'a str,
    pub(super) size: Number,
    pub(super) handicap: Number,
    pub(super) moves: usize,
    /// The index of the first line after the header.
    pub(super) end: usize,
    /// Whether this is the older layout, in which each line starts with `GI`.
    pub(super) is_prefixed: bool,
}

/// A number of the header, with the offset of its line.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: u32,
    pub(super) at: usize,
}

impl Number {
    fn parse(line: Line<'_>) -> Option<Self> {
        Some(Self {
            value: line.text.parse().ok()?,
            at: line.at,
        })
    }
}

impl<'a> Header<'a> {
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let first_lines: Vec<_> = lines(text).take(MOST_LINES_BEFORE + PLAIN_LINES).collect();
        for start in 0..first_lines.len() {
            let rest = &first_lines[start..];
            if let Some(mut header) = Self::prefixed(rest).or_else(|| Self::plain(rest)) {
                header.end += start;
                return Some(header);
            }
        }
        None
    }

    fn plain(lines: &[Line<'a>]) -> Option<Self> {
        let [
            title,
            size,
            white,
            black,
            place,
            handicap,
            _,
            komi,
            date,
            _,
            result,
            moves,
        ] = *lines.first_chunk()?;
        let header = Self {
            title: title.text,
            white: white.text,
            black: black.text,
            place: place.text,
            date: date.text,
            komi: komi.text,
            result: result.text,
            size: Number::parse(size)?,
            handicap: Number::parse(handicap)?,
            moves: moves.text.parse().ok()?,
            end: PLAIN_LINES,
            is_prefixed: false,
        };
        // Without a move or a date to confirm it, a column of numbers must not pass for a header.
        let move_follows = lines
            .get(PLAIN_LINES)
            .is_some_and(|line| line.text.starts_with("PM"));
        if move_follows || iso_date(date.text).is_some() {
            Some(header)
        } else {
            None
        }
    }

    fn prefixed(lines: &[Line<'a>]) -> Option<Self> {
        let mut lines: [Line<'a>; PREFIXED_LINES] = *lines.first_chunk()?;
        for line in &mut lines {
            line.text = line.text.strip_prefix("GI")?.trim();
        }
        let [
            title,
            white,
            black,
            _,
            _,
            date,
            size,
            handicap,
            _,
            komi,
            moves,
        ] = lines;
        Some(Self {
            title: title.text,
            white: white.text,
            black: black.text,
            place: "",
            date: date.text,
            komi: komi.text,
            result: "",
            size: Number::parse(size)?,
            handicap: Number::parse(handicap)?,
            moves: moves.text.parse().ok()?,
            end: PREFIXED_LINES,
            is_prefixed: true,
        })
    }

    /// Puts the header's facts on the root.
    pub(super) fn describe(&self, root: &mut Properties, reading: &mut Reading<'_>) {
        for (color, player) in [(Color::Black, self.black), (Color::White, self.white)] {
            match player.rsplit_once(char::is_whitespace) {
                Some((name, rank)) if is_rank(rank) => {
                    set_player(root, color, name, rank.trim_end_matches('*'))
                }
                _ => set_player(root, color, player, ""),
            }
        }
        if let Some(mut points) = komi::parse(self.komi) {
            // The half point of an even game is understood, not written.
            if self.handicap.value == 0 && points.fract() == 0.0 {
                points += 0.5;
            }
            root.put_text("KM", &points.to_string());
        } else {
            reading.warn(None, || {
                phrase!(
                    "file-ngf-komi-no-number",
                    "the komi {text} is not a number and was left out",
                    text = quote(self.komi),
                )
            });
        }
        root.put_text(
            "RE",
            standard_result(self.result)
                .as_deref()
                .unwrap_or(self.result),
        );
        root.put_text("DT", iso_date(self.date).as_deref().unwrap_or(self.date));
        root.put_text("GN", self.title);
        root.put_text("PC", self.place);
        if self.is_prefixed {
            reading.warn(None, || {
                phrase!(
                    "file-ngf-colors-assumed",
                    "this NGF layout does not say who had which colour; White is taken to be named \
                     first"
                )
            });
        }
    }
}

fn is_rank(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) || word.contains(['段', '级', '級', '단', '급'])
}
