//! `boardroom go score`.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use boardroom_games::go::{self, Line, Rules};
use boardroom_games::record::{Collection, GameKind, Record};
use clap::Args;

use super::sheet::{Sheet, printable};
use crate::sys::record_file;

#[derive(Args)]
pub(crate) struct Score {
    /// The record to count; - is standard input
    file: PathBuf,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    /// Estimate the dead stones even if the file marks territory
    #[arg(long)]
    estimate: bool,
    /// Count by these rules: japanese, chinese, aga or new-zealand [default: the file's, or else japanese]
    #[arg(long, value_name = "NAME")]
    rules: Option<Rules>,
    /// Give White this many points [default: the file's komi, or else 0]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true, value_parser = komi)]
    komi: Option<f64>,
    /// Take only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The position after this move of the main line: 0 is the start and `last` the end
    #[arg(long = "move", value_name = "N", default_value = "last", value_parser = move_number)]
    after: MoveNumber,
}

/// `None` is the last.
#[derive(Clone, Copy)]
struct MoveNumber(Option<usize>);

fn move_number(text: &str) -> Result<MoveNumber, &'static str> {
    (text != "last").then(|| text.parse()).transpose().map(MoveNumber).map_err(|_| "give a move's number, or `last`")
}

fn komi(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|komi: &f64| komi.is_finite()).ok_or("give a number, such as 6.5")
}

/// If standard error is closed, there is nobody left to tell.
fn report(level: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{level}: {}", printable(message));
}

impl Score {
    /// A game that cannot be counted is reported, and the others are still counted.
    pub(super) fn run(self) -> Result<ExitCode> {
        let name = printable(&self.file.to_string_lossy());
        let collection = self.read(&name)?;
        let games = collection.records().len();
        let chosen = match self.game.map(NonZeroUsize::get) {
            Some(game) if game > games => bail!("{name}: there is no game {game}; the last is --game {games}"),
            Some(game) => game - 1..game,
            None => 0..games,
        };
        for warning in collection.warnings() {
            if warning.game().is_none_or(|game| chosen.contains(&game)) {
                report("warning", &format!("{name}: {warning}"));
            }
        }
        let (mut status, mut separator) = (ExitCode::SUCCESS, "");
        for game in chosen {
            let place = if games > 1 { format!("{name}, game {} of {games}", game + 1) } else { name.clone() };
            let text = match self.count(&collection.records()[game], &place) {
                Ok(sheet) if self.json => sheet.to_json(&name, game + 1) + "\n",
                Ok(sheet) => std::mem::replace(&mut separator, "\n").to_owned() + &sheet.to_text(&place),
                Err(error) => {
                    report("error", &format!("{place}: {error}"));
                    status = ExitCode::FAILURE;
                    continue;
                }
            };
            match io::stdout().write_all(text.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                written => written.context("cannot write the output")?,
            }
        }
        Ok(status)
    }

    fn read(&self, name: &str) -> Result<Collection> {
        let is_piped = self.file == Path::new("-");
        let bytes =
            if is_piped { record_file::read_to_limit(io::stdin()) } else { record_file::read_bytes(&self.file) };
        let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
        record_file::parse(&self.file, &bytes).with_context(|| name.to_owned())
    }

    fn count<'a>(&self, record: &'a Record, place: &str) -> Result<Sheet<'a>> {
        ensure!(record.kind() == GameKind::Go, "this is a game of {}, and only Go is counted", record.kind());
        let facts = record.facts();
        let moves = self.after.0.unwrap_or(facts.moves());
        let Some(node) = record.node_after(moves) else {
            bail!("there is no move {moves}; the main line ends at {}", facts.moves())
        };
        let rules = self.rules.or_else(|| facts.rules()?.parse().ok()).unwrap_or_else(|| {
            let cause =
                facts.rules().map_or("no rules are named".to_owned(), |name| format!("{name} rules are unknown"));
            report("warning", &format!("{place}: {cause}, so Japanese rules are used; --rules chooses others"));
            Rules::Japanese
        });
        let komi = self.komi.or(facts.komi()).unwrap_or_else(|| {
            report("warning", &format!("{place}: no komi is given, so it is taken as 0; --komi sets it"));
            0.0
        });
        let line = Line::from_record(rules, record, node);
        let marked = go::marked_dead(record, node).filter(|_| !self.estimate);
        let is_estimate = marked.is_none();
        let dead = marked.unwrap_or_else(|| go::estimate_dead(line.board()));
        let count = line.count(&dead, komi, facts.handicap().unwrap_or(0));
        Ok(Sheet { facts, moves, komi, line, dead, is_estimate, count })
    }
}
