//! Records through the crate's public interface.

mod diagrams;
mod encodings;
mod gomoku;
mod invariants;
mod limits;
mod other_games;
mod properties;
mod quirks;
mod repairs;
mod round_trip;
mod senseis;
mod servers;
mod ugf;
mod unreadable;
mod untidy;
mod zips;

use std::fs;
use std::path::{Path, PathBuf};

use boardroom_games::record::{self, Collection, ReadAs, ReadOptions, Record};
use boardroom_games::{Color, Point};

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data")
        .join(name)
}

fn read(bytes: impl AsRef<[u8]>) -> Collection {
    record::read(bytes.as_ref()).unwrap_or_else(|error| panic!("{error}"))
}

fn read_as(bytes: impl AsRef<[u8]>, game: ReadAs) -> Collection {
    let options = ReadOptions {
        game: Some(game),
        ..ReadOptions::default()
    };
    record::read_with(bytes.as_ref(), options).unwrap_or_else(|error| panic!("{error}"))
}

fn game(bytes: impl AsRef<[u8]>) -> Record {
    read(bytes).into_records().remove(0)
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    record::read(bytes.as_ref())
        .map(|games| games.records().len())
        .unwrap_err()
        .to_string()
}

/// All the warnings, one a line.
fn warnings(games: &Collection) -> String {
    games
        .warnings()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The games as SGF, without the header's fixed part and without line breaks.
fn tree(games: &Collection) -> String {
    games
        .to_sgf()
        .replace("GM[1]FF[4]CA[UTF-8]", "")
        .replace("SZ[19]", "")
        .replace('\n', "")
}

fn last_rows(record: &Record) -> Vec<String> {
    record.position(record.last_node()).rows()
}

fn black(record: &Record) -> String {
    record.facts().player(Color::Black).unwrap_or_default()
}

/// A point by its SGF name, in small letters.
fn at(name: &str) -> Point {
    Point::new(name.as_bytes()[0] - b'a', name.as_bytes()[1] - b'a')
}

#[test]
fn every_sample_and_every_input_that_fuzzing_found_keeps_the_invariants() {
    let mut paths = vec![data("")];
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => invariants::check(&fs::read(path).unwrap()),
        }
    }
}
