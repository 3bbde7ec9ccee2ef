//! Which nodes of a record a diagram covers, and where a long game is cut into figures.

use std::ops::RangeInclusive;

use crate::record::Record;
use crate::record::equipment::move_of;
use crate::{Cell, Grid};

/// The line of play to the last node shown.
pub(super) struct Span {
    pub(super) line: Vec<usize>,
    /// Where in the line the numbers begin. Without numbers it is the line's length.
    pub(super) start: usize,
    /// The first numbered move, if there is one.
    pub(super) first: Option<usize>,
    /// The number of moves in the line.
    pub(super) last: usize,
}

impl Span {
    pub(super) fn new(
        record: &Record,
        end: Option<usize>,
        numbered: Option<RangeInclusive<usize>>,
    ) -> Self {
        let mut line = match end.filter(|&node| node < record.node_count()) {
            Some(node) => record.line_to(node),
            None => record.main_line().collect(),
        };
        let moves = places_of_moves(record, &line);
        let mut last = moves.len();
        let mut first = usize::MAX;
        if let Some(range) = numbered {
            last = last.min(*range.end());
            first = (*range.start()).max(1);
        }
        // Nodes without a move still belong to the last move before them.
        if let Some(&next_move) = moves.get(last) {
            line.truncate(next_move);
        }
        if first <= last {
            for place in fresh_starts(record, &line) {
                let moves_before = moves.partition_point(|&earlier| earlier < place);
                if moves_before == last && last < moves.len() {
                    // The board was laid out for the moves after the range.
                    line.truncate(place);
                    break;
                }
                first = first.max(moves_before + 1);
            }
        }
        let first = (first <= last).then_some(first);
        Self {
            start: first.map_or(line.len(), |first| moves[first - 1]),
            line,
            first,
            last,
        }
    }
}

/// The main line in figures: for each, its last node and its moves. A figure ends at each multiple
/// of `moves_each`, and where the board is cleared.
pub(super) fn figures(record: &Record, moves_each: usize) -> Vec<(usize, RangeInclusive<usize>)> {
    let line: Vec<usize> = record.main_line().collect();
    let moves = places_of_moves(record, &line);
    let fresh_starts = fresh_starts(record, &line);
    let mut figures = Vec::new();
    let mut first = 1;
    for (number, &place) in (1_usize..).zip(&moves) {
        let next_move = moves.get(number).copied().unwrap_or(line.len());
        let next_start = fresh_starts.get(fresh_starts.partition_point(|&start| start < place));
        let end = next_start.map_or(next_move, |&start| start.min(next_move));
        if end < next_move || number == moves.len() || number.is_multiple_of(moves_each) {
            figures.push((line[end - 1], first..=number));
            first = number + 1;
        }
    }
    figures
}

/// Where in a line each move is.
fn places_of_moves(record: &Record, line: &[usize]) -> Vec<usize> {
    (0..line.len())
        .filter(|&place| move_of(record, line[place]).is_some())
        .collect()
}

/// Where in a line the board is cleared, or the first position is laid out again. One picture
/// cannot hold the moves on both sides of that. If it is undone at once, it does not count.
fn fresh_starts(record: &Record, line: &[usize]) -> Vec<usize> {
    let mut places = Vec::new();
    let empty = Grid::new(record.size(), Cell::Empty);
    let root = record.position(0);
    let mut board = root.clone();
    // What the latest change of the board swept away, if it was a fresh start.
    let mut swept_away = None;
    for (place, &node) in line.iter().enumerate().skip(1) {
        let changes = record.apply(node, &mut board);
        if changes.is_empty() {
            continue;
        }
        let before_fresh_start = swept_away.take();
        if move_of(record, node).is_some() || changes.len() == 1 {
            continue;
        }
        if before_fresh_start.as_ref() == Some(&board) {
            places.pop();
        } else if board == empty || board == root {
            places.push(place);
            let mut before = board.clone();
            for change in changes {
                before.set(change.point(), change.before());
            }
            swept_away = Some(before);
        }
    }
    places
}
