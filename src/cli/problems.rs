//! `boardroom problems`: checking, printing and solving sets of problems.

mod check;
mod files;
mod print;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(super) enum ProblemsCommand {
    /// Say who plays in each problem, which first moves are right, and what is doubtful
    ///
    /// A line is right if a comment on it starts with "Correct" or "Also correct" or has "RIGHT" in
    /// it, or if one of its moves has TE. If none is marked, the main line is the answer. An Othello
    /// ending is solved exactly.
    #[command(after_help = "Examples:\n  \
        boardroom problems check week-3.zip\n  \
        boardroom problems check easy/*.sgf --json\n  \
        boardroom problems check endings.obf")]
    Check(check::Check),
    /// Lay out a worksheet for paper, and its answers
    #[command(after_help = "Examples:\n  \
        boardroom problems print week-3.zip --output sheet.html --answers answers.html\n  \
        boardroom problems print easy --from 13 --to 24 --per-page 12 --paper letter --output sheet.html")]
    Print(print::Print),
    /// Make a set, and solve it in this terminal
    #[command(after_help = "Examples:\n  \
        boardroom problems solve week-3.zip\n  \
        boardroom problems solve easy --server http://192.168.1.20:1919")]
    Solve(solve::Solve),
}

impl ProblemsCommand {
    pub(super) fn run(self) -> Result<ExitCode> {
        match self {
            Self::Check(check) => check.run(),
            Self::Print(print) => print.run(),
            Self::Solve(solve) => solve.run(),
        }
    }
}
