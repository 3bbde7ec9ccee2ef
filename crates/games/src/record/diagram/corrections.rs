//! What a reader must be told to reach the real position, where edits by hand have left more than
//! the picture can show. The figure is played out as its reader would play it, and compared.

use crate::record::{GameKind, Move, Properties, Record};
use crate::{Cell, Grid, Point};

#[derive(Clone, Debug, Default)]
pub(super) struct Corrections {
    /// The reader is to lift nothing, though this is a record of Go.
    pub(super) nothing_is_captured: bool,
    /// What really stands on each point where the reader ends with something else.
    pub(super) points: Vec<(Point, Cell)>,
}

impl Corrections {
    /// `start` has the figure's unnumbered stones, and `end` is the real position.
    pub(super) fn new(
        record: &Record,
        start: &Grid<Cell>,
        moves: &[Move],
        end: &Grid<Cell>,
    ) -> Self {
        let errors_of = |kind| differences(&played_out(record, kind, start, moves), end);
        let points = errors_of(record.kind());
        if record.kind() == GameKind::Go && !points.is_empty() {
            // A free board serves other games too, and there one sentence saves a long list.
            let without_captures = errors_of(GameKind::Gomoku);
            if without_captures.len() < points.len() {
                return Self {
                    nothing_is_captured: true,
                    points: without_captures,
                };
            }
        }
        Self {
            nothing_is_captured: false,
            points,
        }
    }
}

fn played_out(record: &Record, kind: GameKind, start: &Grid<Cell>, moves: &[Move]) -> Grid<Cell> {
    let mut game = Record::with_root_only(kind, record.size());
    // The root says how Othello's discs flip.
    *game.properties_mut(0) = record.properties(0).clone();
    game.properties_mut(0)
        .set_setup(start.iter().filter(|&(_, cell)| cell != Cell::Empty));
    let mut node = 0;
    for &play in moves {
        node = game
            .add_node(node, Some(play), Properties::default())
            .unwrap_or(node);
    }
    game.position(node)
}

fn differences(read: &Grid<Cell>, real: &Grid<Cell>) -> Vec<(Point, Cell)> {
    real.iter()
        .filter(|&(point, cell)| read.get(point) != Some(cell))
        .collect()
}
