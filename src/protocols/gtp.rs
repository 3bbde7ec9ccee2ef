//! The Go Text Protocol, version 2: what is the same for every game.

mod clock;
pub(crate) mod go;
pub(crate) mod othello;

use std::io;
use std::str::FromStr;

use boardroom_games::Color;

use super::player::NAME;
use crate::sys::terminal::{lines, print};

const COMMON_COMMANDS: [&str; 6] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
];

const SYNTAX_ERROR: &str = "syntax error";

/// The text of a success, which is often empty, or the reason for a failure.
type Response = Result<String, &'static str>;

/// One game's part of the protocol.
trait Engine {
    /// The commands that it adds to the common ones.
    const COMMANDS: &[&str];

    /// `command` is the name and then the arguments, in lower case.
    fn respond(&mut self, command: &[&str]) -> Response;

    fn all_commands() -> Vec<&'static str> {
        [&COMMON_COMMANDS, Self::COMMANDS].concat()
    }

    /// Why a command that matches no form fails.
    fn refusal(command: &[&str]) -> &'static str {
        match command.first() {
            Some(name) if Self::all_commands().contains(name) => SYNTAX_ERROR,
            _ => "unknown command",
        }
    }
}

/// Answers standard input until it ends or says `quit`.
fn serve(engine: &mut impl Engine) -> io::Result<()> {
    for line in lines() {
        let line = preprocess(&line?);
        let words: Vec<&str> = line.split_whitespace().collect();
        // A command may start with a number, which its response repeats.
        let (id, command) = match words.split_first() {
            None => continue,
            Some((&id, command)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, command),
            Some(_) => ("", &words[..]),
        };
        match respond(engine, command) {
            Ok(text) => print(&format!("={id} {text}\n\n"))?,
            Err(reason) => print(&format!("?{id} {reason}\n\n"))?,
        }
        if command == ["quit"] {
            break;
        }
    }
    Ok(())
}

fn respond<E: Engine>(engine: &mut E, command: &[&str]) -> Response {
    match *command {
        ["protocol_version"] => Ok("2".to_owned()),
        ["name"] => Ok(NAME.to_owned()),
        ["version"] => Ok(env!("CARGO_PKG_VERSION").to_owned()),
        ["known_command", name] => Ok(E::all_commands().contains(&name).to_string()),
        ["list_commands"] => Ok(E::all_commands().join("\n")),
        ["quit"] => Ok(String::new()),
        _ => engine.respond(command),
    }
}

/// Drops a comment, control characters and a byte order mark, and ignores case.
fn preprocess(line: &str) -> String {
    let (command, _comment) = line.split_once('#').unwrap_or((line, ""));
    command
        .to_ascii_lowercase()
        .replace('\t', " ")
        .replace(|c: char| c.is_control() || c == '\u{FEFF}', "")
}

fn parse_color(word: &str) -> Result<Color, &'static str> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX_ERROR),
    }
}

fn parse_number<T: FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}
