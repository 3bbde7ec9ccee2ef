//! Saving the room's record as a file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::app::App;
use crate::sys::files;

/// Returns what to tell the user.
pub(super) async fn record(app: &mut App<'_>, name: Option<String>) -> String {
    match write(app, name).await {
        Ok(path) => format!("Saved as {}", app.saved_as.insert(path).display()),
        Err(error) => format!("Not saved: {error:#}"),
    }
}

async fn write(app: &App<'_>, name: Option<String>) -> Result<PathBuf> {
    let usual = if app.session.mines().is_some() { "mbf" } else { "sgf" };
    let mut path = name.map(PathBuf::from).unwrap_or_else(|| free_name(&app.session.view.about.title, usual));
    if path.extension().is_none() {
        path.set_extension(usual);
    }
    if path.exists() && app.saved_as.as_ref() != Some(&path) {
        bail!("{} exists already. Choose another name.", path.display());
    }
    let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some(format @ ("sgf" | "ggf" | "mbf" | "mine")) => format.to_owned(),
        Some("txt") => "transcript".to_owned(),
        _ => bail!("the name must end in .sgf, for Othello also .ggf or .txt, or for Minesweeper .mbf or .mine."),
    };
    let link = &app.session.link;
    let content = link.host.get(&format!("rooms/{}/record?format={format}", link.id)).await?;
    files::write_atomically(&path, &content).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

/// Someone else may have chosen the title, so only its letters and digits get into the name.
fn free_name(title: &str, extension: &str) -> PathBuf {
    let words = Vec::from_iter(title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
    let stem = if words.is_empty() { "game".into() } else { words.join("-") };
    let names = (1..).map(|n| if n == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{n}.{extension}") });
    names.into_iter().find(|name| !Path::new(name).exists()).unwrap_or_default().into()
}
