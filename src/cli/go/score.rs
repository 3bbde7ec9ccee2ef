//! `boardroom go score`.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use boardroom_games::go::{self, Count, Line, Rules};
use boardroom_games::record::{Facts, GameKind, Record};
use boardroom_games::{Grid, Point};
use clap::Args;

use super::sheet::{Basis, Sheet};
use crate::cli::games_file::GamesFile;
use crate::cli::output;
use crate::cli::values::{MoveNumber, komi, move_number};

#[derive(Args)]
pub(in crate::cli) struct Score {
    /// The record to count; - is standard input
    file: PathBuf,
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    /// Estimate the dead stones even if the file marks territory
    #[arg(long)]
    estimate: bool,
    /// Count by these rules: japanese, chinese, aga or new-zealand [default: the file's, or else
    /// japanese]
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

impl Score {
    /// A game that cannot be counted is reported, and the others are still counted.
    pub(super) fn run(self) -> Result<ExitCode> {
        let file = GamesFile::open(&self.file, self.game)?;
        file.report_warnings();
        let mut status = ExitCode::SUCCESS;
        let mut separator = "";
        for game in file.chosen.clone() {
            let place = file.place(game);
            let sheet = match self.count(file.record(game), &place) {
                Ok(sheet) => sheet,
                Err(error) => {
                    output::error(&format!("{place}: {error}"));
                    status = ExitCode::FAILURE;
                    continue;
                }
            };
            let text = if self.json {
                sheet.to_json(&output::safe_text(&self.file.to_string_lossy()), game + 1) + "\n"
            } else {
                format!("{separator}{}", sheet.to_text(&place))
            };
            separator = "\n";
            match io::stdout().write_all(text.as_bytes()) {
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                written => written.context("cannot write the output")?,
            }
        }
        Ok(status)
    }

    /// `place` names the game in warnings.
    fn count<'a>(&self, record: &'a Record, place: &str) -> Result<Sheet<'a>> {
        ensure!(
            record.kind() == GameKind::Go,
            "this is a game of {}, and only Go is counted",
            record.kind()
        );
        let facts = record.facts();
        let moves = self.after.or_last(facts.moves());
        let Some(node) = record.node_after(moves) else {
            bail!(
                "there is no move {moves}; the main line ends at {}",
                facts.moves()
            )
        };
        let rules = self.rules.unwrap_or_else(|| recorded_rules(&facts, place));
        let komi = self.komi.unwrap_or_else(|| recorded_komi(&facts, place));
        let line = Line::from_record(rules, record, node);
        let marked_dead = if self.estimate {
            None
        } else {
            go::marked_dead(record, node)
        };
        let handicap = facts.handicap().unwrap_or(0);
        let (dead, basis, count) = match marked_dead {
            Some(dead) => {
                let count = line.count(&dead, komi, handicap);
                (dead, Basis::Marked, count)
            }
            None => {
                let ownership = go::estimate_ownership(line.board(), rules);
                count_by_ownership(&line, &ownership, komi, handicap)
            }
        };
        Ok(Sheet {
            facts,
            moves,
            komi,
            line,
            dead,
            basis,
            count,
        })
    }
}

/// The dead stones and the count, from who is likely to own each point.
fn count_by_ownership(
    line: &Line,
    ownership: &Grid<f32>,
    komi: f64,
    handicap: u32,
) -> (Vec<Point>, Basis, Count) {
    let dead = go::dead_by_ownership(line.board(), line.rules(), ownership);
    if go::is_unfinished(line.board(), &dead) {
        return (
            dead,
            Basis::Unfinished,
            line.estimate(ownership, komi, handicap),
        );
    }
    let count = line.count(&dead, komi, handicap);
    (dead, Basis::EstimatedDead, count)
}

/// The record's rules, or with a warning the Japanese ones.
fn recorded_rules(facts: &Facts, place: &str) -> Rules {
    let cause = match facts.rules() {
        Some(name) => match name.parse() {
            Ok(rules) => return rules,
            Err(_) => format!("{name} rules are unknown"),
        },
        None => "no rules are named".to_owned(),
    };
    output::warning(&format!(
        "{place}: {cause}, so Japanese rules are used; --rules chooses others"
    ));
    Rules::Japanese
}

/// The record's komi, or with a warning 0.
fn recorded_komi(facts: &Facts, place: &str) -> f64 {
    if let Some(komi) = facts.komi() {
        return komi;
    }
    output::warning(&format!(
        "{place}: no komi is given, so it is taken as 0; --komi sets it"
    ));
    0.0
}
