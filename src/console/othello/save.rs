//! Saving a game to a file.

use std::io;
use std::path::Path;

use super::dialogue::{ask, ask_until, say, yes_or_no};
use crate::sys::files;

/// A file that cannot be written gets its reason, and is no error: play goes on.
pub(super) fn ask_and_save(sgf: &str) -> io::Result<()> {
    let name = ask("File to save to: ")?;
    if name.is_empty() {
        return say("No file was named, so the game is not saved.");
    }
    let path = Path::new(&name);
    if path.is_file() && !ask_until(&format!("{name} exists. Overwrite it? (y/n): "), yes_or_no)? {
        return say("The game is not saved.");
    }
    if let Err(error) = files::write_atomically(path, sgf.as_bytes()) {
        return say(&format!("Cannot save to {name}: {error}."));
    }
    if path
        .extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("sgf"))
    {
        say(&format!(
            "Saved to {name}, as SGF. For another format, use `boardroom record convert`."
        ))
    } else {
        say(&format!("Saved to {name}."))
    }
}
