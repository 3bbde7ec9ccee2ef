//! Reading the values of a new game's options. An error says what to give instead.

use std::io;
use std::path::Path;

use boardroom_games::record::equipment::Coordinates;
use boardroom_room::wire::Alternation;
use boardroom_room::{Catalogue, presets};

use crate::sys::record_file;

#[derive(Clone, Copy)]
pub(super) struct BoardSize {
    pub width: u32,
    pub height: u32,
}

pub(super) fn board_size(text: &str) -> Result<BoardSize, &'static str> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    match (width.parse(), height.parse()) {
        (Ok(width), Ok(height)) => Ok(BoardSize { width, height }),
        _ => Err("give a side, such as 9, or a width and a height, such as 13x9"),
    }
}

pub(super) fn text_of_file(path: &str) -> io::Result<String> {
    let bytes = record_file::read_bytes(Path::new(path))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

pub(super) fn coordinates(name: &str) -> Result<Coordinates, &'static str> {
    Coordinates::named(name).ok_or("give go, renju or othello")
}

pub(super) fn alternation(name: &str) -> Result<Alternation, &'static str> {
    let alternation = name.replace('-', "_").parse();
    alternation.map_err(|_| "give one, two or one-then-two")
}

/// A hyphen may stand for an underscore.
pub(super) fn preset(name: &str) -> Result<String, String> {
    let name = name.replace('-', "_");
    let names = preset_names();
    if !names.contains(&name) {
        return Err(format!("give one of: {}", names.join(", ")));
    }
    Ok(name)
}

pub(super) fn preset_names() -> Vec<String> {
    let presets = presets(Catalogue::english());
    presets.into_iter().map(|preset| preset.name).collect()
}
