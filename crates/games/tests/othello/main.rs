//! Othello's rules, games and records through the crate's public interface.

mod boards;
mod database;
mod engine;
mod openings;
mod random_games;
mod reading;
mod rules;
mod sgf;
mod transcripts;
mod writing;

use boardroom_games::othello::{Board, Rules, parse_square, square_name};
use boardroom_games::record::{self, Record};
use boardroom_games::{Cell, Grid, Point, Size};

/// The standard start as a board string's squares.
const START: &str = "---------------------------OX------XO---------------------------";
/// After these eight moves Black must pass.
const BEFORE_PASS: &str = "d3c3b3b2f5a3a1c1";
/// White has no disc left after these nine moves.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn at(name: &str) -> Point {
    parse_square(name).unwrap()
}

fn names(points: impl IntoIterator<Item = Point>) -> String {
    points
        .into_iter()
        .map(square_name)
        .collect::<Vec<_>>()
        .join(" ")
}

/// A board from rows with spaces between them.
fn board(rows: &str, rules: Rules) -> Board {
    let side = rows.split(' ').count() as u32;
    let mut grid = Grid::new(Size::new(side, side).unwrap(), Cell::Empty);
    for (point, symbol) in grid.size().points().zip(rows.replace(' ', "").chars()) {
        let cells = [Cell::Empty, Cell::Black, Cell::White, Cell::Hole];
        grid.set(
            point,
            cells
                .into_iter()
                .find(|cell| cell.symbol() == symbol)
                .unwrap(),
        );
    }
    Board::from_grid(&grid, rules).unwrap()
}

fn games(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    record::read(bytes.as_ref())
        .unwrap_or_else(|error| panic!("{error}"))
        .into_records()
}

fn game(bytes: impl AsRef<[u8]>) -> Record {
    let [game] = games(bytes).try_into().unwrap();
    game
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    record::read(bytes.as_ref())
        .map(|games| games.to_sgf())
        .unwrap_err()
        .to_string()
}

fn warnings(bytes: impl AsRef<[u8]>) -> String {
    record::read(bytes.as_ref())
        .unwrap()
        .warnings()
        .iter()
        .map(|warning| format!("{warning}\n"))
        .collect()
}

/// The main line as a bare transcript.
fn moves(record: &Record) -> String {
    record
        .main_line()
        .filter_map(|node| record.play(node))
        .map(|play| square_name(play.point().unwrap()))
        .collect()
}
