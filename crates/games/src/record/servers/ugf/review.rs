//! What a review on Pandanet adds to a UGI. `[ReviewNode]` has the game again, with its variations,
//! and `[ReviewComment]` what was said at each of those nodes.

use std::collections::BTreeMap;

use super::{Board, Comments};
use crate::Color;
use crate::record::lines::Line;
use crate::record::reading::Reading;
use crate::record::{Move, ReadError, Record};

pub(super) fn read<'a>(
    nodes: impl Iterator<Item = Line<'a>>,
    comments: impl Iterator<Item = Line<'a>>,
    board: Board,
    record: &mut Record,
    reading: &mut Reading<'_>,
) -> Result<(), ReadError> {
    let places = read_nodes(nodes, board, record, reading)?;
    let mut collected = Comments::default();
    let mut node = 0;
    for line in comments {
        match line.text.strip_prefix(".Comment,") {
            Some(id) => node = places.get(id.trim()).copied().unwrap_or(0),
            None => collected.add_line(node, line.text),
        }
    }
    collected.put_into(record);
    Ok(())
}

/// Returns the record's node for each of the review's ids.
fn read_nodes<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    board: Board,
    record: &mut Record,
    reading: &mut Reading<'_>,
) -> Result<BTreeMap<&'a str, usize>, ReadError> {
    let mut places = BTreeMap::new();
    let mut current = 0;
    // Where each open variation began. It goes on from the node before it.
    let mut forks = Vec::new();
    for line in lines {
        let mut fields = line.text.split(',').map(str::trim);
        match fields.next() {
            Some("VARIATION") => forks.push(current),
            Some("VARIATIONEND") => current = forks.pop().unwrap_or(current),
            Some("NODE") => {
                let id = fields.next().unwrap_or_default();
                if let Some(play) = play(fields, board)
                    && !is_handicap_stone(record, current, play)
                {
                    current = match record.first_child(current) {
                        Some(next) if record.play(next) == Some(play) => next,
                        _ => reading.add_node(line.at, record, current, Some(play))?,
                    };
                }
                places.insert(id, current);
            }
            _ => {}
        }
    }
    Ok(places)
}

/// Reads the colour, the column and the row. A point past the edge is a pass.
fn play<'a>(mut fields: impl Iterator<Item = &'a str>, board: Board) -> Option<Move> {
    let color = match fields.next()? {
        "1" => Color::Black,
        "2" => Color::White,
        _ => return None,
    };
    let point = board.point(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    Some(Move::new(color, point))
}

fn is_handicap_stone(record: &Record, current: usize, play: Move) -> bool {
    let is_this = |(point, cell)| Some(point) == play.point() && cell == play.color().into();
    current == 0 && record.properties(0).setup().any(is_this)
}
