//! Values that options of several commands take.

use boardroom_games::Point;
use boardroom_games::othello::parse_square;
use url::Url;

#[derive(Clone, Copy)]
pub(super) enum MoveNumber {
    Exactly(usize),
    Last,
}

impl MoveNumber {
    /// The number, in a game of so many moves.
    pub(super) fn or_last(self, moves: usize) -> usize {
        match self {
            Self::Exactly(number) => number,
            Self::Last => moves,
        }
    }
}

pub(super) fn move_number(text: &str) -> Result<MoveNumber, &'static str> {
    if text == "last" {
        return Ok(MoveNumber::Last);
    }
    match text.parse() {
        Ok(number) => Ok(MoveNumber::Exactly(number)),
        Err(_) => Err("give a move's number, or `last`"),
    }
}

pub(super) fn square(name: &str) -> Result<Point, &'static str> {
    parse_square(name).ok_or("give squares such as d8,e8")
}

pub(super) fn komi(text: &str) -> Result<f64, &'static str> {
    match text.parse::<f64>() {
        Ok(komi) if komi.is_finite() => Ok(komi),
        _ => Err("give a number, such as 6.5"),
    }
}

/// The key to make a room. It travels in a header, which holds only printable ASCII.
pub(super) fn create_key(text: &str) -> Result<String, &'static str> {
    let is_printable_ascii = text
        .bytes()
        .all(|byte| byte == b' ' || byte.is_ascii_graphic());
    let key = text.trim();
    if key.is_empty() || !is_printable_ascii {
        return Err("expected letters without accents, digits and punctuation");
    }
    Ok(key.to_owned())
}

pub(super) fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => url,
        _ => return Err("expected an address that starts with http:// or https://"),
    };
    let has_user = !url.username().is_empty() || url.password().is_some();
    if has_user || url.query().is_some() || url.fragment().is_some() {
        return Err("expected only a host and a path, such as https://club.example/go");
    }
    Ok(url)
}
