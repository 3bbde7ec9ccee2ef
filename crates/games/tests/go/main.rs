//! The rules of Go, through the public interface.

mod counting;
mod engine;
mod estimate;
mod gnu_go;
mod rules;

use boardroom_games::go::{self, Line, Rules};
use boardroom_games::record::{self, Record};
use boardroom_games::{Cell, Color, Grid, Point, Size};
use fastrand::Rng;

fn empty(width: u32, height: u32) -> Grid<Cell> {
    Grid::new(Size::new(width, height).unwrap(), Cell::Empty)
}

/// A board from rows of `.`, `X` and `O`, and its dead stones, which are drawn as `x` and `o`.
fn drawn(picture: &str) -> (Grid<Cell>, Vec<Point>) {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let mut board = empty(rows[0].len() as u32, rows.len() as u32);
    let mut dead = Vec::new();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    for (point, symbol) in board.size().points().zip(rows.concat().chars()) {
        let cell = match symbol {
            'X' | 'x' => Cell::Black,
            'O' | 'o' => Cell::White,
            _ => Cell::Empty,
        };
        board.set(point, cell);
        if symbol.is_lowercase() {
            dead.push(point);
        }
    }
    (board, dead)
}

fn names(size: Size, points: &[Point]) -> String {
    points
        .iter()
        .map(|&point| go::point_name(size, point))
        .collect::<Vec<_>>()
        .join(" ")
}

fn read(sgf: &str) -> Record {
    record::read(sgf.as_bytes())
        .unwrap()
        .into_records()
        .remove(0)
}

fn replayed(rules: Rules, sgf: &str) -> Line {
    let record = read(sgf);
    Line::from_record(rules, &record, record.last_node())
}

/// Makes a random legal move, or now and then passes.
fn move_at_random(line: &mut Line, rng: &mut Rng) -> (Color, Option<Point>) {
    let color = line.turn();
    if let Some(point) = rng.choice(line.legal_moves(color))
        && rng.u8(..12) > 0
    {
        line.play(color, point).unwrap();
        return (color, Some(point));
    }
    line.pass(color);
    (color, None)
}
