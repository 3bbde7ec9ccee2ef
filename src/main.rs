//! The `boardroom` program: its command line, consoles, client and server.

mod cli;
mod client;
mod console;
mod engines;
mod http;
mod protocols;
mod runtime;
mod store;
mod sys;
mod tui;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::Cli::parse().run().unwrap_or_else(|error| {
        let _ = writeln!(std::io::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}
