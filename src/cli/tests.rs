//! Every command that the manual or the help shows must be one that the program understands.

use std::fs;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Command, CommandFactory, Parser};

use super::Cli;

/// The commands that a text shows, on a line of their own or between backticks.
fn commands_in(text: &str) -> Vec<Vec<String>> {
    let mut shown = Vec::new();
    for line in text.lines() {
        if line.starts_with("  ") || line.starts_with("boardroom") {
            shown.push(line);
        }
        // Every second piece is between backticks.
        shown.extend(line.split('`').skip(1).step_by(2));
    }
    let mut commands = Vec::new();
    for pipeline in shown {
        for command in pipeline.split(" | ").map(str::trim) {
            if command.starts_with("boardroom ") {
                // Three spaces set an explanation apart.
                let without_explanation = command.split("   ").next().unwrap();
                commands.push(shlex::split(without_explanation).unwrap());
            }
        }
    }
    commands
}

fn check(words: &[String]) {
    let before_redirection = words
        .iter()
        .take_while(|word| !word.starts_with(['>', '<']));
    let words: Vec<&str> = before_redirection
        .map(|word| {
            if word == "URL" {
                "https://club.example"
            } else {
                word
            }
        })
        .collect();
    // Prose may name a command without its arguments.
    let allowed = [
        ErrorKind::DisplayHelp,
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand,
    ];
    if let Err(error) = Cli::try_parse_from(&words) {
        assert!(allowed.contains(&error.kind()), "{words:?}: {error}");
    }
}

#[test]
fn every_command_in_the_manual_is_understood() {
    let mut pages: Vec<PathBuf> = fs::read_dir("docs")
        .unwrap()
        .map(|page| page.unwrap().path())
        .collect();
    pages.retain(|path| path.is_file());
    pages.push("README.md".into());
    let manual: String = pages
        .iter()
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    let commands = commands_in(&manual);
    assert!(commands.len() > 30);
    for command in &commands {
        check(command);
    }
}

#[test]
fn every_help_has_an_example_that_is_understood() {
    let mut commands = vec![Cli::command()];
    while let Some(command) = commands.pop() {
        let help = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        assert!(help.contains("boardroom "), "{}", command.get_name());
        for example in commands_in(&help) {
            check(&example);
        }
        commands.extend(command.get_subcommands().map(Command::clone));
    }
}
