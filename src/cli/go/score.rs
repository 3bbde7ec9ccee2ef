//! `boardroom go score`.

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use boardroom_games::go::{self, Count, Line};
use boardroom_games::record::{GameKind, Record};
use boardroom_games::{Grid, Point};
use boardroom_room::{GoPosition, GoTerms, Message, katago_takes};
use clap::Args;

use super::sheet::{Basis, Sheet};
use super::terms::TermsOptions;
use crate::cli::games_file::GamesFile;
use crate::cli::katago_options::OptionalKataGo;
use crate::cli::output;
use crate::cli::values::{MoveNumber, move_number};
use crate::engines::katago::KataGo;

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
    #[command(flatten)]
    terms: TermsOptions,
    /// Take only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// The position after this move of the main line: 0 is the start and `last` the end
    #[arg(long = "move", value_name = "N", default_value = "last", value_parser = move_number)]
    after: MoveNumber,
    #[command(flatten)]
    katago: OptionalKataGo,
}

impl Score {
    /// A game that cannot be counted is reported, and the others are still counted.
    #[tokio::main]
    pub(super) async fn run(self) -> Result<ExitCode> {
        let file = GamesFile::open(&self.file, self.game)?;
        file.report_warnings();
        let mut katago = None;
        if let Some(options) = self.katago.options() {
            katago = options.for_command()?;
        }
        let mut status = ExitCode::SUCCESS;
        let mut separator = "";
        for game in file.chosen.clone() {
            let place = file.place(game);
            let sheet = match self.count(file.record(game), &place, katago.as_ref()).await {
                Ok(sheet) => sheet,
                Err(error) => {
                    output::error(&format!("{place}: {error}"));
                    status = ExitCode::FAILURE;
                    continue;
                }
            };
            if let Some(disagreement) = sheet.disagreement() {
                output::warning(&format!("{place}: {disagreement}"));
            }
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
    async fn count<'a>(
        &self,
        record: &'a Record,
        place: &str,
        katago: Option<&KataGo>,
    ) -> Result<Sheet<'a>> {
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
        let rules = self.terms.rules(&facts, place);
        let komi = self.terms.komi(&facts, place);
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
                let ownership = ownership(
                    &line,
                    GoTerms {
                        rules,
                        komi,
                        handicap,
                    },
                    katago,
                    place,
                )
                .await;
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

/// KataGo's if it is there and takes the board, and otherwise that of our own playouts.
async fn ownership(line: &Line, terms: GoTerms, katago: Option<&KataGo>, place: &str) -> Grid<f32> {
    if let Some(katago) = katago
        && katago_takes(line.board().size())
    {
        match katago.ownership(&GoPosition::of_line(line, terms)).await {
            Ok(ownership) => return ownership,
            Err(error) => {
                let cause = Message::from(&error);
                output::warning(&format!("{place}: it is estimated without KataGo. {cause}"));
            }
        }
    }
    go::estimate_ownership(line.board(), terms.rules)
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
        let estimate = line.estimate(&dead, ownership, komi, handicap);
        return (dead, Basis::Unfinished, estimate);
    }
    let count = line.count(&dead, komi, handicap);
    (dead, Basis::EstimatedDead, count)
}
