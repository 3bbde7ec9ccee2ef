//! The lines of a text, for the formats that are made of them.

#[derive(Clone, Copy, Default)]
pub(super) struct Line<'a> {
    /// The offset of `raw` in the text.
    pub(super) at: usize,
    /// The line without the blanks around it.
    pub(super) text: &'a str,
    /// The whole line, without its ending.
    pub(super) raw: &'a str,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut at = 0;
    std::iter::from_fn(move || {
        if at >= text.len() {
            return None;
        }
        let rest = &text[at..];
        let (raw, after) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
        let line = Line {
            at,
            text: raw.trim_matches(is_blank),
            raw,
        };
        at += raw.len() + ending_length(after);
        Some(line)
    })
}

fn ending_length(text: &str) -> usize {
    match text.as_bytes() {
        // Two conversions of a line ending leave CR CR LF.
        [b'\r', b'\r', b'\n', ..] => 3,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    }
}

/// Files that were joined leave byte order marks behind, and web pages zero-width spaces.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')
}
