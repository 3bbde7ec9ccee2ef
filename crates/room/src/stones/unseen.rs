//! An edit may say what its sender saw. It is then refused if it would take away another stone,
//! such as one that a friend placed while the sender was offline.

use boardroom_games::{Cell, Point};

use super::{Stones, StonesCommand};
use crate::message;
use crate::message::{Code, Refusal};
use crate::tree::Site;

pub(super) fn check(stones: &Stones, site: &Site, command: &StonesCommand) -> Result<(), Refusal> {
    match unseen_stone(site, command) {
        Some(point) => {
            let point = stones.point_name(point);
            Err(Code::Conflict.because(message!("stone-is-newer", point = point)))
        }
        None => Ok(()),
    }
}

/// An empty point never counts, whatever the sender saw there, since nothing on it can be lost.
fn unseen_stone(site: &Site, command: &StonesCommand) -> Option<Point> {
    let has_other_stone = |point: Point, seen: Cell| {
        let stone = site.board.get(point).and_then(Cell::color);
        stone.is_some() && stone != seen.color()
    };
    match *command {
        StonesCommand::Set {
            point,
            cell,
            was: Some(was),
        }
        | StonesCommand::SetUp {
            point,
            cell,
            was: Some(was),
        } if has_other_stone(point, was) && has_other_stone(point, cell) => Some(point),
        StonesCommand::Drag {
            from,
            was: Some([moved, _]),
            ..
        } if has_other_stone(from, moved) => Some(from),
        StonesCommand::Drag {
            to,
            was: Some([_, covered]),
            ..
        } if has_other_stone(to, covered) => Some(to),
        StonesCommand::Clear {
            was: Some(ref rows),
        } => {
            let mut points = site.board.size().points();
            points.find(|&point| has_other_stone(point, cell_in(rows, point)))
        }
        _ => None,
    }
}

fn cell_in(rows: &[String], point: Point) -> Cell {
    let row = rows.get(usize::from(point.row()));
    match row.and_then(|row| row.as_bytes().get(usize::from(point.column()))) {
        Some(b'B') => Cell::Black,
        Some(b'W') => Cell::White,
        _ => Cell::Empty,
    }
}
