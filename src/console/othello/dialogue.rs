//! Asking and answering. The end of input is an `UnexpectedEof` error, so that it ends any question
//! at any depth.

use std::io::{self, ErrorKind, IsTerminal};

use crate::sys::terminal::{lines, print, printable};

pub(super) fn say(text: &str) -> io::Result<()> {
    print(&format!("{text}\n"))
}

/// The answer is trimmed, and safe to print.
pub(super) fn ask(prompt: &str) -> io::Result<String> {
    print(prompt)?;
    let Some(answer) = lines().next().transpose()? else {
        print("\n")?;
        return Err(ErrorKind::UnexpectedEof.into());
    };
    // Only a terminal echoes the line break that ends the prompt's line.
    let is_echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
    if !is_echoed {
        print("\n")?;
    }
    // A file of answers may start with a byte order mark.
    let answer = answer.trim_start_matches('\u{FEFF}');
    Ok(printable(answer).trim().to_owned())
}

/// Asks until `parse` accepts the answer. Its error says what is expected, and is printed.
pub(super) fn ask_until<T>(
    mut prompt: &str,
    parse: impl Fn(&str) -> Result<T, String>,
) -> io::Result<T> {
    loop {
        match parse(&ask(prompt)?) {
            Ok(answer) => return Ok(answer),
            Err(expected) => say(&expected)?,
        }
        // A blank line before the prompt is for its first time only.
        prompt = prompt.trim_start();
    }
}

/// A number from 1, with or without the full stop that a menu shows after it.
pub(super) fn number_up_to(last: usize, answer: &str) -> Result<usize, String> {
    match answer.strip_suffix('.').unwrap_or(answer).parse() {
        Ok(number) if (1..=last).contains(&number) => Ok(number),
        _ if last == 2 => Err("Type 1 or 2.".to_owned()),
        _ => Err(format!("Type a number from 1 to {last}.")),
    }
}

pub(super) fn yes_or_no(answer: &str) -> Result<bool, String> {
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Type y or n.".to_owned()),
    }
}
