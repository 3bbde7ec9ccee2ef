//! The links of JSMinesweeper and LlamaSweeper: `?b=SIZE&m=MINES`.

use super::text::{self, Lines};
use super::{Reading, bitmap, read_first_line};
use crate::Size;
use crate::mines::Setup;
use crate::phrase::{Phrase, phrase};

/// The cells in one digit of base 32.
const BITS: usize = 5;

fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    // A semicolon ends the `&amp;` of a link that was copied out of HTML.
    link.split(['?', '&', '#', ';'])
        .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

pub(super) fn starts(line: &str) -> bool {
    line.starts_with(|c: char| c == '?' || c.is_ascii_alphanumeric())
        && parameter(line, "b").is_some()
}

pub(super) fn read(lines: Lines) -> Result<Reading, Phrase> {
    read_first_line(lines, read_link)
}

fn read_link(link: &str) -> Result<Reading, Phrase> {
    let size = size(parameter(link, "b").unwrap_or_default())?;
    let Some(mines) = parameter(link, "m") else {
        return Err(phrase!(
            "file-mines-link-no-mines",
            "the link has no m= with the mines"
        ));
    };
    let digits = bitmap::digits(mines, BITS, size)?;
    Ok(Reading::of_layout(bitmap::layout(&digits, BITS, size)?))
}

fn size(code: &str) -> Result<Size, Phrase> {
    match code {
        "1" => Ok(Setup::BEGINNER.size()),
        "2" => Ok(Setup::INTERMEDIATE.size()),
        "3" => Ok(Setup::EXPERT.size()),
        _ if text::is_number(code) && code.len().is_multiple_of(2) => {
            let (width, height) = code.split_at(code.len() / 2);
            text::size(width, height)
        }
        _ => Err(phrase!(
            "file-mines-link-bad-size",
            "b= must be 1, 2, 3, or a width and a height with as many digits each, like 3009"
        )),
    }
}
