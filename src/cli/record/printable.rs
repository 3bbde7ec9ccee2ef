//! Text from files and their names, made safe to print: a terminal obeys the control characters that it is sent.

use std::io::{self, Write};

use crate::sys::terminal::is_obeyed;

pub(super) fn line(text: &str) -> String {
    text.replace('\t', " ").replace(is_obeyed, "\u{FFFD}")
}

/// JSON with the same meaning. Its writer escapes only the control characters below U+0020.
pub(in crate::cli) fn json(json: &str) -> String {
    if json.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return json.to_owned();
    }
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if is_obeyed(c) { safe += &format!("\\u{:04x}", u32::from(c)) } else { safe.push(c) }
    }
    safe
}

/// Writes a warning or an error to standard error. If that is closed, there is nobody left to tell.
pub(in crate::cli) fn report(level: &str, message: &str) {
    let _ = io::stderr().write_all(format!("{level}: {}\n", line(message)).as_bytes());
}
