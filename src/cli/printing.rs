//! The options that every command for paper has.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use boardroom_room::print::Paper;
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};

use super::input::is_same_file;
use super::output;
use crate::sys::files;

#[derive(Args)]
pub(super) struct Printing {
    /// The page to write, ending in .html. Open it in a browser to print it, or to save it as PDF
    #[arg(long, short, value_name = "FILE")]
    #[arg(value_parser = PathBufValueParser::new().try_map(html_path))]
    pub output: PathBuf,
    /// The paper: a4 or letter
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    pub paper: Paper,
}

impl Printing {
    pub(super) fn overwrites(&self, input: &Path) -> bool {
        is_same_file(input, &self.output)
    }

    pub(super) fn write(&self, page: &str) -> Result<()> {
        files::write_atomically(&self.output, page.as_bytes()).with_context(|| {
            format!(
                "cannot write {}",
                output::safe_line(&self.output.to_string_lossy())
            )
        })
    }
}

/// Someone who names a PDF would get a file that no reader opens.
fn html_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "html" || extension == "htm" {
        Ok(path)
    } else {
        Err("it must end in .html; a browser prints that, or saves it as PDF")
    }
}
