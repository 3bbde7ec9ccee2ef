//! The limits on what people type.

use super::{Code, Message, Refusal};
use crate::message;

pub(crate) const LONGEST_NAME: usize = 40;
pub(crate) const LONGEST_TITLE: usize = 80;
pub(crate) const LONGEST_CHAT_LINE: usize = 2000;
pub(crate) const LONGEST_COMMENT: usize = 20_000;
pub(crate) const LONGEST_FACT: usize = 2000;
pub(crate) const LONGEST_LABEL: usize = 8;

/// One line of text, trimmed, with a space for each control character. `field` names it in a
/// refusal.
pub(crate) fn line(field: Message, text: &str, longest: usize) -> Result<String, Refusal> {
    let line = text.replace(char::is_control, " ").trim().to_owned();
    if line.is_empty() {
        return Err(Code::Invalid.because(message!("field-empty", field = field)));
    }
    check_length(field, &line, longest)?;
    Ok(line)
}

pub(crate) fn check_length(field: Message, text: &str, longest: usize) -> Result<(), Refusal> {
    if text.chars().count() > longest {
        return Err(Code::Invalid.because(message!(
            "field-too-long",
            field = field,
            most = longest
        )));
    }
    Ok(())
}

/// A room's title.
pub(crate) fn title(text: &str) -> Result<String, Refusal> {
    line(message!("field-title"), text, LONGEST_TITLE)
}
