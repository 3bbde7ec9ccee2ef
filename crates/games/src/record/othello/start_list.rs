//! A list of starts to draw from, such as XOT's: the first moves of a game on each line.

use super::move_list::MoveList;
use crate::Color;
use crate::othello::{Board, square_name};
use crate::phrase::{Phrase, phrase};
use crate::record::{Move, ReadError};

/// XOT's large list has 10,784.
const MOST_STARTS: usize = 20_000;

/// Each start in a list, as it is played on a board where `color` moves first. Blank lines are
/// passed over, and so is whatever follows a `#`.
pub fn read_starts(text: &str, board: &Board, color: Color) -> Result<Vec<Vec<Move>>, ReadError> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    let mut lines = Vec::new();
    for (number, line) in (1_usize..).zip(text.split(['\n', '\r'])) {
        let before_comment = line.split('#').next().unwrap_or_default();
        if !before_comment.trim().is_empty() {
            lines.push((number, before_comment));
        }
    }
    if lines.is_empty() {
        let cause = phrase!("file-starts-none", "the list of starts is empty");
        return Err(ReadError::of_file(cause));
    }
    if lines.len() > MOST_STARTS {
        return Err(ReadError::of_file(phrase!(
            "file-starts-too-many",
            "the list has more than {most} starts, which is the limit",
            most = MOST_STARTS,
        )));
    }

    let mut starts = Vec::new();
    for (number, line) in lines {
        let start = read_start(line, board, color).map_err(|cause| {
            ReadError::of_file(phrase!(
                "file-starts-line",
                "line {line} of the list of starts: {cause}",
                line = number,
                cause = cause,
            ))
        })?;
        starts.push(start);
    }
    Ok(starts)
}

fn read_start(line: &str, board: &Board, color: Color) -> Result<Vec<Move>, Phrase> {
    let list = MoveList::of_line(line);
    if list.stray.is_some() || list.squares() == 0 {
        return Err(phrase!(
            "file-starts-not-moves",
            "write only moves, such as f5d6c3d3, and put # before any comment"
        ));
    }
    let mut board = board.clone();
    let mut due = color;
    let mut moves = Vec::new();
    for point in list.moves.into_iter().filter_map(|(_, point)| point) {
        let mover = board.next_to_move(due).unwrap_or(due);
        if board.make_move(point, mover).is_err() {
            return Err(phrase!(
                "file-starts-illegal",
                "move {number}, {square}, is not legal on this board",
                number = moves.len() + 1,
                square = square_name(point),
            ));
        }
        moves.push(Move::new(mover, Some(point)));
        due = mover.opponent();
    }
    if board.ending().is_some() {
        return Err(phrase!("file-starts-over", "these moves end the game"));
    }
    Ok(moves)
}
