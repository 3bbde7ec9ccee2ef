//! Asking and answering. The end of input is an `UnexpectedEof` error, so that it ends any question at any depth.

use std::io::{self, ErrorKind, IsTerminal};

use crate::sys::terminal::{lines, print, printable};

pub(super) fn say(text: &str) -> io::Result<()> {
    print(&format!("{text}\n"))
}

/// The answer is trimmed, and safe to print.
pub(super) fn ask(prompt: &str) -> io::Result<String> {
    print(prompt)?;
    let answer = lines().next().transpose()?;
    // Only a terminal echoes the line break that ends the prompt's line.
    if answer.is_none() || !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        print("\n")?;
    }
    let answer = answer.ok_or(ErrorKind::UnexpectedEof)?;
    Ok(printable(answer.trim_start_matches('\u{FEFF}')).trim().to_owned())
}

/// Asks again, after saying what is expected, until `understand` accepts the answer.
pub(super) fn ask_until<T>(mut prompt: &str, understand: impl Fn(&str) -> Result<T, String>) -> io::Result<T> {
    loop {
        match understand(&ask(prompt)?) {
            Ok(answer) => return Ok(answer),
            Err(expected) => say(&expected)?,
        }
        prompt = prompt.trim_start();
    }
}

/// A number from 1, with or without the full stop that a menu shows after it.
pub(super) fn number_up_to(last: usize, answer: &str) -> Result<usize, String> {
    let number = answer.strip_suffix('.').unwrap_or(answer).parse().ok().filter(|number| (1..=last).contains(number));
    number.ok_or_else(|| if last == 2 { "Type 1 or 2.".into() } else { format!("Type a number from 1 to {last}.") })
}
