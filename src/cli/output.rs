//! Printing a command's results and complaints. Text from files and their names is made safe first,
//! because a terminal obeys the control characters that it is sent.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use crate::sys::terminal::is_obeyed;

/// Puts the replacement character wherever a terminal would obey the text.
pub(super) fn safe_text(text: &str) -> String {
    text.replace(is_obeyed, "\u{FFFD}")
}

/// Makes text safe to print, and keeps a tab as a space.
pub(super) fn safe_line(text: &str) -> String {
    safe_text(&text.replace('\t', " "))
}

/// A value as one line of JSON. serde_json escapes only the control characters below U+0020, so the
/// others are escaped here.
pub(super) fn json_line(value: &impl Serialize) -> Result<String> {
    let json = serde_json::to_string(value)?;
    let is_plain_ascii = json.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain_ascii {
        return Ok(json + "\n");
    }
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        if is_obeyed(c) {
            safe += &format!("\\u{:04x}", u32::from(c));
        } else {
            safe.push(c);
        }
    }
    Ok(safe + "\n")
}

/// A table of facts about a game: a label and a value on each line.
#[derive(Default)]
pub(super) struct FactTable {
    text: String,
}

impl FactTable {
    pub(super) fn add(&mut self, label: &str, value: impl ToString) {
        self.text += &format!("{label:9}{}\n", safe_line(&value.to_string()));
    }

    pub(super) fn add_if_known(&mut self, label: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.add(label, value);
        }
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }
}

pub(super) fn error(message: &str) {
    report("error", message);
}

pub(super) fn warning(message: &str) {
    report("warning", message);
}

pub(super) fn note(message: &str) {
    report("note", message);
}

/// If standard error is closed, there is nobody left to tell.
fn report(level: &str, message: &str) {
    let _ = io::stderr().write_all(format!("{level}: {}\n", safe_line(message)).as_bytes());
}
