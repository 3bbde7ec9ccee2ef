//! The three forms of a value: raw, as it stands in a file; stored, as `Properties` describes; and
//! plain text.
//!
//! The stored form has SGF's escapes resolved, except directly before a colon. There, each
//! backslash of the text stays doubled, and one more marks a colon that is text and not a divider.

use std::borrow::Cow;

pub(super) fn from_raw(raw: &str) -> Cow<'_, str> {
    if !raw.contains('\\') && !raw.contains('\r') {
        return raw.into();
    }
    let mut stored = String::with_capacity(raw.len());
    // Backslashes of the text are held back until it is known whether a colon follows them.
    let mut backslashes = 0;
    let mut rest = raw.chars().peekable();
    while let Some(mut next) = rest.next() {
        let is_escaped = next == '\\';
        if is_escaped {
            let Some(escaped) = rest.next() else { break };
            next = escaped;
        }
        if matches!(next, '\r' | '\n') {
            // CR LF and LF CR are each one line break.
            rest.next_if_eq(if next == '\r' { &'\n' } else { &'\r' });
            next = '\n';
        }
        match next {
            // A soft line break.
            '\n' if is_escaped => {}
            '\\' => backslashes += 1,
            _ => {
                let count = if next == ':' {
                    2 * backslashes + usize::from(is_escaped)
                } else {
                    backslashes
                };
                push_backslashes(count, &mut stored);
                stored.push(next);
                backslashes = 0;
            }
        }
    }
    push_backslashes(backslashes, &mut stored);
    stored.into()
}

/// Appends a stored value in its raw form.
pub(super) fn write_raw(stored: &str, out: &mut String) {
    if !stored.contains('\\') && !stored.contains(']') {
        out.push_str(stored);
        return;
    }
    recount_backslashes(stored, out, |backslashes, next| match next {
        Some(':') => backslashes,
        Some(']') => 2 * backslashes + 1,
        _ => 2 * backslashes,
    });
}

pub(in crate::record) fn to_text(stored: &str) -> String {
    recount_before_colons(stored, |backslashes| backslashes / 2)
}

/// The stored form of plain text, or `None` if it is blank.
pub(in crate::record) fn from_text(text: &str) -> Option<String> {
    if text.trim().is_empty() {
        return None;
    }
    Some(recount_before_colons(text, |backslashes| 2 * backslashes))
}

/// The stored form of one half of a composed value, in which a colon must be escaped.
pub(in crate::record) fn from_composed_text(text: &str) -> String {
    recount_before_colons(text, |backslashes| 2 * backslashes + 1)
}

pub(in crate::record) fn on_one_line(text: &str) -> String {
    text.trim().replace(['\n', '\r', '\t', '\x0b', '\x0c'], " ")
}

/// The text with another number of backslashes before each colon.
fn recount_before_colons(text: &str, recount: impl Fn(usize) -> usize) -> String {
    if recount(0) == 0 && !text.contains('\\') {
        return text.to_owned();
    }
    let mut out = String::with_capacity(text.len());
    recount_backslashes(text, &mut out, |backslashes, next| match next {
        Some(':') => recount(backslashes),
        _ => backslashes,
    });
    out
}

/// Appends the text with the number of backslashes that `recount` gives before each other character
/// and before the end (`None`). `recount` is told how many there are, which may be 0.
fn recount_backslashes(
    text: &str,
    out: &mut String,
    recount: impl Fn(usize, Option<char>) -> usize,
) {
    let mut backslashes = 0;
    for next in text.chars() {
        if next == '\\' {
            backslashes += 1;
        } else {
            push_backslashes(recount(backslashes, Some(next)), out);
            out.push(next);
            backslashes = 0;
        }
    }
    push_backslashes(recount(backslashes, None), out);
}

fn push_backslashes(count: usize, out: &mut String) {
    for _ in 0..count {
        out.push('\\');
    }
}
