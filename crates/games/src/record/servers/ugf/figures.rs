//! A UGF's `[Figure]` section, which is a commentary. `.Text,N` to `.EndText` is about move N.
//! `.Fig,N` to `.EndFig` is a whole position near that move, with moves and a text of its own.

use std::collections::BTreeMap;

use super::{Board, Comments, Stone};
use crate::record::lines::Line;
use crate::record::reading::Reading;
use crate::record::sgf::{points, value};
use crate::record::{Move, ReadError, Record};
use crate::{Cell, Grid, Point};

/// How many moves before its own a figure may start.
const MOVES_SEARCHED: usize = 20;

/// The record has only the game so far, so that the node of move N is N.
pub(super) fn read<'a>(
    mut lines: impl Iterator<Item = Line<'a>>,
    board: Board,
    record: &mut Record,
    reading: &mut Reading<'_>,
) -> Result<(), ReadError> {
    let last_move = record.node_count() - 1;
    let move_number = |fields: &str| {
        let number = fields.split(',').next().unwrap_or_default();
        number.trim().parse().unwrap_or(0).min(last_move)
    };
    let mut texts = Texts::default();
    while let Some(line) = lines.next() {
        if let Some(fields) = line.text.strip_prefix(".Text,") {
            texts.read(&mut lines, move_number(fields), board);
        } else if let Some(fields) = line.text.strip_prefix(".Fig,") {
            let mut inside = lines.by_ref().take_while(|line| line.text != ".EndFig");
            let figure = Figure::read(&mut inside, board);
            let end = figure.add_to(record, move_number(fields), line.at, reading)?;
            texts.read(&mut inside, end, board);
            // Whatever follows the text is of this figure too.
            for _line in inside {}
        }
    }
    texts.put_into(record);
    Ok(())
}

#[derive(Default)]
struct Texts {
    comments: Comments,
    /// For each node, the values of `LB`.
    labels: BTreeMap<usize, Vec<String>>,
}

impl Texts {
    /// Reads up to `.EndText`.
    fn read<'a>(&mut self, lines: impl Iterator<Item = Line<'a>>, node: usize, board: Board) {
        for line in lines.take_while(|line| line.text != ".EndText") {
            match label(line.text, board) {
                Some(label) => self.labels.entry(node).or_default().push(label),
                None => self.comments.add_line(node, line.text),
            }
        }
    }

    fn put_into(self, record: &mut Record) {
        self.comments.put_into(record);
        for (node, labels) in self.labels {
            record.properties_mut(node).put("LB", labels);
        }
    }
}

/// Reads a line such as `.#,6,16,A`.
fn label(line: &str, board: Board) -> Option<String> {
    let mut fields = line.strip_prefix(".#,")?.splitn(3, ',');
    let point = board.point(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?)?;
    let text = value::from_composed_text(fields.next()?);
    Some(format!("{}:{text}", points::name(point)?))
}

struct Figure {
    start: Grid<Cell>,
    moves: Vec<Move>,
}

impl Figure {
    /// Reads up to the figure's text.
    fn read<'a>(lines: impl Iterator<Item = Line<'a>>, board: Board) -> Self {
        let mut start = Grid::new(board.size, Cell::Empty);
        let mut moves = Vec::new();
        for line in lines.take_while(|line| !line.text.starts_with(".Text")) {
            match board.stone(line.text) {
                Some(Stone::SetUp(point, cell)) => {
                    start.set(point, cell);
                }
                Some(Stone::Played(play)) => moves.push(play),
                None => {}
            }
        }
        Self { start, moves }
    }

    /// Adds it as a variation, from where the game had its position. If the game never had, the
    /// variation starts by setting it up. Returns its last node.
    fn add_to(
        &self,
        record: &mut Record,
        near: usize,
        at: usize,
        reading: &mut Reading<'_>,
    ) -> Result<usize, ReadError> {
        let area = record.size().area();
        reading.charge_examined(near + MOVES_SEARCHED * area)?;
        let earliest = near.saturating_sub(MOVES_SEARCHED);
        let mut position = record.position(earliest);
        let mut node = earliest;
        while position != self.start && node < near {
            node += 1;
            record.apply(node, &mut position);
        }
        // A variation after the game's last move would become the rest of the game.
        if record.children(node).next().is_none() && node > 0 {
            node -= 1;
            position = record.position(node);
        }
        if position != self.start {
            node = reading.add_node(at, record, node, None)?;
            let differs = |&(point, cell): &(Point, Cell)| position.get(point) != Some(cell);
            record
                .properties_mut(node)
                .set_setup(self.start.iter().filter(differs));
        }
        for &play in &self.moves {
            node = reading.add_node(at, record, node, Some(play))?;
        }
        Ok(node)
    }
}
