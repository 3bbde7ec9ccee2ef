//! What a record says about the state of a game of Go.

use std::collections::BTreeSet;
use std::iter::successors;

use super::{Line, Rules, capture};
use crate::record::{Move, Properties, Record};
use crate::{Cell, Color, Grid, Point};

impl Line {
    /// The play of a Go record from its root to `node`, legal or not. Panics if the record has no
    /// such node.
    pub fn from_record(rules: Rules, record: &Record, node: usize) -> Self {
        let mut path: Vec<usize> = successors(Some(node), |&node| record.parent(node)).collect();
        path.reverse();
        let mut board = Grid::new(record.size(), Cell::Empty);
        let mut line = Self::new(rules, board.clone(), first_to_move(record, &path));
        // Boardroom's private property, for a game that began in the middle of another.
        let prisoners = record.properties(0).values("BRP");
        for (color, stones) in [Color::Black, Color::White].into_iter().zip(prisoners) {
            line.add_captures(color, stones.parse::<u16>().unwrap_or(0).into());
        }
        for node in path {
            let mut set_up = Vec::new();
            for (point, cell) in record.properties(node).setup() {
                if cell != Cell::Hole && record.size().contains(point) {
                    board.set(point, cell);
                    set_up.push((point, cell));
                }
            }
            line.set_up(&set_up);

            let Some(play) = record.play(node) else {
                continue;
            };
            let mut changes = Vec::new();
            if let Some(point) = play.point() {
                changes.push((point, play.color().into()));
                for (stone, _) in capture::play(&mut board, point, play.color()) {
                    changes.push((stone, Cell::Empty));
                }
            }
            line.follow(play.color(), &changes);
        }
        line
    }
}

/// The stones that a record marks dead in the position at `node`, row by row: those inside the
/// other side's territory (`TB`, `TW`). `None` if it marks no territory there. Panics if the record
/// has no such node.
pub fn marked_dead(record: &Record, node: usize) -> Option<Vec<Point>> {
    let [black_territory, white_territory] = marked_territory(record, node)?;
    let mut dead = Vec::new();
    for (point, cell) in record.position(node).iter() {
        let is_dead = match cell {
            Cell::Black => white_territory.contains(&point),
            Cell::White => black_territory.contains(&point),
            _ => false,
        };
        if is_dead {
            dead.push(point);
        }
    }
    Some(dead)
}

/// Black's and White's territory as marked in the position at `node`. Passes and comments may
/// follow the marks, so it looks back through nodes that change no stone.
fn marked_territory(record: &Record, mut node: usize) -> Option<[BTreeSet<Point>; 2]> {
    loop {
        let properties = record.properties(node);
        let black = marked_points(properties, "TB");
        let white = marked_points(properties, "TW");
        if !black.is_empty() || !white.is_empty() {
            return Some([black, white]);
        }
        let places_a_stone = record.play(node).and_then(Move::point).is_some();
        let sets_up = properties.setup().next().is_some();
        if places_a_stone || sets_up {
            return None;
        }
        node = record.parent(node)?;
    }
}

/// Territory is spelt like set-up stones, rectangles and all, so their reader serves.
fn marked_points(properties: &Properties, id: &str) -> BTreeSet<Point> {
    let mut as_stones = Properties::default();
    // Only a bad name for a property is refused.
    let _ = as_stones.set("AB", properties.values(id));
    as_stones.setup().map(|(point, _)| point).collect()
}

/// Who makes the first move on this path, or else who the record or custom says is to.
fn first_to_move(record: &Record, path: &[usize]) -> Color {
    if let Some(play) = path.iter().find_map(|&node| record.play(node)) {
        return play.color();
    }
    if let Some(color) = record.properties(0).to_play() {
        return color;
    }
    let has_handicap_stones = record.facts().handicap().is_some_and(|stones| stones >= 2);
    if has_handicap_stones {
        Color::White
    } else {
        Color::Black
    }
}
