//! `boardroom go review`.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use boardroom_games::record::GameKind;
use boardroom_room::{GoGame, GoTerms, LARGEST_KATAGO_BOARD, Message, Progress, katago_takes};
use clap::Args;

use super::terms::TermsOptions;
use super::{annotate, review_report};
use crate::cli::games_file::GamesFile;
use crate::cli::input::is_same_file;
use crate::cli::katago_options::KataGoOptions;
use crate::cli::{output, progress};
use crate::engines::katago::{Budget, KataGoError};
use crate::sys::files;
use crate::sys::terminal::{end_quietly, print};

/// Find where a game was lost, with KataGo: each move's loss in points, a graph, and each side's
/// worst moves with a better line
#[derive(Args)]
#[command(after_help = "Examples:\n  \
    boardroom go review game.sgf\n  \
    boardroom go review game.sgf --visits 200 --output reviewed.sgf\n  \
    boardroom go review club.sgf --game 3 --katago-model network.bin.gz --json")]
pub(in crate::cli) struct Review {
    /// Any record of Go; - is standard input
    file: PathBuf,
    /// Write the game as SGF, with a comment on each move and the better lines as variations
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take only this game of a collection, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Take about this long over each game [default: a fifth of a second a move, from 5 to 60]
    #[arg(long, value_name = "N", conflicts_with = "visits")]
    seconds: Option<NonZeroU32>,
    /// Search each position with this many visits, however long that takes
    #[arg(long, value_name = "N")]
    visits: Option<NonZeroU32>,
    /// Print one JSON object a move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    terms: TermsOptions,
    #[command(flatten)]
    katago: KataGoOptions,
}

impl Review {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        let file = GamesFile::open(&self.file, self.game)?;
        file.report_warnings();
        if let Some(output) = &self.output {
            ensure!(
                !is_same_file(output, &self.file),
                "{}: choose another name for the output",
                file.name
            );
            // Now, and not after a review of minutes.
            let folder = std::path::absolute(output)?.with_file_name("");
            ensure!(
                folder.is_dir(),
                "cannot write {}: there is no such folder",
                output.display()
            );
        }
        let mut games = Vec::new();
        for number in file.chosen.clone() {
            games.push((number, self.game(&file, number)?));
        }
        let moves: usize = games.iter().map(|(_, game)| game.move_count()).sum();
        if moves == 0 {
            bail!("{}: it has no moves to review", file.name);
        }
        let katago = self.katago.for_command()?.context(
            "a review needs KataGo and one of its networks, and they were not found. Install it \
             with `brew install katago` or from github.com/lightvector/KataGo, or name them with \
             --katago PATH and --katago-model FILE",
        )?;

        let bar = progress::bar(moves as u64, "moves");
        bar.tick();
        katago.start().await.map_err(in_words)?;
        bar.reset_eta();
        let mut sgf = String::new();
        // If printing fails, the review still goes on, for the sake of the file to be written.
        let mut printed = Ok(());
        for (number, game) in &games {
            let done_before = bar.position();
            let on_news = |news: Progress, _| bar.set_position(done_before + u64::from(news.done));
            let review = katago.review(game, self.budget(game), on_news).await;
            let review = review.map_err(in_words)?;
            bar.set_position(done_before + game.move_count() as u64);

            let mut record = file.record(*number).clone();
            let text = if self.json {
                review_report::to_json(number + 1, record.size(), &review)
            } else {
                review_report::to_text(&record, &review)
            };
            if printed.is_ok() {
                printed = bar.suspend(|| print(&text));
            }
            annotate::add_review(&mut record, &review);
            sgf += &record.to_sgf();
        }
        if let Some(path) = &self.output {
            files::write_atomically(path, sgf.as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        end_quietly(printed)
    }

    fn game(&self, file: &GamesFile, number: usize) -> Result<GoGame> {
        let record = file.record(number);
        let place = file.place(number);
        ensure!(
            record.kind() == GameKind::Go,
            "{place}: this is a game of {}, and not of Go",
            record.kind()
        );
        let size = record.size();
        ensure!(
            katago_takes(size),
            "{place}: its board is {size}, and KataGo takes sides from 2 to {LARGEST_KATAGO_BOARD}"
        );
        let facts = record.facts();
        if facts.moves() > GoGame::LONGEST {
            let longest = GoGame::LONGEST;
            output::warning(&format!(
                "{place}: only its first {longest} moves are reviewed"
            ));
        }
        let terms = GoTerms {
            rules: self.terms.rules(&facts, &place),
            komi: self.terms.komi(&facts, &place),
            handicap: facts.handicap().unwrap_or(0),
        };
        Ok(GoGame::new(record, terms))
    }

    fn budget(&self, game: &GoGame) -> Budget {
        match (self.visits, self.seconds) {
            (Some(visits), _) => Budget::Visits(visits.get()),
            (None, Some(seconds)) => Budget::Time(Duration::from_secs(seconds.get().into())),
            (None, None) => Budget::usual(game),
        }
    }
}

fn in_words(error: KataGoError) -> anyhow::Error {
    anyhow!("{}", Message::from(&error))
}
