//! Minesweeper's rules, formats and solver through the crate's public interface.

mod formats;
mod invariants;
mod positions;
mod random_games;
mod replay_files;
mod replays;
mod review;
mod rules;
mod solver;

use boardroom_games::Point;
use boardroom_games::mines::{Game, Layout, Setup};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/mines");

const fn at(column: u8, row: u8) -> Point {
    Point::new(column, row)
}

fn setup(width: u32, height: u32, mines: u32) -> Setup {
    Setup::new((width, height).try_into().unwrap(), mines).unwrap()
}

/// A layout from rows with spaces between them.
fn layout(rows: &str) -> Layout {
    Layout::from_rows(&rows.split(' ').collect::<Vec<_>>()).unwrap()
}

fn game_on(layout: Layout) -> Game {
    let mut game = Game::new(layout.setup());
    game.lay(layout);
    game
}

fn touches(a: Point, b: Point) -> bool {
    a != b && a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1
}
