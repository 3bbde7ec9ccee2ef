//! Plain text on standard input and output, and keeping other people's text from controlling a
//! terminal.

use std::io::{self, BufRead, ErrorKind, Write};

use anyhow::Result;

/// The lines of standard input, without their LF or CRLF. Bytes that are not UTF-8 become U+FFFD.
pub(crate) fn lines() -> impl Iterator<Item = io::Result<String>> {
    let text = |line: Vec<u8>| String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(&line)).into_owned();
    io::stdin().lock().split(b'\n').map(move |line| line.map(text))
}

pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}

/// A reader that has gone away is an ordinary end.
pub(crate) fn end_quietly(outcome: io::Result<()>) -> Result<()> {
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Text from elsewhere, with nothing in it that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.replace(is_obeyed, " ")
}

/// Control characters, and those that would reverse or break the rest of the line.
pub(crate) fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
