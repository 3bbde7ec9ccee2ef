//! The result that a record states, as opposed to the one that its board shows.

use std::fmt;

use crate::record::Record;
use crate::{Cell, Color};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stated {
    /// Black's lead, which is 0 in a draw.
    Lead(f64),
    /// By resignation, on time or by default.
    Forfeit { winner: Color, on_time: bool },
    /// With neither a margin nor a reason.
    Winner(Color),
}

impl Stated {
    pub(super) fn of(record: &Record) -> Option<Self> {
        let text = record.facts().result()?.to_ascii_lowercase();
        if matches!(text.as_str(), "0" | "draw" | "jigo") {
            return Some(Self::Lead(0.0));
        }
        let (side, how) = text.split_once('+')?;
        let (winner, sign) = match side.trim() {
            "b" | "black" => (Color::Black, 1.0),
            "w" | "white" => (Color::White, -1.0),
            _ => return None,
        };
        let how = how.trim();
        Some(match how.parse::<f64>() {
            Ok(margin) if margin.is_finite() => Self::Lead(sign * margin),
            _ if how.starts_with(['r', 't', 'f']) => Self::Forfeit {
                winner,
                on_time: how.starts_with('t'),
            },
            _ => Self::Winner(winner),
        })
    }
}

/// Writes the result as SGF's `RE`.
impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lead(0.0) => f.write_str("0"),
            Self::Lead(lead) => write!(f, "{}+{}", if lead > 0.0 { 'B' } else { 'W' }, lead.abs()),
            Self::Winner(winner) => write!(f, "{}+", Cell::from(winner).symbol()),
            Self::Forfeit { winner, on_time } => {
                write!(
                    f,
                    "{}+{}",
                    Cell::from(winner).symbol(),
                    if on_time { 'T' } else { 'R' }
                )
            }
        }
    }
}

/// SGF's `RE` for a score as PGN gives it, Black's first: discs such as `40-24`, or points such as
/// `1-0`. Anything else is kept as it is.
pub(in crate::record) fn from_score(score: &str) -> String {
    match score {
        "*" => String::new(),
        "1/2-1/2" => "0".to_owned(),
        _ => match parse_counts(score) {
            Some((1, 0)) => "B+".to_owned(),
            Some((0, 1)) => "W+".to_owned(),
            Some((black, white)) => Stated::Lead(f64::from(black) - f64::from(white)).to_string(),
            None => score.to_owned(),
        },
    }
}

/// SGF's `RE` for what follows a transcript's last move, if that is a score such as `33-31` or a
/// verdict such as `White wins 40-24`. With no verdict, Black's score is the first.
pub(super) fn from_ending(ending: &str) -> Option<String> {
    let ending = ending.to_ascii_lowercase().replace(['–', ':'], "-");
    let score = ending
        .replace(" - ", "-")
        .split(|letter: char| !letter.is_ascii_digit() && !"-/".contains(letter))
        .map(|word| word.trim_matches('-'))
        .find(|&word| word == "1/2-1/2" || parse_counts(word).is_some())
        .map(str::to_owned);
    let winner = if ending.contains("black w") {
        'B'
    } else if ending.contains("white w") {
        'W'
    } else if ending.contains("draw") {
        return Some("0".to_owned());
    } else {
        return Some(from_score(&score?));
    };
    match score.as_deref().and_then(parse_counts) {
        Some((one, other)) if one.max(other) > 1 && one != other => {
            Some(format!("{winner}+{}", one.abs_diff(other)))
        }
        _ => Some(format!("{winner}+")),
    }
}

fn parse_counts(score: &str) -> Option<(u8, u8)> {
    let (black, white) = score.split_once('-')?;
    Some((black.parse().ok()?, white.parse().ok()?))
}
