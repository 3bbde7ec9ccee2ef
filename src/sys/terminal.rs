//! Plain text on standard input and output, and keeping other people's text from controlling a
//! terminal.

use std::io::{self, BufRead, ErrorKind, Write};

use anyhow::Result;

/// The lines of standard input, without their LF or CRLF. Bytes that are not UTF-8 become U+FFFD.
pub(crate) fn lines() -> impl Iterator<Item = io::Result<String>> {
    io::stdin().lock().split(b'\n').map(|line| {
        let line = line?;
        let line = line.strip_suffix(b"\r").unwrap_or(&line);
        Ok(String::from_utf8_lossy(line).into_owned())
    })
}

/// Writes to standard output at once. Unlike `print!`, it does not panic if that is closed.
pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}

/// Asks on standard error, and reads a line. Anything but a yes is a no, the end of input too.
pub(crate) fn confirm(question: &str) -> bool {
    let answer = prompt(&format!("{question} [y/N]"));
    matches!(answer.to_lowercase().as_str(), "y" | "yes")
}

/// Asks on standard error, and reads a line. The end of input is an empty one.
pub(crate) fn prompt(question: &str) -> String {
    let _ = write!(io::stderr(), "{question} ");
    let answer = lines().next().and_then(Result::ok).unwrap_or_default();
    answer.trim().to_owned()
}

/// Treats a reader that has gone away, such as `head`, as an ordinary end.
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

/// Whether a terminal would act on a character: control characters, and those that would reverse or
/// break the rest of the line.
pub(crate) fn is_obeyed(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
