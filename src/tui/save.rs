//! Saving the room's record as a file.

use std::path::{Path, PathBuf};

use boardroom_room::{Message, message};

use super::app::App;
use crate::client;
use crate::sys::files;

/// Saves under the name given, or else under one made from the title, and says how that went.
pub(super) async fn record(app: &mut App<'_>, name: Option<String>) {
    match write(app, name).await {
        Ok(path) => {
            app.notify(message!(
                "terminal-saved",
                file = path.display().to_string()
            ));
            app.saved_as = Some(path);
        }
        Err(reason) => app.notify(reason),
    }
}

async fn write(app: &App<'_>, name: Option<String>) -> Result<PathBuf, Message> {
    let usual_extension = if app.session.mines().is_some() {
        "mbf"
    } else {
        "sgf"
    };
    let mut path = match name {
        Some(name) => PathBuf::from(name),
        None => unused_name(&app.session.view.about.title, usual_extension),
    };
    if path.extension().is_none() {
        path.set_extension(usual_extension);
    }
    let file = path.display().to_string();
    if path.exists() && app.saved_as.as_ref() != Some(&path) {
        return Err(message!("terminal-not-saved-exists", file = file));
    }
    let Some(format) = format_of(&path) else {
        return Err(message!("terminal-not-saved-extension"));
    };
    let file_in_room = match app.session.problems() {
        Some(_) if format == "sgf" => "problems".to_owned(),
        _ => format!("record?format={format}"),
    };
    let download = client::download(&app.session.link, &file_in_room).await;
    let content =
        download.map_err(|error| message!("terminal-not-saved", reason = error.message()))?;
    if let Err(error) = files::write_atomically(&path, &content) {
        return Err(message!(
            "terminal-not-saved-unwritable",
            file = file,
            cause = error.to_string()
        ));
    }
    Ok(path)
}

/// The API's name for the format that a file's extension stands for.
fn format_of(path: &Path) -> Option<&'static str> {
    match path.extension()?.to_ascii_lowercase().to_str()? {
        "sgf" => Some("sgf"),
        "ggf" => Some("ggf"),
        "txt" => Some("transcript"),
        "mbf" => Some("mbf"),
        "mine" => Some("mine"),
        _ => None,
    }
}

/// Someone else may have chosen the title, so only its letters and digits get into the name.
fn unused_name(title: &str, extension: &str) -> PathBuf {
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem = if words.is_empty() {
        "game".to_owned()
    } else {
        words.join("-")
    };
    let mut path = PathBuf::from(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = PathBuf::from(format!("{stem}-{number}.{extension}"));
    }
    path
}
