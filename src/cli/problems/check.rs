//! `boardroom problems check`.

use std::process::ExitCode;

use anyhow::Result;
use boardroom_games::Point;
use boardroom_room::problems::Found;
use clap::Args;
use serde_json::json;

use super::files::{self, Files};
use crate::cli::othello::Threads;
use crate::cli::output;
use crate::sys::terminal::{end_quietly, print};

#[derive(Args)]
pub(in crate::cli) struct Check {
    #[command(flatten)]
    files: Files,
    /// Print one JSON object a problem
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Check {
    /// A doubt is a warning, and only a file that cannot be read fails the command.
    pub(super) fn run(self) -> Result<ExitCode> {
        let read = files::read(&self.files.paths()?)?;
        let found = &read.reading.found;
        let mut engine = self.threads.engine();
        for one in found {
            let answers = one.problem.first_moves(&mut engine);
            let line = if self.json {
                as_json(one, &answers)?
            } else {
                as_text(one, &answers)
            };
            if let Err(error) = print(&line) {
                end_quietly(Err(error))?;
                break;
            }
            for doubt in one.problem.doubts() {
                output::warning(&format!("{}: {doubt}", place(one)));
            }
        }
        if !self.json && found.len() > 1 {
            let doubtful = found.iter().filter(|one| !one.problem.doubts().is_empty());
            end_quietly(print(&format!(
                "{} problems, {} with a doubt\n",
                found.len(),
                doubtful.count()
            )))?;
        }
        Ok(if read.is_complete {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

fn place(found: &Found) -> String {
    match found.number_in_file {
        Some(number) => format!("{}, problem {number}", found.file),
        None => found.file.clone(),
    }
}

fn as_json(found: &Found, answers: &[Option<Point>]) -> Result<String> {
    let problem = &found.problem;
    let warnings: Vec<String> = problem.doubts().iter().map(ToString::to_string).collect();
    output::json_line(&json!({
        "file": found.file,
        "problem": found.number_in_file.unwrap_or(1),
        "name": problem.name(),
        "to_play": problem.to_play(),
        "answers": answers,
        "warnings": warnings,
    }))
}

fn as_text(found: &Found, answers: &[Option<Point>]) -> String {
    let problem = &found.problem;
    let names: Vec<String> = answers
        .iter()
        .map(|&point| problem.move_name(point).to_string())
        .collect();
    let answer = if names.is_empty() {
        "no answer".to_owned()
    } else {
        names.join(" or ")
    };
    let line = format!(
        "{}: {} to play, {answer}",
        place(found),
        problem.to_play().name()
    );
    output::safe_line(&line) + "\n"
}
