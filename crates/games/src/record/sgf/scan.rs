//! Questions about a piece of text that tell SGF from the prose and the damage around it.

use crate::record::lines::is_blank;

/// The offset of the first "(" that a node or a property follows. A bracket or a smiley in prose
/// starts no game.
pub(in crate::record) fn find_game(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| starts_game(&text[at + 1..]))
}

/// Whether the text after a "(" is a game.
fn starts_game(text: &str) -> bool {
    let rest = skip_space(text);
    if let Some(node) = rest.strip_prefix(';') {
        let node = skip_space(node);
        return node.is_empty() || node.starts_with([';', '(', ')']) || starts_property(node);
    }
    // Without the semicolon, it takes a name in capitals or an old long one such as `GaMe[`.
    let name = word(rest);
    let capitals = name.bytes().filter(u8::is_ascii_uppercase).count();
    let is_long_name = capitals == 2 && rest[name.len()..].starts_with('[');
    starts_property(rest) && (capitals == name.len() || is_long_name)
}

/// The word at the start of a text. Digits belong to it, so that the end of a private name such as
/// `X2B` is not taken for a move.
pub(super) fn word(text: &str) -> &str {
    &text[..text
        .bytes()
        .take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
        .count()]
}

pub(super) fn starts_property(text: &str) -> bool {
    let name = word(text);
    !name.is_empty() && skip_space(&text[name.len()..]).starts_with('[')
}

/// Whether the text is the start of a game that breaks off before its first value, such as `(;GM`.
pub(super) fn is_cut_off_start(text: &str) -> bool {
    let Some(rest) = skip_space(text).strip_prefix('(') else {
        return false;
    };
    let rest = skip_space(rest);
    let node = skip_space(rest.strip_prefix(';').unwrap_or(rest));
    skip_space(&node[word(node).len()..]).is_empty()
}

/// Whether the text has nothing that looks like a node or a property.
pub(super) fn is_prose(text: &str) -> bool {
    find_node(text).is_none()
        && !text
            .match_indices('[')
            .any(|(bracket, _)| ends_with_identifier(&text[..bracket]))
}

/// A value that lacks its own "]" runs on to that of the next property, as in `C[folder\];B[aa]`.
/// Returns the offset of that property's "[".
pub(super) fn swallowed_property(raw: &str) -> Option<usize> {
    let last = raw.bytes().rposition(|byte| matches!(byte, b'[' | b']'))?;
    if raw[last..].starts_with('[') && ends_with_identifier(&raw[..last]) {
        Some(last)
    } else {
        None
    }
}

fn ends_with_identifier(text: &str) -> bool {
    let last_word = text
        .rsplit(|c: char| !c.is_ascii_alphanumeric())
        .next()
        .unwrap_or_default();
    matches!(last_word.len(), 1 | 2) && last_word.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// The offset of the first ";" that a property follows.
pub(super) fn find_node(text: &str) -> Option<usize> {
    text.match_indices(';')
        .map(|(at, _)| at)
        .find(|&at| starts_property(skip_space(&text[at + 1..])))
}

/// A quick test for the usual case. A backslash may start a line break that is spelled as in JSON.
pub(super) const fn is_never_space(byte: u8) -> bool {
    byte.is_ascii_graphic() && byte != b'\\'
}

/// Skips white space, and what copying leaves behind: byte order marks, zero-width spaces, and `\n`
/// spelled as in JSON.
pub(super) fn skip_space(mut text: &str) -> &str {
    loop {
        if text
            .as_bytes()
            .first()
            .is_some_and(|&byte| is_never_space(byte))
        {
            return text;
        }
        text = text.trim_start_matches(is_blank);
        match text
            .strip_prefix("\\n")
            .or_else(|| text.strip_prefix("\\r"))
        {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}
